"""The segmented bar: a row of choices, of which one is on."""

from collections.abc import Container, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap

from lightsout_qt.widgets.basics import plain_tip
from lightsout_qt.widgets.buttons import ToolButton
from lightsout_qt.widgets.rows import ButtonRow

_FRAME = 6
"""The pixels that a segment needs beside its text, for its border and a gap."""
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class Segment(ToolButton):
    """One choice of a bar: a text, a picture, or a picture over a text."""

    stepped = Signal(int)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)
        self.setCheckable(True)

    def show_picture(self, picture: QPixmap, name: str) -> None:
        """Show a picture, and say in the tooltip and to a screen reader what it stands for."""
        self.setIcon(picture)
        self.setIconSize(picture.deviceIndependentSize().toSize())
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(name))
        if self.text():
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)

    def sizeHint(self) -> QSize:
        # Qt leaves so much room at the sides that a row of digits would wrap.
        text = self.fontMetrics().horizontalAdvance(self.text())
        picture = 0 if self.icon().isNull() else self.iconSize().width()
        return QSize(max(text, picture) + _FRAME, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)


class Segments(ButtonRow):
    """A bar of choices that is one Tab stop. It only asks for a choice: its owner shows it."""

    chosen = Signal(int)

    def __init__(self, texts: Sequence[str], name: str = "", *, takes_focus: bool = True) -> None:
        buttons = [Segment(text) for text in texts]
        super().__init__(*buttons, spacing=0, margin=2)
        self.buttons = buttons
        self._takes_focus = takes_focus
        self._choice: int | None = None
        self.setObjectName("segments")
        self.setAccessibleName(name)
        for index, segment in enumerate(buttons):
            # A screen reader toggles a button without clicking it.
            segment.toggled.connect(partial(self._ask_for, index))
            segment.stepped.connect(partial(self._step, segment))

    def offer(self, indexes: Container[int]) -> None:
        """Show these choices, and hide the others."""
        for index, segment in enumerate(self.buttons):
            segment.setVisible(index in indexes)

    def show_choice(self, choice: int | None) -> None:
        self._choice = choice
        for index, segment in enumerate(self.buttons):
            with QSignalBlocker(segment):
                segment.setChecked(index == choice)
        self._make_tab_stop(self._offered()[0] if choice is None else self.buttons[choice])

    def _ask_for(self, index: int, _checked: bool) -> None:
        self.show_choice(self._choice)
        self.chosen.emit(index)

    def _offered(self) -> list[Segment]:
        return [segment for segment in self.buttons if segment.isVisibleTo(self)]

    def _step(self, segment: Segment, step: int) -> None:
        offered = self._offered()
        neighbour = offered[(offered.index(segment) + step) % len(offered)]
        self._make_tab_stop(neighbour)
        neighbour.setFocus(Qt.FocusReason.TabFocusReason)

    def _make_tab_stop(self, stop: Segment) -> None:
        for segment in self.buttons:
            is_stop = segment is stop and self._takes_focus
            segment.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
