"""What each symbol of a typed board stands for: a state, or a missing cell."""

from collections import Counter
from collections.abc import Mapping

from lightsout_qt.core.formats.many_states import counted_states
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.sketch import Ledger, Rows
from lightsout_qt.core.formats.symbols import BEARINGS, BLANK, DIGITS, HOLE, NULL, is_dark, is_known
from lightsout_qt.core.formats.two_symbols import first_place, lit_and_dark
from lightsout_qt.core.messages import InputError, Message

Meanings = Mapping[str, int | None]
"""The state of each symbol, or None for a missing cell."""


def choose_legend(
    rows: Rows, ledger: Ledger, *, first: int | None = None, expects_holes: bool = False
) -> tuple[Meanings, int]:
    """The meanings, and the number of states. `first` is the digit for off, if that is known."""
    spelling = _usual_spellings(rows)
    rows = [[spelling[cell] for cell in row] for row in rows]
    counts = Counter(cell for row in rows for cell in row)
    meanings: dict[str, int | None] = {}
    for hole in _holes(counts, ledger, expects_holes):
        meanings[hole] = None
        del counts[hole]
    if (spare := _spare_dark_symbol(counts, ledger)) is not None:
        meanings[spare] = None if _is_missing(spare, rows, ledger) else 0
        del counts[spare]
    if not counts:
        raise InputError("A board needs at least one lamp.")
    legend, states = counted_states(rows, counts, ledger, first) or (
        lit_and_dark(rows, counts, ledger),
        ledger.hints.states or 2,
    )
    meanings.update(legend)
    return {symbol: meanings[usual] for symbol, usual in spelling.items()}, states


def _usual_spellings(rows: Rows) -> dict[str, str]:
    """Treat x and X as one symbol, unless their case is all that tells lit from dark."""
    symbols = list(dict.fromkeys(cell for row in rows for cell in row))
    usual = {symbol.lower(): symbol for symbol in reversed(symbols)}
    by_case = len(usual) == 1 and len(symbols[0]) == 1
    return {symbol: symbol if by_case else usual[symbol.lower()] for symbol in symbols}


def _holes(counts: Counter[str], ledger: Ledger, expected: bool) -> list[str]:
    named = ledger.hints.hole
    holes = [s for s in counts if s == NULL or (named is not None and s.lower() == named.lower())]
    others = [symbol for symbol in counts if symbol not in (*holes, HOLE)]
    if HOLE not in counts or HOLE in (*holes, ledger.hints.lit):
        return holes
    if expected and all(symbol in DIGITS or symbol in BEARINGS for symbol in others):
        return [*holes, HOLE]
    off_is_taken = ledger.hints.lit is None and any(map(is_dark, others))
    if len(others) > 1 or off_is_taken:
        ledger.note(Message("“{symbol}” was read as a missing cell.", symbol=HOLE))
        return [*holes, HOLE]
    return holes


def _spare_dark_symbol(counts: Counter[str], ledger: Ledger) -> str | None:
    """A dot, a dash or an empty cell on a board where something else already stands for off."""
    for symbol in sorted(counts.keys() & {BLANK, ".", "-"}, key=lambda s: (counts[s], s)):
        others = counts.keys() - {symbol}
        plain = all(is_known(other) or other in DIGITS for other in others)
        counted = (ledger.hints.states or 2) > 2 and others <= set(DIGITS)
        if symbol == BLANK and len(others) > 1 and plain and not counted:
            return symbol
        if plain and any(map(is_dark, others)) and (len(others) > 1 or symbol == BLANK):
            return symbol
    return None


def _is_missing(symbol: str, rows: Rows, ledger: Ledger) -> bool:
    place = first_place(symbol, rows)
    if symbol:
        question = Message(
            "Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is off?",
            symbol=symbol,
            **place,
        )
    else:
        question = Message(
            "Row {row}, column {column} is empty. Is it a missing cell, or a light that is off?",
            **place,
        )
    options = {Answer.HOLES: Message("A missing cell"), Answer.OFF: Message("A light that is off")}
    return ledger.decide(question, options) is Answer.HOLES
