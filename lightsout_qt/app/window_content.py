"""The window's contents: the places, the screen on show, and banners that lie over them."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.app.navigator import Navigator
from lightsout_qt.app.places import Places
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Trouble, Unsaved
from lightsout_qt.widgets.basics import announce, button, label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle


class Notice(QFrame):
    """A banner. Play goes on under it."""

    closed = Signal()

    def __init__(self, parent: QWidget, text: str, *, closable: bool) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.sentence = label(text, centred=not closable)
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.sentence.setMinimumWidth(1)  # A long file name must not push the button out.
        layout = QHBoxLayout(self)
        layout.addWidget(self.sentence, 1)
        if closable:
            layout.addWidget(button(tr("Close"), self.closed.emit, "link"))


def trouble_sentence(trouble: Trouble, path: Path) -> str:
    """What a banner says about a file that cannot be read or saved."""
    return f"{_sentence(trouble)} {path}"


def _sentence(trouble: Trouble) -> str:
    if trouble is Trouble.RESTORED:
        return tr(
            "The settings file was damaged. Your scores and preferences were restored from "
            "its last good copy. The damaged file was copied to:"
        )
    if trouble is Trouble.DAMAGED:
        return tr(
            "The settings file was damaged, and there is no good copy to restore it from. "
            "Scores may be missing. The damaged file was copied to:"
        )
    if trouble is Trouble.DAMAGED_DATA:
        return tr(
            "Part of the settings file could not be read. The rest is kept, "
            "and the old file was copied to:"
        )
    if trouble is Trouble.DAMAGED_GAME:
        return tr("A saved game could not be read. Your scores are safe. Its file was moved to:")
    if trouble is Trouble.DAMAGED_PUZZLE:
        return tr("One of your puzzles could not be read. Its file was moved to:")
    if trouble is Trouble.NEWER:
        return tr(
            "The settings file is from a newer version of Lights Out. What this version "
            "does not understand is left alone, and the file was copied to:"
        )
    return tr(
        "Your progress cannot be saved for now. The file may be read-only or locked, or the disk "
        "may be full. You can play on, and the game will keep trying to save to:"
    )


def closing_question(unsaved: Iterable[Unsaved], failure: OSError) -> str:
    """What the player is asked when the window is closed while saving fails."""
    names = {
        Unsaved.PROGRESS: tr("Your latest wins and progress"),
        Unsaved.GAME: tr("The game in play"),
        Unsaved.PUZZLES: tr("Changes to My puzzles"),
        Unsaved.PREFERENCES: tr("Changes to your preferences"),
    }
    warning = tr("If you quit now, you will lose what could not be saved:")
    losses = "\n".join(f"• {names[each]}" for each in unsaved)
    return f"{warning}\n{losses}\n\n{_cause(failure)}\n{failure.filename}"


def _cause(failure: OSError) -> str:
    if isinstance(failure, PermissionError):
        return tr("This file or its folder is read-only:")
    if isinstance(failure, BlockingIOError):
        return tr("Another window or program has locked this file:")
    reason = failure.strerror or tr("the disk may be full")
    return tr("This file cannot be written ({reason}):", reason=reason)


_TOAST_MS = 4000
# Progress needs the journey and the lessons, so it waits until the frame is out.
_AFTER_FRAME_MS = 30


class WindowContent(QWidget):
    """The window's central widget."""

    def __init__(
        self,
        parent: QWidget,
        window_style: WindowStyle,
        session: Session,
        action: Callable[[str], QAction],
    ) -> None:
        super().__init__(parent)
        self._window_style = window_style
        self.navigator = Navigator(self, window_style, session, action)
        self.places = Places(window_style, self)
        self._grid = QGridLayout(self)
        self._banners = QVBoxLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setRowStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(self.navigator, 0, 1)
        # Banners share the screen's cell, so nothing moves to make room for them.
        self._grid.addLayout(self._banners, 0, 1, Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._toast: Notice | None = None
        self._toast_timer = QTimer(self, singleShot=True, interval=_TOAST_MS)
        self._toast_timer.timeout.connect(self._end_toast)
        self._progress_timer = QTimer(self, singleShot=True, interval=_AFTER_FRAME_MS)
        self._progress_timer.timeout.connect(lambda: self.places.show_progress(session))
        self._has_painted = False
        self.places.chosen.connect(self.navigator.visit)
        self.navigator.toasted.connect(self._show_toast)
        self.navigator.changed.connect(self._end_toast)
        for signal in (self.navigator.changed, session.began, session.store.progress_changed):
            signal.connect(self.refresh)
        window_style.changed.connect(self._arrange)
        self._arrange()
        self.refresh()

    def refresh(self) -> None:
        self.places.show_place(self.navigator.place)
        if self._has_painted and not self._progress_timer.isActive():
            self._progress_timer.start()

    def add_notice(self, text: str, *, closable: bool = True) -> Notice:
        """It takes the place of an earlier one that says the same."""
        self.remove_notice(text)
        notice = Notice(self, text, closable=closable)
        notice.closed.connect(lambda: self._remove(notice))
        self._banners.addWidget(notice)
        notice.show()
        self._fit_notices()
        self._grid.activate()
        announce(self, text)
        return notice

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            self.refresh()

    def _arrange(self) -> None:
        window_style = self._window_style
        grid = self._grid
        grid.removeWidget(self.places)
        if window_style.wide:
            grid.addWidget(self.places, 0, 0, Qt.AlignmentFlag.AlignTop)
        else:
            grid.addWidget(self.places, 1, 1)
        self._banners.setSpacing(window_style.em(0.4))
        self._banners.setContentsMargins(window_style.em(0.4), 0, window_style.em(0.4), 0)
        self._fit_notices()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_notices()

    def _fit_notices(self) -> None:
        em = self._window_style.em
        wide = self._window_style.wide
        width = min(self.width() - 2 * em(0.4), em(22 if wide else 40))
        side = Qt.AlignmentFlag.AlignRight if wide else Qt.AlignmentFlag.AlignHCenter
        for notice in self._notices():
            notice.setFixedSize(width, notice.heightForWidth(width))
            self._banners.setAlignment(notice, side)

    def remove_notice(self, text: str) -> None:
        for notice in self._notices():
            if notice.sentence.text() == text:
                self._remove(notice)

    def _notices(self) -> list[Notice]:
        return [each for each in self.findChildren(Notice) if not each.isHidden()]

    def _remove(self, notice: Notice) -> None:
        if (focused := self.focusWidget()) and notice.isAncestorOf(focused):
            self.navigator.current.take_focus()
        notice.hide()
        notice.deleteLater()

    def _show_toast(self, text: str) -> None:
        self._end_toast()
        self._toast = self.add_notice(text, closable=False)
        self._toast_timer.start()

    def _end_toast(self) -> None:
        if toast := self._toast:
            self._toast = None
            self._remove(toast)
