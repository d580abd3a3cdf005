"""Launch time, memory and idle processor time, side by side with GNOME Lights Off.

python3 dev.py package linux --quick
.venv/bin/python -m benchmarks.launch
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import processor_seconds, resident_megabytes, running
from dev import ROOT, install_system_packages

sys.path.append(str(Path(__file__).resolve().parents[1] / "packaging"))

from displays import x11_display

UNPACKED_DEB = ROOT / "build/linux/unpacked/usr/bin/lightsout-qt"
IDLE_SECONDS = 10
PEER = "GNOME Lights Off"
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication(), QMainWindow()
window.show()
application.exec()
"""


def launch(command: list[str]) -> tuple[float, float]:
    with running(command) as (process, seconds):
        time.sleep(1)
        return 1000 * seconds, resident_megabytes(process)


def idle_cost(command: list[str]) -> float:
    """Measured after a hint, whose pulse is the longest animation."""
    with running(command) as (process, _):
        time.sleep(1)
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
        window = subprocess.check_output(search, text=True).split()[-1]
        subprocess.run(["xdotool", "windowfocus", window, "sleep", "0.5", "key", "h"], check=True)
        time.sleep(5)
        before = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        return processor_seconds(process) - before


def compare(commands: dict[str, list[str]], runs: int) -> None:
    # They take turns, so that other load falls on all alike. The first round warms up.
    rounds = [{name: launch(each) for name, each in commands.items()} for _ in range(runs + 1)][1:]
    medians = {
        name: [statistics.median(each[name][figure] for each in rounds) for figure in (0, 1)]
        for name in commands
    }
    peer_ms, peer_mb = medians[PEER]
    for name, (ms, mb) in medians.items():
        print(f"{name}: {ms:.0f} ms, {ms / peer_ms:.2f}×; {mb:.0f} MB, {mb / peer_mb:.2f}×")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("installed", nargs="?", type=Path, default=UNPACKED_DEB)
    parser.add_argument("--runs", type=int, default=51)
    parser.add_argument("--desktop", default="", help="such as GNOME, for which Qt loads GTK")
    options = parser.parse_args()
    if not options.installed.exists():
        parser.error(f"no {options.installed}; run `python3 dev.py package linux --quick` first")
    return options


def main() -> None:
    options = parse_arguments()
    install_system_packages(["lightsoff", "x11-utils", "xdotool", "xvfb"])
    os.environ.update(
        GSETTINGS_BACKEND="memory", NO_AT_BRIDGE="1", XDG_CURRENT_DESKTOP=options.desktop
    )
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # This display does not reset between clients. On one that does, GTK probes OpenGL at every
    # launch, which costs it time and 50 MB that it does not spend on a desktop.
    with x11_display() as display, tempfile.TemporaryDirectory() as folder:
        os.environ["DISPLAY"] = display
        installed = [str(options.installed.absolute()), "--settings", f"{folder}/installed.ini"]
        source = [sys.executable, "-m", "lightsout_qt", "--settings", f"{folder}/source.ini"]
        commands = {
            PEER: ["/usr/games/lightsoff"],
            "Installed": installed,
            "From source": source,
            "An empty PySide6 window": [sys.executable, "-c", EMPTY_WINDOW],
        }
        compare(commands, options.runs)
        print(f"Processor time in {IDLE_SECONDS} idle seconds: {idle_cost(installed):.2f} s")


if __name__ == "__main__":
    main()
