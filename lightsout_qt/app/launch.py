"""The `lightsout-qt` command. It reads its options before Qt loads: help needs no display."""

import argparse
import builtins
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from lightsout_qt import __version__
from lightsout_qt.app.troubleshooting import missing_library_advice
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.dashed_rows import protect_dashed_rows
from lightsout_qt.storage.preferences import LANGUAGES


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
    """Import PySide without its import hook, which reads each module's source for `__feature__`."""
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import
