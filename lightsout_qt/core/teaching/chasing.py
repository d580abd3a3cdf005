"""Light chasing: the method that a person can carry out by hand."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import needed_change
from lightsout_qt.core.solver.equations import system_for

Columns = tuple[int, ...]

_MOST_DIGITS_LISTED = 16


class Phase(Enum):
    FIRST_CHASE = auto()
    TOP_ROW = auto()
    SECOND_CHASE = auto()


class ChaseStep(NamedTuple):
    cell: int
    phase: Phase


def can_chase(rules: Rules) -> bool:
    flat_plus = rules.full_grid and rules.shape is Shape.PLUS and rules.itself and not rules.wrap
    return flat_plus and rules.states == 2 and not rules.equal


def chasing_table(rules: Rules) -> dict[Columns, Columns]:
    """For each last row that a chase can leave lit, the top-row columns to press.

    Of the choices that work, it is the one with the fewest presses, and then the leftmost.
    """
    _require_chasable(rules)
    if _table_digits(rules) > _MOST_DIGITS_LISTED:
        raise InputError("This board is too wide to list every last row.")
    return dict(sorted((_columns(lit), top) for lit, top in _table(rules).items() if lit))


def chase(board: Board) -> tuple[ChaseStep, ...]:
    """The presses of the method, in order. An unsolvable board gets just the first chase."""
    rules = board.rules
    _require_chasable(rules)
    first, last_row = _chase_down(rules, needed_change(board), ())
    steps = [ChaseStep(cell, Phase.FIRST_CHASE) for cell in first]
    if top := _top_row_for(rules, last_row):
        second, _ = _chase_down(rules, [0] * rules.size, top)
        steps += [ChaseStep(cell, Phase.TOP_ROW) for cell in top]
        steps += [ChaseStep(cell, Phase.SECOND_CHASE) for cell in second]
    return tuple(steps)


def _require_chasable(rules: Rules) -> None:
    if not can_chase(rules):
        raise InputError("Light chasing needs the plus shape, two states and no wrapping.")


def _chase_down(rules: Rules, wrong: list[int], top: Columns) -> tuple[list[int], int]:
    """Press `top`, then under each wrong cell. Returns those presses and the last row's bits."""
    presses = []
    for cell in (*top, *range(rules.columns, rules.size)):
        if cell >= rules.columns:
            if not wrong[cell - rules.columns]:
                continue
            presses.append(cell)
        for changed in rules.changed_by(cell):
            wrong[changed] ^= 1
    return presses, sum(bit << column for column, bit in enumerate(wrong[-rules.columns :]))


def _columns(bits: int) -> Columns:
    return tuple(column for column in range(bits.bit_length()) if bits >> column & 1)


def _fewest_then_leftmost(columns: Columns) -> tuple[int, Columns]:
    return len(columns), columns


def _table_digits(rules: Rules) -> int:
    return rules.columns - len(system_for(rules).quiet)


@lru_cache(maxsize=4)
def _table(rules: Rules) -> dict[int, Columns]:
    table: dict[int, Columns] = {0: ()}
    for column in reversed(range(rules.columns)):
        _, effect = _chase_down(rules, [0] * rules.size, (column,))
        for lit, top in list(table.items()):
            longer = (column, *top)
            known = table.get(lit ^ effect, longer)
            table[lit ^ effect] = min(known, longer, key=_fewest_then_leftmost)
    return table


def _top_row_for(rules: Rules, last_row: int) -> Columns:
    system = system_for(rules)
    if _table_digits(rules) <= min(len(system.quiet), _MOST_DIGITS_LISTED):
        return _table(rules).get(last_row, ())
    change = system.space.unpack(last_row << rules.size - rules.columns)
    solution = system.any_solution(change)
    if solution is None:
        return ()
    # On the few boards with too many choices to list, the row works but may not be the shortest.
    top_row = (1 << rules.columns) - 1
    quiet_rows = [pattern & top_row for pattern in system.quiet[:_MOST_DIGITS_LISTED]]
    choices = system.space.span(quiet_rows, solution & top_row)
    fewest = min(map(int.bit_count, choices))
    return min(_columns(choice) for choice in choices if choice.bit_count() == fewest)
