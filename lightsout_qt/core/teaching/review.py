"""Goes back over a won game: what each press did, and where presses were wasted."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.solver import DEFAULT_TIME_LIMIT, CancelCheck, needed_change, solve
from lightsout_qt.core.solver.budget import Budget, TimedOut, stop_if
from lightsout_qt.core.solver.equations import system_for
from lightsout_qt.core.solver.system import System
from lightsout_qt.core.teaching.chasing import bits_of, can_chase, card_for, cures, presses_reach_up
from lightsout_qt.core.teaching.shortening import Presses, Waste

_MOST_SOLUTIONS_FOLLOWED = 256
"""Following every solution is exact, but takes a pass over the game for each."""


class Verdict(Enum):
    """What one press did."""

    CLOSER = auto()
    CHASING = auto()
    """No closer, but just what light chasing calls for."""
    ASTRAY = auto()


@dataclass(frozen=True)
class Review:
    """All that is worked out about a won game."""

    to_go: tuple[int, ...]
    """The minimum at the start, and after each press."""
    proven: bool
    verdicts: tuple[Verdict, ...]
    tally: Counter[Verdict]
    shortest: tuple[Move, ...]
    is_shortest: bool
    """Whether it is proven that nothing is shorter than `shortest`."""
    waste: Waste | None
    """None where order or direction matters, since presses cannot be dropped or swapped there."""


def review(
    start: Board,
    presses: tuple[Move, ...],
    cancelled: CancelCheck,
    minimum: int | None = None,
    seconds: float = 4,
) -> Review:
    """The review of a won game. `minimum` is that of `start`, if it is proven already.

    All positions after the first share `seconds`, since a large game has thousands.
    """
    if start.rules.plain_presses:
        to_go = _presses_to_go(start, presses, cancelled, seconds)
        waste = Waste.of(presses, to_go.shortest, start.rules.states)
        shortest = waste.shortest
        chasing = list(_chasing_presses(start, presses))
    else:
        to_go = _searching_in_order(start, presses, cancelled, seconds)
        waste = None
        shortest = to_go.shortest
        chasing = [False] * len(presses)
    verdicts = tuple(
        _verdict(before, after, is_chasing)
        for (before, after), is_chasing in zip(pairwise(to_go.counts), chasing, strict=True)
    )
    is_shortest = to_go.is_shortest or len(shortest) == minimum
    tally = Counter(verdicts)
    return Review(to_go.counts, to_go.proven, verdicts, tally, shortest, is_shortest, waste)


def _verdict(to_go_before: int, to_go_after: int, is_chasing: bool) -> Verdict:
    if to_go_after < to_go_before:
        return Verdict.CLOSER
    return Verdict.CHASING if is_chasing else Verdict.ASTRAY


def board_at_step(board: Board, presses: Sequence[Move], step: int, to: int) -> Board:
    """The board after `to` of the presses, from `board`, which is the one after `step` of them."""
    between = presses[min(step, to) : max(step, to)]
    if board.rules.plain_presses:
        between = without_full_turns(between, board.rules.states)
    return board.press_all(between) if to > step else board.take_back(*between)


def _chasing_presses(start: Board, presses: Presses) -> Iterator[bool]:
    """For each press: is it under a wrong lamp of the first wrong row, or a last row's cure?"""
    rules = start.rules
    if not presses_reach_up(rules):
        yield from (False for _ in presses)
        return
    lamps = _WrongLamps(start)
    for in_top_row, group in groupby(presses, key=lambda cell: cell < rules.columns):
        run = tuple(group)
        cure = lamps.cure_among(run) if in_top_row else set()
        for cell in run:
            yield cell in cure if in_top_row else lamps.call_for(cell)
            cure.discard(cell)
            lamps.press(cell)


class _WrongLamps:
    """The lamps that differ from the goal, counted by row as a game is played through."""

    def __init__(self, start: Board) -> None:
        self._rules = start.rules
        self._change = needed_change(start)
        self._in_row = [0] * start.rules.rows
        for lamp, steps in enumerate(self._change):
            if steps:
                self._in_row[lamp // start.rules.columns] += 1

    def press(self, cell: int) -> None:
        for lamp in self._rules.changed_by(cell):
            row = lamp // self._rules.columns
            if self._change[lamp] == 0:
                self._in_row[row] += 1
            self._change[lamp] = (self._change[lamp] - 1) % self._rules.states
            if self._change[lamp] == 0:
                self._in_row[row] -= 1

    def call_for(self, cell: int) -> bool:
        """Whether the cell is under a wrong lamp of the first row that has any."""
        above = cell - self._rules.columns
        return bool(self._change[above]) and not any(self._in_row[: above // self._rules.columns])

    def cure_among(self, run: Presses) -> set[int]:
        """The presses that cure the last row: the run's if it works, or else the card's."""
        rules = self._rules
        if not can_chase(rules) or any(self._in_row[:-1]):
            return set()
        last_row = bits_of(self._change[-rules.columns :])
        if cures(rules, run, last_row):
            return {cell for cell, times in Counter(run).items() if times % 2}
        return set(card_for(rules).top_row_for(last_row))


class _ToGo(NamedTuple):
    """The fewest presses still needed at each step of a game."""

    counts: tuple[int, ...]
    proven: bool
    """False if some of the counts are only upper limits."""
    shortest: Presses
    is_shortest: bool


class _Solution:
    """How often each cell is still to be pressed, kept up to date in constant time."""

    def __init__(self, presses: Sequence[int], states: int) -> None:
        self.counts = Counter(presses)
        self.length = len(presses)
        self._states = states

    def add(self, cell: int, times: int) -> int:
        """Press a cell so many times more, and give the new length."""
        before = self.counts[cell]
        after = (before + times) % self._states
        self.counts[cell] = after
        self.length += after - before
        return self.length

    def lengths_during(self, presses: Sequence[int]) -> list[int]:
        """The length at the start and after each press. It uses the solution up."""
        return [self.length, *(self.add(cell, -1) for cell in presses)]


def _presses_to_go(start: Board, presses: Presses, cancelled: CancelCheck, seconds: float) -> _ToGo:
    system = system_for(start.rules, Budget(cancelled=cancelled))
    if system.solution_count <= _MOST_SOLUTIONS_FOLLOWED:
        return _following_every_solution(start, presses, system, cancelled)
    return _searching(start, presses, cancelled, seconds)


def _following_every_solution(
    start: Board, presses: Presses, system: System, cancelled: CancelCheck
) -> _ToGo:
    states = start.rules.states
    cells = start.rules.wiring.pressable
    net = without_full_turns(presses, states)
    shortest = net
    counts = _Solution(net, states).lengths_during(presses)
    for pattern in system.space.span(system.quiet):
        stop_if(cancelled)
        other = without_full_turns(
            [*net, *(cells[at] for at in system.space.places(pattern))], states
        )
        shortest = min(shortest, other, key=len)
        counts = list(map(min, counts, _Solution(other, states).lengths_during(presses)))
    return _ToGo(tuple(counts), True, shortest, True)


def _searching(start: Board, presses: Presses, cancelled: CancelCheck, seconds: float) -> _ToGo:
    """Works back from the win, so that no estimate is worse than what the player did."""
    states = start.rules.states
    first = solve(start, cancelled=cancelled)
    board = start.press_all(without_full_turns(presses, states))
    plan = _Solution((), states)
    budget = Budget(seconds)
    counts = [0]
    proven = True
    for done, cell in enumerate(reversed(presses)):
        stop_if(cancelled)
        # No press can shorten a solution by more than this, so the plan is still a shortest one.
        before = plan.length
        is_settled = before - plan.add(cell, 1) == states - 1
        if (left := budget.seconds_left) > 0:
            board = board.take_back(cell)
            if not is_settled:
                share = left / (len(presses) - done)
                plan, is_settled = _improved(plan, board, share, cancelled)
        proven = proven and is_settled
        counts.append(plan.length)
    forwards = _Solution(first.presses, states).lengths_during(presses)
    shortest = min(first.presses, tuple(sorted(plan.counts.elements())), key=len)
    lowest = tuple(map(min, reversed(counts), forwards))
    return _ToGo(lowest, proven, shortest, first.shortest or proven)


def _improved(
    plan: _Solution, board: Board, seconds: float, cancelled: CancelCheck
) -> tuple[_Solution, bool]:
    try:
        found = solve(board, time_limit=seconds, cancelled=cancelled)
    except TimedOut:
        return plan, False
    if len(found.presses) < plan.length:
        plan = _Solution(found.presses, board.rules.states)
    return plan, found.shortest


def _searching_in_order(
    start: Board, presses: Sequence[Move], cancelled: CancelCheck, seconds: float
) -> _ToGo:
    """Works back from the win, and keeps the player's own way wherever none shorter is found."""
    board = start.press_all(presses)
    budget = Budget(seconds)
    plan: deque[Move] = deque()
    counts = [0]
    proven = True
    is_settled = True
    for done, move in enumerate(reversed(presses), 1):
        stop_if(cancelled)
        board = board.take_back(move)
        is_settled = False
        plan.appendleft(move)
        share = DEFAULT_TIME_LIMIT if done == len(presses) else budget.seconds_left / 2
        if share > 0:
            with suppress(TimedOut):
                found = solve(board, time_limit=share, cancelled=cancelled)
                plan = min(plan, deque(found.moves), key=len)
                is_settled = found.shortest
        proven = proven and is_settled
        counts.append(len(plan))
    return _ToGo(tuple(reversed(counts)), proven, tuple(plan), is_settled)
