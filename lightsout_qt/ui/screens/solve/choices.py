"""A row of choices that each take one click, and together one Tab stop."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap

from lightsout_qt.ui.parts.rows import ButtonRow
from lightsout_qt.ui.parts.widgets import StateButton
from lightsout_qt.ui.style.look import Look

Picture = Callable[[int, float], QPixmap]
"""Draws a square picture, given its side and the pixel ratio."""

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Chip(StateButton):
    stepped = Signal(int)

    def __init__(self, text: str, name: str = "") -> None:
        super().__init__(text)
        self.setObjectName("chip")
        self.setAccessibleName(name or text)

    def sizeHint(self) -> QSize:
        # Some styles would make even a single digit as wide as a dialog's button.
        width = self.fontMetrics().horizontalAdvance(self.text()) + 6
        return QSize(width, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):  # type: ignore[call-overload]
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)


class Tile(Chip):
    """A picture, over a caption if it has one."""

    def __init__(self, look: Look, picture: Picture, name: str, caption: str = "") -> None:
        super().__init__("", name)
        self.setObjectName("tile")
        self.setToolTip(name)
        self._look, self._picture, self._caption = look, picture, caption

    def sizeHint(self) -> QSize:
        metrics, side = self.fontMetrics(), self._side() + self._look.em(0.5)
        caption = metrics.size(0, self._caption) if self._caption else QSize(0, 0)
        return QSize(max(side, caption.width() + 4), side + caption.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side, top = self._side(), self._look.em(0.25)
        with QPainter(self) as painter:
            picture = self._picture(side, self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, top, picture)
            below = QRect(0, top + side, self.width(), self.height() - side - top - 1)
            painter.setPen(self._look.theme.text if self.isChecked() else self._look.theme.muted)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, self._caption)

    def _side(self) -> int:
        return self._look.em(2.6 if self._caption else 2.1)


class Choices(ButtonRow):
    chosen = Signal(int)

    def __init__(self, name: str, chips: Sequence[Chip], *, takes_focus: bool = True) -> None:
        super().__init__(*chips, spacing=0, margin=2)
        self.chips, self._takes_focus = chips, takes_focus
        self.setObjectName("segments")
        self.setAccessibleName(name)
        for index, chip in enumerate(chips):
            chip.activated.connect(lambda index=index: self.chosen.emit(index))
            chip.stepped.connect(lambda step, chip=chip: self._step(chip, step))

    def show_choice(self, choice: int | None) -> None:
        for index, chip in enumerate(self.chips):
            chip.show_checked(index == choice)
        self._make_tab_stop(self._offered()[0] if choice is None else self.chips[choice])

    def _offered(self) -> list[Chip]:
        return [chip for chip in self.chips if chip.isVisibleTo(self)]

    def _step(self, chip: Chip, step: int) -> None:
        offered = self._offered()
        self._make_tab_stop(following := offered[(offered.index(chip) + step) % len(offered)])
        following.setFocus(Qt.FocusReason.TabFocusReason)

    def _make_tab_stop(self, stop: Chip) -> None:
        for chip in self.chips:
            is_stop = chip is stop and self._takes_focus
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
