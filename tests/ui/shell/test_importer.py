import json
import textwrap
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.puzzle.presets import PRESETS
from tests.player import LEFT, NO_KEYS, settle

BOARDS = Path(__file__).parents[2] / "data" / "boards"


def drop(player, data):
    copy = Qt.DropAction.CopyAction
    QApplication.sendEvent(player.window, QDragEnterEvent(QPoint(9, 9), copy, data, LEFT, NO_KEYS))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), copy, data, LEFT, NO_KEYS))
    settle()


@pytest.mark.parametrize("command", ["copy_code", "copy_text", "copy_emoji"])
@pytest.mark.parametrize("key", PRESETS)
def test_whatever_is_copied_pastes_back_with_its_rules(player, command, key):
    player.session.take_up(PRESETS[key])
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
        player.wait()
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
    [("", "no text"), ("110\n10\n000", "2"), ("000/000", "already solved"), ("1" * 65, "64")],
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
    assert player.status.startswith("Unsolvable.")
    player.click("Back")
    assert player.game == game


def test_the_daily_result_gives_nothing_away(player):
    for days_ago in (2, 1):
        player.session.play(DailyMode(date.today() - timedelta(days_ago), on_time=True))
        player.win()
    player.key("Ctrl+3")
    day, minimum = date.today(), player.game.minimum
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
