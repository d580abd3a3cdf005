"""Rows in which the spaces matter: hexagons, the net of a cube, and rows that do not line up."""

import re
from itertools import pairwise

from lightsout_qt.core.formats.errors import no_board, too_many_cells
from lightsout_qt.core.formats.grid.cells import cells_of, delimiter_of
from lightsout_qt.core.formats.grid.lines import Line, is_prose
from lightsout_qt.core.formats.sketch import Ledger, Rows, Sketch
from lightsout_qt.core.formats.symbols import BEARINGS, BLANK, DIGITS, HOLE, state_symbols
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form


def unmistakable_rows(text: str, states: int | None, *, folds: bool) -> Rows:
    """The rows of a rectangle that has nothing but states, where no line can be anything else."""
    lines, symbols = text.strip("\n").split("\n"), set(text) - set(" \n" + HOLE)
    digits = DIGITS[: states or 2] if "0" in symbols or not states else DIGITS[: states + 1]
    notations = (BEARINGS, state_symbols(states or 2), digits)
    if "" in lines or not symbols or not any(symbols.issubset(known) for known in notations):
        return ()
    if len(lines) == 1 and folds:
        return ()
    outlines = {re.sub(r"\S", "x", line.rstrip()) for line in lines}
    if len(outlines) > 1 or not re.fullmatch(r" *(?:x+|x(?: +x)+)", outline := outlines.pop()):
        return ()
    evenly_spaced = len(set(outline.strip().split("x")[1:-1])) < 2
    return [line.replace(" ", "") for line in lines] if evenly_spaced else ()


def drawn_sketch(text: str, ledger: Ledger) -> Sketch:
    """Rows of any length, with their indents."""
    lines = {
        n: line.expandtabs(4) for n, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;")
    }
    prose = [number for number, line in lines.items() if is_prose(line, ledger.hints.states)]
    ledger.skip_text(prose)
    rows = [line for number, line in lines.items() if number not in prose]
    if len(rows) == 1:
        rows = [row for row in rows[0].split("/") if row.strip()]
    if not rows or not all(map(cells_of, rows)):
        raise no_board()
    if len(rows) > MAX_SIDE:
        raise too_many_cells()
    places = [[cell.start() for cell in re.finditer(r"[^\s,;|]", row)] for row in rows]
    steps = [{after - before for before, after in pairwise(row)} for row in places]
    pitch = min((step for row in steps for step in row), default=2)
    if ledger.hints.layout is Form.HEX and any(
        step >= 2 * pitch > 2 for row in steps for step in row
    ):
        raise InputError("The rows have gaps. Write _ for each missing cell.")
    if ledger.hints.layout is Form.HEX:
        pitch = max(pitch, 2)
    return Sketch(list(map(cells_of, rows)), ledger, [row[0] / pitch for row in places])


def check_alignment(lines: list[Line], ledger: Ledger) -> None:
    """Closing up the spaces must not turn a drawing of something else into a rectangle."""
    _refuse_spaces_as_lights(lines)
    if len(lines) < 2 or any(
        line.caption
        or delimiter_of(line.text.strip())
        or "" in line.fields
        or len(line.cells) != len("".join(line.text.split()))
        for line in lines
    ):
        return
    places = [[cell.start() for cell in re.finditer(r"\S", line.text)] for line in lines]
    if all(row == places[0][: len(row)] or places[0] == row[: len(places[0])] for row in places):
        return
    if _has_gaps(places) or _is_staggered(places):
        raise InputError(
            "The rows do not line up. Write _ for each missing cell. For a ring, write “layout: "
            "ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”."
        )
    ledger.account(Message("Uneven spaces were ignored."))


def _refuse_spaces_as_lights(lines: list[Line]) -> None:
    symbols = {cell for line in lines for cell in line.cells}
    if len(symbols) > 1 or symbols <= set(DIGITS) or any(delimiter_of(line.text) for line in lines):
        return
    if any(BLANK in line.fields for line in lines):
        return
    drawings = {line.text.rstrip() for line in lines}
    if len(drawings) > 1 and any(" " in drawing for drawing in drawings):
        raise InputError("Spaces cannot stand for lights. Write a dot for each light that is off.")


def _has_gaps(places: list[list[int]]) -> bool:
    """Whether a row leaves room for a cell where another row has one."""
    pitch = min((b - a for row in places for a, b in pairwise(row)), default=1)
    taken = {place for row in places for place in row}
    for row in places:
        steps = [b - a for a, b in pairwise(row)]
        spaced_out = pitch == 1 and set(steps) == {2}
        for before, after in pairwise(row) if not spaced_out else ():
            if after - before >= 2 * pitch and not taken.isdisjoint(range(before + 1, after)):
                return True
    return False


def _is_staggered(places: list[list[int]]) -> bool:
    """Whether the indents follow a plan, which a stray space or a trimmed first line does not."""
    starts = [row[0] for row in places]
    if len(set(starts)) == 1:
        return False
    if len({row[0] + row[-1] for row in places}) == 1 or len({row[-1] for row in places}) == 1:
        return True
    spaced = all(b - a > 1 for row in places for a, b in pairwise(row))
    shifts = [abs(below - above) for above, below in pairwise(starts)]
    return spaced and len(shifts) > 1 and all(shifts)
