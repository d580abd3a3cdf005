"""The player's preferences, and the languages to choose from. This must work without Qt."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lightsout_qt.files.resources import resource


def _language_table() -> list[list[str]]:
    """The code, the locale and the name of each language."""
    lines = map(str.strip, resource("languages.txt").read_text(encoding="utf-8").splitlines())
    return [line.split(maxsplit=2) for line in lines if line and not line.startswith(";")]


_TABLE = _language_table()
LANGUAGES = {language: name for language, _, name in _TABLE}
LOCALES = {language: locale for language, locale, _ in _TABLE}

CHOICES = {"theme": ("system", "light", "dark"), "language": ("system", *LANGUAGES)}
"""The values of each preference that is not a switch."""


class Preferences(NamedTuple):
    """What the player has chosen. They are kept in the INI file."""

    theme: str = "system"
    language: str = "system"
    high_contrast: bool = False
    reduced_motion: bool = False
    sound: bool = False
    clock: bool = False
    dots: bool = False
    last_rows: bool = False

    @property
    def notes(self) -> bool:
        """Whether Notes is open. It keeps the name that earlier releases stored."""
        return self.dots


def parse_preferences(values: Mapping[str, str]) -> tuple[Preferences, set[str]]:
    """The preferences in a settings file, and the keys whose values are impossible."""
    fields: dict[str, Any] = {}
    impossible = set()
    for name in Preferences._fields:
        key = f"preferences/{name}"
        if key not in values:
            continue
        text = values[key].lower()
        if text in CHOICES.get(name, ("true", "false")):
            fields[name] = text if name in CHOICES else text == "true"
        else:
            impossible.add(key)
    return Preferences(**fields), impossible
