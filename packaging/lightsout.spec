"""The PyInstaller spec for every system. Its one argument is the build's work folder."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

sys.path.insert(0, SPECPATH)  # noqa: F821 (PyInstaller defines it)

from bundle import pruning, pyside_helpers
from product import NAME, PACKAGE, PACKAGING, RESOURCES, ROOT, TERMINAL_COMMAND, WINDOW_COMMAND

work = Path(sys.argv[1])
icons = work / "icons"
# Named one by one, so that a module which is imported late is not missed.
game_modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "lightsout_qt").rglob("*.py"))
    if not path.stem.startswith("__")
]

analysis = Analysis(
    [str(PACKAGING / "bundle" / "entry" / script) for script in ("window.py", "terminal.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(RESOURCES), "lightsout_qt/_resources"),
        (str(work / "pyside_helpers"), f"shiboken6/{pyside_helpers.FOLDER}"),
    ],
    # miniaudio's compiled half imports _cffi_backend, where PyInstaller cannot see it.
    hiddenimports=[*game_modules, "_cffi_backend"],
    excludes=pruning.UNUSED_MODULES,
    # Loose files load sooner than a compressed archive. Windows scans each one, so not there.
    noarchive=sys.platform == "linux",
)
files = [
    (destination, source, kind)
    for destination, source, kind in analysis.binaries + analysis.datas
    if pruning.is_wanted(destination) and not pruning.belongs_to_linux(source)
]
modules = PYZ(analysis.pure)


def executable(name: str, *, console: bool, without: str) -> EXE:
    options = {}
    if sys.platform == "win32":
        from windows.version_resource import version_resource

        options = {"icon": str(icons / "icon.ico"), "version": version_resource(name)}
    left_out = {without, *pruning.UNUSED_HOOKS}
    scripts = [script for script in analysis.scripts if script[0] not in left_out]
    return EXE(
        modules, scripts, name=name, console=console, exclude_binaries=True, upx=False, **options
    )


folder = COLLECT(
    executable(WINDOW_COMMAND, console=False, without="terminal"),
    executable(TERMINAL_COMMAND, console=True, without="window"),
    files,
    name=PACKAGE,
    upx=False,
)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    from macos.info_plist import info_plist

    BUNDLE(folder, name=f"{NAME}.app", icon=str(icons / "icon.icns"), info_plist=info_plist())
