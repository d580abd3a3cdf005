"""Boards on their way in: pasted, dropped, opened from a file or named on the command line."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QProgressBar

from lightsout_qt.app.dialogs.board_choice import BoardChoice
from lightsout_qt.app.navigator import Navigator
from lightsout_qt.core.formats.reader import UnclearReading, UnclearSymbols, read_boards
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.picture import is_picture_data
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import CancelCheck
from lightsout_qt.files.boards import load_boards, read_file, read_standard_input
from lightsout_qt.screens.routes import SOLVE
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.basics import label, named
from lightsout_qt.widgets.dialog import Dialog, ask, open_over_window, tell
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.worker import BackgroundTask, Result

if TYPE_CHECKING:
    from lightsout_qt.core.picture.pyramid import Array
    from lightsout_qt.screens.solve.picture_model import PictureModel

_Outcome = tuple[Reading, ...] | InputError

_QUICK_SIZE = 10_000
"""A text of fewer bytes is read at once, with no thread and no progress dialog."""
_PROGRESS_DELAY_MS = 300
_PICTURE_SIDE = 2048
"""Pictures are shrunk to this, since Undo keeps them."""
_ADDRESS = re.compile(r"(https?://|blob:|data:image/)[^\s#]+")
"""An address that may be a picture's. One with a # may hold a puzzle of Flip."""


class _Source(NamedTuple):
    """Somewhere to read boards from, perhaps more than once."""

    read: Callable[[Hints, CancelCheck], tuple[Reading, ...]]
    """Reads the boards, given the player's answers so far."""
    quick: bool
    """Whether it is so small that it needs no thread."""
    path: str = ""


class Importer(QObject):
    """Reads a board, asks what is unclear, and hands it to the screen or to a game."""

    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        self._navigator = navigator
        self._session = session
        self.search = BackgroundTask(self)
        self._awaited: Reading | None = None
        """What was last sent to be played, until it is known to have a solution."""
        session.unsolvable.connect(self._show_why_unsolvable)
        session.began.connect(self._stop_waiting)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, a picture or a text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(files[0])
        elif data and data.hasImage() and not _is_table(data.text()):
            self._read_picture(QImage(data.imageData() or QImage()))
        elif data and (text := data.text()).strip():
            self._read(_Source(partial(_read_pasted, text), len(text) < _QUICK_SIZE))
        else:
            tell(
                self._navigator,
                tr("There is nothing to paste. Copy a screenshot, a board or a puzzle code first."),
            )

    def choose_file(self) -> None:
        dialog = QFileDialog(self._navigator, tr("Open a board"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def open_file(self, name: str) -> None:
        # A Mac removes a dragged screenshot as the drop ends, so a plain file is read at once.
        may_wait = os.path.exists(name) and not os.path.isfile(name)  # noqa: PTH110, PTH113
        self._fetch(partial(read_file, name), name, instant=not may_wait)

    def open_argument(self, argument: str) -> None:
        """Open the command line's BOARD: `-` for standard input, a file, or the board itself."""
        if argument == "-":
            self._fetch(read_standard_input, "", instant=False)
        elif argument.strip("./") and os.path.exists(argument):  # noqa: PTH110
            self.open_file(argument)
        else:
            self._read(_Source(partial(load_boards, argument), len(argument) < _QUICK_SIZE))

    @cached_property
    def pictures(self) -> "PictureModel":
        """The model that reads pictures. It is loaded late, since it brings all of Solve."""
        pictures = self._navigator.solve_model.pictures
        pictures.taken.connect(self._show_solve)
        pictures.failed.connect(self._refuse)
        pictures.search.busy_changed.connect(self._show_waiting)
        return pictures

    def _fetch(self, read: Callable[[], bytes], path: str, *, instant: bool) -> None:
        """Get the bytes of a file or a pipe, and open them as a picture or as a text."""

        def done(data: bytes | InputError) -> None:
            if isinstance(data, InputError):
                self._refuse(data.message)
            elif is_picture_data(data):
                self._read_picture(data, Path(path).stem)
            else:
                self._read(_Source(partial(read_boards, data), len(data) < _QUICK_SIZE, path))

        self._start(lambda _: read(), done, instant=instant)

    def _read_picture(self, source: bytes | QImage, name: str = "") -> None:
        def load() -> "Array":
            from lightsout_qt.files.pictures import load_picture

            return load_picture(source, _PICTURE_SIDE).pixels

        self.pictures.take(load, name)

    def _show_waiting(self) -> None:
        if self.pictures.search.busy:
            self._navigator.setCursor(Qt.CursorShape.BusyCursor)
        else:
            self._navigator.unsetCursor()

    def _show_solve(self) -> None:
        if self._navigator.route is not SOLVE:
            self._navigator.go(SOLVE)
        self._navigator.current.take_focus()

    def _refuse(self, reason: Message) -> None:
        tell(self._navigator, f"{tr('That board could not be opened.')}\n\n{say(reason)}")

    def _read(self, source: _Source, hints: Hints | None = None) -> None:
        known = hints or self._navigator.current.reading_hints() or NO_HINTS
        self._start(partial(source.read, known), partial(self._show, source), instant=source.quick)

    def _start(
        self,
        work: Callable[[CancelCheck], Result],
        done: Callable[[Result | InputError], None],
        *,
        instant: bool,
    ) -> None:
        """Give `done` the result of the work or its refusal, and show progress if it is slow."""

        def attempt(cancelled: CancelCheck) -> Result | InputError:
            try:
                return work(cancelled)
            except InputError as error:
                return error

        self.search.start(attempt, done, instant=instant)
        if self.search.busy:
            self._show_progress()

    def _show_progress(self) -> None:
        dialog = Dialog(self._navigator, tr("Open a board"))
        reading = tr("Reading the board…")
        dialog.content.addWidget(label(reading, centred=False))
        dialog.content.addWidget(named(QProgressBar(minimum=0, maximum=0), reading))
        dialog.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        dialog.rejected.connect(self.search.cancel)
        self.search.busy_changed.connect(dialog.accept)
        # Most files are read before it would be worth showing.
        timer = QTimer(dialog, singleShot=True, interval=_PROGRESS_DELAY_MS)
        timer.timeout.connect(dialog.open)
        dialog.finished.connect(timer.stop)
        timer.start()

    def _show(self, source: _Source, outcome: _Outcome) -> None:
        parent = self._navigator
        if isinstance(outcome, UnclearReading):
            question, labels = _in_words(outcome)
            retries = (partial(self._read, source, each.hints) for each in outcome.choices)
            ask(parent, question, dict(zip(labels, retries, strict=True)))
        elif isinstance(outcome, InputError):
            self._refuse(outcome.message)
        elif len(outcome) == 1:
            self._take_board(outcome[0], Path(source.path).stem)
        else:
            style = parent.current.window_style
            open_over_window(BoardChoice(parent, style, outcome, self._take_board))

    def _take_board(self, reading: Reading, file_name: str = "") -> None:
        title = reading.name
        reading = replace(reading, name=title or file_name)  # Solve saves it under this name.
        if self._navigator.current.take_reading(reading):
            return
        if not reading.board.solved:
            self._navigator.show_game()
            self._awaited = reading
            mode = SharedMode(
                reading.board, notes=reading.notes, own_appearance=reading.appearance, title=title
            )
            self._session.play(mode)
        elif reading.has_rules:
            self._open_in_solve(reading)  # Saved for its wiring, with the lights yet to be set.
        else:
            tell(self._navigator, tr("That board is already solved, so there is nothing to play."))

    def _stop_waiting(self) -> None:
        self._awaited = None

    def _show_why_unsolvable(self, board: Board) -> None:
        reading = self._awaited
        self._awaited = None
        self._open_in_solve(reading if reading and reading.board == board else Reading(board))

    def _open_in_solve(self, reading: Reading) -> None:
        self._navigator.go(SOLVE)
        self._navigator.current.take_reading(replace(reading, has_rules=True))


def _in_words(unclear: UnclearReading) -> tuple[str, Sequence[str]]:
    """The question, and a label for each of its choices."""
    if isinstance(unclear, UnclearSymbols) and len(unclear.symbols) == len(unclear.choices):
        return tr("Which symbol stands for a light that is on?"), unclear.symbols
    return say(unclear.message), [say(choice.label) for choice in unclear.choices]


def _is_table(text: str) -> bool:
    """Whether this may be a spreadsheet's cells, whose text is more exact than their picture."""
    return "\t" in text or ("\n" in text.strip() and "://" not in text)


def _read_pasted(text: str, hints: Hints, cancelled: CancelCheck) -> tuple[Reading, ...]:
    """The boards in a text. A browser may hand over a dragged picture as its address alone."""
    try:
        return read_boards(text, hints, cancelled)
    except InputError:
        if _ADDRESS.fullmatch(text.strip()):
            raise InputError(
                "This is a web address, not a picture. Copy the image and paste it here."
            ) from None
        raise
