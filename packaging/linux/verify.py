"""Prove that the Linux packages are well formed, install, run and go away again."""

import shutil
from pathlib import Path

from displays import wayland_display, x11_display
from linux import file_manager, metadata, rpm_check
from linux.clean_system import EXCHANGE, HOME, CleanSystem, clean_system
from linux.portable import CARRIED_PACKAGES
from product import PACKAGE
from self_test import PICTURE, Launcher, check_terminal, check_window, launcher_for
from tools import announce, empty_folder, require, run


def check_contents(package: Path, work: Path) -> None:
    """Lint the .deb and run what is in it, without installing it."""
    announce("Linting the .deb and self-testing its contents")
    usr = work / "unpacked" / "usr"
    run("dpkg-deb", "--extract", package, usr.parent)
    run("desktop-file-validate", usr / "share/applications" / metadata.DESKTOP_FILE)
    _validate_appstream(usr / "share/metainfo" / metadata.APPSTREAM_FILE)
    _run_lintian(package)
    with x11_display() as display:
        launch = launcher_for(usr / "bin", {"DISPLAY": display})
        check_window(launch, empty_folder(work / "screenshots/unpacked"), "-platform", "xcb")
        check_terminal(launch)


def check_on_clean_system(deb: Path, rpm: Path, archive: Path, work: Path) -> None:
    screenshots = work / "screenshots"
    with clean_system() as system, x11_display() as display:
        _check_deb(system, deb, display, screenshots)
        _check_rpm(system, rpm, display, screenshots)
        _check_archive(system, archive, display, screenshots)


def _validate_appstream(record: Path) -> None:
    # The project has no home page, which the validator warns about from version 1 on.
    is_older = run("appstreamcli", "--version").split()[-1].startswith("0.")
    overrides = [] if is_older else ["--override=url-homepage-missing=info"]
    run("appstreamcli", "validate", "--no-net", *overrides, record)


def _run_lintian(package: Path) -> None:
    # A newer lintian repeats that warning. An older one rejects any override that names it.
    repeat = "appstream-metadata-validation-failed"
    is_known = repeat in run("lintian-explain-tags", "--list-tags").split()
    suppressed = ["--suppress-tags", repeat] if is_known else []
    run("lintian", "--fail-on", "error,warning", "--tag-display-limit", "0", *suppressed, package)


def _check_deb(system: CleanSystem, deb: Path, display: str, screenshots: Path) -> None:
    announce("Installing the .deb on a minimal Debian")
    system.apt("install", "--no-install-recommends", system.receive(deb))
    require(not list(system.root.glob("usr/bin/python*")), "The .deb brought Python with it.")
    require(not list(system.root.glob("usr/lib/*/libgtk-3*")), "The .deb brought GTK with it.")

    announce("Self-testing it as an ordinary user, on X11 and on Wayland")
    launch = system.launcher("/usr/bin", f"DISPLAY={display}")
    check_terminal(launch, system.receive(PICTURE))
    _check_window(system, launch, "xcb", screenshots / "x11")
    with wayland_display(system.exchange) as socket:
        variables = [f"WAYLAND_DISPLAY={EXCHANGE / socket.name}", f"XDG_RUNTIME_DIR={HOME}"]
        launch = system.launcher("/usr/bin", *variables)
        _check_window(system, launch, "wayland", screenshots / "wayland")

    announce("Opening a puzzle as a file manager would, and removing the .deb")
    system.apt("install", "--no-install-recommends", *file_manager.PACKAGES)
    file_manager.check_opens_puzzle(system, display, screenshots / "x11/opened.png")
    system.apt("remove", PACKAGE)
    _require_no_trace(system, "the .deb")


def _check_rpm(system: CleanSystem, rpm: Path, display: str, screenshots: Path) -> None:
    announce("Installing the .rpm there, self-testing it and removing it")
    with rpm_check.installed(system, rpm):
        launch = system.launcher("/usr/bin", f"DISPLAY={display}")
        check_terminal(launch, system.receive(PICTURE))
        _check_window(system, launch, "xcb", screenshots / "rpm")
        file_manager.check_opens_puzzle(system, display, screenshots / "rpm/opened.png")
    _require_no_trace(system, "the .rpm")


def _check_archive(system: CleanSystem, archive: Path, display: str, screenshots: Path) -> None:
    announce("Self-testing the .tar.gz there, without the libraries that it carries")
    system.apt("remove", *CARRIED_PACKAGES)
    folder = HOME / "Мої ігри" / PACKAGE
    system.run_as_player("mkdir", str(folder.parent))
    system.run_as_player("tar", "-xf", system.receive(archive), "-C", str(folder.parent))
    launch = system.launcher(str(folder), f"DISPLAY={display}")
    check_terminal(launch, system.receive(PICTURE))
    _check_window(system, launch, "xcb", screenshots / "portable")
    launch("add-to-menu.sh")
    file_manager.check_opens_puzzle(system, display, screenshots / "portable/opened.png")
    launch("add-to-menu.sh", "--remove")
    file_manager.check_knows_no_puzzle(system)


def _require_no_trace(system: CleanSystem, package: str) -> None:
    left = system.run_as_root("find", "/etc", "/usr", "/var/lib", "-iname", "*lightsout*")
    require(not left, f"Removing {package} left these behind:\n{left}")
    file_manager.check_knows_no_puzzle(system)


def _check_window(system: CleanSystem, launch: Launcher, platform: str, screenshots: Path) -> None:
    check_window(launch, Path(EXCHANGE), "-platform", platform)
    empty_folder(screenshots)
    for picture in system.exchange.glob("*.png"):
        shutil.copyfile(picture, screenshots / picture.name)
        picture.unlink()
