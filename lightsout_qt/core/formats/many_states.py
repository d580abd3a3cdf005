"""Symbols for more than two states: digits from 0 or from 1, arrows, letters and emoji."""

from collections import Counter
from dataclasses import replace

from lightsout_qt.core.formats.errors import Choice, TooFewStates
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.sketch import Ledger, Rows
from lightsout_qt.core.formats.symbols import BEARINGS, BLANK, DIGITS, EMOJI, letter_orders
from lightsout_qt.core.formats.two_symbols import first_place, stray
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import STATES

Legend = tuple[dict[str, int], int]
"""The state that each symbol stands for, and how many states there are."""

_ARROWS_OF = {2: "↑↓", 4: "↑→↓←", 6: "↑↗↘↓↙↖", 8: "↑↗→↘↓↙←↖"}


def counted_states(
    rows: Rows, counts: Counter[str], ledger: Ledger, first: int | None
) -> Legend | None:
    """None if the symbols are no more than lit and dark. `first` is the lowest digit, if known."""
    hints, symbols = ledger.hints, set(counts)
    if hints.lit not in (None, "1", EMOJI[1]) and len(symbols) < 3:
        return None
    said = {Answer.FROM_0: 0, Answer.FROM_1: 1}
    first = next((digit for answer, digit in said.items() if answer in hints.answers), first)
    many = (hints.states or 2) > 2
    if symbols == set(EMOJI) or (many and symbols <= set(EMOJI)):
        states = _enough_states(EMOJI[2], [3], rows, ledger)
        return {symbol: EMOJI.index(symbol) for symbol in symbols}, states
    if symbols <= BEARINGS.keys() and (hints.states or _point_many_ways(symbols)):
        return _arrows(rows, symbols, ledger)
    if many and all(len(symbol) == 1 and symbol.isalpha() for symbol in symbols):
        return _letters(symbols, hints.states or 2, ledger)
    digits = symbols.intersection(DIGITS)
    if not digits or (max(digits) < "2" and first != 1):
        return None
    others = [symbol for symbol in counts if symbol not in digits]
    if many and "0" not in digits and others in (["."], ["-"], [BLANK]):
        legend, states = _digits(rows, counts, ledger, first=0)
        return legend | {others[0]: 0}, states
    if others and (many or len(digits) > 2):
        raise stray(others[0], rows)
    return None if others else _digits(rows, counts, ledger, first)


def _digits(rows: Rows, counts: Counter[str], ledger: Ledger, first: int | None) -> Legend:
    values = {symbol: int(symbol) for symbol in counts if symbol in DIGITS}
    lowest, highest, states = min(values.values()), max(values.values()), ledger.hints.states
    if first is None:
        first = int(lowest > 0 and highest == states)
        if first:
            ledger.note(Message("The states were read as counted from 1, so 1 is off."))
        elif lowest > 0 and (states or 2) > 3:
            ledger.note(
                Message(
                    "The states were read as counted from 0. If they count from 1, add the line "
                    "“states: 1-{states}”.",
                    states=states,
                )
            )
    ledger.counts_from = first
    if lowest < first:
        raise stray("0", rows)
    is_slip = counts[str(highest)] == 1 and not counts[str(highest - 1)] and highest > 2
    if is_slip and highest - first >= (states or 2):
        raise stray(str(highest), rows)
    enough = [highest + 1 - first, *[highest] * (lowest > first)]
    if enough[0] > (states or 2):
        states = _enough_states(str(highest), enough, rows, ledger)
    return {symbol: value - first for symbol, value in values.items()}, states or 2


def _enough_states(symbol: str, enough: list[int], rows: Rows, ledger: Ledger) -> int:
    """The number of states, which `symbol` shows to be one of `enough` or more."""
    hints = ledger.hints
    if hints.states and hints.states >= enough[0]:
        return hints.states
    if hints.states is None and hints.guess_states and enough[0] == 3:
        ledger.note(Message("This was read as a board with three states."))
        return 3
    choices = [
        Choice(Message("States of a light: {states}", states=states), replace(hints, states=states))
        for states in enough
        if states in STATES
    ]
    if not choices:
        raise stray(symbol, rows)
    question = Message(
        "“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.",
        symbol=symbol,
        states=hints.states or 2,
        **first_place(symbol, rows),
    )
    raise TooFewStates(question, choices)


def _point_many_ways(arrows: set[str]) -> bool:
    """Two opposite arrows may be just lit and dark."""
    return len({BEARINGS[arrow] % 4 for arrow in arrows}) > 1


def _arrows(rows: Rows, symbols: set[str], ledger: Ledger) -> Legend:
    bearings = {BEARINGS[symbol] for symbol in symbols}
    fitting = [n for n, arrows in _ARROWS_OF.items() if bearings <= set(map(BEARINGS.get, arrows))]
    states = ledger.hints.states or (4 if 4 in fitting else None)
    if states is None:
        slanted = min(symbol for symbol in symbols if BEARINGS[symbol] % 2)
        states = _enough_states(slanted, fitting, rows, ledger)
    if states not in fitting:
        raise InputError("These arrows do not make a game of {states} states.", states=states)
    ledger.note(
        Message(
            "The arrows were read as states in the order {order}.",
            order=" ".join(_ARROWS_OF[states]),
        )
    )
    order = [BEARINGS[arrow] for arrow in _ARROWS_OF[states]]
    return {symbol: order.index(BEARINGS[symbol]) for symbol in symbols}, states


def _letters(symbols: set[str], states: int, ledger: Ledger) -> Legend | None:
    for order in letter_orders(states):
        if all(symbol.lower() in order for symbol in symbols):
            shown = " ".join(order.upper())
            ledger.note(
                Message("The letters were read as states in the order {order}.", order=shown)
            )
            return {symbol: order.index(symbol.lower()) for symbol in symbols}, states
    return None
