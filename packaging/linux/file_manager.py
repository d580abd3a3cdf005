"""Open a saved puzzle through GIO, which GNOME's and Xfce's file managers use."""

from pathlib import Path

from keyboard import SAVED_PUZZLE, SHARED_GAME, check_plays_saved_puzzle
from linux.clean_system import HOME, CleanSystem
from product import EXTENSION, MEDIA_TYPE, PACKAGE
from tools import require, write_text

PACKAGES = ("desktop-file-utils", "libglib2.0-bin", "shared-mime-info")
SETTINGS = HOME / ".config" / PACKAGE


def check_opens_puzzle(system: CleanSystem, display: str, picture: Path) -> None:
    system.run_as_player("rm", "-rf", str(SETTINGS))
    launch = system.launcher("/usr/bin", f"DISPLAY={display}")
    puzzle = _puzzle(system)
    check_plays_saved_puzzle(
        lambda: launch("gio", "open", puzzle),
        lambda: system.run_as_player("cat", str(SETTINGS / SHARED_GAME)),
        display,
        picture,
    )


def check_knows_no_puzzle(system: CleanSystem) -> None:
    kind = system.run_as_player("gio", "info", "-a", "standard::content-type", _puzzle(system))
    require("text/plain" in kind, f"The puzzle file's type is still known:\n{kind}")
    openers = system.run_as_player("gio", "mime", MEDIA_TYPE)
    require(f"{PACKAGE}.desktop" not in openers, f"The game still opens puzzles:\n{openers}")


def _puzzle(system: CleanSystem) -> str:
    file = write_text(system.exchange.parent / f"Моя задача.{EXTENSION}", SAVED_PUZZLE)
    return system.receive(file)
