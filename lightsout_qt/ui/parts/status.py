"""The sentence that goes with a board, and one thing to do about it. Its size never changes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QWidget

from lightsout_qt.ui.parts.fitted_label import FittedLabel
from lightsout_qt.ui.parts.widgets import Button, announce
from lightsout_qt.ui.style.look import Look

_LINE = 1.22  # In text heights.


class Offer(NamedTuple):
    text: str
    accept: Callable[[], object]


class OfferLink(Button):
    """It shows only while there is an offer."""

    def __init__(self) -> None:
        super().__init__("")
        self._offer: Offer | None = None
        self.setObjectName("link")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._accept)

    def display(self, offer: Offer | None) -> None:
        self._offer = offer
        self.setText(offer.text if offer else "")
        self.setVisible(offer is not None)

    def _accept(self) -> None:
        if self._offer:
            self._offer.accept()


class StatusLine(QWidget):
    def __init__(self, look: Look, lines: int = 3, lines_beside: int = 5) -> None:
        """It is `lines` tall under a board, and `lines_beside` tall beside one."""
        super().__init__()
        self._look, self._lines = look, (lines, lines_beside)
        self.sentence = FittedLabel()
        self.progress = QProgressBar(maximum=1, textVisible=False)
        self.link = OfferLink()
        self.row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(4)
        self.row.addWidget(self.sentence, 1)
        for widget in (self.progress, self.link):
            self.row.addWidget(widget, 0, Qt.AlignmentFlag.AlignCenter)
            widget.hide()
        look.changed.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.sentence.text()

    def say(self, text: str, offer: Offer | None = None, *, busy: bool = False) -> None:
        if text != self.text():
            self.sentence.setText(text)
            announce(self.sentence, text)
        self.link.display(offer)
        self.progress.setMaximum(0 if busy else 1)
        self.progress.setVisible(busy and self._look.animated)

    def _fit(self) -> None:
        look, direction = self._look, QBoxLayout.Direction
        self.row.setDirection(direction.TopToBottom if look.wide else direction.LeftToRight)
        self.setFixedHeight(look.em(_LINE * self._lines[look.wide]))
        self.progress.setFixedSize(look.em(4), look.em(0.6))
