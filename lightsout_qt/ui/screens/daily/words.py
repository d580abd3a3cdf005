"""Dates and days as the player's locale writes them."""

from datetime import date

from PySide6.QtCore import QLocale

from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.ui.text.i18n import say, tr, written_date
from lightsout_qt.ui.text.names import stars_in_words


def month_title(day: date) -> str:
    month = QLocale().standaloneMonthName(day.month)
    return _capitalised(tr("{month} {year}", month=month, year=day.year))


def weekday_name(day: date) -> str:
    return _capitalised(QLocale().standaloneDayName(day.isoweekday()))


def progress_text(day: Day) -> str:
    return ". ".join(map(say, day.progress_text()))


def spoken_day(day: Day) -> str:
    parts = (
        written_date(day.mode.day, tr("dddd, d MMMM yyyy")),
        tr("Today") if day.is_today else "",
        progress_text(day),
        stars_in_words(day.stars) if day.stars else "",
    )
    return ". ".join(filter(None, parts))


def _capitalised(text: str) -> str:
    return QLocale().toUpper(text[:1]) + text[1:]
