"""Puzzle codes: the rules and a position in one word. This is a released format.

A code is `LO`, a version digit, a body and three check symbols, in Crockford's base 32.
`docs/puzzle-codes.md` lays out the body. Old codes must go on meaning the same board, so any
change needs a new version.
"""

import re
from functools import lru_cache

from lightsout_qt.core.formats.bits import cells_to_bits, matrix_from_bits, matrix_to_bits
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules, Shape

CODE_PATTERN = re.compile(r"\bL[O0][1-9][0-9A-Z]{7,}\b", re.IGNORECASE | re.ASCII)
"""What a code looks like, right or wrong."""

_PREFIX, _VERSION = "LO", "1"
_CLASSIC_MARK, _GENERAL_MARK = "C", "G"
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SYMBOL_OF_BITS = {f"{value:05b}": symbol for value, symbol in enumerate(_SYMBOLS)}
_TO_BITS = str.maketrans({symbol: bits for bits, symbol in _SYMBOL_OF_BITS.items()})
_LOOKALIKES = str.maketrans("OIL", "011", "- \t\r\n")
# A prime, so that any one wrong symbol or swapped pair changes the remainder.
_CHECK_MODULUS = 32749
_CHECK_SYMBOLS = 3
_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT, Shape.MERLIN, Shape.MATRIX)
_GOAL_OFF, _GOAL_ON, _GOAL_PATTERN = range(3)


def encode(board: Board) -> str:
    cells = cells_to_bits(board.cells, board.rules.states)
    if board.rules == CLASSIC:
        body = _CLASSIC_MARK + _to_symbols(cells)
    else:
        body = _GENERAL_MARK + _to_symbols(_rules_bits(board.rules) + cells)
    return _PREFIX + _VERSION + body + _check(body)


def decode(text: str) -> Board:
    """The board of a code. Case, hyphens and spaces are ignored, as is O for 0 and I or L for 1."""
    typed = text.strip().upper()
    if not typed.startswith((_PREFIX, "L0")):
        raise InputError("This is not a puzzle code. A code starts with LO.")
    symbols = typed[len(_PREFIX) :].translate(_LOOKALIKES)
    if stray := re.search(f"[^{_SYMBOLS}]", symbols):
        raise InputError("A puzzle code never contains “{symbol}”.", symbol=stray[0])
    version, body, check = symbols[:1], symbols[1:-_CHECK_SYMBOLS], symbols[-_CHECK_SYMBOLS:]
    if version.isdigit() and version > _VERSION:
        raise InputError("This puzzle code is mistyped, or needs a newer version of Lights Out.")
    if version != _VERSION or not body or check != _check(body):
        raise _mistyped()
    stream = _BitStream(body[1:].translate(_TO_BITS))
    if body[0] not in (_CLASSIC_MARK, _GENERAL_MARK):
        raise _mistyped()
    rules = CLASSIC if body[0] == _CLASSIC_MARK else _read_rules(stream)
    board = Board(rules, stream.cells(rules.size, rules.states))
    stream.finish()
    return board


def _mistyped() -> InputError:
    return InputError("This puzzle code has a typing mistake, or part of it is missing.")


def _to_symbols(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join([_SYMBOL_OF_BITS[bits[start : start + 5]] for start in range(0, len(bits), 5)])


def _check(body: str) -> str:
    """The symbols that make the version, body and check a multiple of the modulus."""
    number = int((_VERSION + body).translate(_TO_BITS), 2) << 5 * _CHECK_SYMBOLS
    return _to_symbols(f"{-number % _CHECK_MODULUS:015b}")


@lru_cache(maxsize=2)
def _rules_bits(rules: Rules) -> str:
    uniform = {(0,) * rules.size: _GOAL_OFF, (1,) * rules.size: _GOAL_ON}
    goal = uniform.get(rules.goal, _GOAL_PATTERN)
    bits = f"{rules.rows - 1:06b}{rules.columns - 1:06b}{_SHAPES.index(rules.shape):03b}"
    bits += f"{rules.wrap:b}{rules.states - 2:b}{goal:02b}"
    if goal == _GOAL_PATTERN:
        bits += cells_to_bits(rules.goal, rules.states)
    if rules.shape is Shape.MATRIX:
        bits += _matrix_bits(rules)
    return bits


def _matrix_bits(rules: Rules) -> str:
    """Presses that stay within their 3×3 square, as Flip's do, take a bit for each cell of it."""
    squares = Rules(rules.rows, rules.columns, Shape.SQUARE).press_table()
    pairs = list(zip(rules.matrix, squares, strict=True))
    if not all(set(square).issuperset(changed) for changed, square in pairs):
        return "0" + matrix_to_bits(rules.matrix)
    return "1" + "".join("01"[cell in changed] for changed, square in pairs for cell in square)


class _BitStream:
    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    def take(self, count: int) -> str:
        self._position += count
        if self._position > len(self._bits):
            raise _mistyped()
        return self._bits[self._position - count : self._position]

    def number(self, width: int, limit: int) -> int:
        number = int(self.take(width), 2)
        if number >= limit:
            raise _mistyped()
        return number

    def cells(self, count: int, states: int) -> tuple[int, ...]:
        return tuple(self.number(states - 1, states) for _ in range(count))

    def finish(self) -> None:
        padding = self._bits[self._position :]
        if len(padding) >= 5 or "1" in padding:
            raise _mistyped()


def _read_rules(stream: _BitStream) -> Rules:
    rows, columns = stream.number(6, 64) + 1, stream.number(6, 64) + 1
    shape = _SHAPES[stream.number(3, len(_SHAPES))]
    wrap, states = bool(stream.number(1, 2)), stream.number(1, 2) + 2
    size, goal_kind = rows * columns, stream.number(2, 3)
    goal = stream.cells(size, states) if goal_kind == _GOAL_PATTERN else (goal_kind,) * size
    matrix: tuple[tuple[int, ...], ...] = ()
    if shape is Shape.MATRIX and stream.number(1, 2):
        squares = Rules(rows, columns, Shape.SQUARE).press_table()
        matrix = tuple(tuple(cell for cell in square if stream.number(1, 2)) for square in squares)
    elif shape is Shape.MATRIX:
        matrix = matrix_from_bits(stream.take(size * size), size)
    return Rules(rows, columns, shape, wrap, states, goal, matrix)
