"""What can be pointed at on a board, and the way from one to the next.

A target is a cell, or a hole that is shown as a ghost. The hole at place `p` is the target `~p`.
"""

from collections import Counter
from functools import cached_property
from operator import attrgetter

from lightsout_qt.core.puzzle.frame import frame_for
from lightsout_qt.core.puzzle.layout import Arrow, Layout, layout_for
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
