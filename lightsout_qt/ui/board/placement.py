"""Where a layout falls in a view, on whole device pixels so that the lamps' edges stay sharp."""

import math
from collections import defaultdict
from functools import cached_property
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from lightsout_qt.core.puzzle.layout import Outline, Point
from lightsout_qt.ui.board.targets import Targets

_PADDING = 0.024
"""Around the lamps, as a part of the view's shorter side."""
_SEAM_ROOM = 0.5
_LARGEST = {Outline.SQUARE: 1 / 3, Outline.HEXAGON: 1 / 3.5, Outline.ROUND: 1 / 4}
"""How much of the view one lamp of a small board may take."""


class Placement:
    def __init__(self, targets: Targets, area: QRectF, ratio: float) -> None:
        self._centres, self._layout, self.ratio = targets.centres, targets.rules.layout, ratio
        layout = self._layout
        margin = _SEAM_ROOM * max(1, layout.height / 12) if layout.seams else 0
        margin += 0 if layout.lamp_outline is Outline.SQUARE else 0.08
        self.padding = min(area.width(), area.height()) * _PADDING
        fitting = min(
            (area.width() - 2 * self.padding) / (layout.width + 2 * margin),
            (area.height() - 2 * self.padding) / (layout.height + 2 * margin),
            math.sqrt(area.width() * area.height()) * _LARGEST[layout.lamp_outline],
        )
        self.pitch = max(1, int(fitting * ratio)) / ratio
        lamps = QRectF(0, 0, self.pitch * layout.width, self.pitch * layout.height)
        lamps.moveCenter(area.center())
        self.origin = QPointF(self._snapped(lamps.x()), self._snapped(lamps.y()))
        lamps.moveTopLeft(self.origin)
        around = self._snapped(self.padding + margin * self.pitch)
        self.panel = lamps.adjusted(-around, -around, around, around)

    def corner(self, target: int) -> Point:
        """The top left of a target's square."""
        x, y = self._centres[target]
        left, top = self._snapped((x - 0.5) * self.pitch), self._snapped((y - 0.5) * self.pitch)
        return self.origin.x() + left, self.origin.y() + top

    def sprite_corner(self, sprite: QPixmap, target: int) -> Point:
        """Where a sprite starts, to be centred on a target."""
        spill = (sprite.width() / self.ratio - self.pitch) / 2
        left, top = self.corner(target)
        return left - spill, top - spill

    def rect(self, target: int) -> QRectF:
        return QRectF(*self.corner(target), self.pitch, self.pitch)

    def target_at(self, point: QPointF) -> int | None:
        """The gaps between neighbours belong to the nearer one, so that no click is lost."""
        offset = (point - self.origin) / self.pitch
        x, y = offset.x(), offset.y()
        squares = product(*(range(math.floor(own) - 1, math.floor(own) + 2) for own in (x, y)))
        near = (target for square in squares for target in self._by_square.get(square, ()))
        hit = [target for target in near if self._covers(target, x, y)]
        return min(hit, key=lambda target: math.dist((x, y), self._centres[target]), default=None)

    def _covers(self, target: int, x: float, y: float) -> bool:
        centre = self._centres[target]
        across, down = abs(x - centre[0]), abs(y - centre[1])
        if self._layout.outline(target) is Outline.HEXAGON:
            return max(across, across / 2 + down * math.sqrt(3) / 2) <= 0.51
        return max(across, down) <= 0.5

    @cached_property
    def _by_square(self) -> dict[tuple[int, ...], list[int]]:
        squares: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for target, (x, y) in self._centres.items():
            squares[int(x), int(y)].append(target)
        return squares

    def _snapped(self, length: float) -> float:
        return math.floor(length * self.ratio + 0.5) / self.ratio
