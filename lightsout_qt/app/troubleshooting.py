"""What to tell someone whose system cannot open the window. It must work without Qt."""

import os
import re
import sys
from pathlib import Path

# Where Debian's name for a package does not follow from the name of its library.
_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def missing_library_advice(error: str) -> str:
    """What to install, given the text of an ImportError."""
    match = re.search(r"(lib[\w.+-]+?)\.so\.(\d+)(?=: cannot open)", error)
    if not match:
        return f"Lights Out could not load its parts: {error}\nInstall the game again."
    name = match[1].lower()
    version = match[2]
    package = _PACKAGES.get(match[0], f"{name}{'-' if name[-1].isdigit() else ''}{version}")
    return (
        f"Lights Out needs the system library {match[0]}, which is missing.\n"
        f"On Debian or Ubuntu, run: sudo apt install {package}\n"
        "On other systems, install the package that provides it."
    )


def no_window_advice(plugins: Path, qt_said: str) -> str:
    """Why Qt could not start. Its own message blames one library whatever the cause."""
    if sys.platform != "linux":
        return f"Lights Out could not open its window.\n{qt_said}"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return (
            "Lights Out found no display to open its window on.\n"
            "Start it from a desktop, or connect with `ssh -X`. "
            "The `lightsout` command solves boards in a terminal."
        )
    import ctypes

    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return missing_library_advice(str(error))
    return (
        f"Lights Out could not open its window on the display {display}.\n"
        "Start it from a desktop, and check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM."
    )
