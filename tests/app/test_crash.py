import subprocess
import sys

# Starts the real command, and plays it with a fault in a slot in place of the event loop.
FAULTY = """
import sys
from PySide6.QtWidgets import QApplication
from lightsout_qt.app.launch import main
from tests.player import Player

def play(application):
    (window,) = [each for each in application.topLevelWidgets() if hasattr(each, "session")]
    player = Player(window)
    player.activate()
    player.model.pressed.connect(lambda cell: cell / 0)
    player.press(1)
    print(*player.messages[0].split("\\n\\n"), sep="\\n")
    player.click("OK")
    player.press(2)
    print(player.game.presses, player.messages)
    return 0

QApplication.exec = play
sys.exit(main())
"""


def test_an_exception_in_a_slot_is_logged_and_shown_once_and_play_goes_on(settings):
    command = [sys.executable, "-c", FAULTY, "--settings", settings, "--lang", "en"]
    lines = subprocess.check_output(command, text=True, timeout=120).splitlines()
    log = settings.resolve().with_name("settings-errors.log")
    assert lines == ["Something went wrong. The details are in:", str(log), "(1, 2) []"]
    assert log.read_text().count("ZeroDivisionError") == 1


def test_a_long_log_gives_way_to_a_new_one(settings):
    log = settings.resolve().with_name("settings-errors.log")
    log.write_text("old\n" * 60_000)
    subprocess.check_output([sys.executable, "-c", FAULTY, "--settings", settings], timeout=120)
    assert "ZeroDivisionError" in log.read_text()
    assert log.stat().st_size < 10_000
