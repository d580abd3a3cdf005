import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

from lightsout_qt.core.modes.game import Score
from lightsout_qt.play.session import JOURNEY
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.records import Tally, game_text
from lightsout_qt.storage.store import Store
from tests.player import wait_until

READ_BACK = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from lightsout_qt.storage.records import game_text
from lightsout_qt.storage.store import Store
application = QCoreApplication()
store = Store(Path(sys.argv[1]))
print(store.level_record("classic", "medium"), store.preferences, store.file.troubles)
print(game_text(store.saved_game("classic")))
"""


def test_a_second_process_finds_every_press_while_the_window_is_still_open(player, settings):
    player.win()
    player.click("Next puzzle")
    player.store.prefer("sound", False)
    player.press(4)
    wait_until(lambda: any(settings.parent.glob("*.journal-*")))
    read = subprocess.check_output([sys.executable, "-c", READ_BACK, settings], text=True)
    record = Score(False, 6), Tally(1, 1, 0)
    assert read == f"{record} {Preferences(reduced_motion=True)} []\n{game_text(player.game)}\n"


def test_a_second_window_never_overwrites_a_better_score(launch, settings):
    first, second = launch("easy", seed=1), launch("easy", seed=2)
    second.press(0, 0)
    first.activate()
    first.win()
    second.activate()
    second.win()
    assert "Best: 3" in second.texts
    assert "A new best for Easy." not in second.texts
    assert Store(settings).level_record("classic", "easy") == (Score(False, 3), Tally(2, 1, 2))


def test_a_file_of_format_1_opens_whole(launch, settings):
    shutil.copy(Path(__file__).parents[1] / "data" / "settings" / "format-1.ini", settings)
    player = launch()
    store = player.store
    assert player.messages == []
    assert store.preferences == Preferences("dark", "pt", True, True, False)
    assert store.level_record("classic", "medium") == (Score(False, 6), Tally(2, 1, 2))
    assert store.level_record("7x9-x-wrap-3", "easy")[0].helped
    assert store.best(player.session.journey[0], JOURNEY) == Score(False, 1)
    assert store.daily_scores() == {date(2026, 12, 25): Score(False, 10)}
    assert store.finished_lessons() == ["press"]
    assert (player.game.presses, player.game.undone, player.game.helped) == ((1, 2), (3,), True)
    assert store.saved_game("knight").presses == (4,)
    player.choose("go_back")
    assert player.game.presses == (9,)
    player.choose("editor")
    assert player.view.board.lit == 25
