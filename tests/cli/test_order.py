"""The command on puzzles in which order or direction matters."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from lightsout_qt import api

ROOT = Path(__file__).parents[2]
PLATES = api.Rules.row(3, states=7, backward=True, ends="stop").with_goal([3] * 3)
LOCK = api.encode(api.Board(PLATES.wired({0: [0], 1: [1], 2: [2]}, back={0: [1]}), (6, 6, 2)))
BLOCKED = "000/000/000 --only lit --goal 010/000/000"


def test_a_lock_is_answered_plate_by_plate(run):
    code, output, _ = run(f"solve {LOCK}")
    lines = output.splitlines()
    assert code == 0
    assert "Solved in 10 presses, in this order. No solution is shorter." in lines
    assert "Holes are counted from the left" in output
    steps = [line.strip() for line in lines if line.startswith("  ")]
    assert sorted(steps) == ["Plate 1: pin left ×3", "Plate 2: pin left ×6", "Plate 3: pin right"]
    assert steps.index("Plate 2: pin left ×6") < steps.index("Plate 1: pin left ×3")


@pytest.mark.parametrize(
    ("line", "ordered"),
    [
        (LOCK, True),
        ("00000/00000/00100/01110/00100 --only lit", True),
        ("00000/00000/00100/01110/00100 --preset lit-only", True),
        ("1110/ --states 3 --backward", False),
        ("110/100/000", False),
        ("110/100/000 --method chase", False),
    ],
)
def test_json_lists_presses_that_can_be_played(run, line, ordered):
    answer = json.loads(run(f"solve {line} --json")[1])
    cells = [int(name) - 1 for name in answer["switches"]]
    assert api.decode(answer["code"]).press_all(cells, answer["directions"]).solved
    assert len(answer["directions"]) == len(cells) > 0
    assert (answer["ordered"], answer["solutions"] is None) == (ordered, ordered)


def test_no_solution_says_whether_the_rule_is_the_cause(run):
    code, output, _ = run(f"solve {BLOCKED}")
    assert code == 1
    assert "no solution, because only a light that is on may be pressed." in output
    assert "--only any" in output
    assert "even if every press were allowed" in run("solve 10000/ --only lit")[1]
    answer = json.loads(run(f"solve {BLOCKED} --json")[1])
    assert (answer["blocked"], answer["obstruction"], answer["directions"]) == (True, None, [])
    assert "blocked" not in json.loads(run("solve 10000/ --only lit --json")[1])


def test_flags_override_the_rules_of_a_code(run):
    rules = api.decode(
        json.loads(run(f"solve {LOCK} --ends wrap --only lit --json")[1])["code"]
    ).rules
    assert (rules.ends, rules.only, rules.backward, rules.steps(0)) == (
        "wrap",
        "lit",
        True,
        {0: 1, 1: 6},
    )
    wrapping = api.encode(api.Board(api.decode(LOCK).rules.with_ends("wrap"), (6, 6, 2)))
    assert json.loads(run(f"solve {wrapping} --ends stop --json")[1])["code"] == LOCK


def test_an_answer_cut_short_says_at_most(run):
    assert (
        "the minimum is at most"
        in run("solve 00100/01110/00000/00000/00000 --only lit --time-limit 0")[1]
    )


def test_a_puzzle_past_the_limit_is_refused_without_asking_for_more_time(run):
    code, _, errors = run(
        f"solve {api.encode(api.deal(api.Rules(33, 33), minimum=2, seed=1).board)} --only lit"
    )
    assert (code, "at most 1024 lights" in errors, "--time-limit" in errors) == (3, True, False)


def test_stops_given_by_a_flag_keep_the_steps_as_they_were_typed(run, tmp_path):
    path = tmp_path / "lock.txt"
    path.write_text("states: 7\nlamps: 0 5\ngoal: 4 1\npress A: 1 1 1 1 back 2 2 2 2\n")
    answer = json.loads(run(f"solve {shlex.quote(str(path))} --ends stop --json")[1])
    assert answer["switches"] == ["A"]


def test_chasing_is_refused(run):
    assert run("solve 110/100/000 --only lit --method chase")[0] == 2


def test_a_dealt_board_has_its_minimum(run):
    for line in run("deal --preset lit-only --minimum 14 --count 3 --seed 1 --json")[
        1
    ].splitlines():
        dealt = json.loads(line)
        assert dealt["minimum"] == api.solve(api.decode(dealt["code"])).minimum == 14


@pytest.mark.parametrize("line", [LOCK, "1110/ --states 3 --backward"])
def test_an_ordinary_puzzle_loads_no_numpy(line):
    script = (
        "import sys; from lightsout_qt.cli import main; sys.exit(main() or 'numpy' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "solve", *shlex.split(line)]
    assert subprocess.run(command, capture_output=True, cwd=ROOT).returncode == 0
