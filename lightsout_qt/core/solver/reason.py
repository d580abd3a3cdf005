"""Why a board has no solution: a weighted sum of its lamps that no press changes."""

from collections.abc import Sequence
from math import gcd
from operator import mul
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver.system import System


class Reason(NamedTuple):
    """Multiply each lamp's state by its weight, and add up. No press changes the remainder of
    that sum divided by `modulus`, and `now` and `goal` leave different remainders."""

    weights: tuple[int, ...]
    modulus: int
    """The number of states, or a divisor of it. With 2, the reason is one of odd and even."""
    now: int
    goal: int
    """With the goal "equal" this is 0: every board of one state leaves no remainder."""

    @classmethod
    def of(cls, board: Board, obstruction: Sequence[int]) -> Self:
        """`Solution.obstruction` in its lowest terms."""
        common = gcd(board.rules.states, *obstruction)
        weights = tuple(weight // common for weight in obstruction)
        now, goal = (sum(map(mul, weights, lamps)) for lamps in (board.cells, board.rules.goal))
        return cls(weights, board.rules.states // common, now, goal)


def lightest_obstruction(invariants: System, change: Sequence[int]) -> tuple[int, ...]:
    space = invariants.space
    wanted = space.pack(change)
    broken = (
        pattern
        for part in invariants.parts
        for pattern in (space.span(part.basis) if part.listable else part.basis)
        if space.dot(pattern, wanted)
    )

    def effort_to_check(pattern: int) -> tuple[int, ...]:
        digits = space.unpack(pattern)
        common = gcd(space.states, *set(digits))
        return len(digits) - digits.count(0), space.states // common, sum(digits)

    return tuple(space.unpack(min(broken, key=effort_to_check)))
