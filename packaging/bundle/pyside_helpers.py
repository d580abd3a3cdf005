"""Compile the Python modules inside PySide's library. Run by the freezer.

Unless PySide finds them as files, it unzips and compiles them anew at every launch.
"""

import importlib
import os
import py_compile
import sys
from pathlib import Path

from tools import require

FOLDER = "files.dir"
# These write type stubs. PySide imports them at every launch, and then never calls them.
LEFT_EMPTY = ("pyi_generator", "enum_sig")


def compile_helpers(target: Path) -> None:
    os.environ["SBK_EMBED"] = "0"  # On import, it then unpacks them beside itself.
    unpacked = Path(importlib.import_module("shiboken6").__path__[0], FOLDER)
    sources = list(unpacked.rglob("*.py"))
    require(sources, f"PySide unpacked nothing into {unpacked}.")
    empty = unpacked / "empty"
    empty.touch()
    for source in sources:
        name = source.relative_to(unpacked)
        compiled = (target / name).with_suffix(".pyc")
        content = empty if source.stem in LEFT_EMPTY else source
        py_compile.compile(str(content), str(compiled), name.as_posix(), doraise=True)


if __name__ == "__main__":
    compile_helpers(Path(sys.argv[1]))
