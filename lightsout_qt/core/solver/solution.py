"""What the solver answers: a solution, a plan that follows the player, or why there is none."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import gcd
from operator import mul
from typing import NamedTuple, Self

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board, Move, Run, cell_of, direction_of, move_of, runs
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver.system import System


@dataclass(frozen=True)
class Solution:
    """The answer for one board."""

    presses: tuple[int, ...]
    """Cells in an order that can be played: rising, unless `ordered`. One is listed per press."""
    shortest: bool
    """Whether it is proven that no solution is shorter."""
    solutions: int | None
    """How many solutions the board has, order aside. None if it has some, and order matters."""
    obstruction: tuple[int, ...] = ()
    """For an unsolvable board, a weight for each lamp. No press changes the weighted sum of the
    lamps, modulo the number of states, and the board's sum is not that of any goal."""
    directions: tuple[int, ...] = ()
    """1 or -1 for each press. Left out, all are 1."""
    ordered: bool = False
    """Whether the rules make the order of the presses matter."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "directions", self.directions or (1,) * len(self.presses))

    @classmethod
    def of(
        cls, moves: Sequence[Move], shortest: bool, solutions: int | None, *, ordered: bool = False
    ) -> Self:
        """The solution that makes these moves."""
        cells = tuple(map(cell_of, moves))
        directions = tuple(map(direction_of, moves))
        return cls(cells, shortest, solutions, (), directions, ordered)

    @property
    def solvable(self) -> bool:
        return self.solutions != 0

    @property
    def blocked(self) -> bool:
        """Whether there is no solution just because presses are refused, at a stop or unlit."""
        return not self.solvable and not self.obstruction

    @property
    def minimum(self) -> int | None:
        """The number of presses, which is only an upper bound unless `shortest` is set."""
        return len(self.presses) if self.solvable else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The presses with their directions."""
        return tuple(map(move_of, self.presses, self.directions))

    @property
    def runs(self) -> list[Run]:
        """The presses with repeats grouped."""
        return runs(self.moves)


class Plan(NamedTuple):
    """A solution that follows the player, so that its marks stay put and searches are rare."""

    moves: tuple[Move, ...]
    """A solution of the current position, in an order that can be played."""
    unique: bool
    """Whether the position has no other solution."""
    proven: bool
    """Whether it is known that no solution is shorter."""
    settled: bool = True
    """False after a move off the plan, when a search might find a shorter one."""

    @classmethod
    def of(cls, solution: Solution) -> Self:
        """The plan to follow a solution."""
        return cls(solution.moves, solution.solutions == 1, solution.shortest)

    def after(self, move: Move, board: Board) -> "Plan | None":
        """The plan for `board`, which `move` has led to. None if only a search can tell."""
        if not board.rules.ordered:
            return self._counted(cell_of(move), direction_of(move), board.rules)
        move = move if board.rules.two_way else cell_of(move)
        if move in self.moves:
            at = self.moves.index(move)
            rest = self.moves[:at] + self.moves[at + 1 :]
            if at == 0 or _playable(board, rest):
                return self._replace(moves=rest)
        return None

    def before(self, move: Move, board: Board) -> "Plan | None":
        """The plan for `board`, which taking back `move` has led to."""
        if not board.rules.ordered:
            return self._counted(cell_of(move), -direction_of(move), board.rules)
        return Plan((move, *self.moves), unique=False, proven=False, settled=False)

    def improved_by(self, solution: Solution) -> "Plan":
        """The plan after a search. It keeps its moves unless the search found fewer."""
        if len(solution.presses) < len(self.moves):
            return Plan.of(solution)
        return Plan(self.moves, self.unique, solution.shortest)

    def _counted(self, cell: int, turn: int, rules: Rules) -> "Plan":
        """Where order does not matter: the plan once `cell` has been turned by one, either way."""
        others = [move for move in self.moves if cell_of(move) != cell]
        counts = Counter(self.moves)
        own = moves_for(cell, counts[cell] - counts[~cell] - turn, rules)
        moves = tuple(sorted([*others, *own], key=cell_of))
        cost = len(moves_for(cell, turn, rules))
        holds = self.unique or len(moves) == len(self.moves) - cost
        return Plan(moves, self.unique, self.proven and holds, self.settled and holds)


def moves_for(cell: int, times: int, rules: Rules) -> list[Move]:
    """The fewest moves that do what `times` presses of a cell do, where states wrap."""
    times %= rules.states
    if rules.backward and 2 * times > rules.states:
        return [~cell] * (rules.states - times)
    return [cell] * times


def _playable(board: Board, moves: Iterable[Move]) -> bool:
    try:
        board.press_all(moves)
    except InputError:
        return False
    return True


class Reason(NamedTuple):
    """A proof that a board has no solution, which can be checked by hand.

    Multiply each lamp's state by its weight, and add up. No press changes the remainder of that
    sum divided by `modulus`, and `now` and `goal` leave different remainders.
    """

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
    """Of the sums that rule out a change, the one that is easiest to check by hand."""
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
