"""Which presses of a game were the ones that light chasing calls for."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import needed_change
from lightsout_qt.core.teaching.card import card_for
from lightsout_qt.core.teaching.chasing import bits_of, can_chase, cures, presses_reach_up
from lightsout_qt.core.teaching.waste import Presses


def chasing_presses(start: Board, presses: Presses) -> Iterator[bool]:
    """For each press: is it under a wrong lamp of the first wrong row, or a last row's cure?"""
    rules = start.rules
    if not presses_reach_up(rules):
        yield from (False for _ in presses)
        return
    lamps = _WrongLamps(start)
    for in_top_row, group in groupby(presses, key=lambda cell: cell < rules.columns):
        run = tuple(group)
        cure = lamps.cure_among(run) if in_top_row else set()
        for cell in run:
            yield cell in cure if in_top_row else lamps.call_for(cell)
            cure.discard(cell)
            lamps.press(cell)


class _WrongLamps:
    def __init__(self, start: Board) -> None:
        self._rules, self._change = start.rules, needed_change(start)
        self._in_row = [0] * start.rules.rows
        for lamp, steps in enumerate(self._change):
            self._in_row[lamp // start.rules.columns] += bool(steps)

    def press(self, cell: int) -> None:
        for lamp in self._rules.changed_by(cell):
            before = self._change[lamp]
            self._change[lamp] = after = (before - 1) % self._rules.states
            self._in_row[lamp // self._rules.columns] += bool(after) - bool(before)

    def call_for(self, cell: int) -> bool:
        above = cell - self._rules.columns
        return bool(self._change[above]) and not any(self._in_row[: above // self._rules.columns])

    def cure_among(self, run: Presses) -> set[int]:
        """Any presses that work are right, since published tables differ. So are the card's."""
        rules = self._rules
        if not can_chase(rules) or any(self._in_row[:-1]):
            return set()
        last_row = bits_of(self._change[-rules.columns :])
        if cures(rules, run, last_row):
            return {cell for cell, times in Counter(run).items() if times % 2}
        return set(card_for(rules).top_row_for(last_row))
