"""Reads boards from whatever a person has: a grid, a puzzle file, data, a code or a Flip ID.

It reads notation, and never language. Each line is a key, a row, something that is checked against
the rows, a short title, or text that is quoted in one question. Each step has a module:

1. `text`: bytes become text.
2. `puzzle_file`, or `data` for JSON: the `keys` are set apart.
3. `page`: each of the other `lines` gets its kind, and `lists` in brackets become rows.
4. `grids`: the rows are grouped into boards, and `table` finds their cells, past any `labels`.
5. `assembly`: a `legend` gives each symbol its state, and the keys give the rules.

A plain board should be solved at once, so modules and patterns that it does not need are loaded
only when a text has a sign of them.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lightsout_qt.core.formats.context import Context
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    Choice,
    UnclearReading,
    UnclearSymbols,
    only,
    too_many_boards,
)
from lightsout_qt.core.formats.puzzle_file import read_lines
from lightsout_qt.core.formats.results import NO_HINTS, Answer, Hints, Reading
from lightsout_qt.core.formats.text import MAX_BYTES, plain, to_text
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

_LAMPS_KEY = r"""(?im)^[ \t-]*+lamps *:|["']lamps["'] *:"""
_NAME = r'(?im)"name" *: *"[^"\n]*"|^name:.*'
_LONGEST_LAMPS = 8 * MAX_SIDE**2
_MOST_QUOTED = 8
_LONGEST_QUOTE = 120


def read_boards(
    data: bytes | str, hints: Hints = NO_HINTS, cancelled: Callable[[], bool] = bool
) -> tuple[Reading, ...]:
    """Every board in `data`, at least one, or an `InputError` that names what is wrong and where.

    If the text can be read in several ways, the error is an `UnclearReading`. Once `cancelled`
    returns true, it raises `InterruptedError`.
    """
    text = to_text(data)
    if hints.rules and len(text) < _LONGEST_LAMPS:
        with suppress(InputError):
            rules = hints.rules
            reading = read_lamps(text, rules, hints)
            if not reading.has_rules and _lamps(reading.board.rules) == _lamps(rules):
                return (replace(reading, board=Board(rules, reading.board.cells)),)
    if hints.rules:
        hints = replace(hints, rules=None, appearance=PLAIN)
    return _read(text, hints, cancelled)


def read_lamps(text: str, rules: Rules, hints: Hints) -> Reading:
    """One board, read as lamps of `rules` would be written. It may yet be of another size."""
    return only(_read(text, replace(hints, rules=rules, states=rules.states, layout=rules.form)))


def _read(text: str, hints: Hints, cancelled: Callable[[], bool] = bool) -> tuple[Reading, ...]:
    lit = hints.lit and plain(to_text(hints.lit))
    hole = hints.hole and plain(to_text(hints.hole))
    context = Context(replace(hints, lit=lit, hole=hole), cancelled)
    text = text.rstrip(" \r\n")
    readings = _coded(text) or _objects(text, context) or read_lines(text, context.branch())
    if len(readings) > MAX_BOARDS:
        raise too_many_boards()
    if context.doubts:
        _ask_to_skip(list(dict.fromkeys(context.doubts)), context)
    return tuple(readings)


def _coded(text: str) -> list[Reading]:
    # Beside `lamps` or in a name, a code only says where the puzzle came from.
    if not re.search("[Ll][Oo0]|[0-9][Xx][0-9]", text) or re.search(_LAMPS_KEY, text):
        return []
    from lightsout_qt.core.formats.codes_in_text import find_coded

    return find_coded(re.sub(_NAME, "", text))


def _objects(text: str, context: Context) -> list[Reading]:
    if "{" not in text and "[" not in text:
        return []
    from lightsout_qt.core.formats.data import read_data

    return read_data(text, context.branch())


def _ask_to_skip(lines: list[str], context: Context) -> None:
    quotes = [f"“{line[:_LONGEST_QUOTE]}”" for line in lines[:_MOST_QUOTED]]
    if len(lines) > _MOST_QUOTED:
        quotes.append("…")
    question = Message(
        "This text cannot be read, and it may give a rule: {text}. Write rules with keys, such as "
        "“goal: on”. Skip it?",
        text=", ".join(quotes),
    )
    context.ask(question, {Answer.SKIP: Message("Skip it")})


def _lamps(rules: Rules) -> tuple[object, int]:
    return rules.frame.lamps, rules.states
