"""A wiring as linear equations, set up once for each rule set."""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.puzzle.wiring import Wiring, without_full_turns
from lightsout_qt.core.solver.budget import UNLIMITED, Budget, Checkpoint
from lightsout_qt.core.solver.system import Sources, System

_systems: Memo[System] = Memo()
_invariants: Memo[System] = Memo()


def system_for(rules: Rules, budget: Budget = UNLIMITED) -> System:
    """The system whose unknowns are how often to press each of `wiring.pressable`.

    There is an equation for each lamp. With the goal "equal" there is one for the difference
    between each lamp and the next, so presses that move all lamps alike count as quiet.
    """
    return _systems.get(rules, lambda: _press_system(rules.wiring, budget))


def invariants_for(rules: Rules, budget: Budget) -> System:
    """The system whose quiet patterns are the weights of lamps whose sum no press changes."""
    wiring = rules.wiring
    if wiring.symmetric and wiring.goal is not None:
        return system_for(rules, budget)
    # Where any one state will do, the sum must be the same for each of them too.
    sums = wiring.effects if wiring.goal is not None else (*wiring.effects, range(wiring.lamps))
    return _invariants.get(rules, lambda: System(sums, wiring.lamps, wiring, budget))


def needed_change(board: Board) -> list[int]:
    """How many states each cell has to move on to reach the goal."""
    states = board.rules.states
    return [(end - now) % states for now, end in zip(board.cells, board.rules.goal, strict=True)]


def totals(wiring: Wiring, change: Sequence[int]) -> Sequence[int]:
    """What each equation must add up to, for the lamps to move on by `change`."""
    if wiring.goal is not None:
        return change
    return [(lamp - previous) % wiring.states for previous, lamp in pairwise(change)]


def forget_systems() -> None:
    """Drop every set-up, so that a benchmark can time it again."""
    _systems.clear()
    _invariants.clear()


def _press_system(wiring: Wiring, budget: Budget) -> System:
    checkpoint = budget.checkpoint(timed=wiring.dense)
    sources = wiring.effects if wiring.symmetric else _sources(wiring, checkpoint)
    if wiring.goal is None:
        differences = []
        states = wiring.states
        for previous, own in pairwise(sources):
            checkpoint()
            presses = without_full_turns([*own, *[*previous] * (states - 1)], states)
            differences.append(array("H", presses))
        sources = differences
    return System(sources, len(wiring.pressable), wiring, budget)


def _sources(wiring: Wiring, checkpoint: Checkpoint) -> Sources:
    sources = [array("H") for _ in range(wiring.lamps)]  # A quarter of the size of lists.
    for press, cell in enumerate(wiring.pressable):
        checkpoint()
        for lamp in wiring.effects[cell]:
            sources[lamp].append(press)
    return sources
