"""Lay the bundle out as a Debian package."""

import hashlib
import re
import textwrap
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from languages import ENGLISH
from linux import binaries, layout
from product import PACKAGE, PUBLISHER, ROOT, VERSION
from tools import announce, copy_file, dist_file, run, write_text

HERE = Path(__file__).parent
# The format demands an address. The project has none, and .invalid says so.
MAINTAINER = f"{PUBLISHER} <nobody@{PACKAGE}.invalid>"
# Debian does not track these libraries' symbols, so it would demand the builder's own version,
# and shut out older systems on which Qt's wheels run.
ANY_VERSION = ("libx11-xcb1", "libzstd1")
FONT = "fonts-dejavu-core"
CJK_FONT = "fonts-noto-cjk"  # Only suggested, as it is larger than the game.
# Opened while the game runs, so no binary names them. Without either, the game is silent.
SOUND_LIBRARIES = "libpulse0 | libasound2"


def build(bundle: Path, work: Path) -> Path:
    announce("Building the .deb")
    tree = work / "deb"
    layout.install(bundle, work / "icons", tree)
    add_documents(tree / "usr/share")
    architecture = run("dpkg", "--print-architecture").strip()
    add_control_files(tree, architecture, library_packages(bundle, work))
    layout.set_permissions(tree)
    package = dist_file(f"{PACKAGE}_{VERSION}_{architecture}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def add_documents(share: Path) -> None:
    layout.write_compressed(
        share / "doc" / PACKAGE / "changelog.gz",
        f"{PACKAGE} ({VERSION}) unstable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {MAINTAINER}  {format_datetime(datetime.now(UTC))}\n",
    )
    notices = [path.read_text(encoding="utf-8") for path in (ROOT / "LICENSE", HERE / "copyright")]
    write_text(share / "doc" / PACKAGE / "copyright", "\n".join(notices))
    copy_file(HERE / "lintian-overrides", share / "lintian/overrides" / PACKAGE)


def library_packages(bundle: Path, work: Path) -> str:
    """The packages that the bundle's binaries link to. It is an error if a library is nowhere."""
    needed = binaries.essential(bundle)
    own_folders = sorted({f"-l{path.parent}" for path in needed})
    write_text(work / "debian/control", "")  # dpkg-shlibdeps expects to be in a source package.
    output = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own_folders, *needed, cwd=work)
    packages = output.strip().removeprefix("shlibs:Depends=")
    return re.sub(rf"\b({'|'.join(ANY_VERSION)}) \(.*?\)", r"\1", packages)


def add_control_files(tree: Path, architecture: str, libraries: str) -> None:
    files = layout.files(tree)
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
        "Suggests": f"libgtk-3-0, {CJK_FONT}",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{ENGLISH.summary.lower()}\n{description}",
    }
    write_text(tree / "DEBIAN/md5sums", "".join(sums))
    write_text(tree / "DEBIAN/control", "".join(f"{key}: {fields[key]}\n" for key in fields))
