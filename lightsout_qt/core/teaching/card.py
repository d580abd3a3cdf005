"""The card of last rows: what to press in the top row, for whatever a chase has left."""

from functools import lru_cache, reduce
from operator import xor
from typing import NamedTuple

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Columns, chasing_table, columns_of, top_row_effects

_MOST_CASES = 15
_WIDEST_LISTED = 25


class Case(NamedTuple):
    wrong: Columns
    """The lamps of the last row that differ from the goal."""
    presses: Columns


class Card(NamedTuple):
    """With no cases, one chase solves every board that can be solved."""

    columns: int
    cases: tuple[Case, ...]
    adds_up: bool
    """Whether there are too many last rows to list. Each case is then for one lamp, and the
    presses for all the wrong lamps add up. The lamps with no case follow from the others."""

    @property
    def listed(self) -> tuple[Case, ...]:
        """No cases where they would be too wide to read."""
        return self.cases if self.columns <= _WIDEST_LISTED else ()

    def cases_for(self, last_row: int) -> tuple[Case, ...]:
        if self.adds_up:
            return tuple(case for case in self.cases if last_row >> case.wrong[0] & 1)
        return tuple(case for case in self.cases if case.wrong == columns_of(last_row))

    def top_row_for(self, last_row: int) -> Columns:
        presses = (set(case.presses) for case in self.cases_for(last_row))
        return tuple(sorted(reduce(xor, presses, set[int]())))


def card_for(rules: Rules) -> Card:
    return _card(rules.rows, rules.columns)


@lru_cache(maxsize=4)
def _card(rows: int, columns: int) -> Card:
    single = _single_lamp_cases(top_row_effects(rows, columns))
    if 2 ** len(single) - 1 > _MOST_CASES:
        return Card(columns, single, adds_up=True)
    table = chasing_table(Rules(rows, columns))
    return Card(columns, tuple(map(Case._make, table.items())), adds_up=False)


def _single_lamp_cases(effects: tuple[int, ...]) -> tuple[Case, ...]:
    """Gauss-Jordan elimination, with the leftmost lamps as pivots."""
    pivots: dict[int, tuple[int, int]] = {}
    for column, effect in enumerate(effects):
        lamps, presses = effect, 1 << column
        for lamp, (its_lamps, its_presses) in pivots.items():
            if lamps >> lamp & 1:
                lamps, presses = lamps ^ its_lamps, presses ^ its_presses
        if lamps:
            pivot = columns_of(lamps)[0]
            for lamp, (its_lamps, its_presses) in pivots.items():
                if its_lamps >> pivot & 1:
                    pivots[lamp] = its_lamps ^ lamps, its_presses ^ presses
            pivots[pivot] = lamps, presses
    return tuple(Case((lamp,), columns_of(pivots[lamp][1])) for lamp in sorted(pivots))
