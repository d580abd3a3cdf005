"""Searches for parts that have too many solutions to weigh them all.

An information set is one press for each quiet pattern, chosen so that the counts of those presses
determine the solution. A short solution makes few of them, so few counts have to be tried.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from math import comb

from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.vectors import Space

InformationSet = dict[int, int]
"""For each of its presses, the quiet pattern that makes it once and makes none of the others."""


def lower_bound(part: Part, start: int) -> int:
    """A number of presses that no solution goes below."""
    counts, states = part.space.unpack(start), part.space.states
    return sum(sum(counts[press] for press in check) % states for check in part.separate_checks)


def guesses(part: Part, start: int) -> Iterator[int]:
    """Short solutions without end, each from a fresh information set."""
    space, random = part.space, SeededRandom(0)
    suspicion = _suspicion(part, start)
    weight, best = space.weight, start
    for attempt in count():
        # Take turns to trust the lights, and the best solution so far, on what is not pressed.
        likely = suspicion if attempt % 2 == 0 else [50 * times for times in space.unpack(best)]
        noise = 10 + random.below(70)
        order = sorted(part.presses, key=lambda press: likely[press] + random.below(noise))
        chosen = information_set(part, order)
        steps = [step for pattern in chosen.values() for step in space.multiples(pattern)]
        guess = _descend(space, _avoiding(space, start, chosen), steps)
        best = min(guess, _descend(space, best, steps), key=weight)
        yield best


def prove(part: Part, best: int, budget: Budget, most_tries: float) -> tuple[int, bool]:
    """Try for a proof by the Brouwer–Zimmermann method, unless it takes over `most_tries`.

    Given m information sets that share no press, a solution with under w presses makes at most
    (w - 1) // m of them in one of the sets. So trying that many in each set finds it.
    """
    space, presses = part.space, part.space.weight(best)
    if _tries(part, presses, len(part.presses) // len(part.basis)) > most_tries:
        return best, False
    sets = _separate_sets(part)
    if _tries(part, presses, len(sets)) > most_tries:
        return best, False
    for chosen in sets:
        start = _avoiding(space, best, chosen)
        best = min(best, start, key=space.weight)
        depth = (space.weight(best) - 1) // len(sets)
        for batch in _within(space, start, list(chosen.values()), depth):
            best = min(best, *batch, key=space.weight)
            if not budget.allows_more():
                return best, False
    return best, True


def provable_presses(part: Part, most_tries: int) -> int:
    """The longest solution that `prove` can settle within `most_tries`."""
    presses = sets = len(_separate_sets(part))
    while presses < len(part.presses) and _tries(part, presses + sets, sets) <= most_tries:
        presses += sets
    return min(presses, len(part.presses))


def _tries(part: Part, presses: int, sets: int) -> int:
    depth, digits = (presses - 1) // sets, len(part.basis)
    if part.space.states == 3:
        return sets * comb(digits + depth, digits)
    return sets * sum(comb(digits, made) for made in range(min(depth, digits) + 1))


@lru_cache(maxsize=16)
def _separate_sets(part: Part) -> list[InformationSet]:
    """Information sets that share no press. There is always at least one."""
    size = len(part.presses)
    unused = [part.presses[index] for index in SeededRandom(0).sample(size, size)]
    sets = []
    while len(chosen := information_set(part, unused)) == len(part.basis):
        sets.append(chosen)
        unused = [press for press in unused if press not in chosen]
    return sets


def _suspicion(part: Part, start: int) -> list[int]:
    """For each press, the percentage of the cells that it changes which need changing."""
    counts, space = part.space.unpack(start), part.space
    wrong, seen = [0] * space.length, [0] * space.length
    for check in part.checks:
        needed = sum(counts[press] for press in check) % space.states > 0
        for press in check:
            wrong[press] += needed
            seen[press] += 1
    return [100 * some // max(total, 1) for some, total in zip(wrong, seen, strict=True)]


def information_set(part: Part, order: Iterable[int]) -> InformationSet:
    """The earliest presses of `order` that are independent. It is short if there are too few."""
    space, waiting = part.space, list(part.basis)
    presses: list[int] = []
    patterns: list[int] = []
    for press in order:
        mask = space.support(space.unit(press))
        pivot = next((pattern for pattern in waiting if pattern & mask), None)
        if pivot is None:
            continue
        waiting.remove(pivot)
        if space.digit(pivot, press) == 2:
            pivot = space.negate(pivot)
        for group in (waiting, patterns):
            group[:] = [space.cancel(old, pivot, press) if old & mask else old for old in group]
        presses.append(press)
        patterns.append(pivot)
        if not waiting:
            break
    return dict(zip(presses, patterns, strict=True))


def _avoiding(space: Space, solution: int, chosen: InformationSet) -> int:
    """The one solution that makes none of the chosen presses."""
    for press, pattern in chosen.items():
        solution = space.cancel(solution, pattern, press)
    return solution


def _descend(space: Space, solution: int, steps: Sequence[int]) -> int:
    while True:
        better = min([space.add(solution, step) for step in steps], key=space.weight)
        if space.weight(better) >= space.weight(solution):
            return solution
        solution = better


def _within(space: Space, start: int, patterns: list[int], depth: int) -> Iterator[list[int]]:
    """In batches, `start` plus every choice of up to `depth` patterns, repeats allowed."""
    if depth < 1 or not patterns:
        return
    batch = [space.add(start, pattern) for pattern in patterns]
    yield batch
    if depth > 1:
        skip = 1 if space.states == 2 else 0  # With two states, a repeat only undoes itself.
        for index, reached in enumerate(batch):
            yield from _within(space, reached, patterns[index + skip :], depth - 1)
