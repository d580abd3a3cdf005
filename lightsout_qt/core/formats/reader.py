"""Reads boards from whatever a person has: a grid, a puzzle file, data, a code or a Flip ID.

A board takes one path, and each step has a module:

1. `text`: bytes become text. `source_code` takes the syntax of other languages out of it.
2. `puzzle_file`, or `data` for JSON: the `keys` are set apart, and `remarks` looks at the rest.
3. `lines`: each line is cut into a caption and fields.
4. `roles`: each line of the `page` gets one role, and `blocks` groups the rows into boards.
5. `cells`: the rows become a symbol for each cell.
6. `assembly`: a `legend` gives each symbol its state, and the keys give the rules.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    Choice,
    UnclearReading,
    UnclearSymbols,
    only,
    too_many_boards,
)
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.formats.text import MAX_BYTES, plain, printable, to_text
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.appearance import PLAIN
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Rules

__all__ = [
    "MAX_BYTES",
    "Choice",
    "Hints",
    "Reading",
    "UnclearReading",
    "UnclearSymbols",
    "only",
    "read_boards",
    "read_lamps",
]

_LAMPS_KEY = re.compile(
    r"""(?:^[ \t>*•-]*+|["'])lamps[*"']*[ \t]*[:=](?![ \t"']*L[O0]\d)""", re.I | re.MULTILINE
)
_PUZZLE_FILE = re.compile(r"\A[^{]*?^[ \t]*+lamps[ \t]*:", re.IGNORECASE | re.MULTILINE)
_TITLE = re.compile(
    r'"(?:name|title|comment|description|notes?)"\s*:\s*"[^"\n]*"|^(?:name|title):.*', re.I | re.M
)
_OWN_BOARD = re.compile(r'"(?:board|grid)"\s*:\s*\[|^(?:board:|grid:|[01 ]{2,}$)', re.I | re.M)
_PLAIN_ROWS = re.compile(r"[01]{1,8}([/\n])[01]{1,8}(?:\1[01]{1,8}){0,6}\n?")
_LONGEST_LAMPS = 8 * MAX_SIDE**2


def read_boards(
    data: bytes | str, hints: Hints = NO_HINTS, cancelled: Callable[[], bool] = bool
) -> tuple[Reading, ...]:
    """Every board in `data`, at least one, or an `InputError` that names what is wrong and where.

    If the text can be read in several ways, the error is an `UnclearReading`. Once `cancelled`
    returns true, it raises `InterruptedError`.
    """
    text = to_text(data)
    if board := _plain_rows(text, hints):
        return (Reading(board),)
    if hints.rules and len(text) < _LONGEST_LAMPS:
        with suppress(InputError):
            reading, rules = read_lamps(text, hints.rules, hints), hints.rules
            if not reading.has_rules and _lamps(reading.board.rules) == _lamps(rules):
                return (replace(reading, board=Board(rules, reading.board.cells)),)
    if hints.rules:
        hints = replace(hints, rules=None, appearance=PLAIN)
    return _read(text, hints, cancelled)


def read_lamps(text: str, rules: Rules, hints: Hints) -> Reading:
    """One board, read as lamps of `rules` would be written. It may yet be of another size."""
    return only(_read(text, replace(hints, rules=rules, states=rules.states, layout=rules.form)))


def _plain_rows(text: str, hints: Hints) -> Board | None:
    """What the steps would make of a few even rows of 0 and 1, without the wait to load them."""
    is_plain = _PLAIN_ROWS.fullmatch(text) and replace(hints, guess_states=True) == NO_HINTS
    rows = text.replace("/", " ").split() if is_plain else []
    if len(set(map(len, rows))) != 1:
        return None
    return Board(Rules(len(rows), len(rows[0])), tuple(map(int, "".join(rows))))


def _read(text: str, hints: Hints, cancelled: Callable[[], bool] = bool) -> tuple[Reading, ...]:
    # Loading the steps takes half as long as all the rest of `lightsout solve`.
    from lightsout_qt.core.formats.codes_in_text import find_coded
    from lightsout_qt.core.formats.context import TextContext
    from lightsout_qt.core.formats.data import read_data
    from lightsout_qt.core.formats.puzzle_file import read_lines

    text = text.rstrip(" \r\n")
    lit, hole = (symbol and plain(to_text(symbol)) for symbol in (hints.lit, hints.hole))
    context = TextContext(replace(hints, lit=lit, hole=hole), cancelled)
    try:
        # Beside `lamps` or in a title, a code only says where the puzzle came from.
        searched = _TITLE.sub("", text) if _OWN_BOARD.search(text) else text
        readings = [] if _LAMPS_KEY.search(text) else find_coded(searched)
        if not readings and re.search(r"[\[{(]", text) and not _PUZZLE_FILE.search(text):
            readings = read_data(text, context.branch())
        readings = readings or read_lines(text, context)
    except InputError as error:
        error.args = (str(_made_printable(error.message)),)
        for choice in error.choices if isinstance(error, UnclearReading) else ():
            _made_printable(choice.label)
        raise
    if len(readings) > MAX_BOARDS:
        raise too_many_boards()
    return tuple(
        replace(each, name=printable(each.name), notes=tuple(map(_made_printable, each.notes)))
        for each in readings
    )


def _made_printable(message: Message) -> Message:
    """Escapes in JSON can bring back the control characters that the text itself has lost."""
    for name, value in message.values.items():
        if isinstance(value, Message):
            _made_printable(value)
        elif isinstance(value, str):
            message.values[name] = printable(value)
    return message


def _lamps(rules: Rules) -> tuple[object, int]:
    return rules.frame.lamps, rules.states
