"""Goes back over a finished game, to find where presses were wasted."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.solver import CancelCheck, TimedOut, solve
from lightsout_qt.core.teaching.shortening import Presses, Waste


class Review(NamedTuple):
    """A finished game beside a shortest solution."""

    shortest: tuple[Move, ...]
    is_shortest: bool
    """Whether it is proven that nothing is shorter than `shortest`."""
    repeats: frozenset[int] = frozenset()
    """The numbers, from 1, of the presses that cancelled each other out."""
    detour: int = 0
    """How many more presses than `shortest` a win took, apart from its repeats."""
    pattern: Presses = ()
    """The quiet pattern that was the detour, where neither order nor direction matters."""


def review(
    start: Board, presses: tuple[Move, ...], cancelled: CancelCheck, minimum: int | None = None
) -> Review:
    """The review of a game, won or not. `minimum` is that of `start`, if it is proven already."""
    rules = start.rules
    try:
        found = solve(start, cancelled=cancelled)
        shortest = found.moves
        is_proven = found.shortest
    except TimedOut:  # Only a won game can be this hard, so its own presses are a solution.
        shortest = presses
        is_proven = False
    repeats = _repeats(presses, rules.states) if rules.plain_presses else frozenset()
    if not board_at_step(start, presses, 0, len(presses)).solved:
        return Review(shortest, is_proven, repeats)
    if rules.plain_presses:
        waste = Waste.of(presses, shortest, rules.states)
        shortest = waste.shortest
        pattern = waste.pattern
    else:
        shortest = min(shortest, presses, key=len)
        pattern = ()
    detour = len(presses) - len(repeats) - len(shortest)
    return Review(shortest, is_proven or len(shortest) == minimum, repeats, detour, pattern)


def _repeats(presses: Presses, states: int) -> frozenset[int]:
    """The numbers of the presses that took a cell through all its states, earliest first."""
    left = Counter(presses) - Counter(without_full_turns(presses, states))
    numbers = set()
    for number, cell in enumerate(presses, 1):
        if left[cell]:
            left[cell] -= 1
            numbers.add(number)
    return frozenset(numbers)


def board_at_step(board: Board, presses: Sequence[Move], step: int, to: int) -> Board:
    """The board after `to` of the presses, from `board`, which is the one after `step` of them."""
    between = presses[min(step, to) : max(step, to)]
    if board.rules.plain_presses:
        between = without_full_turns(between, board.rules.states)
    return board.press_all(between) if to > step else board.take_back(*between)
