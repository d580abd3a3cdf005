"""Check the real macOS wheels from any system: they exist, and pruning leaves a whole Qt."""

import re
from pathlib import Path
from zipfile import ZipFile

from bundle import pruning, wheels
from macos.package import wheel_platform
from tools import announce, require

NEEDED = (
    "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
    "PySide6/Qt/plugins/styles/libqmacstyle.dylib",
    "PySide6/Qt/plugins/iconengines/libqsvgicon.dylib",
    "PySide6/Qt/plugins/imageformats/libqsvg.dylib",
    "PySide6/QtCore.abi3.so",
    "PySide6/QtGui.abi3.so",
    "PySide6/QtWidgets.abi3.so",
    *(f"PySide6/Qt/translations/{name}" for name in sorted(pruning.QT_TRANSLATIONS)),
)
# How a Mach-O binary names a framework that it links to.
_LINK = re.compile(rb"@rpath/(Qt\w+\.framework/Versions/A/Qt\w+)\0")


def check() -> None:
    for processor in ("arm64", "x86_64"):
        # pip fails here if a pinned version has no wheel for the oldest macOS.
        files = wheels.download(wheel_platform(processor), wheels.RELEASE_PYTHON)
        announce(f"Checking the macOS wheels for {processor}")
        check_pruning(next(path for path in files if path.name.lower().startswith("pyside6")))


def check_pruning(qt_wheel: Path) -> None:
    """Everything needed must survive, with all the frameworks that it links to."""
    with ZipFile(qt_wheel) as wheel:
        kept = set(filter(pruning.is_wanted, wheel.namelist()))
        needed = list(NEEDED)
        for name in needed:  # The list grows as links are found.
            require(name in kept, f"The macOS app would lack {name}.")
            links = {f"PySide6/Qt/lib/{link.decode()}" for link in _LINK.findall(wheel.read(name))}
            needed += sorted(links.difference(needed))
    require(len(needed) > len(NEEDED), f"No links between binaries were found in {qt_wheel.name}.")
