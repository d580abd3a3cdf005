"""What each symbol of a board stands for: a state, or a missing cell."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from string import ascii_lowercase
from typing import NamedTuple

from lightsout_qt.core.formats.context import Rows, TextContext
from lightsout_qt.core.formats.errors import Choice, TooFewStates, UnclearOrder, UnclearSymbols
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import (
    ARROW_ORDERS,
    BEARINGS,
    BLANK,
    BRIGHTNESS,
    COMPASS_ORDERS,
    DARK,
    DIGITS,
    EMOJI,
    HOLE,
    NULL,
    PALE,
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


def known_words(context: TextContext) -> set[str]:
    """The letters and words, in lower case, that are known to stand for states."""
    hints = context.hints
    usual = [word for order in usual_orders(hints.states or 2) for word in order]
    names = " ".join(hints.appearance.names).split()
    named = [*names, *hints.order, *context.legend, *symbols_of(hints.appearance, hints.states)]
    return {word.lower() for word in [*usual, *named] if word[:1].isalpha()}


def choose_legend(rows: Rows, context: TextContext, first: int | None, *, in_file: bool) -> Legend:
    """`first` is the digit for off, if the keys have said so. `in_file` means a puzzle file."""
    symbols = dict.fromkeys(cell for row in rows for cell in row)
    # x and X are one symbol, unless their case is all that tells lit from dark.
    usual = {symbol.lower(): symbol for symbol in reversed(symbols)}
    by_case = len(usual) == 1 and len(min(usual)) == 1
    spelling = {symbol: symbol if by_case else usual[symbol.lower()] for symbol in symbols}
    legend = _Symbols([[spelling[c] for c in row] for row in rows], context, in_file).legend(first)
    return legend._replace(meanings={s: legend.meanings[same] for s, same in spelling.items()})


class _Symbols:
    """The symbols of one board, with how often each occurs. Missing cells are taken out first."""

    def __init__(self, rows: Rows, context: TextContext, in_file: bool) -> None:
        self._rows, self._in_file = rows, in_file
        self._counts = Counter(cell for row in rows for cell in row)
        self._context, self._hints = context, context.hints

    def legend(self, first: int | None) -> Legend:
        blanks: dict[str, int | None] = dict.fromkeys(self._holes())
        self._counts = Counter({s: n for s, n in self._counts.items() if s not in blanks})
        if (spare := self._spare_dark_symbol()) is not None:
            blanks[spare] = None if self._is_missing(spare) else 0
            del self._counts[spare]
        if not self._counts:
            raise InputError("A board needs at least one lamp.")
        legend = self._as_told() or self._counted(first) or self._lit_and_dark()
        return legend._replace(meanings=blanks | legend.meanings)

    def _holes(self) -> list[str]:
        named, lit = self._hints.hole, self._hints.lit
        holes = [s for s in self._counts if s == NULL or (named and s.lower() == named.lower())]
        others = [symbol for symbol in self._counts if symbol not in (*holes, HOLE)]
        if HOLE not in self._counts or HOLE in (*holes, lit, *self._context.legend):
            return holes
        expected = self._in_file or self._hints.rules or self._hints.layout in (Form.HEX, Form.CUBE)
        if expected and all(s in DIGITS or s in BEARINGS for s in others):
            return [*holes, HOLE]
        if len(others) > 1 or (lit is None and any(map(is_dark, others))):
            self._context.note(Message("“{symbol}” was read as a missing cell.", symbol=HOLE))
            return [*holes, HOLE]
        return holes

    def _spare_dark_symbol(self) -> str | None:
        """A dot, a dash or an empty cell on a board where something else stands for off."""
        counts = self._counts
        spare = (counts.keys() & {BLANK, ".", "-"}) - {*self._context.legend, *self._hints.order}
        for symbol in sorted(spare, key=lambda s: (counts[s], s)):
            others = counts.keys() - {symbol}
            plain = all(is_known(other) or other in DIGITS for other in others)
            counted = (self._hints.states or 2) > 2 and others <= set(DIGITS)
            if symbol == BLANK and len(others) > 1 and plain and not counted:
                return symbol
            if plain and any(map(is_dark, others)) and (len(others) > 1 or symbol == BLANK):
                return symbol
        return None

    def _is_missing(self, symbol: str) -> bool:
        if symbol:
            question = Message(
                "Is “{symbol}” at row {row}, column {column} a missing cell, or a light that is "
                "off?",
                symbol=symbol,
                **self._place(symbol),
            )
        else:
            question = Message(
                "Row {row}, column {column} is empty. Is it a missing cell, or a light that is "
                "off?",
                **self._place(symbol),
            )
        missing, off = Message("A missing cell"), Message("A light that is off")
        return self._context.ask(question, {Answer.HOLES: missing, Answer.OFF: off}) is Answer.HOLES

    def _as_told(self) -> Legend | None:
        """By the order that the person gave, the text's own legend, or the look of the lamps."""
        hints, stated = self._hints, self._context.legend
        order = {symbol: state for state, symbol in enumerate(hints.order)}
        if hints.lit or all(symbol == str(state) for symbol, state in stated.items()):
            stated = {}
        for told in (order, stated, symbols_of(hints.appearance, hints.states)):
            lower = {symbol.lower(): state for symbol, state in told.items()}
            found = {s: told.get(s, lower.get(s.lower())) for s in self._counts}
            unknown = [symbol for symbol, state in found.items() if state is None]
            states = max(hints.states or 2, max(told.values(), default=0) + 1)
            if told is stated and len(unknown) == 1 and len(set(told.values())) == 1 < states < 3:
                found[unknown.pop()] = 1 - min(told.values())  # It names one of two symbols.
            if told is stated and told and not unknown:
                shown = ", ".join(f"{s or '∅'} = {state}" for s, state in found.items())
                self._context.note(Message("The legend was read as {legend}.", legend=shown))
            if not unknown:
                return Legend(found, states)
            if told is stated and told and told != {"1": 0}:
                raise InputError(
                    "The legend does not say what “{symbol}” stands for.", symbol=unknown[0][:40]
                )
        foreign = [symbol for symbol in unknown if symbol not in DIGITS]
        if foreign and hints.appearance.style in (Style.COLOURS, Style.ARROWS):
            raise self._stray(foreign[0])  # Any other reading of it would be another game's.
        return None

    def _counted(self, first: int | None) -> Legend | None:
        """Digits, arrows, letters or emoji. None if the symbols are no more than lit and dark."""
        hints, symbols = self._hints, set(self._counts)
        if hints.lit not in (None, "1", EMOJI[1]) and len(symbols) < 3:
            return None
        many = (hints.states or 2) > 2
        if symbols == set(EMOJI) or (many and symbols <= set(EMOJI)):
            states = self._enough_states(EMOJI[2], [3])
            return Legend({symbol: EMOJI.index(symbol) for symbol in symbols}, states)
        digits = symbols.intersection(DIGITS)
        if not digits:
            if not (legend := self._in_usual_order()):
                self._refuse_unordered()
            return legend
        first = self._first_digit(first)
        if max(digits) < "2" and first != 1 and str(hints.states) not in hints.goal_digits:
            return None
        others = [symbol for symbol in self._counts if symbol not in digits]
        if many and "0" not in digits and others in (["."], ["-"], [BLANK]):
            legend = self._digits(first=0)
            return legend._replace(meanings=legend.meanings | {others[0]: 0})
        if others and (many or len(digits) > 2):
            raise self._stray(others[0])
        return None if others else self._digits(first)

    def _first_digit(self, given: int | None) -> int | None:
        """The digit for off, if the person, the keys, the legend or the look has said."""
        answers, look = self._hints.answers, self._hints.appearance
        if Answer.FROM_0 in answers or Answer.FROM_1 in answers:
            return int(Answer.FROM_0 not in answers)
        if given is None and self._context.legend.get("1") == 0:
            return 1
        return (
            look.first if given is None and (look.first or look.style is Style.NUMBERS) else given
        )

    def _digits(self, first: int | None) -> Legend:
        counts, states = self._counts, self._hints.states
        values = {symbol: int(symbol) for symbol in counts if symbol in DIGITS}
        lowest, highest = min(values.values()), max(values.values())
        if first is None:
            seen = [lowest, highest, *map(int, self._hints.goal_digits)]
            first = int(min(seen) > 0 and max(seen) == states)
            if first:
                self._context.note(Message("The states were read as counted from 1, so 1 is off."))
            elif min(seen) > 0 and (states or 2) > (3 if self._in_file else 2):
                self._context.note(
                    Message(
                        "The states were read as counted from 0. If they count from 1, add the "
                        "line “states: 1-{states}”.",
                        states=states,
                    )
                )
        if lowest < first:
            raise self._stray("0")
        is_slip = counts[str(highest)] == 1 and not counts[str(highest - 1)] and highest > 2
        if is_slip and highest - first >= (states or 2):
            raise self._stray(str(highest))
        enough = [highest + 1 - first, *[highest] * (lowest > first)]
        if enough[0] > (states or 2):
            states = self._enough_states(str(highest), enough)
        return Legend({s: value - first for s, value in values.items()}, states or 2, first)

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
            s: ARROW_ORDERS[8][BEARINGS[s]] if s in BEARINGS else s.lower() for s in self._counts
        }
        used, states = set(plain.values()), self._hints.states
        if not states and used <= set(ARROW_ORDERS[8]) and not used <= set(ARROW_ORDERS[4]):
            fitting = [count for count, order in ARROW_ORDERS.items() if used <= set(order)]
            states = self._enough_states(min(s for s in plain if BEARINGS[s] % 2), fitting)
        # Two opposite ways, or L and D, may be just lit and dark.
        opposite = used <= {"↑", "↓"} or used <= {"←", "→"} or used <= {"up", "down"}
        turns = self._in_file and used & set("ns") and used & set("ew")
        many = len(used) > 2 or turns or not (opposite or used <= set(ascii_lowercase))
        guesses = (
            [*COMPASS_ORDERS, tuple(ARROW_ORDERS[4]), *usual_orders(len(used))] if many else []
        )
        for order in usual_orders(states) if states else guesses:
            if used <= set(order):
                shown = " ".join(order).upper()
                self._context.note(Message("The order of the states is {order}.", order=shown))
                return Legend({s: order.index(plain[s]) for s in plain}, len(order))
        return None

    def _refuse_unordered(self) -> None:
        """Three symbols or more are states in some order, unless the third is a slip."""
        symbols, hints = list(self._counts), self._hints
        # O and Y are more likely colours than the usual symbols of lit and dark.
        usual = [n for symbol, n in self._counts.items() if is_known(symbol) and symbol != "Y"]
        is_slip = len(usual) == 2 and self._counts.total() - sum(usual) == 1 < min(usual)
        if len(symbols) not in STATES[1:] or is_slip or BLANK in symbols or hints.lit:
            return
        if hints.states not in (None, len(symbols)):
            return
        chosen = hints.order if set(hints.order) < set(symbols) else ()
        left = [symbol for symbol in symbols if symbol not in chosen]
        # With more symbols there would be too many answers, so they are asked for one by one.
        at_once = len(left) <= _MOST_ORDERED_AT_ONCE
        choices = [
            Choice(
                Message("{text}", text=" → ".join([*chosen, *more, *["…"] * (not at_once)])),
                replace(hints, order=(*chosen, *more)),
            )
            for more in permutations(left, len(left) if at_once else 1)
        ]
        question = Message(
            "In which order does a press take {symbols}? Start with the one that counts as off, "
            "or write the states as digits.",
            symbols=", ".join(symbol[:20] for symbol in symbols),
        )
        raise UnclearOrder(question, choices)

    def _lit_and_dark(self) -> Legend:
        """A third symbol is an error."""
        counts, lit = self._counts, self._hints.lit
        alike = [symbol for symbol in counts if lit is not None and symbol.lower() == lit.lower()]
        named = lit if lit in counts else next(iter(alike), None)
        ranked = sorted(counts, key=lambda s: (s != named, not (s and is_known(s)), -counts[s]))
        for symbol in counts:
            # Beside a digit, punctuation such as ? is a slip and not a notation.
            slip = lit is None and len(counts) > 1 and ranked[0] in DIGITS and not is_known(symbol)
            if symbol not in ranked[:2] or (slip and not symbol.isalpha()):
                raise self._stray(symbol)
        if lit is not None and named is None and len(counts) > 1:
            first, second = counts
            raise self._unclear(
                Message(
                    "The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.",
                    symbol=lit,
                    first=first,
                    second=second,
                )
            )
        if lit is None and counts.keys() <= {"0", "1"}:
            named = "1"
        elif lit is None:
            named = self._lit_of_two(*counts) if len(counts) > 1 else self._lit_if_alone(*counts)
        return Legend({symbol: int(symbol == named) for symbol in counts}, self._hints.states or 2)

    def _lit_of_two(self, first: str, second: str) -> str:
        dark, lit = sorted((first, second), key=lambda s: BRIGHTNESS.get(s.lower(), PALE))
        if {dark.lower(), lit.lower()} == {"#", "o"}:  # The notation of programming contests.
            dark, lit = lit, dark
        elif not _is_clear_pair(dark.lower(), lit.lower()):
            raise self._unclear(
                Message(
                    "It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.",
                    first=first,
                    second=second,
                )
            )
        if dark:
            note = Message("“{lit}” was read as lit, and “{off}” as off.", lit=lit, off=dark)
            self._context.note(note)
        else:
            note = Message("“{lit}” was read as lit, and empty cells as off.", lit=lit)
            self._context.account(note)
        return lit

    def _lit_if_alone(self, symbol: str) -> str | None:
        if BRIGHTNESS.get(symbol.lower(), PALE) == PALE or symbol == "#":
            raise self._unclear(
                Message(
                    "Every cell is “{symbol}”, and it is unclear whether that is lit. Name the "
                    "lit symbol.",
                    symbol=symbol,
                )
            )
        if BRIGHTNESS[symbol.lower()] == DARK:
            self._context.note(Message("“{off}” was read as off.", off=symbol))
            return None
        self._context.note(Message("“{lit}” was read as lit.", lit=symbol))
        return symbol

    def _unclear(self, question: Message) -> UnclearSymbols:
        visible = tuple(filter(None, self._counts))
        labels = {symbol: Message("“{symbol}” is lit", symbol=symbol) for symbol in visible}
        if len(self._counts) == 1:
            labels["1"] = Message("“{symbol}” is off", symbol=visible[0])
        choices = (Choice(label, replace(self._hints, lit=lit)) for lit, label in labels.items())
        error = UnclearSymbols(question, choices)
        error.symbols = visible
        return error

    def _place(self, symbol: str) -> dict[str, int]:
        """The `row` and `column` at which a symbol first stands, from 1."""
        row = next(number for number, cells in enumerate(self._rows) if symbol in cells)
        return {"row": row + 1, "column": self._rows[row].index(symbol) + 1}

    def _stray(self, symbol: str) -> InputError:
        if not symbol:
            return InputError("Row {row}, column {column} is empty.", **self._place(symbol))
        return InputError(
            "“{symbol}” at row {row}, column {column} is not a light.",
            symbol=symbol[:40] if symbol.isprintable() else ascii(symbol[:40])[1:-1],
            **self._place(symbol),
        )


def _is_clear_pair(dark: str, lit: str) -> bool:
    if dark not in BRIGHTNESS or lit not in BRIGHTNESS:
        return dark in ("", ".") and lit not in BRIGHTNESS
    if "o" in (dark, lit):  # O is a lamp to some people and a zero to others.
        return lit == "1" or (lit == "o" and dark != "0")
    return BRIGHTNESS[dark] < BRIGHTNESS[lit]
