"""From rows of states to the layout that they are drawn in."""

from collections.abc import Sequence
from itertools import pairwise

from lightsout_qt.core.formats.sketch import Sketch
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.frame import Span
from lightsout_qt.core.puzzle.rules import Form, Rules

Places = list[int | None]
"""The state at each place in reading order, or None for a missing cell."""


def lay_out(rows: list[Places], form: Form, sketch: Sketch) -> tuple[Rules, tuple[int, ...]]:
    """The plainest rules for these places, and the state of each lamp."""
    if form is Form.CUBE:
        rows = _cube_rows(rows, sketch)
    places = [place for row in rows for place in row]
    holes = tuple(index for index, place in enumerate(places) if place is None)
    if form is Form.CUBE:
        rules = Rules.cube(len(rows) // 3, holes=holes)
    elif form is Form.HEX:
        rules = Rules.hex_rows(_hex_spans(list(map(len, rows)), sketch), holes=holes)
    elif form is not Form.GRID and len(rows) > 1 and len(places) > len(rows):
        raise InputError("Write the lamps of a row or a ring on one line, in order.")
    else:
        size = (len(rows), len(rows[0])) if form is Form.GRID else (1, len(places))
        rules = Rules(*size, form=form, holes=holes)
    return rules, tuple(place for place in places if place is not None)


def _hex_spans(lengths: list[int], sketch: Sketch) -> list[Span]:
    halves = [2 * indent for indent in sketch.indents]
    centred = [max(lengths) - length for length in lengths]
    if not (halves and _is_staggered(halves)) and _is_staggered(centred):
        if halves:
            sketch.ledger.note(Message("The rows of hexagons were centred."))
        return list(zip(centred, lengths, strict=True))
    return list(zip(map(round, halves or centred), lengths, strict=True))


def _is_staggered(halves: Sequence[float]) -> bool:
    return all((below - above) % 2 == 1 for above, below in pairwise(halves))


def _cube_rows(rows: list[Places], sketch: Sketch) -> list[Places]:
    """The net's own places, whether it is drawn alone or padded with missing cells."""
    side = len(rows) // 3
    lids = [number for number in range(len(rows)) if not side <= number < 2 * side]
    trimmed = list(rows)
    for number in lids:
        row = rows[number]
        if len(row) > side and set(row[:side] + row[2 * side :]) == {None}:
            trimmed[number] = row[side : 2 * side]
    indents = [
        sketch.indents[number] - sketch.indents[side]
        for number in lids
        if sketch.indents and trimmed[number] is rows[number]
    ]
    fits = list(map(len, trimmed)) == [side] * side + [4 * side] * side + [side] * side
    if not fits or (any(indents) and any(not 0.5 < indent / side <= 1.6 for indent in indents)):
        raise InputError(
            "Write a cube unfolded: the rows of the top face, then those of the left, front, "
            "right and back faces side by side, then the bottom. The top and bottom go in line "
            "with the front."
        )
    if indents and not any(indents):
        sketch.ledger.note(Message("The top and bottom faces were joined to the second face."))
    return trimmed
