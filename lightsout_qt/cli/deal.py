"""`lightsout deal`."""

import json
import secrets
from argparse import Namespace
from collections.abc import Iterator

from lightsout_qt.cli.drawing import board_panels, draw
from lightsout_qt.cli.rule_flags import apply_flags, chosen_layout
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.dealing.dealer import Deal, deal
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.presets import CLASSIC, MAKERS, PRESETS
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape
from lightsout_qt.core.seeded import SeededRandom

_TRIES_FOR_A_NEW_BOARD = 50
"""After so many repeats in a row, the game has few other boards."""
_MOST_LAMPS_REMEMBERED = 2**23
"""Over all boards dealt, so that a long run does not fill the memory."""
_USUAL_SIZES = {Form.ROW: 7, Form.RING: 8, Form.HEX: 4, Form.CUBE: 3}


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    """Print the boards, and return the exit code."""
    rules = apply_flags(options, _sized_rules(options))
    deals = _without_repeats(_deals(rules, options))
    for number in range(options.count):
        dealt = next(deals)
        board = dealt.board
        minimum = dealt.solution.minimum
        if options.json:
            output.say(
                json.dumps({"board": board.rows(), "minimum": minimum, "code": encode(board)})
            )
            continue
        if number:
            output.say()
        draw(output, board_panels(output, board), rules)
        output.say(f"Minimum: {minimum}\nCode: {encode(board)}")
    return 0


def _sized_rules(options: Namespace) -> Rules:
    form = chosen_layout(options) or Form.GRID
    if form is not Form.GRID and (options.size or not options.preset):
        usual = _USUAL_SIZES[form]
        rows, size = options.size or (usual, usual)
        if rows != size and (rows != 1 or form in (Form.HEX, Form.CUBE)):
            raise InputError(f"With --layout {form}, --size takes one number.")
        return MAKERS[form](size)
    if options.size:
        return Rules(*options.size)
    if options.preset:
        return PRESETS[options.preset]
    return Rules(3, 3) if options.shape == Shape.MERLIN else CLASSIC


def _deals(rules: Rules, options: Namespace) -> Iterator[Deal]:
    """Deals without end. The first is the board that the window deals for the same seed."""
    seed = secrets.randbits(64) if options.seed is None else options.seed
    later_seeds = SeededRandom(~seed)
    while True:
        if options.minimum:
            yield deal(rules, options.minimum, SeededRandom(seed))
        else:
            yield deal_level(rules, Level(options.level or Level.RANDOM), seed)
        seed = later_seeds.below(2**64)


def _without_repeats(deals: Iterator[Deal]) -> Iterator[Deal]:
    """The deals, in which a board comes again only once new ones are hard to find."""
    seen: set[bytes] = set()
    repeats = 0
    for dealt in deals:
        cells = bytes(dealt.board.cells)
        if cells in seen:
            repeats += 1
            if repeats < _TRIES_FOR_A_NEW_BOARD:
                continue
        if repeats >= _TRIES_FOR_A_NEW_BOARD or len(seen) * len(cells) > _MOST_LAMPS_REMEMBERED:
            seen.clear()
        repeats = 0
        seen.add(cells)
        yield dealt
