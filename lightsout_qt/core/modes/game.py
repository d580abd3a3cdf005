"""One puzzle in play: where it began, what was pressed, and how well it went."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board


class Source(StrEnum):
    LEVEL = "level"
    JOURNEY = "journey"
    DAILY = "daily"
    SHARED = "shared"


class Origin(NamedTuple):
    source: Source
    name: str = ""
    """The level, or the date of a daily puzzle."""


class Score(NamedTuple):
    """Lower is better, and any unaided win comes before every helped one."""

    helped: bool
    presses: int

    def stars(self, minimum: int) -> int:
        earned = 3 if self.presses <= minimum else 2 if self.presses <= 2 * minimum else 1
        return max(1, earned - self.helped)


@dataclass(frozen=True)
class Game:
    start: Board
    board: Board
    origin: Origin
    minimum: int
    proven: bool = True
    """False when `minimum` is only the shortest solution that was found."""
    presses: tuple[int, ...] = ()
    undone: tuple[int, ...] = ()
    """Presses that Redo can bring back, the next one first."""
    helped: bool = False

    @property
    def won(self) -> bool:
        return self.board.solved

    @property
    def half_played(self) -> bool:
        return not self.won and bool(self.presses or self.undone or self.helped)

    @property
    def score(self) -> Score:
        return Score(self.helped, len(self.presses))

    @property
    def stars(self) -> int:
        return min(self.score.stars(self.minimum), 3 if self.proven else 2)

    @property
    def perfect(self) -> bool:
        return self.won and self.stars == 3

    def press(self, cell: int) -> Self:
        undone = self.undone[1:] if self.undone[:1] == (cell,) else ()
        board = self.board.press(cell)
        return replace(self, board=board, presses=(*self.presses, cell), undone=undone)

    def undo(self) -> Self:
        cell = self.presses[-1]
        board = self.board.press_all([cell] * (self.board.rules.states - 1))
        return replace(self, board=board, presses=self.presses[:-1], undone=(cell, *self.undone))

    def restart(self) -> Self:
        return replace(self, board=self.start, presses=(), undone=())

    def with_help(self) -> Self:
        return replace(self, helped=True)
