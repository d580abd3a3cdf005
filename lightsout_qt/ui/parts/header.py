"""A title with a way back."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from lightsout_qt.ui.parts.widgets import button, label


class Header(QWidget):
    def __init__(self, back_text: str, go_back: Callable[[], object], title: str = "") -> None:
        super().__init__()
        self.back = button("", go_back, "link")
        self.title = label(title, "title")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self.back)
        self._row.addWidget(self.title, 1)
        self.set_back(back_text)

    def set_back(self, text: str) -> None:
        self.back.setText(f"‹ {text}")
        self.back.setAccessibleName(text)

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self._centre_title()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_title()

    def _centre_title(self) -> None:
        """Balance the button with a margin on the right, as far as there is room."""
        needed = self.title.fontMetrics().horizontalAdvance(self.title.text()) + 24
        back = self.back.sizeHint().width()
        self._row.setContentsMargins(0, 0, max(0, min(back, self.width() - back - needed)), 0)
