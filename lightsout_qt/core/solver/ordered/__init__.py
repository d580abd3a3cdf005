"""The shortest solution where a press may be refused.

The linear solver says how often to press each switch if order is ignored. That guides a search
which settles most puzzles in milliseconds. The rest go to a search through all positions.
`docs/contributing/solver.md` explains the method.
"""

from collections.abc import Sequence
from contextlib import suppress

from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.solver.budget import Budget, TimedOut, TooLarge
from lightsout_qt.core.solver.equations import needed_change, system_for, totals
from lightsout_qt.core.solver.methods import shortest
from lightsout_qt.core.solver.ordered.guided import Counts, GuidedSearch
from lightsout_qt.core.solver.solution import Solution

MAX_ORDERED_CELLS = 1024
"""The most lamps and switches where order matters."""

# The breadth-first search keeps some bytes for each position, and tries each switch on it.
_MOST_POSITIONS = 2**25
_MOST_POSITIONS_TIMES_SWITCHES = 2**32
_MOST_SOLUTIONS_TO_FOLLOW = 1024
"""The guided search starts from each solution of the linear system, up to so many."""
_MOST_LAMPS_TO_ELIMINATE = 64
"""Elimination in whole numbers takes cubic time, and cannot be stopped."""
_SECONDS_FOR_A_GUIDE = 0.1
_QUICK_TRIES = 15_000
"""So many tries take less time than loading numpy for the breadth-first search."""


def solve_in_order(board: Board, budget: Budget) -> Solution | None:
    """The shortest solution that was found, or None if it is proven that there is none."""
    rules = board.rules
    ends = goals(board.rules)
    if board.solved:
        return _answer((), proven=True)
    counts = _whole_counts(board, ends) or _wrapping_counts(board, budget)
    if not counts.choices or not (can_search_all(rules) or _can_begin_and_end(board, ends)):
        return None
    if rules.cell_count > MAX_ORDERED_CELLS:
        raise TooLarge(
            f"Where order matters, at most {MAX_ORDERED_CELLS} lights and switches can be searched."
        )
    search = GuidedSearch(board, ends, counts, budget)
    if counts.complete and search.find_shortest(_QUICK_TRIES):
        return _answer(search.best, proven=True)
    if can_search_all(rules):
        # Imported late: loading numpy takes far longer than an ordinary lock.
        from lightsout_qt.core.solver.ordered.breadth_first import shortest_path

        with suppress(TimedOut):
            return _answer(shortest_path(board, ends, budget), proven=True)
    if search.find_any(_QUICK_TRIES) and search.best is None:
        return None
    if search.find_shortest() and (counts.complete or search.best is None):
        return _answer(search.best, proven=True)
    if search.best is None:
        error = TooLarge if budget.allows_more() else TimedOut
        raise error("The search ended with no solution found, though there may be one.")
    least = search.least if counts.complete else counts.least
    return _answer(search.best, proven=len(search.best) <= least)


def can_search_all(rules: Rules) -> bool:
    """Whether the positions are few enough for the breadth-first search."""
    positions: int = rules.states**rules.size
    work = positions * len(rules.wiring.pressable)
    return positions <= _MOST_POSITIONS and work <= _MOST_POSITIONS_TIMES_SWITCHES


def goals(rules: Rules) -> list[Board]:
    """Every position that counts as solved."""
    if rules.equal:
        return [Board(rules, (state,) * rules.size) for state in range(rules.states)]
    return [Board(rules, rules.goal)]


def _answer(moves: Sequence[Move] | None, *, proven: bool) -> Solution | None:
    return None if moves is None else Solution.of(moves, proven, None, ordered=True)


def _can_begin_and_end(board: Board, ends: Sequence[Board]) -> bool:
    """Whether there is a first move, and a last one that leads to a goal.

    A goal of all lit has none, for one, if the last lamp pressed must go out.
    """
    moves = board.rules.moves
    last_moves = (goal.take_back(move).allows(move) for goal in ends for move in moves)
    return any(map(board.allows, moves)) and any(last_moves)


def _wrapping_counts(board: Board, budget: Budget) -> Counts:
    """The solutions of the linear system, or just a short one if there are too many."""
    rules = board.rules
    cells = board.rules.wiring.pressable
    system = system_for(rules, budget)
    start = system.any_solution(totals(rules.wiring, needed_change(board)), budget)
    if start is None:
        return Counts(cells, [], rules.states, complete=True)
    space = system.space
    if system.solution_count <= _MOST_SOLUTIONS_TO_FOLLOW:
        every = list(map(space.unpack, space.span(system.quiet, start)))
        return Counts(cells, every, rules.states, complete=True)
    start, proven = shortest(system, start, budget.share(_SECONDS_FOR_A_GUIDE))
    least = space.weight(start) if proven and not rules.two_way else 0
    return Counts(cells, [space.unpack(start)], rules.states, complete=False, least=least)


def _whole_counts(board: Board, ends: Sequence[Board]) -> Counts | None:
    """The exact counts between stops, where sums do not wrap. None unless each count is fixed."""
    rules = board.rules
    if rules.ends is not Ends.STOP or rules.size > _MOST_LAMPS_TO_ELIMINATE:
        return None
    steps = _distinct_steps(rules)
    rows = [
        [own.get(lamp, 0) for own in steps.values()] + [goal.cells[lamp] - now for goal in ends]
        for lamp, now in enumerate(board.cells)
    ]
    if not (divisor := _eliminate(rows, len(steps))):
        return None
    choices = []
    for column in list(zip(*rows, strict=True))[len(steps) :]:
        multiples = column[: len(steps)]
        excess = column[len(steps) :]
        counts = [multiple // divisor for multiple in multiples]
        whole = not any(excess) and not any(multiple % divisor for multiple in multiples)
        if whole and (rules.backward or min(counts, default=0) >= 0):
            choices.append(counts)
    return Counts(list(steps), choices, None, complete=True)


def _distinct_steps(rules: Rules) -> dict[int, dict[int, int]]:
    """The steps of each switch, unless it does nothing, or nothing that another does not."""
    found: dict[int, dict[int, int]] = {}
    for cell in rules.wiring.pressable:
        steps = rules.steps(cell)
        reverse = {lamp: -by for lamp, by in steps.items()} if rules.backward else None
        is_twin = rules.only is Only.ANY and (steps in found.values() or reverse in found.values())
        if steps and not is_twin:
            found[cell] = steps
    return found


def _eliminate(rows: list[list[int]], unknowns: int) -> int:
    """Bareiss's elimination, which needs no fractions. It leaves in row i the value of unknown i
    times the number that it returns, which is 0 if the unknowns are not independent."""
    divisor = 1
    for place in range(unknowns):
        found = next((at for at in range(place, len(rows)) if rows[at][place]), None)
        if found is None:
            return 0
        rows[place], rows[found] = rows[found], rows[place]
        pivot_row = rows[place]
        pivot = rows[place][place]
        for at, row in enumerate(rows):
            if at != place and ((factor := row[place]) or pivot != divisor):
                pairs = zip(row, pivot_row, strict=True)
                rows[at] = [(own * pivot - factor * other) // divisor for own, other in pairs]
        divisor = pivot
    return divisor
