"""Reads the player's pictures on the worker thread, and enters their boards in Solve."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor import pictures
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reading import (
    MOST_A_SIDE,
    NO_PICTURE_HINTS,
    Arrangement,
    PictureHints,
    PictureReading,
    ReadPicture,
    box_corners,
)
from lightsout_qt.core.puzzle.appearance import Style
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
    reading: PictureReading | None
    same_game: bool = False
    """Whether its lamps look like those of the picture before."""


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
        earlier = state.picture if state else None

        def work() -> _Outcome:
            pixels = load()
            outcome = _read(pixels, NO_PICTURE_HINTS, state)
            if earlier and not outcome.same_game and pixels.shape == earlier.pixels.shape:
                # A board that had to be framed is probably in the same place again.
                again = _read(pixels, replace(earlier.reading.hints, states=None), state)
                return again if again.same_game else outcome
            return outcome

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
            self._start(partial(_read, self.framing.pixels, hints, self._state), self._enter)

    def count_states(self, states: int) -> None:
        """Sorts the lamps of the picture on show into so many states."""
        if not (picture := self._editor.state.picture):
            return
        earlier = replace(picture, reading=picture.reading.with_states(states))
        state = replace(self._editor.state, picture=earlier)
        hints = earlier.reading.hints

        def done(outcome: _Outcome) -> None:
            if outcome.reading and self._editor.state.picture is picture:
                new = ReadPicture(outcome.pixels, outcome.reading)
                self._editor.edit(partial(pictures.with_states_from, picture=new))

        self._start(partial(_read, picture.pixels, hints, state), done)

    @property
    def _state(self) -> EditorState | None:
        """The puzzle whose rules a picture may take."""
        return None if self._editor.at_start else self._editor.state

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
        """Makes a new puzzle of a reading, unless it answers a question or reads one again."""
        editor = self._editor
        state = self._state
        pixels, reading, same_game = outcome
        tool = editor.tool
        is_answer = state is not None and tool.awaits_lamps(state)
        if not reading or (is_answer and not pictures.fits(reading.board, editor.state.rules)):
            self._frame(Framing(pixels, _first_hints(pixels, state), found_nothing=True))
            return
        picture = ReadPicture(pixels, reading)
        entered = partial(pictures.with_picture, picture=picture, same_game=same_game)
        if is_answer:
            cells = reading.board.cells
            editor.edit(lambda state: replace(tool.with_lamps(state, cells), picture=picture))
        elif state and state.picture and state.picture.pixels is pixels:
            editor.edit(partial(entered, same_game=True))
        else:
            editor.open_new(entered(state), name)
        self._frame(None)

    def _frame(self, framing: Framing | None) -> None:
        self.framing = framing
        self.framing_changed.emit()


def _read(pixels: "Array", hints: PictureHints, state: EditorState | None) -> _Outcome:
    """The picture's board, with its colours numbered as in the last picture or the game."""
    # These load numpy, which Solve does not need until there is a picture.
    from lightsout_qt.core.picture.reader import read_pixels
    from lightsout_qt.core.picture.renumbering import numbered_as, numbered_like

    places = pictures.places_to_keep(state) if state else None
    reading = read_pixels(pixels, replace(hints, places=places))
    if not (reading and state):
        return _Outcome(pixels, reading)
    earlier = state.picture.reading if state.picture else None
    alike = numbered_like(reading, earlier) if earlier else None
    # The player's own number or order of colours outranks the game's. Reordering drops the look.
    if hints.states or (earlier and alike and earlier.appearance.style is Style.LAMPS):
        return _Outcome(pixels, alike or reading, bool(alike))
    named = numbered_as(reading, pictures.chosen_looks(state, reading.board.rules))
    return _Outcome(pixels, (alike or reading) if named is reading else named, bool(alike))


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
