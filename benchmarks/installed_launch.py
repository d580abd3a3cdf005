"""Time the packaged Linux game against the source version, from launch until the window shows.

python3 dev.py package linux --quick
.venv/bin/python benchmarks/installed_launch.py [INSTALLED_COMMAND]
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "packaging")]

from benchmarks.measure import running  # noqa: E402
from dev import install_system_packages  # noqa: E402
from displays import x11_display  # noqa: E402

UNPACKED_DEB = ROOT / "build/linux/unpacked/usr/bin/lightsout-qt"
TARGET_RATIO = 1.25


def seconds_to_window(command: Sequence[str | Path]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--settings", f"{folder}/settings.ini", "--seed", "1", "-platform", "xcb"]
        with running([*command, *options]) as (_, seconds):
            return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("installed", nargs="?", type=Path, default=UNPACKED_DEB)
    parser.add_argument("--runs", type=int, default=21)
    options = parser.parse_args()
    if not options.installed.exists():
        parser.error(f"no {options.installed}; run `python3 dev.py package linux --quick` first")
    install_system_packages(["x11-utils", "xvfb"])

    commands = {
        "source": [sys.executable, "-m", "lightsout_qt"],
        "installed": [options.installed.absolute()],
    }
    with x11_display() as display:
        os.environ["DISPLAY"] = display
        # Without its bytecode cache, the source version would be unfairly slow.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # They take turns, so that other load falls on both alike. The first round warms up.
        rounds = [
            [seconds_to_window(command) for command in commands.values()]
            for _ in range(options.runs + 1)
        ][1:]
    source, installed = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"Median of {options.runs} launches")
    print(f"source     {source * 1000:.0f} ms")
    print(f"installed  {installed * 1000:.0f} ms")
    print(f"ratio      {installed / source:.2f} (target: at most {TARGET_RATIO})")


if __name__ == "__main__":
    main()
