"""Which screen is on show, and the way back from it. The game is always at the bottom."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from lightsout_qt.core.modes.display import Place, Share
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.routes import GAME, HOME_OF, SOLVE, Route
from lightsout_qt.screens.screen import Screen, ScreenContext
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.window_style import WindowStyle

if TYPE_CHECKING:
    from lightsout_qt.screens.solve.solve_model import SolveModel


class Navigator(QStackedWidget):
    """The stack of screens. The game's screen is kept, and any other is built when shown."""

    changed = Signal()
    """Another screen is on show."""
    commands_changed = Signal()
    toasted = Signal(str)
    """A screen has a short message to show in a banner."""

    def __init__(
        self,
        parent: QWidget,
        window_style: WindowStyle,
        session: Session,
        action: Callable[[str], QAction],
    ) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._session = session
        self._context = ScreenContext(
            self,
            window_style,
            session,
            self.go,
            self.back,
            self.follow,
            action,
            self.toasted.emit,
        )
        self._stack = [GAME]
        self.game_screen = self._build(GAME)
        self.current = self.game_screen
        session.began.connect(self.show_game)

    @property
    def route(self) -> Route:
        return self._stack[-1]

    @property
    def place(self) -> Place:
        return self.route.place or self._session.model.game.mode.place

    @cached_property
    def solve_model(self) -> "SolveModel":
        """What Solve keeps between visits. It is loaded late, which keeps the launch quick."""
        from lightsout_qt.screens.solve.solve_model import SolveModel

        return SolveModel(self, self._session)

    @property
    def followed_key(self) -> str:
        """The key of the puzzle that is being followed on the screen, if there is one."""
        return self.solve_model.followed_key if self.route is SOLVE else ""

    def return_to_followed(self) -> None:
        """Show the puzzle that was being followed when the window last closed, if any."""
        key = self._session.store.remembered.followed
        if key and (puzzle := self.solve_model.editor.puzzles.load(key)):
            self.solve_model.editor.open(puzzle)
            self.go(SOLVE)

    def go(self, route: Route) -> None:
        """Show a screen. A place's own screen starts the way back afresh."""
        if route is GAME:
            self._show([GAME])
        elif route in HOME_OF.values():
            self._show([GAME, route])
        elif route is not self.route:
            self._show([*self._stack, route])

    def back(self) -> None:
        self._show(self._stack[:-1] or [GAME])

    def show_game(self) -> None:
        self.go(GAME)

    def visit(self, place: Place) -> None:
        """Show a place as a click on its button does."""
        if place is Place.PLAY:
            self.show_game()  # First, since leaving a screen cancels its searches.
            self._session.return_to_play()
        else:
            self.go(HOME_OF[place])

    def follow(self, link: Link) -> None:
        target = link.target
        if isinstance(target, Place):
            self.visit(target)
        elif isinstance(target, Share):
            self.copy(
                "\n".join(each if isinstance(each, str) else say(each) for each in target.lines)
            )
        else:
            self.show_game()
            if isinstance(target, Rules):
                self._session.resume_or_deal(target)
            else:
                self._session.play_fresh(target)

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.current.note(tr("Copied to the clipboard."))

    def rebuild(self) -> None:
        """Make the screens again, in the language now in use."""
        stack = self._stack
        old = self.game_screen
        self._show([GAME])
        self.game_screen = self._build(GAME)
        self.current = self.game_screen
        self.setCurrentWidget(self.current)
        self._discard(old)
        self.current.take_focus()
        self.changed.emit()
        self._show(stack)

    def _show(self, stack: list[Route]) -> None:
        if stack[-1] is self.route:
            return
        before = self.current
        before.leave()
        self._stack = stack
        self.current = self.game_screen if self.route is GAME else self._build(self.route)
        self.setCurrentWidget(self.current)
        if before is not self.game_screen:
            self._discard(before)
        self.current.take_focus()
        self.changed.emit()

    def _build(self, route: Route) -> Screen:
        module, _, name = route.screen.partition(":")
        screen_class = getattr(import_module(f"lightsout_qt.screens.{module}"), name)
        arguments = (self.solve_model,) if route is SOLVE else route.arguments
        screen: Screen = screen_class(self._context, *arguments)
        screen.commands_changed.connect(self.commands_changed)
        screen.resize(self.size())
        self.addWidget(screen)
        return screen

    def _discard(self, screen: Screen) -> None:
        self.removeWidget(screen)
        screen.deleteLater()
