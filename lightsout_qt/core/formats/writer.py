"""Boards as text to share or to save. The reader gives back the same board."""

from collections.abc import Iterator, Sequence

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.symbols import DIGITS, HOLE
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.matrix import listed
from lightsout_qt.core.puzzle.rules import Ends, Form, Only, Rules, Shape
from lightsout_qt.core.puzzle.wiring import MAX_STEPS

EXTENSION = ".lightsout"

_MOST_STATES_IN_ROWS = 3
_THREE_STATES_MARK = "(mod 3)"
"""A last line for a three-state board whose cells alone would not show it."""


def as_text(board: Board) -> str:
    """Rows of digits, with the code unless the rules are the plainest. Where rows cannot show the
    lamps and switches, it is a puzzle file."""
    if not _fits_rows(board.rules):
        return as_puzzle_file(board).rstrip("\n")
    return _with_code(_digits(board), board)


def is_picture_of(text: str, board: Board) -> bool:
    """Whether the text is what `as_text` puts before the board's code."""
    return text.split() == _digits(board).split()


def as_puzzle_file(board: Board, name: str = "", appearance: Appearance = PLAIN) -> str:
    """A puzzle file, or the code if there is nothing to press or too much to be read again."""
    rules = board.rules
    if not rules.wiring.pressable or rules.step_count > MAX_STEPS:
        return encode(board) + "\n"
    title = [f"name: {' '.join(name.split())}"] if name.strip() else []
    look = appearance.fitted(rules)
    lines = [*title, *_rule_lines(rules, look), *_drawn("lamps", rules, board.cells, look.first)]
    if rules.named_goal is None:
        lines += _drawn("goal", rules, rules.goal, look.first)
    for cell in rules.wiring.pressable if rules.shape is Shape.MATRIX else ():
        steps = rules.matrix[cell]
        lamps = "".join(f" {lamp + 1}" for lamp in listed(steps, 1))
        if back := listed(steps, -1):
            lamps += " back" + "".join(f" {lamp + 1}" for lamp in back)
        lines.append(f"press {rules.switch_name(cell)}:{lamps}")
    return "\n".join(lines) + "\n"


def drawn_rows(rules: Rules, marks: Sequence[str], hole: str, *, spaced: bool = True) -> list[str]:
    """A mark for each lamp, in its place. Hexagons are staggered, and a cube is unfolded."""
    gap = " " if spaced else ""
    rows = [[hole if lamp is None else marks[lamp] for lamp in line] for line in rules.frame.lines]
    if rules.form is Form.HEX:
        return [
            " " * indent + " ".join(row) for (indent, _), row in zip(rules.spans, rows, strict=True)
        ]
    if rules.form is Form.CUBE and spaced:
        side = rules.frame.face_side
        for number in (*range(side), *range(2 * side, 3 * side)):
            rows[number] = [" "] * side + rows[number][side : 2 * side]
    return [gap.join(row) for row in rows]


def _rule_lines(rules: Rules, look: Appearance) -> Iterator[str]:
    if look.first:
        yield f"states: 1-{rules.states}"
    elif rules.states != 2:
        yield f"states: {rules.states}"
    if look != PLAIN:
        yield f"look: {look.to_text()}"
    if rules.form is not Form.GRID or rules.rows == 1:
        yield f"layout: {rules.form}"
    yield from _press_lines(rules)
    if rules.named_goal is not None:
        yield f"goal: {rules.named_goal}"


def _press_lines(rules: Rules) -> Iterator[str]:
    if rules.shape not in (Shape.PLUS, Shape.MATRIX):
        yield f"shape: {rules.shape}"
    if rules.wrap:
        yield "wrap: yes"
    if not rules.itself:
        yield "self: no"
    if rules.backward:
        yield "backward: yes"
    if rules.ends is not Ends.WRAP:
        yield f"ends: {rules.ends}"
    if rules.only is not Only.ANY:
        yield f"only: {rules.only}"


def _drawn(key: str, rules: Rules, states: Sequence[int], first: int) -> list[str]:
    rows = drawn_rows(rules, [DIGITS[state + first] for state in states], HOLE)
    if len(rows) == 1 and rules.form is Form.HEX:
        rows[0] += " /"  # Without a row end, 7 or 19 lamps would be read as a hexagon.
    return [f"{key}: {rows[0]}"] if len(rows) == 1 else [f"{key}:", *rows]


def _fits_rows(rules: Rules) -> bool:
    return rules.full_grid and rules.states <= _MOST_STATES_IN_ROWS


def _with_code(picture: str, board: Board) -> str:
    plainest = board.rules.full_grid and board.rules == Rules(board.rules.rows, board.rules.columns)
    return picture if plainest else f"{picture}\n{encode(board)}"


def _digits(board: Board) -> str:
    rules = board.rules
    lines = drawn_rows(rules, [DIGITS[state] for state in board.cells], HOLE, spaced=False)
    if _fits_rows(rules) and len(lines) == 1:
        lines[0] += "/"  # Without a row end, a line of 9 or 25 cells would be read as a square.
    if _fits_rows(rules) and rules.states == 3 and 2 not in board.cells:
        lines.append(_THREE_STATES_MARK)
    return "\n".join(lines)
