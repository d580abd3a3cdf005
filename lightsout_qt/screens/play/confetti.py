"""The confetti for a perfect game or a new best."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QWidget,
)

from lightsout_qt.widgets.window_style import WindowStyle

_FLIGHT_MS = 1600
_PIECES = 70
_FALL = 14  # In text heights, over the whole flight.


class Confetti(QWidget):
    """Small lamps that burst over the screen once, and take no clicks."""

    def __init__(self, window_style: WindowStyle, screen: QWidget) -> None:
        super().__init__(screen)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._window_style = window_style
        self._screen = screen
        self._origin = QPointF()
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FLIGHT_MS)
        self._flight.valueChanged.connect(lambda _: self.update())
        self._flight.finished.connect(self.hide)

    def throw_from(self, origin: QPointF) -> None:
        self._origin = origin
        self.resize(self._screen.size())
        self.show()
        self.raise_()
        self._flight.start()

    def stop(self) -> None:
        self._flight.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._flight.currentValue()
        unit = self._window_style.font
        theme = self._window_style.theme
        colours = theme.accent, theme.accent, "#fff6c2", "#ff8a24", "#4dbcfa"
        chance = random.Random(0)  # The same pieces in every frame.
        burst = 1 - (1 - time) ** 4  # Fast at first, and then slowing.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setOpacity(min(1, 3 * (1 - time)))  # It fades in the last third.
            for _ in range(_PIECES):
                angle = chance.uniform(-0.15, math.pi + 0.15)
                reach = chance.uniform(7, 24) * unit
                side = chance.uniform(0.4, 0.9) * unit
                spin = chance.uniform(-600, 600)
                outward = QPointF(math.cos(angle), -math.sin(angle)) * reach * burst
                painter.resetTransform()
                painter.translate(self._origin + outward + QPointF(0, _FALL * unit * time**2))
                painter.rotate(spin * time)
                painter.setBrush(QColor(chance.choice(colours)))
                painter.drawRoundedRect(QRectF(0, 0, side, side), side / 4, side / 4)
