"""Which of the files that PyInstaller collects are worth shipping."""

import posixpath
import re
import sys
from pathlib import PurePosixPath

from languages import TRANSLATIONS

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "_hashlib",  # hashlib has its own code to fall back on, so OpenSSL can stay behind.
    "_bz2",
    "_decimal",
    "_lzma",
    "_ssl",
    "_uuid",
    "_zstd",
    "multiprocessing",  # Its start-up hook would slow every launch.
    "pydoc",
    "pyexpat",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
    "unittest",
]

# PyInstaller runs these before the game, which needs none of them. PySide's tells Qt where its
# plugins are, which Qt finds by itself except, for all that is known, in a Mac app.
UNUSED_HOOKS = {"pyi_rth_inspect", "pyi_rth_pkgutil"}
if sys.platform != "darwin":
    UNUSED_HOOKS.add("pyi_rth_pyside6")

QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qgif", "qjpeg", "qsvg", "qwebp"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
QT_TRANSLATIONS = {f"qtbase_{language.locale}.qm" for language in TRANSLATIONS}

# libQt6Gui.so.6, Qt6Gui.dll, anything in QtGui.framework, or the link to it that is named QtGui.
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?(\w+)(?:\.so\.|\.dll$|\.framework/|$)")
# Windows 10 has its own C runtime and ICU, and the game draws without OpenGL.
_NOT_FOR_WINDOWS = re.compile(r"(ucrtbase|api-ms-win-.*|icu.*|opengl32sw)\.dll", re.IGNORECASE)


def is_wanted(destination: str) -> bool:
    """Judge a file by its path inside the bundle."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "lightsout_qt":
        return path.suffix != ".ts"  # Only the compiled translations are read.
    if path.name == "direct_url.json":  # pip's note of where on the builder's disk a wheel was.
        return False
    if path.parent.parent.name == "plugins":
        return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    if path.parent.name == "translations":
        return path.name in QT_TRANSLATIONS
    if library := _QT_LIBRARY.search(str(path)):
        return library[1] in QT_LIBRARIES
    return not _NOT_FOR_WINDOWS.fullmatch(path.name)


def belongs_to_linux(source: str) -> bool:
    """Whether this is a library that must be the player's own, to match their drivers and fonts."""
    path = PurePosixPath(posixpath.normpath(source))
    in_system = re.fullmatch(r"(/usr)?/lib(64|/[\w-]+-linux-gnu)?", str(path.parent))
    beside_python = sys.platform == "linux" and str(path.parent) == f"{sys.base_prefix}/lib"
    return bool(in_system or beside_python) and not path.name.startswith("libpython")
