"""A label with a handler. Whoever declares one makes it afresh when its state changes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from lightsout_qt.widgets.i18n import tr

Key = QKeySequence.StandardKey
Handler = Callable[[], object]


class Command(NamedTuple):
    """Something that a menu item, a key or a button does."""

    name: str
    text: str
    run: Handler
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    why_not: str = ""
    """The reason that it cannot act, which its key then gives. Empty when it can."""
    checked: bool | None = None
    repeats: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    """Where macOS moves it. Left to guess from the text, it would guess wrong in translation."""
    button_text: str = ""
    """What a button on its action says, if that is shorter than `text`."""
    primary: bool = False
    """Whether its button stands out as the main one."""
    tip: str = ""


def undo_command(run: Handler, *, possible: bool) -> Command:
    why_not = "" if possible else tr("There is nothing to undo.")
    return Command("undo", tr("Undo"), run, (Key.Undo,), why_not, repeats=True)


def redo_command(run: Handler, *, possible: bool) -> Command:
    why_not = "" if possible else tr("There is nothing to redo.")
    keys = Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"
    return Command("redo", tr("Redo"), run, keys, why_not, repeats=True)


def copy_daily_command(run: Handler, why_not: str) -> Command:
    return Command("copy_daily", tr("Copy daily result"), run, (), why_not)
