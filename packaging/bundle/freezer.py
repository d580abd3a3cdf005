"""A Python for the target system with PyInstaller in it, and the steps that it runs."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bundle import wheels
from product import PACKAGE, PACKAGING
from tools import Argument, announce, cached, run


@dataclass(frozen=True)
class Freezer:
    command: tuple[Argument, ...]
    environment: Mapping[str, str] = field(default_factory=dict)
    drive: str = ""  # Wine sees this machine's files under a drive letter.

    def run_module(self, module: str, *arguments: Argument) -> str:
        words = [f"{self.drive}{word}" if isinstance(word, Path) else word for word in arguments]
        environment = {"PYTHONUTF8": "1", **self.environment}
        return run(*self.command, "-m", module, *words, cwd=PACKAGING, environment=environment)

    def freeze(self, work: Path) -> Path:
        """Draw the icons into work/icons, freeze the game, and return the bundle's folder."""
        announce("Freezing the game")
        self.run_module("bundle.icons", work / "icons")
        self.run_module("bundle.pyside_helpers", work / "pyside_helpers")
        folders: list[Argument] = ["--distpath", work, "--workpath", work / "pyinstaller"]
        spec = PACKAGING / "lightsout.spec"
        self.run_module("PyInstaller", "--noconfirm", *folders, spec, "--", work)
        return work / PACKAGE

    def add_licences(self, folder: Path) -> None:
        self.run_module("bundle.licences", folder / "licences")


def native_freezer(
    platform: str | None = None,
    python: Argument = sys.executable,
    python_version: str = wheels.THIS_PYTHON,
) -> Freezer:
    """A Python of this machine, in an environment that holds nothing but the pinned wheels."""
    files = wheels.download(platform, python_version)

    def install(folder: Path) -> None:
        run(python, "-m", "venv", folder)
        run(wheels.venv_python(folder), "-m", "pip", "install", "--no-deps", *files)

    identity = run(python, "-c", "import sys; print(sys.base_prefix, sys.version)")
    return Freezer((wheels.venv_python(cached("pyinstaller", (identity, files), install)),))
