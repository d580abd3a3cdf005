"""A Windows Python under Wine, for building and verifying on Linux."""

import json
import re
import shlex
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle import wheels
from bundle.freezer import Freezer
from displays import x11_display
from tools import announce, cached, conda_forge, run, write_text

SYSTEM_PACKAGES = "binutils fonts-liberation nsis wine wine64 xvfb"
PLATFORM = "win_amd64"
SITE_PACKAGES = f"Python{wheels.RELEASE_PYTHON.replace('.', '')}/site-packages"
CRASH_HANDLER = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug"
WINDOW_METRICS = r"HKCU\Control Panel\Desktop\WindowMetrics"
# A LOGFONT like Windows' own 9-point sans. Qt cannot find the font that Wine names.
SYSTEM_FONT = struct.pack("<5l8x64s", -12, 0, 0, 0, 400, "Liberation Sans".encode("utf-16-le"))


def windows_python() -> Path:
    """conda-forge's Python for Windows. Its 3.12 crashes on Wine 8."""
    return conda_forge("windows-python", f"python={wheels.RELEASE_PYTHON}", platform="win-64")


def windows_user_base() -> Path:
    """The wheels, as a user's site-packages.

    From anywhere else, PyInstaller would take their DLLs for strays and bundle some twice.
    """
    files = wheels.download(PLATFORM, wheels.RELEASE_PYTHON)
    options = ["--no-deps", *wheels.pip_options(PLATFORM, wheels.RELEASE_PYTHON), *map(str, files)]
    return cached(
        "windows-packages",
        options,
        lambda base: wheels.pip("install", "--target", base / SITE_PACKAGES, *options),
    )


@contextmanager
def fresh_windows() -> Iterator[Freezer]:
    """A new Wine prefix that stands in for Windows 10, on a display of its own."""
    python = windows_python()
    user_base = windows_user_base()
    announce("Making a fresh Wine prefix")
    with tempfile.TemporaryDirectory(prefix="lightsout-") as prefix, x11_display() as display:
        environment = {
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            # No offers to download Mono or Gecko, and no entries in this machine's own menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": f"Z:{python};Z:{python / 'Library/bin'}",
            "PYTHONUSERBASE": f"Z:{user_base}",
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
        }
        try:
            _boot(environment)
            system = Path(prefix, "drive_c/windows/system32")
            _replace(system, python / "ucrtbase.dll")  # Wine's lacks functions that numpy calls.
            _add_icu(system, user_base / SITE_PACKAGES / "PySide6/Qt6Core.dll")
            yield Freezer(("wine", python / "python.exe"), environment, drive="Z:")
        finally:
            subprocess.call(["env", f"WINEPREFIX={prefix}", "wineserver", "--kill"])
            run("wineserver", "--wait", environment=environment)


def add_conda_licences(bundle: Path) -> None:
    """conda-forge packs the libraries under Python separately, each with its own licence."""
    bundled = {path.name.lower() for path in bundle.glob("_internal/*.dll")}
    for record in (windows_python() / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        names = {Path(file).name.lower() for file in package["files"]}
        if package["name"] != "python" and names & bundled:
            texts = Path(package["link"]["source"], "info/licenses")
            text = next(path for path in texts.iterdir() if path.suffix.lower() in ("", ".txt"))
            shutil.copyfile(text, bundle / "licences" / f"{package['name']}.txt")


def _boot(environment: dict[str, str]) -> None:
    font = SYSTEM_FONT.hex()
    commands = [
        ["wineboot", "--init"],
        ["winecfg", "-v", "win10"],
        # Without a debugger to wait for, a crash ends the program.
        ["reg", "delete", CRASH_HANDLER, "/v", "Debugger", "/f"],
        *(
            ["reg", "add", WINDOW_METRICS, "/v", name, "/t", "REG_BINARY", "/d", font, "/f"]
            for name in ("MenuFont", "MessageFont")
        ),
    ]
    # In one go, because each separate command waits some seconds for Wine to shut down.
    script = " && ".join(shlex.join(["wine", *command]) for command in commands)
    run("sh", "-c", f"{script} && wineserver --wait", environment=environment)


def _replace(system: Path, library: Path) -> None:
    (system / library.name).unlink(missing_ok=True)  # It may be a link into Wine's own files.
    shutil.copyfile(library, system / library.name)


def _add_icu(system: Path, qt_core: Path) -> None:
    """Qt uses the icuuc.dll of Windows 10, which Wine lacks.

    An ordinary ICU has the same functions with its version on the end of each name, so this
    links a DLL that has no code and forwards the ones that Qt imports.
    """
    libraries = conda_forge("windows-icu", "icu", platform="win-64") / "Library/bin"
    version = next(libraries.glob("icuuc[0-9]*.dll")).stem.removeprefix("icuuc")
    for name in ("icuuc", "icudt"):
        _replace(system, libraries / f"{name}{version}.dll")
    imports = run("objdump", "-p", qt_core).partition("DLL Name: icuuc.dll")[2].partition("\n\n")[0]
    functions = re.findall(r"\bu[a-z]*_\w+", imports)
    forwards = [f"{name} = icuuc{version}.{name}_{version}\n" for name in functions]
    exports = write_text(system / "icuuc.def", "LIBRARY icuuc.dll\nEXPORTS\n" + "".join(forwards))
    run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", system / "icuuc.dll", exports)
