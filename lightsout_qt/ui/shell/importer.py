"""Boards on their way in: pasted, dropped, opened from a file or named on the command line."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from lightsout_qt.board_files import load_argument, read_file, read_standard_input
from lightsout_qt.core.formats.reader import Reading, UnclearSymbols, read_board
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.play.session import Session
from lightsout_qt.ui.dialogs.dialog import ask, tell
from lightsout_qt.ui.screens.routes import SOLVE
from lightsout_qt.ui.shell.navigation import Navigator
from lightsout_qt.ui.text.i18n import say, tr

Reader = Callable[[str | None], Reading]
"""Reads a board, given the symbol that is lit if the player has said."""


class Importer(QObject):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, session
        session.unsolvable.connect(self._show_why_unsolvable)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(files[0])
        elif data and (text := data.text()).strip():
            self._read(lambda lit: read_board(text, lit=lit))
        else:
            tell(
                self._navigator,
                tr("There is no text to paste. Copy a board or a puzzle code first."),
            )

    def choose_file(self) -> None:
        dialog = QFileDialog(self._navigator, tr("Open a board"))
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
            ask(self._navigator, tr("Which symbol stands for a light that is on?"), answers)
        except InputError as error:
            tell(
                self._navigator, f"{tr('That board could not be opened.')}\n\n{say(error.message)}"
            )
        else:
            self._take_board(reading)

    def _take_board(self, reading: Reading) -> None:
        if self._navigator.current.take_reading(reading):
            return
        if reading.board.solved:
            tell(self._navigator, tr("That board is already solved, so there is nothing to play."))
        else:
            self._navigator.show_game()
            self._session.play(SharedMode(reading.board, notes=reading.notes))

    def _show_why_unsolvable(self, board: Board) -> None:
        self._navigator.go(SOLVE)
        self._navigator.current.take_reading(Reading(board, has_rules=True))
