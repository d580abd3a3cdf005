"""Install, upgrade and uninstall as a player would. This runs on Windows, or inside Wine."""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from languages import LANGUAGES
from product import EXTENSION, PACKAGE, VERSION, WINDOW_COMMAND, WINDOWS_FILE_TYPE
from self_test import PATIENCE_SECONDS, check_terminal, check_window, launcher_for
from tools import empty_folder, require, write_text

assert sys.platform == "win32"
import winreg  # noqa: E402

UNINSTALL_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{PACKAGE}"
EXTENSION_KEY = rf"Software\Classes\.{EXTENSION}"
FILE_TYPE_KEY = rf"Software\Classes\{WINDOWS_FILE_TYPE}"
START_MENU = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
SCORES = Path(os.environ["APPDATA"], PACKAGE, f"{PACKAGE}.ini")
# The game must find its libraries without the help of the Python that runs this.
BARE_PATH = {"PATH": str(Path(os.environ["SYSTEMROOT"], "System32"))}
ABORTED = 2  # The exit code that the manual promises.

Contents = dict[Path, str]


def contents(folder: Path) -> Contents:
    """Each file's digest and each folder, leaving out the uninstaller."""
    return {
        path.relative_to(folder): hashlib.sha256(path.read_bytes()).hexdigest()
        if path.is_file()
        else "folder"
        for path in folder.rglob("*")
        if path.name != "uninstall.exe"
    }


def require_contents(folder: Path, expected: Contents, moment: str) -> None:
    different = sorted({str(path) for path, _ in contents(folder).items() ^ expected.items()})
    require(not different, f"After {moment}, these are missing, stale or extra: {different}")


def registry_value(path: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return str(winreg.QueryValueEx(key, name)[0])
    except FileNotFoundError:
        return None


def uninstall_entry(name: str) -> str | None:
    return registry_value(UNINSTALL_KEY, name)


def shortcuts() -> list[Path]:
    names = {language.name for language in LANGUAGES}
    return [path for name in names for path in START_MENU.glob(f"{name}.lnk")]


def install(setup: Path, folder: Path | None = None) -> int:
    # One string, because NSIS wants /D unquoted even when the folder has a space in it.
    command = f'"{setup}" /S' + (f" /D={folder}" if folder else "")
    return subprocess.call(command, timeout=PATIENCE_SECONDS)


def uninstall() -> None:
    subprocess.run(str(uninstall_entry("QuietUninstallString")), check=True)
    # It hands over to a copy of itself, whose last act is to remove the entry.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while uninstall_entry("DisplayName"):
        require(time.monotonic() < deadline, "The uninstaller did not finish.")
        time.sleep(0.2)
    require(not shortcuts(), "The uninstaller left the Start-menu entry.")
    associated = registry_value(EXTENSION_KEY) or registry_value(FILE_TYPE_KEY)
    require(not associated, "The uninstaller left the file association.")


def require_registered(folder: Path) -> None:
    require(uninstall_entry("DisplayVersion") == VERSION, "The uninstall entry's version is wrong.")
    require(uninstall_entry("InstallLocation") == str(folder), "The game is in the wrong folder.")
    require(len(shortcuts()) == 1, f"Expected one Start-menu entry, not {shortcuts()}.")
    opener = registry_value(rf"{FILE_TYPE_KEY}\shell\open\command")
    require(opener == f'"{folder / WINDOW_COMMAND}.exe" "%1"', f"Puzzles open with {opener}.")
    require(registry_value(EXTENSION_KEY) == WINDOWS_FILE_TYPE, "The extension is not the game's.")


def self_test(folder: Path, screenshots: Path) -> None:
    launch = launcher_for(folder, BARE_PATH)
    check_window(launch, empty_folder(screenshots), "-platform", "windows")
    check_terminal(launch)


def check_first_install(setup: Path, folder: Path, game: Contents, screenshots: Path) -> None:
    require(install(setup, folder) == 0, "The installer failed.")
    require_registered(folder)
    self_test(folder, screenshots)
    require_contents(folder, game, "installing and playing")

    settings = folder.parent / "settings.ini"
    with subprocess.Popen([folder / f"{WINDOW_COMMAND}.exe", "--settings", settings]) as running:
        refused = install(setup) == ABORTED
        running.kill()
    require(refused, "The installer went ahead while the game was running.")
    require_contents(folder, game, "a refused upgrade")

    uninstall()
    require(not folder.exists(), f"The uninstaller left {folder}.")


def check_upgrade(setup: Path, older_setup: Path, folder: Path, game: Contents) -> None:
    write_text(folder / "my notes.txt", "The player's own.")
    write_text(folder / "_internal/my board.txt", "110/100/000")
    players_own = contents(folder)
    require(install(older_setup, folder) == 0, "The older installer failed.")
    require(contents(folder).keys() - game - players_own.keys(), "Nothing could go stale.")

    require(install(setup) == 0, "The upgrade failed.")  # It has to find the folder by itself.
    require_registered(folder)
    require_contents(folder, game | players_own, "upgrading")
    launcher_for(folder, BARE_PATH)(WINDOW_COMMAND, "--self-test")

    uninstall()
    require_contents(folder, players_own, "uninstalling")


@contextmanager
def scores_left_alone() -> Iterator[None]:
    """Watch the real scores if there are any, or else some that are put there for the purpose."""
    made_up = not SCORES.exists()
    if made_up:
        write_text(SCORES, "[scores]\nexample=7\n")
    before = SCORES.read_bytes()
    try:
        yield
        require(SCORES.exists() and SCORES.read_bytes() == before, "The scores were touched.")
    finally:
        if made_up:
            SCORES.unlink(missing_ok=True)


def verify(setup: Path, older_setup: Path, archive: Path, screenshots: Path) -> None:
    require(
        not uninstall_entry("DisplayName"),
        "The packages are built but not verified: that would remove the Lights Out "
        "that is installed here. Uninstall it first; your scores will stay.",
    )
    # Wine starts its desktop on demand. Started by the game, it would keep the game's pipes open.
    ctypes.windll.user32.GetDesktopWindow()
    with tempfile.TemporaryDirectory() as scratch, scores_left_alone():
        games = Path(scratch).resolve() / "Мої ігри e ação"
        shutil.unpack_archive(archive, games)
        game = contents(games / PACKAGE)
        self_test(games / PACKAGE, screenshots / "portable")
        check_first_install(setup, games / "first install", game, screenshots / "installed")
        check_upgrade(setup, older_setup, games / "upgrade", game)


if __name__ == "__main__":
    verify(*map(Path, sys.argv[1:]))
