"""The drawing of Solve: keeps it, searches for its answer, and reports the help that it gives."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor.history import History
from lightsout_qt.core.editor.settings import under_chosen_rules
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import CancelCheck, Solution, solve
from lightsout_qt.core.teaching.diagnosis import Diagnosis, diagnose
from lightsout_qt.play.drawing_keeper import DrawingKeeper
from lightsout_qt.play.session import Session
from lightsout_qt.play.worker import Search, fits_in_a_frame

# So many rings are slow to draw, so the click is painted first, and a stroke spares them all.
_MANY_CELLS, _CLICK_SECONDS = 200, 0.06


class EditorModel(QObject):
    """It outlives the screen, so that a game or another language leaves even Undo as it was."""

    changed = Signal()
    refused = Signal(object)
    """A `Message` that says why an edit cannot be made."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._keeper = session, DrawingKeeper(self, session.store)
        self.history = History(self._keeper.load())
        self.search = Search(self)
        self.marking = session.store.remembered.marking
        self.on_top = False
        self.notes: tuple[Message, ...] = ()
        """What the reader assumed about the board last opened, until it is edited."""
        self._brush: int | None = None
        self._typed_in_one_line: Board | None = None
        self._diagnosed: tuple[Board, Diagnosis] | None = None
        self._revealed: Board | None = None

    @classmethod
    def of(cls, session: Session) -> "EditorModel":
        return session.findChild(cls) or cls(session)

    @property
    def desk(self) -> EditorState:
        return self.history.now

    @property
    def shows_presses(self) -> bool:
        return self.desk.shows_presses(marking=self.marking)

    @property
    def diagnosis(self) -> Diagnosis | None:
        known = self._diagnosed
        return known[1] if known and known[0] == self.desk.board else None

    @property
    def can_play(self) -> bool:
        return self.desk.following.plan is not None and not self.desk.puzzle.solved

    def resume(self) -> None:
        """Solve is on show again, perhaps with the very board that has been dealt since."""
        self._revealed = None
        self._search()

    def pause(self) -> None:
        self.search.cancel()
        self._keeper.flush()

    def cancel(self) -> None:
        self.search.cancel()
        self.changed.emit()

    def edit(self, change: Callable[[EditorState], EditorState]) -> None:
        self._brush = None
        self._try(change, self.history.then)

    def click(self, cell: int) -> None:
        before = self.desk
        self.edit(lambda desk: desk.clicked(cell))
        if before.takes(cell) and self.desk is not before:
            self._brush = self.desk.value_at(cell)

    def drag(self, cell: int) -> None:
        """A stroke spreads what its first click set, and is undone along with that."""
        if (brush := self._brush) is not None:
            self._try(lambda desk: desk.painted(cell, brush), self.history.amended)

    def open(self, reading: Reading) -> None:
        board = reading.board
        if not reading.has_rules:
            board = under_chosen_rules(board, self.desk.rules)
        self._typed_in_one_line = board if reading.one_line else None
        self._diagnosed = None
        self.edit(lambda desk: desk.opening(board))
        self.show_notes(reading.notes)

    def show_notes(self, notes: tuple[Message, ...]) -> None:
        self.notes = notes
        self.changed.emit()

    def undo(self) -> None:
        self._brush = None
        self._adopt(self.history.undo())

    def redo(self) -> None:
        self._brush = None
        self._adopt(self.history.redo())

    def toggle_marking(self) -> None:
        self.marking = not self.marking
        self._session.store.remember(marking=self.marking)
        self._publish()

    def play(self) -> None:
        puzzle, following = self.desk.puzzle, self.desk.following
        if self.shows_presses:
            self._session.reveal(puzzle)
        known = following.solution if puzzle == following.start else None
        self._session.play(SharedMode(puzzle, drawn=True, solution=known))

    def _try(
        self, change: Callable[[EditorState], EditorState], record: Callable[[EditorState], History]
    ) -> None:
        try:
            desk = change(self.desk)
        except InputError as error:
            self.refused.emit(error.message)
            self.changed.emit()
        else:
            self._adopt(record(desk))

    def _adopt(self, history: History) -> None:
        before, self.history, self.notes = self.desk, history, ()
        if self.desk is not before:
            self._keeper.keep(self.desk)
        if self.desk.following is before.following and self.desk.chosen == before.chosen:
            self._publish()
        else:
            self._search()

    def _search(self) -> None:
        """No answer is shown while a switch is being wired, so none is looked for."""
        self.search.cancel()
        following, is_wanted = self.desk.following, self.desk.chosen is None
        if is_wanted and following.needs_search:
            self._solve(following.base)
        elif is_wanted and following.obstruction and not self.diagnosis:
            self._diagnose(following.position)
        # An answer that came at once has been published already.
        if self.desk.following is following:
            self._publish()

    def _solve(self, board: Board) -> None:
        def work(cancelled: CancelCheck) -> Solution:
            if board.rules.cell_count > _MANY_CELLS:
                time.sleep(_CLICK_SECONDS)
            return solve(board, cancelled=cancelled)

        self.search.start(work, self._take_solution, instant=fits_in_a_frame(board.rules))

    def _diagnose(self, board: Board) -> None:
        one_line = board == self._typed_in_one_line
        self.search.start(
            lambda cancelled: (board, diagnose(board, one_line=one_line, cancelled=cancelled)),
            self._take_diagnosis,
            instant=False,
        )

    def _take_solution(self, solution: Solution) -> None:
        self.history = self.history.amended(self.desk.answered(solution))
        self._search()

    def _take_diagnosis(self, diagnosed: tuple[Board, Diagnosis]) -> None:
        self._diagnosed = diagnosed
        self._publish()

    def _publish(self) -> None:
        following = self.desk.following
        if self.shows_presses and following.base != self._revealed:
            self._revealed = following.base
            for board in {following.start, following.base}:
                self._session.reveal(board)
        self.changed.emit()
