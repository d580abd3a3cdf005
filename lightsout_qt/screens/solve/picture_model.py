"""Reads the player's pictures on the worker thread, and enters their boards in Solve."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor import pictures
from lightsout_qt.core.editor.pictures import Sighting
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reading import MOST_A_SIDE, Arrangement, PictureHints, box_corners
from lightsout_qt.core.puzzle.rules import Form
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.worker import BackgroundTask

if TYPE_CHECKING:
    from lightsout_qt.core.picture.pyramid import Array

# The share of a picture's shorter side, which leaves room round the corners to drag them.
_FIRST_BOX = 0.7


class Framing(NamedTuple):
    """A picture round whose board the player is to drag the corners."""

    pixels: "Array"
    hints: PictureHints
    """Where the corners start, and the size and arrangement that are offered."""
    found_nothing: bool = False


class _Outcome(NamedTuple):
    """A picture, and its board if one was found."""

    pixels: "Array"
    found: Sighting | None


class PictureModel(QObject):
    """Reads a picture, or asks for its corners. The puzzle stays as it is until that is done."""

    taken = Signal()
    """A new picture is in Solve, as a puzzle or to be framed."""
    failed = Signal(object)
    """The `Message` that says why a picture cannot be used."""
    framing_changed = Signal()

    def __init__(self, editor: EditorModel) -> None:
        super().__init__(editor)
        self._editor = editor
        self.search = BackgroundTask(self)
        self.framing: Framing | None = None

    def take(self, load: Callable[[], "Array"], name: str = "") -> None:
        """Reads a new picture, which `load` decodes."""
        state = self._state

        def work() -> _Outcome:
            from lightsout_qt.core.editor.picture_reader import read_new

            pixels = load()
            return _Outcome(pixels, read_new(pixels, state))

        def done(outcome: _Outcome) -> None:
            self._enter(outcome, name)
            self.taken.emit()

        self._start(work, done)

    def start_framing(self) -> None:
        if picture := self._editor.state.picture:
            self._frame(Framing(picture.pixels, replace(picture.reading.hints, states=None)))

    def stop_framing(self) -> None:
        if self.framing:
            self.search.cancel()
            self._frame(None)

    def finish_framing(self, hints: PictureHints) -> None:
        if self.framing:
            self._read_within(self.framing.pixels, hints)

    def take_rival(self) -> None:
        """Reads the other board of a picture that shows several."""
        picture = self._editor.state.picture
        if picture and picture.reading.rival:
            self._read_within(picture.pixels, picture.reading.rival)

    def count_states(self, states: int) -> None:
        """Sorts the lamps of the picture on show into so many states."""
        from lightsout_qt.core.editor.picture_reader import read_recounted

        state = self._editor.state
        if not (picture := state.picture):
            return

        def done(outcome: _Outcome) -> None:
            if outcome.found and self._editor.state.picture is picture:
                self._editor.edit(partial(pictures.with_states_from, found=outcome.found))

        self._start(lambda: _Outcome(picture.pixels, read_recounted(state, states)), done)

    @property
    def _state(self) -> EditorState | None:
        """The puzzle whose rules a picture may take."""
        return None if self._editor.at_start else self._editor.state

    def _read_within(self, pixels: "Array", hints: PictureHints) -> None:
        from lightsout_qt.core.editor.picture_reader import read_framed

        state = self._state
        self._start(lambda: _Outcome(pixels, read_framed(pixels, hints, state)), self._enter)

    def _start(self, work: Callable[[], _Outcome], done: Callable[[_Outcome], None]) -> None:
        def attempt(_cancelled: object) -> _Outcome | InputError:
            try:
                return work()
            except InputError as error:
                return error

        def finish(result: _Outcome | InputError) -> None:
            if isinstance(result, InputError):
                self.failed.emit(result.message)
            else:
                done(result)

        self.search.start(attempt, finish, instant=False)

    def _enter(self, outcome: _Outcome, name: str = "") -> None:
        """Makes a new puzzle of a reading, unless it belongs to the open one."""
        editor = self._editor
        state = self._state
        pixels, found = outcome
        tool = editor.tool
        is_answer = state is not None and tool.awaits_lamps(state)
        board = found.picture.reading.board if found else None
        if not (found and board) or (is_answer and not pictures.fits(board, editor.state.rules)):
            self._frame(Framing(pixels, _first_hints(pixels, state), found_nothing=True))
            return
        if is_answer:
            editor.edit(lambda state: pictures.showing(tool.with_lamps(state, board.cells), found))
        elif state and pictures.shows_progress(state, found):
            editor.edit(partial(pictures.with_progress, found=found))
        elif state and state.picture and state.picture.pixels is pixels:
            editor.edit(partial(pictures.with_picture, found=found._replace(same_game=True)))
        else:
            editor.open_new(pictures.new_puzzle(state, found), name)
        self._frame(None)

    def _frame(self, framing: Framing | None) -> None:
        self.framing = framing
        self.framing_changed.emit()


def _first_hints(pixels: "Array", state: EditorState | None) -> PictureHints:
    """A box in the middle of the picture, with the size of the puzzle on show."""
    height, width = pixels.shape[:2]
    side = _FIRST_BOX * min(width, height)
    corners = box_corners((width - side) / 2, (height - side) / 2, side, side)
    if not state:
        return PictureHints(corners, (5, 5), Arrangement.GRID)
    rules = state.rules
    arrangement = Arrangement.GRID
    if rules.form is Form.HEX:
        arrangement = Arrangement.HEX_COLUMNS if state.appearance.columns else Arrangement.HEX_ROWS
    return PictureHints(
        corners, (min(rules.rows, MOST_A_SIDE), min(rules.columns, MOST_A_SIDE)), arrangement
    )
