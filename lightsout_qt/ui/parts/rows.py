"""Rows of buttons that take more lines where a language needs more room than there is."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from lightsout_qt.ui.parts.widgets import StateButton

_REARRANGING = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)


def calls_for_arranging(event: QEvent) -> bool:
    return event.type() in _REARRANGING


class Wrapping(QFrame):
    """Takes the width that it is given, and asks for the height that `heightForWidth` names."""

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def event(self, event: QEvent) -> bool:
        # Qt sends no request for a text that changes while it is hidden.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.updateGeometry()
        if calls_for_arranging(event):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        raise NotImplementedError


class ButtonRow(Wrapping):
    """Its height follows from its width alone, so it is known before the row is ever shown."""

    def __init__(self, *buttons: QWidget, spacing: int = 6, margin: int = 0) -> None:
        super().__init__()
        self._members, self._spacing, self._margin = buttons, spacing, margin
        self._most_per_line = len(buttons)
        for each in buttons:
            each.setParent(self)

    def limit_line_to(self, count: int) -> None:
        if count != self._most_per_line:
            self._most_per_line = count
            self.updateGeometry()
            self._arrange()

    def one_line_width(self) -> int:
        return self._width_of(self._members) + 2 * self._margin

    def sizeHint(self) -> QSize:
        return QSize(self.one_line_width(), self._height_of(1))

    def heightForWidth(self, width: int) -> int:
        return self._height_of(len(self._lines(width)))

    def _width_of(self, line: Sequence[QWidget]) -> int:
        return sum(each.sizeHint().width() + self._spacing for each in line) - self._spacing

    def _height_of(self, lines: int) -> int:
        tallest = max(each.sizeHint().height() for each in self._members)
        return lines * (tallest + self._spacing) - self._spacing + 2 * self._margin

    def _lines(self, width: int) -> list[Sequence[QWidget]]:
        members = [each for each in self._members if each.isVisibleTo(self)]
        return self._split(members, width - 2 * self._margin)

    def _split(self, line: Sequence[QWidget], room: int) -> list[Sequence[QWidget]]:
        if len(line) <= 1 or (len(line) <= self._most_per_line and self._width_of(line) <= room):
            return [line]
        half = (len(line) + 1) // 2
        return self._split(line[:half], room) + self._split(line[half:], room)

    def _arrange(self) -> None:
        height = self._height_of(1) - 2 * self._margin
        for index, line in enumerate(self._lines(self.width())):
            room = self.width() - 2 * self._margin - self._spacing * (len(line) - 1)
            x, y = self._margin, self._margin + index * (height + self._spacing)
            for each, width in zip(line, _even_widths(line, room), strict=True):
                each.setGeometry(x, y, width, height)
                x += width + self._spacing


def _even_widths(line: Sequence[QWidget], room: int) -> list[int]:
    """As equal as the longest texts allow."""
    widths = [each.sizeHint().width() for each in line]
    for left, index in enumerate(sorted(range(len(line)), key=lambda i: -widths[i])):
        widths[index] = max(widths[index], room // (len(line) - left))
        room -= widths[index]
    return widths


class Segments(ButtonRow):
    """A bar of choices, of which one is on."""

    chosen = Signal(int)

    def __init__(self, names: Sequence[str]) -> None:
        buttons = [StateButton(name) for name in names]
        super().__init__(*buttons, spacing=0, margin=4)
        self.buttons = buttons
        self.setObjectName("segments")
        for index, segment in enumerate(buttons):
            segment.setObjectName("segment")
            segment.activated.connect(lambda index=index: self.chosen.emit(index))

    def show_choice(self, choice: int | None) -> None:
        for index, segment in enumerate(self.buttons):
            segment.show_checked(index == choice)
