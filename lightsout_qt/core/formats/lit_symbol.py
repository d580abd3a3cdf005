"""Which of a board's two symbols is lit."""

from dataclasses import replace

from lightsout_qt.core.formats.context import Context
from lightsout_qt.core.formats.errors import Choice, UnclearSymbols
from lightsout_qt.core.formats.symbols import BLANK, BRIGHTNESS, DARK, PALE
from lightsout_qt.core.messages import Message


def lit_symbol(symbols: list[str], context: Context) -> str | None:
    """The lit one of one or two symbols, or None if every lamp is off."""
    if context.hints.lit is not None:
        return _as_named(context.hints.lit, symbols, context)
    if set(symbols) <= {"0", "1"}:
        return "1"
    if len(symbols) == 1:
        return _lit_if_alone(symbols[0], context)
    dark, lit = sorted(symbols, key=lambda symbol: BRIGHTNESS.get(symbol.lower(), PALE))
    if (dark.lower(), lit) == ("o", "#"):  # The notation of programming contests.
        lit, dark = sorted(symbols, reverse=True)
    elif not _is_clear_pair(dark.lower(), lit.lower()):
        question = Message(
            "It is unclear whether “{first}” or “{second}” means on. Say which symbol does.",
            first=symbols[0],
            second=symbols[1],
        )
        raise _unclear(question, symbols, context)
    if dark == BLANK:
        context.note(Message("“{lit}” was read as on, and blanks as off.", lit=lit))
    else:
        context.note(Message("“{lit}” was read as on, and “{off}” as off.", lit=lit, off=dark))
    return lit


def _as_named(lit: str, symbols: list[str], context: Context) -> str | None:
    alike = [symbol for symbol in symbols if symbol.lower() == lit.lower()]
    if alike:
        return lit if lit in alike else alike[0]
    if len(symbols) == 1:
        return None
    question = Message(
        "The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.",
        symbol=lit,
        first=symbols[0],
        second=symbols[1],
    )
    raise _unclear(question, symbols, context)


def _lit_if_alone(symbol: str, context: Context) -> str | None:
    brightness = BRIGHTNESS.get(symbol.lower(), PALE)
    if brightness == PALE or symbol == "#":
        question = Message(
            "Every light is “{symbol}”, and it is unclear whether that means on. Say which "
            "symbol does.",
            symbol=symbol,
        )
        raise _unclear(question, [symbol], context)
    if brightness == DARK:
        context.note(Message("“{off}” was read as off.", off=symbol))
        return None
    context.note(Message("“{lit}” was read as on.", lit=symbol))
    return symbol


def _is_clear_pair(dark: str, lit: str) -> bool:
    if dark not in BRIGHTNESS or lit not in BRIGHTNESS:
        return dark in (BLANK, ".") and lit not in BRIGHTNESS
    if "o" in (dark, lit):  # O is a lamp to some people and a zero to others.
        return lit == "1" or (lit == "o" and dark != "0")
    return BRIGHTNESS[dark] < BRIGHTNESS[lit]


def _unclear(question: Message, symbols: list[str], context: Context) -> UnclearSymbols:
    visible = tuple(filter(None, symbols))
    labels = {symbol: Message("“{symbol}” is on", symbol=symbol) for symbol in visible}
    if len(symbols) == 1:
        labels["1"] = Message("“{symbol}” is off", symbol=symbols[0])
    choices = [Choice(label, replace(context.hints, lit=lit)) for lit, label in labels.items()]
    error = UnclearSymbols(question, choices)
    error.symbols = visible
    return error
