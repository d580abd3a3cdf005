"""Where an installed game's files go. The .deb and the .rpm share it."""

import gzip
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

from linux import metadata
from linux.man_page import man_page
from product import ICON, PACKAGE, TERMINAL_COMMAND, WINDOW_COMMAND
from self_test import launcher_for
from tools import copy_file, write_text

COMMANDS = (WINDOW_COMMAND, TERMINAL_COMMAND)


def install(bundle: Path, icons: Path, tree: Path) -> None:
    today = datetime.now(UTC).date()
    _add_program(tree / "usr", bundle)
    _add_menu_entry(tree / "usr/share", icons, today)
    launch = launcher_for(bundle, {"COLUMNS": "72", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"})
    for command in COMMANDS:
        page = man_page(command, launch, today)
        write_compressed(tree / f"usr/share/man/man6/{command}.6.gz", page)


def set_permissions(tree: Path) -> None:
    """The same modes whatever the builder's umask, and only the commands executable."""
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            is_command = path.name in COMMANDS and path.parent.name == PACKAGE
            path.chmod(0o755 if path.is_dir() or is_command else 0o644)


def files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def write_compressed(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _add_program(usr: Path, bundle: Path) -> None:
    shutil.copytree(bundle, usr / "lib" / PACKAGE, symlinks=True)
    (usr / "bin").mkdir()
    for command in COMMANDS:
        (usr / "bin" / command).symlink_to(f"../lib/{PACKAGE}/{command}")


def _add_menu_entry(share: Path, icons: Path, today: date) -> None:
    write_text(share / "applications" / metadata.DESKTOP_FILE, metadata.desktop_entry())
    write_text(share / "mime/packages" / metadata.MEDIA_TYPE_FILE, metadata.media_type())
    write_text(share / "metainfo" / metadata.APPSTREAM_FILE, metadata.appstream_record(today))
    pictures = {f"{path.stem}x{path.stem}": path for path in icons.glob("*.png")}
    for size, picture in {**pictures, "scalable": ICON}.items():
        copy_file(picture, share / "icons/hicolor" / size / "apps" / f"{PACKAGE}{picture.suffix}")
