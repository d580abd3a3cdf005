"""The searches behind Solve: for an answer, for what to check, and for why a game differs."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor.explanations import Explanation, explain
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import CancelCheck, Solution
from lightsout_qt.core.teaching.diagnosis import suspect_lamps
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame, solve_in_time

# On so large a board the search waits, so that the click is painted first.
_MANY_CELLS = 100
_CLICK_SECONDS = 0.06


class AnswerSearch(QObject):
    """Finds out what a state still lacks, on the worker unless that is quick."""

    solved = Signal(object)
    """The `Solution` that was found, which may be a proof that there is none."""
    changed = Signal()
    """The search has ended in another way."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self.gave_up = False
        """Whether the last search ran out of time with neither an answer nor a proof."""
        self._explained: tuple[EditorState, tuple[Explanation, ...]] | None = None
        self._suspects: dict[Board, tuple[int, ...]] = {}
        self._other_goal: dict[Board, Solution | None] = {}

    def suspects_for(self, board: Board) -> tuple[int, ...] | None:
        """The lamps of which any one would make it solvable, or None while they are sought."""
        return self._suspects.get(board)

    def explanations_for(self, state: EditorState) -> tuple[Explanation, ...] | None:
        """Why the game looks as the player saw it, or None while that is being worked out."""
        return self._explained[1] if self._explained and self._explained[0] is state else None

    def other_goal_solution(self, board: Board) -> Solution | None:
        return self._other_goal.get(board)

    def start(self, state: EditorState) -> None:
        self.gave_up = False
        progress = state.progress
        if progress.needs_search:
            self._solve(progress.base)
        elif state.other_goal and state.other_goal not in self._other_goal:
            self._solve_other_goal(state, state.other_goal)
        elif progress.unsolvable and state.board not in self._suspects:
            self._diagnose(state.board)

    def explain(self, state: EditorState) -> None:
        def done(found: tuple[Explanation, ...]) -> None:
            self._explained = (state, found)
            self.changed.emit()

        self.task.start(partial(explain, state), done, instant=False)

    def cancel(self) -> None:
        self.task.cancel()
        self.changed.emit()

    def _solve(self, board: Board) -> None:
        def work(cancelled: CancelCheck) -> Solution | None:
            if board.rules.cell_count > _MANY_CELLS:
                time.sleep(_CLICK_SECONDS)
            return solve_in_time(board, cancelled)

        def done(solution: Solution | None) -> None:
            if solution:
                self.solved.emit(solution)
            else:
                self.gave_up = True
                self.changed.emit()

        self.task.start(work, done, instant=fits_in_a_frame(board.rules))

    def _solve_other_goal(self, state: EditorState, board: Board) -> None:
        def done(solution: Solution | None) -> None:
            self._other_goal = {board: solution}
            self.start(state)
            self.changed.emit()

        self.task.start(partial(solve_in_time, board), done, instant=fits_in_a_frame(board.rules))

    def _diagnose(self, board: Board) -> None:
        def done(suspects: tuple[int, ...]) -> None:
            self._suspects = {board: suspects}
            self.changed.emit()

        self.task.start(partial(suspect_lamps, board), done, instant=False)
