import json
import subprocess
import sys

import pytest

from tests.screenshots import screenshot

ROWS = ["00100", "01110", "00100", "00000", "00000"]


@pytest.fixture
def shot(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shot = screenshot("tiles", rows=ROWS, states=2)
    shot.image.save("shot.PNG")
    shot.image.copy(0, 0, 300, 30).save("blank.jpg")
    return shot


def test_a_picture_is_solved_like_any_board(run, shot):
    code, output, errors = run("solve shot.PNG --json")
    assert (code, output) == run(f"solve {'/'.join(ROWS)} --json")[:2]
    assert json.loads(output)["presses"] == [[2, 3]]
    assert "--lit" in errors


def test_the_box_the_size_and_the_lit_colour_can_be_given(run, shot):
    (left, top), _, (right, bottom), _ = shot.corners
    box = f"{left:.0f},{top:.0f},{right - left:.0f},{(bottom - top) * 3 / 5:.0f}"
    output = run(f"solve shot.PNG --json --box {box} --size 3x5 --lit dark")[1]
    assert json.loads(output)["board"] == ["11011", "10001", "11011"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("blank.jpg", "No board was found in this picture. Add --box"),
        ("missing.png", "no file named"),
        ("shot.PNG --box 1,2,3", "expected pixels"),
        ("shot.PNG --box 9000,0,50,50", "corners"),
        ("shot.PNG --box 0,0,90,90 --size 500x2", "1 to 40"),
        ("shot.PNG --lit sparkly", "not a colour"),
        ("110/100/000 --size 3x3", "go with a picture"),
    ],
)
def test_bad_input_is_exit_2(run, shot, arguments, cause):
    code, output, errors = run(f"solve {arguments}")
    assert (code, output) == (2, "")
    assert cause in errors


def test_a_picture_needs_no_display(shot, pytestconfig):
    shot.image.save("shot.webp")
    command = [sys.executable, "-m", "lightsout_qt.cli", "solve", "shot.webp", "--json"]
    bare = {"PYTHONPATH": str(pytestconfig.rootpath)}
    output = subprocess.run(command, env=bare, capture_output=True, check=True).stdout
    assert json.loads(output)["board"] == ROWS
