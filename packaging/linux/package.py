"""The steps of a Linux build, in order."""

import shutil
import sys
from pathlib import Path

from bundle.freezer import native_freezer
from bundle.wheels import THIS_PYTHON
from dev import QT_PACKAGES, install_system_packages
from linux import deb, portable, verify
from tools import WORK, empty_folder, require, require_smaller, run

BUILD_PACKAGES = "appstream binutils desktop-file-utils dpkg-dev lintian patchelf xvfb"
CLEAN_SYSTEM_PACKAGES = "debian-archive-keyring debootstrap weston"
DEB_LIMIT_MEGABYTES = 45


def build(quick: bool) -> list[Path]:
    require(
        sys.platform == "linux" and shutil.which("apt-get"),
        "The Linux packages can only be built on Debian or Ubuntu.",
    )
    install_tools(quick)
    work = empty_folder(WORK / "linux")
    freezer = native_freezer()
    bundle = freezer.freeze(work)
    freezer.add_licences(bundle)
    tidy_python(bundle)

    package = deb.build(bundle, work)
    require_smaller(package, DEB_LIMIT_MEGABYTES)
    verify.check_contents(package, work)
    if quick:
        return [package]
    archive = portable.build(bundle, work)
    verify.check_on_clean_system(package, archive, work)
    return [package, archive]


def install_tools(quick: bool) -> None:
    packages = f"{QT_PACKAGES} {BUILD_PACKAGES} {'' if quick else CLEAN_SYSTEM_PACKAGES}".split()
    if sys.base_prefix == "/usr":  # Debian splits these off from its Python.
        packages += [f"libpython{THIS_PYTHON}", f"python{THIS_PYTHON}-venv"]
    install_system_packages(packages)


def tidy_python(bundle: Path) -> None:
    """A Python built from source has debug symbols, and looks for libraries where it was built."""
    for path in [*bundle.glob("_internal/libpython*"), *bundle.rglob("lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", "--remove-section=.comment", path)
        run("patchelf", "--remove-rpath", path)
