"""The puzzle that is open in Solve."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor.history import History
from lightsout_qt.core.editor.state import Edit, EditorState, Tool
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import Solution
from lightsout_qt.screens.solve.answer_search import AnswerSearch
from lightsout_qt.screens.solve.marking import Marking
from lightsout_qt.screens.solve.my_puzzles import MyPuzzles
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool
from lightsout_qt.screens.solve.tools.toolbox import TOOLS
from lightsout_qt.session.session import Session
from lightsout_qt.storage.puzzles import PuzzleFiles, SavedPuzzle

_BLANK = EditorState.of(Board(CLASSIC, CLASSIC.goal)).assumed().using(Tool.SETUP)


class EditorModel(QObject):
    """Holds the state with its Undo. After each edit it has that saved, answered and shown.

    What an edit is, and what is shown, is for `tool` to say.
    """

    changed = Signal()
    refused = Signal(object)
    """A `Message` that says why an edit cannot be made."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.history = History(_BLANK)
        self.at_start = True
        """Whether the start page is on show in place of the puzzle."""
        self.assumptions: tuple[Message, ...] = ()
        """What the reader assumed about the board last opened, until it is edited."""
        self.puzzles = MyPuzzles(self, PuzzleFiles(session.store.files))
        self.answer = AnswerSearch(self)
        self.marking = Marking(self, session)
        self._brush: int | None = None
        self.puzzles.changed.connect(self.changed)
        self.answer.solved.connect(self._take_solution)
        self.answer.changed.connect(self._publish)
        self.marking.changed.connect(self._publish)

    @property
    def state(self) -> EditorState:
        return self.history.now

    @property
    def tool(self) -> EditorTool:
        return TOOLS[self.state.tool](self)

    # Which puzzle is open

    def open(self, puzzle: SavedPuzzle) -> None:
        """Shows a puzzle. If it is the open one already, Undo stays as it was."""
        self.pause()
        if not self.puzzles.is_current(puzzle):
            self.puzzles.current = puzzle
            self.history = History(puzzle.state)
            self.assumptions = ()
            self._brush = None
        self.show_start(at_start=False)

    def open_blank(self) -> None:
        self.open(SavedPuzzle(_BLANK))

    def open_new(self, state: EditorState, name: str = "") -> None:
        """Shows a puzzle that comes with its lamps, and so is saved at once."""
        self.open(SavedPuzzle(state, name))
        self.puzzles.save()

    def show_start(self, at_start: bool) -> None:
        self.pause()
        self.at_start = at_start
        self.resume()

    def show_assumptions(self, assumptions: tuple[Message, ...]) -> None:
        self.assumptions = assumptions
        self.changed.emit()

    def pause(self) -> None:
        """Stops searching and saves what is left, as Solve goes out of sight."""
        self.answer.task.cancel()
        self.puzzles.flush()

    def resume(self) -> None:
        self.marking.forget()
        self._search()

    # Edits

    def edit(self, change: Edit) -> None:
        self._brush = None
        self._try(change, self.history.then)

    def click(self, cell: int, way: int = 1) -> None:
        """Hands a click to the tool. The value that it sets is the brush for a stroke."""
        tool = self.tool
        before = self.state
        self.edit(lambda state: tool.clicked(state, cell, way))
        if tool.takes(before, cell) and self.state is not before:
            self._brush = tool.value_at(self.state, cell)

    def drag(self, cell: int) -> None:
        """Spreads what the stroke's first click set, and is undone along with that."""
        if (brush := self._brush) is not None:
            self._try(lambda state: self.tool.painted(state, cell, brush), self.history.amended)

    def undo(self) -> None:
        self._brush = None
        self._adopt(self.history.undo())

    def redo(self) -> None:
        self._brush = None
        self._adopt(self.history.redo())

    def _try(self, change: Edit, record: Callable[[EditorState], History]) -> None:
        try:
            state = change(self.state)
        except InputError as error:
            self.refused.emit(error.message)
            self.changed.emit()
        else:
            self._adopt(record(state))

    def _adopt(self, history: History) -> None:
        before = self.state
        had_verdict = self._has_verdict()
        self.history = history
        self.assumptions = ()
        if self.state is not before:
            self.puzzles.keep(before, self.state)
        if had_verdict and self._has_verdict() and self.state.progress is before.progress:
            self._publish()  # The question is the same, so a search that is running goes on.
        else:
            self._search()

    def _has_verdict(self) -> bool:
        return not self.at_start and self.tool.has_verdict(self.state)

    def _search(self) -> None:
        progress = self.state.progress
        self.answer.task.cancel()
        if self._has_verdict():
            self.answer.start(self.state)
        elif self.state.seen and not self.at_start:
            self.answer.explain(self.state)
        # An answer that came at once has been published already.
        if self.state.progress is progress:
            self._publish()

    def _take_solution(self, solution: Solution) -> None:
        self.history = self.history.amended(self.tool.answered(self.state, solution))
        self._search()

    def _publish(self) -> None:
        self.marking.weigh(self.state.progress)
        if not self.at_start and self.tool.shows_presses(self.state):
            self.marking.report_seen(self.state.progress)
        self.changed.emit()
