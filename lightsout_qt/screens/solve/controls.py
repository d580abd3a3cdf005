"""Solve's small controls: rows of choices, and buttons with an icon."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QInputDialog, QSizePolicy, QWidget

from lightsout_qt.widgets.basics import StateButton, plain_tip
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import icon_picture, paint_price
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

Drawer = Callable[[int, float], QPixmap]
"""Draws a square picture, given its side and the pixel ratio."""
BAR_HEIGHT = 2.4
"""That of an `IconButton`, in text heights."""

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Chip(StateButton):
    """One choice of a row."""

    stepped = Signal(int)

    def __init__(self, text: str, name: str = "") -> None:
        super().__init__(text)
        self.setObjectName("chip")
        self.setAccessibleName(name or text)

    def rename(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        # Some styles would make even a single digit as wide as a dialog's button.
        width = self.fontMetrics().horizontalAdvance(self.text()) + 6
        return QSize(width, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):  # type: ignore[call-overload]
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)


class PictureChip(Chip):
    """A choice that is a picture, over a caption if it has one."""

    def __init__(
        self, window_style: WindowStyle, draw: Drawer, name: str, caption: str = ""
    ) -> None:
        super().__init__("")
        self.setObjectName("tile")
        self._window_style = window_style
        self._draw = draw
        self._caption = caption
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(name))
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        side = self._side() + self._window_style.em(0.5)
        caption = metrics.size(0, self._caption) if self._caption else QSize(0, 0)
        return QSize(max(side, caption.width() + 4), side + caption.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self._side()
        top = self._window_style.em(0.25)
        with QPainter(self) as painter:
            picture = self._draw(side, self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, top, picture)
            below = QRect(0, top + side, self.width(), self.height() - side - top - 1)
            painter.setPen(
                self._window_style.theme.text
                if self.isChecked()
                else self._window_style.theme.muted
            )
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, self._caption)

    def _side(self) -> int:
        return self._window_style.em(2.3 if self._caption else 1.9)


class Choices(ButtonRow):
    """A row of choices that each take one click, and together one Tab stop."""

    chosen = Signal(int)

    def __init__(self, name: str, chips: Sequence[Chip], *, takes_focus: bool = True) -> None:
        super().__init__(*chips, spacing=0, margin=2)
        self.chips = chips
        self._takes_focus = takes_focus
        self.setObjectName("segments")
        self.setAccessibleName(name)
        for index, chip in enumerate(chips):
            chip.activated.connect(lambda index=index: self.chosen.emit(index))
            chip.stepped.connect(lambda step, chip=chip: self._step(chip, step))

    def offer(self, offered: Sequence[bool]) -> None:
        """Says of each choice whether it is on show."""
        for chip, is_offered in zip(self.chips, offered, strict=True):
            chip.setVisible(is_offered)

    def show_choice(self, choice: int | None) -> None:
        for index, chip in enumerate(self.chips):
            chip.show_checked(index == choice)
        self._make_tab_stop(self._offered()[0] if choice is None else self.chips[choice])

    def _offered(self) -> list[Chip]:
        return [chip for chip in self.chips if chip.isVisibleTo(self)]

    def _step(self, chip: Chip, step: int) -> None:
        offered = self._offered()
        self._make_tab_stop(other := offered[(offered.index(chip) + step) % len(offered)])
        other.setFocus(Qt.FocusReason.TabFocusReason)

    def _make_tab_stop(self, stop: Chip) -> None:
        for chip in self.chips:
            is_stop = chip is stop and self._takes_focus
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)


class IconButton(StateButton):
    """A square button whose name is in its tooltip."""

    def __init__(
        self, window_style: WindowStyle, icon: str, name: str, *, toggles: bool = False
    ) -> None:
        super().__init__("")
        self._window_style = window_style
        self._icon = icon
        self.setObjectName("icon")
        self.setCheckable(toggles)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._window_style.em(BAR_HEIGHT), self._window_style.em(BAR_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._window_style.theme
        side = self._window_style.em(1.35)
        colour = theme.link if self.isChecked() else theme.text
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            picture = icon_picture(self._icon, colour, side, self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, picture)


class EyeButton(IconButton):
    """Marks the presses. Like Hint, it shows its price in a corner until that has been paid."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(window_style, "eye", tr("Mark presses"), toggles=True)
        self.costs_a_star = False
        self.setToolTip(tr("Mark presses. Seeing them costs a star if you play this board."))

    def show_price(self, costs_a_star: bool) -> None:
        if costs_a_star != self.costs_a_star:
            self.costs_a_star = costs_a_star
            self.setAccessibleDescription(self.toolTip() if costs_a_star else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.costs_a_star:
            paint_price(self, self._window_style.theme, self._window_style.em(0.8))


def ask_for_name(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    """An empty answer gives the puzzle the name of its game or its rules again."""
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Lights Out"))
    dialog.setLabelText(tr("The puzzle’s name"))
    dialog.setTextValue(name)
    dialog.textValueSelected.connect(lambda text: rename(" ".join(text.split())))
    dialog.resize(min(parent.width(), 45 * parent.fontMetrics().averageCharWidth()), 0)
    dialog.open()
