"""Seeded random actions over every screen, each checked against the reference game."""

import random
from collections import Counter

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QSpinBox,
)

from lightsout_qt.board.board_model import Aid
from lightsout_qt.board.cell_buttons import CellButton
from lightsout_qt.core.puzzle.presets import game_key
from lightsout_qt.core.solver import solve
from tests.stress.reference import ReferenceGame
from tests.stress.solving import SolveMonkey
from tests.waiting import flush_delays, settle

KEYS = ["Left", "Right", "Up", "Down", "End", "Home", "Tab", "Shift+Tab", "Space", "Return", "Esc"]
PASTES = ["110/100/000", "XO\nOX", "junk", "012/210/111", "10000/00000/00000/00000/00000", "1/1"]
PASTES += [
    "only: lit\nlamps: 110/101/011",
    "lamps:\n100\n0_1\n010",
    "states: 4\ngoal: equal\nlayout: ring\nlamps: 1 1 0 0 1",
    "states: 6\nlayout: hex\nlamps:\n 1 1\n1 1 1\n 1 1",
    "states: 4\nlamps: 1 0 2\npress A: 1 2 2\npress B: 1 1 2\npress 3: 3",
]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.visits, self.wins = Counter(), 0
        self._bests, self._settings = {}, player.store.path.name
        self.solving = SolveMonkey(player, self.chance)
        self._acts_in_dialog = False
        self._adopt()
        player.session.ended.connect(self._note_win)
        player.store.progress_changed.connect(self._notice_reset)

    def act(self):
        player = self.player
        self._acts_in_dialog = bool(player.dialog)
        if isinstance(player.dialog, QFileDialog):
            choices = {self._close_dialog: 1}  # It shows the folders of whoever runs this.
        elif player.dialog:
            choices = {self._click_a_button: 3, self._turn_a_control: 1, self._close_dialog: 2}
        else:
            choices = {
                self._click_a_button: 10,
                self._click_anywhere: 10,
                self._any_key: 14,
                self._any_command: 9,
                self._turn_a_control: 2,
                self._paste: 0.5,
                self._resize: 0.5,
            }
            if player.route == "game":
                choices |= {self._press: 25, self._good_press: 45, self._history: 10}
                choices |= {self._visit: 3}
            else:
                choices |= {self._click_anywhere: 50, self._any_command: 3}
            if player.route == "solve":
                choices |= self.solving.choices()
        self.visits["dialog" if player.dialog else player.route] += 1
        (action,) = self.chance.choices(list(choices), list(choices.values()))
        predicted = action()
        if player.model.playing_out:
            player.model.show_aid(Aid.SOLUTION)
        settle()
        if not predicted:
            self._adopt()
        self._check()
        if player.route == "solve":
            self.solving.check()

    @property
    def _is_covered(self):
        return self.player.session.paused or bool(self.player.session.briefing)

    def _adopt(self):
        game = self.player.game
        self.reference = ReferenceGame(game.start, game.presses, game.undone)

    def _check(self):
        game, play, reference = (
            self.player.game,
            self.player.window.navigator.game_screen,
            self.reference,
        )
        cells = reference.cells
        assert (game.board.cells, list(game.presses)) == (cells, reference.presses)
        assert play.view.board.cells == cells
        buttons, lit = play.view.buttons, [bool(state) for state in cells]
        if play.view.options.covered:
            flush_delays(0.2)
        assert play.view.options.covered == self._is_covered
        lit = [False] * len(lit) if self._is_covered else lit
        assert [buttons[cell].isChecked() for cell in range(len(cells))] == lit
        assert play.figures.numbers.boxes[0].value.text() == str(len(reference.presses))
        assert game.won == reference.won
        assert game.over or play.session.briefing or play.result.isHidden()
        if play.view.marks.rings:
            marked = ReferenceGame(game.board, self._solution_on_show(), ())
            assert marked.won and game.helped
        if game.mode.kind == "level":
            best = self._bests.get((game_key(game.start.rules), game.mode.level))
            assert play.figures.numbers.boxes[2].value.text() == (str(best[1]) if best else "–")
        assert not [text for text in self.player.messages if self._settings in text]

    def _solution_on_show(self):
        """Where order matters, only the plan's next press has a ring."""
        model, rings = self.player.model, self.player.window.navigator.game_screen.view.marks.rings
        if not model.game.start.rules.ordered:
            return rings
        assert set(rings) == {model.plan.moves[0]}
        return model.plan.moves

    def _notice_reset(self):
        """Only an answer to a dialog may erase the bests. The dialog has closed by then."""
        if not self.player.store.records.bests and self._acts_in_dialog:
            self._bests.clear()

    def _note_win(self):
        game = self.player.game
        if game.played_out or not game.won:
            return
        self.wins += 1
        assert len(game.presses) >= game.minimum or not game.proven
        if game.mode.kind == "level":
            key, score = (
                (game_key(game.start.rules), game.mode.level),
                (game.helped, len(game.presses)),
            )
            self._bests[key] = min(self._bests.get(key, score), score)

    def _press(self, cell=None):
        if self.player.game.over or self._is_covered:
            return self._click_a_button()
        cell = self.chance.randrange(self.reference.rules.cell_count) if cell is None else cell
        self.reference.press(cell)
        self.player.press(cell)
        # Against the clock, a won board gives way to the next at once.
        return not (self.reference.won and self.player.game.mode.seconds_allowed)

    def _good_press(self):
        board = self.player.game.board
        presses = solve(board, time_limit=None if board.rules.ordered else 0.01).presses
        return self._press(presses[0] if presses else None)

    def _history(self):
        command = self.chance.choice(["undo", "undo", "undo", "redo", "redo", "restart"])
        if self.player.game.out_of_time:
            return False
        goes_back = command == "undo" and self.player.session.just_left
        getattr(self.reference, command)()
        self.player.choose(command)
        return not goes_back

    def _visible(self, kind):
        widgets = (self.player.dialog or self.player.screen).findChildren(kind)
        return [w for w in widgets if w.isVisible() and w.isEnabled() and type(w) is not CellButton]

    def _click_a_button(self):
        if buttons := self._visible(QAbstractButton):
            self.player.click_widget(self.chance.choice(buttons))
            self._close_popup()

    def _click_anywhere(self):
        screen = self.player.screen
        point = QPoint(
            self.chance.randrange(screen.width()), self.chance.randrange(screen.height())
        )
        self.player.click_widget(screen, point)
        self._close_popup()

    def _any_key(self):
        self.player.key(self.chance.choice(KEYS))
        self._close_popup()

    def _any_command(self):
        commands = sorted(self.player.window.menus.actions.keys() - {"quit", "open"})
        self.player.choose(self.chance.choice(commands))

    def _visit(self):
        self.player.choose(self.chance.choice(["solve", "journey", "learn", "chooser"]))

    def _turn_a_control(self):
        if controls := self._visible(QComboBox) + self._visible(QSpinBox):
            control = self.chance.choice(controls)
            if isinstance(control, QSpinBox):
                control.setValue(self.chance.choice([2, 3, 4, 6, 7, 9, 12, 25]))
            else:
                control.setCurrentIndex(index := self.chance.randrange(control.count()))
                control.activated.emit(index)

    def _paste(self):
        self.player.paste(self.chance.choice(PASTES))

    def _resize(self):
        self.player.window.resize(self.chance.randint(320, 800), self.chance.randint(480, 800))

    def _close_dialog(self):
        self.player.dialog.close()
        self.player.activate()

    def _close_popup(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
            self.player.activate()
