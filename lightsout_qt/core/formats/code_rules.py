"""The rules within a puzzle code, as bits. `docs/puzzle-codes.md` lays them out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lightsout_qt.core.formats.bits import (
    BitStream,
    cells_to_bits,
    matrix_from_bits,
    matrix_to_bits,
    mistyped,
    number_to_bits,
)
from lightsout_qt.core.puzzle.frame import MAX_LINE, MAX_SIDE, hexagon_spans
from lightsout_qt.core.puzzle.rules import Form, Goal, Rules, Shape
from lightsout_qt.core.puzzle.wiring import check_steps

# The order of each is part of the format.
_GRID_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT, Shape.MERLIN, Shape.MATRIX)
_SHAPES = (*_GRID_SHAPES, Shape.ROW_COLUMN)
_FORMS = (Form.GRID, Form.ROW, Form.RING, Form.HEX, Form.CUBE)
_GOALS = (Goal.OFF, Goal.ON, None, Goal.EQUAL)

_CUBE_SIDES, _HEXAGON_SIDES, _INDENTS = 16, 32, 256
_SWITCH_COUNTS, _NAME_LENGTHS = 2048, 256
_USUAL_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def is_plain_grid(rules: Rules) -> bool:
    """Whether version 1 can hold the rules."""
    plain_press = rules.shape in _GRID_SHAPES and rules.itself and not rules.repeats
    return rules.full_grid and plain_press and rules.states <= 3 and not rules.equal


def plain_grid_to_bits(rules: Rules) -> str:
    bits = _size_bits(rules) + _choice(rules.shape, _GRID_SHAPES)
    bits += f"{rules.wrap:b}{rules.states - 2:b}" + _goal_bits(rules)
    return bits + (_matrix_bits(rules) if rules.shape is Shape.MATRIX else "")


def read_plain_grid(stream: BitStream) -> Rules:
    rows, columns = stream.number(MAX_SIDE) + 1, stream.number(MAX_SIDE) + 1
    shape, wrap, states = stream.choice(_GRID_SHAPES), stream.flag(), stream.number(2) + 2
    lamps = _read_goal(stream, Rules(rows, columns, states=states), _GOALS[:3])
    matrix: tuple[tuple[int, ...], ...] = ()
    if shape is Shape.MATRIX and stream.flag():
        squares = Rules(rows, columns, Shape.SQUARE).press_table()
        matrix = tuple(tuple(cell for cell in square if stream.flag()) for square in squares)
    elif shape is Shape.MATRIX:
        matrix = matrix_from_bits(stream.take(lamps.size**2), lamps.size)
    return replace(lamps, shape=shape, wrap=wrap, matrix=matrix)


def rules_to_bits(rules: Rules) -> str:
    bits = _choice(rules.form, _FORMS) + _size_bits(rules) + f"{bool(rules.holes):b}"
    if rules.holes:
        bits += _members(rules.holes, len(rules.frame.places))
    bits += f"{rules.states - 2:03b}" + _goal_bits(rules) + _choice(rules.shape, _SHAPES)
    if rules.shape is not Shape.MATRIX:
        return bits + f"{rules.wrap:b}{rules.itself:b}"
    bits += _name_bits(rules.switches) + _members(rules.fixed, rules.size) + f"{rules.repeats:b}"
    amounts = rules.states if rules.repeats else 2
    effects = (rules.matrix[cell] for cell in rules.wiring.pressable)
    return bits + "".join(_effect_bits(lamps, rules.size, amounts) for lamps in effects)


def read_rules(stream: BitStream) -> Rules:
    rules = _read_size(stream, stream.choice(_FORMS))
    holes = stream.members(rules.size) if stream.flag() else ()
    rules = replace(rules, holes=holes, goal=(), states=stream.number(8) + 2)
    rules = _read_goal(stream, rules, _GOALS)
    if (shape := stream.choice(_SHAPES)) is not Shape.MATRIX:
        return replace(rules, shape=shape, wrap=stream.flag(), itself=stream.flag())
    names, fixed = _read_names(stream), set(stream.members(rules.size))
    amounts = rules.states if stream.flag() else 2
    keys: list[int | str] = [*(lamp for lamp in range(rules.size) if lamp not in fixed), *names]
    presses, steps = {}, 0
    for key in keys:
        presses[key] = _read_effect(stream, rules.size, amounts)
        steps += len(presses[key])
        check_steps(steps)
    return rules.wired(presses)


def _choice(chosen: object, choices: Sequence[object]) -> str:
    return number_to_bits(choices.index(chosen), len(choices))


def _members(members: Sequence[int], count: int) -> str:
    chosen = set(members)
    return "".join("01"[index in chosen] for index in range(count))


def _size_bits(rules: Rules) -> str:
    if rules.form in (Form.ROW, Form.RING):
        return number_to_bits(rules.columns - 1, MAX_LINE)
    if rules.form is Form.CUBE:
        return number_to_bits(rules.frame.face_side - 1, _CUBE_SIDES)
    rows = number_to_bits(rules.rows - 1, MAX_SIDE)
    if rules.form is Form.GRID:
        return rows + number_to_bits(rules.columns - 1, MAX_SIDE)
    if rules.spans == hexagon_spans(side := (rules.rows + 1) // 2):
        return "1" + number_to_bits(side - 1, _HEXAGON_SIDES)
    spans = (
        number_to_bits(indent, _INDENTS) + number_to_bits(length - 1, MAX_SIDE)
        for indent, length in rules.spans
    )
    return "0" + rows + "".join(spans)


def _read_size(stream: BitStream, form: Form) -> Rules:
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
    pattern = "" if rules.named_goal else cells_to_bits(rules.goal, rules.states)
    return _choice(rules.named_goal, _GOALS) + pattern


def _read_goal(stream: BitStream, rules: Rules, goals: Sequence[Goal | None]) -> Rules:
    return rules.with_goal(stream.choice(goals) or stream.cells(rules.size, rules.states))


def _matrix_bits(rules: Rules) -> str:
    """Presses that stay within their 3×3 square, as Flip's do, take a bit for each cell of it."""
    squares = Rules(rules.rows, rules.columns, Shape.SQUARE).press_table()
    pairs = list(zip(rules.matrix, squares, strict=True))
    if not all(set(square).issuperset(changed) for changed, square in pairs):
        return "0" + matrix_to_bits(rules.matrix)
    return "1" + "".join("01"[cell in changed] for changed, square in pairs for cell in square)


def _name_bits(names: tuple[str, ...]) -> str:
    count = number_to_bits(len(names), _SWITCH_COUNTS)
    if names == tuple(_USUAL_NAMES[: len(names)]):
        return count + "1"
    spelt = b"".join(bytes([len(name.encode())]) + name.encode() for name in names)
    return count + "0" + cells_to_bits(spelt, _NAME_LENGTHS)


def _read_names(stream: BitStream) -> list[str]:
    count = stream.number(_SWITCH_COUNTS)
    if stream.flag():
        names = list(_USUAL_NAMES[:count])
    else:
        spelt = [bytes(stream.cells(stream.number(_NAME_LENGTHS), 256)) for _ in range(count)]
        try:
            names = [name.decode() for name in spelt]
        except UnicodeDecodeError:
            raise mistyped() from None
    if len(set(names)) != count:
        raise mistyped()
    return names


def _effect_bits(lamps: tuple[int, ...], size: int, amounts: int) -> str:
    """The shorter of a list of the lamps, and an amount for every lamp."""
    listed = number_to_bits(len(lamps), size * amounts) + cells_to_bits(lamps, size)
    if len(listed) < size * (amounts - 1).bit_length():
        return "1" + listed
    steps = Counter(lamps)
    return "0" + cells_to_bits([steps[lamp] for lamp in range(size)], amounts)


def _read_effect(stream: BitStream, size: int, amounts: int) -> tuple[int, ...]:
    if stream.flag():
        return stream.cells(stream.number(size * amounts), size)
    steps = enumerate(stream.cells(size, amounts))
    return tuple(lamp for lamp, amount in steps for _ in range(amount))
