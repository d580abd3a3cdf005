"""The frame that all screens share: a column of controls above and below a body."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.ui.parts.widgets import Button, button, label
from lightsout_qt.ui.style.look import Look

# In text heights: the narrowest column, and what the controls usually take from the board.
_COLUMN, _CONTROLS = 30, 16


class Header(QWidget):
    def __init__(self, back_text: str, go_back: Callable[[], object], title: str = "") -> None:
        super().__init__()
        self.back = button("", go_back, "link")
        self.title = label(title, "title")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self.back)
        self._row.addWidget(self.title, 1)
        self.extra = Button("")
        self.extra.setObjectName("link")
        self._row.addWidget(self.extra)
        self.extra.hide()
        self.back.setText(f"‹ {back_text}")
        self.back.setAccessibleName(back_text)

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self._centre_title()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_title()

    def _centre_title(self) -> None:
        """Balance the button with a margin on the right, as far as there is room."""
        needed = self.title.fontMetrics().horizontalAdvance(self.title.text()) + 24
        back = self.back.sizeHint().width()
        balance = max(0, min(back, self.width() - back - needed))
        self._row.setContentsMargins(0, 0, balance if self.extra.isHidden() else 0, 0)


class Screen(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.top, self.body, self.bottom = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        self._layout = QVBoxLayout(self)
        self._layout.addLayout(self.top)
        self._layout.addLayout(self.body, 1)
        self._layout.addLayout(self.bottom)
        look.changed.connect(self._fit)

    def take_focus(self) -> None:
        self.focusNextChild()

    def leave(self) -> None:
        """Called before the screen goes away."""

    def share_height(self, *, top: int, body: int) -> None:
        self._layout.setStretch(0, top)
        self._layout.setStretch(1, body)

    def on_enter(self, widget: QWidget, action: Callable[[], None]) -> None:
        shortcut = QShortcut(widget)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(name) for name in ("Return", "Enter", "Space")])
        shortcut.activated.connect(action)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The controls keep to the width of a square board. A wide board may reach past them."""
        em = self.look.em
        margin = max(8, min(em(1.3), (self.width() - em(23)) // 4))
        column = max(em(_COLUMN), self.height() - em(_CONTROLS))
        side = max(0, (self.width() - 2 * margin - column) // 2)
        self._layout.setContentsMargins(margin, em(0.3), margin, margin)
        for layout in (self._layout, self.top, self.bottom):
            layout.setSpacing(em(0.5))
        for layout in (self.top, self.bottom):
            layout.setContentsMargins(side, 0, side, 0)
