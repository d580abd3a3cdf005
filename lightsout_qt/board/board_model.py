"""BoardModel: the game in play, and whatever help is showing on it."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.puzzle.board import Move, cell_of, runs
from lightsout_qt.core.solver import Plan, Solution
from lightsout_qt.core.teaching.chasing import can_chase
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame, solve_in_time

# A solution plays itself at a pace that can be followed, unless that would take too long.
_STEP_MS = 450
_FASTEST_STEP_MS = 40
_WHOLE_SOLUTION_MS = 12_000
DEAD_END = Message("There is no solution from here. Undo some presses, or restart.")
_NOT_FOUND = Message("No solution from here was found in time. Undo some presses, or restart.")


class Aid(Enum):
    """The help on show."""

    NONE = auto()
    HINT = auto()
    SOLUTION = auto()
    COACH = auto()


class BoardModel(QObject):
    """The game in play. Its plan follows the presses, so that a hint seldom needs a search."""

    changed = Signal()
    """The game or the aid is different."""
    revealed = Signal()
    """Some of the solution is about to be shown."""
    pressed = Signal(int)
    """The cell. The press itself, with its direction, is the last of `game.presses`."""
    refused = Signal(object)
    """A `Message` that says why a press was not made, or why there is no hint."""
    won = Signal()

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.aid = Aid.NONE
        self.coach: Coach | None = None
        self.search = BackgroundTask(self)
        self._plan: Plan | None = None
        self._player = QTimer(self)
        self._player.timeout.connect(self._play_one)

    @property
    def plan(self) -> Plan | None:
        """The solution on show. None while it is still being searched for."""
        showing = self.aid in (Aid.HINT, Aid.SOLUTION)
        return self._plan if showing and self._plan and self._plan.settled else None

    @property
    def marked_moves(self) -> tuple[Move, ...]:
        """The part of the plan to mark. Where order matters, that is only its next step."""
        moves = self.plan.moves if self.plan else ()
        if self.aid is Aid.HINT:
            return moves[:1]
        return moves[: runs(moves)[0].times] if moves and self.game.start.rules.ordered else moves

    @property
    def has_notes(self) -> bool:
        """Whether to offer the tools that take a solution for a set of cells, in any order."""
        return self.game.start.rules.plain_presses

    @property
    def playing_out(self) -> bool:
        return self._player.isActive()

    @property
    def is_stuck(self) -> bool:
        """Whether the rules allow no press at all, in a game that is not over."""
        board = self.game.board
        return not self.game.over and not any(map(board.allows, board.rules.moves))

    @property
    def can_undo(self) -> bool:
        return bool(self.game.presses) and not self.game.over

    @property
    def can_help(self) -> bool:
        return self.game.mode.allows_help and not self.game.over

    @property
    def can_coach(self) -> bool:
        return self.can_help and self.can_chase

    @property
    def can_chase(self) -> bool:
        return self.has_notes and can_chase(self.game.board.rules)

    def load(self, game: Game, solution: Solution | None = None) -> None:
        self.game = game
        self._plan = Plan.of(solution) if solution else None
        self.show_aid(Aid.NONE)

    def press(self, move: Move) -> None:
        """Press a cell. A press that the rules refuse changes nothing, and is not counted."""
        if refusal := self.game.board.refusal(move):
            self.refused.emit(refusal)
        else:
            self._player.stop()
            self._press(move)

    def press_back(self, cell: int) -> None:
        self.press(~cell)

    def undo(self) -> None:
        if self.can_undo:
            self._player.stop()
            move = self.game.presses[-1]
            self.game = self.game.undo()
            self.coach = self.coach and self.coach.before(move)
            self._follow(self._plan and self._plan.before(move, self.game.board))

    def redo(self) -> None:
        if self.game.undone:
            self.press(self.game.undone[0])

    def toggle_note(self, cell: int) -> None:
        if self.game.board.rules.can_press(cell):
            self.amend(self.game.with_notes(self.game.notes ^ {cell}))

    def amend(self, game: Game) -> None:
        """Take the same position with other marks or help."""
        if game != self.game:
            self.game = game
            self.changed.emit()

    def show_aid(self, aid: Aid) -> None:
        if not self.can_help or (aid is Aid.COACH and not self.can_coach):
            aid = Aid.NONE
        self._player.stop()
        self.aid = aid
        self.coach = Coach.for_board(self.game.board) if aid is Aid.COACH else None
        if self.coach and not self.coach.steps:  # The board has no solution.
            self.aid = Aid.NONE
            self.coach = None
        self._update()

    def play_out(self) -> None:
        self.show_aid(Aid.SOLUTION)
        if self.aid is Aid.SOLUTION:
            pace = _WHOLE_SOLUTION_MS // self.game.minimum
            self._player.start(max(_FASTEST_STEP_MS, min(_STEP_MS, pace)))
            self.changed.emit()

    def stop_playing_out(self) -> None:
        if self.playing_out:
            self.show_aid(Aid.SOLUTION)

    def _play_one(self) -> None:
        if self.plan:
            self._press(self.plan.moves[0])

    def _press(self, move: Move) -> None:
        if self.game.over:
            return
        self.game = self.game.press(move)
        if self.game.won and self.playing_out:
            self.game = replace(self.game, played_out=True)
        self.coach = self.coach and self.coach.after(move)
        if self.game.won:
            self._plan = None
            self.show_aid(Aid.NONE)
        else:
            self._follow(self._plan and self._plan.after(move, self.game.board))
        self.pressed.emit(cell_of(move))
        if self.game.won:
            self.won.emit()

    def _follow(self, plan: Plan | None) -> None:
        """Go on from a press or an undo, with what is left of the plan. A hint lasts one press."""
        self._plan = plan
        if self.aid is Aid.HINT:
            self.aid = Aid.NONE
        self._update()

    def _update(self) -> None:
        """Announce a change, and start a search if the aid on show has no plan."""
        self.search.cancel()
        if self.aid in (Aid.HINT, Aid.SOLUTION) and not self.plan:
            board = self.game.board
            self.search.start(
                partial(solve_in_time, board),
                self._adopt,
                instant=fits_in_a_frame(board.rules),
            )
            if not self.search.busy:
                return
        # Help counts from when it is seen, so a cancelled search costs nothing.
        if self.plan or self.coach:
            self.revealed.emit()
        self.changed.emit()

    def _adopt(self, solution: Solution | None) -> None:
        """Take the result of a search, which is None if it ran out of time."""
        if solution and solution.solvable:
            self._plan = self._plan.improved_by(solution) if self._plan else Plan.of(solution)
        elif self._plan:  # Time ran out, but the way back through the undone presses still works.
            self._plan = self._plan._replace(settled=True)
        else:
            self.show_aid(Aid.NONE)
            self.refused.emit(DEAD_END if solution else _NOT_FOUND)
            return
        self._update()
