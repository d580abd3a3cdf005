"""Text that changes without moving anything around it: labels, figures and the status line."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.modes.display import Figure
from lightsout_qt.widgets.basics import Button, OneLineLabel, announce, named
from lightsout_qt.widgets.buttons import CommandButton
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.window_style import WindowStyle

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_FROM_THE_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_LEAST_LINE = 1.25  # In text heights. A tight font still needs room for one more small line.
# Text that does not fit shrinks no further than this, so that it can still be read.
_SMALLEST_SHARE = 0.72
_SMALLEST_PIXELS = 9
_DIGIT_LINE = 1.15  # The height of a line of digits, as a multiple of the font's size.


class FittedLabel(QLabel):
    """A label that keeps its size whatever it says, so that the board next to it stays still.

    Its lines are of even length, and its text shrinks a little where it would not fit.
    """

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

    def text_area(self) -> QRect:
        """The narrowest centred box that needs no more lines than the whole label does."""
        area = self.contentsRect()
        font = self._fitted_font()
        metrics = QFontMetrics(font)
        height = metrics.boundingRect(area, _WRAPPED, self.text()).height()
        is_one_line = height < 1.5 * metrics.height()
        if is_one_line:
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
    """A line of digits, which need none of the room that a font keeps for accents and tails."""

    def __init__(self) -> None:
        super().__init__("figure")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        font = self.font()
        font.setPixelSize(self._smallest_size())
        width = QFontMetrics(font).horizontalAdvance(self.text())
        return QSize(width, round(_DIGIT_LINE * self.fontInfo().pixelSize()))

    def _fits_in(self, font: QFont, box: QRect) -> bool:
        return QFontMetrics(font).horizontalAdvance(self.text()) <= box.width()


class _ClearButton(Button):
    """A button that lies over other widgets, and shows only as a frame while it has the focus."""

    def minimumSizeHint(self) -> QSize:
        # Qt keeps room for a few letters in an empty button, but this one draws none.
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self.palette().windowText(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)


class FigureBox(QWidget):
    """A large number over its caption."""

    def __init__(self) -> None:
        super().__init__()
        self.value = _Number()
        self.caption = OneLineLabel("", "caption")
        self.footnote = OneLineLabel("", "caption")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.value)
        layout.addWidget(self.caption)
        layout.addWidget(self.footnote)
        layout.addStretch()
        self.scores_button = named(_ClearButton("", self), tr("Scores and statistics"))
        self.scores_button.setToolTip(tr("Scores and statistics"))
        self.scores_button.setCursor(Qt.CursorShape.PointingHandCursor)

    def display(self, figure: Figure) -> None:
        self.value.setText(figure.value)
        self.value.setAccessibleName(say(figure.spoken))
        self.caption.setText(say(figure.caption))
        self.footnote.setText(say(figure.footnote) if figure.footnote else "")
        self.footnote.setVisible(figure.footnote is not None)
        self.scores_button.setVisible(figure.opens_scores)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scores_button.resize(self.size())


class FigureRow(QWidget):
    """Figures side by side, in columns as even as their captions allow."""

    scores_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[FigureBox] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(5)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def display(self, figures: Sequence[Figure]) -> None:
        while len(self.boxes) < len(figures):
            self.boxes.append(FigureBox())
            self.boxes[-1].scores_button.clicked.connect(self.scores_clicked)
            self._row.addWidget(self.boxes[-1])
        for box, figure in zip_longest(self.boxes, figures):
            box.setVisible(figure is not None)
            if figure:
                box.display(figure)


class StatusLine(QWidget):
    """The sentence that goes with a board, and an offer. Its size never changes."""

    def __init__(self, window_style: WindowStyle, lines: int = 3, lines_beside: int = 5) -> None:
        """The line is `lines` tall under a board, and `lines_beside` tall beside one."""
        super().__init__()
        self._window_style = window_style
        self._lines_under = lines
        self._lines_beside = lines_beside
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
        """Show and announce `text`. `busy` adds a moving bar, for a search that is running."""
        if text != self.text():
            self.sentence.setText(text)
            announce(self.sentence, text)
        self.link.display(offer)
        self.progress.setMaximum(0 if busy else 1)
        self.progress.setVisible(busy and self._window_style.animated)

    def _fit(self) -> None:
        window_style = self._window_style
        self.row.setDirection(window_style.stacking)
        lines = self._lines_beside if window_style.wide else self._lines_under
        self.setFixedHeight(lines * max(window_style.line_height, window_style.em(_LEAST_LINE)))
        self.progress.setFixedSize(window_style.em(4), window_style.em(0.6))
