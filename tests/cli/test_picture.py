import io
import json
import subprocess
import sys

import pytest

from tests.screenshots import coloured_tiles, encoded, screenshot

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
        ("shot.PNG --game hammerwatch", "do not fit the game"),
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


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP"])
def test_a_picture_is_known_by_its_bytes(run, shot, tmp_path, monkeypatch, kind):
    data = bytes(encoded(shot.image, kind, 90))
    (tmp_path / "shot.txt").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for argument in ("shot.txt", "-"):
        assert json.loads(run(f"solve {argument} --json")[1])["board"] == ROWS


@pytest.mark.parametrize(
    ("game", "style", "states", "rows"),
    [
        ("ddo-shroud", "tiles", 2, "110/100/001"),
        ("ddo-monastery", "tiles", 2, "11001/1_011/00100/0101_"),
        ("arrows-medium", "arrows", 4, "0123/3210/1100/2302"),
        ("arrows-medium", "arrows", 4, "0023/3200/3300/2302"),
        ("arrows-easy", "arrows", 4, "112/211/122"),
        ("arrows-easy", "arrows", 4, "020/220/002"),
        ("arrows-hard", "hex-columns", 2, "1100/11100/011000/0000000/000000/00000/0000"),
    ],
)
def test_a_picture_takes_the_rules_of_a_known_game(run, shot, game, style, states, rows):
    screenshot(style, rows=rows.split("/"), states=states).image.save("game.png")
    typed = rows.translate(str.maketrans("0123", "1234")) if "arrows" in game else rows
    seen = run(f"solve --game {game} game.png --json")
    assert seen[:2] == run(f"solve --game {game} {typed} --json")[:2]
    assert json.loads(seen[1])["board"] == rows.split("/")


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("hypixel-panes", "ROG/BBY/GRO"),
        ("hypixel-panes", "RRG/BBY/GRY"),
        ("hypixel-panes", "OOG/GGO/OGO"),
        ("zelda-statues", "RBR/BBR/RRB"),
        ("zelda-statues", "RYR/YYR/RRY"),
    ],
)
def test_colours_take_the_order_of_the_game(run, shot, game, rows):
    coloured_tiles(rows).save("game.png")
    assert run(f"solve --game {game} game.png")[:2] == run(f"solve --game {game} {rows}")[:2]


def test_the_holes_of_a_known_game_are_kept(run, shot):
    screenshot("tiles", 2, rows=["101", "0_1", "100"], states=2).image.save("game.png")
    output = run("solve --game osrs-amascut game.png --json")[1]
    assert json.loads(output)["board"] == ["101", "0_1", "100"]
