"""Lay the bundle out as a Debian package."""

import gzip
import hashlib
import re
import shutil
import textwrap
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from languages import ENGLISH
from linux import metadata
from linux.man_page import man_page
from product import ICON, PACKAGE, PUBLISHER, ROOT, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND
from self_test import launcher_for
from tools import announce, dist_file, run, write_text

HERE = Path(__file__).parent
COMMANDS = (WINDOW_COMMAND, TERMINAL_COMMAND)
# The format demands an address. The project has none, and .invalid says so.
MAINTAINER = f"{PUBLISHER} <nobody@{PACKAGE}.invalid>"
# Debian does not track these libraries' symbols, so it would demand the builder's own version,
# and shut out older systems on which Qt's wheels run.
ANY_VERSION = ("libx11-xcb1", "libzstd1")
FONT = "fonts-dejavu-core"
# Opened while the game runs, so no binary names them. Without either, the game is silent.
SOUND_LIBRARIES = "libpulse0 | libasound2"


def build(bundle: Path, work: Path) -> Path:
    announce("Building the .deb")
    tree = work / "deb"
    now = datetime.now(UTC)
    add_program(tree / "usr", bundle)
    add_menu_entry(tree / "usr/share", work / "icons", now)
    add_documents(tree / "usr/share", bundle, now)
    architecture = run("dpkg", "--print-architecture").strip()
    add_control_files(tree, architecture, library_packages(bundle, work))
    set_permissions(tree)
    package = dist_file(f"{PACKAGE}_{VERSION}_{architecture}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def add_program(usr: Path, bundle: Path) -> None:
    shutil.copytree(bundle, usr / "lib" / PACKAGE, symlinks=True)
    (usr / "bin").mkdir()
    for command in COMMANDS:
        (usr / "bin" / command).symlink_to(f"../lib/{PACKAGE}/{command}")


def add_menu_entry(share: Path, icons: Path, now: datetime) -> None:
    write_text(share / "applications" / metadata.DESKTOP_FILE, metadata.desktop_entry())
    write_text(share / "metainfo" / metadata.APPSTREAM_FILE, metadata.appstream_record(now.date()))
    pictures = {f"{path.stem}x{path.stem}": path for path in icons.glob("*.png")}
    for size, picture in {**pictures, "scalable": ICON}.items():
        _copy(picture, share / "icons/hicolor" / size / "apps" / f"{PACKAGE}{picture.suffix}")


def add_documents(share: Path, bundle: Path, now: datetime) -> None:
    launch = launcher_for(bundle, {"COLUMNS": "72", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"})
    for command in COMMANDS:
        _compress(share / f"man/man6/{command}.6.gz", man_page(command, launch, now.date()))
    _compress(
        share / "doc" / PACKAGE / "changelog.gz",
        f"{PACKAGE} ({VERSION}) unstable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {MAINTAINER}  {format_datetime(now)}\n",
    )
    notices = [path.read_text(encoding="utf-8") for path in (ROOT / "LICENSE", HERE / "copyright")]
    write_text(share / "doc" / PACKAGE / "copyright", "\n".join(notices))
    _copy(HERE / "lintian-overrides", share / "lintian/overrides" / PACKAGE)


def library_packages(bundle: Path, work: Path) -> str:
    """The packages that the bundle's binaries link to. It is an error if a library is nowhere."""
    binaries = [path for path in _files(bundle) if path.read_bytes().startswith(b"\x7fELF")]
    own_folders = sorted({f"-l{path.parent}" for path in binaries})
    write_text(work / "debian/control", "")  # dpkg-shlibdeps expects to be in a source package.
    output = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own_folders, *binaries, cwd=work)
    packages = output.strip().removeprefix("shlibs:Depends=")
    return re.sub(rf"\b({'|'.join(ANY_VERSION)}) \(.*?\)", r"\1", packages)


def add_control_files(tree: Path, architecture: str, libraries: str) -> None:
    files = _files(tree)
    sums = [
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n"
        for path in files
    ]
    description = textwrap.fill(ENGLISH.description, 78, initial_indent=" ", subsequent_indent=" ")
    fields = {
        "Package": PACKAGE,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": MAINTAINER,
        "Installed-Size": sum(path.stat().st_size // 1024 + 1 for path in files),
        "Depends": f"{libraries}, {FONT}",
        "Recommends": SOUND_LIBRARIES,
        "Section": "games",
        "Priority": "optional",
        "Description": f"{ENGLISH.summary.lower()}\n{description}",
    }
    write_text(tree / "DEBIAN/md5sums", "".join(sums))
    write_text(tree / "DEBIAN/control", "".join(f"{key}: {fields[key]}\n" for key in fields))


def set_permissions(tree: Path) -> None:
    """The same modes whatever the builder's umask, and only the commands executable."""
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            is_command = path.name in COMMANDS and path.parent.name == PACKAGE
            path.chmod(0o755 if path.is_dir() or is_command else 0o644)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)


def _compress(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
