"""One puzzle of the journey. Its score is kept under its code, so the journey can be reordered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.chapters import Puzzle
from lightsout_qt.core.modes.display import Figure, Place, Summary
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    Mode,
    Remark,
)
from lightsout_qt.core.modes.records import Bookmarks, Records
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck, solve

MOST_STARS = 3
_ALL_PUZZLES = Link(Message("All puzzles"), Place.JOURNEY)


def stars_of(puzzle: Puzzle, records: Records) -> int:
    """The stars of the puzzle's best score, or none while it is unsolved."""
    best = records.journey.get(puzzle.code)
    return sum(best.stars) if best else 0


def unsolved(puzzles: Sequence[Puzzle], records: Records) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if puzzle.code not in records.journey]


def stars_figure(puzzles: Sequence[Puzzle], records: Records) -> Figure:
    earned = sum(stars_of(each, records) for each in puzzles)
    total = MOST_STARS * len(puzzles)
    spoken = Message("Stars: {earned} of {total}", earned=earned, total=total)
    return Figure(f"{earned}/{total}", Message("Stars"), spoken)


def solved_figure(puzzles: Sequence[Puzzle], records: Records) -> Figure:
    done = len(puzzles) - len(unsolved(puzzles, records))
    total = len(puzzles)
    spoken = Message("Solved: {done} of {total}", done=done, total=total)
    return Figure(f"{done}/{total}", Message("Solved"), spoken)


def journey_progress(context: Context) -> Message:
    """The line under the name of the place."""
    puzzles = context.journey().puzzles
    done = len(puzzles) - len(unsolved(puzzles, context.records))
    return Message("{done} of {total}", done=done, total=len(puzzles))


def where_left_off(context: Context, is_half_played: Callable[[Mode], bool]) -> Puzzle:
    """The puzzle last opened if it is unfinished, or else the next with something left to win."""
    journey = context.journey()
    records = context.records
    last = journey.find(context.bookmarks.journey)
    if last and is_half_played(JourneyMode(last.code)):
        return last
    start = last.number - 1 if last else 0
    onward = journey.puzzles[start:] + journey.puzzles[:start]
    if left := unsolved(onward, records):
        return left[0]
    imperfect = (each for each in onward if stars_of(each, records) < MOST_STARS)
    return next(imperfect, journey.puzzles[0])


@dataclass(frozen=True)
class JourneyMode(Mode):
    """The journey puzzle with this code."""

    code: str
    """The puzzle's code, in lower case."""

    kind = "journey"
    deals_at_once = True

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        if records.journey:
            return None
        line = Message("The journey has puzzles with new shapes and rules.")
        return Remark((line,), Link(Message("Show me"), Place.JOURNEY))

    @classmethod
    def summary(cls, context: Context) -> Summary:
        journey = context.journey()
        records = context.records
        done = sum(not unsolved(chapter.puzzles, records) for chapter in journey.chapters)
        total = len(journey.chapters)
        spoken = Message("Chapters complete: {done} of {total}", done=done, total=total)
        figures = (
            solved_figure(journey.puzzles, records),
            stars_figure(journey.puzzles, records),
            Figure(f"{done}/{total}", Message("Chapters"), spoken),
        )
        return Summary(Message("Journey"), figures)

    @property
    def slot(self) -> str:
        return f"journey-{self.code}"

    @property
    def place(self) -> Place:
        return Place.JOURNEY

    @property
    def rules(self) -> Rules:
        return self.board.rules

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return Deal(self.board, solve(self.board, cancelled=cancelled))

    def header(self, context: Context) -> Header:
        puzzle = self._puzzle(context)
        title = Message("Puzzle {number}", number=puzzle.number) if puzzle else Message("Journey")
        return Header(title, _ALL_PUZZLES)

    def earlier_help(self, records: Records) -> EarlierHelp:
        return EarlierHelp.FORGIVEN if self.best(records) else EarlierHelp.COUNTS

    def bookmark(self, bookmarks: Bookmarks) -> Bookmarks:
        return bookmarks._replace(journey=self.code)

    def best(self, records: Records) -> Score | None:
        return records.journey.get(self.code)

    def record(self, game: Game, records: Records) -> Records:
        best = game.score.or_better(self.best(records))
        return replace(records, journey={**records.journey, self.code: best})

    def remark(self, game: Game, context: Context) -> Remark | None:
        """The chapter's sentence, and the puzzle's own tip once the player has tried a press."""
        puzzle = self._puzzle(context)
        if puzzle is None or game.over:
            return None
        chapter = context.journey().chapter_of(puzzle)
        name = puzzle.name
        if puzzle.tip and game.touched:
            return Remark((Message("{name}.", name=name), puzzle.tip))
        if puzzle is chapter.puzzles[0]:
            name = Message("Chapter: {title}", title=chapter.title)
        return Remark((Message("{name}.", name=name), chapter.introduction))

    def with_news(self, ending: Ending, game: Game, context: Context, before: Records) -> Ending:
        """The result, with the chapter's end if this win completes it or is of its last puzzle."""
        puzzle = self._puzzle(context)
        journey = context.journey()
        if puzzle is None:
            return ending
        chapter = journey.chapter_of(puzzle)
        if unsolved(journey.puzzles, before) == [puzzle]:
            ending = ending._replace(headline=Message("The whole journey is complete!"))
        elif unsolved(chapter.puzzles, before) == [puzzle]:
            ending = ending._replace(headline=Message("Chapter complete!"))
        elif puzzle is not chapter.puzzles[-1]:
            return ending
        pictures = tuple(each.board for each in chapter.puzzles)
        ending = ending._replace(pictures=pictures, afterword=chapter.ending)
        if chapter is journey.chapters[-1]:
            return ending
        following = journey.chapters[journey.chapters.index(chapter) + 1]
        idea = Message("Next: {title}. {idea}", title=following.title, idea=following.introduction)
        return ending._replace(next_idea=idea)

    def next_link(self, context: Context) -> Link:
        puzzle = self._puzzle(context)
        journey = context.journey()
        if puzzle is None or puzzle is journey.puzzles[-1]:
            return Link(Message("Choose a puzzle"), Place.JOURNEY)
        following = JourneyMode(journey.puzzles[puzzle.number].code)
        return Link(Message("Next puzzle"), lambda _: following)

    def _puzzle(self, context: Context) -> Puzzle | None:
        """The puzzle, or None for a saved one that the journey no longer has."""
        return context.journey().find(self.code)

    @cached_property
    def board(self) -> Board:
        return decode(self.code)
