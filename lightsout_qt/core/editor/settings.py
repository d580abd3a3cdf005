"""The settings of a drawing. Each change keeps as much of the drawing as fits."""

from dataclasses import replace
from enum import StrEnum

from lightsout_qt.core.editor.carrying import convert_board, only_switches
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.frame import MAX_LINE, MAX_SIDE
from lightsout_qt.core.puzzle.presets import MAKERS
from lightsout_qt.core.puzzle.rules import Form, Goal, Rules, Shape


class Kind(StrEnum):
    """The pictures of the gallery."""

    GRID = "grid"
    ROW = "row"
    RING = "ring"
    HEX = "hex"
    CUBE = "cube"
    SWITCHES = "switches"


SIZES = {
    Kind.GRID: range(1, MAX_SIDE + 1),
    Kind.ROW: range(1, MAX_LINE + 1),
    Kind.RING: range(1, MAX_LINE + 1),
    Kind.HEX: range(1, MAX_SIDE // 2 + 1),
    Kind.CUBE: range(1, MAX_SIDE // 4 + 1),
    Kind.SWITCHES: range(1, MAX_SIDE + 1),
}
"""The lamps along a side, or in the whole of a row or a ring."""

_FIRST_SIZE = {Kind.RING: 8, Kind.HEX: 3, Kind.CUBE: 3}
_USUAL_SIZE = 5
_GRID_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.ROW_COLUMN, Shape.KNIGHT)


def kind_of(rules: Rules) -> Kind:
    is_panel = rules.switches and only_switches(rules) and rules.form in (Form.ROW, Form.GRID)
    return Kind.SWITCHES if is_panel and rules.columns <= MAX_SIDE else Kind(rules.form)


def shapes_for(kind: Kind) -> tuple[Shape, ...]:
    """What a press can be set to change."""
    if kind is Kind.SWITCHES:
        return (Shape.MATRIX,)
    return (*(_GRID_SHAPES if kind is Kind.GRID else (Shape.PLUS,)), Shape.MATRIX)


def with_kind(board: Board, kind: Kind) -> Board:
    old = board.rules
    if kind is kind_of(old):
        return board
    size = _FIRST_SIZE.get(kind, _USUAL_SIZE)
    if old.rows == 1 and kind not in (Kind.HEX, Kind.CUBE) and old.columns in SIZES[kind]:
        size = old.columns
    if kind_of(old) is Kind.SWITCHES and kind in (Kind.GRID, Kind.ROW):
        board = with_shape(board, Shape.PLUS)  # With its switches it would be the same kind again.
    board = convert_board(board, _places(kind, _USUAL_SIZE if kind is Kind.GRID else 1, size))
    rules = board.rules
    if kind is Kind.SWITCHES:
        wired = zip(rules.switches, rules.matrix[rules.size :], strict=True)
        presses: dict[int | str, tuple[int, ...]] = dict(wired)
        return Board(rules.wired(presses or {"A": ()}), board.cells)
    is_untouched = rules.switches and not any(rules.matrix)
    return with_shape(board, Shape.PLUS) if is_untouched else board


def with_size(board: Board, rows: int, size: int) -> Board:
    """`rows` counts only for a grid, and for lamps with switches."""
    return convert_board(board, _places(kind_of(board.rules), rows, size))


def with_shape(board: Board, shape: Shape) -> Board:
    """With `Shape.MATRIX`, every lamp waits to be wired."""
    rules = board.rules
    if shape is rules.shape:
        return board
    if shape is Shape.MATRIX:
        return Board(rules.wired(dict.fromkeys(range(rules.size), ())), board.cells)
    rules = replace(rules, shape=shape, matrix=(), switches=(), fixed=())
    return Board(rules, board.cells)


def with_wrap(board: Board, wrap: bool) -> Board:
    if board.rules.shape is Shape.MERLIN:
        board = with_shape(board, Shape.PLUS)
    return Board(replace(board.rules, wrap=wrap), board.cells)


def with_itself(board: Board, itself: bool) -> Board:
    return Board(replace(board.rules, itself=itself), board.cells)


def with_states(board: Board, states: int) -> Board:
    rules = replace(board.rules, states=states, goal=_capped(board.rules.goal, states))
    return Board(rules, _capped(board.cells, states))


def with_goal(board: Board, goal: Goal | tuple[int, ...]) -> Board:
    return Board(board.rules.with_goal(goal), board.cells)


def with_rules(board: Board, rules: Rules) -> Board:
    """The lamps alone, under the rules of a known game."""
    plain = Board(_places_of(board.rules, board.rules.holes, board.rules.states), board.cells)
    moved = convert_board(plain, _places_of(rules, (), 2))
    lamp_at = moved.rules.frame.lamp_at
    cells = (moved.cells[lamp_at[place]] if place in lamp_at else 0 for place in rules.frame.lamps)
    return Board(rules, _capped(tuple(cells), rules.states))


def under_chosen_rules(bare: Board, chosen: Rules) -> Board:
    """Lamps that came without rules take those already chosen, if they fit."""
    rules = bare.rules
    same_places = rules.frame.lines == chosen.frame.lines and rules.spans == chosen.spans
    return Board(chosen, bare.cells) if same_places and chosen.describes(bare.cells) else bare


def _capped(lamps: tuple[int, ...], states: int) -> tuple[int, ...]:
    return tuple(min(state, states - 1) for state in lamps)


def _places_of(rules: Rules, holes: tuple[int, ...], states: int) -> Rules:
    return Rules(
        rules.rows, rules.columns, states=states, form=rules.form, spans=rules.spans, holes=holes
    )


def _places(kind: Kind, rows: int, size: int) -> Rules:
    if kind is Kind.GRID or (kind is Kind.SWITCHES and rows > 1):
        return Rules(rows, size)
    return MAKERS[Form.ROW if kind is Kind.SWITCHES else Form(kind)](size)
