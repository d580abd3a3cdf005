"""Puzzle codes: the rules and a position in one word. This is a released format.

A code is `LO`, a version digit, a body and three check symbols, in Crockford's base 32.
`docs/contributing/puzzle-codes.md` lays out the body. Old codes must go on meaning the same
board, so any change needs a new version.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import TypeVar

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.frame import MAX_LINE, MAX_SIDE, hexagon_spans
from lightsout_qt.core.puzzle.matrix import listed
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Rules, Shape
from lightsout_qt.core.puzzle.wiring import check_steps

T = TypeVar("T")

CODE_PATTERN = re.compile(r"\bL[O0][1-9][0-9A-Z]{7,}\b", re.IGNORECASE | re.ASCII)
"""What a code looks like, right or wrong."""

_PREFIX = "LO"
# A version and a kind. A board takes the first that can hold its rules.
_CLASSIC = "1C"
_PLAIN_GRID = "1G"
_ANY_WIRING = "2W"
_ANY_RULES = "3D"
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SYMBOL_OF_BITS = {f"{value:05b}": symbol for value, symbol in enumerate(_SYMBOLS)}
_TO_BITS = str.maketrans({symbol: bits for bits, symbol in _SYMBOL_OF_BITS.items()})
_LOOKALIKES = str.maketrans("OIL", "011", "- \t\r\n")
# A prime, so that any one wrong symbol or swapped pair changes the remainder.
_CHECK_MODULUS = 32749
_CHECK_SYMBOLS = 3
_FROM_TEXT = bytes.maketrans(b"01", b"\0\1")

# The order of each is part of the format.
_GRID_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT, Shape.MERLIN, Shape.MATRIX)
_SHAPES = (*_GRID_SHAPES, Shape.ROW_COLUMN)
_FORMS = (Form.GRID, Form.ROW, Form.RING, Form.HEX, Form.CUBE)
_GOALS = (Goal.OFF, Goal.ON, None, Goal.EQUAL)
_ENDS = (Ends.WRAP, Ends.STOP)
_ONLY = (Only.ANY, Only.LIT)

_CUBE_SIDES = 16
_HEXAGON_SIDES = 32
_INDENTS = 256
_SWITCH_COUNTS = 2048
_NAME_LENGTHS = 256
_USUAL_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_written_rules: Memo[tuple[str, str]] = Memo()


def encode(board: Board) -> str:
    """The code of a board."""
    rules = board.rules
    kind, bits = _written_rules.get(rules, lambda: _write_rules(rules))
    body = kind + _to_symbols(bits + _cells_to_bits(board.cells, rules.states))
    return _PREFIX + body + _check(body)


def decode(text: str) -> Board:
    """The board of a code. Case, hyphens and spaces are ignored, as is O for 0 and I or L for 1."""
    typed = text.strip().upper()
    if not typed.startswith((_PREFIX, "L0")):
        raise InputError("This is not a puzzle code. A code starts with LO.")
    symbols = typed[len(_PREFIX) :].translate(_LOOKALIKES)
    if stray := re.search(f"[^{_SYMBOLS}]", symbols):
        raise InputError("A puzzle code never contains “{symbol}”.", symbol=stray[0])
    body = symbols[:-_CHECK_SYMBOLS]
    check = symbols[-_CHECK_SYMBOLS:]
    kind = body[:2]
    if symbols[:1].isdigit() and symbols[0] > "1" and kind not in (_ANY_WIRING, _ANY_RULES):
        raise InputError("This puzzle code is mistyped, or needs a newer version of Lights Out.")
    if kind not in (_CLASSIC, _PLAIN_GRID, _ANY_WIRING, _ANY_RULES) or check != _check(body):
        raise _mistyped()
    stream = _BitStream(body[2:].translate(_TO_BITS))
    rules = _read_rules_of_kind(kind, stream)
    board = Board(rules, stream.cells(rules.size, rules.states))
    stream.finish()
    return board


def _write_rules(rules: Rules) -> tuple[str, str]:
    if rules == CLASSIC:
        return _CLASSIC, ""
    additions = (rules.backward, rules.ends is Ends.STOP, rules.only is Only.LIT)
    if any(additions):
        return _ANY_RULES, "".join(f"{flag:b}" for flag in additions) + _rules_to_bits(rules)
    if _is_plain_grid(rules):
        return _PLAIN_GRID, _plain_grid_to_bits(rules)
    return _ANY_WIRING, _rules_to_bits(rules)


def _read_rules_of_kind(kind: str, stream: "_BitStream") -> Rules:
    if kind == _CLASSIC:
        return CLASSIC
    if kind == _PLAIN_GRID:
        return _read_plain_grid(stream)
    if kind == _ANY_WIRING:
        return _read_rules(stream, Ends.WRAP)
    backward = stream.flag()
    ends = stream.choice(_ENDS)
    only = stream.choice(_ONLY)
    return replace(_read_rules(stream, ends), backward=backward, only=only)


def _to_symbols(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join([_SYMBOL_OF_BITS[bits[start : start + 5]] for start in range(0, len(bits), 5)])


def _check(body: str) -> str:
    """The symbols that make the body and check a multiple of the modulus."""
    number = int(body.translate(_TO_BITS), 2) << 5 * _CHECK_SYMBOLS
    return _to_symbols(f"{-number % _CHECK_MODULUS:015b}")


class _BitStream:
    """Reads a code's bits in order. A number takes as many bits as the highest below its limit."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    def take(self, count: int) -> str:
        self._position += count
        if self._position > len(self._bits):
            raise _mistyped()
        return self._bits[self._position - count : self._position]

    def number(self, limit: int) -> int:
        number = int(self.take(_width(limit)), 2)
        if number >= limit:
            raise _mistyped()
        return number

    def flag(self) -> bool:
        return self.take(1) == "1"

    def choice(self, choices: Sequence[T]) -> T:
        return choices[self.number(len(choices))]

    def cells(self, count: int, states: int) -> tuple[int, ...]:
        return tuple(self.number(states) for _ in range(count))

    def members(self, count: int) -> tuple[int, ...]:
        """Which of the next `count` bits are set."""
        return tuple(index for index, bit in enumerate(self.take(count)) if bit == "1")

    def finish(self) -> None:
        padding = self._bits[self._position :]
        if len(padding) >= 5 or "1" in padding:
            raise _mistyped()


def _mistyped() -> InputError:
    return InputError("This puzzle code has a typing mistake, or part of it is missing.")


def _number_to_bits(number: int, limit: int) -> str:
    return f"{number:0{_width(limit)}b}"


def _cells_to_bits(cells: Sequence[int], states: int) -> str:
    bits = {state: _number_to_bits(state, states) for state in set(cells)}
    return "".join(map(bits.__getitem__, cells))


def _width(limit: int) -> int:
    return max(1, (limit - 1).bit_length())


def _matrix_to_bits(matrix: Sequence[Sequence[int]]) -> str:
    """Bit `press * size + cell` says that the press changes the cell."""
    size = len(matrix)
    bits = bytearray(b"0" * size * size)
    for press, changed in enumerate(matrix):
        for cell in changed:
            bits[press * size + cell] = ord("1")
    return bits.decode()


def matrix_from_bits(bits: str, size: int) -> tuple[tuple[int, ...], ...]:
    """The lamps that each press changes, from a bit for every press and lamp."""
    cells = list(range(size))  # Shared by all rows, or a dense matrix would fill the memory.
    return tuple(
        tuple(compress(cells, bits[start : start + size].encode().translate(_FROM_TEXT)))
        for start in range(0, size * size, size)
    )


def _is_plain_grid(rules: Rules) -> bool:
    """Whether version 1 can hold the rules."""
    plain_press = rules.shape in _GRID_SHAPES and rules.itself and not _repeats(rules)
    return rules.full_grid and plain_press and rules.states <= 3 and not rules.equal


def _repeats(rules: Rules) -> bool:
    """Whether some press moves a lamp by more than one step."""
    return any(len(set(steps)) < len(steps) for steps in rules.matrix if steps)


def _plain_grid_to_bits(rules: Rules) -> str:
    bits = _size_bits(rules) + _choice(rules.shape, _GRID_SHAPES)
    bits += f"{rules.wrap:b}{rules.states - 2:b}" + _goal_bits(rules)
    return bits + (_matrix_bits(rules) if rules.shape is Shape.MATRIX else "")


def _read_plain_grid(stream: _BitStream) -> Rules:
    rows = stream.number(MAX_SIDE) + 1
    columns = stream.number(MAX_SIDE) + 1
    shape = stream.choice(_GRID_SHAPES)
    wrap = stream.flag()
    states = stream.number(2) + 2
    lamps = _read_goal(stream, Rules(rows, columns, states=states), _GOALS[:3])
    matrix: tuple[tuple[int, ...], ...] = ()
    if shape is Shape.MATRIX and stream.flag():
        squares = Rules(rows, columns, Shape.SQUARE).press_table()
        matrix = tuple(tuple(cell for cell in square if stream.flag()) for square in squares)
    elif shape is Shape.MATRIX:
        matrix = matrix_from_bits(stream.take(lamps.size**2), lamps.size)
    return replace(lamps, shape=shape, wrap=wrap, matrix=matrix)


def _rules_to_bits(rules: Rules) -> str:
    bits = _choice(rules.form, _FORMS) + _size_bits(rules) + f"{bool(rules.holes):b}"
    if rules.holes:
        bits += _members(rules.holes, len(rules.frame.places))
    bits += f"{rules.states - 2:03b}" + _goal_bits(rules) + _choice(rules.shape, _SHAPES)
    if rules.shape is not Shape.MATRIX:
        return bits + f"{rules.wrap:b}{rules.itself:b}"
    repeats = _repeats(rules)
    bits += _name_bits(rules.switches) + _members(rules.fixed, rules.size) + f"{repeats:b}"
    directions = (1, -1) if rules.ends is Ends.STOP else (1,)
    amounts = _amounts(rules, repeats=repeats)
    presses = (rules.matrix[cell] for cell in rules.wiring.pressable)
    effects = (listed(steps, direction) for steps in presses for direction in directions)
    return bits + "".join(_effect_bits(lamps, rules.size, amounts) for lamps in effects)


def _read_rules(stream: _BitStream, ends: Ends) -> Rules:
    rules = _read_size(stream, stream.choice(_FORMS))
    holes = stream.members(rules.size) if stream.flag() else ()
    rules = replace(rules, holes=holes, goal=(), states=stream.number(8) + 2, ends=ends)
    rules = _read_goal(stream, rules, _GOALS)
    if (shape := stream.choice(_SHAPES)) is not Shape.MATRIX:
        return replace(rules, shape=shape, wrap=stream.flag(), itself=stream.flag())
    names = _read_names(stream)
    fixed = set(stream.members(rules.size))
    amounts = _amounts(rules, repeats=stream.flag())
    keys: list[int | str] = [*(lamp for lamp in range(rules.size) if lamp not in fixed), *names]
    presses = {}
    back = {}
    steps = 0
    for key in keys:
        presses[key] = _read_effect(stream, rules.size, amounts)
        back[key] = _read_effect(stream, rules.size, amounts) if ends is Ends.STOP else ()
        steps += len(presses[key]) + len(back[key])
        check_steps(steps)
    return rules.wired(presses, back)


def _amounts(rules: Rules, *, repeats: bool) -> int:
    """One more than a press can move a lamp by. Between stops, a full turn does not cancel out."""
    return rules.states + (rules.ends is Ends.STOP) if repeats else 2


def _choice(chosen: object, choices: Sequence[object]) -> str:
    return _number_to_bits(choices.index(chosen), len(choices))


def _members(members: Sequence[int], count: int) -> str:
    chosen = set(members)
    return "".join("01"[index in chosen] for index in range(count))


def _size_bits(rules: Rules) -> str:
    if rules.form in (Form.ROW, Form.RING):
        return _number_to_bits(rules.columns - 1, MAX_LINE)
    if rules.form is Form.CUBE:
        return _number_to_bits(rules.frame.face_side - 1, _CUBE_SIDES)
    rows = _number_to_bits(rules.rows - 1, MAX_SIDE)
    if rules.form is Form.GRID:
        return rows + _number_to_bits(rules.columns - 1, MAX_SIDE)
    if rules.spans == hexagon_spans(side := (rules.rows + 1) // 2):
        return "1" + _number_to_bits(side - 1, _HEXAGON_SIDES)
    spans = (
        _number_to_bits(indent, _INDENTS) + _number_to_bits(length - 1, MAX_SIDE)
        for indent, length in rules.spans
    )
    return "0" + rows + "".join(spans)


def _read_size(stream: _BitStream, form: Form) -> Rules:
    if form in (Form.ROW, Form.RING):
        return Rules(1, stream.number(MAX_LINE) + 1, form=form)
    if form is Form.CUBE:
        return Rules.cube(stream.number(_CUBE_SIDES) + 1)
    if form is Form.GRID:
        return Rules(stream.number(MAX_SIDE) + 1, stream.number(MAX_SIDE) + 1)
    if stream.flag():
        return Rules.hexagon(stream.number(_HEXAGON_SIDES) + 1)
    rows = range(stream.number(MAX_SIDE) + 1)
    return Rules.hex_rows((stream.number(_INDENTS), stream.number(MAX_SIDE) + 1) for _ in rows)


def _goal_bits(rules: Rules) -> str:
    pattern = "" if rules.named_goal else _cells_to_bits(rules.goal, rules.states)
    return _choice(rules.named_goal, _GOALS) + pattern


def _read_goal(stream: _BitStream, rules: Rules, goals: Sequence[Goal | None]) -> Rules:
    return rules.with_goal(stream.choice(goals) or stream.cells(rules.size, rules.states))


def _matrix_bits(rules: Rules) -> str:
    """Presses that stay within their 3×3 square, as Flip's do, take a bit for each cell of it."""
    squares = Rules(rules.rows, rules.columns, Shape.SQUARE).press_table()
    pairs = list(zip(rules.wiring.effects, squares, strict=True))
    if not all(set(square).issuperset(changed) for changed, square in pairs):
        return "0" + _matrix_to_bits(rules.wiring.effects)
    return "1" + "".join("01"[cell in changed] for changed, square in pairs for cell in square)


def _name_bits(names: tuple[str, ...]) -> str:
    count = _number_to_bits(len(names), _SWITCH_COUNTS)
    if names == tuple(_USUAL_NAMES[: len(names)]):
        return count + "1"
    spelt = b"".join(bytes([len(name.encode())]) + name.encode() for name in names)
    return count + "0" + _cells_to_bits(spelt, _NAME_LENGTHS)


def _read_names(stream: _BitStream) -> list[str]:
    count = stream.number(_SWITCH_COUNTS)
    if stream.flag():
        names = list(_USUAL_NAMES[:count])
    else:
        spelt = [bytes(stream.cells(stream.number(_NAME_LENGTHS), 256)) for _ in range(count)]
        try:
            names = [name.decode() for name in spelt]
        except UnicodeDecodeError:
            raise _mistyped() from None
    if len(set(names)) != count:
        raise _mistyped()
    return names


def _effect_bits(lamps: tuple[int, ...], size: int, amounts: int) -> str:
    """The shorter of a list of the lamps, and an amount for every lamp."""
    as_list = _number_to_bits(len(lamps), size * amounts) + _cells_to_bits(lamps, size)
    if len(as_list) < size * (amounts - 1).bit_length():
        return "1" + as_list
    steps = Counter(lamps)
    return "0" + _cells_to_bits([steps[lamp] for lamp in range(size)], amounts)


def _read_effect(stream: _BitStream, size: int, amounts: int) -> tuple[int, ...]:
    if stream.flag():
        return stream.cells(stream.number(size * amounts), size)
    steps = enumerate(stream.cells(size, amounts))
    return tuple(lamp for lamp, amount in steps for _ in range(amount))
