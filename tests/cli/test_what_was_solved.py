import json
import re
import shlex

import pytest

from lightsout_qt import api
from lightsout_qt.cli import solve
from lightsout_qt.cli.solved_rules import RULE_KEYS

ROWS = "110/100/000"


def answer(run, text, flags=""):
    return json.loads(run(f"solve {shlex.quote(text)} {flags} --json")[1])


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (ROWS, "Rules assumed: 3×3 grid, plus shape, no wrapping, 2 states, goal all off."),
        (
            f"{ROWS} --goal on --wrap",
            "Rules given: wrapping, goal all on. Rules assumed: 3×3 grid, plus shape, 2 states.",
        ),
        (
            "1100 --layout ring --shape plus --states 3 --goal 0120 --no-self",
            "Rules given: ring layout, plus shape, the pressed light does not change, 3 states, "
            "goal as drawn.",
        ),
        (
            "'goal: equal\nlamps: 1 0\npress A: 1'",
            "Rules given: own wiring, goal all the same. Rules assumed: row layout, 2 states.",
        ),
    ],
)
def test_one_line_names_the_rules_and_the_goal(run, arguments, line):
    assert line in run(f"solve {arguments}")[1].splitlines()


@pytest.mark.parametrize(
    ("text", "flags", "given"),
    [
        (ROWS, "", ""),
        (ROWS, "--wrap --no-self --goal off --states 2", "wrap self goal states"),
        ("RGB/GGR", "--order RGB", "states"),
        ("1101/1000/0000/1000", "--preset mini", " ".join(RULE_KEYS)),
        ("ROG/BBY/GRO", "--game hypixel-panes", " ".join(RULE_KEYS)),
        ("LO1G10G1M0GHB", "", " ".join(RULE_KEYS)),
        (f"shape: plus\nlamps: {ROWS}", "--only any", "shape only"),
    ],
)
def test_only_what_nothing_gave_is_assumed(run, text, flags, given):
    assert set(answer(run, text, flags)["assumed"]) == set(RULE_KEYS) - set(given.split())


@pytest.mark.parametrize("goal", ["off", "on", "equal", ["010", "111", "010"]])
def test_a_given_goal_is_the_only_one(run, goal):
    flag = f"--goal {goal if isinstance(goal, str) else '/'.join(goal)}"
    result = answer(run, ROWS, flag)
    assert (result["goal"], result["other_goal"]) == (goal, None)
    assert "instead" not in run(f"solve {ROWS} {flag}")[1]


@pytest.mark.parametrize("text", [f"goal: off\nlamps: {ROWS}", "states: 3\nlamps: 1 2"])
def test_a_goal_in_the_text_or_a_third_state_leaves_no_other_goal(run, text):
    assert answer(run, text)["other_goal"] is None


def test_all_on_follows_all_off(run):
    assert answer(run, "001/011/111")["other_goal"] == {
        "goal": "on",
        "solvable": True,
        "minimum": 1,
        "shortest": True,
        "presses": [[1, 1]],
        "switches": ["1"],
    }
    output = run("solve 001/011/111")[1]
    assert output.index("Press (") < output.index("all on instead, 1 press (row, column): (1,1)\n")
    assert "For all on instead, press nothing." in run("solve 11/11")[1]
    assert "For all on instead, there is no solution." in run("solve 10/")[1]


def test_all_on_is_answered_when_all_off_has_no_solution(run):
    text = "lamps: 1 0\npress A: 2"
    code, output, _ = run(f"solve '{text}'")
    assert code == 1
    assert "For all on instead, 1 press: A\n" in output
    result = answer(run, text)
    assert (result["solvable"], result["other_goal"]["switches"]) == (False, ["A"])


def test_running_out_of_time_for_all_on_keeps_the_first_answer(run, monkeypatch):
    def slow_for_all_on(board, **options):
        if any(board.rules.goal):
            raise TimeoutError
        return api.solve(board, **options)

    monkeypatch.setattr(solve, "solve", slow_for_all_on)
    code, output, errors = run(f"solve {ROWS} --json")
    assert (code, json.loads(output)["minimum"], json.loads(output)["other_goal"]) == (0, 1, None)
    assert "--goal on" in errors


def test_a_title_is_quoted(run):
    text = "Alle Lichter einschalten\n001\n011\n111"
    assert answer(run, text)["unread"] == ["Alle Lichter einschalten"]
    assert "Not read: “Alle Lichter einschalten”\n" in run(f"solve '{text}'")[1]


def test_a_question_with_one_answer_names_it_and_the_skipped_text_is_quoted(run):
    remark = "Das Ziel ist es, alle Lichter einzuschalten."
    text = f"{remark}\n001\n011\n111"
    code, _, errors = run(f"solve '{text}'")
    assert (code, re.findall(r"--read-as \S+", errors)) == (2, ["--read-as skip"])
    assert answer(run, text, "--read-as skip")["unread"] == [remark]


def test_an_unclear_goal_says_how_to_write_it(run):
    code, _, errors = run("solve 11/00 --goal XO/OX")
    assert code == 2
    assert "Write the goal's states as digits." in errors
