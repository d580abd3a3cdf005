"""Finds the mistake in a wiring that a player has recorded.

Both searches assume that one switch is wrong. With two wrong they may find nothing, or the wrong
thing, so a repair is a guess until the game bears it out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lightsout_qt.core.editor.settings import with_steps
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board, Move, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Ends, Rules
from lightsout_qt.core.solver import CancelCheck, TimedOut, needed_change, solve
from lightsout_qt.core.solver.budget import Budget, stop_if
from lightsout_qt.core.solver.equations import system_for, totals

MOST_EXPLANATIONS = 12
_SECONDS_FOR_EACH = 0.3
"""To learn whether one corrected wiring is solvable."""


class Change(NamedTuple):
    """How far a switch was thought to move a lamp, and how far it does. Back is negative."""

    lamp: int
    old: int
    new: int


class Repair(NamedTuple):
    """A correction to what one switch does, and the rules that have it."""

    cell: int
    changes: tuple[Change, ...]
    rules: Rules


class Explanation(NamedTuple):
    """Why the game does not look as the wiring says that it should."""

    repairs: list[Repair]
    """Each accounts for all that was seen. The likeliest is first."""
    certain: bool
    """Whether no other fault in one switch, and no miscounted press, would do so too."""
    miscounted: int | None = None
    """A cell that would account for it by one press more or fewer, with the wiring as it is."""


class Suggestions(NamedTuple):
    """The single changes that make a wiring solvable, likeliest first."""

    repairs: list[Repair]
    complete: bool
    """Whether every change was tried in time."""


_Guess = tuple[int, tuple[Change, ...]]
"""A repair, before its rules are made."""


def explain(
    start: Board,
    moves: Sequence[Move],
    seen: Sequence[int],
    cancelled: CancelCheck | None = None,
    seconds: float = 2,
) -> Explanation:
    """Which switch is wired wrongly, if these presses from `start` left the lamps as `seen`."""
    rules = start.rules
    seen = tuple(seen)
    budget = Budget(seconds)
    pairs = enumerate(zip(start.press_all(moves).cells, seen, strict=True))
    errors = {lamp: actual - expected for lamp, (expected, actual) in pairs if actual != expected}
    if not errors:
        return Explanation([], certain=True)
    miscounted = _miscounted(rules, errors)
    guesses = [(guess, moves) for guess in _moved_otherwise(rules, moves, errors)]
    if miscounted is not None:
        # One slip of the finger is likelier than several mistakes in the wiring.
        guesses = [(guess, made) for guess, made in guesses if len(guess[1]) == 1]
    if rules.ends is Ends.STOP and moves and start.press_all(moves[:-1]).cells == seen:
        guesses += [(guess, moves[:-1]) for guess in _met_a_stop(Board(rules, seen), moves[-1])]

    # A player notices soon, so the switch that came into play last is the first suspect.
    first_used = {cell_of(move): index for index, move in reversed(list(enumerate(moves)))}
    guesses.sort(key=lambda each: (_oddness(rules, *each[0]), -first_used[each[0][0]]))
    repairs: list[Repair] = []
    for guess, made in guesses:
        stop_if(cancelled)
        if len(repairs) == MOST_EXPLANATIONS or (repairs and budget.expired):
            break
        repair = _repair(rules, *guess)
        if repair and _leads_to(Board(repair.rules, start.cells), made, seen):
            repairs.append(repair)
    is_only = len(repairs) == 1 and not budget.expired
    # The game's own wiring has a solution.
    repairs.sort(key=lambda each: _solvable(Board(each.rules, seen), budget, cancelled) is False)
    return Explanation(repairs, is_only and miscounted is None, miscounted)


def single_changes(
    board: Board, cancelled: CancelCheck | None = None, seconds: float = 2
) -> Suggestions:
    """Every way to make an unsolvable board solvable by how one switch moves one lamp."""
    rules = board.rules
    budget = Budget(seconds)
    try:
        obstruction = solve(board, time_limit=seconds, cancelled=cancelled).obstruction
    except TimedOut:
        return Suggestions([], complete=False)
    # A change to a lamp that the obstruction does not count would leave it standing.
    lamps = [lamp for lamp in range(rules.size) if not obstruction or obstruction[lamp]]
    repairs = []
    complete = True
    for cell, change in _every_change(rules, lamps):
        stop_if(cancelled)
        if budget.expired:
            complete = False
            break
        if repair := _repair(rules, cell, (change,)):
            solvable = _solvable(Board(repair.rules, board.cells), budget, cancelled)
            complete = complete and solvable is not None
            if solvable:
                repairs.append(repair)
    repairs.sort(key=lambda repair: _oddness(rules, repair.cell, repair.changes))
    return Suggestions(repairs, complete)


def _moved_otherwise(
    rules: Rules, moves: Sequence[Move], errors: dict[int, int]
) -> Iterator[_Guess]:
    """For each switch, the changes that its presses would have multiplied into these errors."""
    times: Counter[int] = Counter()
    for move in moves:
        times[cell_of(move)] += direction_of(move)
    possible = _all_steps(rules)
    for cell, count in times.items():
        steps = rules.steps(cell)
        choices = []
        for lamp, error in errors.items():
            old = _signed(rules, steps.get(lamp, 0))
            fitting = [new for new in possible if not _signed(rules, count * (new - old) - error)]
            choices.append([Change(lamp, old, new) for new in fitting])
        if all(choices):
            likeliest = tuple(own[0] for own in choices)
            yield cell, likeliest
            # Twice a step of 1 looks like twice a step of 3, where there are four states.
            for index, own in enumerate(choices):
                for other in own[1:]:
                    yield cell, (*likeliest[:index], other, *likeliest[index + 1 :])


def _met_a_stop(board: Board, move: Move) -> Iterator[_Guess]:
    """The changes for which the game would have refused a move that the wiring allows."""
    cell = cell_of(move)
    steps = board.rules.steps(cell_of(move))
    for lamp in board.at_stop:
        outwards = (1 if board.cells[lamp] else -1) * direction_of(move)
        yield cell, (Change(lamp, steps.get(lamp, 0), outwards),)


def _miscounted(rules: Rules, errors: dict[int, int]) -> int | None:
    for cell in rules.wiring.pressable:
        if len(rules.changed_by(cell)) == len(errors):
            steps = rules.steps(cell)
            for way in (1, -1):
                left = (error - way * steps.get(lamp, 0) for lamp, error in errors.items())
                if not any(_signed(rules, each) for each in left):
                    return cell
    return None


def _every_change(rules: Rules, lamps: list[int]) -> Iterator[tuple[int, Change]]:
    possible = _all_steps(rules)
    for cell in rules.wiring.pressable:
        steps = rules.steps(cell)
        for lamp in lamps:
            old = _signed(rules, steps.get(lamp, 0))
            # Between stops a long step seldom fits at all, and each costs a search to rule out.
            near = [-1, 0, 1, old - 1, old + 1, -old] if rules.ends is Ends.STOP else possible
            yield from ((cell, Change(lamp, old, new)) for new in dict.fromkeys(near) if new != old)


def _all_steps(rules: Rules) -> list[int]:
    """How far a press can move a lamp, the shortest steps first."""
    steps = {_signed(rules, step) for step in range(1 - rules.states, rules.states)}
    return sorted(steps, key=lambda step: (abs(step), step < 0))


def _signed(rules: Rules, steps: int) -> int:
    """Where states wrap, the shorter way round."""
    if rules.ends is Ends.STOP:
        return steps
    steps %= rules.states
    return steps - rules.states if 2 * steps > rules.states else steps


def _oddness(rules: Rules, cell: int, changes: tuple[Change, ...]) -> int:
    """How unlikely a player is to have made this mistake. Most overlook a lamp that moved."""
    can_go_back = rules.backward or rules.ends is Ends.STOP
    oddness = 0
    for lamp, old, new in changes:
        oddness += 2 if not old else 7 if lamp == cell else 3
        oddness += 3 * (abs(new) > 1) + 2 * (new < 0 and not can_go_back)
    return oddness


def _repair(rules: Rules, cell: int, changes: tuple[Change, ...]) -> Repair | None:
    """None if the wiring would be past its limits."""
    steps = rules.steps(cell) | {change.lamp: change.new for change in changes}
    try:
        return Repair(cell, changes, with_steps(rules, cell, steps))
    except InputError:
        return None


def _leads_to(start: Board, moves: Sequence[Move], seen: tuple[int, ...]) -> bool:
    try:
        return start.press_all(moves).cells == seen
    except InputError:
        return False  # This wiring refuses a press that the game allowed.


def _solvable(board: Board, budget: Budget, cancelled: CancelCheck | None) -> bool | None:
    """None if that could not be learned in time."""
    rules = board.rules
    seconds = min(_SECONDS_FOR_EACH, budget.seconds_left)
    if seconds <= 0:
        return None
    try:
        if rules.ordered:
            return solve(board, time_limit=seconds, cancelled=cancelled).solvable
        system = system_for(rules, Budget(seconds, cancelled=cancelled))
        return system.any_solution(totals(rules.wiring, needed_change(board))) is not None
    except TimedOut:
        return None
