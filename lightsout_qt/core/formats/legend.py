"""What each symbol of a board stands for: a state, or a missing cell."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from lightsout_qt.core.formats.context import Context, Table
from lightsout_qt.core.formats.errors import Choice, TooFewStates, UnclearOrder
from lightsout_qt.core.formats.keys import Keys
from lightsout_qt.core.formats.lit_symbol import lit_symbol
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import (
    ARROW_ORDERS,
    BEARINGS,
    BLANK,
    DIGITS,
    EMOJI,
    HOLE,
    NULL,
    is_dark,
    is_known,
    symbols_of,
    usual_orders,
)
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import STATES, Form

_MOST_ORDERED_AT_ONCE = 3


class Legend(NamedTuple):
    """The meaning of a board's symbols."""

    meanings: dict[str, int | None]
    """The state of each symbol, or None for a missing cell."""
    states: int
    first: int = 0
    """The digit that stands for off."""


def choose_legend(tables: list[Table], keys: Keys, context: Context) -> Legend:
    """One legend for all the tables, such as the lamps and their goal."""
    return _Symbols(tables, keys, context).legend()


class _Symbols:
    """The symbols of a board, with how often each occurs. Missing cells are taken out first."""

    def __init__(self, tables: list[Table], keys: Keys, context: Context) -> None:
        self._tables = tables
        self._keys = keys
        self._context = context
        self._hints = context.hints
        self._counts = Counter(cell for rows in tables for row in rows for cell in row)

    def legend(self) -> Legend:
        blanks: dict[str, int | None] = dict.fromkeys(self._holes())
        for symbol in blanks:
            del self._counts[symbol]
        if (spare := self._spare_symbol()) is not None:
            blanks[spare] = None if self._is_missing(spare) else 0
            del self._counts[spare]
        if not self._counts:
            raise InputError("A board needs at least one light.")
        legend = self._as_told() or self._by_legend() or self._counted() or self._lit_and_dark()
        return legend._replace(meanings=blanks | legend.meanings)

    def _holes(self) -> list[str]:
        hints = self._hints
        named = (NULL, (hints.hole or NULL).lower())
        holes = [symbol for symbol in self._counts if symbol.lower() in named]
        others = [symbol for symbol in self._counts if symbol not in (*holes, HOLE)]
        if HOLE not in self._counts or HOLE in (*holes, hints.lit, *self._context.legend):
            return holes
        expected = self._keys.in_file or hints.rules or hints.layout in (Form.HEX, Form.CUBE)
        if expected and all(symbol in DIGITS or symbol in BEARINGS for symbol in others):
            return [*holes, HOLE]
        if len(others) > 1 or (hints.lit is None and any(map(is_dark, others))):
            self._context.note(Message("“{symbol}” was read as a gap.", symbol=HOLE))
            return [*holes, HOLE]
        return holes

    def _spare_symbol(self) -> str | None:
        """A dot, a dash or an empty cell on a board where something else stands for off."""
        explained = {*self._context.legend, *self._hints.order}
        spares = (self._counts.keys() & {BLANK, ".", "-"}) - explained
        for symbol in sorted(spares, key=lambda spare: (self._counts[spare], spare)):
            others = self._counts.keys() - {symbol}
            if not all(is_known(other) or other in DIGITS for other in others):
                continue
            has_off = any(map(is_dark, others))
            if symbol == BLANK and (has_off or len(others) > 1):
                return symbol
            if len(others) > 1 and (has_off or others <= set(DIGITS)):
                return symbol
        return None

    def _is_missing(self, symbol: str) -> bool:
        if symbol:
            question = Message(
                "Is “{symbol}” at row {row}, column {column} a gap, or a light that is off?",
                symbol=symbol,
                **self._place(symbol),
            )
        else:
            question = Message(
                "Row {row}, column {column} is empty. Is it a gap, or a light that is off?",
                **self._place(symbol),
            )
        options = {
            Answer.HOLES: Message("A gap"),
            Answer.OFF: Message("A light that is off"),
        }
        return self._context.ask(question, options) is Answer.HOLES

    def _as_told(self) -> Legend | None:
        """By the order that the person gave, or by the look of the lamps."""
        hints = self._hints
        order = {symbol.lower(): state for state, symbol in enumerate(hints.order)}
        looks = symbols_of(hints.appearance, hints.states)
        for told in (order, looks):
            found = {symbol: told.get(symbol.lower()) for symbol in self._counts}
            if None not in found.values():
                return Legend(found, max(hints.states or 2, max(told.values()) + 1))
        foreign = [s for s in self._counts if s.lower() not in looks and s not in DIGITS]
        if foreign and hints.appearance.style in (Style.COLOURS, Style.ARROWS):
            raise self._stray(foreign[0])  # Any other reading of it would be another game's.
        return None

    def _by_legend(self) -> Legend | None:
        """By lines such as `0 = on`. To name one of two symbols is enough."""
        told = {symbol.lower(): state for symbol, state in self._context.legend.items()}
        if self._hints.lit or all(symbol == str(state) for symbol, state in told.items()):
            return None
        unknown = [symbol for symbol in self._counts if symbol.lower() not in told]
        unnamed = {0, 1} - set(told.values())
        if len(unknown) > len(unnamed):
            raise InputError(
                "The legend does not say what “{symbol}” stands for.", symbol=unknown[0][:40]
            )
        found = {s: told.get(s.lower(), min(unnamed, default=None)) for s in self._counts}
        shown = ", ".join(f"{symbol or '∅'} = {state}" for symbol, state in found.items())
        self._context.note(Message("The legend was read as {legend}.", legend=shown))
        return Legend(found, self._hints.states or 2)

    def _counted(self) -> Legend | None:
        """Digits, arrows, letters or emoji. None if the symbols are no more than lit and dark."""
        hints = self._hints
        symbols = set(self._counts)
        if hints.lit not in (None, "1", EMOJI[1]) and len(symbols) <= 2:
            return None
        many = (hints.states or 2) > 2
        if symbols == set(EMOJI) or (many and symbols <= set(EMOJI)):
            states = self._enough_states(EMOJI[2], [len(EMOJI)])
            return Legend({symbol: EMOJI.index(symbol) for symbol in symbols}, states)
        others = [symbol for symbol in self._counts if symbol not in DIGITS]
        if not others:
            return self._digits()
        if len(others) == len(symbols):
            return self._in_usual_order() or self._ask_order()
        if len(symbols) > 2 or not symbols.isdisjoint(DIGITS[2:]):
            raise self._stray(others[0])
        return None

    def _digits(self) -> Legend:
        states = self._hints.states or 2
        digits = sorted(map(int, self._counts))
        first = self._first_digit(digits)
        if digits[0] < first:
            raise self._stray("0")
        needed = digits[-1] + 1 - first
        if needed > states:
            # With no 0 among them, the digits may as well count from 1.
            enough = [needed, digits[-1]] if digits[0] > first else [needed]
            states = self._enough_states(str(digits[-1]), enough)
        return Legend({str(digit): digit - first for digit in digits}, states, first)

    def _first_digit(self, digits: list[int]) -> int:
        """The digit for off: as the person, the keys or the look say, or else as the lamps show."""
        hints = self._hints
        if Answer.FROM_0 in hints.answers:
            return 0
        if Answer.FROM_1 in hints.answers:
            return 1
        if self._keys.first is not None:
            return self._keys.first
        if hints.appearance.first or hints.appearance.style is Style.NUMBERS:
            return hints.appearance.first
        seen = [*digits, *map(int, hints.goal_digits)]
        if 0 not in seen and max(seen) == hints.states:
            self._context.note(Message("The states were read as counted from 1, so 1 is off."))
            return 1
        if 0 not in seen and (hints.states or 2) > (3 if self._keys.in_file else 2):
            self._context.note(
                Message(
                    "The states were read as counted from 0. If they count from 1, add the "
                    "line “states: 1-{states}”.",
                    states=hints.states,
                )
            )
        return 0

    def _enough_states(self, symbol: str, enough: list[int]) -> int:
        """The number of states, which `symbol` shows to be one of `enough` or more."""
        hints = self._hints
        if hints.states and hints.states >= enough[0]:
            return hints.states
        if hints.states is None and hints.guess_states and enough[0] == 3:
            self._context.note(Message("This was read as a board with three states."))
            return 3
        choices = [
            Choice(Message("States of a light: {states}", states=n), replace(hints, states=n))
            for n in enough
            if n in STATES
        ]
        if not choices:
            raise self._stray(symbol)
        question = Message(
            "“{symbol}” at row {row}, column {column} is not a light in a game of {states} states.",
            symbol=symbol,
            states=hints.states or 2,
            **self._place(symbol),
        )
        raise TooFewStates(question, choices)

    def _in_usual_order(self) -> Legend | None:
        """Arrows, A B C, or the points of the compass."""
        plain = {
            symbol: ARROW_ORDERS[8][BEARINGS[symbol]] if symbol in BEARINGS else symbol.lower()
            for symbol in self._counts
        }
        used = set(plain.values())
        states = self._hints.states
        if states:
            orders = usual_orders(states)
        elif len(used) > 2:
            orders = [*usual_orders(len(used)), *usual_orders(4)[1:]]
        elif used <= set("↑↓") or used <= set("←→"):
            orders = []  # Two opposite ways may be just lit and dark.
        else:
            orders = [tuple(ARROW_ORDERS[4])]
        for order in orders:
            if used <= set(order):
                shown = " ".join(order).upper()
                self._context.note(Message("The order of the states is {order}.", order=shown))
                return Legend({symbol: order.index(plain[symbol]) for symbol in plain}, len(order))
        return None

    def _ask_order(self) -> Legend | None:
        """Three symbols or more are states in some order."""
        hints = self._hints
        symbols = list(self._counts)
        if len(symbols) not in STATES[1:] or BLANK in symbols or hints.lit:
            return None
        if hints.states not in (None, len(symbols)):
            return None
        chosen = hints.order if set(hints.order) < set(symbols) else ()
        left = [symbol for symbol in symbols if symbol not in chosen]
        # With more symbols there would be too many answers, so they are asked for one by one.
        at_once = len(left) <= _MOST_ORDERED_AT_ONCE
        choices = []
        for more in permutations(left, len(left) if at_once else 1):
            order = (*chosen, *more)
            label = " → ".join(order if at_once else [*order, "…"])
            choices.append(Choice(Message("{text}", text=label), replace(hints, order=order)))
        question = Message(
            "In which order does a light go through {symbols}? Start with the one that counts "
            "as off, or write the states as digits.",
            symbols=", ".join(symbol[:20] for symbol in symbols),
        )
        raise UnclearOrder(question, choices)

    def _lit_and_dark(self) -> Legend:
        """Two symbols. Of more, the least usual is an error."""
        symbols = list(self._counts)
        ranked = sorted(symbols, key=lambda s: (not is_known(s), -self._counts[s]))
        if len(ranked) > 2:
            raise self._stray(ranked[2])
        # Beside a digit, punctuation such as ? is a slip and not a notation.
        is_odd = not is_known(ranked[-1]) and not ranked[-1].isalpha()
        if is_odd and ranked[0] in DIGITS and self._hints.lit is None:
            raise self._stray(ranked[-1])
        lit = lit_symbol(symbols, self._context)
        return Legend({s: 1 if s == lit else 0 for s in symbols}, self._hints.states or 2)

    def _place(self, symbol: str) -> dict[str, int]:
        """The `row` and `column` at which a symbol first stands, from 1."""
        return next(
            {"row": number, "column": row.index(symbol) + 1}
            for rows in self._tables
            for number, row in enumerate(rows, 1)
            if symbol in row
        )

    def _stray(self, symbol: str) -> InputError:
        if not symbol:
            return InputError("Row {row}, column {column} is empty.", **self._place(symbol))
        return InputError(
            "“{symbol}” at row {row}, column {column} is not a light.",
            symbol=symbol[:40] if symbol.isprintable() else ascii(symbol[:40])[1:-1],
            **self._place(symbol),
        )
