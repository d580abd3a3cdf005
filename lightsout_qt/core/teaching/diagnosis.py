"""What may have gone wrong when a puzzle that was copied from elsewhere has no solution."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import isqrt

from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Rules, Shape
from lightsout_qt.core.solver import CancelCheck, TimedOut, needed_change, solve
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.equations import invariants_for, system_for, totals

TIME_LIMIT = 1.0

_Change = tuple[Rules, Message]


@dataclass(frozen=True)
class Alternative:
    """Rules that the player may have meant."""

    board: Board
    """The same lamps under other rules, which can be solved and is not solved yet."""
    change: Message


@dataclass(frozen=True)
class Slip:
    """A lamp that may have been copied wrongly, and the state that makes the board solvable."""

    lamp: int
    state: int


@dataclass(frozen=True)
class Diagnosis:
    """What may have been entered wrongly in an unsolvable board."""

    alternatives: tuple[Alternative, ...]
    """The likeliest first."""
    slips: tuple[Slip, ...]
    complete: bool
    """False if the time ran out before everything was tried."""

    @property
    def suspects(self) -> tuple[int, ...]:
        """The lamps of the slips, each once."""
        return tuple(dict.fromkeys(slip.lamp for slip in self.slips))


def diagnose(
    board: Board,
    *,
    one_line: bool = False,
    time_limit: float = TIME_LIMIT,
    cancelled: CancelCheck | None = None,
) -> Diagnosis:
    """Why a board may be unsolvable. `one_line` says that it was typed with no row ends."""
    budget = Budget(time_limit, cancelled=cancelled)
    alternatives: list[Alternative] = []
    slips: tuple[Slip, ...] = ()
    try:
        # The list grows one alternative at a time, so a timeout keeps those found before it.
        alternatives.extend(_working(board, _looser_rules(board.rules), budget))
        slips = _slips(board, budget)
        alternatives.extend(_working(board, _other_goals(board.rules), budget))
        for rules, layout in _other_layouts(board.rules, one_line=one_line):
            changes = [(rules, layout)]
            if rules.named_goal is Goal.OFF:
                both = Message("{change}, and all on is the goal", change=layout)
                changes.append((rules.with_goal(Goal.ON), both))
            alternatives.extend(islice(_working(board, changes, budget), 1))
        alternatives.extend(_working(board, _other_presses(board.rules), budget))
    except TimedOut:
        return Diagnosis(tuple(alternatives), slips, complete=False)
    return Diagnosis(tuple(alternatives), slips, complete=True)


def suspect_lamps(board: Board, cancelled: CancelCheck) -> tuple[int, ...]:
    """The `suspects` of a diagnosis, without its search for other rules."""
    try:
        slips = _slips(board, Budget(TIME_LIMIT, cancelled=cancelled))
    except TimedOut:
        return ()
    return Diagnosis((), slips, complete=True).suspects


def _working(board: Board, changes: Iterable[_Change], budget: Budget) -> Iterator[Alternative]:
    """The changes of rules under which the same lamps can be solved, and are not solved yet."""
    in_time = budget.checkpoint(timed=True)
    for rules, change in changes:
        in_time()
        other = Board(rules, board.cells)
        wanted = totals(rules.wiring, needed_change(other))
        if other.solved or system_for(rules, budget).any_solution(wanted) is None:
            continue
        if not rules.ordered or _is_playable(other, budget):
            yield Alternative(other, change)


def _is_playable(board: Board, budget: Budget) -> bool:
    """Whether a board whose sums are right also has an order of presses that is allowed."""
    in_time = budget.checkpoint(timed=True)
    in_time()
    return solve(board, time_limit=budget.seconds_left, cancelled=budget.cancelled).solvable


def _slips(board: Board, budget: Budget) -> tuple[Slip, ...]:
    """The changes of one lamp that make up for what is amiss in every sum that presses keep."""
    invariants = invariants_for(board.rules, budget)
    states = board.rules.states
    space = invariants.space
    in_time = budget.checkpoint(timed=True)
    change = space.pack(needed_change(board))
    steps = [(lamp, step) for lamp in range(board.rules.size) for step in range(1, states)]
    for pattern in invariants.quiet:
        in_time()
        weights = space.unpack(pattern)
        amiss = space.dot(pattern, change)
        steps = [
            (lamp, step) for lamp, step in steps if (weights[lamp] * step - amiss) % states == 0
        ]
    slips = (Slip(lamp, (board.cells[lamp] + step) % states) for lamp, step in steps)
    return tuple(slip for slip in slips if _mends(board, slip, budget))


def _mends(board: Board, slip: Slip, budget: Budget) -> bool:
    """Whether a slip that puts the sums right also leaves a board that can be played out."""
    if not board.rules.ordered:
        return True
    cells = list(board.cells)
    cells[slip.lamp] = slip.state
    return _is_playable(Board(board.rules, tuple(cells)), budget)


def _looser_rules(rules: Rules) -> Iterator[_Change]:
    if rules.ordered and not rules.backward and replace(rules, backward=True).two_way:
        yield replace(rules, backward=True), Message("A press can also be made in reverse")
    if rules.ends is Ends.STOP:
        yield (
            replace(rules, ends=Ends.WRAP),
            Message("After its last state, a light goes back to its first"),
        )
    if rules.only is Only.LIT:
        yield replace(rules, only=Only.ANY), Message("A light that is off can be pressed too")


def _other_goals(rules: Rules) -> Iterator[_Change]:
    goals = {
        Goal.ON: Message("All on is the goal"),
        Goal.OFF: Message("All off is the goal"),
    }
    if rules.states > 2:  # With two states, that is all on or all off.
        goals[Goal.EQUAL] = Message("All the same is the goal")
    for goal, change in goals.items():
        if goal is not rules.named_goal:
            yield rules.with_goal(goal), change


def _other_layouts(rules: Rules, *, one_line: bool) -> Iterator[_Change]:
    if rules.shape is not Shape.PLUS or rules.form in (Form.HEX, Form.CUBE):
        return
    places = rules.rows * rules.columns
    in_line = rules.rows == 1
    flat = replace(rules, wrap=False)
    with suppress(InputError):  # Too long for one line.
        if (one_line and not in_line) or rules.form is Form.RING:
            row = replace(flat, rows=1, columns=places, form=Form.ROW)
            yield row, Message("The lights form one row")
        if (one_line or in_line) and rules.form is not Form.RING:
            ring = replace(flat, rows=1, columns=places, form=Form.RING)
            yield ring, Message("The lights form a circle")
    side = isqrt(places)
    if in_line and side > 1 and side * side == places:
        square = replace(flat, rows=side, columns=side, form=Form.GRID)
        yield square, Message("The lights form a square")


def _other_presses(rules: Rules) -> Iterator[_Change]:
    if rules.shape in (Shape.MATRIX, Shape.MERLIN):
        return
    if rules.form is Form.GRID and rules.rows > 1:
        joined = Message("The edges do not join") if rules.wrap else Message("Opposite edges join")
        yield replace(rules, wrap=not rules.wrap), joined
        shapes = {
            Shape.PLUS: Message("A press changes the four lights beside it"),
            Shape.SQUARE: Message("A press changes all eight lights around it"),
            Shape.ROW_COLUMN: Message("A press changes its whole row and column"),
            Shape.X: Message("A press changes the four lights at its corners"),
        }
        for shape, change in shapes.items():
            if shape is not rules.shape:
                yield replace(rules, shape=shape), change
    if rules.itself:
        yield replace(rules, itself=False), Message("The pressed light does not change")
    else:
        yield replace(rules, itself=True), Message("The pressed light changes too")
