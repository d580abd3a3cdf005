"""Where each command goes in the menus. The bar and its actions last as long as the window."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.storage.preferences import CHOICES
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say

_LINE = "-"
_SCREENS_OWN = "*"
"""Where a screen's commands go if no menu lists them."""


class Menu(NamedTuple):
    """A title over the names of commands, lines and other menus."""

    title: Message
    entries: tuple["str | Menu", ...]
    is_one_choice: bool = False


_LANGUAGE = Menu(Message("Language"), tuple(f"language_{key}" for key in CHOICES["language"]), True)
_MENUS = (
    Menu(
        Message("&Game"),
        (
            *("new", "restart", "go_back", _LINE),
            *("chooser", *(kind for kind, mode in MODES.items() if mode.entry), "scores", _LINE),
            *("open", _SCREENS_OWN, _LINE),
            *(_LANGUAGE, "preferences", "quit"),
        ),
    ),
    Menu(
        Message("&Edit"),
        ("undo", "redo", _LINE, "copy_code", "copy_text", "copy_daily", "paste"),
    ),
    Menu(Message("&Help"), ("help", "shortcuts", _LINE, "about")),
)
_KEYS_ONLY = (
    *("classic", "journey", "daily", "learn", "solve"),
    *("hint", "coach", "solution", "notes", "last_rows", "keep_marks"),
)
"""The commands that the sidebar or a button stands for."""
# A Mac's file dialogs take ⌘C and ⌘V from the menu items that bear exactly these names.
_MAC_NAMES = {"copy_code": "Copy", "paste": "Paste"}


class Menus(QObject):
    """The menu bar, with a QAction for each command.

    Replacing the bar would empty it on macOS, so a change of language only sets its texts.
    """

    refused = Signal(str)
    """A key was pressed for a command that cannot act, for this reason."""

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self.actions: dict[str, QAction] = {}
        self._window = bar.window()
        self._excuses: dict[str, QAction] = {}
        self._commands: dict[str, Command] = {}
        self._titles: list[tuple[QMenu, Message]] = []
        for menu in _MENUS:
            self._fill(bar.addMenu(""), menu)
        self._window.addActions([self._new_action(name) for name in _KEYS_ONLY])
        self._listed = set(self.actions)
        self.retranslate()

    def retranslate(self) -> None:
        for widget, title in self._titles:
            widget.setTitle(say(title))

    def show(self, commands: Iterable[Command]) -> None:
        """Make the actions stand for these commands. Of two with one name, the later counts."""
        before = self._commands
        self._commands = {each.name: each for each in commands}
        for name in self.actions.keys() - self._commands.keys() - self._listed:
            action = self.actions.pop(name)
            self._own_menu.removeAction(action)
            action.setShortcuts([])
            action.deleteLater()
            if excuse := self._excuses.get(name):
                excuse.setShortcuts([])
        for name, command in self._commands.items():
            if name not in self.actions:
                self._own_menu.insertAction(self._own_mark, self._new_action(name))
            if name not in before or _appearance(before[name]) != _appearance(command):
                _set_up_action(self.actions[name], command)
                self._show_excuse(command)

    def _show_excuse(self, command: Command) -> None:
        """While a command is off, an unseen action takes its keys and gives the reason."""
        name = command.name
        if command.why_not and command.keys and name not in self._excuses:
            excuse = self._excuses[name] = QAction(self, autoRepeat=False)
            excuse.triggered.connect(lambda: self.refused.emit(self._commands[name].why_not))
            self._window.addAction(excuse)
        if name in self._excuses:
            self._excuses[name].setShortcuts(
                self.actions[name].shortcuts() if command.why_not else []
            )

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        self._titles.append((widget, menu.title))
        group = QActionGroup(self) if menu.is_one_choice else None
        for entry in menu.entries:
            if isinstance(entry, Menu):
                self._fill(widget.addMenu(""), entry)
            elif entry == _LINE:
                widget.addSeparator()
            elif entry == _SCREENS_OWN:
                self._own_menu = widget
                self._own_mark = widget.addSeparator()
                self._own_mark.setVisible(False)
            else:
                action = self._new_action(entry)
                widget.addAction(action)
                if group:
                    group.addAction(action)

    def _new_action(self, name: str) -> QAction:
        action = self.actions[name] = QAction(self)
        action.triggered.connect(partial(self._run, name))
        return action

    def _run(self, name: str, _checked: bool = False) -> None:
        self._commands[name].run()
        # Qt has toggled the tick by itself, whether or not the command changed anything.
        if (command := self._commands.get(name)) and command.checked is not None:
            self.actions[name].setChecked(command.checked)


def _appearance(command: Command) -> tuple[object, ...]:
    return command.text, command.keys, bool(command.why_not), command.checked


def _set_up_action(action: QAction, command: Command) -> None:
    if sys.platform == "darwin" and (name := _MAC_NAMES.get(command.name)):
        text = QCoreApplication.translate("QCocoaMenuItem", name)
        command = command._replace(text=text, role=QAction.MenuRole.TextHeuristicRole)
    action.setMenuRole(command.role)
    action.setText(command.text)
    action.setIconText(command.button_text)
    action.setEnabled(not command.why_not)
    action.setCheckable(command.checked is not None)
    action.setChecked(bool(command.checked))
    action.setAutoRepeat(command.repeats)
    action.setShortcuts(_key_sequences(command))


def _key_sequences(command: Command) -> list[QKeySequence]:
    """The command's keys, each only once, since Qt ignores a key that is bound twice."""
    found: dict[str, QKeySequence] = {}
    for key in command.keys:
        sequences = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        for each in sequences:
            found.setdefault(each.toString(), each)
    return list(found.values())
