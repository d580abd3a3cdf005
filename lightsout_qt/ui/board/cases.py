"""The seven last rows that light chasing can leave, side by side."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import chasing_table
from lightsout_qt.ui.board.picture import case_in_words, case_picture
from lightsout_qt.ui.style.look import Look


class Cases(QWidget):
    def __init__(self, look: Look, *, only_framed: bool = False) -> None:
        super().__init__(visible=False)
        self._look, self._only_framed = look, only_framed
        self._cases: list[tuple[int, ...]] = []
        self.framed: tuple[int, ...] | None = None

    def display(self, rules: Rules, case: tuple[int, ...] | None) -> None:
        self.framed = case
        self._cases = [case] if case and self._only_framed else sorted(chasing_table(rules))
        self.setAccessibleName(" ".join(map(case_in_words, [case] if case else self._cases)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._look.em(3.6), self._look.em(3.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, count = self._look.theme, len(self._cases)
        step, across = max(
            (min(self.width() // across, self.height() // -(-count // across)), across)
            for across in range(1, count + 1)
        )
        gap = max(2, step // 20)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, case in enumerate(self._cases):
                box = QRectF(index % across * step, index // across * step, step, step)
                painter.setOpacity(1 if self.framed in (None, case) else 0.5)
                picture = case_picture(case, theme, step - 2 * gap, self.devicePixelRatioF())
                painter.drawPixmap(box.topLeft() + QPointF(gap, gap), picture)
                if case == self.framed:
                    painter.setPen(QPen(QColor(theme.star), gap))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    inset = gap / 2
                    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 6, 6)
