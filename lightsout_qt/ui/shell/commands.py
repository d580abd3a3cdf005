"""What each command of the menus does, and when it can be used.

The dialogs and the board reader are imported when first wanted, which keeps the launch quick.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.writer import as_emoji, as_text
from lightsout_qt.core.modes.game import Source
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.play.model import Aid
from lightsout_qt.play.session import Session
from lightsout_qt.storage.preferences import CHOICES
from lightsout_qt.ui.shell.navigation import Stage
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.copying import daily_result
from lightsout_qt.ui.text.i18n import tr

if TYPE_CHECKING:
    from lightsout_qt.ui.shell.importer import Importer


class Commands(QObject):
    def __init__(
        self, stage: Stage, look: Look, session: Session, actions: dict[str, QAction]
    ) -> None:
        super().__init__(stage)
        self._stage, self._session, self._model = stage, session, session.model
        self._actions, self._look = actions, look
        window, store = stage.window(), session.store
        handlers: dict[str, Callable[[], object]] = {
            "new": session.new_game,
            "restart": session.restart,
            "undo": self._undo,
            "redo": self._model.redo,
            "go_back": session.go_back,
            "hint": stage.play.hint,
            "coach": partial(self._toggle, Aid.COACH),
            "solution": partial(self._toggle, Aid.SOLUTION),
            "copy_code": self._copy_code,
            "copy_text": lambda: self._copy_board(as_text),
            "copy_emoji": lambda: self._copy_board(as_emoji),
            "copy_daily": lambda: self._copy(daily_result(self._day(), store.daily_scores())),
            "paste": lambda: self.importer.paste(),
            "open": lambda: self.importer.choose_file(),
            "quit": window.close,
            "classic": lambda: session.switch_to(CLASSIC),
            "daily": lambda: session.play_daily(date.today()),
        }
        for screen in ("journey", "picker", "editor", "lessons"):
            handlers[screen] = partial(stage.open, screen)
        for dialog in ("scores", "preferences", "help", "shortcuts", "about"):
            handlers[dialog] = partial(self._open_dialog, dialog)
        for language in CHOICES["language"]:
            handlers[f"language_{language}"] = partial(self._choose_language, language)
        for name, action in actions.items():
            action.triggered.connect(lambda _=False, handler=handlers[name]: handler())
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), stage).activated.connect(
            self._escape
        )
        for signal in (self._model.changed, session.won, stage.changed):
            signal.connect(self._update)
        self._update()

    @cached_property
    def importer(self) -> "Importer":
        from lightsout_qt.ui.shell.importer import Importer

        return Importer(self._stage, self._session)

    def _update(self) -> None:
        model, session = self._model, self._session
        playing, editing = self._stage.name == "play", self._stage.name == "editor"
        enabled = {
            "restart": playing,
            "undo": editing or (playing and session.can_undo),
            "redo": playing and bool(model.game.undone),
            "go_back": session.can_go_back,
            "hint": playing and not model.game.won,
            "coach": playing and model.can_coach,
            "solution": playing and not model.game.won,
            "copy_daily": self._day() in session.store.daily_scores(),
        }
        for name in ("copy_code", "copy_text", "copy_emoji"):
            enabled[name] = playing or editing
        for name, state in enabled.items():
            self._actions[name].setEnabled(state)
        self._actions["coach"].setChecked(model.aid is Aid.COACH)
        self._actions["solution"].setChecked(model.aid is Aid.SOLUTION)
        for language in CHOICES["language"]:
            chosen = language == session.store.preferences.language
            self._actions[f"language_{language}"].setChecked(chosen)

    def _open_dialog(self, name: str) -> None:
        from lightsout_qt.ui.dialogs import pages, preferences, scores

        window, store = self._stage.window(), self._session.store
        openers: dict[str, Callable[[], QDialog]] = {
            "scores": lambda: scores.ScoresDialog(window, store),
            "preferences": lambda: preferences.PreferencesDialog(window, store),
            "help": lambda: pages.how_to_play(window, self._look.theme, store.file.path),
            "shortcuts": lambda: pages.shortcuts(window, self._actions.values()),
            "about": lambda: pages.about(window),
        }
        # Asking twice brings back the one that is open.
        found = window.findChild(QDialog, name)
        dialog = found if found and found.isVisible() else openers[name]()
        dialog.setObjectName(name)
        # The pages can stay open beside the game, to be read while playing.
        dialog.setModal(name not in ("help", "shortcuts"))
        dialog.show()
        dialog.activateWindow()

    def _undo(self) -> None:
        (self._stage.editor or self._session).undo()

    def _toggle(self, aid: Aid) -> None:
        self._model.show_aid(Aid.NONE if self._model.aid is aid else aid)

    def _escape(self) -> None:
        if self._stage.name == "play":
            self._session.cancel_searches()
            self._model.show_aid(Aid.NONE)
        self._stage.show_play()

    def _choose_language(self, language: str) -> None:
        self._session.store.prefer("language", language)
        self._update()

    def _day(self) -> date:
        origin = self._model.game.origin
        return date.fromisoformat(origin.name) if origin.source is Source.DAILY else date.today()

    def _copy_code(self) -> None:
        editor = self._stage.editor
        self._copy(encode(editor.board if editor else self._model.game.start))

    def _copy_board(self, write: Callable[[Board], str]) -> None:
        """The lamps as they are now, or as they began once the game is won."""
        game, editor = self._model.game, self._stage.editor
        board = editor.board if editor else game.start if game.won else game.board
        self._copy(write(board))

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if editor := self._stage.editor:
            editor.status.say(tr("Copied to the clipboard."))
        else:
            self._stage.play.note(tr("Copied to the clipboard."))
