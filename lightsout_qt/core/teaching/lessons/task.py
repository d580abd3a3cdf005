"""One step of a lesson, and a try at it: what it takes, what it shows and what it says."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple, Self

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.core.teaching.shortening import Overlay, Presses, offered_patterns


class Guide(Enum):
    """How closely the player is led through a task."""

    NEXT_RING = auto()
    """One ring at a time, and no other press is taken."""
    ALL_RINGS = auto()
    """Every ring at once, and no other press is taken."""
    MARKS = auto()
    """The marks of Notes, and no other press is taken."""
    LIMITED = auto()
    """Any press is taken, but only as many as are wanted."""
    COACH = auto()
    ROW_ONLY = auto()
    """The coach's outline without its ring."""
    UNAIDED = auto()
    """A chase with no ring and no outline."""
    PATTERNS = auto()
    """Nothing is pressed: the player lays each quiet pattern over marks, and keeps the best."""


CHASES = (Guide.COACH, Guide.ROW_ONLY, Guide.UNAIDED)


class Task(NamedTuple):
    """A board, and what to do on it."""

    instruction: Message
    moral: Message
    start: Board
    guide: Guide
    wanted: Presses = ()
    """The presses that finish it, or the marks to lay patterns over. A chase has none."""
    shows_cases: bool = False
    leaves_marks: bool = False
    """Whether each press flips its cell's mark, as it does in Notes."""
    alone: bool = False
    """Whether a win with help leads to another board instead of the next step."""


class Shown(NamedTuple):
    """What is drawn on the board and framed on the card."""

    rings: Presses = ()
    hint: int | None = None
    row: int | None = None
    cases: tuple[Case, ...] = ()


@dataclass(frozen=True)
class Attempt:
    """A task as far as the player has got with it."""

    task: Task
    coach: Coach
    moves: tuple[int, ...] = ()
    """The cells pressed, or the numbers of the patterns laid."""
    helped: bool = False
    refused: bool = False
    """Whether the last press was not taken."""

    @classmethod
    def at(cls, task: Task) -> Self:
        return cls(task, Coach.for_board(task.start))

    @property
    def board(self) -> Board:
        return self.coach.board

    @property
    def overlay(self) -> Overlay | None:
        """The marks with their patterns, in a task that is about those."""
        if self.task.guide is not Guide.PATTERNS:
            return None
        return Overlay(frozenset(self.task.wanted), offered_patterns(self.board.rules), self.moves)

    @property
    def marks(self) -> Presses:
        """The cells that carry the mark of Notes."""
        if overlay := self.overlay:
            return tuple(sorted(overlay.marks))
        if self.task.leaves_marks:
            return without_full_turns(self.moves, 2)
        return self._left if self.task.guide is Guide.MARKS else ()

    @property
    def done(self) -> bool:
        if overlay := self.overlay:
            counts = overlay.counts
            return None not in counts and counts[overlay.chosen] == counts[overlay.best]
        return not self._left if self._is_strict else self.board.solved

    @property
    def passed(self) -> bool:
        return self.done and not (self.task.alone and self.helped)

    @property
    def failed(self) -> bool:
        """Whether the task can no longer be finished as it was meant."""
        if self.task.guide is Guide.LIMITED:
            return not self.done and len(self.moves) == len(self.task.wanted)
        # A press in the top row leaves a last row, which only a later lesson explains.
        return self.task.guide in CHASES and not self.task.shows_cases and bool(self.coach.top_row)

    @property
    def takes_presses(self) -> bool:
        return not (self.done or self.failed or self.overlay)

    @property
    def can_help(self) -> bool:
        is_led = self._is_strict or self.task.guide is Guide.COACH
        return not (is_led or self.helped or self.done)

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and not self.done

    @property
    def coach_speaks(self) -> bool:
        """Whether the coach's advice takes the place of `sentences`."""
        has_begun = self.helped or bool(self.moves)
        return self._is_coached and has_begun and self.takes_presses

    @property
    def sentences(self) -> tuple[Message, ...]:
        task = self.task
        if self.passed and task.leaves_marks:
            counts = Message(
                "Presses: {presses}. Marks: {marks}.",
                presses=len(self.moves),
                marks=len(self.marks),
            )
            return counts, task.moral
        if self.passed:
            return (task.moral,)
        if self.done:
            return (Message("Solved with the coach. Now try a fresh board by yourself."),)
        if self.failed:
            return (Message("Not quite. Choose Restart to have another go."),)
        if self.moves and (overlay := self.overlay):
            return _about_overlay(overlay)
        if not self.refused:
            return (task.instruction,)
        if task.guide is Guide.MARKS:
            return Message("Not that one."), task.instruction
        return task.instruction, Message("For now, press only where there is a ring.")

    @property
    def shown(self) -> Shown:
        guide = self.task.guide
        coach = self.coach
        if not self.takes_presses:
            return Shown()
        if self._is_coached:
            return Shown(hint=coach.cell, row=coach.row, cases=coach.cases)
        if guide in CHASES:
            return Shown(row=coach.row if guide is Guide.ROW_ONLY else None)
        if guide is Guide.ALL_RINGS:
            return Shown(self._left)
        return Shown(hint=self._left[0] if self.helped or guide is Guide.NEXT_RING else None)

    def allows(self, move: int) -> bool:
        if overlay := self.overlay:
            return 0 <= move <= len(overlay.patterns)
        if self._is_strict:
            return move in (self._left[:1] if self.task.guide is Guide.NEXT_RING else self._left)
        return self.takes_presses and 0 <= move < self.board.rules.size

    def after(self, move: int) -> Self:
        """The attempt with this cell pressed, or with the pattern of this number laid."""
        if not self.allows(move):
            return replace(self, refused=True)
        coach = self.coach if self.overlay else self.coach.after(move)
        return replace(self, coach=coach, moves=(*self.moves, move), refused=False)

    def replayed(self, moves: Iterable[int], *, helped: bool) -> Self:
        """The attempt from the start of the task, with these moves in place of its own."""
        return reduce(type(self).after, moves, replace(self.at(self.task), helped=helped))

    def undo(self) -> Self:
        return self.replayed(self.moves[:-1], helped=self.helped)

    def with_help(self) -> Self:
        """The attempt with help on show. One that can no longer be finished begins again."""
        if overlay := self.overlay:
            untried = (number for number, count in enumerate(overlay.counts) if count is None)
            return self.after(next(untried, overlay.best))
        is_astray = self.task.guide is Guide.LIMITED and set(self.moves) - set(self.task.wanted)
        start = self.at(self.task) if is_astray or self.failed else self
        return replace(start, helped=True, refused=False)

    @property
    def _is_strict(self) -> bool:
        """Whether only the wanted presses are taken."""
        return self.task.guide in (Guide.NEXT_RING, Guide.ALL_RINGS, Guide.MARKS)

    @property
    def _is_coached(self) -> bool:
        return self.task.guide is Guide.COACH or (self.helped and self.task.guide in CHASES)

    @property
    def _left(self) -> Presses:
        """The wanted presses that are still to be made."""
        if self.task.guide is Guide.NEXT_RING:
            return self.task.wanted[len(self.moves) :]
        return tuple(cell for cell in self.task.wanted if cell not in self.moves)


def _about_overlay(overlay: Overlay) -> tuple[Message, ...]:
    """What the pattern did to the marks, and what to do next."""
    onward = Message("Now choose whichever leaves the fewest marks.")
    if None in overlay.counts:
        onward = Message("Try every pattern, and watch the count.")
    if not overlay.pattern:
        return (onward,)
    change = Message(
        "Inside the frames, the pattern erased {dropped} and added {added}. The marks still win.",
        dropped=len(overlay.own - overlay.marks),
        added=len(overlay.marks - overlay.own),
    )
    return change, onward
