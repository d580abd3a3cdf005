"""Which of two symbols is the lit one."""

from collections import Counter
from dataclasses import replace

from lightsout_qt.core.formats.errors import Choice, UnclearSymbols
from lightsout_qt.core.formats.results import Hints
from lightsout_qt.core.formats.sketch import Ledger, Rows
from lightsout_qt.core.formats.symbols import (
    BRIGHTNESS,
    DARK,
    DIGITS,
    PALE,
    brightness,
    is_known,
)
from lightsout_qt.core.messages import InputError, Message


def lit_and_dark(rows: Rows, counts: Counter[str], ledger: Ledger) -> dict[str, int]:
    """1 or 0 for each symbol of `counts`. A third symbol is an error."""
    lit = ledger.hints.lit
    named = _find_named(lit, list(counts))
    ranked = sorted(counts, key=lambda s: (s != named, not (s and is_known(s)), -counts[s]))
    symbols = [symbol for symbol in counts if symbol in ranked[:2]]
    for symbol in counts:
        # Beside a digit, punctuation such as ? is a slip and not a notation.
        slip = lit is None and len(counts) > 1 and ranked[0] in DIGITS and not is_known(symbol)
        if symbol not in symbols or (slip and not symbol.isalpha()):
            raise stray(symbol, rows)
    if lit is not None and named is None and len(symbols) > 1:
        question = Message(
            "The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.",
            symbol=lit,
            first=symbols[0],
            second=symbols[1],
        )
        raise _unclear(question, symbols, ledger.hints)
    chosen = named if lit is not None else _choose_lit(symbols, ledger)
    return {symbol: int(symbol == chosen) for symbol in symbols}


def first_place(symbol: str, rows: Rows) -> dict[str, int]:
    """The `row` and `column` at which a symbol first stands, from 1."""
    row = next(number for number, cells in enumerate(rows) if symbol in cells)
    return {"row": row + 1, "column": rows[row].index(symbol) + 1}


def stray(symbol: str, rows: Rows) -> InputError:
    if not symbol:
        return InputError("Row {row}, column {column} is empty.", **first_place(symbol, rows))
    return InputError(
        "“{symbol}” at row {row}, column {column} is not a light.",
        symbol=symbol[:40] if symbol.isprintable() else ascii(symbol[:40])[1:-1],
        **first_place(symbol, rows),
    )


def _find_named(lit: str | None, symbols: list[str]) -> str | None:
    if lit is None or lit in symbols:
        return lit
    return next((symbol for symbol in symbols if symbol.lower() == lit.lower()), None)


def _unclear(question: Message, symbols: list[str], hints: Hints) -> UnclearSymbols:
    visible = tuple(filter(None, symbols))
    choices = [
        Choice(Message("“{symbol}” is lit", symbol=symbol), replace(hints, lit=symbol))
        for symbol in visible
    ]
    if len(symbols) == 1:
        choices.append(
            Choice(Message("“{symbol}” is off", symbol=symbols[0]), replace(hints, lit="1"))
        )
    error = UnclearSymbols(question, choices)
    error.symbols = visible
    return error


def _choose_lit(symbols: list[str], ledger: Ledger) -> str | None:
    """The lit symbol, or None for a board that is all dark."""
    if set(symbols) <= {"0", "1"}:
        return "1"
    if len(symbols) == 1:
        return _choose_for_uniform_board(symbols[0], ledger)
    dark, lit = sorted(symbols, key=brightness)
    if {dark.lower(), lit.lower()} == {"#", "o"}:  # The notation of programming contests.
        dark, lit = lit, dark
    elif not _is_clear_pair(dark.lower(), lit.lower()):
        question = Message(
            "It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.",
            first=symbols[0],
            second=symbols[1],
        )
        raise _unclear(question, symbols, ledger.hints)
    if dark:
        ledger.note(Message("“{lit}” was read as lit, and “{off}” as off.", lit=lit, off=dark))
    else:
        ledger.account(Message("“{lit}” was read as lit, and empty cells as off.", lit=lit))
    return lit


def _is_clear_pair(dark: str, lit: str) -> bool:
    if dark not in BRIGHTNESS or lit not in BRIGHTNESS:
        return dark in ("", ".") and lit not in BRIGHTNESS
    if "o" in (dark, lit):  # O is a lamp to some people and a zero to others.
        return lit == "1" or (lit == "o" and dark != "0")
    return BRIGHTNESS[dark] < BRIGHTNESS[lit]


def _choose_for_uniform_board(symbol: str, ledger: Ledger) -> str | None:
    if brightness(symbol) == PALE or symbol == "#":
        question = Message(
            "Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.",
            symbol=symbol,
        )
        raise _unclear(question, [symbol], ledger.hints)
    if brightness(symbol) == DARK:
        ledger.note(Message("“{off}” was read as off.", off=symbol))
        return None
    ledger.note(Message("“{lit}” was read as lit.", lit=symbol))
    return symbol
