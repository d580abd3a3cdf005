"""Moving a board onto other places, with as much of its lamps, goal and wiring as fits.

The new places come as `Rules` of which only the layout counts. Each new lamp takes after at most
one old lamp, its source: the one in the same spot if the layouts are alike, and otherwise the one
with the same number in reading order.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.cube import face_of
from lightsout_qt.core.puzzle.frame import Frame
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape

Presses = dict[int | str, Mapping[int, int]]
"""For each lamp's number or switch's name, how far a press on it moves each lamp."""

_LINES = {Form.ROW, Form.RING}


def only_switches(rules: Rules) -> bool:
    """Whether no lamp can be pressed."""
    return len(rules.fixed) == rules.size


def with_places(board: Board, places: Rules) -> Board:
    """The board on other places. Its holes come along if the layouts are alike."""
    old = board.rules
    if _alike(old, places):
        old_spots = _spots(old.frame)
        missing = {old_spots[hole] for hole in old.holes}
        holes = tuple(place for place, spot in enumerate(_spots(places.frame)) if spot in missing)
        if len(holes) < places.size:
            places = _places_of(places, holes)
    return _moved(board, places)


def with_holes(board: Board, holes: tuple[int, ...]) -> Board:
    """The board with these holes in place of its own."""
    return _moved(board, _places_of(board.rules, holes))


def sources_of(old: Rules, new: Rules) -> list[int | None]:
    """For each new lamp, the old one that it takes the place of, if any."""
    if not _alike(old, new):
        return [lamp if lamp < old.size else None for lamp in range(new.size)]
    lamp_at = {spot: lamp for lamp, spot in enumerate(_lamp_spots(old))}
    return [lamp_at.get(spot) for spot in _lamp_spots(new)]


def _places_of(rules: Rules, holes: tuple[int, ...]) -> Rules:
    return Rules(rules.rows, rules.columns, form=rules.form, spans=rules.spans, holes=holes)


def _alike(old: Rules, new: Rules) -> bool:
    """Whether a spot in one layout means something in the other."""
    forms = {old.form, new.form}
    if len(forms) == 1 or forms <= _LINES:
        return True
    is_flat = old.rows == 1 or only_switches(old)
    return is_flat and forms <= {*_LINES, Form.GRID}


def _spots(frame: Frame) -> list[Hashable]:
    """For each place, what stays the same when the board grows or shrinks."""
    if frame.form is Form.CUBE:
        side = frame.face_side
        return [
            (face_of((row, column), side), row % side, column % side)
            for row, column in frame.places
        ]
    if frame.form is Form.HEX:
        # A hexagon grows outwards from its centre.
        middle_row = [place for place in frame.places if place[0] == frame.rows // 2]
        centre_row, centre_column = middle_row[len(middle_row) // 2]
        return [(row - centre_row, column - centre_column) for row, column in frame.places]
    return list(frame.places)


def _lamp_spots(rules: Rules) -> list[Hashable]:
    holes = set(rules.holes)
    return [spot for place, spot in enumerate(_spots(rules.frame)) if place not in holes]


def _moved(board: Board, places: Rules) -> Board:
    old = board.rules
    sources = sources_of(old, places)

    def moved(states: tuple[int, ...], fresh: int) -> tuple[int, ...]:
        return tuple(fresh if source is None else states[source] for source in sources)

    # A goal that is the same for every lamp holds for the new lamps too.
    fresh_goal = old.goal[0] if len(set(old.goal)) == 1 else 0
    rules = replace(
        places,
        states=old.states,
        goal=moved(old.goal, fresh_goal),
        equal=old.equal,
        itself=old.itself,
        backward=old.backward,
        ends=old.ends,
        only=old.only,
    )
    if old.shape is Shape.MATRIX:
        rules = rules.with_steps(_moved_wiring(old, sources))
    elif _keeps_shape(old, places):
        rules = replace(rules, shape=old.shape, wrap=old.wrap)
    return Board(rules, moved(board.cells, 0))


def _keeps_shape(old: Rules, new: Rules) -> bool:
    """Whether the old shape has a meaning on the new places. Merlin's has only one size."""
    if old.form is not new.form:
        return False
    return old.shape is not Shape.MERLIN or (old.rows, old.columns) == (new.rows, new.columns)


def _moved_wiring(old: Rules, sources: list[int | None]) -> Presses:
    new_lamp = {source: lamp for lamp, source in enumerate(sources)}

    def steps(cell: int) -> dict[int, int]:
        return {new_lamp[lamp]: by for lamp, by in old.steps(cell).items() if lamp in new_lamp}

    presses: Presses = {}
    if not only_switches(old):
        fixed = set(old.fixed)
        for lamp, source in enumerate(sources):
            if source not in fixed:
                presses[lamp] = {} if source is None else steps(source)
    for cell, name in enumerate(old.switches, old.size):
        presses[name] = steps(cell)
    return presses
