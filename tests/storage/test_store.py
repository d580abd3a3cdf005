import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from lightsout_qt.core.modes.daily_record import day_record, streak
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.level import level_record
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.modes.tally import Tally
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.game_text import progress
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.store import Store
from tests.player import wait_until

SAMPLES = Path(__file__).parents[1] / "data" / "settings"
READ_BACK = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from lightsout_qt.storage.store import Store
application = QCoreApplication()
store = Store(Path(sys.argv[1]))
print(store.preferences, store.file.troubles)
print(store.file.get("best/classic.medium")[:11], store.file.get("games/classic"), sep="\\n")
"""


def test_a_second_process_finds_every_press_while_the_window_is_still_open(player, settings):
    player.win()
    player.click("Next puzzle")
    player.store.prefer("sound", False)
    player.press(4)
    files = settings.parent.iterdir
    wait_until(lambda: any("touched 4 " in each.read_text() for each in files()))
    read = subprocess.check_output([sys.executable, "-c", READ_BACK, settings], text=True)
    preferences, best, game = read.splitlines()
    assert (preferences, best) == (f"{Preferences(reduced_motion=True)} []", "6 6 unaided")
    assert progress(game).endswith("touched 4 - -")


def test_a_second_window_never_overwrites_a_better_score(launch, settings):
    first, second = launch("easy", seed=1), launch("easy", seed=2)
    second.press(0, 0)
    first.activate()
    first.win()
    second.activate()
    second.win()
    assert second.best == "3"
    assert "A new best for Easy." not in second.texts
    best, tally = level_record(Store(settings).file, "classic", "easy")
    assert (best.presses, tally[:3]) == (3, (2, 1, 2))


def test_a_file_of_format_1_opens_whole(launch, settings):
    shutil.copy(SAMPLES / "format-1.ini", settings)
    player = launch()
    store, file, christmas = player.store, player.store.file, date(2026, 12, 25)
    assert player.messages == []
    assert Path(f"{settings}.format-1.bak").read_bytes() == (SAMPLES / "format-1.ini").read_bytes()
    assert store.preferences == Preferences("dark", "pt", True, True, False)
    assert level_record(file, "classic", "medium") == (Score(6, 6), Tally(2, 1, 2, 0, 1))
    assert level_record(file, "7x9-x-wrap-3", "easy")[0] == Score(9, None, helped=True)
    assert JourneyMode(player.session.context.journey().puzzles[0].code).best(file) == Score(1, 1)
    assert (day_record(file, christmas).best, streak(file, christmas)) == (Score(10, 10), 1)
    assert store.finished_lessons() == ["press"]
    assert (player.game.presses, player.game.undone, player.game.helped) == ((1, 2), (3,), True)
    player.choose("go_back")
    assert player.game.presses == (9,)
    player.choose("solve")
    assert player.view.board.lit == 25
    player.session.resume_or_deal(PRESETS["knight"])
    assert player.game.presses == (4,)
    player.key("Ctrl+Z")
    player.win()
    assert level_record(file, "knight", "easy")[0] == Score(3, 3)  # Its time was never kept.


def test_a_file_of_format_2_opens_whole(launch, settings):
    # Without its checksum, every value is validated.
    settings.write_text((SAMPLES / "format-2.ini").read_text().replace("checksum=", "; "))
    player = launch()
    file, game = player.store.file, player.game
    assert player.messages == []
    assert (game.presses, game.undone, game.pencil, game.helped) == ((1, 2), (3,), {5, 6}, True)
    best, tally = level_record(file, "classic", "easy")
    assert (best, tally[:5], len(tally.recent)) == (Score(3, 3, False, 0), (1, 1, 0, 1, 1), 1)
    late = day_record(file, date(2026, 12, 24))
    assert (late.first, late.on_time, len(late.trail)) == (Score(10, 8), False, 10)
    assert file.get("sprint/best") == "2"


@pytest.mark.parametrize(
    "line", ["[best]\nclassic.hard=8", "[daily]\n2026-12-25=9", "[journey]\nlo1cxh1qvw7z=8"]
)
def test_an_impossible_score_of_format_1_is_reported_and_not_adopted(qapp, settings, line):
    settings.write_text(f"format=1\n{line}\n")
    file = Store(settings).file
    assert [len(file.group(name)) for name in ("best", "daily", "journey")] == [0, 0, 0]
    assert len(file.troubles) == 1
