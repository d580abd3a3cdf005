"""The steps of a Windows build, in order."""

import shutil
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from bundle.freezer import Freezer, native_freezer
from dev import install_system_packages
from product import PACKAGE, VERSION, WINDOW_COMMAND
from tools import (
    DIST,
    WORK,
    announce,
    dist_file,
    empty_folder,
    require,
    require_smaller,
    write_text,
)
from windows import installer, wine

NATIVE = sys.platform == "win32"
SETUP_LIMIT_MEGABYTES = 30
SETUP = f"{PACKAGE}-{VERSION}-windows-x64-setup.exe"
ARCHIVE = f"{PACKAGE}-{VERSION}-windows-x64.zip"
OLDER_SETUP = WORK / "windows/older-setup.exe"


def build() -> list[Path]:
    install_tools()
    work = empty_folder(WORK / "windows")
    with windows_machine() as freezer:
        bundle = freezer.freeze(work)
        freezer.add_licences(bundle)
        freezer.run_module("windows.binary_check", bundle)
    if not NATIVE:
        wine.add_conda_licences(bundle)

    announce("Building setup.exe and the .zip")
    setup = installer.build(bundle, work / "icons", VERSION, dist_file(SETUP))
    require_smaller(setup, SETUP_LIMIT_MEGABYTES)
    archive = dist_file(ARCHIVE)
    shutil.make_archive(str(archive.with_suffix("")), "zip", bundle.parent, bundle.name)

    build_older_version(work)
    return verify()


def verify() -> list[Path]:
    """Check the packages that a build has left, here or on another machine."""
    setup = DIST / SETUP
    archive = DIST / ARCHIVE
    for path in (setup, archive, OLDER_SETUP):
        require(path.exists(), f"There is no {path}. Build the Windows packages first.")
    with windows_machine() as machine:
        announce("Installing, self-testing, upgrading and uninstalling")
        screenshots = WORK / "windows/screenshots"
        machine.run_module("windows.verify", setup, OLDER_SETUP, archive, screenshots)
    return [setup, archive]


def install_tools() -> None:
    if NATIVE:
        installer.install_nsis_on_windows()
        return
    require(
        sys.platform == "linux" and shutil.which("apt-get"),
        "The Windows packages can only be built on Windows, or on Debian or Ubuntu with Wine.",
    )
    install_system_packages(wine.SYSTEM_PACKAGES.split())


def windows_machine() -> AbstractContextManager[Freezer]:
    return nullcontext(native_freezer(wine.PLATFORM)) if NATIVE else wine.fresh_windows()


def build_older_version(work: Path) -> None:
    """An installer to upgrade from: one file that this version replaces, and one that it lacks."""
    older = work / "older"
    write_text(older / "_internal/retired/library.dll", "Only the older version has this.")
    write_text(older / f"{WINDOW_COMMAND}.exe", "The older version's game.")
    installer.build(older, work / "icons", "0.1", OLDER_SETUP)
