"""All that Solve keeps while its screen is away."""

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.picture_model import PictureModel
from lightsout_qt.screens.solve.rule_choices import RuleChoices
from lightsout_qt.session.session import Session


class SolveModel(QObject):
    """The editor and the picture reader, and the ways that boards come into and out of Solve.

    The window makes one and hands it to each `SolveScreen`, so that a game or another language
    leaves even Undo as it was.
    """

    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.editor = EditorModel(self, session)
        self.pictures = PictureModel(self.editor)
        self.choices = RuleChoices(self.editor, self.pictures)
        self.on_top = False
        self.folder = ""
        """Where a puzzle file was last saved."""
        self.editor.changed.connect(self.changed)

    @property
    def puzzle(self) -> Board:
        """The board that is saved, shared or played."""
        return self.editor.tool.puzzle(self.editor.state)

    @property
    def title(self) -> str:
        return phrases.puzzle_title(self.editor.state, self.editor.puzzles.name)

    @property
    def can_play(self) -> bool:
        state = self.editor.state
        is_solvable = self.editor.tool.has_verdict(state) and state.progress.plan is not None
        return is_solvable and not self.puzzle.solved

    @property
    def can_step(self) -> bool:
        """Whether Next step and Previous step work."""
        editor = self.editor
        is_following = editor.tool.presses and editor.tool.has_verdict(editor.state)
        return is_following and not editor.marking.price

    @property
    def marking_costs_a_star(self) -> bool:
        """Whether turning the marks on would make a game of this puzzle a helped one."""
        marking = self.editor.marking
        if marking.is_on or marking.price or self.editor.tool.presses:
            return False
        return self.can_play and not self._session.was_revealed(self.puzzle)

    @property
    def followed_key(self) -> str:
        """The key in My puzzles of the puzzle whose answer is being followed, if there is one."""
        editor = self.editor
        puzzle = editor.puzzles.current
        is_following = editor.state.tool is Tool.FOLLOW and not editor.state.board.solved
        return puzzle.key if puzzle and is_following and not editor.at_start else ""

    def toggle_on_top(self) -> None:
        self.on_top = not self.on_top
        self.changed.emit()

    def play(self) -> None:
        state = self.editor.state
        puzzle = self.puzzle
        if self.editor.tool.shows_presses(state):
            self._session.reveal(puzzle)
        known = state.progress.solution if puzzle == state.progress.base else None
        name = self.editor.puzzles.name
        mode = SharedMode(puzzle, True, known, own_appearance=state.appearance, title=name)
        self._session.play(mode)

    def reading_hints(self) -> Hints:
        """The rules on show, which lamps that come without any take if they fit."""
        state = self._rules_to_keep()
        return Hints(rules=state.rules, appearance=state.appearance) if state else Hints()

    def take_reading(self, reading: Reading) -> None:
        """Makes a new puzzle of a paste or a file, unless it is the lamps that were asked for."""
        editor = self.editor
        state = editor.state
        board = reading.board
        self.pictures.stop_framing()
        if reading.has_rules or editor.at_start:
            editor.open_new(EditorState.of_reading(reading), reading.name)
        elif editor.tool.awaits_lamps(state) and board.rules == state.rules:
            editor.edit(lambda state: editor.tool.with_lamps(state, board.cells))
        else:
            kept = self._rules_to_keep()
            puzzle = kept.with_new_lamps(board) if kept else EditorState.of_reading(reading)
            editor.open_new(puzzle.offering_wiring_of(state), reading.name)
        editor.show_assumptions(reading.notes)

    def _rules_to_keep(self) -> EditorState | None:
        """The puzzle whose rules go with pasted lamps. An entered wiring does only while in use."""
        editor = self.editor
        state = editor.state
        if editor.at_start:
            return None
        if not state.recorded or editor.tool.presses or editor.tool.awaits_lamps(state):
            return state
        return state.another() if state.game else None
