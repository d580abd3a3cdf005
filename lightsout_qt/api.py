"""The public Python interface, described in `docs/python-api.md`. It does not import Qt.

Cells are numbered row by row from 0.
"""

import secrets
from dataclasses import replace

from lightsout_qt.core.dealing import dealer
from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats import reader
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.formats.reader import UnclearSymbols
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import Cancelled, Solution, quiet_patterns, solve

__all__ = [
    "PRESETS",
    "Board",
    "Cancelled",
    "Deal",
    "InputError",
    "Level",
    "Rules",
    "Shape",
    "Solution",
    "UnclearSymbols",
    "deal",
    "decode",
    "encode",
    "quiet_patterns",
    "read",
    "solve",
]


def read(text: str | bytes, rules: Rules | None = None, *, lit: str | None = None) -> Board:
    """The board in a typed grid, a puzzle code or a Flip ID, played by `rules` if given."""
    board = reader.read_board(text, lit=lit, states=rules.states if rules else None).board
    if rules is None:
        return board
    if (board.rules.rows, board.rules.columns) != (rules.rows, rules.columns):
        raise InputError(
            f"The board is {board.rules.rows}×{board.rules.columns}, "
            f"but the rules are for {rules.rows}×{rules.columns}."
        )
    return replace(board, rules=rules)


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
