"""All the presses of a game as one bar: those that were needed, and the two kinds of waste."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure
from lightsout_qt.core.teaching.shortening import Waste
from lightsout_qt.ui.parts.icons import draw_plate
from lightsout_qt.ui.parts.labels import FigureBox
from lightsout_qt.ui.style.look import Look

_NAMES = Message("Needed"), Message("Repeats"), Message("Quiet pattern")


class WasteBar(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._parts: tuple[int, ...] = ()
        self._boxes = [FigureBox() for _ in _NAMES]
        self._row = QHBoxLayout(self)
        self._row.setSpacing(0)
        for box in self._boxes:
            self._row.addWidget(box, 1, Qt.AlignmentFlag.AlignVCenter)
        look.changed.connect(self._restyle)
        self._restyle()

    def display(self, waste: Waste) -> None:
        self._parts = len(waste.shortest), waste.in_repeats, waste.in_pattern
        for box, name, count in zip(self._boxes, _NAMES, self._parts, strict=True):
            spoken = Message("{name}: {count}", name=name, count=count)
            box.display(Figure(str(count), name, spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._look.em
        top = self._boxes[0].geometry().bottom() + em(0.25)
        left, width = float(em(0.8)), self.width() - 2 * em(0.8)
        with QPainter(self) as painter:
            draw_plate(painter, self.rect(), self._look)
            painter.setPen(Qt.PenStyle.NoPen)
            for count, colour in zip(self._parts, self._colours(), strict=False):
                if count:
                    share = width * count / sum(self._parts)
                    part = QRectF(left, top, max(2, share - 2), em(0.45))
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(part, em(0.2), em(0.2))
                    left += share

    def _colours(self) -> tuple[str, ...]:
        theme = self._look.theme
        return theme.good, theme.bad, theme.link

    def _restyle(self) -> None:
        self._row.setContentsMargins(4, 0, 4, self._look.em(1))
        for box, colour in zip(self._boxes, self._colours(), strict=True):
            box.value.setStyleSheet(f"color: {colour};")
