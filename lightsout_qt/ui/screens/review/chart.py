"""A small chart of presses-to-go through a game, beside the straight line of a perfect one."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr


class Chart(QWidget):
    step_chosen = Signal(int)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._to_go: tuple[int, ...] = ()
        self._step = 0
        look.changed.connect(self._fit)
        self._fit()

    def display(self, to_go: tuple[int, ...], step: int) -> None:
        if to_go != self._to_go:
            self.setAccessibleName(tr("Presses to go: {list}", list=", ".join(map(str, to_go))))
        self._to_go, self._step = to_go, step
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._to_go:
            plot = self._plot()
            share = min(max((event.position().x() - plot.left()) / plot.width(), 0), 1)
            self.step_chosen.emit(round(share * (len(self._to_go) - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self._look.theme, self._look.em
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.edge))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), em(0.7), em(0.7))
            if not self._to_go:
                return
            painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DashLine))
            painter.drawLine(self._point(0, self._to_go[0]), self._point(self._to_go[0], 0))
            painter.drawLine(em(0.9), em(0.85), em(2.2), em(0.85))
            painter.drawText(self.rect().adjusted(em(2.6), em(0.2), 0, 0), tr("Shortest"))
            caption = tr("To go: {count}", count=self._to_go[self._step])
            corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
            painter.drawText(self.rect().adjusted(0, em(0.2), -em(0.7), 0), corner, caption)
            for step, (before, after) in enumerate(pairwise(self._to_go)):
                colour = QColor(theme.good if after < before else theme.bad)
                painter.setPen(QPen(colour, em(0.2), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(self._point(step, before), self._point(step + 1, after))
            painter.setPen(QPen(QColor(theme.surface), 2))
            painter.setBrush(QColor(theme.text))
            painter.drawEllipse(self._point(self._step, self._to_go[self._step]), em(0.4), em(0.4))

    def _fit(self) -> None:
        self.setFixedHeight(self._look.em(5.4))

    def _plot(self) -> QRectF:
        em = self._look.em
        return QRectF(self.rect()).adjusted(em(0.9), em(2.1), -em(0.9), -em(0.7))

    def _point(self, step: int, to_go: int) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * step / (len(self._to_go) - 1)
        return QPointF(x, plot.bottom() - plot.height() * to_go / max(self._to_go))
