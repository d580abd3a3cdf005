"""The line of progress under the name of each place."""

from lightsout_qt.core.modes.daily import daily_progress, is_new_today
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.journey import journey_progress
from lightsout_qt.core.modes.level import LEVEL_NAMES, last_game, last_level
from lightsout_qt.core.teaching.lessons import learning_progress
from lightsout_qt.play.session import Session
from lightsout_qt.ui.shell.places import Places
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import game_name


def show_progress(places: Places, session: Session) -> None:
    context, finished = session.context, session.store.finished_lessons()
    rules = last_game(context.records)
    level = LEVEL_NAMES[last_level(context.records, rules)]
    lines = {
        Place.PLAY: f"{game_name(rules)}, {say(level)}",
        Place.JOURNEY: say(journey_progress(context)),
        Place.DAILY: say(daily_progress(context)),
        Place.LEARN: say(learning_progress(finished)),
        Place.SOLVE: tr("Bring a puzzle"),
    }
    for place, line in lines.items():
        has_news = place is Place.DAILY and is_new_today(context)
        places.buttons[place].show_progress(line, has_news=has_news)
