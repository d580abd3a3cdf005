import random

import pytest

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.moving import only_switches
from lightsout_qt.core.editor.settings import (
    ANY_PUZZLE,
    CUSTOM_GAME,
    Kind,
    Option,
    kind_of,
    with_hole_toggled,
    with_kind,
    with_size,
)
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.formats.writer import as_puzzle_file
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS, game_key, rules_for, side_of
from lightsout_qt.core.puzzle.rules import Goal, Rules, Shape
from lightsout_qt.core.solver import solve
from tests.any_rules import any_board
from tests.reading import read_board


def board_of(text):
    return read_board(text).board


def test_a_resized_grid_keeps_its_holes_goal_and_wiring():
    board = board_of("lamps:\n10\n_1\ngoal:\n01\n_1\npress 1: 1 3\npress A: 2 3")
    grown = "lamps:\n100\n_10\ngoal:\n010\n_10\npress 1: 1 4\npress 3:\npress 5:\npress A: 2 4"
    assert with_size(board, 2, 3) == board_of(grown)
    assert with_size(board_of(grown), 2, 2) == board


def test_a_hexagon_grows_around_its_middle():
    board = Board(Rules.hexagon(2), (1, 0, 0, 1, 0, 0, 1))
    assert with_size(board, 0, 3).rows() == ["000", "0100", "00100", "0010", "000"]


def test_a_cube_keeps_each_face():
    board = Board(Rules.cube(1), (1, 0, 0, 1, 0, 1))
    lit = with_size(board, 0, 2)
    assert [lit.rules.frame.lamps[lamp] for lamp in range(24) if lit.cells[lamp]] == [
        (0, 2),
        (2, 4),
        (4, 2),
    ]


def test_a_row_bends_into_a_ring_with_its_wiring():
    row = board_of("lamps: 1 0 1\npress 1: 1 2\npress 3: 3")
    assert with_kind(row, Kind.RING) == board_of(
        "layout: ring\nlamps: 1 0 1\npress 1: 1 2\npress 3: 3"
    )


def test_a_named_goal_stays_named():
    board = settings.with_goal(Board(Rules(2, 2), (0,) * 4), Goal.ON)
    assert with_size(board, 3, 4).rules.named_goal is Goal.ON


def test_a_cell_that_is_taken_out_takes_its_wiring_along():
    board = board_of("lamps: 1 0 1\npress A: 1 2 3\npress B: 2")
    assert with_hole_toggled(board, 1) == board_of("lamps: 1 _ 1\npress A: 1 2\npress B:")


@pytest.mark.parametrize("key", PRESETS)
def test_a_known_game_takes_the_lamps_alone(key):
    board = board_of("states: 5\nlamps:\n40\n_1\npress A: 1")
    changed = settings.with_lamps_of(Board(PRESETS[key], (0,) * PRESETS[key].size), board)
    assert (changed.rules, changed.lit) == (PRESETS[key], 2)


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_settings_gives_what_was_asked_and_can_be_stored(seed):
    chance = random.Random(seed)
    board = any_board(chance)
    for _ in range(6):
        board = with_kind(board, kind := chance.choice(list(Kind)))
        board = with_size(board, chance.randint(1, 3), size := chance.randint(1, 3))
        if kind in (Kind.GRID, Kind.ROW) and board.rules.switches and only_switches(board.rules):
            kind = Kind.SWITCHES  # Wiring that was kept makes them lamps with switches.
        assert (kind_of(board.rules), side_of(board.rules)) == (kind, size)
        board = settings.with_shape(board, shape := chance.choice(ANY_PUZZLE.shapes_for(kind)))
        board = settings.with_states(board, states := chance.randint(2, 9))
        board = settings.with_goal(board, goal := chance.choice(list(Goal)))
        if board.rules.size > 1:
            board = with_hole_toggled(board, chance.randrange(len(board.rules.frame.places)))
        rules = board.rules
        assert (rules.shape, rules.states, rules.named_goal) == (shape, states, goal)
        assert decode(encode(board)) == board_of(as_puzzle_file(board)) == board
        solution = solve(board, time_limit=0.01) if shape is Shape.MATRIX else None
        assert not solution or board.press_all(solution.presses).solved == solution.solvable


def test_steps_back_and_the_rules_of_order_survive_a_change_of_size():
    rules = "states: 4\nbackward: yes\nends: stop\nonly: lit\npress 1: 1 back 2\npress 2: 2\n"
    assert with_size(board_of(f"{rules}lamps: 1 3"), 1, 3) == board_of(
        f"{rules}press 3:\nlamps: 1 3 0"
    )


def test_whatever_a_custom_game_is_offered_leads_to_rules_that_can_be_stored():
    chance = random.Random(1)
    board = Board(CLASSIC, CLASSIC.goal)
    for _ in range(300):
        rules = board.rules
        kind = kind_of(rules)
        option = chance.choice(list(CUSTOM_GAME.options_for(rules)))
        change, *values = chance.choice(
            [
                (with_kind, chance.choice(list(CUSTOM_GAME.sizes))),
                (settings.with_side, chance.choice(CUSTOM_GAME.sizes[kind][2:6])),
                (settings.with_shape, chance.choice(CUSTOM_GAME.shapes_for(kind))),
                (settings.with_goal, chance.choice(CUSTOM_GAME.goals_for(rules))),
                (settings.with_states, chance.randint(2, 9)),
                (settings.with_option, option, chance.random() < 0.5),
            ]
        )
        board = change(board, *values)
        assert rules_for(game_key(board.rules)) == board.rules


@pytest.mark.parametrize("option", Option)
def test_an_option_is_turned_on_and_off_alone(option):
    usual = {each: each.usual for each in Option}
    assert ANY_PUZZLE.options_for(CLASSIC) == usual
    board = settings.with_option(Board(CLASSIC, CLASSIC.goal), option, not option.usual)
    assert ANY_PUZZLE.options_for(board.rules) == {**usual, option: not option.usual}
    assert settings.with_option(board, option, option.usual).rules == CLASSIC


def test_two_states_never_share_a_colour():
    look = Appearance(Style.COLOURS, ("red", "blue", "green"))
    assert settings.with_colour(look, 0, "pink").names == ("pink", "blue", "green")
    assert settings.with_colour(look, 0, "green").names == ("green", "blue", "red")
