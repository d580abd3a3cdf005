"""What can be pointed at on a board, and where it falls in a view."""

import math
from collections import Counter, defaultdict
from functools import cached_property
from itertools import product
from operator import attrgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from lightsout_qt.core.puzzle.frame import frame_for
from lightsout_qt.core.puzzle.layout import Arrow, Layout, Outline, Point, layout_for
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.ui.text.cells import cell_in_sentence, cell_name
from lightsout_qt.ui.text.i18n import say, tr

_MOST_TO_SAY = 20


class Targets:
    def __init__(self, rules: Rules, *, editing: bool = False, holes: bool = False) -> None:
        self.rules, self.editing = rules, editing
        self._ghosts = rules.layout.holes if holes else {}
        self._fixed = frozenset(() if editing else rules.fixed)
        self.centres = dict(enumerate(rules.layout.centres))
        self.centres.update((~place, centre) for place, centre in self._ghosts.items())

    def responds(self, target: int) -> bool:
        return target in self.centres and target not in self._fixed

    def name(self, target: int) -> str:
        if target >= 0:
            return cell_name(self.rules, target)
        return say(self.rules.layout.place_name(self.rules.frame.places[~target]))

    def remark(self, target: int) -> str:
        """What a screen reader must be told of a target that is no ordinary lamp or switch."""
        if target < 0:
            return tr("missing, press to put it back")
        if target in self._fixed:
            return tr("cannot be pressed")
        return self._wiring_in_words(target) if self.hides_wiring else ""

    @property
    def hides_wiring(self) -> bool:
        """Whether the layout gives a player no way to tell what a press will change."""
        return self.rules.shape is Shape.MATRIX and not self.editing

    def _wiring_in_words(self, cell: int) -> str:
        effect = self.rules.wiring.effects[cell]
        if not 0 < len(effect) <= _MOST_TO_SAY:
            return ""
        named = ((cell_in_sentence(self.rules, lamp), n) for lamp, n in Counter(effect).items())
        lamps = (tr("{cell} by {steps}", cell=at, steps=n) if n > 1 else at for at, n in named)
        return tr("changes {cells}", cells="; ".join(lamps))

    def preview(self, target: int) -> tuple[int, ...]:
        """What to outline while the pointer is over a target."""
        if self.editing or target < 0:
            return (target,)
        changed = self.rules.changed_by(target)
        return changed if target < self.rules.size else (*changed, target)

    def successor(self, target: int, before: "Targets") -> int:
        """Where the cursor goes when these targets replace others. An edit leaves it in place."""
        old, new = before.rules, self.rules
        if _same_places(old, new):
            if target >= old.size:
                same = target - old.size + new.size
            else:
                place = old.frame.lamps[target] if target >= 0 else old.frame.places[~target]
                same = new.frame.lamp_at.get(place, ~new.frame.places.index(place))
            if same in self.centres and (old == new or self.responds(same)):
                return same
        return next(filter(self.responds, self.centres), 0)

    def step(self, target: int, arrow: Arrow) -> int:
        layout, order = self._paths
        return order[layout.neighbour(order.index(target), arrow)]

    def leap(self, target: int, arrow: Arrow) -> int:
        """The last target that way. On a ring, the way ends where its numbers do."""
        layout, order = self._paths
        index, forwards = order.index(target), sum(arrow.value)
        while ((further := layout.neighbour(index, arrow)) - index) * forwards > 0:
            index = further
        return order[index]

    @cached_property
    def _paths(self) -> tuple[Layout, list[int]]:
        """A layout with a cell for every target, and the target that each of its cells is."""
        rules = self.rules
        if not self._ghosts:
            return rules.layout, list(range(rules.cell_count))
        whole = frame_for(rules.form, rules.rows, rules.columns, rules.spans, ())
        places = (rules.frame.lamp_at.get(place, ~i) for i, place in enumerate(whole.places))
        return layout_for(whole, rules.switches), [*places, *range(rules.size, rules.cell_count)]


def _same_places(one: Rules, other: Rules) -> bool:
    """Holes aside."""
    places = attrgetter("form", "rows", "columns", "spans")
    return bool(places(one) == places(other))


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
