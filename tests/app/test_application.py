"""What only a Mac does by itself, done here by hand to the real command."""

import subprocess
import sys

import pytest

from lightsout_qt.core.formats.codes import encode
from tests.reading import read_board

AS_ON_A_MAC = """
import sys
from PySide6.QtCore import Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.app.launch import main
from tests.player import Player
from tests.waiting import settle, take_over_time

def start(application, arguments, start=QApplication.__init__):
    start(application, arguments)
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)

def play(application):
    (window,) = [each for each in application.topLevelWidgets() if hasattr(each, "session")]
    player = Player(window)
    player.activate()
    exec(sys.stdin.read())
    return 0

take_over_time()
QApplication.__init__, QApplication.exec = start, play
sys.exit(main())
"""


@pytest.fixture
def on_a_mac(settings):
    def run(*lines, arguments=()):
        command = [sys.executable, "-c", AS_ON_A_MAC, "--settings", settings, *arguments]
        script = "\n".join(lines)
        return subprocess.check_output(command, input=script, text=True, timeout=120).splitlines()

    return run


def test_tab_reaches_the_buttons(on_a_mac):
    stops = on_a_mac(
        "for _ in range(30):",
        "    player.key('Tab')",
        "    print(application.focusWidget() is player.button('Hint'))",
    )
    assert "True" in stops


def test_a_file_from_the_finder_is_played(on_a_mac, tmp_path):
    file = tmp_path / "Мій хрест.lightsout"
    file.write_text("010\n111\n010\n")
    assert on_a_mac(
        f"application.postEvent(application, QFileOpenEvent({str(file)!a}))",
        "settle()",
        "print(encode(player.game.start))",
    ) == [encode(read_board("010/111/010").board)]


def test_the_echo_of_the_command_line_is_not_taken_for_a_file(on_a_mac):
    assert on_a_mac(
        "application.postEvent(application, QFileOpenEvent('110/100/000'))",
        "settle()",
        "print(player.messages, player.game.start.rows())",
        arguments=["110/100/000"],
    ) == ["[] ['110', '100', '000']"]
