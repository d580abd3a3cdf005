"""Every command once, as data: its name, its text, its keys and its place in the menus."""

from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.ui.text.i18n import tr

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    checkable: bool = False
    role: QAction.MenuRole = Role.NoRole
    """Where macOS moves it. Left to guess from the text, it would guess wrong in translation."""


class Menu(NamedTuple):
    title: str
    entries: tuple["Command | Menu | None", ...]
    """None is a separator."""


def _menus() -> tuple[Menu, ...]:
    share = (
        Command("copy_code", tr("Copy puzzle code"), (Key.Copy,)),
        Command("copy_text", tr("Copy board as text")),
        Command("copy_emoji", tr("Copy board as emoji")),
        Command("copy_daily", tr("Copy daily result")),
        None,
        Command("paste", tr("Paste a board"), (Key.Paste,)),
        Command("open", tr("Open a board…"), (Key.Open,)),
    )
    game = (
        Command("new", tr("New game"), (Key.New,)),
        Command("restart", tr("Restart"), ("Ctrl+R", "F5")),
        Command("undo", tr("Undo"), (Key.Undo,)),
        Command("redo", tr("Redo"), (Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")),
        Command("go_back", tr("Back to the game I left")),
        None,
        Command("hint", tr("Hint"), ("H",)),
        Command("coach", tr("Coach"), ("C",), checkable=True),
        Command("solution", tr("Show solution"), ("S",), checkable=True),
        None,
        Menu(tr("Share"), share),
        Command("scores", tr("Scores and statistics")),
        None,
        Command("quit", tr("Quit"), ("Ctrl+Q", Key.Close), role=Role.QuitRole),
    )
    play = (
        Command("classic", tr("Classic"), ("Ctrl+1",)),
        Command("journey", tr("Journey"), ("Ctrl+2",)),
        Command("daily", tr("Daily puzzle"), ("Ctrl+3",)),
        Command("picker", tr("Other games"), ("Ctrl+4",)),
        None,
        Command("editor", tr("Solve my board"), ("Ctrl+5",)),
    )
    languages = {"system": tr("Same as the system"), **LANGUAGES}
    choices = (Command(f"language_{key}", name, checkable=True) for key, name in languages.items())
    view = (
        Menu(tr("Language"), tuple(choices)),
        Command("preferences", tr("Preferences"), ("Ctrl+,",), role=Role.PreferencesRole),
    )
    help_ = (
        Command("help", tr("How to play"), ("F1", Key.HelpContents)),
        Command("lessons", tr("Lessons")),
        Command("shortcuts", tr("Keyboard shortcuts")),
        None,
        Command("about", tr("About Lights Out"), role=Role.AboutRole),
    )
    return (
        Menu(tr("&Game"), game),
        Menu(tr("&Play"), play),
        Menu(tr("&View"), view),
        Menu(tr("&Help"), help_),
    )


def build_menus(bar: QMenuBar) -> dict[str, QAction]:
    actions: dict[str, QAction] = {}
    for menu in _menus():
        _fill(bar.addMenu(menu.title), menu, actions)
    return actions


def _fill(widget: QMenu, menu: Menu, actions: dict[str, QAction]) -> None:
    for entry in menu.entries:
        if entry is None:
            widget.addSeparator()
        elif isinstance(entry, Menu):
            _fill(widget.addMenu(entry.title), entry, actions)
        else:
            action = actions[entry.name] = widget.addAction(entry.text)
            action.setCheckable(entry.checkable)
            action.setMenuRole(entry.role)
            action.setAutoRepeat(entry.name in ("undo", "redo"))
            action.setShortcuts(_key_sequences(entry))


def _key_sequences(command: Command) -> list[QKeySequence]:
    """Each only once, since Qt ignores a key that is bound twice."""
    found: dict[str, QKeySequence] = {}
    for key in command.keys:
        for each in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
            found.setdefault(each.toString(), each)
    return list(found.values())
