import json
import random
import re
from pathlib import Path

import pytest

from lightsout_qt.core.formats.reader import Hints, read_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape
from lightsout_qt.core.solver import solve
from tests.reading import read_board

PUZZLES = Path(__file__).parents[2] / "data" / "puzzles"
EXPECTED = json.loads((PUZZLES / "expected.json").read_text(encoding="utf-8"))
WIRED = Board(
    Rules.row(4, states=4).wired({0: [0, 1], "A": [3, 3], "B": []}).with_goal("equal"), (2, 0, 3, 1)
)
COUNTING = Board(Rules.row(4, states=4), (0, 1, 2, 3))
HEXAGON = Board(Rules.hexagon(2), (1, 0, 0, 1, 1, 1, 0))
CUBE = Board(Rules.cube(1), (1, 0, 1, 1, 0, 0))


@pytest.mark.parametrize("name", EXPECTED)
def test_real_puzzles(name):
    reading = read_board((PUZZLES / name).read_bytes())
    assert (reading.notes, reading.has_rules) == ((), True)
    assert solve(reading.board).minimum == EXPECTED[name]["minimum"]


@pytest.mark.parametrize(
    "text",
    [
        "states: 4\ngoal: equal\nlamps: 2 0 3 1\npress 1: 1 2\npress A: 4 4\npress B:",
        "PRESS A : 4,4\r\n\r\nPress B:\r\nLamps:\r\n  2031\r\npress 1: 1-2\r\n"
        "Goal: Equal\r\nStates: 4",
        "# cubes\nstates: 4 # turns\ngoal: equal\nlamps: 2 0 3 1 # now\npress 1: 1 2\n"
        "press A: 4 4\npress B:",
        "states:,4,\ngoal:,equal,\nlamps:,2,0,3,1\npress 1:,1,2\npress A:,4,4\npress B:,,",
        "- states: 4\n- goal: equal\n- lamps: [2, 0, 3, 1]\n- press 1: [1, 2]\n"
        "- press A: [4, 4]\n- press B: []",
        "```\nstates： ４\ngoal: equal\nlamps: ↓ ↑ ← →\npress 1: 1 2\npress A: 4 4\npress B:\n```",
        '{"states": 4, "goal": "equal", "lamps": [2, 0, 3, 1], "press 1": [1, 2], '
        '"press A": "4 4", "press B": []}',
        '{"States": "4", "goal": "equal", "lamps": "2 0 3 1", '
        '"press": {"1": [1, 2], "A": [4, 4], "B": []}}',
        "{'states': 4, 'goal': 'equal', 'lamps': [2, 0, 3, 1], "
        "'press': {1: [1, 2], 'A': [4, 4], 'B': []}}",
    ],
    ids=range(9),
)
def test_spellings_of_one_puzzle(text):
    assert read_board(text).board == WIRED


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("states: 4\nlamps: 1 2 3 4", COUNTING),
        ("states: 4\nlamps: 1 2 3 4\ngoal: 1", COUNTING),
        ("states: 1-4\nlamps: 1 2 3 4", COUNTING),
        ("states: 1-4\nlamps: 1 2 2 3", Board(COUNTING.rules, (0, 1, 1, 2))),
        ("states: 4\nlamps: 1 2 2 3", Board(COUNTING.rules, (1, 2, 2, 3))),
        (
            "states: 4\nlamps: 1 2\ngoal: 4 4",
            Board(Rules.row(2, states=4).with_goal([3, 3]), (0, 1)),
        ),
        ("lamps: ^ > v <", COUNTING),
        ("states: 4\nlamps: N E S W", COUNTING),
        ("lamps: U R D L", COUNTING),
        ("look: colours red, green, blue, white\nlamps: R green B W", COUNTING),
        ("states: 4\nlook: arrows left anticlockwise\nlamps: < v > ^", COUNTING),
        ("states: 4\nlook: numbers\nlamps: 1 2 2 3", Board(COUNTING.rules, (0, 1, 1, 2))),
        ("look: names sword up, sword down\nlamps: sword down up", Board(Rules.row(2), (1, 0))),
        ("Like LO1CWCYXKYJ1\nlamps: 1 0", Board(Rules.row(2), (1, 0))),
        ('{"name": "like LO1CWCYXKYJ1", "board": ["10"]}', Board(Rules(1, 2), (1, 0))),
        ("wrap: yes\n[[1, 0], [0, 1]]", Board(Rules(2, 2, wrap=True), (1, 0, 0, 1))),
        ("states: 4\nlamps:\nA B\nC D", Board(Rules(2, 2, states=4), (0, 1, 2, 3))),
        ("states: 6\nlamps: ↑ ↘ ↖", Board(Rules.row(3, states=6), (0, 2, 5))),
        ("lamps: 1 0 0 1", Board(Rules.row(4), (1, 0, 0, 1))),
        ("lamps: 1 0 1\nwrap: yes", Board(Rules.ring(3), (1, 0, 1))),
        ("lamps:\n11\n1_", Board(Rules(2, 2, holes=(3,)), (1, 1, 1))),
        ("lamps:\n# .\n. #\ngoal:\n01\n00", Board(Rules(2, 2, goal=(0, 1, 0, 0)), (1, 0, 0, 1))),
        ("lamps: 1_/01\ngoal: 0 0 1", Board(Rules(2, 2, holes=(1,), goal=(0, 0, 1)), (1, 0, 1))),
        ("layout: hex\nlamps:\n 1 0\n0 1 1\n 1 0", HEXAGON),
        ("layout: hex\nlamps:\n  1   0\n0   1   1\n  1   0", HEXAGON),
        ("layout: hex\nlamps: 1 0\n0 1 1\n1 0", HEXAGON),
        ('{"layout": "hex", "lamps": [[1, 0], [0, 1, 1], [1, 0]]}', HEXAGON),
        ("layout: cube\nlamps:\n  1\n0 1 1 0\n  0", CUBE),
        ("layout: cube\nlamps:\n_1__\n0110\n_0__", CUBE),
        ('{"lamps": [[1, null], [0, 1]]}', Board(Rules(2, 2, holes=(1,)), (1, 0, 1))),
        ('{"board": [1, 0, 0], "columns": 1}', Board(Rules(3, 1), (1, 0, 0))),
        ("Shape: X\nwrap: yes\n10\n01", Board(Rules(2, 2, Shape.X, wrap=True), (1, 0, 0, 1))),
        ("Start:\n10\n01\nGoal:\n11\n01", Board(Rules(2, 2, goal=(1, 1, 0, 1)), (1, 0, 0, 1))),
        ("Goal: 12\n10\n01", Board(Rules(2, 2), (1, 0, 0, 1))),
        ("# from LO1G10G1M0GHB\nlamps: 1 0", Board(Rules.row(2), (1, 0))),
    ],
)
def test_states_layouts_and_goals(text, board):
    assert read_board(text).board == board


@pytest.mark.parametrize("span", ["2-4", "2 - 4", "2 – 4"])
def test_a_range_may_have_spaces(span):
    assert read_board(f"lamps: 1 1 1 1\npress A: {span}").board.rules.matrix[4] == (1, 2, 3)


@pytest.mark.parametrize(
    "text",
    [
        "states: 1-3\nlamps: 1 2\nbackward: yes\nends: stop\nonly: lit\npress 1: 1 back 2 2",
        '{"states": 3, "lamps": [0, 1], "backward": true, "ends": "stop", "only": "lit", '
        '"press": {"1": [1, "back", 2, 2]}}',
    ],
)
def test_rules_of_order_and_direction(text):
    rules = Rules.row(2, states=3, backward=True, ends="stop", only="lit")
    assert read_board(text).board == Board(rules.with_steps({0: {0: 1, 1: -2}}), (0, 1))


def test_dashes_and_comments_between_drawn_puzzles():
    text = "name: A\nlamps:\n# . #\n. # .\n---\nname: B\n# a comment\nlamps:\nxxx\n---"
    assert [(r.name, r.board.rows()) for r in read_boards(text)] == [
        ("A", ["101", "010"]),
        ("B", ["111", "000"]),
    ]


def test_hints_win_over_the_file():
    (reading,) = read_boards(
        "states: 3\nlayout: row\nlamps: 1 2 0", Hints(states=5, layout=Form.RING)
    )
    assert reading.board.rules == Rules.ring(3, states=5)


@pytest.mark.parametrize(
    "text",
    [
        "name: one\nlamps: 1 0\n\nname: two\nstates: 3\nlamps: 1 2",
        "lamps: 1 0\nname: one\n---\nstates: 3\nlamps: 1 2\nname: two",
        '{"name": "one", "lamps": [1, 0]}\n{"name": "two", "lamps": [1, 2], "states": 3}',
    ],
)
def test_several_puzzles_keep_their_own_keys(text):
    assert [(r.name, r.board.rules.states, r.board.cells) for r in read_boards(text)] == [
        ("one", 2, (1, 0)),
        ("two", 3, (1, 2)),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lamps: 1 0\nstats: 4", "Line 2: “stats” is not a key"),
        ("lamps: 1 0\nlever A: 1 2", "Line 2: “lever A” is not a key"),
        ("lamps: 1 0\nlever C: 2", "“lever C” is not a key"),
        ("lamps: 1 0\npull A: 1", "“pull A” is not a key"),
        ("lamps: [1, 0]\npress:\n  A: [1, 2]", "give each switch a name"),
        ("lamps: 1 1 1\npress A: 1 -2", "“-2” is not the number of a light"),
        ("10\n01\npress A: 1 b", "“b” is not the number of a light"),
        ("lamps: 1 0\npress A: 1 back 3", "names light 3"),
        ("lamps: 1 0\nends: never", "one of wrap, stop"),
        ("look: colours red, blue\nlamps: R Y", "“Y” at row 1, column 2"),
        ("lamps: 1 0\nstates: 10", "Line 2: A light has 2 to 9 states"),
        ("lamps: 1 0\nwrap: maybe", "one of yes, no, not “maybe”"),
        ("lamps: 1 0\nwrap: no\nwrap: yes", "Line 3: “wrap” is given twice"),
        ("lamps: 1 0\nwrap: no\n0 1", "Line 3: These lights follow neither"),
        ("lamps: 1 0 2", "“2” at row 1, column 3"),
        ("lamps: R G B", "as digits"),
        ("lamps: red green blue", "No board"),
        ("lamps: 1 0\npress A: 0 1", "names light 0, but the lights are numbered 1 to 2"),
        ("lamps: 1 0\npress 3: 1", "names light 3"),
        ("lamps: 1 0\npress A: 1 b", "“b” is not the number of a light"),
        ("lamps: 1 0\npress A: 1\npress A: 2", "“press A” is given twice"),
        ("lamps: 1 0\npress A:" + " 1-9999" * 200, "at most 1000000 lights"),
        ("lamps: 1 0 1\ngoal: 1 0", "The goal: .* each light .3 in all"),
        ("lamps: 1 0\ngoal: 1 2", "The goal: “2” at row 1, column 2"),
        ("lamps: 1 0\ngoal: sideways", "The goal: It must be “off”, “on”, “equal”"),
        ("layout: ring\nlamps:\n10\n01", "on one line"),
        ("layout: hex\nlamps:\n1 0\n0 1", "shifted by half a hexagon"),
        ("layout: hex\nlamps:\n 1 0\n0   1\n 1 0", "Write _ for each gap"),
        ("layout: cube\nlamps:\n    1\n0 1 1 0\n    0", "in line with the front"),
        ("lamps: " + "1 " * 257, "1 to 256 lights"),
        ("states: 3\n\nlamps: 1 0\n\nlamps: 0 1", "unclear where the puzzle of line 5 begins"),
        ("10\n01\n\nwrap: yes\n11\n00\n11", "which board line 4 is about"),
        ('{"board": ["10"], "wrap": true, "wrap": false}', "“wrap” is given twice"),
        ('{"lamps": [1, 0], "press": [[1], [2]]}', "give each switch a name"),
        ('{"size": 3, "board": [[0, 0], [0, 1], [1, 0]]}', "size is given as 3×3"),
        ('{"pressed": [[0, 0], [0, 1], [1, 0]]}', "“pressed” is not a key"),
        ("[(0, 0), (0, 1), (1, 0)]", "lists positions"),
        ('{"board": ["10",\n"01"', "begins in line 1 is not closed"),
        ("grid = [[0, 1]] * 3", "Line 1 has text among"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_boards(text)


def test_a_damaged_file_gives_a_board_or_a_clean_error():
    chance = random.Random(3)
    files = [(PUZZLES / name).read_text(encoding="utf-8") for name in EXPECTED]
    files.append('{"lamps": [[1, 0], [0, 1]], "press": {"A": [1, 2]}, "goal": [1, 1, 0, 0]}')
    pieces = [*'0123x#._-/,:[]{}" \t\n\n↑', "lamps:", "goal:", "press 1:", "---", "null"]
    outcomes = set()
    for _ in range(1000):
        text = list(chance.choice(files))
        for _ in range(chance.randint(1, 4)):
            start = chance.randint(0, len(text))
            text[start : start + chance.choice([0, 1, 9])] = chance.choice(pieces)
        try:
            outcomes.add(bool(read_boards("".join(text))))
        except InputError as error:
            assert str(error).endswith((".", "?"))
            outcomes.add(False)
    assert outcomes == {True, False}


def test_the_documented_files_can_be_solved():
    page = (PUZZLES.parents[2] / "docs" / "puzzle-file.md").read_text(encoding="utf-8")
    files = re.findall(r"```lightsout\n(.*?)```", page, re.DOTALL)
    assert [solve(read_board(text).board).minimum for text in files] == [3, 1, 1, 2]
