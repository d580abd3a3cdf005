"""Stamp each puzzle of the journey with the code and the minimum of its drawing.

Run it as `python -m scripts.journey` after editing a chapter.
"""

import re
import sys

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.reader import read_boards
from lightsout_qt.core.modes.chapters import DIVIDER
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import solve
from lightsout_qt.session.context import chapter_files

_STAMP = re.compile(r"^# (?:Code|Minimum):.*\n?", re.MULTILINE)


def stamped(chapter: str) -> str:
    readings = read_boards(chapter)
    story, *parts = _STAMP.sub("", chapter).split(DIVIDER)
    if len(parts) != len(readings):
        raise ValueError("Each puzzle must follow a line ===.")
    puzzles = [
        f"{part.rstrip()}\n{_stamp(reading.name, reading.board)}"
        for part, reading in zip(parts, readings, strict=True)
    ]
    return DIVIDER.join([story, *puzzles])


def _stamp(name: str, board: Board) -> str:
    solution = solve(board)
    if not (solution.minimum and solution.shortest):
        raise ValueError(f"“{name}” must have a proven minimum of at least one press.")
    return f"# Code: {encode(board)}\n# Minimum: {solution.minimum}\n"


def main() -> int:
    for path in chapter_files():
        try:
            path.write_bytes(stamped(path.read_text(encoding="utf-8-sig")).encode())
        except ValueError as error:
            print(f"{path.name}: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
