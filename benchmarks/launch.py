"""Launch time, memory and idle processor time, side by side with GNOME Lights Off.

xvfb-run -a .venv/bin/python -m benchmarks.launch
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.measure import processor_seconds, resident_megabytes, running
from dev import install_system_packages

RUNS = 51
IDLE_SECONDS = 10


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


def main() -> None:
    install_system_packages(["lightsoff", "x11-utils", "xdotool"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GSETTINGS_BACKEND="memory", NO_AT_BRIDGE="1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        ours = [sys.executable, "-m", "lightsout_qt", "--settings", f"{folder}/settings.ini"]
        # They take turns, so that other load falls on both alike. The first round warms up.
        rounds = [(*launch(ours), *launch(["/usr/games/lightsoff"])) for _ in range(RUNS + 1)][1:]
        ms, mb, peer_ms, peer_mb = map(statistics.median, zip(*rounds, strict=True))
        print(f"Launch to window: {ms:.0f} ms against {peer_ms:.0f} ms, {ms / peer_ms:.2f}×")
        print(f"Memory: {mb:.0f} MB against {peer_mb:.0f} MB, {mb / peer_mb:.2f}×")
        print(f"Processor time in {IDLE_SECONDS} idle seconds: {idle_cost(ours):.2f} s")


if __name__ == "__main__":
    main()
