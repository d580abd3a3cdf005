"""The board of `lightsout solve`, when it is given as a picture."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from lightsout_qt.cli.picture_questions import HOW_TO_PLACE, ask_what_is_open
from lightsout_qt.cli.rule_flags import reading_hints
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.games import Variant
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.picture.reading import Arrangement, PictureReading, box_corners
from lightsout_qt.core.picture.renumbering import numbered_as
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules
from lightsout_qt.files.pictures import NoBoardFound, read_picture

_MOST_NAMED = 8
"""So many doubtful lamps fit in one line."""


def load_picture_board(source: str | bytes, options: Namespace, errors: Terminal) -> Reading:
    """The board in a picture, with notes on what the picture left in doubt."""
    found = _read(source, options, reading_hints(options).states)
    ask_what_is_open(found, errors)
    states = found.board.rules.states
    names = ["off", "lit"] if states == 2 else [f"state {state}" for state in range(states)]
    notes = _notes(found, names, options)
    # Two states on a grid are what bare rows give too, so they count as assumed.
    shows = {"layout": found.board.rules.form is not Form.GRID, "states": states > 2}
    given = frozenset(key for key, is_shown in shows.items() if is_shown)
    return Reading(found.board, notes, appearance=found.appearance, given=given)


class GamePicture:
    """The lamps in a picture of a known game, which is read once for all of the game's sizes."""

    def __init__(
        self, source: str | bytes, options: Namespace, errors: Terminal, variants: Sequence[Variant]
    ) -> None:
        fullest = max(variants, key=lambda variant: variant.board.rules.states)
        self._look = fullest.appearance
        states = fullest.board.rules.states
        found = _read(source, options, states, fullest.board.rules)
        if not (options.lit or options.order):
            found = numbered_as(found, [(self._look, states)])
        ask_what_is_open(found, errors)
        names = [str(self._look.state_name(state, states)) for state in range(states)]
        self._notes = _notes(found, names, options)
        self._board = found.board

    def lamps_of(self, variant: Variant) -> Reading:
        """The lamps in a variant's states. Raises `InputError` if it lacks one of them."""
        cells = self._board.cells
        look = variant.appearance
        if look.style is Style.COLOURS:
            # With fewer colours, the same one can be another state.
            states = {self._look.names.index(name): own for own, name in enumerate(look.names)}
            cells = tuple(states.get(state, -1) for state in cells)
        rules = replace(self._board.rules, states=variant.board.rules.states)
        if rules.columns == 1:  # Plates lie one above another, and the rules have them in a row.
            rules = Rules.row(rules.rows, states=rules.states)
        if look.style is Style.PINS:
            cells = cells[::-1]  # Plate 1 is the lowest.
        return Reading(Board(rules, cells), self._notes, counts_from=look.first)


def _read(
    source: str | bytes, options: Namespace, states: int | None, places: Rules | None = None
) -> PictureReading:
    numbers = list(map(str, range(len(options.order))))
    is_numbered = bool(numbers) and sorted(options.order) == numbers
    try:
        found = read_picture(
            source,
            corners=box_corners(*options.box) if options.box else options.corners,
            size=options.size,
            arrangement=Arrangement.GRID if options.layout == "grid" else None,
            states=states or len(options.order) or None,
            lit=None if is_numbered else (",".join(options.order[1:]) or options.lit),
            places=places,
        )
    except NoBoardFound as error:
        raise InputError(f"{error} Add {HOW_TO_PLACE}") from None
    if not is_numbered:
        return found
    if len(numbers) != found.board.rules.states:
        raise InputError("Numbers in --order must list every state of the picture.")
    return found.reordered(list(map(int, options.order)))


def _notes(found: PictureReading, names: Sequence[str], options: Namespace) -> tuple[Message, ...]:
    notes = []
    states = found.board.rules.states
    if not (options.lit or options.order):
        shades = zip(names, map(found.colour, range(states)), strict=False)
        legend = ", ".join(f"{name} is {shade}" for name, shade in shades if shade)
        remedy = (
            "name the colour that means on with --lit" if states == 2 else "list them with --order"
        )
        notes.append(f"In the picture, {legend}. If that is wrong, {remedy}.")
    if found.arrangement is Arrangement.HEX_COLUMNS and options.json:
        notes.append("Each row of the JSON is a column of the picture, from the top down.")
    if found.doubts:
        places = [str(found.board.rules.position(lamp)) for lamp in found.doubts]
        named = " ".join(places[:_MOST_NAMED])
        if len(places) > _MOST_NAMED:
            named += f" and {len(places) - _MOST_NAMED} more"
        notes.append(f"These lights were hard to read: {named}.")
    return tuple(Message("{text}", text=note) for note in notes)
