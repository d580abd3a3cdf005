"""The names by which one screen asks for another. The navigator builds them."""

from typing import Any, NamedTuple

from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Game


class Route(NamedTuple):
    """A screen to go to."""

    name: str
    place: Place | None = None
    """None for a screen that belongs to the place of the game in play."""
    arguments: tuple[Any, ...] = ()
    """What the screen's class takes after its host."""


def lesson(which: object) -> Route:
    """The route to one `Lesson`."""
    return Route("lesson", Place.LEARN, (which,))


def review(game: Game) -> Route:
    """The route to the review of a won game."""
    return Route("review", None, (game,))


GAME = Route("game")
CHOOSER = Route("chooser", Place.PLAY)
JOURNEY = Route("journey", Place.JOURNEY)
DAILY = Route("daily", Place.DAILY)
LEARN = Route("learn", Place.LEARN)
SCORES = Route("scores")
SOLVE = Route("solve", Place.SOLVE)

HOME_OF = {
    Place.PLAY: GAME,
    Place.JOURNEY: JOURNEY,
    Place.DAILY: DAILY,
    Place.LEARN: LEARN,
    Place.SOLVE: SOLVE,
}
