import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("apt-get"), reason="It needs Debian's python3-pyatspi.")
def test_a_whole_game_is_won_through_at_spi_alone(settings, tmp_path):
    variables = os.environ | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
        "GSETTINGS_BACKEND": "memory",
    }
    for name in ("AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "WAYLAND_DISPLAY"):
        variables.pop(name, None)
    reader = ["/usr/bin/python3", Path(__file__).with_name("play_by_atspi.py")]
    game = [sys.executable, "-m", "lightsout_qt", "--settings", settings, "--lang", "en"]
    command = ["xvfb-run", "-a", "dbus-run-session", "--", *reader, *game]
    result = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    announced = result.stdout.splitlines()
    assert sum(line.startswith("Try row") for line in announced) == 6
    assert sum(line.startswith("Pressed row") for line in announced) == 5
