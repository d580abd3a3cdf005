"""The public Python interface, described in `docs/python-api.md`. Only pictures need Qt.

Cells are numbered from 0: the lamps in reading order, then any separate switches.
"""

import secrets
from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING

from lightsout_qt.core.dealing import dealer
from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats import reader
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.formats.reader import UnclearReading, UnclearSymbols
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.formats.writer import as_puzzle_file
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.fitting import fit_lamps
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Rules, Shape
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import Cancelled, Solution, TimedOut, quiet_patterns, solve
from lightsout_qt.core.teaching.diagnosis import Diagnosis, diagnose

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

__all__ = [
    "PRESETS",
    "Board",
    "Cancelled",
    "Deal",
    "Diagnosis",
    "Ends",
    "Form",
    "Goal",
    "Hints",
    "InputError",
    "Level",
    "Only",
    "Reading",
    "Rules",
    "Shape",
    "Solution",
    "TimedOut",
    "UnclearReading",
    "UnclearSymbols",
    "deal",
    "decode",
    "diagnose",
    "encode",
    "quiet_patterns",
    "read",
    "read_all",
    "read_picture",
    "solve",
    "write",
]


def read(
    text: str | bytes,
    rules: Rules | None = None,
    *,
    lit: str | None = None,
    hole: str | None = None,
) -> Board:
    """The board in a typed grid, a puzzle file, a code or a Flip ID, played by `rules` if given."""
    if rules is None:
        return reader.only(read_all(text, Hints(lit, hole))).board
    layout = None if rules.form is Form.GRID else rules.form
    hints = Hints(lit, hole or ("_" if rules.holes else None), rules.states, layout)
    return fit_lamps(reader.only(read_all(text, hints)).board, rules)


def read_all(text: str | bytes, hints: Hints = NO_HINTS) -> tuple[Reading, ...]:
    """Every board in the text, each with its name and with notes on what was assumed."""
    return reader.read_boards(text, hints)


def read_picture(
    picture: "str | PathLike[str] | NDArray[uint8]",
    *,
    box: tuple[float, float, float, float] | None = None,
    corners: Sequence[tuple[float, float]] | None = None,
    size: tuple[int, int] | None = None,
    states: int | None = None,
    lit: str | None = None,
) -> Board:
    """The board in a picture file, or in an array of grey, RGB or RGBA bytes. This loads Qt."""
    import numpy as np

    from lightsout_qt.core.picture.reading import box_corners
    from lightsout_qt.files import pictures

    points = box_corners(*box) if box else None
    if corners is not None:
        if box or np.array(corners, object).shape != (4, 2):
            raise InputError("Give either a box, or four corners that are each (x, y).")
        points = tuple(corners)
    return pictures.read_picture(picture, corners=points, size=size, states=states, lit=lit).board


def write(board: Board, name: str = "") -> str:
    """A puzzle file, from which `read` gives the same board."""
    return as_puzzle_file(board, name)


def deal(
    rules: Rules = CLASSIC,
    *,
    level: Level | None = None,
    minimum: int | None = None,
    seed: int | None = None,
) -> Deal:
    """A solvable board of a `level`, or with an exact `minimum`, or else at random."""
    if level is not None and minimum is not None:
        raise InputError("Give a level or a minimum, not both.")
    if seed is None:
        seed = secrets.randbits(64)
    if minimum is not None:
        return dealer.deal(rules, minimum, SeededRandom(seed))
    return deal_level(rules, Level(level or Level.RANDOM), seed)
