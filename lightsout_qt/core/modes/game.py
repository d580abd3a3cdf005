"""One puzzle in play: where it began, what was pressed, and how well it went."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from lightsout_qt.core.modes.score import Score, Stars
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Solution

if TYPE_CHECKING:
    from lightsout_qt.core.modes.mode import Mode


@dataclass(frozen=True)
class Game:
    mode: "Mode"
    start: Board
    board: Board
    minimum: int
    proven: bool = True
    """False when `minimum` is only the shortest solution that was found."""
    presses: tuple[int, ...] = ()
    undone: tuple[int, ...] = ()
    """Presses that Redo can bring back, the next one first."""
    pencil: frozenset[int] = frozenset()
    helped: bool = False
    touched: bool = False
    """Whether the player has ever pressed a lamp. It outlasts Undo and Restart."""
    played_out: bool = False
    """Whether the solver made the last press."""
    out_of_time: bool = False
    milliseconds: int = field(default=0, compare=False)
    """The time played, as of when the game was last saved or won."""
    timed: bool = True
    """False for a game begun in a release that kept no time."""

    @classmethod
    def new(cls, mode: "Mode", board: Board, solution: Solution) -> Self:
        return cls(mode, board, board, len(solution.presses), solution.shortest)

    @property
    def won(self) -> bool:
        return self.board.solved

    @property
    def over(self) -> bool:
        return self.won or self.out_of_time

    @property
    def begun(self) -> bool:
        """Whether there is anything to lose."""
        return self.touched or self.helped or bool(self.pencil)

    @property
    def score(self) -> Score:
        return Score(len(self.presses), self.minimum if self.proven else None, self.helped)

    @property
    def stars(self) -> Stars:
        earned = self.won and not self.played_out
        return self.score.stars if earned else Stars(False, False, False)

    @property
    def perfect(self) -> bool:
        return all(self.stars)

    @property
    def dots(self) -> frozenset[int]:
        """The cells whose presses have not cancelled out."""
        states = self.start.rules.states
        return frozenset(cell for cell, times in Counter(self.presses).items() if times % states)

    @property
    def far_past_minimum(self) -> bool:
        """Further than light chasing would go, so the player is probably lost."""
        return len(self.presses) >= 2 * self.minimum + max(self.start.rules.size, 20)

    def press(self, cell: int) -> Self:
        undone = self.undone[1:] if self.undone[:1] == (cell,) else ()
        board, presses = self.board.press(cell), (*self.presses, cell)
        return replace(self, board=board, presses=presses, undone=undone, touched=True)

    def undo(self) -> Self:
        cell = self.presses[-1]
        board = self.board.take_back(cell)
        return replace(self, board=board, presses=self.presses[:-1], undone=(cell, *self.undone))

    def restart(self) -> Self:
        return replace(self, board=self.start, presses=(), undone=(), played_out=False)

    def with_help(self) -> Self:
        return replace(self, helped=True)

    def with_pencil(self, cells: frozenset[int]) -> Self:
        return replace(self, pencil=cells)

    def recent_positions(self, count: int) -> list[Board]:
        """The board as it is, and as it was before each of the last `count` presses."""
        boards = [self.board]
        for cell in reversed(self.presses[-count:]):
            boards.append(boards[-1].take_back(cell))
        return boards
