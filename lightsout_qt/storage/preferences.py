"""The player's preferences, and the small things that the window remembers by itself."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lightsout_qt.files.resources import resource


def _language_table() -> list[list[str]]:
    lines = resource("languages.txt").read_text(encoding="utf-8").splitlines()
    return [line.strip().split(maxsplit=2) for line in lines if line.strip()[:1] not in ("", ";")]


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
        """Whether Notes is open. Its two pages keep the names that earlier releases stored."""
        return self.dots or self.last_rows


class Remembered(NamedTuple):
    """Kept in a JSON file. A stored value must have the type of its default."""

    geometry: str = ""
    """The window's, in hexadecimal."""
    custom_game: str = ""
    """The key of the custom game last chosen."""
    has_pressed: bool = False
    has_won: bool = False
    invited: Sequence[str] = []
    """The modes and places that the game has suggested."""
    lesson_runs: Mapping[str, Sequence[Sequence[int]]] = {}
    """How far each unfinished lesson has got."""
    marking: bool = True
    """Whether Solve marks the presses outside Follow."""


class HelpShown(NamedTuple):
    """Fingerprints of what has been given away, oldest first. They are kept as `Remembered` is."""

    hinted: Sequence[str] = []
    """Games whose own hint, coach or solution was shown."""
    solved: Sequence[str] = []
    """Boards whose answer was shown elsewhere."""
    copied: Sequence[list[str]] = []
    """Pairs of a copied position and the start of its game."""


def parse_preferences(values: Mapping[str, str]) -> tuple[Preferences, set[str]]:
    """The preferences in a settings file, and the keys whose values are impossible."""
    fields: dict[str, Any] = {}
    impossible = set()
    for name in Preferences._fields:
        if (text := values.get(key := f"preferences/{name}")) is None:
            continue
        if text.lower() in CHOICES.get(name, ("true", "false")):
            fields[name] = text.lower() if name in CHOICES else text.lower() == "true"
        else:
            impossible.add(key)
    return Preferences(**fields), impossible
