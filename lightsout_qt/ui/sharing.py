"""Boards on their way in and out: the clipboard, dropped files and the Open dialog."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from lightsout_qt.board_files import load_argument, read_file
from lightsout_qt.core.daily import daily_minimum, streak
from lightsout_qt.core.formats.reader import Reading, UnclearSymbols, read_board
from lightsout_qt.core.game import Score
from lightsout_qt.core.messages import InputError
from lightsout_qt.i18n import say, tr
from lightsout_qt.ui.dialogs.dialog import ask, tell
from lightsout_qt.ui.names import score_in_words

Reader = Callable[[str | None], Reading]
"""Reads a board, given the symbol that is lit if the player has said."""


class Importer(QObject):
    board_read = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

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
                self._window, tr("There is no text to paste. Copy a board or a puzzle code first.")
            )

    def choose_file(self) -> None:
        dialog = QFileDialog(self._window, tr("Open a board"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def open_file(self, name: str) -> None:
        self._read(lambda lit: read_board(read_file(Path(name)), lit=lit))

    def open_argument(self, argument: str) -> None:
        self._read(lambda lit: load_argument(argument, lit=lit))

    def _read(self, reader: Reader, lit: str | None = None) -> None:
        try:
            reading = reader(lit)
        except UnclearSymbols as error:
            answers = {symbol: partial(self._read, reader, symbol) for symbol in error.symbols}
            ask(self._window, tr("Which symbol stands for a light that is on?"), answers)
        except InputError as error:
            tell(self._window, f"{tr('That board could not be opened.')}\n\n{say(error.message)}")
        else:
            self.board_read.emit(reading)


def daily_result(day: date, scores: dict[date, Score]) -> str:
    """How it went, with nothing of the board or its solution."""
    score, minimum = scores[day], daily_minimum(day)
    stars = score.stars(minimum)
    return "\n".join(
        (
            f"{tr('Lights Out')} {day.isoformat()} {'★' * stars}{'☆' * (3 - stars)}",
            tr("Presses: {count}", count=score_in_words(score)),
            tr("Minimum: {count}", count=minimum),
            tr("Streak: {days}", days=streak(scores, date.today())),
        )
    )
