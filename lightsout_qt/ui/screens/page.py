"""What the screens with no board share: one centred column, and the tick of a finished item."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from lightsout_qt.ui.board.painting import pen
from lightsout_qt.ui.screens.screen import Host, Screen
from lightsout_qt.ui.style.look import Look


class PageScreen(Screen):
    """Fill `column`, which is at most `widest` text heights wide."""

    def __init__(self, host: Host, widest: float) -> None:
        super().__init__(host)
        self._widest = widest
        self.column = QVBoxLayout(self)
        self.look.changed.connect(self._set_margins)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()

    def _set_margins(self) -> None:
        em = self.look.em
        margin = em(0.8 if self.look.wide else 0.5)
        side = max(margin, (self.width() - em(self._widest)) // 2)
        self.column.setContentsMargins(side, em(0.2), side, margin)
        self.column.setSpacing(em(0.6 if self.look.wide else 0.35))


def draw_tick(painter: QPainter, centre: QPointF, look: Look) -> None:
    """A tick on a green disc, about a line high."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(look.em(1) / 20, look.em(1) / 20)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.theme.good))
    painter.drawEllipse(QPointF(), 14, 14)
    painter.setPen(pen(QColor(look.theme.surface), 3.5))
    painter.drawPolyline([QPointF(-6, 1), QPointF(-2, 5), QPointF(6, -5)])
    painter.restore()
