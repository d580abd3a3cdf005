"""Light chasing, the method that a person can carry out by hand, and its card of last rows."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache, reduce
from operator import xor
from typing import NamedTuple

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Goal, Rules, Shape
from lightsout_qt.core.solver import needed_change
from lightsout_qt.core.solver.equations import system_for

Columns = tuple[int, ...]

_MOST_DIGITS_LISTED = 16
"""Choices of top row are listed up to 2 to this power, which still takes only a moment."""
_MOST_CASES = 15
"""A card of more last rows is too long to search by eye, so it gets cases that add up."""
_WIDEST_LISTED = 25
"""The cases of a board with more columns are too wide to read."""


class Phase(Enum):
    """The three parts of the method."""

    FIRST_CHASE = auto()
    TOP_ROW = auto()
    SECOND_CHASE = auto()


class ChaseStep(NamedTuple):
    """One press of the method."""

    cell: int
    phase: Phase


Steps = tuple[ChaseStep, ...]


def presses_reach_up(rules: Rules) -> bool:
    """Whether each lamp above the last row is changed by the one under it, and by no lower one."""
    is_full = rules.form in (Form.GRID, Form.ROW) and not rules.holes
    return is_full and rules.shape is Shape.PLUS and rules.itself and not rules.wrap


def can_chase(rules: Rules) -> bool:
    """Whether light chasing works. The goal "equal" is chased to all off, which loses no board."""
    return presses_reach_up(rules) and rules.states == 2 and rules.plain_presses


def chasing_table(rules: Rules) -> dict[Columns, Columns]:
    """For each last row that a chase can leave lit, the top-row columns to press.

    Of the choices that work, it is the one with the fewest presses, and then the leftmost.
    There can be as many as 2**columns of them: `card_for` knows when to ask.
    """
    _require_chasable(rules)
    table = _table(rules.rows, rules.columns)
    return dict(sorted((columns_of(lit), top) for lit, top in table.items() if lit))


def chase(board: Board) -> Steps:
    """The presses of the method, in order. An unsolvable board gets just the first chase."""
    steps, last_row = first_chase(board)
    return steps + second_chase(board.rules, _fewest_top_presses(board.rules, last_row))


def first_chase(board: Board) -> tuple[Steps, int]:
    """The presses that clear every row but the last, and the bits of its wrong lamps."""
    _require_chasable(board.rules)
    change = needed_change(board)
    width = board.rules.columns
    wrong = [bits_of(change[start : start + width]) for start in range(0, len(change), width)]
    presses, last_row = _chase_down(wrong, width, 0)
    return _steps(presses, width, Phase.FIRST_CHASE), last_row


def second_chase(rules: Rules, top: Columns) -> Steps:
    """The presses in the top row, and the chase that follows them."""
    presses, _ = _chase_down([0] * rules.rows, rules.columns, sum(1 << column for column in top))
    in_top_row = tuple(ChaseStep(cell, Phase.TOP_ROW) for cell in top)
    return in_top_row + _steps(presses, rules.columns, Phase.SECOND_CHASE)


def cures(rules: Rules, top: Iterable[int], last_row: int) -> bool:
    """Whether these presses in the top row, and a chase, put the last row right."""
    effects = top_row_effects(rules.rows, rules.columns)
    return reduce(xor, (effects[column] for column in top), 0) == last_row


@lru_cache(maxsize=4)
def top_row_effects(rows: int, columns: int) -> tuple[int, ...]:
    """For each column, the last row's bits after a press at its top and a chase."""
    return tuple(_chase_down([0] * rows, columns, 1 << column)[1] for column in range(columns))


def columns_of(bits: int) -> Columns:
    """The columns whose bit is set."""
    return tuple(column for column in range(bits.bit_length()) if bits >> column & 1)


def bits_of(row: Sequence[int]) -> int:
    """A row of two-state lamps as a number, with the first column as its lowest bit."""
    return sum(bit << column for column, bit in enumerate(row))


def _require_chasable(rules: Rules) -> None:
    if not can_chase(rules):
        raise InputError("Light chasing needs the plus shape, two states and no wrapping.")


def _chase_down(wrong: Sequence[int], width: int, top: int) -> tuple[list[int], int]:
    """Press `top`, then under each wrong lamp. Returns each lower row's presses, and what is left.

    A row is a number with a bit for each column.
    """
    whole_row = (1 << width) - 1
    above = 0
    own = top
    presses = []
    for row in wrong:
        flipped_in_row = (own ^ (own << 1) ^ (own >> 1)) & whole_row
        still_wrong = row ^ above ^ flipped_in_row
        above = own
        own = still_wrong
        presses.append(own)
    return presses[:-1], own


def _steps(presses: Sequence[int], width: int, phase: Phase) -> Steps:
    return tuple(
        ChaseStep(row * width + column, phase)
        for row, bits in enumerate(presses, 1)
        for column in columns_of(bits)
    )


def _fewest_then_leftmost(columns: Columns) -> tuple[int, Columns]:
    return len(columns), columns


@lru_cache(maxsize=4)
def _table(rows: int, columns: int) -> dict[int, Columns]:
    """The best presses in the top row, for the bits of each last row that they cure."""
    table: dict[int, Columns] = {0: ()}
    for column, effect in reversed(list(enumerate(top_row_effects(rows, columns)))):
        for lit, top in list(table.items()):
            longer = (column, *top)
            known = table.get(lit ^ effect, longer)
            table[lit ^ effect] = min(known, longer, key=_fewest_then_leftmost)
    return table


def _fewest_top_presses(rules: Rules, last_row: int) -> Columns:
    """The columns that cure a last row, from the table or the quiet patterns, whichever is less."""
    system = system_for(rules.with_goal(Goal.OFF) if rules.equal else rules)
    if rules.columns - len(system.quiet) <= min(len(system.quiet), _MOST_DIGITS_LISTED):
        return _table(rules.rows, rules.columns).get(last_row, ())
    change = system.space.unpack(last_row << (rules.size - rules.columns))
    solution = system.any_solution(change)
    if solution is None:
        return ()
    # On the few boards with too many choices to list, the row works but may not be the shortest.
    top_row = (1 << rules.columns) - 1
    quiet_rows = [pattern & top_row for pattern in system.quiet[:_MOST_DIGITS_LISTED]]
    choices = system.space.span(quiet_rows, solution & top_row)
    fewest = min(map(int.bit_count, choices))
    return min(columns_of(choice) for choice in choices if choice.bit_count() == fewest)


class Case(NamedTuple):
    """A last row, and the presses in the top row that cure it."""

    wrong: Columns
    """The lamps of the last row that differ from the goal."""
    presses: Columns


class Card(NamedTuple):
    """What to press for each last row. With no cases, one chase solves every solvable board."""

    columns: int
    cases: tuple[Case, ...]
    adds_up: bool
    """Whether there are too many last rows to list. Each case is then for one lamp, and the
    presses for all the wrong lamps add up. The lamps with no case follow from the others."""

    @property
    def listed(self) -> tuple[Case, ...]:
        """The cases to show, of which there are none on a very wide board."""
        return self.cases if self.columns <= _WIDEST_LISTED else ()

    def cases_for(self, last_row: int) -> tuple[Case, ...]:
        if self.adds_up:
            return tuple(case for case in self.cases if last_row >> case.wrong[0] & 1)
        return tuple(case for case in self.cases if case.wrong == columns_of(last_row))

    def top_row_for(self, last_row: int) -> Columns:
        presses = (set(case.presses) for case in self.cases_for(last_row))
        return tuple(sorted(reduce(xor, presses, set[int]())))


def card_for(rules: Rules) -> Card:
    """The card of last rows for a board of this size."""
    return _card(rules.rows, rules.columns)


def cases_at_hand(board: Board, presses: Sequence[int]) -> tuple[Case, ...]:
    """The cases for the last row that a chase has left, until the next chase begins."""
    for cell in reversed(presses):
        if cell >= board.rules.columns or not first_chase(board)[0]:
            break
        board = board.press(cell)  # This takes back a press in the top row.
    steps, last_row = first_chase(board)
    card = card_for(board.rules)
    return card.cases_for(last_row) if card.listed and not steps else ()


@lru_cache(maxsize=4)
def _card(rows: int, columns: int) -> Card:
    single = _single_lamp_cases(top_row_effects(rows, columns))
    if 2 ** len(single) - 1 > _MOST_CASES:
        return Card(columns, single, adds_up=True)
    table = chasing_table(Rules(rows, columns))
    return Card(columns, tuple(map(Case._make, table.items())), adds_up=False)


def _single_lamp_cases(effects: tuple[int, ...]) -> tuple[Case, ...]:
    """Cases that add up, by Gauss-Jordan elimination with the leftmost lamps as pivots."""
    pivots: dict[int, tuple[int, int]] = {}
    for column, effect in enumerate(effects):
        lamps = effect
        presses = 1 << column
        for lamp, (its_lamps, its_presses) in pivots.items():
            if lamps >> lamp & 1:
                lamps = lamps ^ its_lamps
                presses = presses ^ its_presses
        if lamps:
            pivot = columns_of(lamps)[0]
            for lamp, (its_lamps, its_presses) in pivots.items():
                if its_lamps >> pivot & 1:
                    pivots[lamp] = its_lamps ^ lamps, its_presses ^ presses
            pivots[pivot] = lamps, presses
    return tuple(Case((lamp,), columns_of(pivots[lamp][1])) for lamp in sorted(pivots))
