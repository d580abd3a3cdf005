"""Lay the bundle out as an RPM package."""

import platform
import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

from languages import ENGLISH, TRANSLATIONS
from linux import binaries, layout
from product import PACKAGE, PUBLISHER, ROOT, VERSION
from tools import announce, copy_file, dist_file, run, write_text

# Fedora's name for it, and openSUSE's.
FONTS = ("dejavu-sans-fonts", "dejavu-fonts")
CJK_FONT = "google-noto-sans-cjk-vf-fonts"
SOUND_LIBRARIES = ("libpulse.so.0", "libasound.so.2")
# The files go in as they are: no stripping, no debug package and no links by build ID.
_SETTINGS = """
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _buildhost localhost
%global _binary_payload w6T0.xzdio
"""


def build(bundle: Path, work: Path) -> Path:
    announce("Building the .rpm")
    tree = work / "rpm/tree"
    layout.install(bundle, work / "icons", tree)
    copy_file(ROOT / "LICENSE", tree / "usr/share/licenses" / PACKAGE / "LICENSE")
    layout.set_permissions(tree)
    built = from_spec(spec(requirements(bundle), tree), tree)
    return Path(shutil.move(built, dist_file(built.name)))


def from_spec(text: str, tree: Path) -> Path:
    """Pack `tree`, working in the folder around it."""
    top = tree.parent
    options = ["--define", f"_topdir {top}", "--dbpath", top / "database", "--buildroot", tree]
    path = write_text(top / "package.spec", _SETTINGS + text)
    run("rpmbuild", "-bb", *map(str, options), path, environment={"LC_ALL": "C.UTF-8"})
    return next(top.glob("RPMS/*/*.rpm"))


def requirements(bundle: Path) -> list[str]:
    """Libraries by their own names, since every distribution names their packages differently."""
    libraries = [
        _capability(name, version)
        for name, versions in binaries.system_libraries(bundle).items()
        for version in ("", *sorted(versions))
    ]
    return [*libraries, _any_of(FONTS)]


def spec(required: list[str], tree: Path) -> str:
    shared = [path.relative_to(tree) for path in layout.files(tree / "usr/share")]
    lines = [
        f"Name: {PACKAGE}",
        f"Version: {VERSION}",
        "Release: 1",
        f"Summary: {ENGLISH.summary}",
        *(f"Summary({language.locale}): {language.summary}" for language in TRANSLATIONS),
        "License: MIT AND LGPL-3.0-only AND PSF-2.0 AND BSD-3-Clause",
        f"Vendor: {PUBLISHER}",
        f"ExclusiveArch: {platform.machine()}",
        # Left to itself, rpm would offer the bundle's Qt and Python to other programs.
        "AutoReqProv: no",
        *(f"Requires: {each}" for each in required),
        f"Recommends: {_any_of(map(_capability, SOUND_LIBRARIES))}",
        f"Suggests: {CJK_FONT}",
        f"%description\n{textwrap.fill(ENGLISH.description, 78)}",
        "%files",
        *(f"/usr/bin/{command}" for command in layout.COMMANDS),
        f"/usr/lib/{PACKAGE}",
        f"%license /usr/share/licenses/{PACKAGE}",
        *(f"/{path}" for path in shared if "licenses" not in path.parts),
    ]
    return "\n".join(lines) + "\n"


def _capability(library: str, version: str = "") -> str:
    return f"{library}({version})(64bit)"


def _any_of(names: Iterable[str]) -> str:
    return f"({' or '.join(names)})"
