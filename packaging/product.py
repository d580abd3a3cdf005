"""What is being packaged: its names, its version and where its parts are."""

import runpy
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
RESOURCES = ROOT / "resources"
ICON = RESOURCES / "icon.svg"

NAME = "Lights Out"
PACKAGE = "lightsout-qt"
WINDOW_COMMAND = "lightsout-qt"
TERMINAL_COMMAND = "lightsout"
VERSION: str = runpy.run_path(str(ROOT / "lightsout_qt" / "__init__.py"))["__version__"]

# AppStream and macOS want a reversed domain name. The project has none, and nobody owns .local.
APPLICATION_ID = "local.lightsout.game"
EXTENSION = "lightsout"  # Of a saved puzzle.
MEDIA_TYPE = "application/x-lightsout-puzzle"
WINDOWS_FILE_TYPE = "LightsOut.Puzzle"
PUBLISHER = "The Lights Out contributors"
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)
