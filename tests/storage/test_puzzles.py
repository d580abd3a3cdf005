import json
import random
from dataclasses import fields, replace

import pytest

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.picture.reading import Question
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.files.known_games import known_games
from lightsout_qt.storage.puzzles import PuzzleFiles, SavedPuzzle
from lightsout_qt.storage.store import Store
from tests.any_rules import any_board


@pytest.fixture
def reopened(qapp, settings):
    def reopen(state):
        store = Store(settings)
        saved = PuzzleFiles(store.files).save(SavedPuzzle(state, "Ворота"))
        store.save()
        loaded = PuzzleFiles(Store(settings).files).load(saved.key)
        assert loaded[1:] == saved[1:]
        return loaded.state

    return reopen


def at_default(value):
    return {each.name for each in fields(value) if getattr(value, each.name) == each.default}


def test_every_field_comes_back(reopened):
    start = Board(CLASSIC, CLASSIC.goal).press_all([0, 7, 12])
    state = EditorState(
        SolutionProgress(start, earlier=(3,), ticked=(7,)),
        Tool.RECORD,
        chosen=4,
        before=start.press_all([1]).cells,
        seen=start.press_all([2]).cells,
        first=start.press_all([2]).cells,
        recorded=frozenset({5, 6}),
        appearance=Appearance.from_text("colours red, sky blue in columns").fitted(CLASSIC),
        game=known_games()[0],
        questions=frozenset({Question.ORDER, Question.CUT_OFF}),
        goal_assumed=True,
        rules_assumed=True,
    )
    # A new field must be set above, or be named here as one that is not stored.
    assert at_default(state) == {"picture", "offered"}
    assert at_default(state.progress) == {"plan", "solution"}
    assert reopened(state) == state


def test_a_puzzle_keeps_its_wiring_when_its_game_is_corrected(qapp, settings):
    wiring = [[0, 1, 3], [0, 1, 2], [1, 2, 5], [0, 3], [4, 5], [2, 4, 5]]
    from_1_2_0 = {
        "name": "",
        "changed": 1700000000.0,
        "game": "kingmaker-statues",
        "look": "names sword up, sword down",
        "code": "LO2W42GR809AC",
        "wiring": {"matrix": wiring, "back": [], "switches": [], "fixed": []},
        "lamps": [0, 1, 0, 0, 0, 0],
        "earlier": [],
        "ticked": [],
        "tool": "lights",
        "chosen": None,
        "before": None,
        "seen": None,
        "recorded": [],
    }
    files = Store(settings).files
    (files.folder / "puzzles").mkdir(parents=True)
    (files.folder / "puzzles" / "0123abcd.json").write_text(json.dumps(from_1_2_0))
    (puzzle,) = PuzzleFiles(files).all()
    state = puzzle.state
    assert list(map(list, state.rules.press_table())) == wiring
    assert state.board.cells == (0, 1, 0, 0, 0, 0)
    assert state.another().rules.changed_by(1) == (0, 1)


def test_any_rules_come_back_as_they_were(reopened):
    for seed in range(60):
        state = EditorState.of(any_board(random.Random(seed)))
        look = Appearance.from_text("colours red, sky blue in columns").fitted(state.rules)
        state = replace(state, appearance=look)
        assert reopened(state) == state


def test_every_known_game_comes_back_in_the_middle_of_its_wiring(reopened):
    for game in known_games():
        state = EditorState.of_game(game)
        state = state.with_lamps((1, *state.board.cells[1:]))
        if state.unwired:
            first, second, *rest = state.board.cells
            seen = (first, (second - 1) % state.rules.states, *rest)
            state = wiring.with_press_seen(wiring.recording(state), seen)
        assert reopened(state) == state
