"""Judges each press of a won game by whether it brought the minimum down."""

from collections.abc import Callable
from dataclasses import dataclass

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Cancelled, solve
from lightsout_qt.core.solver.plan import Plan

# The whole review shares this time, since a large game has hundreds of positions.
_SECONDS = 6.0


@dataclass(frozen=True)
class Review:
    to_go: tuple[int, ...]
    """The minimum at the start, and after each press."""
    shortest: tuple[int, ...]
    proven: bool


def review(start: Board, presses: tuple[int, ...], cancelled: Callable[[], bool]) -> Review:
    """Works back from the win, so that no estimate is worse than what the player did."""
    board, states = start.press_all(presses), start.rules.states
    plan = Plan.of(solve(board, cancelled=cancelled))
    to_go, proven = [0], True
    for cell in reversed(presses):
        if cancelled():
            raise Cancelled
        board = board.press_all([cell] * (states - 1))
        plan = plan.after(cell, states - 1, states)
        if not plan.settled:
            seconds = _SECONDS / len(presses)
            plan = plan.improved_by(solve(board, time_limit=seconds, cancelled=cancelled))
        to_go.append(len(plan.presses))
        proven = proven and plan.proven
    return Review(tuple(reversed(to_go)), plan.presses, proven)
