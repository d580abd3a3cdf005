"""From a sketch and the keys around it to a board."""

from collections.abc import Sequence
from dataclasses import replace

from lightsout_qt.core.formats.errors import blaming, board_among
from lightsout_qt.core.formats.keys import Keys
from lightsout_qt.core.formats.layouts import lay_out
from lightsout_qt.core.formats.legend import Meanings, choose_legend
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.formats.symbols import BEARINGS, DIGITS, HOLE, NULL
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape

_ORDERED_SYMBOLS = {*DIGITS, *BEARINGS, HOLE, NULL}


def with_keys(hints: Hints, keys: Keys) -> Hints:
    """What is known about the lamps' rows before they are read."""
    return replace(
        hints,
        states=hints.states or keys.states,
        layout=hints.layout or keys.layout,
        guess_states=hints.guess_states and not keys.lamps,
    )


def assemble(sketches: Sequence[Sketch], keys: Keys) -> list[Reading]:
    """Boards from one text share their notation, so that one all dark is read like the rest."""
    richest = max(sketches, key=lambda sketch: len(sketch.symbols))
    symbols = richest.symbols
    readings = []
    for number, sketch in enumerate(sketches, 1):
        with blaming(board_among(number, len(sketches))):
            readings.append(_reading(sketch, keys, richest if sketch.symbols < symbols else None))
    return readings


def _reading(sketch: Sketch, keys: Keys, sibling: Sketch | None) -> Reading:
    ledger = sketch.ledger
    goal = keys.goal if isinstance(keys.goal, Sketch) else None
    companion = goal if goal and _share_notation(sketch, goal) else sibling
    meanings, states = _legend(sketch, keys, companion)
    rows = [[meanings[cell] for cell in row] for row in sketch.rows]
    form = ledger.hints.layout or (Form.ROW if keys.lamps and len(rows) == 1 else Form.GRID)
    plain, cells = lay_out(rows, form, sketch)
    rules = _with_presses(replace(plain, states=states), keys, ledger)
    if isinstance(keys.goal, Sketch):
        with blaming(Message("The goal")):
            if companion is not goal:
                keys.goal.ledger.hints = replace(ledger.hints, states=states, lit=None)
                meanings, _ = _legend(keys.goal, keys, None)
            rules = rules.with_goal(_pattern(keys.goal, meanings, rules, rows))
    elif keys.goal:
        rules = rules.with_goal(keys.goal)
    if ledger.reshaped:
        ledger.note(_size_of(rules))
    has_rules = keys != Keys()
    return Reading(
        Board(rules, cells),
        tuple(ledger.notes),
        has_rules,
        sketch.name,
        ledger.one_line,
        ledger.counts_from,
    )


def _share_notation(lamps: Sketch, goal: Sketch) -> bool:
    ours, theirs = lamps.symbols, goal.symbols
    if ours | theirs <= _ORDERED_SYMBOLS:
        return ours.isdisjoint(DIGITS) == theirs.isdisjoint(DIGITS)
    return ours <= theirs or theirs <= ours


def _legend(sketch: Sketch, keys: Keys, companion: Sketch | None) -> tuple[Meanings, int]:
    def choose(ledger: Ledger, *sketches: Sketch) -> tuple[Meanings, int]:
        rows = [row for each in sketches for row in each.rows]
        holes = keys.lamps or ledger.hints.layout in (Form.HEX, Form.CUBE)
        return choose_legend(rows, ledger, first=keys.first, expects_holes=holes)

    if companion is None:
        return choose(sketch.ledger, sketch)
    try:
        return choose(sketch.ledger, sketch, companion)
    except InputError:
        # Read apart, the one at fault is blamed by its own rows and columns.
        alone = choose(sketch.ledger, sketch)
        if companion is not keys.goal:
            return alone
        with blaming(Message("The goal")):
            choose(sketch.ledger, companion)
        raise


def _with_presses(rules: Rules, keys: Keys, ledger: Ledger) -> Rules:
    if not keys.presses:
        shape = keys.shape or Shape.PLUS
        return replace(rules, shape=shape, wrap=bool(keys.wrap), itself=keys.itself is not False)
    if keys.shape or keys.wrap or keys.itself is False:
        ledger.note(Message("The press lines were used in place of shape, wrap and self."))
    for switch, lamps in keys.presses.items():
        for lamp in [switch, *lamps] if isinstance(switch, int) else lamps:
            if not 1 <= lamp <= rules.size:
                raise InputError(
                    "“press {name}” names lamp {lamp}, but the lamps are numbered 1 to {most}.",
                    name=switch,
                    lamp=lamp,
                    most=rules.size,
                )
    return rules.wired(
        {
            switch - 1 if isinstance(switch, int) else switch: [lamp - 1 for lamp in lamps]
            for switch, lamps in keys.presses.items()
        }
    )


def _pattern(
    goal: Sketch, meanings: Meanings, rules: Rules, lamps: list[list[int | None]]
) -> list[int]:
    """The goal may be drawn as the lamps are, list them on one line, or name one state for all."""
    rows = [[meanings[cell] for cell in row] for row in goal.rows]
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
