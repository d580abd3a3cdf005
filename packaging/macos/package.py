"""The steps of a macOS build, in order. It builds for the processor that it runs on."""

import platform
import re
import shutil
import sys
import time
from pathlib import Path

from bundle.freezer import native_freezer
from macos.info_plist import MINIMUM_MACOS, write_translated_names
from product import NAME, PACKAGE, VERSION
from self_test import check_terminal, check_window, launcher_for
from tools import WORK, Argument, PackagingError, announce, dist_file, empty_folder, require, run

APP = f"{NAME}.app"
BUSY_PAUSES = (2, 5, 10, 30)  # In seconds.


def wheel_platform(processor: str) -> str:
    """Left alone, pip would take wheels that need the macOS of the machine that builds."""
    return f"macosx_{MINIMUM_MACOS.replace('.', '_')}_{processor}"


def build() -> list[Path]:
    require(
        sys.platform == "darwin",
        "The macOS app can only be built on a Mac: PyInstaller does not cross-build, and signing "
        "and disk images need Apple's tools.\nUse a Mac or the GitHub workflow. "
        "`python3 dev.py package check` checks here what can be checked.",
    )
    work = empty_folder(WORK / "macos")
    freezer = native_freezer(wheel_platform(platform.machine()))
    freezer.freeze(work)
    app = work / APP
    freezer.add_licences(app / "Contents/Resources")
    write_translated_names(app / "Contents/Resources")
    # Those files broke PyInstaller's seal. "-" signs ad hoc, which is all that arm64 insists on.
    run("codesign", "--force", "--deep", "--sign", "-", app)
    image = build_disk_image(app, work)
    verify(image, work)
    return [image]


def hdiutil(*arguments: Argument) -> str:
    """It fails now and then while the system's scanners hold an image, so it gets more tries."""
    for pause in BUSY_PAUSES:
        try:
            return run("hdiutil", *arguments)
        except PackagingError as error:
            if not re.search("Resource (busy|temporarily unavailable)", str(error)):
                raise
            time.sleep(pause)
    return run("hdiutil", *arguments)


def build_disk_image(app: Path, work: Path) -> Path:
    announce("Building the .dmg")
    contents = empty_folder(work / "image")
    run("ditto", app, contents / APP)
    (contents / "Applications").symlink_to("/Applications")
    image = dist_file(f"{PACKAGE}-{VERSION}-macos-{platform.machine()}.dmg")
    layout = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO"]
    hdiutil("create", "-ov", *layout, "-srcfolder", contents, image)
    return image


def verify(image: Path, work: Path) -> None:
    announce("Copying the app out of the .dmg and self-testing it")
    volume = empty_folder(work / "volume")
    app = work / "Мої ігри" / APP
    hdiutil("attach", "-readonly", "-nobrowse", "-mountpoint", volume, image)
    try:
        run("ditto", volume / APP, app)
    finally:
        hdiutil("detach", "-force", volume)
    run("codesign", "--verify", "--deep", "--strict", app)
    launch = launcher_for(app / "Contents/MacOS")
    check_window(launch, empty_folder(work / "screenshots"), "-platform", "cocoa")
    check_terminal(launch)
    shutil.rmtree(app.parent)  # Or Spotlight would offer this copy too.
