"""Puzzle codes: the rules and a position in one word. This is a released format.

A code is `LO`, a version digit, a body and three check symbols, in Crockford's base 32.
`docs/puzzle-codes.md` lays out the body. Old codes must go on meaning the same board, so any
change needs a new version.
"""

import re

from lightsout_qt.core.formats import code_rules
from lightsout_qt.core.formats.bits import BitStream, cells_to_bits, mistyped
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules

CODE_PATTERN = re.compile(r"\bL[O0][1-9][0-9A-Z]{7,}\b", re.IGNORECASE | re.ASCII)
"""What a code looks like, right or wrong."""

_PREFIX = "LO"
# A version and a kind. A board takes the first that can hold its rules.
_CLASSIC, _PLAIN_GRID, _ANY_RULES = "1C", "1G", "2W"
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SYMBOL_OF_BITS = {f"{value:05b}": symbol for value, symbol in enumerate(_SYMBOLS)}
_TO_BITS = str.maketrans({symbol: bits for bits, symbol in _SYMBOL_OF_BITS.items()})
_LOOKALIKES = str.maketrans("OIL", "011", "- \t\r\n")
# A prime, so that any one wrong symbol or swapped pair changes the remainder.
_CHECK_MODULUS = 32749
_CHECK_SYMBOLS = 3
_READERS = {_PLAIN_GRID: code_rules.read_plain_grid, _ANY_RULES: code_rules.read_rules}

_written_rules: Memo[tuple[str, str]] = Memo()


def encode(board: Board) -> str:
    rules = board.rules
    kind, bits = _written_rules.get(rules, lambda: _write_rules(rules))
    body = kind + _to_symbols(bits + cells_to_bits(board.cells, rules.states))
    return _PREFIX + body + _check(body)


def decode(text: str) -> Board:
    """The board of a code. Case, hyphens and spaces are ignored, as is O for 0 and I or L for 1."""
    typed = text.strip().upper()
    if not typed.startswith((_PREFIX, "L0")):
        raise InputError("This is not a puzzle code. A code starts with LO.")
    symbols = typed[len(_PREFIX) :].translate(_LOOKALIKES)
    if stray := re.search(f"[^{_SYMBOLS}]", symbols):
        raise InputError("A puzzle code never contains “{symbol}”.", symbol=stray[0])
    body, check = symbols[:-_CHECK_SYMBOLS], symbols[-_CHECK_SYMBOLS:]
    kind = body[:2]
    if symbols[:1].isdigit() and symbols[0] > "1" and kind != _ANY_RULES:
        raise InputError("This puzzle code is mistyped, or needs a newer version of Lights Out.")
    if kind not in (_CLASSIC, *_READERS) or check != _check(body):
        raise mistyped()
    stream = BitStream(body[2:].translate(_TO_BITS))
    rules = CLASSIC if kind == _CLASSIC else _READERS[kind](stream)
    board = Board(rules, stream.cells(rules.size, rules.states))
    stream.finish()
    return board


def _write_rules(rules: Rules) -> tuple[str, str]:
    if rules == CLASSIC:
        return _CLASSIC, ""
    if code_rules.is_plain_grid(rules):
        return _PLAIN_GRID, code_rules.plain_grid_to_bits(rules)
    return _ANY_RULES, code_rules.rules_to_bits(rules)


def _to_symbols(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join([_SYMBOL_OF_BITS[bits[start : start + 5]] for start in range(0, len(bits), 5)])


def _check(body: str) -> str:
    """The symbols that make the body and check a multiple of the modulus."""
    number = int(body.translate(_TO_BITS), 2) << 5 * _CHECK_SYMBOLS
    return _to_symbols(f"{-number % _CHECK_MODULUS:015b}")
