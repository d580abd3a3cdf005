"""What a tool puts in the list beside the board."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from lightsout_qt.widgets.command import Command


class Badge(Enum):
    """The sign before an entry of the list."""

    TO_DO = auto()
    NEXT = auto()
    DONE = auto()
    RECORDED = auto()
    CHOSEN = auto()
    LINK = auto()
    QUESTION = auto()
    WARNING = auto()


class ListRow(NamedTuple):
    """A command, and the sign before its text."""

    badge: Badge
    command: Command


class Entries(NamedTuple):
    """The steps, the switches or what to check. Each is made only when it is shown."""

    name: str
    length: int = 0
    at: Callable[[int], ListRow] = [].__getitem__
    in_view: int | None = None
    """The row to scroll to."""
    wraps: bool = False
    """Whether an entry can need several lines, so that each must be measured."""
