"""A game, and the mode that makes its decisions. Each refers to the other, so both are here."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import ClassVar, Literal, NamedTuple, Protocol, Self

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.modes.display import (
    Figure,
    Place,
    Share,
    Summary,
    Weekday,
    best_figure,
    minimum_figure,
    presses_figure,
    result_sentence,
)
from lightsout_qt.core.modes.records import Bookmarks, Records
from lightsout_qt.core.modes.score import Score, Stars
from lightsout_qt.core.puzzle.appearance import Appearance, usual_appearance
from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Goal, Rules
from lightsout_qt.core.solver import CancelCheck, Solution

_FEWEST_SPARE_PRESSES = 20
"""Even on a tiny board, a player may try this many extra presses without seeming lost."""


@dataclass(frozen=True)
class Game:
    """One puzzle in play: where it began, what was pressed, and how well it went."""

    mode: "Mode"
    start: Board
    board: Board
    minimum: int
    proven: bool = True
    """False when `minimum` is only the shortest solution that was found."""
    presses: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    """Presses that Redo can bring back, the next one first."""
    notes: frozenset[int] = frozenset()
    """The cells that the player has marked."""
    helped: bool = False
    touched: bool = False
    """Whether the player has ever pressed a lamp. It outlasts Undo and Restart."""
    played_out: bool = False
    """Whether the solver made the last press."""
    out_of_time: bool = False
    given_up: bool = False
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
        return self.won or self.out_of_time or self.given_up

    @property
    def begun(self) -> bool:
        """Whether there is anything to lose."""
        return self.touched or self.helped or bool(self.notes)

    @property
    def score(self) -> Score:
        return Score(len(self.presses), self.minimum if self.proven else None, self.helped)

    @property
    def stars(self) -> Stars:
        earned = self.won and not self.played_out
        return self.score.stars if earned else Stars(False, False, False)

    @property
    def figures(self) -> tuple[Figure, Figure]:
        """The presses and the minimum."""
        return presses_figure(len(self.presses)), minimum_figure(self.minimum, proven=self.proven)

    @property
    def perfect(self) -> bool:
        return all(self.stars)

    @property
    def net_presses(self) -> frozenset[int]:
        """The cells whose presses have not cancelled out, if the rules let presses cancel."""
        rules = self.start.rules
        turns = Counter(self.presses if rules.plain_presses else ())
        return frozenset(cell for cell, times in turns.items() if times % rules.states)

    @property
    def can_shorten(self) -> bool:
        """Whether the player won in more presses than needed, and notes can show which."""
        rules = self.start.rules
        is_long = self.won and not self.played_out and len(self.presses) > self.minimum
        return is_long and rules.plain_presses and rules.states == 2

    @property
    def far_past_minimum(self) -> bool:
        """Whether the game is longer than light chasing would be, so that the player seems lost."""
        chase = max(self.start.rules.size, _FEWEST_SPARE_PRESSES)
        return len(self.presses) >= 2 * self.minimum + chase

    def press(self, move: Move) -> Self:
        """The game after a move that the board allows. Redo survives only its own next move."""
        undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        board = self.board.press(move)
        presses = (*self.presses, move)
        return replace(self, board=board, presses=presses, undone=undone, touched=True)

    def undo(self) -> Self:
        move = self.presses[-1]
        board = self.board.take_back(move)
        return replace(self, board=board, presses=self.presses[:-1], undone=(move, *self.undone))

    def restart(self) -> Self:
        return replace(self, board=self.start, presses=(), undone=(), played_out=False)

    def with_help(self) -> Self:
        return replace(self, helped=True)

    def with_notes(self, cells: frozenset[int]) -> Self:
        return replace(self, notes=cells)


class Link(NamedTuple):
    """A button's label, and where it leads."""

    label: Message
    target: Place | Share | Rules | Callable[[int], "Mode"]
    """A place to go, text to copy, a game with levels to take up, or a mode for a fresh seed."""


class Remark(NamedTuple):
    """What the status line says."""

    sentences: tuple[Message, ...]
    link: Link | None = None


class News(NamedTuple):
    """How a game stands, said beside its title, where no hint or rule can displace it."""

    sentences: tuple[Message, ...]
    tone: Literal["muted", "bad"] = "muted"


class Header(NamedTuple):
    """What stands over the board."""

    title: Message | None = None
    """None stands for the name of the rules."""
    back: Link | None = None
    """Without one, the title is the button that chooses another game."""
    has_levels: bool = False
    level: Level | None = None
    """The one of them that is being played."""
    news: News | None = None


class Step(Enum):
    """Something that a result can offer to do with its own game."""

    START = auto()
    REVIEW = auto()
    SHORTEN = auto()
    """Restart, to try for the minimum."""
    RESTART = auto()


class Ending(NamedTuple):
    """What the result panel shows."""

    headline: Message
    lines: tuple[Message, ...]
    buttons: tuple[Step | Link, ...]
    """What can be done next, with the main button last."""
    stars: Stars | None = None
    new_best: Message | None = None
    boards: tuple[Game, ...] = ()
    """Earlier games to choose from for a review."""
    week: tuple[Weekday, ...] = ()
    """A day with six on either side, since the locale says where its week starts."""
    share: Share | None = None
    pictures: tuple[Board, ...] = ()
    """The puzzles of a chapter that has come to its end."""
    afterword: Message | None = None
    """What is said under the week or the pictures."""
    next_idea: Message | None = None

    @property
    def celebrated(self) -> bool:
        """Whether the game was perfect or set a new best."""
        is_perfect = self.stars is not None and all(self.stars)
        return is_perfect or self.new_best is not None


class Progress(Protocol):
    """The part of the store that modes read."""

    @property
    def records(self) -> Records: ...

    @property
    def bookmarks(self) -> Bookmarks: ...


class Context(NamedTuple):
    """All that a mode may know of the world."""

    progress: Progress
    today: Callable[[], date]
    journey: Callable[[], Journey]

    @property
    def records(self) -> Records:
        return self.progress.records

    @property
    def bookmarks(self) -> Bookmarks:
        return self.progress.bookmarks


class EarlierHelp(Enum):
    """What help given before now means for a new try at a puzzle."""

    FORGIVEN = auto()
    """The try starts unaided."""
    COUNTS = auto()
    """The try is helped if the record of help lists the puzzle."""
    CERTAIN = auto()
    """The try is helped, even if the record has since dropped the puzzle."""


class Price(Enum):
    """What the first help in a game costs."""

    STAR = auto()
    RUNG = auto()


class MenuEntry(NamedTuple):
    """A mode's line in the game chooser and the Game menu."""

    title: Message
    explanation: Message
    keys: str
    start: Callable[[int], "Mode"]
    """Makes the mode from a fresh seed."""


class Mode(ABC):
    """A way to play. Its value also says which puzzle is being played.

    A new mode is a frozen dataclass with `kind`, `rules`, `deal` and `header`, and a line in
    `registry.py`. Everything else has a default. The window asks the mode, and never tests which
    one it is.
    """

    kind: ClassVar[str]
    """Its name among the commands and the invitations."""
    entry: ClassVar[MenuEntry | None] = None
    """Its line in the chooser and the Game menu, if it has one."""
    allows_help: ClassVar[bool] = True
    has_clock: ClassVar[bool] = True
    """Whether the time is shown to a player who wants it."""
    resumes: ClassVar[bool] = True
    """Whether opening the puzzle takes up its half-played game."""
    is_practice: ClassVar[bool] = False
    """Whether a player who wins it is still a newcomer."""
    saves_untouched: ClassVar[bool] = False
    """Whether its game is saved even before the first press."""
    deals_at_once: ClassVar[bool] = False
    """Whether its puzzles are known to need no search, whatever their rules."""

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        """A line for a player who has not tried this mode."""
        return None

    @classmethod
    def summary(cls, context: Context) -> Summary | None:
        """Its figures in the statistics, three at most."""
        return None

    @property
    def slot(self) -> str | None:
        """Where its half-played game is kept, if anywhere."""
        return None

    @property
    def place(self) -> Place:
        return Place.PLAY

    @property
    def shows_goal(self) -> bool:
        """Whether the goal is shown with the board. All off usually goes without saying."""
        return self.rules.named_goal is not Goal.OFF

    @property
    def appearance(self) -> Appearance:
        """How its lamps look."""
        return usual_appearance(self.rules)

    @property
    def seconds_allowed(self) -> int | None:
        """The time limit, if there is one."""
        return None

    @property
    @abstractmethod
    def rules(self) -> Rules:
        """The rules of its puzzle, which are known before it is dealt."""

    @abstractmethod
    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        """Its puzzle with a solution. The same mode always deals the same one."""

    @abstractmethod
    def header(self, context: Context) -> Header:
        """What stands over its board."""

    def earlier_help(self, records: Records) -> EarlierHelp:
        """Whether a new try is held to help that an earlier one had."""
        return EarlierHelp.COUNTS

    def help_price(self, records: Records) -> Price | None:
        """What a game's first help costs, if anything."""
        return Price.STAR

    def help_question(self, records: Records) -> Message | None:
        """What to ask before a game's first help, if anything."""
        return None

    def bookmark(self, bookmarks: Bookmarks) -> Bookmarks:
        """The bookmarks once this puzzle has been opened."""
        return bookmarks

    def best(self, records: Records) -> Score | None:
        """The score that this game is measured against."""
        return None

    def track(self, game: Game, records: Records) -> Records:
        """The records after any change to a game: a press, Undo, Restart, help or giving up.

        Tracking the same game twice must change nothing.
        """
        return records

    def record(self, game: Game, records: Records) -> Records:
        """The records after a win. Recording the same win twice must change nothing."""
        return self.track(game, records)

    def briefing(self, game: Game, records: Records) -> Ending | None:
        """What to show over the hidden board until the player starts, in a game that waits."""
        return None

    def goes_on_with(self, game: Game) -> bool:
        """Whether choosing this mode only leads back to `game`, which is on the board."""
        return False

    def gives_up(self, game: Game) -> bool:
        """Whether choosing this mode ends `game`, which is unfinished on the board, for good."""
        return False

    def up_to_date(self, records: Records) -> "Mode":
        """The mode to open in place of this one, if the records say which puzzle comes next."""
        return self

    def auto_next(self, game: Game, context: Context) -> "Mode | None":
        """The puzzle that takes the place of a won one at once, with the clock still running."""
        return None

    def ending(self, game: Game, context: Context, before: Records) -> Ending:
        """The result, once it is recorded. `before` is the records as they were without it."""
        buttons = self.buttons(game, context)
        if game.played_out:
            lines = (Message("The solver finished this one, so it earns nothing."),)
            return Ending(Message("Finished for you"), lines, buttons, game.stars)
        if game.perfect:
            headline = Message("Perfect game!")
        elif game.helped:
            headline = Message("Solved with help")
        else:
            headline = Message("Solved!")
        result = result_sentence(len(game.presses), game.minimum, proven=game.proven)
        new_best = game.score.news(self.best(before), Message("A new best for this puzzle."))
        ending = Ending(headline, (result,), buttons, game.stars, new_best)
        return self.with_news(ending, game, context, before)

    def buttons(self, game: Game, context: Context) -> tuple[Step | Link, ...]:
        """The buttons of the result of `game`, with the main one last."""
        again = Step.SHORTEN if game.can_shorten else Step.RESTART
        if share := self.share(context):
            return Step.REVIEW, again, self.next_link(context), share
        return Step.REVIEW, again, self.after_win(context)

    def with_news(self, ending: Ending, game: Game, context: Context, before: Records) -> Ending:
        """The result of a win, with what this mode has to add."""
        return ending

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        """The numbers over the board."""
        return *game.figures, best_figure(self.best(records))

    def remark(self, game: Game, context: Context) -> Remark | None:
        """What the status line says when nothing more pressing needs it."""
        return None

    def progress_text(self, records: Records) -> Message | None:
        """A line on how the player has been doing."""
        return None

    def next_link(self, context: Context) -> Link:
        """The way on from this puzzle, won or not."""
        return Link(Message("Play Classic"), CLASSIC)

    def share(self, context: Context) -> Link | None:
        """A result to copy and send to someone."""
        return None

    def after_win(self, context: Context) -> Link:
        """The way on once the puzzle is won."""
        return self.next_link(context)
