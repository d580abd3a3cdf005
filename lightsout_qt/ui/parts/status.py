"""The sentence under a board, with room for one thing to do about it."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QWidget

from lightsout_qt.ui.parts.widgets import announce, button
from lightsout_qt.ui.style.look import Look

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Offer(NamedTuple):
    text: str
    accept: Callable[[], object]


class _Sentence(QLabel):
    """Centred text in lines of even length, so that no word is left alone on the last."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("muted")

    def text_area(self) -> QRect:
        """The narrowest centred box that needs no more lines than the whole label does."""
        area, metrics, text = self.contentsRect(), self.fontMetrics(), self.text()
        whole = metrics.boundingRect(area, _WRAPPED, text)

        def is_too_narrow(margin: int) -> bool:
            box = area.adjusted(margin, 0, -margin, 0)
            needed = metrics.boundingRect(box, _WRAPPED, text)
            return needed.height() > whole.height() or needed.width() > box.width()

        if whole.height() < 1.5 * metrics.height():
            return area
        # A pixel or two to spare, since painting may round differently from measuring.
        margin = max(0, bisect_left(range(area.width() // 2), True, key=is_too_narrow) - 2)
        return area.adjusted(margin, 0, -margin, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.text_area(), _WRAPPED, self.text())


class StatusLine(QWidget):
    def __init__(self, look: Look, lines: int = 2) -> None:
        super().__init__()
        self._look, self._lines = look, lines
        self._offer: Offer | None = None
        self.sentence = _Sentence()
        self.progress = QProgressBar(maximum=1, textVisible=False)
        self.link = button("", self._accept, "link")
        self.link.setCursor(Qt.CursorShape.PointingHandCursor)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.sentence, 1)
        layout.addWidget(self.progress)
        layout.addWidget(self.link)
        self.link.hide()
        self.progress.hide()
        look.changed.connect(self._reserve)
        self._reserve()

    def text(self) -> str:
        return self.sentence.text()

    def say(self, text: str, offer: Offer | None = None, *, busy: bool = False) -> None:
        if text != self.text():
            self.sentence.setText(text)
            announce(self.sentence, text)
        self._offer = offer
        self.link.setText(offer.text if offer else "")
        self.link.setVisible(offer is not None)
        self.progress.setMaximum(0 if busy else 1)
        self.progress.setVisible(busy and self._look.animated)

    def reserve(self, lines: int) -> None:
        """Keep room for this many lines, so that the board stays still as the text changes."""
        if lines != self._lines:
            self._lines = lines
            self._reserve()

    def _reserve(self) -> None:
        self.sentence.setMinimumHeight(self._look.em(1.3 * self._lines))
        self.progress.setFixedSize(self._look.em(4), self._look.em(0.6))

    def _accept(self) -> None:
        if self._offer:
            self._offer.accept()
