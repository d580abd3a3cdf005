"""What each command of the menus does, and when it can be used."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QShortcut

from lightsout_qt.core.board import Board
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.reader import Reading
from lightsout_qt.core.formats.writer import as_emoji, as_text
from lightsout_qt.core.game import Source
from lightsout_qt.core.presets import CLASSIC
from lightsout_qt.core.rules import Rules
from lightsout_qt.i18n import say, tr
from lightsout_qt.model import Aid
from lightsout_qt.session import Session
from lightsout_qt.storage.preferences import CHOICES
from lightsout_qt.ui.dialogs import pages
from lightsout_qt.ui.dialogs.dialog import tell
from lightsout_qt.ui.dialogs.preferences import PreferencesDialog
from lightsout_qt.ui.dialogs.scores import ScoresDialog
from lightsout_qt.ui.look import Look
from lightsout_qt.ui.screens.editor import EditorScreen
from lightsout_qt.ui.sharing import Importer, daily_result
from lightsout_qt.ui.stage import Stage


class Commands(QObject):
    def __init__(
        self, stage: Stage, look: Look, session: Session, actions: dict[str, QAction]
    ) -> None:
        super().__init__(stage)
        self._stage, self._session, self._model = stage, session, session.model
        self._actions = actions
        self._notes = ""
        self.importer = Importer(stage)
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
            "copy_code": lambda: self._copy(encode(self._puzzle())),
            "copy_text": lambda: self._copy_board(as_text),
            "copy_emoji": lambda: self._copy_board(as_emoji),
            "copy_daily": lambda: self._copy(daily_result(self._day(), store.daily_scores())),
            "paste": self.importer.paste,
            "open": self.importer.choose_file,
            "scores": lambda: ScoresDialog(window, store, self._model.game.start.rules).open(),
            "quit": window.close,
            "classic": lambda: session.switch_to(CLASSIC),
            "daily": lambda: session.play_daily(date.today()),
            "preferences": lambda: PreferencesDialog(window, store).open(),
            "help": lambda: pages.how_to_play(window, look.theme, store.file.path).show(),
            "shortcuts": lambda: pages.shortcuts(window, actions.values()).show(),
            "about": lambda: pages.about(window).open(),
        }
        for screen in ("journey", "picker", "editor", "lessons"):
            handlers[screen] = partial(stage.open, screen)
        for language in CHOICES["language"]:
            handlers[f"language_{language}"] = partial(self._choose_language, language)
        for name, action in actions.items():
            action.triggered.connect(lambda _=False, handler=handlers[name]: handler())
        QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), stage).activated.connect(
            self._escape
        )
        self.importer.board_read.connect(self._take_board)
        session.unsolvable.connect(self._edit)
        session.began.connect(self._show_notes)
        for signal in (self._model.changed, session.won, stage.changed):
            signal.connect(self._update)
        self._update()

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

    def _editor(self) -> EditorScreen | None:
        return self._stage.current if isinstance(self._stage.current, EditorScreen) else None

    def _undo(self) -> None:
        (self._editor() or self._session).undo()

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

    def _puzzle(self) -> Board:
        editor = self._editor()
        return editor.board if editor else self._model.game.start

    def _copy_board(self, write: Callable[[Board], str]) -> None:
        """The lamps as they are now. Where they alone would lose the rules, a code goes along."""
        game = self._model.game
        board = self._puzzle() if self._editor() or game.won else game.board
        plain = board.rules == Rules(board.rules.rows, board.rules.columns)
        self._copy(write(board) if plain else f"{write(board).rstrip()}\n{encode(board)}")

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if editor := self._editor():
            editor.status.say(tr("Copied to the clipboard."))
        else:
            self._stage.play.note(tr("Copied to the clipboard."))

    def _take_board(self, reading: Reading) -> None:
        board: Board = reading.board
        if editor := self._editor():
            # Bare rows keep the rules that the player has chosen, if they fit.
            chosen = editor.board.rules
            same_size = (chosen.rows, chosen.columns) == (board.rules.rows, board.rules.columns)
            if same_size and not reading.has_rules and chosen.states >= board.rules.states:
                board = replace(board, rules=chosen)
            editor.open_board(board)
        elif board.solved:
            tell(self._stage, tr("That board is already solved, so there is nothing to play."))
        else:
            self._stage.show_play()
            self._notes = " ".join(map(say, reading.notes))
            self._session.open_board(board)

    def _show_notes(self) -> None:
        if self._notes and self._model.game.origin.source is Source.SHARED:
            self._stage.play.note(self._notes)
        self._notes = ""

    def _edit(self, board: Board) -> None:
        """The editor is the place that can show why a board has no solution."""
        self._notes = ""
        self._stage.open("editor")
        if editor := self._editor():
            editor.open_board(board)
