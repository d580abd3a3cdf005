"""The seven last rows that light chasing can leave, side by side."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.chasing import chasing_table
from lightsout_qt.ui.board.picture import case_in_words, case_picture
from lightsout_qt.ui.style.look import Look


class Cases(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__(visible=False)
        self._look = look
        self._cases = sorted(chasing_table(CLASSIC))
        self.framed: tuple[int, ...] | None = None
        self._blank = False

    def frame(self, case: tuple[int, ...] | None, *, blank_without: bool = False) -> None:
        self.framed, self._blank = case, blank_without and not case
        spoken = [case] if case else [] if self._blank else self._cases
        self.setAccessibleName(" ".join(map(case_in_words, spoken)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.width() // len(self._cases))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._blank:
            return
        theme, step = self._look.theme, self.width() // len(self._cases)
        gap = max(2, step // 20)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, case in enumerate(self._cases):
                box = QRectF(index * step, 0, step, step)
                painter.setOpacity(1 if self.framed in (None, case) else 0.5)
                picture = case_picture(case, theme, step - 2 * gap, self.devicePixelRatioF())
                painter.drawPixmap(index * step + gap, gap, picture)
                if case == self.framed:
                    painter.setPen(QPen(QColor(theme.star), gap))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    inset = gap / 2
                    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 6, 6)
