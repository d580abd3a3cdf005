"""Searches for parts that have too many solutions to weigh them all.

An information set is one press for each quiet pattern, chosen so that the counts of those presses
determine the solution. A short solution makes few of them, so few counts have to be tried.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from math import comb
from weakref import WeakKeyDictionary

from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver.budget import Budget, Checkpoint
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.vectors import Space

InformationSet = dict[int, int]
"""For each of its presses, the quiet pattern that makes it once and makes none of the others.

Where the number of states is not prime, a press may be coarse: its pattern makes it two or more
times, and the patterns before it may make it fewer times than that.
"""

_Shift = tuple[int, InformationSet]
"""A pattern, and the later coarse presses, which it may disturb."""

# A guess sorts the presses by how likely each is, in per cent, plus noise to make guesses differ.
_LIKELIHOOD_A_PRESS = 50
_LEAST_NOISE = 10
_NOISE_RANGE = 70

_known_sets: WeakKeyDictionary[Part, list[InformationSet]] = WeakKeyDictionary()


def _go_on() -> None:
    """The checkpoint of work that nothing stops."""


def lower_bound(part: Part, start: int) -> int:
    """A number of presses that no solution goes below."""
    counts = part.space.unpack(start)
    states = part.space.states
    return sum(sum(counts[press] for press in check) % states for check in part.separate_checks)


def guesses(part: Part, start: int, checkpoint: Checkpoint = _go_on) -> Iterator[int]:
    """Short solutions without end, each from a fresh information set."""
    space = part.space
    random = SeededRandom(0)
    suspicion = _suspicion(part, start)
    weight = space.weight
    best = start
    for attempt in count():
        # Take turns to trust the lights, and the best solution so far, on what is not pressed.
        if attempt % 2 == 0:
            likely = suspicion
        else:
            likely = [_LIKELIHOOD_A_PRESS * times for times in space.unpack(best)]
        noise = _LEAST_NOISE + random.below(_NOISE_RANGE)
        order = sorted(part.presses, key=lambda press: likely[press] + random.below(noise))
        chosen = information_set(part, order, checkpoint)
        steps = [step for pattern in chosen.values() for step in space.multiples(pattern)]
        guess = _descend(space, _avoiding(space, start, chosen), steps, checkpoint)
        best = min(guess, _descend(space, best, steps, checkpoint), key=weight)
        yield best


def prove(part: Part, best: int, budget: Budget, most_tries: float) -> tuple[int, bool]:
    """Try for a proof by the Brouwer–Zimmermann method, unless it takes over `most_tries`.

    Given m information sets that share no press, a solution with under w presses makes at most
    (w - 1) // m of them in one of the sets. So trying that many in each set finds it.
    """
    space = part.space
    presses = part.space.weight(best)
    digits = len(part.basis)
    if _tries(space, digits, presses, len(part.presses) // digits) > most_tries:
        return best, False
    sets = _separate_sets(part, budget.checkpoint(timed=part.huge))
    if _tries(space, max(map(len, sets)), presses, len(sets)) > most_tries:
        return best, False
    for chosen in sets:
        start = _avoiding(space, best, chosen)
        best = min(best, start, key=space.weight)
        depth = (space.weight(best) - 1) // len(sets)
        for batch in _within(space, start, _shifts(space, chosen), depth):
            best = min(best, *batch, key=space.weight)
            if not budget.allows_more():
                return best, False
    return best, True


def provable_presses(part: Part, most_tries: int, checkpoint: Checkpoint) -> int:
    """The longest solution that `prove` can settle within `most_tries`."""
    sets = _separate_sets(part, checkpoint)
    digits = max(map(len, sets))
    presses = len(sets)
    most = len(part.presses) * max(1, part.space.states // 2)
    while (
        presses < most and _tries(part.space, digits, presses + len(sets), len(sets)) <= most_tries
    ):
        presses += len(sets)
    return min(presses, most)


def _tries(space: Space, digits: int, presses: int, sets: int) -> int:
    """How many tries it takes to rule out every solution that is shorter than `presses`."""
    depth = max(presses - 1, 0) // sets
    if space.states > 2:
        return sets * comb(digits + depth, digits)
    return sets * sum(comb(digits, made) for made in range(min(depth, digits) + 1))


def _separate_sets(part: Part, checkpoint: Checkpoint) -> list[InformationSet]:
    """Information sets that share no press. There is always at least one."""
    if part not in _known_sets:
        size = len(part.presses)
        unused = [part.presses[index] for index in SeededRandom(0).sample(size, size)]
        sets = []
        while chosen := information_set(part, unused, checkpoint):
            sets.append(chosen)
            unused = [press for press in unused if press not in chosen]
        _known_sets[part] = sets
    return _known_sets[part]


def _suspicion(part: Part, start: int) -> list[int]:
    """For each press, the percentage of the cells that it changes which need changing."""
    counts = part.space.unpack(start)
    space = part.space
    wrong = [0] * space.length
    seen = [0] * space.length
    for check in part.checks:
        needed = 1 if sum(counts[press] for press in check) % space.states else 0
        for press in check:
            wrong[press] += needed
            seen[press] += 1
    return [100 * some // max(total, 1) for some, total in zip(wrong, seen, strict=True)]


def information_set(
    part: Part, order: Iterable[int], checkpoint: Checkpoint = _go_on
) -> InformationSet:
    """The earliest presses of `order` that are independent. It is empty if there are too few."""
    space = part.space
    waiting = list(part.basis)
    presses: list[int] = []
    patterns: list[int] = []
    for press in order:
        mask = space.support(space.unit(press))
        if not (making := [pattern for pattern in waiting if pattern & mask]):
            continue
        checkpoint()
        pivot = space.pivot(making, press)
        for group in (waiting, patterns):
            group[:] = [space.cancel(old, pivot, press) if old & mask else old for old in group]
        waiting.append(space.times(pivot, space.states // space.digit(pivot, press)))
        presses.append(press)
        patterns.append(pivot)
        if not (waiting := list(filter(None, waiting))):
            return dict(zip(presses, patterns, strict=True))
    return {}


def _avoiding(space: Space, solution: int, chosen: InformationSet) -> int:
    """The one solution that makes none of the chosen presses, or as few as it must."""
    for press, pattern in chosen.items():
        solution = space.cancel(solution, pattern, press)
    return solution


def _descend(space: Space, solution: int, steps: Sequence[int], checkpoint: Checkpoint) -> int:
    """Take the best step for as long as one makes the solution lighter."""
    while True:
        checkpoint()
        better = min([space.add(solution, step) for step in steps], key=space.weight)
        if space.weight(better) >= space.weight(solution):
            return solution
        solution = better


def _shifts(space: Space, chosen: InformationSet) -> list[_Shift]:
    shifts: list[_Shift] = []
    coarse: InformationSet = {}
    for press, pattern in reversed(chosen.items()):
        shifts.append((pattern, coarse))
        if space.digit(pattern, press) > 1:
            coarse = {press: pattern} | coarse
    return shifts[::-1]


def _within(space: Space, start: int, shifts: list[_Shift], depth: int) -> Iterator[list[int]]:
    """In batches, `start` plus every choice of up to `depth` patterns, repeats allowed."""
    if depth < 1 or not shifts:
        return
    add = space.add
    batch = [
        _avoiding(space, add(start, pattern), coarse) if coarse else add(start, pattern)
        for pattern, coarse in shifts
    ]
    yield batch
    if depth > 1:
        skip = 1 if space.states == 2 else 0  # With two states, a repeat only undoes itself.
        for index, reached in enumerate(batch):
            yield from _within(space, reached, shifts[index + skip :], depth - 1)
