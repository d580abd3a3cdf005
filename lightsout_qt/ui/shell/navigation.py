"""Holds the play screen, and swaps in the other screens while they are wanted."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.widgets import announce
from lightsout_qt.ui.screens.play.screen import PlayScreen
from lightsout_qt.ui.screens.screen import Screen
from lightsout_qt.ui.shell.notice import Notice
from lightsout_qt.ui.style.look import Look

if TYPE_CHECKING:
    from lightsout_qt.ui.screens.editor import EditorScreen


def _screen_maker(name: str) -> Callable[[Look, QWidget, Session, Callable[[], None]], Screen]:
    # Imported when first wanted, which keeps the launch quick.
    from lightsout_qt.ui.screens import editor, journey, lesson, picker
    from lightsout_qt.ui.screens.review import screen as review

    return {
        "editor": editor.EditorScreen,
        "journey": journey.JourneyScreen,
        "lessons": lesson.LessonScreen,
        "picker": picker.PickerScreen,
        "review": review.ReviewScreen,
    }[name]


class Stage(QWidget):
    changed = Signal()

    def __init__(
        self, look: Look, parent: QWidget, session: Session, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(parent)
        self._look, self._session = look, session
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.name = "play"
        self.play = PlayScreen(
            self._look, self, self._session, actions, lambda: self.open("review")
        )
        self.current: Screen = self.play
        self._layout.addWidget(self.play, 1)
        self._session.began.connect(self.show_play)

    @property
    def editor(self) -> "EditorScreen | None":
        return cast("EditorScreen", self.current) if self.name == "editor" else None

    def add_notice(self, notice: Notice) -> None:
        """It takes the place of an earlier one that says the same."""
        for earlier in self.findChildren(Notice):
            if earlier.sentence.text() == notice.sentence.text():
                earlier.deleteLater()
        self._layout.insertWidget(0, notice)
        announce(self, notice.sentence.text())

    def show_play(self) -> None:
        self.open("play")

    def open(self, name: str) -> None:
        if name == self.name:
            return
        self.current.leave()
        before = self.current
        if name == "play":
            self.current = self.play
        else:
            self.current = _screen_maker(name)(self._look, self, self._session, self.show_play)
            self._layout.addWidget(self.current, 1)
        self.name = name
        before.hide()
        if before is not self.play:
            before.deleteLater()
        self.current.show()
        self._layout.activate()
        self.current.take_focus()
        self.changed.emit()
