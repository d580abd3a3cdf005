"""Rows of buttons that take more lines where a language needs more room than there is."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget


class _WrappingLayout(QHBoxLayout):
    """A row that is halved until each line fits. Qt has no layout that wraps."""

    def __init__(self, row: QWidget, members: Sequence[QWidget], spacing: int, margin: int) -> None:
        super().__init__(row)
        self._members = members
        self._gap = spacing
        self._margin = margin
        self.most_per_line = len(members)
        for each in members:
            self.addWidget(each)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._height_of(len(self._lines(width)))

    def sizeHint(self) -> QSize:
        return QSize(self._width_of(self._members) + 2 * self._margin, self._height_of(1))

    def minimumSize(self) -> QSize:
        return QSize(0, self._height_of(1))

    def setGeometry(self, area: QRect) -> None:
        height = self._height_of(1) - 2 * self._margin
        lines = self._lines(area.width())
        spare_height = max(0, area.height() - self._height_of(len(lines)))
        y = self._margin + spare_height // 2
        for line in lines:
            room = area.width() - 2 * self._margin - self._gap * (len(line) - 1)
            x = self._margin
            for each, width in zip(line, _even_widths(line, room), strict=True):
                each.setGeometry(x, y, width, height)
                x += width + self._gap
            y += height + self._gap

    def _width_of(self, line: Sequence[QWidget]) -> int:
        return sum(each.sizeHint().width() + self._gap for each in line) - self._gap

    def _height_of(self, lines: int) -> int:
        tallest = max(each.sizeHint().height() for each in self._members)
        return lines * (tallest + self._gap) - self._gap + 2 * self._margin

    def _lines(self, width: int) -> list[Sequence[QWidget]]:
        members = [each for each in self._members if not each.isHidden()]
        return self._split(members, width - 2 * self._margin)

    def _split(self, line: Sequence[QWidget], room: int) -> list[Sequence[QWidget]]:
        fits = len(line) <= self.most_per_line and self._width_of(line) <= room
        if fits or len(line) <= 1:
            return [line]
        half = (len(line) + 1) // 2
        return self._split(line[:half], room) + self._split(line[half:], room)


def _even_widths(line: Sequence[QWidget], room: int) -> list[int]:
    """Widths that fill `room`, and are as equal as the longest texts allow."""
    widths = [each.sizeHint().width() for each in line]
    widest_first = sorted(range(len(line)), key=lambda index: -widths[index])
    for done, index in enumerate(widest_first):
        even_share = room // (len(line) - done)
        widths[index] = max(widths[index], even_share)
        room -= widths[index]
    return widths


class ButtonRow(QFrame):
    """Buttons that fill the width given, on as many lines as they need there."""

    def __init__(self, *buttons: QWidget, spacing: int = 6, margin: int = 0) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self._layout = _WrappingLayout(self, buttons, spacing, margin)

    def limit_line_to(self, count: int) -> None:
        if count != self._layout.most_per_line:
            self._layout.most_per_line = count
            self._layout.invalidate()
            self.updateGeometry()
