"""What could change the puzzle is understood or asked about, and a mere title is neither."""

import pytest

from lightsout_qt.core.formats.reader import UnclearReading, read_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from tests.reading import read_board

ROWS = "110\n100\n000"
PLAIN = Board(Rules(3, 3), (1, 1, 0, 1, 0, 0, 0, 0, 0))
AROUND = ["{}\n" + ROWS, ROWS + "\n{}", "lamps:\n" + ROWS + "\n{}"]


def in_json(field):
    return f'{{"board": ["110", "100", "000"], {field}}}'


@pytest.mark.parametrize("around", [*AROUND, "{}\n[[1,1,0],[1,0,0],[0,0,0]]"])
@pytest.mark.parametrize(
    "legend",
    [
        "0=on",
        "1 = off",
        "(0 is lit)",
        "0 means the light is on",
        "on = 0, off = 1",
        "Legend: 0: on, 1: off",
        "zeros are on",
        "0 on, 1 off",
        "# 0 = on",
        "Note: 1 = dark, 0 = bright",
    ],
)
def test_a_legend_is_followed(around, legend):
    reading = read_board(around.format(legend))
    assert reading.board.rows() == ["001", "011", "111"]
    assert "The legend was read as 1 = 0, 0 = 1." in map(str, reading.notes)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("O = on, X = off\nXOO\nOXO", ["011", "101"]),
        ("x = off\nx..\n.x.", ["011", "101"]),
        ("# = wall, x = on\nx.#\n..x", ["10_", "001"]),
        ("R=0, G=1, B=2\nRGB\nGGR", ["012", "110"]),
        ("1 = on, 2 = off\n121\n222", ["101", "000"]),
        ("1,1,0,,0 = on\n1,0,0,,1 = off", ["001", "011"]),
        ("lamps: 1 1 0 # 0 = on", ["001"]),
        ("lamps: 1 1 0\n# lamp 1 is off", ["110"]),
        (in_json('"legend": {"0": "on", "1": "off"}'), ["001", "011", "111"]),
    ],
)
def test_legends_of_any_symbols(text, rows):
    assert read_board(text).board.rows() == rows


def test_a_legend_must_fit_the_board():
    with pytest.raises(InputError, match="does not say what “1” stands for"):
        read_board("O = on, X = off\n" + ROWS)


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize(
    ("words", "goal", "states"),
    [
        ("Turn all the lights on!", "on", 2),
        ("The goal is to light every lamp", "on", 2),
        ("goal: everything the same colour", "equal", 2),
        ("Three colours", "off", 3),
        ("number of states: three", "off", 3),
    ],
)
def test_rules_in_words_are_understood(around, words, goal, states):
    rules = read_board(around.format(words)).board.rules
    assert (rules.named_goal, rules.states) == (goal, states)


@pytest.mark.parametrize(
    "title",
    [
        "Lights Out",
        "Turn them all off!",
        "Level 1: Dark",
        "Lit: 3",
        "Goal: 12 moves",
        "Shape: 3x3",
        "name: Torus",
        "Diagonal",
        "Difficulty: hard",
        "1 = on, 0 = off",
    ],
)
def test_a_title_or_a_count_is_skipped(title):
    assert read_board(f"{title}\n{ROWS}").board == PLAIN


@pytest.mark.parametrize(
    "line",
    [
        "0 = an, 1 = aus",
        "I think that 0 is on",
        "Lights that are on are marked 0",
        "0/1 = on/off",
        "Make them all 1",
        "The lights are in a circle",
        "All on",
        "Goal: make a cross",
        "Make them all green",
        "wrap: horizontally",
        "Each press toggles the diagonals",
        "Only lit lights can be pressed",
        "mode: torus",
        "neighbours: 8",
        "stats: 4",
    ],
)
def test_what_is_not_understood_is_quoted_until_it_is_waved_through(line):
    with pytest.raises(UnclearReading, match=f"“{line}” may give rules") as caught:
        read_board(f"{line}\n{ROWS}")
    assert read_boards(f"{line}\n{ROWS}", caught.value.choices[0].hints)[0].board == PLAIN


@pytest.mark.parametrize(
    ("field", "quoted"),
    [
        ('"diagonal": true', "diagonal"),
        ('"selfToggle": false', "selfToggle"),
        ('"maxState": 2', "maxState"),
        ('"moves": [{"cells": [0, 1]}]', "moves"),
        ('"ops": [[0, 1], [1, 2]]', "ops"),
        ('"colors": ["r", "g", "b"]', "colors"),
        ('"meta": {"id": 4, "wrap": true}', "wrap"),
        ('"description": "turn them all on"', "turn them all on"),
    ],
)
def test_keys_of_other_programs_are_asked_about(field, quoted):
    with pytest.raises(UnclearReading, match=f"“{quoted}” may give rules"):
        read_board(in_json(field))


def test_keys_of_other_programs_are_understood_or_harmless():
    assert read_board(in_json('"num_colors": 3')).board.rules.states == 3
    assert read_board(in_json('"targetState": "111/111/111"')).board.rules.named_goal == "on"
    harmless = '"id": 4, "tags": ["a"], "minMoves": 3, "solution": [[0, 1]], "diagonal": false'
    assert read_board(in_json(harmless)).board == PLAIN


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize(
    "line",
    [
        "levels: 3",
        "Zustände: 3",
        "range: 0..2",
        "steps per light: 3",
        "boundary: periodic",
        "moves: knight",
        "variant: 2000",
        "finish: on",
        "desired: 111/111/111",
        "1: black, 0: white",
        "white = 0, black = 1",
        "Each light has 3 levels",
        "I need every light burning",
        "Turn off all but the middle one",
    ],
)
def test_a_setting_under_any_name_is_quoted(around, line):
    with pytest.raises(InputError, match=f"“{line.split(':')[0]}"):
        read_board(around.format(line))


@pytest.mark.parametrize(
    "field", ['"numLevels": 3', '"onValue": 0', '"edges": "wrap"', '"winCondition": "allOn"']
)
def test_a_setting_under_any_name_is_asked_about_in_json(field):
    with pytest.raises(UnclearReading, match="may give rules"):
        read_board(in_json(field))


@pytest.mark.parametrize("count", ["Level: 3", "Best time: 9", "Difficulty: 2", "Size: 3", "n = 3"])
def test_a_small_count_is_no_setting(count):
    assert read_board(f"lamps:\n{ROWS}\n{count}").board == PLAIN
