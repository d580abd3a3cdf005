"""Boards on their way in: pasted, dropped, opened from a file or named on the command line."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from lightsout_qt.board_files import load_boards, read_file, read_standard_input
from lightsout_qt.core.formats.reader import UnclearReading, UnclearSymbols, read_boards
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.play.session import Session
from lightsout_qt.storage.recent_files import note_recent, recent_files
from lightsout_qt.ui.dialogs.board_choice import BoardChoice
from lightsout_qt.ui.dialogs.dialog import ask, open_over_window, tell
from lightsout_qt.ui.screens.routes import SOLVE
from lightsout_qt.ui.shell.navigation import Navigator
from lightsout_qt.ui.text.i18n import say, tr

Reader = Callable[[Hints], tuple[Reading, ...]]
"""Reads the boards, given the player's answers so far."""


class Importer(QObject):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        self._navigator, self._session = navigator, session
        self._awaited: Reading | None = None
        """What was last sent to be played, until it is known to have a solution."""
        session.unsolvable.connect(self._show_why_unsolvable)
        session.began.connect(self._stop_waiting)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(files[0])
        elif data and (text := data.text()).strip():
            self._read(partial(read_boards, text))
        else:
            tell(
                self._navigator,
                tr("There is no text to paste. Copy a board or a puzzle code first."),
            )

    def choose_file(self) -> None:
        recent = recent_files(self._session.store)
        dialog = QFileDialog(
            self._navigator, tr("Open a board"), str(recent[0].parent) if recent else ""
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def open_file(self, name: str) -> None:
        self._read_once(partial(read_file, name), name)

    def open_argument(self, argument: str) -> None:
        if argument == "-":
            self._read_once(read_standard_input)
        else:
            self._read(partial(load_boards, argument), argument)

    def _read_once(self, fetch: Callable[[], bytes], name: str = "") -> None:
        """A pipe gives its text only once, and the player may yet be asked about it."""
        data = cache(fetch)
        self._read(lambda hints: read_boards(data(), hints), name)

    def _read(self, reader: Reader, name: str = "", hints: Hints = NO_HINTS) -> None:
        parent = self._navigator
        try:
            readings = reader(hints)
        except UnclearReading as unclear:
            question, labels = _in_words(unclear)
            retries = (partial(self._read, reader, name, each.hints) for each in unclear.choices)
            ask(parent, question, dict(zip(labels, retries, strict=True)))
        except InputError as error:
            tell(parent, f"{tr('That board could not be opened.')}\n\n{say(error.message)}")
        else:
            if _is_file(name):
                note_recent(self._session.store, name)
            if len(readings) == 1:
                self._take_board(readings[0])
            else:
                theme = parent.current.look.theme
                open_over_window(BoardChoice(parent, theme, readings, self._take_board))

    def _take_board(self, reading: Reading) -> None:
        if self._navigator.current.take_reading(reading):
            return
        if not reading.board.solved:
            self._navigator.show_game()
            self._awaited = reading
            self._session.play(SharedMode(reading.board, notes=reading.notes))
        elif reading.has_rules:
            self._open_in_solve(reading)  # Saved for its wiring, with the lights yet to be set.
        else:
            tell(self._navigator, tr("That board is already solved, so there is nothing to play."))

    def _stop_waiting(self) -> None:
        self._awaited = None

    def _show_why_unsolvable(self, board: Board) -> None:
        reading, self._awaited = self._awaited, None
        self._open_in_solve(reading if reading and reading.board == board else Reading(board))

    def _open_in_solve(self, reading: Reading) -> None:
        self._navigator.go(SOLVE)
        self._navigator.current.take_reading(replace(reading, has_rules=True))


def _in_words(unclear: UnclearReading) -> tuple[str, Sequence[str]]:
    """The question, and a label for each of its choices."""
    if isinstance(unclear, UnclearSymbols) and len(unclear.symbols) == len(unclear.choices):
        return tr("Which symbol stands for a light that is on?"), unclear.symbols
    return say(unclear.message), [say(choice.label) for choice in unclear.choices]


def _is_file(name: str) -> bool:
    """An argument may be a board in itself, and too long for the name of a file."""
    return os.path.isfile(name)  # noqa: PTH113
