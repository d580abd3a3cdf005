"""The texts that the player can copy and send to someone."""

from datetime import date

from lightsout_qt.core.modes.daily import daily_minimum, streak
from lightsout_qt.core.modes.game import Score
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import score_in_words


def daily_result(day: date, scores: dict[date, Score]) -> str:
    """How it went, with nothing of the board or its solution."""
    score, minimum = scores[day], daily_minimum(day)
    stars = score.stars(minimum)
    return "\n".join(
        (
            f"{tr('Lights Out')} {day.isoformat()} {'★' * stars}{'☆' * (3 - stars)}",
            tr("Presses: {count}", count=score_in_words(score)),
            tr("Minimum: {count}", count=minimum),
            tr("Streak: {days}", days=streak(scores, date.today())),
        )
    )
