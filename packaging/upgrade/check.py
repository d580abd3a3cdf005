"""Upgrade to the .deb on a minimal Debian, and to setup.exe under Wine."""

import shutil
from pathlib import Path

import keyboard
import linux.package
import windows.package
from displays import x11_display
from linux.clean_system import clean_system
from linux.file_manager import SETTINGS
from product import EXTENSION, PACKAGE, VERSION
from self_test import PATIENCE_SECONDS
from tools import DIST, WORK, announce, empty_folder, require, run, write_text
from upgrade import last_release
from upgrade.story import Computer, tell
from windows import wine


def check() -> list[Path]:
    debs = list(DIST.glob(f"{PACKAGE}_{VERSION}_*.deb"))
    setups = list(DIST.glob(windows.package.SETUP))
    require(debs or setups, "There is no .deb and no setup.exe in dist/. Build one first.")
    linux.package.install_tools(quick=False)
    screenshots = empty_folder(WORK / "upgrade/screenshots")
    for deb in debs:
        _check_deb(deb, screenshots / "linux")
    for setup in setups:
        windows.package.install_tools()
        _check_setup(setup, screenshots / "windows")
    return [*debs, *setups]


def _check_deb(deb: Path, screenshots: Path) -> None:
    older = last_release.package("*.deb", "linux", "--quick")
    announce(f"Installing {older.name} on a minimal Debian")
    with clean_system() as system, x11_display() as display:

        def install(package: Path) -> None:
            system.apt("install", "--no-install-recommends", system.receive(package))

        install(older)
        # Its owner is the system's own user, and whoever runs this has to read the settings.
        system.run_as_player("chmod", "755", ".")
        launch = system.launcher("/usr/bin", f"DISPLAY={display}")
        computer = Computer(launch, display, system.root / SETTINGS.relative_to("/"))
        tell(computer, lambda: install(deb), screenshots)


def _check_setup(setup: Path, screenshots: Path) -> None:
    older = last_release.package("*-setup.exe", "windows")
    with wine.fresh_windows() as machine:

        def start(*command: str | Path) -> str:
            return run("wine", *command, environment=machine.environment, timeout=PATIENCE_SECONDS)

        def launch(command: str, *arguments: str) -> str:
            return start(rf"C:\Game\{command}.exe", *arguments)

        announce(f"Installing {older.name}")
        drive = Path(machine.environment["WINEPREFIX"], "drive_c")
        display = machine.environment["DISPLAY"]
        start(older, "/S", r"/D=C:\Game")
        settings = next(drive.glob("users/*/AppData/Roaming")) / PACKAGE
        tell(Computer(launch, display, settings), lambda: start(setup, "/S"), screenshots)

        announce("Opening a puzzle as Explorer would")
        # Windows lays a user's file types over the machine's. Wine 8 reads only the machine's.
        start("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        shutil.rmtree(settings)
        puzzle = write_text(drive / f"Моя задача.{EXTENSION}", keyboard.SAVED_PUZZLE)
        keyboard.check_plays_saved_puzzle(
            lambda: start("start", "/wait", rf"C:\{puzzle.name}"),
            lambda: (settings / keyboard.SHARED_GAME).read_text(encoding="utf-8"),
            display,
            screenshots / "7-opened.png",
        )
