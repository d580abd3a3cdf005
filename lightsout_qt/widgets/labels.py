"""Text that changes without moving anything around it: labels, figures and the status line."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.modes.display import Figure
from lightsout_qt.widgets.basics import announce
from lightsout_qt.widgets.buttons import CommandButton
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.window_style import WindowStyle

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_FROM_THE_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_LEAST_LINE = 1.25  # In text heights. A tight font still needs room for one more small line.
_SMALLEST_SHARE = 0.72
_SMALLEST_PIXELS = 9
_FIGURE_GAP = 2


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
        return self._least_width_of(self.text())

    def narrowest_wrapped(self) -> int:
        """The least width in which every word of the text fits."""
        return max(map(self._least_width_of, self.text().split(" ")))

    def narrowest_two_lines(self) -> int:
        """The least width in which the text fits on two lines."""
        words = self.text().split(" ")
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
        return min(max(map(self._least_width_of, lines)) for lines in halves)

    def _least_width_of(self, text: str) -> int:
        self.ensurePolished()
        font = self.font()
        font.setPixelSize(self._smallest_size())
        return QFontMetrics(font).horizontalAdvance(text) + 2

    def text_area(self) -> QRect:
        """The narrowest centred box that needs no more lines than the whole label does."""
        area = self.contentsRect()
        font = self._fitted_font()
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
        font = self.font()
        usual = self.fontInfo().pixelSize()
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


class _Number(FittedLabel):
    """Digits need none of the room that a font keeps for accents and tails."""

    def sizeHint(self) -> QSize:
        return QSize(0, round(1.15 * self.fontInfo().pixelSize()))

    def _fits_in(self, font: QFont, box: QRect) -> bool:
        return QFontMetrics(font).horizontalAdvance(self.text()) <= box.width()


class FigureBox(QWidget):
    """A large number over its caption."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.value = _Number("figure")
        self.caption = FittedLabel("caption")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.value)
        layout.addWidget(self.caption)

    def display(self, figure: Figure) -> None:
        self.value.setText(figure.value)
        self.value.setAccessibleName(say(figure.spoken))
        self.caption.setText(say(figure.caption))

    def least_width(self, lines: int) -> int:
        """With the caption on this many lines."""
        caption = self.caption.narrowest_line if lines == 1 else self.caption.narrowest_two_lines
        return max(self.value.narrowest_line(), caption())


class FigureRow(QWidget):
    """Figures side by side. Only a long language makes the captions wrap, and then the row."""

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[FigureBox] = []
        self._count = 0
        self._places = (0, 0)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_FIGURE_GAP)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def display(self, figures: Sequence[Figure]) -> None:
        self._count = len(figures)
        self.boxes += [FigureBox(self) for _ in figures[len(self.boxes) :]]
        for index, box in enumerate(self.boxes):
            box.setVisible(index < len(figures))
            if index < len(figures):
                box.display(figures[index])
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        boxes = self.boxes[: self._count]
        for columns, lines in product((len(boxes), (len(boxes) + 1) // 2), (1, 2)):
            widths = [box.least_width(lines) for box in boxes]
            needed = sum(max(widths[column::columns]) for column in range(columns))
            if needed + _FIGURE_GAP * (columns - 1) <= self.width():
                break
        for box, width in zip(boxes, widths, strict=True):
            box.caption.setMinimumWidth(width)
            box.caption.setMinimumHeight(lines * box.caption.sizeHint().height())
        if (len(boxes), columns) != self._places:
            self._places = len(boxes), columns
            for index, box in enumerate(self.boxes):
                self._grid.removeWidget(box)
                self._grid.setColumnStretch(index, index < columns)
                if box in boxes:
                    self._grid.addWidget(box, *divmod(index, columns))


class StatusLine(QWidget):
    """The sentence that goes with a board, and an offer. Its size never changes."""

    def __init__(self, window_style: WindowStyle, lines: int = 3, lines_beside: int = 5) -> None:
        """It is `lines` tall under a board, and `lines_beside` tall beside one."""
        super().__init__()
        self._window_style = window_style
        self._lines = (lines, lines_beside)
        self.sentence = FittedLabel("sentence")
        self.progress = QProgressBar(maximum=1, textVisible=False)
        self.link = CommandButton()
        self.row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(4)
        self.row.addWidget(self.sentence, 1)
        for widget in (self.progress, self.link):
            self.row.addWidget(widget, 0, Qt.AlignmentFlag.AlignCenter)
            widget.hide()
        window_style.changed.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.sentence.text()

    def say(self, text: str, offer: Command | None = None, *, busy: bool = False) -> None:
        if text != self.text():
            self.sentence.setText(text)
            announce(self.sentence, text)
        self.link.display(offer)
        self.progress.setMaximum(0 if busy else 1)
        self.progress.setVisible(busy and self._window_style.animated)

    def _fit(self) -> None:
        window_style = self._window_style
        direction = QBoxLayout.Direction
        self.row.setDirection(direction.TopToBottom if window_style.wide else direction.LeftToRight)
        self.setFixedHeight(
            max(window_style.line_height, window_style.em(_LEAST_LINE))
            * self._lines[window_style.wide]
        )
        self.progress.setFixedSize(window_style.em(4), window_style.em(0.6))
