"""Moves a drawing onto other places, keeping as much of its lamps, goal and wiring as fits."""

from collections.abc import Hashable
from dataclasses import replace

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.cube import face_of
from lightsout_qt.core.puzzle.frame import Form, Frame
from lightsout_qt.core.puzzle.rules import Rules, Shape

_LINES = {Form.ROW, Form.RING}


def convert_board(board: Board, target: Rules) -> Board:
    """`target` gives the places alone. Holes come along unless the kind of board changes."""
    old = board.rules
    by_order = not _alike(old, target)
    spots = _spots(old.frame)
    missing = set() if by_order else {spots[hole] for hole in old.holes}
    holes = tuple(i for i, spot in enumerate(_spots(target.frame)) if spot in missing)
    if len(holes) < target.size:
        target = replace(target, holes=holes, goal=())
    return _moved(board, target, by_order=by_order)


def with_hole_toggled(board: Board, place: int) -> Board:
    old = board.rules
    holes = tuple({*old.holes} ^ {place})
    return _moved(board, Rules(old.rows, old.columns, form=old.form, spans=old.spans, holes=holes))


def only_switches(rules: Rules) -> bool:
    """Whether no lamp can be pressed."""
    return len(rules.fixed) == rules.size


def _alike(one: Rules, other: Rules) -> bool:
    """Whether a place of one has a counterpart in the other. If not, lamps go in reading order."""
    forms = {one.form, other.form}
    return len(forms) == 1 or forms <= _LINES or (forms <= {*_LINES, Form.GRID} and _flat(one))


def _flat(rules: Rules) -> bool:
    return rules.rows == 1 or only_switches(rules)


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


def _moved(board: Board, target: Rules, *, by_order: bool = False) -> Board:
    old = board.rules
    before, after = (range(r.size) if by_order else _lamp_spots(r) for r in (old, target))
    lamp_at = {spot: lamp for lamp, spot in enumerate(before)}
    sources = [lamp_at.get(spot) for spot in after]

    def moved(states: tuple[int, ...], fresh: int) -> tuple[int, ...]:
        return tuple(fresh if source is None else states[source] for source in sources)

    goal = moved(old.goal, old.goal[0] if len(set(old.goal)) == 1 else 0)
    rules = replace(target, states=old.states, goal=goal, equal=old.equal, itself=old.itself)
    if old.shape is Shape.MATRIX:
        rules = rules.wired(_moved_wiring(old, sources))
    elif old.form is target.form and _keeps_shape(old, target):
        rules = replace(rules, shape=old.shape, wrap=old.wrap)
    return Board(rules, moved(board.cells, 0))


def _keeps_shape(old: Rules, target: Rules) -> bool:
    return old.shape is not Shape.MERLIN or (old.rows, old.columns) == (target.rows, target.columns)


def _moved_wiring(old: Rules, sources: list[int | None]) -> dict[int | str, list[int]]:
    new_lamp = {source: lamp for lamp, source in enumerate(sources)}

    def effect(cell: int) -> list[int]:
        return [new_lamp[lamp] for lamp in old.matrix[cell] if lamp in new_lamp]

    presses: dict[int | str, list[int]] = {}
    fixed = set(old.fixed)
    for lamp, source in () if only_switches(old) else enumerate(sources):
        if source not in fixed:
            presses[lamp] = [] if source is None else effect(source)
    presses.update({name: effect(old.size + i) for i, name in enumerate(old.switches)})
    return presses
