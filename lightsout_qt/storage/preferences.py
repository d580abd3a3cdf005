"""The player's preferences, and the values that each may take."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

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
    "clock": ("false", "true"),
    "dots": ("false", "true"),
    "last_rows": ("false", "true"),
}


class Preferences(NamedTuple):
    theme: str = "system"
    language: str = "system"
    high_contrast: bool = False
    reduced_motion: bool = False
    sound: bool = False
    clock: bool = False
    dots: bool = False
    last_rows: bool = False

    @classmethod
    def parse(cls, stored: Mapping[str, str]) -> Self:
        """Takes values that are known to be among the choices."""
        switches = {"true": True, "false": False}
        known = cls._fields & stored.keys()
        values: dict[str, Any] = {name: switches.get(stored[name], stored[name]) for name in known}
        return cls(**values)
