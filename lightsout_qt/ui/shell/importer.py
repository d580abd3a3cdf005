"""Boards on their way in: pasted, dropped, opened from a file or named on the command line."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from lightsout_qt.board_files import load_argument, read_file, read_standard_input
from lightsout_qt.core.formats.reader import Reading, UnclearSymbols, read_board
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.modes.game import Source
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.play.session import Session
from lightsout_qt.ui.dialogs.dialog import ask, tell
from lightsout_qt.ui.shell.navigation import Stage
from lightsout_qt.ui.text.i18n import say, tr

Reader = Callable[[str | None], Reading]
"""Reads a board, given the symbol that is lit if the player has said."""


class Importer(QObject):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, session
        self._notes = ""
        session.unsolvable.connect(self._show_why_unsolvable)
        session.began.connect(self._show_notes)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(files[0])
        elif data and (text := data.text()).strip():
            self._read(lambda lit: read_board(text, lit=lit))
        else:
            tell(self._stage, tr("There is no text to paste. Copy a board or a puzzle code first."))

    def choose_file(self) -> None:
        dialog = QFileDialog(self._stage, tr("Open a board"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def open_file(self, name: str) -> None:
        self._read(lambda lit: read_board(read_file(name), lit=lit))

    def open_argument(self, argument: str) -> None:
        if argument == "-":
            # It can be read only once, and the player may yet be asked which symbol is lit.
            piped = cache(read_standard_input)
            self._read(lambda lit: read_board(piped(), lit=lit))
        else:
            self._read(lambda lit: load_argument(argument, lit=lit))

    def _read(self, reader: Reader, lit: str | None = None) -> None:
        try:
            reading = reader(lit)
        except UnclearSymbols as error:
            answers = {symbol: partial(self._read, reader, symbol) for symbol in error.symbols}
            ask(self._stage, tr("Which symbol stands for a light that is on?"), answers)
        except InputError as error:
            tell(self._stage, f"{tr('That board could not be opened.')}\n\n{say(error.message)}")
        else:
            self._take_board(reading)

    def _take_board(self, reading: Reading) -> None:
        board = reading.board
        if editor := self._stage.editor:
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
        if self._notes and self._session.model.game.origin.source is Source.SHARED:
            self._stage.play.note(self._notes)
        self._notes = ""

    def _show_why_unsolvable(self, board: Board) -> None:
        self._notes = ""
        self._stage.open("editor")
        if editor := self._stage.editor:
            editor.open_board(board)
