"""The puzzle that is open in Solve: keeps it, searches for its answer, and reports the help."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.editor import wiring_repair
from lightsout_qt.core.editor.pictures import Misreading, misreadings
from lightsout_qt.core.editor.state import Correction, EditorState, History, Tool, changes_puzzle
from lightsout_qt.core.editor.wiring_repair import Explanation, Repair
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.games import Ask
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Shape
from lightsout_qt.core.solver import CancelCheck, Solution
from lightsout_qt.core.teaching.diagnosis import Alternative, diagnose
from lightsout_qt.session.session import Session
from lightsout_qt.storage.puzzles import PuzzleFiles, SavedPuzzle
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame, solve_in_time

Edit = Callable[[EditorState], EditorState]
"""An action of the player, as what it does to the state."""

# On so large a board the click is painted first, and a stroke is searched and saved only once.
_MANY_CELLS = 100
_CLICK_SECONDS = 0.06
_SAVE_PAUSE_MS = 300
_BLANK = EditorState.of(Board(CLASSIC, CLASSIC.goal))


class Checks(NamedTuple):
    """The single changes that would make an unsolvable board solvable."""

    board: Board
    repairs: tuple[Repair, ...]
    suspects: tuple[int, ...]
    alternatives: tuple[Alternative, ...]
    complete: bool = True
    """Whether there was time to try every change to the wiring."""
    misreadings: tuple[Misreading, ...] = ()


class EditorModel(QObject):
    """It outlives the screen, so that a game or another language leaves even Undo as it was."""

    changed = Signal()
    refused = Signal(object)
    """A `Message` that says why an edit cannot be made."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._files = PuzzleFiles(session.store.files)
        self._saved: SavedPuzzle | None = None
        """The open puzzle as it was opened or last saved."""
        self.history = History(_BLANK)
        self.search = BackgroundTask(self)
        self.at_start = True
        """Whether the start page is on show in place of the puzzle."""
        self.marking = session.store.remembered.marking
        self.on_top = False
        self.folder = ""
        """Where a puzzle file was last saved."""
        self.notes: tuple[Message, ...] = ()
        """What the reader assumed about the board last opened, until it is edited."""
        self.gave_up = False
        """Whether the last search ran out of time with neither an answer nor a proof."""
        self.star_at_stake = False
        """Whether the steps are held back, since seeing them would cost a game its star."""
        self._brush: int | None = None
        self._typed_in_one_line: Board | None = None
        self._checks: Checks | None = None
        self._revealed: Board | None = None
        self._save_pause = QTimer(self, singleShot=True, interval=_SAVE_PAUSE_MS)
        self._save_pause.timeout.connect(self._save)

    @classmethod
    def of(cls, session: Session) -> "EditorModel":
        """The session's one editor."""
        return session.findChild(cls) or cls(session)

    @property
    def state(self) -> EditorState:
        return self.history.now

    @property
    def has_puzzle(self) -> bool:
        return self._saved is not None

    @property
    def name(self) -> str:
        """The name that the player or a file gave to the open puzzle, if any."""
        return self._saved.name if self._saved else ""

    @property
    def shows_presses(self) -> bool:
        state = self.state
        is_wanted = (
            state.has_verdict and (state.tool.follows or self.marking) and not state.is_untouched
        )
        return is_wanted and bool(state.progress.left) and not self.star_at_stake

    @property
    def marking_costs_a_star(self) -> bool:
        """Whether turning the marks on would make a game of this puzzle a helped one."""
        would_show = not (self.marking or self.state.tool.follows or self.star_at_stake)
        return would_show and self.can_play and not self._session.was_revealed(self.state.puzzle)

    @property
    def checks(self) -> Checks | None:
        return self._checks if self._checks and self._checks.board == self.state.board else None

    @property
    def can_play(self) -> bool:
        state = self.state
        return state.has_verdict and state.progress.plan is not None and not state.puzzle.solved

    # Which puzzle is open

    def resume(self) -> None:
        """Solve is on show again, perhaps with the very board that has been dealt since."""
        self._revealed = None
        self._search()

    def pause(self) -> None:
        self.search.cancel()
        if self._save_pause.isActive():
            self._save()

    def show_start(self, at_start: bool) -> None:
        self.pause()
        self.at_start = at_start
        self.resume()

    def open(self, puzzle: SavedPuzzle) -> None:
        """One that is not saved yet is kept from its first edit on."""
        self.pause()
        self._saved = puzzle
        self.history = History(puzzle.state)
        self.notes = ()
        self._brush = None
        self._checks = None
        self.show_start(at_start=False)

    def reopen(self, puzzle: SavedPuzzle) -> None:
        """One of My puzzles. If it is the open one, Undo stays as it was."""
        if self._saved and puzzle.changed == self._saved.changed and self._is_open(puzzle):
            self.show_start(at_start=False)
        else:
            self.open(puzzle)

    def open_blank(self) -> None:
        self.open(SavedPuzzle(_BLANK.using(Tool.SETUP)))

    def open_another(self) -> None:
        self.open(SavedPuzzle(self.state.another()))

    def open_new(self, state: EditorState, name: str = "") -> None:
        """A puzzle that comes with its lamps, and so is kept at once."""
        self.open(SavedPuzzle(state, name))
        self._save()

    def reading_hints(self) -> Hints:
        """Lamps that come without rules take those of the puzzle on show, if they fit."""
        state = self.state
        return Hints() if self.at_start else Hints(rules=state.rules, appearance=state.appearance)

    def take_reading(self, reading: Reading) -> None:
        """A paste or a file makes a new puzzle, unless it is the lamps that were asked for."""
        board = reading.board
        state = self.state
        is_answer = state.awaits_lamps and not reading.has_rules and board.rules == state.rules
        if is_answer and not self.at_start:
            self.edit(lambda state: state.with_lamps(board.cells))
        else:
            self._typed_in_one_line = board if reading.one_line else None
            is_whole = reading.has_rules or self.at_start
            fresh = (
                EditorState.of(board, reading.appearance)
                if is_whole
                else state.with_new_lamps(board)
            )
            self.open_new(fresh, reading.name)
        self.show_notes(reading.notes)

    def my_puzzles(self) -> list[SavedPuzzle]:
        return self._files.all()

    def rename(self, puzzle: SavedPuzzle | None, name: str) -> None:
        """Of one of My puzzles, or else of the open one."""
        if puzzle and not self._is_open(puzzle):
            self._files.save(puzzle._replace(name=name))
        elif self._saved:
            self._saved = self._saved._replace(name=name)
            self._save()
        self.changed.emit()

    def delete(self, puzzle: SavedPuzzle) -> None:
        self._files.delete(puzzle.key)
        if self._is_open(puzzle):
            self._saved = None
            self.history = History(_BLANK)
        self.changed.emit()

    # Edits

    def edit(self, change: Edit) -> None:
        self._brush = None
        self._try(change, self.history.then)

    def click(self, cell: int, way: int = 1) -> None:
        before = self.state
        if before.tool.follows and self.star_at_stake:
            return
        self.edit(lambda state: state.clicked(cell, way))
        if before.takes(cell) and self.state is not before:
            self._brush = self.state.value_at(cell)

    def drag(self, cell: int) -> None:
        """A stroke spreads what its first click set, and is undone along with that."""
        if (brush := self._brush) is not None:
            self._try(lambda state: state.painted(cell, brush), self.history.amended)

    def undo(self) -> None:
        self._brush = None
        self._adopt(self.history.undo())

    def redo(self) -> None:
        self._brush = None
        self._adopt(self.history.redo())

    def compare(self) -> None:
        """Finds the press that explains how the game looks, corrects it and plans again."""
        state = self.state
        start = state.progress.start
        seen = state.shown.cells
        moves = state.progress.presses_behind(seen)

        def adopt(found: Explanation) -> None:
            if not state.asks(Ask.WIRING):
                found = found._replace(repairs=[])
            correction = Correction(state.rules, found, 0 if found.repairs else None)
            self.edit(lambda state: state.corrected(correction))

        if seen == state.board.cells and moves == state.progress.made:
            self.edit(lambda state: state.using(Tool.FOLLOW))
        else:
            work = partial(wiring_repair.explain, start, moves, seen)
            self.search.start(work, adopt, instant=False)

    # What is shown

    def show_notes(self, notes: tuple[Message, ...]) -> None:
        self.notes = notes
        self.changed.emit()

    def cancel(self) -> None:
        self.search.cancel()
        self.changed.emit()

    def toggle_marking(self) -> None:
        self.marking = not self.marking
        self._session.store.remember(marking=self.marking)
        self._publish()

    def give_up_star(self) -> None:
        self._session.reveal(self.state.progress.start)
        self.edit(lambda state: state.using(Tool.FOLLOW))

    def play(self) -> None:
        puzzle = self.state.puzzle
        progress = self.state.progress
        if self.shows_presses:
            self._session.reveal(puzzle)
        known = progress.solution if puzzle == progress.base else None
        appearance = self.state.appearance
        self._session.play(SharedMode(puzzle, True, known, own_appearance=appearance))

    def _is_open(self, puzzle: SavedPuzzle) -> bool:
        return self._saved is not None and puzzle.key == self._saved.key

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
        self.history = history
        self.notes = ()
        state = self.state
        is_kept = bool(self._saved and self._saved.key)
        if state is not before and (is_kept or changes_puzzle(before, state)):
            is_slow = state.rules.shape is Shape.MATRIX and state.rules.cell_count > _MANY_CELLS
            self._save_pause.start() if is_slow else self._save()
        same_question = state.progress is before.progress and state.has_verdict
        self._publish() if same_question and before.has_verdict else self._search()

    def _save(self) -> None:
        self._save_pause.stop()
        if self._saved:
            self._saved = self._files.save(self._saved._replace(state=self.state))

    def _search(self) -> None:
        self.search.cancel()
        self.gave_up = False
        progress = self.state.progress
        is_wanted = self.state.has_verdict and not self.at_start
        if is_wanted and progress.needs_search:
            self._solve(progress.base)
        elif is_wanted and progress.unsolvable and not self.checks:
            self._diagnose(self.state)
        # An answer that came at once has been published already.
        if self.state.progress is progress:
            self._publish()

    def _solve(self, board: Board) -> None:
        def work(cancelled: CancelCheck) -> Solution | None:
            if board.rules.cell_count > _MANY_CELLS:
                time.sleep(_CLICK_SECONDS)
            return solve_in_time(board, cancelled)

        self.search.start(work, self._take_solution, instant=fits_in_a_frame(board.rules))

    def _diagnose(self, state: EditorState) -> None:
        board = state.board
        one_line = state.board == self._typed_in_one_line

        def work(cancelled: CancelCheck) -> Checks:
            found = diagnose(board, one_line=one_line, cancelled=cancelled)
            checks = Checks(board, (), found.suspects, () if state.game else found.alternatives)
            if board.rules.shape is Shape.MATRIX and state.asks(Ask.WIRING):
                repairs, complete = wiring_repair.single_changes(board, cancelled)
                checks = checks._replace(repairs=tuple(repairs), complete=complete)
            return checks._replace(misreadings=misreadings(state, cancelled))

        self.search.start(work, self._take_checks, instant=False)

    def _take_solution(self, solution: Solution | None) -> None:
        if solution:
            self.history = self.history.amended(self.state.answered(solution))
            self._search()
        else:
            self.gave_up = True
            self._publish()

    def _take_checks(self, checks: Checks) -> None:
        self._checks = checks
        self._publish()

    def _publish(self) -> None:
        progress = self.state.progress
        self.star_at_stake = bool(progress.left) and self._session.reveal_costs_star(progress.start)
        if self.shows_presses and not self.at_start and progress.base != self._revealed:
            self._revealed = progress.base
            for board in {progress.start, progress.base}:
                self._session.reveal(board)
        self.changed.emit()
