"""Solve with no window. Only this file knows which model does what a player asks for."""

from dataclasses import replace
from functools import partial

import pytest

from lightsout_qt.core.editor import pictures, settings
from lightsout_qt.core.editor.settings import Kind, Option
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.reader import only, read_boards
from lightsout_qt.core.picture.reading import Arrangement, PictureHints
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.presets import side_of
from lightsout_qt.core.puzzle.rules import Goal, Shape
from lightsout_qt.files.known_games import search_games
from lightsout_qt.files.pictures import load_picture
from lightsout_qt.screens.solve.entries import Badge
from lightsout_qt.screens.solve.phrases import puzzle_title
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.i18n import say
from tests.screens.solve.solving import PUZZLES
from tests.verdicts import without_goal
from tests.waiting import settle


def _setting(change, *values):
    return lambda state: state.changed(lambda board: change(board, *values))


def _columns(board, count):
    return settings.with_size(board, board.rules.rows, count)


def _rows(board, count):
    return settings.with_size(board, count, side_of(board.rules))


_TABS = {"Set up": Tool.SETUP, "Set lights": Tool.LIGHTS, "Wire": Tool.WIRE, "Follow": Tool.FOLLOW}
_CONTROLS = {
    "Gaps": lambda state: state.using(Tool.HOLES),
    "Row": _setting(settings.with_kind, Kind.ROW),
    "Circle": _setting(settings.with_kind, Kind.RING),
    "Hexagon": _setting(settings.with_kind, Kind.HEX),
    "Switches and lights": _setting(settings.with_kind, Kind.SWITCHES),
    "Square": lambda state: state.with_shape(Shape.SQUARE),
    "Row and column": lambda state: state.with_shape(Shape.ROW_COLUMN),
    "My own wiring": lambda state: state.with_shape(Shape.MATRIX),
    "All on": lambda state: state.with_goal(1),
    "All: pink, two bars": lambda state: state.with_goal(2),
    "All the same": lambda state: state.with_goal(Goal.EQUAL),
    "Draw the goal": lambda state: state.with_goal(None),
    "More rules": lambda state: state,  # It only unfolds the next three.
    "Pressed light too": _setting(settings.with_option, Option.ITSELF, False),
    "Edges wrap": _setting(settings.with_option, Option.WRAP, True),
    "Stop at the ends": _setting(settings.with_option, Option.STOPS, True),
    "Swap the colours": partial(pictures.swapped, one=0, other=1),
}
"""The settings, as a new puzzle has them."""
_COUNTS = {
    "Rows": _rows,
    "Columns": _columns,
    "Lights": _columns,
    "Side": _columns,
    "States": settings.with_states,
    "Switches": settings.with_switch_count,
}
"""The settings that are named with a number, such as "Rows: 3"."""


class WindowlessSolve:
    """A player at Solve. Each action returns once the searches that it began are over."""

    def __init__(self, session):
        self.session = session
        self.store = session.store
        self.messages = []
        self._model = SolveModel(session, session)
        self._editor = self._model.editor
        self._pictures = self._model.pictures
        for refusal in (self._editor.refused, self._pictures.failed):
            refusal.connect(lambda reason: self.messages.append(say(reason)))

    # What the player sees

    @property
    def state(self):
        return self._editor.state

    @property
    def board(self):
        return self._editor.tool.shown(self.state)

    @property
    def appearance(self):
        return self.state.fitted_appearance

    @property
    def marks(self):
        return self._editor.tool.marks(self.state)

    @property
    def headline(self):
        return self._words().headline

    @property
    def status(self):
        return without_goal(self.headline)

    @property
    def choices(self):
        return self._model.choices

    @property
    def detail(self):
        return self._words().detail

    @property
    def buttons(self):
        return [action.text for action in self._words().buttons]

    @property
    def listed(self):
        return [entry.command.text for entry in self._entries()]

    @property
    def ticks(self):
        return [entry.badge is Badge.DONE for entry in self._entries()]

    @property
    def can_play(self):
        return self._model.can_play

    @property
    def asks_for_corners(self):
        return self._pictures.framing is not None

    @property
    def saved(self):
        return self._editor.puzzles.all()

    @property
    def my_puzzles(self):
        return [puzzle_title(each.state, each.name) for each in self.saved]

    # Which puzzle is open

    def set_up(self):
        self._do(self._editor.open_blank)

    def new_puzzle(self):
        self._do(self._editor.show_start, True)

    def choose_game(self, name):
        self._do(self._editor.open, SavedPuzzle(EditorState.of_game(search_games(name)[0])))

    def open_saved(self, row):
        self._do(self._editor.open, self.saved[row])

    def paste(self, text):
        reading = only(read_boards(text, self._model.reading_hints()))
        self._do(self._model.take_reading, reading)

    def paste_puzzle(self, name):
        self.paste((PUZZLES / f"{name}.txt").read_text())

    def paste_picture(self, image):
        self._do(self._pictures.take, lambda: load_picture(image).pixels)

    def take_other_board(self):
        self._do(self._pictures.take_rival)

    def count_states(self, states):
        self._do(self._pictures.count_states, states)

    def ask_for_corners(self):
        self._do(self._pictures.start_framing)

    def frame(self, corners, rows, columns):
        hints = PictureHints(corners, (rows, columns), Arrangement.GRID)
        self._do(self._pictures.finish_framing, hints)

    # What the player does with it

    def click(self, *names):
        """Each is a button that Solve offers now, a tab or a setting."""
        for name in names:
            words = self._words()
            offered = {action.text: action.run for action in (*words.buttons, *words.extras)}
            if name in offered:
                self._do(offered[name])
            elif name in _TABS:
                self._edit(partial(self._editor.tool.tab_chosen, tab=_TABS[name]))
            elif name in _CONTROLS:
                self._edit(_CONTROLS[name])
            else:
                what, _, count = name.partition(": ")
                assert what in _COUNTS, f"{name} is not among {list(offered)}"
                self._edit(_setting(_COUNTS[what], int(count)))

    def choose(self, choices, text):
        """Picks from one of the menus under the verdict."""
        (choice,) = [each for each in choices() if text in each.text]
        self._do(choice.run)

    def choose_size(self, label):
        (size,) = [each for each in self.state.game.variants if say(each.label) == label]
        self._edit(lambda state: state.with_variant(size))

    def choose_look(self, name):
        look = replace(self.state.appearance, style=Style[name.upper()])
        self._edit(lambda state: replace(state, appearance=look))

    def press(self, *cells):
        for cell in cells:
            self._do(self._editor.click, cell)

    def right_click(self, cell):
        self._do(self._editor.click, cell, -1)

    def type(self, digits):
        """From the first lamp on, in the numbers that the puzzle's look shows."""

        tool = self._editor.tool

        def typed(state):
            for lamp, digit in enumerate(digits):
                state = tool.painted(state, lamp, tool.digits(state).index(int(digit)))
            return state

        self._edit(typed)

    def copy_lamps(self, game):
        self.type([state + self.appearance.first for state in game.cells])

    def pick(self, row):
        self._do(self._entries()[row].command.run)

    def pick_next(self):
        self.pick(self._editor.tool.entries(self.state).in_view)

    def escape(self):
        self._edit(self._editor.tool.escaped)

    def undo(self):
        self._do(self._editor.undo)

    def redo(self):
        self._do(self._editor.redo)

    def toggle_marks(self):
        self._do(self._editor.marking.toggle)

    def play(self):
        self._do(self._model.play)

    def leave(self):
        self._editor.pause()

    def _words(self):
        return self._editor.tool.words(self.state)

    def _entries(self):
        entries = self._editor.tool.entries(self.state)
        return [entries.at(row) for row in range(entries.length)]

    def _edit(self, change):
        self._do(self._editor.edit, change)

    def _do(self, action, *arguments):
        action(*arguments)
        settle()


@pytest.fixture
def open_solve(open_session):
    """Starts the program on this test's settings, and gives Solve at its start page."""
    solvers = []

    def open_solve():
        solvers.append(WindowlessSolve(open_session("medium", seed=1)))
        return solvers[-1]

    yield open_solve
    for each in solvers:
        each.leave()


@pytest.fixture
def solver(open_solve):
    """At the settings of a plain 5×5."""
    solver = open_solve()
    solver.set_up()
    return solver
