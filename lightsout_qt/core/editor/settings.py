"""Changes to a drawing's rules. Each keeps as much of the lamps, goal and wiring as fits."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from itertools import count, product
from string import ascii_uppercase

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.cube import face_of
from lightsout_qt.core.puzzle.frame import MAX_LINE, MAX_SIDE, Frame
from lightsout_qt.core.puzzle.presets import MAKERS
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Rules, Shape, press_key, reshaped
from lightsout_qt.core.puzzle.wiring import listed


class Kind(StrEnum):
    """The layouts to choose from."""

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
_LINES = {Form.ROW, Form.RING}

_Presses = dict[int | str, Mapping[int, int]]


def kind_of(rules: Rules) -> Kind:
    """Which of the layouts that Solve offers these rules have."""
    is_panel = rules.switches and only_switches(rules) and rules.form in (Form.ROW, Form.GRID)
    return Kind.SWITCHES if is_panel and rules.columns <= MAX_SIDE else Kind(rules.form)


def only_switches(rules: Rules) -> bool:
    """Whether no lamp can be pressed."""
    return len(rules.fixed) == rules.size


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
    board = _converted(board, _places(kind, _USUAL_SIZE if kind is Kind.GRID else 1, size))
    rules = board.rules
    if kind is Kind.SWITCHES:
        kept: _Presses = {key: own for key, own in _presses(rules).items() if isinstance(key, str)}
        return Board(rules.with_steps(kept or {"A": {}}), board.cells)
    is_untouched = rules.switches and not any(rules.wiring.effects)
    return with_shape(board, Shape.PLUS) if is_untouched else board


def with_size(board: Board, rows: int, size: int) -> Board:
    """`rows` counts only for a grid, and for lamps with switches."""
    return _converted(board, _places(kind_of(board.rules), rows, size))


def with_hole_toggled(board: Board, place: int) -> Board:
    return _moved(board, _places_of(board.rules, tuple({*board.rules.holes} ^ {place})))


def with_shape(board: Board, shape: Shape) -> Board:
    """With `Shape.MATRIX`, every lamp waits to be wired."""
    rules = board.rules
    if shape is rules.shape:
        return board
    if shape is Shape.MATRIX:
        return Board(rules.wired(dict.fromkeys(range(rules.size), ())), board.cells)
    return Board(reshaped(rules, shape), board.cells)


def with_wrap(board: Board, wrap: bool) -> Board:
    if board.rules.shape is Shape.MERLIN:
        board = with_shape(board, Shape.PLUS)
    return Board(replace(board.rules, wrap=wrap), board.cells)


def with_itself(board: Board, itself: bool) -> Board:
    return Board(replace(board.rules, itself=itself), board.cells)


def with_backward(board: Board, backward: bool) -> Board:
    return Board(replace(board.rules, backward=backward), board.cells)


def with_stops(board: Board, stops: bool) -> Board:
    return Board(board.rules.with_ends(Ends.STOP if stops else Ends.WRAP), board.cells)


def with_lit_only(board: Board, lit_only: bool) -> Board:
    return Board(replace(board.rules, only=Only.LIT if lit_only else Only.ANY), board.cells)


def with_states(board: Board, states: int) -> Board:
    """The board with so many states. Lamps beyond the last state are set to it."""
    rules = replace(board.rules, states=states, goal=_capped(board.rules.goal, states))
    return Board(rules, _capped(board.cells, states))


def with_goal(board: Board, goal: Goal | tuple[int, ...]) -> Board:
    return Board(board.rules.with_goal(goal), board.cells)


def with_lamps_of(fresh: Board, drawn: Board) -> Board:
    """`fresh`, with the state of each lamp that has a counterpart in `drawn`."""
    by_order = not _alike(drawn.rules, fresh.rules)
    sources = _sources(drawn.rules, fresh.rules, by_order=by_order)
    pairs = zip(sources, fresh.cells, strict=True)
    cells = tuple(own if source is None else drawn.cells[source] for source, own in pairs)
    return Board(fresh.rules, _capped(cells, fresh.rules.states))


def signed_steps(rules: Rules, cell: int) -> dict[int, int]:
    """How far a press moves each lamp. Where states wrap, that is the shorter way round."""
    steps = rules.steps(cell)
    turn = rules.states
    if rules.ends is Ends.STOP:
        return steps
    return {lamp: by - turn if 2 * by > turn else by for lamp, by in steps.items()}


def with_steps(rules: Rules, cell: int, steps: Mapping[int, int]) -> Rules:
    """With one press rewired. A shape becomes the free wiring that does the same."""
    # The other presses are passed on as they are listed, since a large wiring has thousands.
    pressable = rules.wiring.pressable
    listing = rules.matrix or rules.wiring.effects
    forward = {press_key(rules, each): listing[each] for each in pressable}
    back = {press_key(rules, each): rules.back[each] for each in pressable} if rules.back else {}
    forward[press_key(rules, cell)] = listed(steps, 1)
    if rules.back or min(steps.values(), default=0) < 0:
        back[press_key(rules, cell)] = listed(steps, -1)
    return rules.wired(forward, back)


def with_switch_count(board: Board, wanted: int) -> Board:
    """Separate switches are added or dropped at the end."""
    rules = board.rules
    presses = _presses(rules)
    for name in rules.switches[wanted:]:
        del presses[name]
    unused = (name for name in _switch_names() if name not in rules.switches)
    presses.update({next(unused): {} for _ in range(wanted - len(rules.switches))})
    return Board(rules.with_steps(presses), board.cells)


def without_switch(board: Board, cell: int) -> Board:
    """A separate switch goes. A lamp stays, but can no longer be pressed."""
    presses = _presses(board.rules)
    presses.pop(press_key(board.rules, cell), None)
    return Board(board.rules.with_steps(presses), board.cells)


def _presses(rules: Rules) -> _Presses:
    return {press_key(rules, cell): rules.steps(cell) for cell in rules.wiring.pressable}


def _switch_names() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _capped(lamps: tuple[int, ...], states: int) -> tuple[int, ...]:
    return tuple(min(state, states - 1) for state in lamps)


def _places_of(rules: Rules, holes: tuple[int, ...]) -> Rules:
    return Rules(rules.rows, rules.columns, form=rules.form, spans=rules.spans, holes=holes)


def _places(kind: Kind, rows: int, size: int) -> Rules:
    if kind is Kind.GRID or (kind is Kind.SWITCHES and rows > 1):
        return Rules(rows, size)
    return MAKERS[Form.ROW if kind is Kind.SWITCHES else Form(kind)](size)


def _converted(board: Board, target: Rules) -> Board:
    """`target` gives the places alone. Holes come along unless the kind of board changes."""
    old = board.rules
    by_order = not _alike(old, target)
    spots = _spots(old.frame)
    missing = set() if by_order else {spots[hole] for hole in old.holes}
    holes = tuple(i for i, spot in enumerate(_spots(target.frame)) if spot in missing)
    if len(holes) < target.size:
        target = _places_of(target, holes)
    return _moved(board, target, by_order=by_order)


def _alike(one: Rules, other: Rules) -> bool:
    """Whether a place of one has a counterpart in the other. If not, lamps go in reading order."""
    forms = {one.form, other.form}
    is_flat = one.rows == 1 or only_switches(one)
    return len(forms) == 1 or forms <= _LINES or (forms <= {*_LINES, Form.GRID} and is_flat)


def _spots(frame: Frame) -> list[Hashable]:
    """For each place, what stays the same when the board grows or shrinks."""
    if frame.form is Form.CUBE:
        side = frame.face_side
        return [(face_of((r, c), side), r % side, c % side) for r, c in frame.places]
    top = left = 0
    if frame.form is Form.HEX:
        middle = [place for place in frame.places if place[0] == frame.rows // 2]
        top, left = middle[len(middle) // 2]
    return [(row - top, column - left) for row, column in frame.places]


def _lamp_spots(rules: Rules) -> list[Hashable]:
    holes = set(rules.holes)
    return [spot for place, spot in enumerate(_spots(rules.frame)) if place not in holes]


def _sources(old: Rules, new: Rules, *, by_order: bool) -> list[int | None]:
    """For each new lamp, the old one that it takes the place of."""
    before, after = (range(r.size) if by_order else _lamp_spots(r) for r in (old, new))
    lamp_at = {spot: lamp for lamp, spot in enumerate(before)}
    return [lamp_at.get(spot) for spot in after]


def _moved(board: Board, target: Rules, *, by_order: bool = False) -> Board:
    old = board.rules
    sources = _sources(old, target, by_order=by_order)
    fresh = old.goal[0] if len(set(old.goal)) == 1 else 0

    def moved(states: tuple[int, ...], fresh: int) -> tuple[int, ...]:
        return tuple(fresh if source is None else states[source] for source in sources)

    rules = replace(
        target,
        states=old.states,
        goal=moved(old.goal, fresh),
        equal=old.equal,
        itself=old.itself,
        backward=old.backward,
        ends=old.ends,
        only=old.only,
    )
    if old.shape is Shape.MATRIX:
        rules = rules.with_steps(_moved_wiring(old, sources))
    elif old.form is target.form and _keeps_shape(old, target):
        rules = replace(rules, shape=old.shape, wrap=old.wrap)
    return Board(rules, moved(board.cells, 0))


def _keeps_shape(old: Rules, target: Rules) -> bool:
    return old.shape is not Shape.MERLIN or (old.rows, old.columns) == (target.rows, target.columns)


def _moved_wiring(old: Rules, sources: list[int | None]) -> _Presses:
    new_lamp = {source: lamp for lamp, source in enumerate(sources)}

    def steps(cell: int) -> dict[int, int]:
        return {new_lamp[lamp]: by for lamp, by in old.steps(cell).items() if lamp in new_lamp}

    presses: _Presses = {}
    fixed = set(old.fixed)
    for lamp, source in () if only_switches(old) else enumerate(sources):
        if source not in fixed:
            presses[lamp] = {} if source is None else steps(source)
    presses.update({name: steps(old.size + i) for i, name in enumerate(old.switches)})
    return presses
