#!/usr/bin/env python3
"""Set up this checkout, then run it.

python3 dev.py play [OPTIONS]     open the game
python3 dev.py test [OPTIONS]     run the tests; options go to pytest
python3 dev.py test --all         also test every language, a second font and a real desktop
python3 dev.py check              run ruff, mypy and the import check
python3 dev.py package [SYSTEM]   build installers for linux, windows or macos
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# Debian's names for what Qt's wheels need and do not carry.
QT_PACKAGES = """
    fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0
    libwayland-cursor0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-util1
    libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0
"""
TEST_PACKAGES = "binutils git"
# The thorough tests show every language, and play on a desktop of their own.
THOROUGH_TEST_PACKAGES = """
    at-spi2-core dbus fonts-noto-cjk fonts-noto-core libgtk-3-0 python3-dbus python3-gi
    python3-pyatspi x11-xkb-utils xauth xdotool xsettingsd xvfb
"""
# Its lines are taller than DejaVu's and its letters narrower, as with most desktops' fonts.
SECOND_FONT = "Noto Sans"
WINDOW_TESTS = ("tests/app", "tests/board", "tests/screens", "tests/widgets")
# For a quick launch, even where Python is told to write no bytecode. SBK_EMBED=0 unpacks the
# modules inside PySide's library, which it would otherwise compile anew at every start.
PRECOMPILE = """
import compileall, os
os.environ["SBK_EMBED"] = "0"
import shiboken6
for folder in ("lightsout_qt", *shiboken6.__path__):
    compileall.compile_dir(folder, quiet=1)
"""


def run(*command: str | Path) -> None:
    """Run a command in the checkout, and stop with its exit code if it fails."""
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def install_system_packages(packages: Sequence[str]) -> None:
    """Install the Debian packages that are missing. On other Linux systems, name them."""
    if sys.platform != "linux":
        return
    if not shutil.which("apt-get"):
        print("If a library is missing, install your system's equivalents of:", *packages)
        return
    # Provides counts too, because newer releases rename libraries (libglib2.0-0t64).
    query = ["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(query, text=True).replace(",", " ").splitlines()
    present = {name for line in lines if line.startswith("installed") for name in line.split()}
    missing = [package for package in packages if package not in present]
    if not missing:
        return
    print("Installing system packages with apt-get:", *missing, flush=True)
    if os.geteuid() and not shutil.which("sudo"):
        sys.exit("There is no sudo here. Install those packages as root, then run this again.")
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])  # One broken source need not stop the install.
    run(*apt, "install", "-y", "--no-install-recommends", *missing)


def prepare(target: str, system_packages: str) -> None:
    """Make the environment, and install `target` in it unless that is already done."""
    install_system_packages(system_packages.split())
    recipe = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    stamp = ENVIRONMENT / hashlib.sha256(recipe + f"{ROOT}{target}".encode()).hexdigest()
    if stamp.exists():
        return
    print("Setting up the Python environment in .venv", flush=True)
    if not shutil.which("pip", path=SCRIPTS):
        if subprocess.call([sys.executable, "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
            install_system_packages(["python3-venv"])
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    run(SCRIPTS / "python", "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", target)
    run(SCRIPTS / "python", "-c", PRECOMPILE)
    stamp.touch()


def test(options: list[str]) -> None:
    is_thorough = "--all" in options
    packages = [QT_PACKAGES, TEST_PACKAGES]
    if is_thorough:
        packages.append(THOROUGH_TEST_PACKAGES)
    prepare(".[test]", " ".join(packages))
    # The tests start many processes, and each would compile the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest: list[str | Path] = [SCRIPTS / "python", "-m", "pytest", "--numprocesses=auto"]
    run(*pytest, *options)
    if is_thorough and sys.platform == "linux":
        run(*pytest, "--all", "--font", SECOND_FONT, *WINDOW_TESTS)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script may be started by any Python)
        sys.exit("Lights Out needs Python 3.11 or newer.")
    command, *options = arguments or [""]
    if command == "play":
        prepare(".", QT_PACKAGES)
        # Not through run(): file names in the options are relative to the caller's folder.
        sys.exit(subprocess.call([SCRIPTS / "python", "-m", "lightsout_qt", *options]))
    elif command == "test":
        test(options)
    elif command == "check":
        prepare(".[check]", "")
        run(SCRIPTS / "ruff", "check")
        run(SCRIPTS / "ruff", "format", "--check")
        run(SCRIPTS / "mypy")
        run(SCRIPTS / "lint-imports")
    elif command == "package":
        run(sys.executable, ROOT / "packaging" / "build.py", *options)
    else:
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else 2)


if __name__ == "__main__":
    main(sys.argv[1:])
