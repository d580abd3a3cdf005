"""One step of a lesson, and a try at it: what it takes, what it shows and what it says."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple, Self

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.core.teaching.shortening import Presses


class Guide(Enum):
    NEXT_RING = auto()
    """One ring at a time, and no other press is taken."""
    ALL_RINGS = auto()
    """Every ring at once, and no other press is taken."""
    WORK_OUT = auto()
    """The presses follow from the marks, and no other is taken."""
    LIMITED = auto()
    """Any press is taken, but only as many as are wanted."""
    COACH = auto()
    ROW_ONLY = auto()
    """The coach's outline without its ring."""
    UNAIDED = auto()
    """A chase with no marks at all."""
    QUESTION = auto()
    """Nothing is pressed: the player looks at the marks, and says yes or no."""


CHASES = (Guide.COACH, Guide.ROW_ONLY, Guide.UNAIDED)


class Task(NamedTuple):
    instruction: Message
    moral: Message
    start: Board
    guide: Guide
    wanted: Presses = ()
    """The presses that finish it, unless it is a chase or a question."""
    rings: Presses = ()
    pattern: Presses = ()
    shows_cases: bool = False
    alone: bool = False
    """Whether a win with help leads to another board instead of the next step."""
    answer: bool = False


class Shown(NamedTuple):
    rings: Presses = ()
    diamonds: Presses = ()
    hint: int | None = None
    row: int | None = None
    cases: tuple[Case, ...] = ()


@dataclass(frozen=True)
class Attempt:
    task: Task
    coach: Coach
    presses: Presses = ()
    helped: bool = False
    answer: bool | None = None
    refused: bool = False
    """Whether the last press was not taken."""

    @classmethod
    def at(cls, task: Task) -> Self:
        return cls(task, Coach.for_board(task.start))

    @property
    def board(self) -> Board:
        return self.coach.board

    @property
    def asks(self) -> bool:
        return self.task.guide is Guide.QUESTION and self.answer is None

    @property
    def done(self) -> bool:
        if self.task.guide is Guide.QUESTION:
            return not self.asks
        return not self._left if self._is_strict else self.board.solved

    @property
    def passed(self) -> bool:
        return self.done and not (self.task.alone and self.helped)

    @property
    def failed(self) -> bool:
        if self.task.guide is Guide.LIMITED:
            return not self.done and len(self.presses) == len(self.task.wanted)
        # A press in the top row leaves a last row, which only a later lesson explains.
        return self.task.guide in CHASES and not self.task.shows_cases and bool(self.coach.top_row)

    @property
    def takes_presses(self) -> bool:
        return not (self.done or self.failed or self.asks)

    @property
    def can_help(self) -> bool:
        is_led = self.task.guide in (Guide.NEXT_RING, Guide.ALL_RINGS, Guide.COACH)
        return not (is_led or self.helped or self.done or self.asks)

    @property
    def can_undo(self) -> bool:
        return bool(self.presses) and not self.done

    @property
    def coach_speaks(self) -> bool:
        """Whether the coach's advice takes the place of `sentences`."""
        has_begun = self.helped or bool(self.presses)
        return self._is_coached and has_begun and self.takes_presses

    @property
    def sentences(self) -> tuple[Message, ...]:
        task = self.task
        if self.answer is not None:
            is_right = self.answer == task.answer
            return Message("Right.") if is_right else Message("Not quite."), task.moral
        if self.passed:
            return (task.moral,)
        if self.done:
            return (Message("Solved with the coach. Now try a fresh board by yourself."),)
        if self.failed:
            return (Message("Not quite. Choose Try again to reset the board."),)
        if not self.refused:
            return (task.instruction,)
        if task.guide is Guide.WORK_OUT:
            return Message("Not that one."), task.instruction
        return task.instruction, Message("For now, press only where there is a ring.")

    @property
    def shown(self) -> Shown:
        task, coach = self.task, self.coach
        if task.guide is Guide.QUESTION:
            return Shown(task.rings, task.pattern)
        if not self.takes_presses:
            return Shown()
        if self._is_coached:
            return Shown(hint=coach.cell, row=coach.row, cases=coach.cases)
        if task.guide in CHASES:
            return Shown(row=coach.row if task.guide is Guide.ROW_ONLY else None)
        if task.guide is Guide.ALL_RINGS:
            return Shown(self._left)
        hint = self._left[0] if self.helped or task.guide is Guide.NEXT_RING else None
        rings = tuple(cell for cell in self._unpressed(task.rings) if cell != hint)
        return Shown(rings, self._unpressed(task.pattern), hint)

    def press(self, cell: int) -> Self:
        allowed = self._left[:1] if self.task.guide is Guide.NEXT_RING else self._left
        if self._is_strict and cell not in allowed:
            return replace(self, refused=True)
        presses = (*self.presses, cell)
        return replace(self, coach=self.coach.after(cell), presses=presses, refused=False)

    def undo(self) -> Self:
        start = replace(self.at(self.task), helped=self.helped)
        return reduce(type(self).press, self.presses[:-1], start)

    def with_help(self) -> Self:
        """Where the task can no longer be finished, help begins it again."""
        is_astray = self.task.guide is Guide.LIMITED and set(self.presses) - set(self.task.wanted)
        start = self.at(self.task) if is_astray or self.failed else self
        return replace(start, helped=True, refused=False)

    def answered(self, answer: bool) -> Self:
        return replace(self, answer=answer)

    @property
    def _is_strict(self) -> bool:
        return self.task.guide in (Guide.NEXT_RING, Guide.ALL_RINGS, Guide.WORK_OUT)

    @property
    def _is_coached(self) -> bool:
        return self.task.guide is Guide.COACH or (self.helped and self.task.guide in CHASES)

    @property
    def _left(self) -> Presses:
        if self.task.guide is Guide.NEXT_RING:
            return self.task.wanted[len(self.presses) :]
        return self._unpressed(self.task.wanted)

    def _unpressed(self, cells: Presses) -> Presses:
        return tuple(cell for cell in cells if cell not in self.presses)


Earlier = tuple[Attempt, ...]
"""The finished attempts at a lesson's steps so far."""
