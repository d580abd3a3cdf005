import json
import random
import re
import shlex
from pathlib import Path

import pytest

from lightsout_qt import api
from tests.any_rules import any_board

PUZZLES = Path(__file__).parents[1] / "data" / "puzzles"
EXPECTED = json.loads((PUZZLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_named_switches_solve_each_real_puzzle(run, name):
    code, output, _ = run(f"solve {shlex.quote(str(PUZZLES / name))} --json")
    answer, board = json.loads(output), api.read((PUZZLES / name).read_bytes())
    cell_named = {board.rules.switch_name(cell): cell for cell in range(board.rules.cell_count)}
    minimum = EXPECTED[name]["minimum"]
    assert (code, answer["minimum"]) == (int(minimum is None), minimum)
    assert len(answer["switches"]) == (minimum or 0)
    assert board.press_all(map(cell_named.get, answer["switches"])).solved == answer["solvable"]


@pytest.mark.parametrize(
    ("arguments", "board", "switches"),
    [
        ("110000001 --layout ring", ["110000001"], ["1"]),
        ("110000000 --layout row", ["110000000"], ["1"]),
        ("010/101/010 --no-self", ["010", "101", "010"], ["5"]),
        ("111/100/100 --shape row-column", ["111", "100", "100"], ["1"]),
        ("880/800/000 --states 9", ["880", "800", "000"], ["1"]),
        ("001/011/111 --goal equal", ["001", "011", "111"], ["1"]),
        (".1./111/.1. --hole .", ["_1_", "111", "_1_"], ["3"]),
        ("_0_/000/_0_ --goal _1_/111/_1_", ["_0_", "000", "_0_"], ["3"]),
        ("11/111/11 --layout hex", ["11", "111", "11"], ["4"]),
        ("1/1110/1 --layout cube", ["_1__", "1110", "_1__"], ["3"]),
        ("4411 --layout row --states 4 --goal 1111", ["3300"], ["1"]),
        ("1122 --layout row --states 4 --goal 2 --read-as from-1", ["0011"], ["1"]),
        ("←←↑/←↑↑/↑↑↑", ["330", "300", "000"], ["1"]),
        ("'lamps: 1 0\npress A: 1 2' --shape x", ["10"], ["1"]),
    ],
)
def test_flags(run, arguments, board, switches):
    answer = json.loads(run(f"solve {arguments} --json")[1])
    assert (answer["board"], answer["switches"]) == (board, switches)
    assert json.loads(run(f"solve {answer['code']} --json")[1]) == answer | {
        "assumed": [],
        "other_goal": None,
    }


def test_each_board_of_a_file_gets_an_answer(run):
    text = "'first\n11\n10\nsecond\n00000\n00000\n00000\n00000\n00001'"
    code, output, _ = run(f"solve {text} --json")
    answers = [json.loads(line) for line in output.splitlines()]
    assert code == 1
    assert [(a["name"], a["switches"]) for a in answers] == [("first", ["1"]), ("second", [])]
    assert "Board 2 of 2: second" in run(f"solve {text}")[1]


def test_dealt_boards_can_be_piped_back(run):
    dealt = run("deal --layout ring --size 9 --states 5 --minimum 4 --count 3 --seed 1 --json")[1]
    answers = run(f"solve {shlex.quote(dealt)} --json")[1].splitlines()
    assert [json.loads(answer)["minimum"] for answer in answers] == [4, 4, 4]


@pytest.mark.parametrize(
    ("board", "wanted"),
    [
        ("0" * 24 + "1", "--layout row"),
        ("10000", "--layout ring"),
        ("01/00 --no-self", "--no-self"),
    ],
)
def test_the_suggested_flags_solve_it(run, board, wanted):
    code, output, _ = run(f"solve {board}")
    assert code == 1
    assert "Rules assumed" in output
    assert wanted in output
    for flags in re.findall(r"^  (--.*?)  ", output, re.MULTILINE):
        assert run(f"solve {board} {flags}")[0] == 0
    assert wanted in run(f"solve {board} --json")[2]


def test_each_offered_answer_settles_the_question(run):
    text = "'My board,,\n,,\nx,x,x\nx,,x'"
    code, _, errors = run(f"solve {text}")
    offered = re.findall(r"--read-as \S+", errors)
    assert code == 2
    sizes = [len(json.loads(run(f"solve {text} {flag} --json")[1])["board"]) for flag in offered]
    assert sizes == [3, 2]


def test_every_lamp_of_every_layout_is_drawn(run):
    boards = [any_board(random.Random(seed)) for seed in range(60)]
    boards += [api.Board(api.Rules.ring(size), (1,) * size) for size in range(1, 36)]
    for board in boards:
        code, output, _ = run(f"solve {api.encode(board)} --time-limit 0")
        titles, drawing = re.split(r"\n\n(?=Solved|This)", output)[0].split("\n", 1)
        assert code in (0, 1)
        assert len(drawing.split()) == board.rules.size * len(titles.split())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve 0123/3210/1111/0000", "“3” at row 1, column 4 .* add --states 4"),
        ("solve 10/01 --layout ring", "on one line"),
        ("solve LO1G10G1M0GHB --layout hex", "--layout cannot change it"),
        ("solve 'lamps: 1\npress A: 1' --no-self", "needs a shape"),
        ("solve 1_/01 --goal 11/01", "same gaps"),
        ("solve 10/01 --states 10", "invalid choice"),
        ("solve absent.lightsout", "no file named"),
        ("deal --layout cube --size 2x3", "takes one number"),
    ],
)
def test_bad_input(run, line, message):
    code, output, errors = run(line)
    assert (code, output) == (2, "")
    assert re.search(message, errors)


@pytest.mark.parametrize(
    ("arguments", "board"),
    [
        ("212/ --states 3 --goal 333", ["101"]),
        ("111/ --states 2 --goal 2", ["000"]),
        ("RGB/GGR --order GBR --goal B", ["201", "002"]),
        ("'red blue blue' --order red,green,blue", ["022"]),
        ("1010010 --layout hex", ["10", "100", "10"]),
    ],
)
def test_flags_say_how_the_lamps_are_written(run, arguments, board):
    assert json.loads(run(f"solve {arguments} --json")[1])["board"] == board


def test_the_question_of_order_names_its_flag(run):
    errors = run("solve RGB/GGR/BRR")[2]
    flag = re.search(r'--order=".*"', errors)[0]
    assert json.loads(run(f"solve RGB/GGR/BRR {flag} --json")[1])["board"][0] == "012"
