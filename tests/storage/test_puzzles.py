import random
from dataclasses import replace

import pytest

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.known_games import known_games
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


def test_any_rules_come_back_as_they_were(reopened):
    for seed in range(60):
        state = EditorState.of(any_board(random.Random(seed)))
        look = Appearance.from_text("colours red, sky blue in columns").fitted(state.rules)
        state = replace(state, appearance=look)
        assert reopened(state) == state


def test_every_known_game_comes_back_in_the_middle_of_its_wiring(reopened):
    for game in known_games():
        state = EditorState.of_game(game).painted(0, 1)
        if state.unwired:
            state = state.using(Tool.RECORD).clicked(1, -1)
        assert reopened(state) == state
