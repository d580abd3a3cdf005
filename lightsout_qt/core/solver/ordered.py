"""The search for puzzles in which the order or direction of presses matters."""

from collections import deque

from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.solution import Solution


def solve_in_order(board: Board, budget: Budget) -> Solution:
    """A breadth-first search through the positions."""
    check, ordered = budget.checkpoint(timed=True), board.rules.ordered
    ways: dict[tuple[int, ...], tuple[Move, ...]] = {board.cells: ()}
    waiting = deque([board])
    while waiting:
        check()
        now = waiting.popleft()
        if now.solved:
            return Solution.of(ways[now.cells], True, None, ordered=ordered)
        for move in now.allowed_moves():
            if (then := now.press(move)).cells not in ways:
                ways[then.cells] = (*ways[now.cells], move)
                waiting.append(then)
    return Solution((), False, 0, ordered=ordered)
