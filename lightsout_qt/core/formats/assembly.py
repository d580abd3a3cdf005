"""From cells, and the keys around them, to a board."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from lightsout_qt.core.formats.context import RawBoard, TextContext, cut_into_rows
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


def assemble(boards: Sequence[RawBoard], keys: Keys) -> list[Reading]:
    """Boards from one text share their notation, so that one all dark is read like the rest."""
    richest = max(boards, key=lambda board: len(board.symbols))
    most = richest.symbols
    return for_each_board(
        boards, lambda board: [_reading(board, keys, richest if board.symbols < most else None)]
    )


def _reading(raw: RawBoard, keys: Keys, sibling: RawBoard | None) -> Reading:
    context = raw.context = raw.context.branch()
    one_line = raw.is_run and _fold(raw, keys)
    goal = keys.goal if isinstance(keys.goal, RawBoard) else None
    companion = goal if goal and _share_notation(raw, goal) else sibling
    legend = _legend(raw, keys, companion)
    rows = [[legend.meanings[cell] for cell in row] for row in raw.rows]
    form = context.hints.layout or (Form.ROW if keys.lamps and len(rows) == 1 else Form.GRID)
    plain, cells = _lay_out(rows, form, raw)
    rules = _with_presses(replace(plain, states=legend.states), keys, context)
    if isinstance(keys.goal, RawBoard):
        with blaming(Message("The goal")):
            own = legend
            if companion is not goal:
                keys.goal.context.hints = replace(context.hints, states=legend.states, lit=None)
                own = _legend(keys.goal, keys, None)
            rules = rules.with_goal(_pattern(keys.goal, own, rules, rows))
    elif keys.goal:
        rules = rules.with_goal(keys.goal)
    if context.reshaped:
        context.note(_size_of(rules))
    return Reading(
        Board(rules, cells),
        tuple(context.notes),
        keys.has_rules,
        raw.name,
        one_line,
        legend.first,
        context.hints.appearance.fitted(rules),
    )


def _fold(raw: RawBoard, keys: Keys) -> bool:
    """Cut a run of cells into the rows that it must mean. Returns whether that is a guess."""
    cells, hints = raw.rows[0], raw.context.hints
    known = hints.rules
    if hints.layout is Form.HEX and len(cells) in _HEXAGON_SIDES:
        fits = known and len(cells) in (known.size, len(known.frame.places))
        known = known if fits else Rules.hexagon(_HEXAGON_SIDES[len(cells)])
    if known and len(cells) in (known.size, len(known.frame.places)):
        holes = known.holes if len(cells) == known.size else ()
        frame = frame_for(known.form, known.rows, known.columns, known.spans, holes)
        raw.rows = [[NULL if lamp is None else cells[lamp] for lamp in row] for row in frame.lines]
        raw.indents = [indent / 2 for indent, _ in known.spans]
        return False
    if not keys.folds or hints.layout not in (None, Form.GRID) or len(cells) == 1:
        return False
    side = isqrt(len(cells))
    raw.rows = cut_into_rows(cells, side if side * side == len(cells) else len(cells))
    raw.context.note(
        Message(
            "The single line was read as a board of {rows}×{columns}. "
            "Put / after each row to choose another shape.",
            rows=len(raw.rows),
            columns=len(raw.rows[0]),
        )
    )
    return True


def _share_notation(lamps: RawBoard, goal: RawBoard) -> bool:
    ours, theirs = lamps.symbols, goal.symbols
    if ours | theirs <= {*DIGITS, *BEARINGS, HOLE, NULL}:
        return ours.isdisjoint(DIGITS) == theirs.isdisjoint(DIGITS)
    lettered = all(symbol.isalpha() or symbol in (HOLE, NULL) for symbol in ours | theirs)
    return ours <= theirs or theirs <= ours or (lettered and not ours.isdisjoint(theirs))


def _legend(raw: RawBoard, keys: Keys, companion: RawBoard | None) -> Legend:
    def choose(*boards: RawBoard) -> Legend:
        rows = [row for board in boards for row in board.rows]
        return choose_legend(rows, raw.context, keys.first, in_file=keys.lamps)

    if companion is None:
        return choose(raw)
    try:
        return choose(raw, companion)
    except UnclearOrder:
        raise
    except InputError:
        # Read apart, the one at fault is blamed by its own rows and columns.
        alone = choose(raw)
        if companion is not keys.goal:
            return alone
        with blaming(Message("The goal")):
            choose(companion)
        raise


def _lay_out(rows: _Places, form: Form, raw: RawBoard) -> tuple[Rules, tuple[int, ...]]:
    """The plainest rules for these places, and the state of each lamp."""
    if form is Form.CUBE:
        rows = _cube_rows(rows, raw)
    places = [place for row in rows for place in row]
    holes = tuple(index for index, place in enumerate(places) if place is None)
    if form is Form.CUBE:
        rules = Rules.cube(len(rows) // 3, holes=holes)
    elif form is Form.HEX:
        rules = Rules.hex_rows(_hex_spans(list(map(len, rows)), raw), holes=holes)
    elif form is not Form.GRID and len(rows) > 1 and len(places) > len(rows):
        raise InputError("Write the lamps of a row or a ring on one line, in order.")
    else:
        size = (len(rows), len(rows[0])) if form is Form.GRID else (1, len(places))
        rules = Rules(*size, form=form, holes=holes)
    return rules, tuple(place for place in places if place is not None)


def _hex_spans(lengths: list[int], raw: RawBoard) -> list[Span]:
    halves = [2 * indent for indent in raw.indents]
    centred = [max(lengths) - length for length in lengths]
    if _is_staggered(centred) and not _is_staggered(halves):
        halves = []
    return list(zip(map(round, halves or centred), lengths, strict=True))


def _is_staggered(halves: Sequence[float]) -> bool:
    return all((below - above) % 2 == 1 for above, below in pairwise(halves))


def _cube_rows(rows: _Places, raw: RawBoard) -> _Places:
    """The net's own places, whether it is drawn alone or padded with missing cells."""
    side = len(rows) // 3
    lids = [number for number in range(len(rows)) if not side <= number < 2 * side]
    trimmed = list(rows)
    for number in lids:
        row = rows[number]
        if len(row) > side and set(row[:side] + row[2 * side :]) == {None}:
            trimmed[number] = row[side : 2 * side]
    indents = [
        raw.indents[number] - raw.indents[side]
        for number in lids
        if raw.indents and trimmed[number] is rows[number]
    ]
    fits = list(map(len, trimmed)) == [side] * side + [4 * side] * side + [side] * side
    if not fits or (any(indents) and any(not 0.5 < indent / side <= 1.6 for indent in indents)):
        raise InputError(
            "Write a cube unfolded: the rows of the top face, then those of the left, front, "
            "right and back faces side by side, then the bottom. The top and bottom go in line "
            "with the front."
        )
    return trimmed


def _with_presses(rules: Rules, keys: Keys, context: TextContext) -> Rules:
    ends = context.hints.ends or keys.ends or (context.hints.rules or rules).ends
    rules = replace(rules, backward=keys.backward, ends=ends, only=keys.only)
    if not keys.presses:
        return replace(rules, shape=keys.shape, wrap=keys.wrap, itself=keys.itself)
    if "shape" in keys.given or keys.wrap or not keys.itself:
        context.note(Message("The press lines were used in place of shape, wrap and self."))
    forward: dict[int | str, list[int]] = {}
    back: dict[int | str, list[int]] = {}
    for switch, (ahead, behind) in keys.presses.items():
        for lamp in [*([switch] if isinstance(switch, int) else []), *ahead, *behind]:
            if not 1 <= lamp <= rules.size:
                raise InputError(
                    "“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.",
                    name=switch,
                    lamp=lamp,
                    most=rules.size,
                )
        cell = switch - 1 if isinstance(switch, int) else switch
        forward[cell], back[cell] = [lamp - 1 for lamp in ahead], [lamp - 1 for lamp in behind]
    return rules.wired(forward, back)


def _pattern(goal: RawBoard, legend: Legend, rules: Rules, lamps: _Places) -> list[int]:
    """The goal may be drawn as the lamps are, list them on one line, or name one state for all."""
    rows = [[legend.meanings[cell] for cell in row] for row in goal.rows]
    states = [state for row in rows for state in row if state is not None]
    if len(rows) == 1 and len(states) in (1, rules.size):
        return states * (rules.size // len(states))
    if list(map(len, rows)) == list(map(len, lamps)):
        pairs = (pair for both in zip(lamps, rows, strict=True) for pair in zip(*both, strict=True))
        states = [end for now, end in pairs if now is not None and end is not None]
        if len(states) == rules.size:
            return states
    raise InputError(
        "It must be written as the lamps are, with a state for each of the {count}.",
        count=rules.size,
    )


def _size_of(rules: Rules) -> Message:
    if rules.form is Form.GRID:
        return Message("The board is {rows}×{columns}.", rows=rules.rows, columns=rules.columns)
    return Message("Lamps on the board: {count}.", count=rules.size)
