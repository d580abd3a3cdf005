"""What every tool of Solve answers for: its click, marks, words, list and Escape.

A tool keeps nothing. It is asked what a state looks like, or what the next state is, and
`EditorModel` holds the result. So Undo and saving work for a new tool with no code of its own.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple, Protocol

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import Edit, EditorState, Tool, blank_board
from lightsout_qt.core.games import Ask
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Solution
from lightsout_qt.screens.solve.answer_search import AnswerSearch
from lightsout_qt.screens.solve.entries import Badge, Entries, ListRow
from lightsout_qt.screens.solve.marking import Marking
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.command import Command, Handler
from lightsout_qt.widgets.i18n import tr


class Editor(Protocol):
    """The part of `EditorModel` that a tool may use."""

    answer: AnswerSearch
    marking: Marking

    def edit(self, change: Edit) -> None: ...

    def open(self, puzzle: SavedPuzzle) -> None: ...

    def resume(self) -> None: ...


class Words(NamedTuple):
    """What Solve says of the puzzle, and the buttons that go with it."""

    headline: str
    detail: str = ""
    buttons: tuple[Command, ...] = ()
    extras: tuple[Command, ...] = ()
    """The lesser buttons, which stand under the list."""


def offer(text: str, run: Handler, *, primary: bool = False, tip: str = "") -> Command:
    """A command for a button. It is in no menu, and so needs no name."""
    return Command("", text, run, primary=primary, tip=tip)


class EditorTool(ABC):
    """The base of the tools. Unless one says otherwise, a click sets a lamp of the puzzle."""

    tab: ClassVar[Tool]
    """The tab that it belongs to, named by that tab's first tool."""
    escapes_to: ClassVar[Tool | None] = Tool.LIGHTS
    presses: ClassVar[bool] = False
    """Whether a click presses a switch, where other tools change a single lamp."""
    sets_states: ClassVar[bool] = True
    """Whether the values that it gives to lamps are states, so that a pin goes where clicked."""
    shows_holes: ClassVar[bool] = False
    shows_settings: ClassVar[bool] = False
    shows_reading: ClassVar[bool] = False
    """Whether the controls that correct a picture's reading are on show."""
    needs_room: ClassVar[bool] = False
    """Whether, in a narrow window, the board gives way to its controls."""
    keys_go_on: ClassVar[bool] = False
    """Whether, on a lock, Space and Enter ask for `advanced` in place of moving a pin."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    # What it shows

    @abstractmethod
    def words(self, state: EditorState) -> Words: ...

    def marks(self, state: EditorState) -> Marks:
        return Marks()

    def entries(self, state: EditorState) -> Entries:
        """The list beside the board."""
        return Entries(tr("Steps"))

    def shown(self, state: EditorState) -> Board:
        """The lamps on the board."""
        return state.board

    def puzzle(self, state: EditorState) -> Board:
        """The board that is saved, shared or played."""
        return state.board

    def has_verdict(self, state: EditorState) -> bool:
        """Whether an answer is looked for and shown."""
        return False

    def shows_presses(self, state: EditorState) -> bool:
        """Whether the answer's presses are on show, which counts as help."""
        return False

    def awaits_lamps(self, state: EditorState) -> bool:
        """Whether the player was asked how the game looks now, which a paste may then answer."""
        return False

    # What the player does

    def clicked(self, state: EditorState, cell: int, way: int) -> EditorState:
        """After a click on a cell. `way` is -1 for a click that steps back, and otherwise 1."""
        if cell >= state.rules.size:
            return self._switch_clicked(state, cell)
        return self.painted(state, cell, (self.value_at(state, cell) + way) % state.rules.states)

    def takes(self, state: EditorState, cell: int) -> bool:
        """Whether the cell can be given a value, by a stroke or a typed digit."""
        return 0 <= cell < state.rules.size

    def digits(self, state: EditorState) -> range:
        """The digit that stands for each value, in the numbers that the lamps show."""
        first = state.fitted_appearance.first
        return range(first, first + state.rules.states)

    def value_at(self, state: EditorState, lamp: int) -> int:
        return self.shown(state).cells[lamp]

    def painted(self, state: EditorState, lamp: int, value: int) -> EditorState:
        """With one lamp given a value, if it takes one."""
        if not self.takes(state, lamp) or value == self.value_at(state, lamp):
            return state
        return self._with_value(state, lamp, value)

    def with_lamps(self, state: EditorState, cells: tuple[int, ...]) -> EditorState:
        """With the lamps on show in these states, whatever the tool makes of that."""
        return state.with_lamps(cells)

    def advanced(self, state: EditorState) -> EditorState:
        """After Next, if the tool offers that now."""
        return state

    def escaped(self, state: EditorState) -> EditorState:
        return state.using(self.escapes_to) if self.escapes_to else state

    def tab_chosen(self, state: EditorState, tab: Tool) -> EditorState:
        return wiring.begun(state) if tab is Tool.WIRE else state.using(tab)

    def answered(self, state: EditorState, solution: Solution) -> EditorState:
        """With what the search has found."""
        return replace(state, progress=state.progress.answered(solution))

    def _switch_clicked(self, state: EditorState, cell: int) -> EditorState:
        if not state.asks(Ask.WIRING):
            return state
        return wiring.choosing(self.tab_chosen(state, Tool.WIRE), cell)

    def _with_value(self, state: EditorState, lamp: int, value: int) -> EditorState:
        cells = list(self.shown(state).cells)
        cells[lamp] = value
        return self.with_lamps(state, tuple(cells))

    def _cleared(self, state: EditorState) -> EditorState:
        return self.with_lamps(state, blank_board(state.rules, state.appearance).cells)

    # The buttons and rows that tools share

    def _edit(self, text: str, change: Edit, *, primary: bool = False, tip: str = "") -> Command:
        return offer(text, partial(self._editor.edit, change), primary=primary, tip=tip)

    def _take_up(self, text: str, tool: Tool, *, primary: bool = False, tip: str = "") -> Command:
        return self._edit(text, lambda state: state.using(tool), primary=primary, tip=tip)

    def _row(self, text: str, badge: Badge, change: Edit = lambda state: state) -> ListRow:
        return ListRow(badge, self._edit(text, change))

    def _clear(self) -> Command:
        return self._edit(tr("Clear"), self._cleared)

    def _fill_and_invert(self, state: EditorState) -> tuple[Command, ...]:
        if state.rules.states != 2 or state.picture:
            return ()
        return self._edit(tr("Fill"), self._filled), self._edit(tr("Invert"), self._inverted)

    def _filled(self, state: EditorState) -> EditorState:
        return self.with_lamps(state, (1,) * state.rules.size)

    def _inverted(self, state: EditorState) -> EditorState:
        return self.with_lamps(state, tuple(1 - lamp for lamp in self.shown(state).cells))

    def _back_to_settings(self, state: EditorState) -> Command:
        """A known game has its few settings above its lamps."""
        return self._take_up(tr("Done"), Tool.LIGHTS if state.game else Tool.SETUP, primary=True)
