"""Prove that the Linux packages are well formed, install, run and go away again."""

import shutil
from pathlib import Path

from displays import wayland_display, x11_display
from linux import metadata
from linux.clean_system import EXCHANGE, HOME, CleanSystem, clean_system
from linux.portable import CARRIED_PACKAGES
from product import PACKAGE, WINDOW_COMMAND
from self_test import Launcher, check_terminal, check_window, launcher_for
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


def check_on_clean_system(package: Path, archive: Path, work: Path) -> None:
    with clean_system() as system, x11_display() as display:
        for path in (package, archive):
            shutil.copyfile(path, system.exchange / path.name)
            (system.exchange / path.name).chmod(0o644)
        _check_deb(system, package.name, display, work / "screenshots")
        _check_archive(system, archive.name, display, work / "screenshots")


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


def _check_deb(system: CleanSystem, name: str, display: str, screenshots: Path) -> None:
    announce("Installing the .deb on a minimal Debian")
    system.apt("install", "--no-install-recommends", str(EXCHANGE / name))
    require(not list(system.root.glob("usr/bin/python*")), "The .deb brought Python with it.")

    announce("Self-testing it as an ordinary user, on X11 and on Wayland")
    launch = _launcher(system, "/usr/bin", f"DISPLAY={display}")
    check_terminal(launch)
    _check_window(system, launch, "xcb", screenshots / "x11")
    with wayland_display(system.exchange) as socket:
        variables = [f"WAYLAND_DISPLAY={EXCHANGE / socket.name}", f"XDG_RUNTIME_DIR={HOME}"]
        launch = _launcher(system, "/usr/bin", *variables)
        _check_window(system, launch, "wayland", screenshots / "wayland")

    announce("Removing it")
    system.apt("remove", PACKAGE)
    left = system.run_as_root("find", "/etc", "/usr", "/var/lib", "-iname", "*lightsout*")
    require(not left, f"Removing the .deb left these behind:\n{left}")


def _check_archive(system: CleanSystem, name: str, display: str, screenshots: Path) -> None:
    announce("Self-testing the .tar.gz there, without the libraries that it carries")
    system.apt("remove", *CARRIED_PACKAGES)
    folder = HOME / "Мої ігри" / PACKAGE
    system.run_as_player("mkdir", str(folder.parent))
    system.run_as_player("tar", "-xf", str(EXCHANGE / name), "-C", str(folder.parent))
    launch = _launcher(system, str(folder), f"DISPLAY={display}")
    check_terminal(launch)
    _check_window(system, launch, "xcb", screenshots / "portable")
    launch("add-to-menu.sh")
    entry = system.run_as_player("cat", f".local/share/applications/{metadata.DESKTOP_FILE}")
    require(f'Exec="{folder / WINDOW_COMMAND}"' in entry, f"A wrong menu entry:\n{entry}")


def _launcher(system: CleanSystem, folder: str, *variables: str) -> Launcher:
    def launch(command: str, *arguments: str) -> str:
        return system.run_as_player("env", *variables, f"{folder}/{command}", *arguments)

    return launch


def _check_window(system: CleanSystem, launch: Launcher, platform: str, screenshots: Path) -> None:
    check_window(launch, Path(EXCHANGE), "-platform", platform)
    empty_folder(screenshots)
    for picture in system.exchange.glob("*.png"):
        shutil.copyfile(picture, screenshots / picture.name)
        picture.unlink()
