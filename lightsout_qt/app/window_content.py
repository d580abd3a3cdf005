"""The window's contents: the places, the screen on show, and banners that lie over them."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.app.navigator import Navigator
from lightsout_qt.app.notice import Notice
from lightsout_qt.app.places import Places
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.basics import announce
from lightsout_qt.widgets.window_style import WindowStyle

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
        """Bring the places up to date."""
        self.places.show_place(self.navigator.place)
        if self._has_painted and not self._progress_timer.isActive():
            self._progress_timer.start()

    def add_notice(self, text: str, *, closable: bool = True) -> Notice:
        """Show a banner, in place of any earlier one that says the same."""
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
