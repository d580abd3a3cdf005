"""Meet in the middle, for a part with many presses that can make only few different changes.

It lists every change that up to n presses make. Two of them that add up to the wanted change are
a solution, so every solution of up to 2n presses is found.
"""

from functools import reduce
from itertools import islice
from math import comb

from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.residues import space_for
from lightsout_qt.core.solver.vectors import Space

_MOST_BYTES = 100 * 2**20
_BYTES_AN_ENTRY = 170
_BATCH = 4096
"""How many tries go between two looks at the clock."""


def lightest_by_halves(
    part: Part, best: int, budget: Budget, most_tries: float
) -> tuple[int, bool]:
    """Try for a proof, unless it takes over `most_tries` or too much memory."""
    space = part.space
    if not part.checks or not _affordable(part, space.weight(best) // 2, most_tries):
        return best, False
    changes = space_for(space.states, len(part.checks))
    effects = _effects(part, changes)
    wanted = reduce(changes.add, (effects[press] for press in space.places(best)), 0)
    if not wanted:
        return 0, True

    # Presses are added in rising order: `ends` says how much of `layer` each press may extend.
    made = {0: 0}
    layer = [0]
    ends = [1] * len(effects)
    depth = 0
    while 2 * depth < space.weight(best) - 1:
        depth += 1
        grown = list[int]()
        for index, (press, effect) in enumerate(effects.items()):
            unit = space.unit(press)
            for count, old in enumerate(islice(layer, ends[index])):
                if count % _BATCH == 0 and not budget.allows_more():
                    return best, False
                if (change := changes.add(old, effect)) not in made:
                    made[change] = presses = made[old] + unit
                    grown.append(change)
                    rest = made.get(changes.add(wanted, changes.negate(change)))
                    if rest is not None:
                        best = min(best, space.add(presses, rest), key=space.weight)
            ends[index] = len(grown)
        layer = grown
    return best, True


def _effects(part: Part, changes: Space) -> dict[int, int]:
    """For each press, what it adds to each of the part's checks."""
    effects = dict.fromkeys(part.presses, 0)
    for place, check in enumerate(part.checks):
        for press in check:
            effects[press] += changes.unit(place)
    return effects


def _affordable(part: Part, depth: int, most_tries: float) -> bool:
    space = part.space
    presses = len(part.presses)
    choices = comb(presses + depth, depth)
    changes = space.states**presses // part.candidates
    # Python keeps about seven bits of an integer in each byte.
    entry = _BYTES_AN_ENTRY + (space.length + len(part.checks)) * space.bits // 7
    quick = min(choices, changes * presses) <= most_tries
    return bool(quick and min(choices, changes) * entry <= _MOST_BYTES)
