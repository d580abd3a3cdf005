"""The routes by which one screen asks for another. A new screen needs only a line here.

A route names its screen's class as text. So no feature imports another, and a screen is loaded when
it is first shown, which keeps the launch quick.
"""

from typing import Any, NamedTuple

from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Game


class Route(NamedTuple):
    """A screen to go to."""

    screen: str
    """The module under `screens/` and the class, such as `play.play_screen:PlayScreen`."""
    place: Place | None = None
    """None for a screen that belongs to the place of the game in play."""
    arguments: tuple[Any, ...] = ()
    """What the screen's class takes after its context."""


def lesson(which: object) -> Route:
    """The route to one `Lesson`."""
    return Route("learn.lesson_screen:LessonScreen", Place.LEARN, (which,))


def review(game: Game) -> Route:
    """The route to the review of a finished game."""
    return Route("review.review_screen:ReviewScreen", None, (game,))


GAME = Route("play.play_screen:PlayScreen")
CHOOSER = Route("play.chooser_screen:ChooserScreen", Place.PLAY)
JOURNEY = Route("progress.journey_screen:JourneyScreen", Place.JOURNEY)
DAILY = Route("progress.daily_screen:DailyScreen", Place.DAILY)
LEARN = Route("learn.learn_screen:LearnScreen", Place.LEARN)
SCORES = Route("progress.scores_screen:ScoresScreen")
SOLVE = Route("solve.solve_screen:SolveScreen", Place.SOLVE)

HOME_OF = {
    Place.PLAY: GAME,
    Place.JOURNEY: JOURNEY,
    Place.DAILY: DAILY,
    Place.LEARN: LEARN,
    Place.SOLVE: SOLVE,
}
