import json
import os
import textwrap
from datetime import timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.core.formats.reader import UnclearReading, read_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.store import Store
from tests.player import LEFT, NO_KEYS, TODAY
from tests.reading import read_board
from tests.screens.solve.solving import PUZZLES
from tests.screenshots import screenshot
from tests.waiting import flush_delays, settle

REAL = json.loads((PUZZLES / "expected.json").read_text())
BOARDS = Path(__file__).parents[1] / "data" / "boards"


def drop(player, data):
    copy = Qt.DropAction.CopyAction
    QApplication.sendEvent(player.window, QDragEnterEvent(QPoint(9, 9), copy, data, LEFT, NO_KEYS))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), copy, data, LEFT, NO_KEYS))
    settle()


@pytest.mark.parametrize("command", ["copy_code", "copy_text"])
@pytest.mark.parametrize("key", PRESETS)
def test_whatever_is_copied_pastes_back_with_its_rules(player, command, key):
    player.session.resume_or_deal(PRESETS[key])
    board = player.game.board
    player.choose(command)
    player.key("Ctrl+V")
    assert (player.game.start, player.game.mode.kind) == (board, "shared")


def test_a_pasted_copy_of_a_level_sets_no_best(player):
    player.key("Ctrl+C", "Ctrl+V")
    player.win()
    player.click("Classic")
    assert "Best: none" in player.texts


def test_flip_ids_play_to_their_minimum(player):
    for puzzle in json.loads((BOARDS / "flip-ids.json").read_text()):
        player.paste(puzzle["id"])
        assert f"Minimum: {puzzle['minimum']}" in player.texts
        player.win()
        assert "Perfect game!" in player.texts


def test_a_file_or_text_can_be_dropped(player, tmp_path):
    (file := tmp_path / "дошка 1.txt").write_text("110\r\n100\r\n000\r\n", encoding="utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(file))])
    drop(player, data)
    assert player.game.start.rows() == ["110", "100", "000"]
    data = QMimeData()
    data.setText("11/10")
    drop(player, data)
    assert player.game.start.rows() == ["11", "10"]


def test_a_file_can_be_opened(player, tmp_path):
    (file := tmp_path / "board.txt").write_text("110/100/000")
    player.key("Ctrl+O")
    player.dialog.findChild(QLineEdit).setText(str(file))
    player.click("Open")
    assert player.game.start.rows() == ["110", "100", "000"]


def test_an_unclear_paste_asks_which_symbol_is_lit(player):
    player.paste("XXO\nXOO\nOOO")
    assert player.messages == ["Which symbol stands for a light that is on?"]
    player.click("X")
    assert player.game.start.rows() == ["110", "100", "000"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing to paste"),
        ("110\n10\n000", "2"),
        ("000/000", "already solved"),
        ("1" * 65, "64"),
    ],
)
def test_a_bad_paste_explains_itself_and_leaves_the_game(player, text, cause):
    player.press(1)
    game = player.game
    player.paste(text)
    assert cause in player.messages[0]
    assert player.dialog.textFormat() == Qt.TextFormat.PlainText
    assert player.game == game


def test_an_unsolvable_paste_shows_why_and_leaves_the_game(player):
    game = player.game
    player.paste("10000/00000/00000/00000/00000")
    assert player.status.startswith("Unsolvable")
    player.key("Esc")
    assert player.game == game


def test_the_daily_result_gives_nothing_away(player):
    for days_ago in (2, 1):
        player.session.play(DailyMode(TODAY - timedelta(days_ago), on_time=True))
        player.win()
    player.key("Ctrl+3")
    day, minimum = TODAY, player.game.minimum
    player.win()
    assert "Streak: 3 days." in player.texts
    player.click("Copy result")
    assert QApplication.clipboard().text().splitlines() == [
        f"Lights Out {day} ★★★",
        *textwrap.wrap("🟨" * minimum, 10),
        f"Presses: {minimum}",
        f"Minimum: {minimum}",
        "Streak: 3",
    ]


@pytest.mark.parametrize("name", sorted(REAL))
def test_any_puzzle_file_opens_as_a_game_or_else_in_solve(player, name):
    player.window.commands.importer.open_argument(str(PUZZLES / name))
    settle()
    assert player.view.board == read_board((PUZZLES / name).read_bytes()).board
    if REAL[name]["minimum"] is None:
        settle()
        assert (player.route, player.status) == ("solve", "Unsolvable")
    else:
        player.win()
        assert (player.game.won, len(player.game.presses)) == (True, REAL[name]["minimum"])


def test_wiring_that_was_saved_at_its_goal_opens_in_solve(player):
    player.paste("lamps: 0 0\npress A: 1 2")
    assert (player.route, player.view.board.rules.switches) == ("solve", ("A",))


def test_any_question_of_the_reader_is_asked(player):
    text = "0123\n3210\n0000"
    with pytest.raises(UnclearReading) as unclear:
        read_board(text)
    player.key("Ctrl+5")
    player.paste(text)
    assert player.messages == [str(unclear.value)]
    choice = unclear.value.choices[0]
    player.click(str(choice.label))
    assert player.view.board == read_boards(text, choice.hints)[0].board


def test_the_player_chooses_among_several_boards(player):
    game = player.game
    player.paste("110/100/000\n\n011/001/000")
    assert player.dialog.list.model().rowCount() == 2
    player.click("Cancel")
    assert player.game == game
    player.key("Ctrl+V")
    player.dialog.activateWindow()
    settle()
    player.key("Down", "Return")
    assert player.game.start.rows() == ["011", "001", "000"]


@pytest.mark.parametrize("at_solve", [False, True])
def test_solve_shows_what_the_reader_assumed(player, at_solve):
    text = "1" + "0" * 24
    if at_solve:
        player.key("Ctrl+5")
    player.paste(text)
    assert (player.route, player.status) == ("solve", "Unsolvable")
    assert " ".join(map(str, read_board(text).notes)) in player.texts
    player.click("OK")
    assert any(text.startswith("An odd number") for text in player.texts)


def test_a_large_file_is_read_on_a_thread(player, tmp_path):
    (file := tmp_path / "levels.json").write_text(json.dumps([[[1, 0] * 8] * 16] * 30))
    player.window.commands.importer.open_file(str(file))
    assert player.dialog is None
    settle()
    assert hasattr(player.dialog, "list")
    assert player.dialog.list.model().rowCount() == 30


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_slow_read_can_be_cancelled(threads, player, tmp_path):
    game, importer = player.game, player.window.commands.importer
    os.mkfifo(pipe := tmp_path / "pipe")
    importer.open_file(str(pipe))
    flush_delays()
    player.click("Cancel")
    pipe.write_text("110/100/000")
    settle()
    assert (importer.search.busy, player.dialog, player.game) == (False, None, game)


def test_a_run_pasted_in_solve_keeps_the_hexagon_and_its_states(player):
    player.key("Ctrl+5")
    player.paste("layout: hex\nstates: 6\nlook: numbers\nlamps: " + "1" * 37)
    rules = player.view.board.rules
    player.paste("123456" * 6 + "1")
    assert (player.view.board.rules, player.view.board.cells[:7]) == (rules, (0, 1, 2, 3, 4, 5, 0))


def test_a_titled_board_shows_its_title_and_its_goal(player):
    rows = "11100\n01100\n11110\n11101\n10011"
    goal = "Goal, row by row: " + ", ".join(["00000"] * 5)

    def goals():
        pictures = player.window.findChildren(GoalPicture)
        return [picture.accessibleName() for picture in pictures if picture.isVisible()]

    player.paste(rows)
    assert goals() == []
    player.paste(f"name: Alle <b>an\nlamps:\n{rows}")
    assert "Alle <b>an" in player.texts
    assert "Press lights to switch them all off." in player.texts
    assert goals() == [goal]
    player.visit("Solve")
    player.paste(f"name: Alle an\nlamps:\n{rows}")
    assert "Alle an" in player.texts
    assert goals() == [goal]
    player.choose("play_this")
    assert (player.game.mode.title, goals()) == ("Alle an", [goal])


def test_a_long_title_is_shown_short_and_saved_whole(player, settings):
    player.paste(f"name: {'a' * 61}\nlamps: 110/100/000")
    assert "a" * 60 + "…" in player.texts
    player.press(4)
    player.quit()
    assert Store(settings).games.load("shared").mode.title == "a" * 61


def drop_address(player, address):
    data = QMimeData()
    data.setUrls([address])
    drop(player, data)


def test_a_dropped_file_may_be_gone_as_soon_as_the_drop_ends(player, tmp_path):
    rows = ["110", "100", "000"]
    file = tmp_path / "Screenshot.png"
    screenshot("tiles", rows=rows, states=2).image.save(str(file))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(file))])
    player.window.commands.importer.take(data)
    file.unlink()
    settle()
    assert (player.route, player.view.board.rows()) == ("solve", rows)


@pytest.mark.parametrize("name", ["shot", "shot.jpg_large", "shot.txt"])
def test_a_picture_is_known_by_its_content(player, tmp_path, name):
    rows = ["110", "100", "000"]
    screenshot("tiles", rows=rows, states=2).image.save(str(tmp_path / name), "PNG")
    drop_address(player, QUrl.fromLocalFile(str(tmp_path / name)))
    assert (player.route, player.view.board.rows()) == ("solve", rows)


@pytest.mark.parametrize("start", [b"II\xbc\x01", b"II*\0", b"MM\0*", b"\0\0\0\x18ftypheic"])
def test_a_picture_of_another_format_is_told_which_are_read(player, tmp_path, start):
    (file := tmp_path / "shot").write_bytes(start + bytes(99))
    drop_address(player, QUrl.fromLocalFile(str(file)))
    assert "PNG, JPEG" in player.messages[0]


@pytest.mark.parametrize(
    "address", ["https://example.org/a/1011.png?w=100", "data:image/png;base64,iVBORw0KGgo="]
)
def test_a_picture_dragged_as_an_address_is_to_be_copied(player, address):
    drop_address(player, QUrl(address))
    assert "Copy the image and paste it" in player.messages[0]


def test_a_link_to_a_damaged_flip_puzzle_keeps_its_own_reason(player):
    link = "https://example.org/flip.html#3x3:d074191345d1644c17058,4"
    with pytest.raises(InputError) as refusal:
        read_boards(link)
    player.paste(link)
    assert str(refusal.value) in player.messages[0]
