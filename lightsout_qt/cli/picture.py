"""The board of `lightsout solve`, when it is given as a picture."""

from argparse import Namespace

from lightsout_qt.cli.rule_flags import reading_hints
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.picture.reading import Arrangement
from lightsout_qt.picture_files import NoBoardFound, read_picture

_MOST_NAMED = 8


def load_picture_board(options: Namespace) -> Reading:
    """The board, with notes on what the picture left in doubt."""
    try:
        found = read_picture(
            options.board,
            box=options.box,
            size=options.size,
            arrangement=Arrangement.GRID if options.layout == "grid" else None,
            states=reading_hints(options).states,
            lit=options.lit or ",".join(options.order[1:]),
        )
    except NoBoardFound as error:
        raise InputError(f"{error} Add --box X,Y,W,H and --size ROWSxCOLUMNS.") from None
    notes = []
    if not (options.lit or options.order):
        states = found.board.rules.states
        names = ["off", "lit"] if states == 2 else [f"state {state}" for state in range(states)]
        shades = zip(names, map(found.colour, range(states)), strict=True)
        legend = ", ".join(f"{name} is {shade}" for name, shade in shades if shade)
        notes.append(f"In the picture, {legend}. If that is wrong, name the lit colour with --lit.")
    if found.arrangement is Arrangement.HEX_COLUMNS and options.json:
        notes.append("Each row of the JSON is a column of the picture, from the top down.")
    if found.doubts:
        places = [str(found.board.rules.position(lamp)) for lamp, _ in found.doubts]
        more = f" and {len(places) - _MOST_NAMED} more" * (len(places) > _MOST_NAMED)
        notes.append(f"These lamps were hard to read: {' '.join(places[:_MOST_NAMED])}{more}.")
    said = tuple(Message("{text}", text=note) for note in notes)
    return Reading(found.board, said, appearance=found.appearance)
