"""Holds the play screen, and swaps in the other screens while they are wanted."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.session import Session
from lightsout_qt.ui.look import Look
from lightsout_qt.ui.screens.editor import EditorScreen
from lightsout_qt.ui.screens.journey import JourneyScreen
from lightsout_qt.ui.screens.lesson import LessonScreen
from lightsout_qt.ui.screens.picker import PickerScreen
from lightsout_qt.ui.screens.play import PlayScreen
from lightsout_qt.ui.screens.review import ReviewScreen
from lightsout_qt.ui.screens.screen import Screen

SCREENS = {
    "editor": EditorScreen,
    "journey": JourneyScreen,
    "lessons": LessonScreen,
    "picker": PickerScreen,
    "review": ReviewScreen,
}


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
        self._layout.addWidget(self.play)
        self._session.began.connect(self.show_play)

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
            self.current = SCREENS[name](self._look, self, self._session, self.show_play)
            self._layout.addWidget(self.current)
        self.name = name
        before.hide()
        if before is not self.play:
            before.deleteLater()
        self.current.show()
        self._layout.activate()
        self.current.take_focus()
        self.changed.emit()
