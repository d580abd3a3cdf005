"""The commands that belong to the window. Those of a screen are declared by that screen."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog

from lightsout_qt.app.menus import Menus
from lightsout_qt.app.navigator import Navigator
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.screens import routes
from lightsout_qt.session.session import Session
from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.widgets.command import Command, Key, copy_daily_command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.window_style import WindowStyle

if TYPE_CHECKING:
    from lightsout_qt.app.importer import Importer

Role = QAction.MenuRole
_READ_WHILE_PLAYING = ("help", "shortcuts")


class WindowCommands(QObject):
    """The window's commands, which it shows in the menus together with those of the screens.

    What a command needs is imported when it is first used, which keeps the launch quick.
    """

    def __init__(
        self, navigator: Navigator, menus: Menus, window_style: WindowStyle, session: Session
    ) -> None:
        super().__init__(navigator)
        self._navigator = navigator
        self._menus = menus
        self._window_style = window_style
        self._session = session
        self._own: list[Command] = []
        for signal in (navigator.changed, session.began, session.store.progress_changed):
            signal.connect(self._renew)
        navigator.commands_changed.connect(self._show)
        self._renew()

    @cached_property
    def importer(self) -> "Importer":
        from lightsout_qt.app.importer import Importer

        return Importer(self._navigator, self._session)

    def _open_dialog(self, name: str) -> None:
        """Open a dialog, or bring it to the front if it is open already."""
        from lightsout_qt.app.dialogs.help import about, how_to_play, shortcuts
        from lightsout_qt.app.dialogs.preferences_dialog import PreferencesDialog

        window = self._navigator.window()
        store = self._session.store
        makers: dict[str, Callable[[], QDialog]] = {
            "preferences": lambda: PreferencesDialog(window, store),
            "help": lambda: how_to_play(window, self._window_style, store.path),
            "shortcuts": lambda: shortcuts(
                window, self._window_style, self._menus.actions.values()
            ),
            "about": lambda: about(window),
        }
        found = window.findChild(QDialog, name)
        dialog = found if found and found.isVisible() else makers[name]()
        dialog.setObjectName(name)
        dialog.setModal(name not in _READ_WHILE_PLAYING)
        dialog.show()
        dialog.activateWindow()

    def _renew(self) -> None:
        self._own = [
            *self._game_commands(),
            *self._clipboard_commands(),
            *self._page_commands(),
            *self._language_commands(),
        ]
        self._show()

    def _show(self) -> None:
        navigator = self._navigator
        commands = list(self._own)
        if navigator.current is not navigator.game_screen:
            away = tr("Open a game first.")
            commands += [each._replace(why_not=away) for each in navigator.game_screen.commands()]
        commands += navigator.current.commands()
        self._menus.show(commands)

    def _link(self, name: str, link: Link, *keys: str | Key) -> Command:
        return Command(name, say(link.label), partial(self._navigator.follow, link), keys)

    def _game_commands(self) -> Iterator[Command]:
        session = self._session
        go = self._navigator.go
        yield self._link("new", session.model.game.mode.next_link(session.context), Key.New)
        none_left = "" if session.can_go_back else tr("You have no unfinished game.")
        yield Command("go_back", tr("Back to the game I left"), session.go_back, (), none_left)
        yield self._link("classic", Link(Message("Classic"), CLASSIC), "Ctrl+1")
        yield Command("journey", tr("Journey"), partial(go, routes.JOURNEY), ("Ctrl+2",))
        yield self._link("daily", Link(Message("Daily puzzle"), lambda _: self._today()), "Ctrl+3")
        yield Command("chooser", tr("Other games"), partial(go, routes.CHOOSER), ("Ctrl+4",))
        yield Command("solve", tr("Solve my board"), partial(go, routes.SOLVE), ("Ctrl+5",))
        yield Command("learn", tr("Lessons"), partial(go, routes.LEARN))
        for kind, mode in MODES.items():
            if entry := mode.entry:
                yield self._link(kind, Link(entry.title, entry.start), entry.keys)
        close = self._navigator.window().close
        yield Command("quit", tr("Quit"), close, ("Ctrl+Q", Key.Close), role=Role.QuitRole)

    def _clipboard_commands(self) -> Iterator[Command]:
        yield Command("open", tr("Open a board…"), lambda: self.importer.choose_file(), (Key.Open,))
        yield Command("paste", tr("Paste a board"), lambda: self.importer.paste(), (Key.Paste,))
        no_board = (
            "" if self._navigator.current.copyable() else tr("There is no board to copy here.")
        )
        yield Command("copy_code", tr("Copy puzzle code"), self._copy_code, (Key.Copy,), no_board)
        yield Command("copy_text", tr("Copy board as text"), self._copy_position, (), no_board)
        unsolved = "" if self._result() else tr("Solve it to start a streak.")
        yield copy_daily_command(self._copy_result, unsolved)

    def _page_commands(self) -> Iterator[Command]:
        def page(name: str, text: str, *keys: str | Key, role: Role = Role.NoRole) -> Command:
            return Command(name, text, partial(self._open_dialog, name), keys, role=role)

        yield Command(
            "scores", tr("Scores and statistics"), lambda: self._navigator.go(routes.SCORES)
        )
        yield page("preferences", tr("Preferences"), "Ctrl+,", role=Role.PreferencesRole)
        yield page("help", tr("How to play"), "F1", Key.HelpContents)
        yield page("shortcuts", tr("Keyboard shortcuts"))
        yield page("about", tr("About Lights Out"), role=Role.AboutRole)

    def _language_commands(self) -> Iterator[Command]:
        store = self._session.store
        for key, name in {"system": tr("Same as the system"), **LANGUAGES}.items():
            choose = partial(store.prefer, "language", key)
            yield Command(
                f"language_{key}", name, choose, checked=key == store.preferences.language
            )

    def _today(self) -> DailyMode:
        return DailyMode(self._session.context.today(), on_time=True)

    def _result(self) -> Link | None:
        context = self._session.context
        return self._session.model.game.mode.share(context) or self._today().share(context)

    def _copy_result(self) -> None:
        if result := self._result():
            self._navigator.follow(result)

    def _copy_code(self) -> None:
        if boards := self._navigator.current.copyable():
            self._navigator.copy(encode(boards.start))

    def _copy_position(self) -> None:
        from lightsout_qt.core.formats.writer import as_text

        if boards := self._navigator.current.copyable():
            self._session.note_copied()
            self._navigator.copy(as_text(boards.position))
