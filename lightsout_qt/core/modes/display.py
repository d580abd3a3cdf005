"""What a mode asks the window to show. The window draws these without knowing the mode."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.score import Score, Stars, clock_face
from lightsout_qt.core.puzzle.rules import Rules

if TYPE_CHECKING:
    from lightsout_qt.core.modes.mode import Mode


class Place(Enum):
    PLAY = auto()
    JOURNEY = auto()
    DAILY = auto()
    LEARN = auto()
    SOLVE = auto()


class Share(NamedTuple):
    lines: tuple[Message | str, ...]


class Link(NamedTuple):
    label: Message
    target: Place | Share | Rules | Callable[[int], "Mode"]
    """A place to go, text to copy, a game with levels to take up, or a mode for a fresh seed."""


class Remark(NamedTuple):
    sentences: tuple[Message, ...]
    link: Link | None = None


class Header(NamedTuple):
    title: Message | None = None
    """None stands for the name of the rules."""
    back: Link | None = None
    """Without one, the title is the button that chooses another game."""
    level: Level | None = None
    """The level on show, in a mode that has levels."""


class Figure(NamedTuple):
    value: str
    caption: Message
    spoken: Message


class Summary(NamedTuple):
    """A mode's part of the statistics."""

    title: Message
    figures: tuple[Figure, ...]


class Ending(NamedTuple):
    headline: Message
    lines: tuple[Message, ...]
    stars: Stars | None = None
    boards: tuple[Game, ...] = ()
    """Earlier games to choose from for a review."""


def presses_figure(game: Game) -> Figure:
    count = len(game.presses)
    return Figure(str(count), Message("Presses"), Message("Presses: {count}", count=count))


def minimum_figure(game: Game) -> Figure:
    count = str(game.minimum) if game.proven else Message("at most {count}", count=game.minimum)
    value = str(game.minimum) if game.proven else f"≤{game.minimum}"
    return Figure(value, Message("Minimum"), Message("Minimum: {count}", count=count))


def best_figure(best: Score | None) -> Figure:
    spoken = Message("Best: {score}", score=best.in_words() if best else Message("none"))
    caption = Message("Best")
    if best and best.helped:
        caption = Message("Best, helped")
    elif best and best.seconds is not None:
        caption = Message("Best, {time}", time=clock_face(best.seconds))
    return Figure(str(best.presses) if best else "–", caption, spoken)


def time_figure(seconds: int) -> Figure:
    time = clock_face(seconds)
    return Figure(time, Message("Time"), Message("Time: {time}", time=time))


def new_best_news(game: Game, best: Score | None) -> tuple[Message, ...]:
    """For a puzzle that has a best of its own."""
    return (Message("A new best for this puzzle."),) if game.score.beats(best) else ()


def win_ending(game: Game, news: tuple[Message, ...]) -> Ending:
    if game.played_out:
        lines = (Message("The solver finished this one, so it earns nothing."),)
        return Ending(Message("Played out"), lines, game.stars)
    headline = Message("Solved with hints") if game.helped else Message("Solved!")
    if game.perfect:
        headline = Message("Perfect game!")
    return Ending(headline, (_result(game), *news), game.stars)


def _result(game: Game) -> Message:
    presses = len(game.presses)
    if not game.proven:
        return Counted(
            "%n press. The minimum is at most {minimum}.",
            "%n presses. The minimum is at most {minimum}.",
            presses,
            minimum=game.minimum,
        )
    if presses == game.minimum:
        return Counted(
            "%n press, the fewest possible.", "%n presses, the fewest possible.", presses
        )
    return Counted(
        "%n press. The minimum is {minimum}.",
        "%n presses. The minimum is {minimum}.",
        presses,
        minimum=game.minimum,
    )
