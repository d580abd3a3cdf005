"""Text in a box of fixed size, so that a change of words moves nothing around it."""

from bisect import bisect_left

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_FROM_THE_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_SHARE, _SMALLEST_PIXELS = 0.75, 9


class FittedLabel(QLabel):
    """Centred, in lines of even length, and a little smaller where it would not fit."""

    def __init__(self, style: str = "muted", text: str = "", *, left: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, text=text)
        self.setObjectName(style)
        self._left = left
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def fits(self) -> bool:
        return self._fits_in(self._fitted_font(), self.contentsRect())

    def narrowest_line(self) -> int:
        """The least width in which the text fits on one line."""
        self.ensurePolished()
        font = self.font()
        font.setPixelSize(self._smallest_size())
        return QFontMetrics(font).horizontalAdvance(self.text()) + 2

    def text_area(self) -> QRect:
        """The narrowest centred box that needs no more lines than the whole label does."""
        area, font = self.contentsRect(), self._fitted_font()
        metrics = QFontMetrics(font)
        height = metrics.boundingRect(area, _WRAPPED, self.text()).height()
        if height < 1.5 * metrics.height():
            return area

        def is_too_narrow(margin: int) -> bool:
            return not self._fits_in(font, QRect(0, 0, area.width() - 2 * margin, height))

        # A pixel or two to spare, since painting may round differently from measuring.
        margin = max(0, bisect_left(range(area.width() // 2), True, key=is_too_narrow) - 2)
        return area.adjusted(margin, 0, -margin, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._fitted_font())
            if self._left:
                painter.drawText(self.contentsRect(), _FROM_THE_LEFT, self.text())
            else:
                painter.drawText(self.text_area(), _WRAPPED, self.text())

    def _fitted_font(self) -> QFont:
        font, usual = self.font(), self.fontInfo().pixelSize()
        for size in range(usual - 1, self._smallest_size() - 1, -1):
            if self._fits_in(font, self.contentsRect()):
                break
            font.setPixelSize(size)
        return font

    def _smallest_size(self) -> int:
        return max(_SMALLEST_PIXELS, round(self.fontInfo().pixelSize() * _SMALLEST_SHARE))

    def _fits_in(self, font: QFont, box: QRect) -> bool:
        needed = QFontMetrics(font).boundingRect(box, _WRAPPED, self.text())
        return needed.height() <= box.height() and needed.width() <= box.width()
