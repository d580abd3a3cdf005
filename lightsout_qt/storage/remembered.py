"""The small things that the game remembers by itself, each kind in a JSON file of its own.

A stored field must have the type of its default. The parsers raise if a file is damaged.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.records import Bookmarks
from lightsout_qt.core.puzzle.presets import rules_for
from lightsout_qt.storage.json_files import Json, require, typed


class Remembered(NamedTuple):
    """What the window remembers without being asked."""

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
    followed: str = ""
    """The key of the puzzle that was being followed in Solve when the window closed."""


class HelpShown(NamedTuple):
    """Fingerprints of what has been given away, oldest first."""

    hinted: Sequence[str] = []
    """Games whose own hint, coach or solution was shown."""
    solved: Sequence[str] = []
    """Boards whose answer was shown elsewhere."""
    copied: Sequence[list[str]] = []
    """Pairs of a copied position and the start of its game."""


_Fields = TypeVar("_Fields", Remembered, HelpShown, Bookmarks)


def parse_remembered(data: Json) -> Remembered:
    remembered = _typed_fields(Remembered, data)
    bytes.fromhex(remembered.geometry)
    require(re.fullmatch(r"[\w-]*", remembered.followed))
    rules_for(remembered.custom_game or "classic")
    for rows in remembered.lesson_runs.values():
        require(all(typed(each, int) >= 0 for row in rows for each in row))
    return remembered


def parse_bookmarks(data: Json) -> Bookmarks:
    bookmarks = _typed_fields(Bookmarks, data)
    require(re.fullmatch(r"[\w-]*", bookmarks.slot))
    rules_for(bookmarks.game)
    return bookmarks._replace(levels={game: Level(each) for game, each in bookmarks.levels.items()})


def parse_help_shown(data: Json) -> HelpShown:
    shown = _typed_fields(HelpShown, data)
    require(all(len(pair) == 2 for pair in shown.copied))
    return shown


def _typed_fields(kind: type[_Fields], data: Json) -> _Fields:
    defaults = kind._field_defaults
    known = defaults.keys() & data.keys()
    return kind(**{name: typed(data[name], type(defaults[name])) for name in known})
