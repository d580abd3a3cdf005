"""What every screen is given, and what the window may ask of it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.modes.display import Link, Place
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.command import Command
from lightsout_qt.ui.style.look import Look

if TYPE_CHECKING:
    from lightsout_qt.core.formats.reader import Reading


class Route(NamedTuple):
    """A screen to go to. `routes.py` lists them."""

    name: str
    build: Callable[["Host"], "Screen"]
    place: Place | None = None
    """None for a screen that belongs to the place of the game in play."""


class Host(NamedTuple):
    parent: QWidget
    look: Look
    session: Session
    go: Callable[[Route], None]
    back: Callable[[], None]
    follow: Callable[[Link], None]
    action: Callable[[str], QAction]
    """The menu's action for a command, by its name."""
    toast: Callable[[str], None]
    open_file: Callable[[str], None]


class Copyable(NamedTuple):
    start: Board
    position: Board


class Screen(QWidget):
    commands_changed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host.parent)
        self.host, self.look, self.session = host, host.look, host.session

    def commands(self) -> Sequence[Command]:
        """Those that the menus do not list already are added to the Game menu."""
        return ()

    def take_focus(self) -> None:
        self.focusNextChild()

    def leave(self) -> None:
        """Called before the screen goes away."""

    def escape(self) -> None:
        self.host.back()

    def note(self, text: str) -> None:
        """Tell the player something in passing."""
        self.host.toast(text)

    def copyable(self) -> Copyable | None:
        return None

    def take_reading(self, reading: "Reading") -> bool:
        """Returns whether the screen keeps a pasted or opened board, which is otherwise played."""
        return False

    def on_enter(self, widget: QWidget, action: Callable[[], None]) -> None:
        shortcut = QShortcut(widget)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(name) for name in ("Return", "Enter", "Space")])
        shortcut.activated.connect(action)
