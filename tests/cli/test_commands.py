import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from math import inf
from pathlib import Path

import pytest

from lightsout_qt import api
from lightsout_qt.cli.arguments import LEVELS

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "lightsout_qt.cli"]
CLASSIC_ROWS = "11100/01100/11110/11101/10011"
UNPROVABLE = "/".join(["1" * 61] * 61)

Run = Callable[[str], tuple[int, str, str]]


def test_json_of_a_solved_board(run: Run) -> None:
    code, output, errors = run("solve 110/100/000 --json")
    assert (code, errors) == (0, "")
    assert json.loads(output) == {
        "board": ["110", "100", "000"],
        "solvable": True,
        "minimum": 1,
        "presses": [[1, 1]],
        "switches": ["1"],
        "directions": [1],
        "ordered": False,
        "shortest": True,
        "solutions": 1,
        "code": api.encode(api.read("110/100/000")),
        "goal": "off",
        "assumed": [
            "states",
            "goal",
            "layout",
            "shape",
            "wrap",
            "self",
            "backward",
            "ends",
            "only",
        ],
        "unread": [],
        "other_goal": {
            "goal": "on",
            "solvable": True,
            "minimum": 4,
            "shortest": True,
            "presses": [[1, 3], [2, 2], [3, 1], [3, 3]],
            "switches": ["3", "5", "7", "9"],
        },
    }


def test_an_unsolvable_board_exits_with_its_reason(run: Run) -> None:
    code, output, _ = run("solve 10/ --json")
    result = json.loads(output)
    assert (code, result["minimum"], result["solutions"]) == (1, None, 0)
    assert result["obstruction"] == ["11"]
    assert "stays odd. It is 1 now, and 0 in the goal" in run("solve 10/")[1]
    assert "divided by 3" in run("solve 10/ --states 3")[1]


@pytest.mark.parametrize(
    ("arguments", "presses"),
    [
        ("101/010/101 --shape x", [[2, 2]]),
        ("1101/1000/0000/1000 --wrap", [[1, 1]]),
        ("1101/1000/0000/1000 --preset mini", [[1, 1]]),
        ("110/100/000 --states 3", [[1, 1], [1, 1]]),
        ("001/011/111 --goal on", [[1, 1]]),
        ("000/000/000 --goal 010/111/010", [[2, 2]]),
        ("000/101/111 --preset merlin", [[1, 2]]),
        ("111/000/000 --preset merlin --goal off", [[1, 2]]),
        ("OOX/OXX/XXX --lit O --goal 000/000/000", [[1, 1]]),
        ("--x/-xx/--x", [[2, 3]]),
        ("-●-/●●●/-●-", [[2, 2]]),
        ("000/000/000 --goal -@-/@@@/-@-", [[2, 2]]),
        ("LO1G10G1M0GHB", [[1, 1]]),
        ("3x3:d074191345d1644c17058,d00", [[1, 1]]),
        ("00/00", []),
    ],
)
def test_rule_flags(run: Run, arguments: str, presses: list[list[int]]) -> None:
    code, output, _ = run(f"solve {arguments} --json")
    result = json.loads(output)
    assert (code, result["presses"]) == (0, presses)
    assert json.loads(run(f"solve {result['code']} --json")[1]) == result | {
        "assumed": [],
        "other_goal": None,
    }


def test_chasing_lists_its_presses_in_order(run: Run) -> None:
    result = json.loads(run(f"solve {CLASSIC_ROWS} --method chase --json")[1])
    cells = [(row - 1) * 5 + column - 1 for row, column in result["presses"]]
    assert cells[:3] == [5, 6, 7]
    assert api.read(CLASSIC_ROWS).press_all(cells).solved
    assert (len(cells), result["minimum"], result["shortest"]) == (20, 4, False)
    assert "Top row: (1,2)\n" in run(f"solve {CLASSIC_ROWS} --method chase")[1]


def test_an_unproven_solution_is_marked(run: Run) -> None:
    assert "not proven shortest" in run(f"solve {UNPROVABLE} --time-limit 0")[1]
    assert not json.loads(run(f"solve {UNPROVABLE} --time-limit 0 --json")[1])["shortest"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required"),
        ("solve XO/OX", '--lit="X" or --lit="O"'),
        ("solve 12/00", "add --states 3"),
        ("solve 11/0", "Row 2"),
        ("solve absent.txt", "no file named"),
        ("solve 11/00 --preset knight", "is for 5×5"),
        ("solve 11/00 --shape merlin", "3×3"),
        ("solve 11/00 --goal 111/000", "goal is 2×3"),
        ("solve 11/00 --goal lit?", "--goal takes"),
        ("solve 11/00 --time-limit nan", "expected seconds"),
        ("solve 11/00 --wrap --method chase", "no wrapping"),
        ("deal --minimum 16", "never above 15"),
        ("deal --minimum 3 --level easy", "not allowed with"),
        ("deal --size 65x2", "outside the limits"),
        ("deal --size big", "such as 5x7"),
        ("deal --count 0", "1 or more"),
    ],
)
def test_bad_input_exits_with_a_message(run: Run, line: str, message: str) -> None:
    code, output, errors = run(line)
    assert (code, output) == (2, "")
    assert message in errors


def test_dealt_boards_differ_and_have_their_minimum(run: Run) -> None:
    line = "deal --size 3x7 --minimum 6 --shape x --states 3 --goal on --count 20 --seed 4 --json"
    output = run(line)[1]
    assert output == run(line)[1]
    assert len(set(output.splitlines())) == 20
    for dealt in map(json.loads, output.splitlines()):
        board = api.decode(dealt["code"])
        assert board.rules == api.Rules(3, 7, api.Shape.X, states=3, goal=(1,) * 21)
        assert dealt["board"] == board.rows()
        assert dealt["minimum"] == api.solve(board).minimum == 6


def test_more_boards_can_be_asked_for_than_exist(run: Run) -> None:
    lines = run("deal --size 2x2 --minimum 1 --count 9 --seed 1 --json")[1].splitlines()
    assert (len(lines), len(set(lines[:4]))) == (9, 4)


def test_a_level_and_seed_deal_the_same_board_as_the_game(run: Run) -> None:
    assert tuple(api.Level) == LEVELS
    for level in api.Level:
        code = api.encode(api.deal(level=level, seed=9).board)
        assert code in run(f"deal --level {level} --seed 9")[1]


def test_the_documented_sessions_are_real(run: Run, monkeypatch) -> None:
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    sessions = re.findall(r"```console\n\$ lightsout (.*?)\n(.*?)```", page, re.DOTALL)
    assert len(sessions) >= 3
    for line, output in sessions:
        assert run(line)[1] == output


def test_standard_input_and_a_console_without_unicode() -> None:
    result = subprocess.run(
        [*COMMAND, "solve", "-"],
        input="🟨🟨🟦\n🟨🟦🟦\n".encode("utf-16"),
        capture_output=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
    )
    assert result.returncode == 0
    assert b"# # .      X . ." in result.stdout
    assert b"was read as on" in result.stderr


def test_a_closed_pipe_ends_quietly() -> None:
    command = [*COMMAND, "deal", "--count", "1000000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as p:
        assert p.stdout and p.stderr
        assert b"minimum" in p.stdout.readline()
        p.stdout.close()
        assert (p.stderr.read(), p.wait()) == (b"", 141)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_terminal_gets_colour() -> None:
    ours, theirs = os.openpty()
    command = [*COMMAND, "solve", CLASSIC_ROWS]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    shown = b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, cwd=ROOT, env=environment):
        os.close(theirs)
        while not re.search(rb"Code: \w+\r\n", shown[-2000:]):
            chunk = os.read(ours, 65536)
            assert chunk
            shown += chunk
    os.close(ours)
    assert b"\x1b[1;93m" in shown


@pytest.mark.parametrize(
    ("is_terminal", "delay", "has_bar"),
    [(True, -inf, True), (True, inf, False), (False, -inf, False)],
)
def test_only_a_terminal_gets_a_progress_bar_and_only_after_a_delay(
    run, monkeypatch, is_terminal, delay, has_bar
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr("lightsout_qt.cli.terminal._PROGRESS_DELAY", delay)
    errors = run(f"solve {UNPROVABLE} --time-limit 0.1")[2]
    assert ("Looking for the shortest solution [" in errors) == has_bar


def test_a_classic_solve_loads_neither_numpy_nor_qt() -> None:
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "solve", CLASSIC_ROWS]
    imports = subprocess.run(command, capture_output=True, check=True, cwd=ROOT).stderr
    assert b"lightsout_qt.core.solver" in imports
    assert b"numpy" not in imports
    assert b"PySide6" not in imports
