"""Solve my board: draw any position, and see its solution or the reason that it has none."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.formats.reader import Reading
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.catalog import game_key, in_catalog
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Solution, solve
from lightsout_qt.play.pace import fits_in_a_frame
from lightsout_qt.play.worker import Search
from lightsout_qt.ui.board.goal import Goal
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.command import Command, undo_command
from lightsout_qt.ui.parts.header import Header
from lightsout_qt.ui.parts.rows import ButtonRow
from lightsout_qt.ui.parts.rules_form import RulesForm
from lightsout_qt.ui.parts.status import Offer, StatusLine
from lightsout_qt.ui.parts.widgets import StateButton, button, named
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.screen import Copyable, Host
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import game_name, preset_texts

_CUSTOM, _AS_OPENED = len(PRESETS), len(PRESETS) + 1


class EditorScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        look, session, go_back = host.look, host.session, host.back
        self._session, self._go_back = session, go_back
        drawing = session.store.recall("drawing")
        self.board = decode(drawing) if drawing else Board(CLASSIC, CLASSIC.goal)
        self._opened_rules = self.board.rules
        self._earlier: list[Board] = []
        self._solution: Solution | None = None
        self._brush = 1
        self._marking = False
        self.search = Search(self)

        self.games = named(QComboBox(), tr("Rules"))
        self.games.addItems([*(preset_texts()[key][0] for key in PRESETS), tr("Custom")])
        self.form, self._goal, self.status = RulesForm(), Goal(look), StatusLine(look, 3)
        self.view = BoardView(look, self, single_lamps=True)
        self.mark_button = StateButton(tr("Mark presses"))
        self.play_button = button(tr("Play this"), self._play, "primary")
        rules_row = QHBoxLayout()
        rules_row.addWidget(self.games, 1)
        rules_row.addWidget(self._goal)
        self.top.addWidget(Header(tr("Back"), go_back, tr("Solve my board")))
        self.top.addLayout(rules_row)
        self.top.addWidget(self.form)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(
            ButtonRow(
                button(tr("Clear"), lambda: self._set_all(lambda _: 0)),
                button(tr("Fill"), lambda: self._set_all(lambda _: 1)),
                button(tr("Invert"), lambda: self._set_all(lambda state: int(not state))),
            )
        )
        self.bottom.addWidget(ButtonRow(self.mark_button, self.play_button))
        QWidget.setTabOrder(self.form.three_states, self.view)

        self.games.activated.connect(self._choose_rules)
        self.form.changed.connect(self._choose_rules)
        self.view.pressed.connect(self._cycle)
        self.view.dragged.connect(self._paint)
        self.mark_button.activated.connect(self._toggle_marks)
        look.changed.connect(self._show_goal)
        self._adopt(self.board)

    def take_focus(self) -> None:
        self.view.take_focus()

    def leave(self) -> None:
        self.search.cancel()
        self._save(self.board)

    def commands(self) -> list[Command]:
        return [undo_command(self.undo, possible=True)]

    def copyable(self) -> Copyable:
        return Copyable(self.board, self.board)

    def take_reading(self, reading: Reading) -> bool:
        board, chosen = reading.board, self.board.rules
        # Bare rows keep the rules that the player has chosen, if they fit.
        same_size = (chosen.rows, chosen.columns) == (board.rules.rows, board.rules.columns)
        if same_size and not reading.has_rules and chosen.states >= board.rules.states:
            board = Board(chosen, board.cells)
        self.open_board(board)
        return True

    def open_board(self, board: Board) -> None:
        self._checkpoint()
        self._adopt(board)

    def undo(self) -> None:
        if self._earlier:
            self._adopt(self._earlier.pop())

    def _save(self, board: Board) -> None:
        self._session.store.remember("drawing", encode(board))

    def _checkpoint(self) -> None:
        self._earlier = [*self._earlier[-99:], self.board]

    def _adopt(self, board: Board) -> None:
        """Show a board along with its rules."""
        key = game_key(board.rules)
        self.games.removeItem(_AS_OPENED)
        if not in_catalog(board.rules):
            self._opened_rules = board.rules
            self.games.addItem(game_name(board.rules))
            self.games.setCurrentIndex(_AS_OPENED)
        else:
            self.games.setCurrentIndex(list(PRESETS).index(key) if key in PRESETS else _CUSTOM)
        self.form.show_rules(board.rules)
        self._show(board)
        self._show_goal()

    def _choose_rules(self) -> None:
        choices = (*PRESETS.values(), self.form.rules(), self._opened_rules)
        rules = choices[self.games.currentIndex()]
        self.form.show_rules(rules)
        self._checkpoint()
        self._show(Board(rules, tuple(_carried_over(self.board, rules))))
        self._show_goal()

    def _show_goal(self) -> None:
        rules = self.board.rules
        self.form.setVisible(self.games.currentIndex() == _CUSTOM)
        self._goal.setVisible(any(rules.goal))
        if any(rules.goal):
            self._goal.display(rules, self.look.em(2.6))

    def _cycle(self, cell: int) -> None:
        self._checkpoint()
        self._brush = (self.board.cells[cell] + 1) % self.board.rules.states
        self._paint(cell)

    def _paint(self, cell: int) -> None:
        cells = self.board.cells
        if cells[cell] != self._brush:
            self._show(Board(self.board.rules, (*cells[:cell], self._brush, *cells[cell + 1 :])))

    def _set_all(self, change: Callable[[int], int]) -> None:
        self._checkpoint()
        self._show(Board(self.board.rules, tuple(map(change, self.board.cells))))

    def _show(self, board: Board) -> None:
        # The code of a large imported matrix is too slow to write at every click.
        if board != self.board and in_catalog(board.rules):
            self._save(board)
        self.board, self._solution = board, None
        self.search.start(
            lambda cancelled: solve(board, cancelled=cancelled),
            self._show_solution,
            instant=fits_in_a_frame(board.rules),
        )
        if self.search.busy:
            self._refresh()

    def _show_solution(self, solution: Solution) -> None:
        self._solution = solution
        self._refresh()

    def _toggle_marks(self) -> None:
        self._marking = not self._marking
        self._refresh()

    def _cancel(self) -> None:
        self.search.cancel()
        self._refresh()

    def _refresh(self) -> None:
        solution, marks = self._solution, Marks()
        if self.search.busy:
            cancel = Offer(tr("Cancel"), self._cancel)
            self.status.say(tr("Looking for a shortest solution…"), cancel, busy=True)
        elif not solution:
            again = Offer(tr("Solve"), lambda: self._show(self.board))
            self.status.say(tr("The search was cancelled."), again)
        elif not solution.solvable:
            weights = enumerate(solution.obstruction or ())
            marks = Marks(diamonds=[cell for cell, weight in weights for _ in range(weight)])
            self.status.say(_why_unsolvable(self.board, marks))
        elif self.board.solved:
            self.status.say(tr("Click or drag to set the lights as they are on your board."))
        else:
            count = len(solution.presses)
            exact = tr("Solvable in {count}", count=count)
            bound = tr("Solvable in at most {count}", count=count)
            self.status.say(exact if solution.shortest else bound)
            if self._marking:
                marks = Marks(rings=solution.presses)
                self._session.reveal(self.board)
        self.view.display(self.board, marks)
        self.mark_button.show_checked(self._marking)
        self.play_button.setEnabled(bool(solution and solution.presses))

    def _play(self) -> None:
        if self._solution:
            self._session.play(SharedMode(self.board, drawn=True, solution=self._solution))


def _carried_over(board: Board, rules: Rules) -> Iterable[int]:
    """The drawing under other rules: cut or padded at the bottom and on the right."""
    old = board.rules
    for cell in range(rules.size):
        row, column = divmod(cell, rules.columns)
        inside = row < old.rows and column < old.columns
        yield min(board.cells[row * old.columns + column], rules.states - 1) if inside else 0


def _why_unsolvable(board: Board, marks: Marks) -> str:
    states = board.rules.states
    now = sum(board.cells[cell] for cell in marks.diamonds)
    goal = sum(board.rules.goal[cell] for cell in marks.diamonds)
    if states > 2:
        return tr(
            "Unsolvable. The bars on the diamonds add up to {now}, but the goal needs {goal}. "
            "Presses change that sum only in threes.",
            now=now,
            goal=goal,
        )
    if not goal:
        return tr(
            "Unsolvable. An odd number of the diamonds are lit. "
            "Every press flips an even number of them, so at least one stays on."
        )
    return tr(
        "Unsolvable. The goal lights {goal} of the diamonds, and this board {now}. "
        "Presses change that number only in twos.",
        now=now,
        goal=goal,
    )
