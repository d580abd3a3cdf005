"""Review's two charts: the presses to go through a game, and where presses were wasted."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QSpacerItem, QWidget

from lightsout_qt.core.teaching.review import Verdict
from lightsout_qt.core.teaching.shortening import Waste
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import blank_pixmap, draw_backing
from lightsout_qt.widgets.window_style import WindowStyle

_MOST_SPOKEN = 60  # A longer list of numbers tells a listener nothing, and is summed up.
_PIXELS_PER_LINE = 2  # Presses that would be drawn closer than this share a line.


class Chart(QWidget):
    """A chart of the presses to go through a game, beside the straight line of a perfect one.

    The curve is drawn once, so that a step costs the same in a game of any length.
    """

    step_chosen = Signal(int)

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._to_go: Sequence[int] = ()
        self._verdicts: Sequence[Verdict] = ()
        self._step = 0
        self._highest = 0
        self._curve = QPixmap()
        self._drawn_for: object = None

    def plot(self, to_go: Sequence[int], verdicts: Sequence[Verdict]) -> None:
        self._to_go = to_go
        self._verdicts = verdicts
        self._highest = max(to_go)
        self._drawn_for = None
        if len(to_go) <= _MOST_SPOKEN:
            self.setAccessibleName(tr("Presses to go: {list}", list=", ".join(map(str, to_go))))
        else:
            self.setAccessibleName(
                tr(
                    "Presses to go: {first} at the start, and {highest} at worst, after press "
                    "{step}.",
                    first=to_go[0],
                    highest=self._highest,
                    step=to_go.index(self._highest),
                )
            )
        self.show_step(0)

    def show_step(self, step: int) -> None:
        self._step = step
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._to_go:
            plot = self._plot()
            share = min(max((event.position().x() - plot.left()) / plot.width(), 0), 1)
            self.step_chosen.emit(round(share * (len(self._to_go) - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._window_style.theme
        em = self._window_style.em
        look = (theme, em(1), self.size(), self.devicePixelRatioF())
        if look != self._drawn_for:
            self._drawn_for = look
            self._curve = self._draw_curve()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._curve)
            if not self._to_go:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.muted))
            caption = tr("To go: {count}", count=self._to_go[self._step])
            corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
            painter.drawText(self.rect().adjusted(0, em(0.2), -em(0.7), 0), corner, caption)
            painter.setPen(QPen(QColor(theme.surface), 2))
            painter.setBrush(QColor(theme.text))
            painter.drawEllipse(self._point(self._step, self._to_go[self._step]), em(0.4), em(0.4))

    def _draw_curve(self) -> QPixmap:
        theme = self._window_style.theme
        em = self._window_style.em
        pixmap = blank_pixmap(self.width(), self.height(), self.devicePixelRatioF())
        colours = {
            Verdict.CLOSER: theme.good,
            Verdict.CHASING: theme.muted,
            Verdict.ASTRAY: theme.bad,
        }
        with QPainter(pixmap) as painter:
            draw_backing(painter, self.rect(), self._window_style)
            if not self._to_go:
                return pixmap
            painter.setFont(self.font())
            painter.setPen(QPen(QColor(theme.muted), max(1, em(0.1)), Qt.PenStyle.DashLine))
            painter.drawLine(self._point(0, self._to_go[0]), self._point(self._to_go[0], 0))
            painter.drawLine(em(0.9), em(0.85), em(2.2), em(0.85))
            painter.drawText(self.rect().adjusted(em(2.6), em(0.2), 0, 0), tr("Shortest"))
            last = len(self._verdicts)
            stride = 1 + last * _PIXELS_PER_LINE // max(1, round(self._plot().width()))
            width = em(0.2) if stride == 1 else 1
            for start, end in pairwise([*range(0, last, stride), last]):
                colour = QColor(colours[self._verdicts[start]])
                painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(
                    self._point(start, self._to_go[start]), self._point(end, self._to_go[end])
                )
        return pixmap

    def _plot(self) -> QRectF:
        em = self._window_style.em
        return QRectF(self.rect()).adjusted(em(0.9), em(1.9), -em(0.9), -em(0.6))

    def _point(self, step: int, to_go: int) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * step / max(1, len(self._to_go) - 1)
        return QPointF(x, plot.bottom() - plot.height() * to_go / max(1, self._highest))


class WasteBars(QFrame):
    """A line each for the presses that were needed and the two kinds of waste: name, bar, count."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setObjectName("card")
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        self.names = [
            label(name, centred=False, wrap=False)
            for name in (tr("Needed"), tr("Repeats"), tr("Quiet pattern"))
        ]
        self.counts = [label(style="strong", wrap=False) for _ in self.names]
        self._values: tuple[int, ...] = ()
        for row, (name, count) in enumerate(zip(self.names, self.counts, strict=True)):
            self._grid.addWidget(name, row, 0)
            self._grid.addItem(QSpacerItem(0, 0, QSizePolicy.Policy.Expanding), row, 1)
            self._grid.addWidget(count, row, 2, Qt.AlignmentFlag.AlignRight)
        self._grid.setContentsMargins(12, 3, 12, 3)

    def display(self, waste: Waste) -> None:
        self._values = len(waste.shortest), waste.in_repeats, waste.in_pattern
        for name, count, value in zip(self.names, self.counts, self._values, strict=True):
            count.setText(str(value))
            count.setAccessibleName(tr("{name}: {count}", name=name.text(), count=value))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._window_style.theme
        height = self._window_style.em(0.7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            colours = theme.good, theme.bad, theme.link
            for row, (value, colour) in enumerate(zip(self._values, colours, strict=False)):
                room = QRectF(self._grid.cellRect(row, 1)).adjusted(0, 0, -height, 0)
                width = max(2, room.width() * value / max(1, *self._values))
                painter.setBrush(QColor(colour))
                bar = QRectF(room.x(), room.center().y() - height / 2, width, height)
                painter.drawRoundedRect(bar, height / 3, height / 3)
