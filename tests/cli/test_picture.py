import io
import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage, QPainter, QTransform

from lightsout_qt import api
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
        ("blank.jpg", "No board was found in this picture. Add --corners"),
        ("missing.png", "no file named"),
        ("shot.PNG --box 1,2,3", "expected pixels"),
        ("shot.PNG --box 9000,0,50,50", "corners"),
        ("shot.PNG --box 0,0,90,90 --size 500x2", "1 to 40"),
        ("shot.PNG --corners 1,2,3,4", "expected eight whole numbers"),
        ("shot.PNG --corners 0,0,0,90,90,90,90,0", "clockwise"),
        ("shot.PNG --corners 0,0,90,0,90,90,0,90 --box 0,0,90,90", "not allowed with"),
        ("110/100/000 --corners 0,0,90,0,90,90,0,90", "go with a picture"),
        ("shot.PNG --states 3 --order 1,0", "every state"),
        ("shot.PNG --lit sparkly", "not a colour"),
        ("shot.PNG --game hammerwatch", "does not fit the game"),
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
        ("flip", "WKK/KWW/KKW"),
    ],
)
def test_colours_take_the_order_of_the_game(run, shot, game, rows):
    coloured_tiles(rows).save("game.png")
    rows = rows.replace("K", "B")  # Only the picture must tell black from blue.
    assert run(f"solve --game {game} game.png")[:2] == run(f"solve --game {game} {rows}")[:2]


def test_a_third_colour_tells_which_size_of_a_game_it_is(run, shot):
    coloured_tiles("RY/YY").save("game.png")
    place = "--corners 52,52,252,52,252,252,52,252 --size 2x2"
    seen = run(f"solve --game zelda-statues game.png {place}")
    assert seen[:2] == run("solve --game zelda-statues RY/YY")[:2]


def test_the_holes_of_a_known_game_are_kept(run, shot):
    screenshot("tiles", 2, rows=["101", "0_1", "100"], states=2).image.save("game.png")
    output = run("solve --game osrs-amascut game.png --json")[1]
    assert json.loads(output)["board"] == ["101", "0_1", "100"]


def asked(run, arguments):
    """The question that a command ends with, and the answer once its last line is added."""
    code, output, errors = run(f"solve {arguments}")
    assert (code, output) == (2, "")
    assert errors.startswith("Read as\n")
    return errors, json.loads(run(f"solve {arguments} --json {errors.splitlines()[-1]}")[1])


@pytest.mark.parametrize("flags", ["", "--states 3", "--lit blue"])
def test_the_order_of_colours_is_asked_and_the_last_line_accepts_it(run, shot, flags):
    coloured_tiles("RBR/BYY/RRB").save("game.png")
    question, answer = asked(run, f"game.png {flags}")
    assert '--order="#' in question
    assert answer["board"] == ["".join(line.split()) for line in question.splitlines()[1:4]]


def test_the_order_is_given_by_colours_or_by_the_numbers_that_were_drawn(run, shot):
    coloured_tiles("RBR/BYY/RRB").save("game.png")
    (red, blue, _), (_, yellow, _), _ = api.read_picture("game.png").rows()
    for order in ("yellow,red,blue", f"{yellow},{red},{blue}"):
        output = run(f"solve game.png --json --order {order}")[1]
        assert json.loads(output)["board"] == ["121", "200", "112"]


def test_the_number_of_states_is_asked_when_arrows_leave_a_gap(run, shot):
    rows = ["0023", "3200", "3300", "2302"]
    screenshot("arrows", rows=rows, states=4).image.save("game.png")
    question, answer = asked(run, "game.png")
    assert question.endswith("  --states 4\n")
    assert answer["board"] == rows


def test_one_of_two_boards_is_proposed_by_its_corners_in_a_large_original(run, shot):
    board = coloured_tiles("YBYB/BBYY/YYBB/BYBB").scaled(1500, 1500)
    both = QImage(4500, 1500, QImage.Format.Format_RGB32)
    both.fill(board.pixelColor(0, 0))
    with QPainter(both) as painter:
        painter.drawImage(700, 0, board)
        painter.drawImage(2900, 0, board)
    both.save("two.bmp")
    question, answer = asked(run, "two.bmp")
    assert "more than one board" in question
    assert answer["board"] == ["1010", "0011", "1100", "0100"]
    left = int(question.splitlines()[-1].split("=")[1].split(",")[0])
    assert min(abs(left - 857), abs(left - 3057)) < 20


def test_corners_read_a_board_that_is_turned(run, shot):
    turn = QImage.trueMatrix(QTransform().rotate(25), shot.image.width(), shot.image.height())
    shot.image.transformed(turn).save("turned.png")
    corners = [turn.map(float(x), float(y)) for x, y in shot.corners]
    numbers = ",".join(f"{x:.0f},{y:.0f}" for x, y in corners)
    output = run(f"solve turned.png --json --corners {numbers} --size 5x5")[1]
    assert json.loads(output)["board"] == ROWS
    assert api.read_picture("turned.png", corners=corners, size=(5, 5)).rows() == ROWS
    for bad in ({"corners": corners[:3]}, {"corners": corners, "box": (0, 0, 90, 90)}):
        with pytest.raises(api.InputError, match="four corners"):
            api.read_picture("turned.png", **bad)


def test_a_picture_with_no_goal_is_answered_for_both(run, shot):
    assert "For all on instead" in run("solve shot.PNG")[1]
    assert "instead" not in run("solve shot.PNG --goal on")[1]


def test_the_proposed_order_tells_a_dark_shade_from_a_bright_one(run, shot):
    image = coloured_tiles("RBR/BYY/RRB")
    with QPainter(image) as painter:
        for left in (160, 260):
            painter.fillRect(left, 160, 85, 85, "#ff0000")
        for left, top in ((160, 60), (60, 160), (260, 260)):
            painter.fillRect(left, top, 85, 85, "#606060")
    image.save("game.png")
    _, answer = asked(run, "game.png")
    assert answer["board"] == api.read_picture("game.png").rows()
