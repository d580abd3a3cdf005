"""The five lessons. Each is a few tasks, and a task is finished by doing it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Self

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import quiet_patterns
from lightsout_qt.core.teaching.coach import Coach


class Guide(Enum):
    NEXT_RING = auto()
    """One ring at a time, and no other press is taken."""
    ALL_RINGS = auto()
    """Every ring at once, and no other press is taken."""
    COACH = auto()
    ROW_ONLY = auto()
    """The coach's outline without its ring."""
    FREE = auto()


@dataclass(frozen=True)
class Task:
    instruction: Message
    moral: Message
    start: Board
    guide: Guide
    rings: tuple[int, ...] = ()
    pattern: tuple[int, ...] = ()
    limit: int | None = None
    """The most presses that the task allows."""
    shows_cases: bool = False


@dataclass(frozen=True)
class Lesson:
    key: str
    title: Message
    tasks: tuple[Task, ...]


@dataclass(frozen=True)
class Attempt:
    task: Task
    coach: Coach
    presses: tuple[int, ...] = ()

    @classmethod
    def at(cls, task: Task) -> Self:
        return cls(task, Coach.for_board(task.start))

    @property
    def board(self) -> Board:
        return self.coach.board

    @property
    def done(self) -> bool:
        if self.task.guide in (Guide.NEXT_RING, Guide.ALL_RINGS):
            return not self.rings
        return self.board.solved

    @property
    def failed(self) -> bool:
        # A press in the top row leaves a last row, which only a later lesson explains.
        chasing_only = (
            self.task.guide in (Guide.COACH, Guide.ROW_ONLY) and not self.task.shows_cases
        )
        stuck = chasing_only and bool(self.coach.top_row)
        return not self.done and (stuck or len(self.presses) == self.task.limit)

    @property
    def rings(self) -> tuple[int, ...]:
        if self.task.guide is Guide.NEXT_RING:
            return self.task.rings[len(self.presses) :][:1]
        if self.task.guide is Guide.ALL_RINGS:
            return tuple(cell for cell in self.task.rings if cell not in self.presses)
        if self.task.guide is Guide.COACH:
            return self.coach.choices[:1]
        return self.task.rings

    def allows(self, cell: int) -> bool:
        return self.task.guide not in (Guide.NEXT_RING, Guide.ALL_RINGS) or cell in self.rings

    def press(self, cell: int) -> Self:
        return replace(self, coach=self.coach.after(cell), presses=(*self.presses, cell))


def _solved_by(*presses: int) -> Board:
    return Board(CLASSIC, CLASSIC.goal).press_all(presses)


def _lit(*cells: int) -> Board:
    return Board(CLASSIC, tuple(int(cell in cells) for cell in range(CLASSIC.size)))


def _presses() -> tuple[Task, ...]:
    return (
        Task(
            Message("Your goal is to switch every light off. Press the ring."),
            Message("A press flips a light and its four neighbours."),
            _solved_by(12),
            Guide.NEXT_RING,
            rings=(12,),
        ),
        Task(
            Message("Lights on the edge have fewer neighbours. Clear this board in two presses."),
            Message("A press on an edge flips four lights. In a corner it flips three."),
            _solved_by(0, 14),
            Guide.FREE,
            limit=2,
        ),
        Task(
            Message("A press also switches dark lights on. Press the rings and watch the middle."),
            Message("The middle light was flipped twice, so it ended as it began."),
            _solved_by(11, 13),
            Guide.ALL_RINGS,
            rings=(11, 13),
        ),
    )


def _order() -> tuple[Task, ...]:
    three = (6, 12, 13)
    return (
        Task(
            Message("Follow the ring. It takes three presses."),
            Message("Remember those three. Next you will press them backwards."),
            _solved_by(*three),
            Guide.NEXT_RING,
            rings=three,
        ),
        Task(
            Message("Here is the same board. Follow the ring in the opposite order."),
            Message("The result is the same. The order does not matter."),
            _solved_by(*three),
            Guide.NEXT_RING,
            rings=three[::-1],
        ),
        Task(
            Message("Now press the ring twice."),
            Message("The second press undid the first. No light ever needs two presses."),
            _solved_by(*three),
            Guide.NEXT_RING,
            rings=(7, 7),
        ),
    )


def _chasing() -> tuple[Task, ...]:
    return (
        Task(
            Message("To switch a light off, press the one under it. Clear the rows from the top."),
            Message("This is light chasing. A cleared row stays dark."),
            _solved_by(6, 8, 12, 20),
            Guide.COACH,
        ),
        Task(
            Message("Now without the ring. Press under each light in the outlined row."),
            Message("Chasing always clears the first four rows. Next comes the last one."),
            _solved_by(5, 8, 11, 17, 24),
            Guide.ROW_ONLY,
        ),
    )


def _last_row() -> tuple[Task, ...]:
    return (
        Task(
            Message(
                "Chasing can leave only these seven last rows. "
                "Each needs its own presses in the top row. Press the ring."
            ),
            Message("Read the last row, press in the top row, then chase again."),
            _lit(20, 21, 22),
            Guide.COACH,
            shows_cases=True,
        ),
        Task(
            Message(
                "Find the small board with the same last row. Copy its ringed presses, then chase."
            ),
            Message("You can now solve any classic board."),
            _lit(20, 24),
            Guide.FREE,
            shows_cases=True,
        ),
    )


def _shortening() -> tuple[Task, ...]:
    quiet = tuple(cell for cell, pressed in enumerate(quiet_patterns(CLASSIC)[1]) if pressed)
    long_way = (*quiet[:9], 12)
    return (
        Task(
            Message("This board is already dark. Press all twelve rings and see what is left."),
            Message("Nothing changed. A set of presses like this is called a quiet pattern."),
            _lit(),
            Guide.ALL_RINGS,
            rings=quiet,
        ),
        Task(
            Message(
                "The ten rings solve this board. The diamonds are the quiet pattern. "
                "Win in four: press each light with only a ring or only a diamond."
            ),
            Message(
                "When a solution covers more than half of a quiet pattern, "
                "skip those presses and press the pattern’s other lights."
            ),
            _solved_by(*long_way),
            Guide.FREE,
            rings=long_way,
            pattern=quiet,
            limit=4,
        ),
    )


@cache
def lessons() -> tuple[Lesson, ...]:
    return (
        Lesson("press", Message("What a press does"), _presses()),
        Lesson("order", Message("Order does not matter"), _order()),
        Lesson("chasing", Message("Light chasing"), _chasing()),
        Lesson("last-row", Message("The last row"), _last_row()),
        Lesson("shortening", Message("Shorter solutions"), _shortening()),
    )
