"""The `lightsout-qt` command. It reads its options before Qt loads: help needs no display."""

import argparse
import builtins
import gc
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from lightsout_qt import __version__
from lightsout_qt.app.troubleshooting import missing_library_advice
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.dashed_rows import protect_dashed_rows
from lightsout_qt.storage.preferences import LANGUAGES

_HUGE_PATTERN = 5000


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lightsout-qt",
        description="Play Lights Out. To solve boards in a terminal, see `lightsout --help`.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("board", nargs="?", metavar="BOARD", help="a file, puzzle code, Flip ID or rows to open")
    add(
        "--level", type=str.lower, choices=[level.value for level in Level], help="deal a new board"
    )
    add("--seed", type=int, metavar="N", help="deal the same board on every system")
    add("--settings", type=Path, metavar="FILE", help="keep scores and preferences in this file")
    add("--lang", type=str.lower, choices=list(LANGUAGES), help="the language, for this launch")
    add("--self-test", action="store_true", help="play a game on throwaway settings; exit 0 or 1")
    add("--screenshot", type=Path, metavar="FILE", help="with --self-test, save the window as PNG")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("-platform", metavar="NAME", help="Qt's window system, such as xcb or wayland")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. Returns its exit code."""
    parser = _parser()
    options = parser.parse_args(
        protect_dashed_rows(sys.argv[1:] if arguments is None else arguments)
    )
    if options.screenshot and not options.self_test:
        parser.error("--screenshot works only with --self-test")
    if options.board is not None and (options.level or options.seed is not None):
        parser.error("give either BOARD, or --level and --seed")
    # On a busy machine, the threads of numpy's BLAS double the time that a picture takes.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.disable()  # Importing makes many objects that stay for good, and no garbage.
    try:
        _import_pyside()
        from lightsout_qt.app.application import run
    except ImportError as error:
        if sys.stderr is None:  # The windowed build shows an exception in a message box.
            raise
        print(missing_library_advice(str(error)), file=sys.stderr)
        return 1
    finally:
        gc.freeze()
        gc.enable()
    return run(options)


def _import_pyside() -> None:
    """Without two costs that the game has no use for.

    PySide's import hook reads each module's source, looking for `__feature__`. And PySide
    compiles one huge pattern, which it needs only to describe the signature of a method.
    """
    plain_import = builtins.__import__
    plain_compile = re.compile

    def compile_unless_huge(pattern: Any, flags: int = 0) -> Any:
        is_huge = isinstance(pattern, str) and len(pattern) > _HUGE_PATTERN
        return _LatePattern(pattern, flags) if is_huge else plain_compile(pattern, flags)

    re.compile = compile_unless_huge
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.__import__ = plain_import
        re.compile = plain_compile


class _LatePattern:
    """A regular expression that is compiled when one of its methods is called."""

    def __init__(self, pattern: str, flags: int) -> None:
        self._arguments = pattern, flags

    def __getattr__(self, method: str) -> Callable[..., object]:
        return lambda *arguments: getattr(re.compile(*self._arguments), method)(*arguments)
