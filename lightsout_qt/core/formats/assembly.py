"""From cells, and the keys around them, to a board."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from lightsout_qt.core.formats.context import Context, Drawing
from lightsout_qt.core.formats.errors import UnclearOrder, blaming, for_each_board
from lightsout_qt.core.formats.keys import Keys
from lightsout_qt.core.formats.legend import Legend, choose_legend
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.symbols import BEARINGS, DIGITS, HOLE, NULL
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.frame import Span, frame_for
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form, Rules

_Places = list[list[int | None]]
"""The state at each place of each row, or None for a missing cell."""

_HEXAGON_SIDES = {3 * side * (side - 1) + 1: side for side in range(2, MAX_SIDE // 2 + 1)}
"""By the number of lamps: 7, 19, 37, 61 and so on."""

# How many faces' widths the top and bottom of a cube may be indented by, to join its front.
_LEAST_LID_INDENT = 0.5
_MOST_LID_INDENT = 1.6


def assemble(drawings: Sequence[Drawing], keys: Keys) -> list[Reading]:
    """A reading of each drawing. They share their notation, so one all dark is read as the rest."""
    richest = max(drawings, key=lambda drawing: len(drawing.symbols))
    return for_each_board(drawings, lambda drawing: [_reading(drawing, keys, richest)])


def _reading(drawing: Drawing, keys: Keys, richest: Drawing) -> Reading:
    context = drawing.context
    one_line = drawing.is_run and _fold(drawing, keys)
    legend = _legend(drawing, keys, richest)
    rows = [[legend.meanings[cell] for cell in row] for row in drawing.rows]
    form = context.hints.layout or (Form.ROW if keys.in_file and len(rows) == 1 else Form.GRID)
    plain, cells = _lay_out(rows, form, drawing)
    rules = _with_presses(replace(plain, states=legend.states), keys, context)
    if isinstance(keys.goal, Drawing):
        with blaming(Message("The goal")):
            goal_legend = _goal_legend(keys.goal, drawing, legend, keys)
            rules = rules.with_goal(_pattern(keys.goal, goal_legend, rules, rows))
    elif keys.goal:
        rules = rules.with_goal(keys.goal)
    given = {"lamps", *keys.given}
    if legend.states > 2 and context.hints.states is None:
        given.add("states")
    return Reading(
        Board(rules, cells),
        notes=tuple(context.notes),
        has_rules=bool(keys.given - {"name"}),
        name=keys.name or drawing.name,
        one_line=one_line,
        counts_from=legend.first,
        appearance=context.hints.appearance.fitted(rules),
        given=frozenset(given),
        unread=tuple(context.unread),
    )


def _fold(drawing: Drawing, keys: Keys) -> bool:
    """Cut a run of cells into the rows that it must mean. Returns whether that is a guess."""
    cells = drawing.rows[0]
    layout = drawing.context.hints.layout
    if known := _rules_that_fit(len(cells), drawing.context):
        holes = known.holes if len(cells) == known.size else ()
        lines = frame_for(known.form, known.rows, known.columns, known.spans, holes).lines
        drawing.rows = [[NULL if lamp is None else cells[lamp] for lamp in row] for row in lines]
        drawing.indents = [indent / 2 for indent, _ in known.spans]
        return False
    if keys.in_file or keys.presses or layout not in (None, Form.GRID) or len(cells) == 1:
        return False
    side = isqrt(len(cells))
    drawing.fold(side if side * side == len(cells) else len(cells))
    drawing.context.note(
        Message(
            "The single line was read as a board of {rows}×{columns}. "
            "Put / after each row to choose another shape.",
            rows=len(drawing.rows),
            columns=len(drawing.rows[0]),
        )
    )
    return True


def _rules_that_fit(length: int, context: Context) -> Rules | None:
    """The puzzle that is set up, or a hexagon, if a run of this length fills it."""
    known = context.hints.rules
    if known and length in (known.size, len(known.frame.places)):
        return known
    if context.hints.layout is Form.HEX and length in _HEXAGON_SIDES:
        return Rules.hexagon(_HEXAGON_SIDES[length])
    return None


def _legend(drawing: Drawing, keys: Keys, richest: Drawing) -> Legend:
    context = drawing.context
    if isinstance(keys.goal, Drawing) and _share_notation(drawing, keys.goal):
        try:
            return choose_legend([drawing.rows, keys.goal.rows], keys, context)
        except UnclearOrder:
            raise
        except InputError:
            choose_legend([drawing.rows], keys, context)  # If this passes, the goal is at fault.
            with blaming(Message("The goal")):
                raise
    if drawing.symbols < richest.symbols:
        with suppress(InputError):  # The other board reports its own faults.
            return choose_legend([drawing.rows, richest.rows], keys, context)
    return choose_legend([drawing.rows], keys, context)


def _goal_legend(goal: Drawing, lamps: Drawing, legend: Legend, keys: Keys) -> Legend:
    if _share_notation(lamps, goal):
        return legend
    context = goal.context.branch()
    context.hints = replace(lamps.context.hints, states=legend.states, lit=None)
    return choose_legend([goal.rows], keys, context)


def _share_notation(lamps: Drawing, goal: Drawing) -> bool:
    ours = lamps.symbols
    theirs = goal.symbols
    if ours | theirs <= {*DIGITS, *BEARINGS, HOLE, NULL}:
        return ours.isdisjoint(DIGITS) == theirs.isdisjoint(DIGITS)
    lettered = all(symbol.isalpha() or symbol in (HOLE, NULL) for symbol in ours | theirs)
    return ours <= theirs or theirs <= ours or (lettered and not ours.isdisjoint(theirs))


def _lay_out(rows: _Places, form: Form, drawing: Drawing) -> tuple[Rules, tuple[int, ...]]:
    """The plainest rules for these places, and the state of each lamp."""
    if form is Form.CUBE:
        rows = _cube_rows(rows, drawing)
    places = [place for row in rows for place in row]
    holes = tuple(index for index, place in enumerate(places) if place is None)
    if form is Form.CUBE:
        rules = Rules.cube(len(rows) // 3, holes=holes)
    elif form is Form.HEX:
        rules = Rules.hex_rows(_hex_spans(list(map(len, rows)), drawing), holes=holes)
    elif form is not Form.GRID and len(rows) > 1 and len(places) > len(rows):
        raise InputError("Write the lights of a row or a circle on one line, in order.")
    else:
        size = (len(rows), len(rows[0])) if form is Form.GRID else (1, len(places))
        rules = Rules(*size, form=form, holes=holes)
    return rules, tuple(place for place in places if place is not None)


def _hex_spans(lengths: list[int], drawing: Drawing) -> list[Span]:
    halves = [2 * indent for indent in drawing.indents]
    centred = [max(lengths) - length for length in lengths]
    if _is_staggered(centred) and not _is_staggered(halves):
        halves = []
    return list(zip(map(round, halves or centred), lengths, strict=True))


def _is_staggered(halves: Sequence[float]) -> bool:
    return all((below - above) % 2 == 1 for above, below in pairwise(halves))


def _cube_rows(rows: _Places, drawing: Drawing) -> _Places:
    """The net's own places, whether it is drawn alone or padded with missing cells."""
    side = len(rows) // 3
    lids = [number for number in range(len(rows)) if not side <= number < 2 * side]
    trimmed = list(rows)
    for number in lids:
        row = rows[number]
        if len(row) > side and set(row[:side] + row[2 * side :]) == {None}:
            trimmed[number] = row[side : 2 * side]
    indents = [
        drawing.indents[number] - drawing.indents[side]
        for number in lids
        if drawing.indents and trimmed[number] is rows[number]
    ]
    fits = list(map(len, trimmed)) == [side] * side + [4 * side] * side + [side] * side
    in_line = all(_LEAST_LID_INDENT < indent / side <= _MOST_LID_INDENT for indent in indents)
    if not fits or (any(indents) and not in_line):
        raise InputError(
            "Write a cube unfolded: the rows of the top face, then those of the left, front, "
            "right and back faces side by side, then the bottom. The top and bottom go in line "
            "with the front."
        )
    return trimmed


def _with_presses(rules: Rules, keys: Keys, context: Context) -> Rules:
    ends = context.hints.ends or keys.ends or (context.hints.rules or rules).ends
    rules = replace(rules, backward=keys.backward, ends=ends, only=keys.only)
    if not keys.presses:
        return replace(rules, shape=keys.shape, wrap=keys.wrap, itself=keys.itself)
    if "shape" in keys.given or keys.wrap or not keys.itself:
        context.note(
            Message("The “press” lines were used, so “shape”, “wrap” and “self” were ignored.")
        )
    forward: dict[int | str, list[int]] = {}
    back: dict[int | str, list[int]] = {}
    for switch, (ahead, behind) in keys.presses.items():
        pressed = [switch] if isinstance(switch, int) else []
        for lamp in [*pressed, *ahead, *behind]:
            if not 1 <= lamp <= rules.size:
                raise InputError(
                    "“press {name}” names light {lamp}, but the lights are numbered 1 to {most}.",
                    name=switch,
                    lamp=lamp,
                    most=rules.size,
                )
        cell = switch - 1 if isinstance(switch, int) else switch
        forward[cell] = [lamp - 1 for lamp in ahead]
        back[cell] = [lamp - 1 for lamp in behind]
    return rules.wired(forward, back)


def _pattern(goal: Drawing, legend: Legend, rules: Rules, lamps: _Places) -> list[int]:
    """The goal may be drawn as the lamps are, list them on one line, or name one state for all."""
    rows = [[legend.meanings[cell] for cell in row] for row in goal.rows]
    states = [state for row in rows for state in row if state is not None]
    if len(rows) == 1 and len(states) in (1, rules.size):
        return states * (rules.size // len(states))
    if _outline(rows) == _outline(lamps):
        return states
    raise InputError(
        "It must be written like the board, with a state for each light ({count} in all).",
        count=rules.size,
    )


def _outline(rows: _Places) -> list[list[bool]]:
    return [[place is None for place in row] for row in rows]
