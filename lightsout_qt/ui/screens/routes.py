"""Every screen. Each is imported when it is first shown, which keeps the launch quick."""

from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.teaching.lessons import Lesson
from lightsout_qt.ui.screens.screen import Host, Route, Screen


def _game(host: Host) -> Screen:
    from lightsout_qt.ui.screens.play.screen import PlayScreen

    return PlayScreen(host)


def _chooser(host: Host) -> Screen:
    from lightsout_qt.ui.screens.chooser.screen import ChooserScreen

    return ChooserScreen(host)


def _journey(host: Host) -> Screen:
    from lightsout_qt.ui.screens.journey.screen import JourneyScreen

    return JourneyScreen(host)


def _daily(host: Host) -> Screen:
    from lightsout_qt.ui.screens.daily.screen import DailyScreen

    return DailyScreen(host)


def _learn(host: Host) -> Screen:
    from lightsout_qt.ui.screens.learn.page import LearnScreen

    return LearnScreen(host)


def _solve(host: Host) -> Screen:
    from lightsout_qt.ui.screens.solve.screen import SolveScreen

    return SolveScreen(host)


def lesson(which: Lesson) -> Route:
    def build(host: Host) -> Screen:
        from lightsout_qt.ui.screens.learn.lesson import LessonScreen

        return LessonScreen(host, which)

    return Route("lesson", build, Place.LEARN)


def review(game: Game) -> Route:
    def build(host: Host) -> Screen:
        from lightsout_qt.ui.screens.review.screen import ReviewScreen

        return ReviewScreen(host, game)

    return Route("review", build)


GAME = Route("game", _game)
CHOOSER = Route("chooser", _chooser, Place.PLAY)
JOURNEY = Route("journey", _journey, Place.JOURNEY)
DAILY = Route("daily", _daily, Place.DAILY)
LEARN = Route("learn", _learn, Place.LEARN)
SOLVE = Route("solve", _solve, Place.SOLVE)

HOME_OF = {
    Place.PLAY: GAME,
    Place.JOURNEY: JOURNEY,
    Place.DAILY: DAILY,
    Place.LEARN: LEARN,
    Place.SOLVE: SOLVE,
}
