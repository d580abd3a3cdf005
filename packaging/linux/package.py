"""The steps of a Linux build, in order."""

import shutil
import sys
from pathlib import Path

import keyboard
from bundle.freezer import Freezer, native_freezer
from bundle.wheels import RELEASE_PYTHON, THIS_PYTHON
from dev import QT_PACKAGES, install_system_packages
from linux import binaries, deb, portable, rpm, verify
from tools import (
    WORK,
    conda_forge,
    empty_folder,
    has_micromamba,
    prefer,
    require,
    require_smaller,
    run,
)

BUILD_PACKAGES = "appstream binutils desktop-file-utils dpkg-dev lintian patchelf xvfb"
FULL_BUILD_PACKAGES = f"debian-archive-keyring debootstrap rpm weston {keyboard.SYSTEM_PACKAGES}"
DEB_LIMIT_MEGABYTES = 45


def build(quick: bool, strict: bool) -> list[Path]:
    install_tools(quick)
    work = empty_folder(WORK / "linux")
    freezer = linux_freezer(strict)
    bundle = freezer.freeze(work)
    freezer.add_licences(bundle)
    tidy_python(bundle)
    binaries.check_glibc(bundle, strict)

    debian_package = deb.build(bundle, work)
    require_smaller(debian_package, DEB_LIMIT_MEGABYTES)
    verify.check_contents(debian_package, work)
    if quick:
        return [debian_package]
    rpm_package = rpm.build(bundle, work)
    archive = portable.build(bundle, work, strict)
    verify.check_on_clean_system(debian_package, rpm_package, archive, work)
    return [debian_package, rpm_package, archive]


def install_tools(quick: bool) -> None:
    require(
        sys.platform == "linux" and shutil.which("apt-get"),
        "The Linux packages can only be built on Debian or Ubuntu.",
    )
    packages = f"{QT_PACKAGES} {BUILD_PACKAGES} {'' if quick else FULL_BUILD_PACKAGES}".split()
    if sys.base_prefix == "/usr":  # Debian splits these off from its Python.
        packages += [f"libpython{THIS_PYTHON}", f"python{THIS_PYTHON}-venv"]
    install_system_packages(packages)


def linux_freezer(strict: bool) -> Freezer:
    """conda-forge builds its Python with profile-guided optimisation, and for an old glibc."""
    shortfall = (
        "Without micromamba to fetch an optimised Python, the game is frozen with this one, "
        "and may open more slowly."
    )
    prefer(has_micromamba(), shortfall, strict=strict)
    if not has_micromamba():
        return native_freezer()
    python = conda_forge("linux-python", f"python={RELEASE_PYTHON}") / "bin/python"
    return native_freezer(python=python, python_version=RELEASE_PYTHON)


def tidy_python(bundle: Path) -> None:
    """A Python may have debug symbols, and look for libraries where it was built."""
    for path in [*bundle.glob("_internal/libpython*"), *bundle.rglob("lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", "--remove-section=.comment", path)
        run("patchelf", "--remove-rpath", path)
