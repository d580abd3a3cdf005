"""The player's preferences, and the values that each may take."""

from typing import NamedTuple

from lightsout_qt.resources import resource


def _language_table() -> list[list[str]]:
    lines = resource("languages.txt").read_text(encoding="utf-8").splitlines()
    return [line.strip().split(maxsplit=2) for line in lines if line.strip()[:1] not in ("", ";")]


_TABLE = _language_table()
LANGUAGES = {language: name for language, _, name in _TABLE}
LOCALES = {language: locale for language, locale, _ in _TABLE}

CHOICES = {
    "theme": ("system", "light", "dark"),
    "language": ("system", *LANGUAGES),
    "high_contrast": ("false", "true"),
    "reduced_motion": ("false", "true"),
    "sound": ("false", "true"),
}


class Preferences(NamedTuple):
    theme: str = "system"
    language: str = "system"
    high_contrast: bool = False
    reduced_motion: bool = False
    sound: bool = False
