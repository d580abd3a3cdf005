"""Weigh every solution within a part at once, by a blocked Walsh–Hadamard transform.

A candidate is one digit for each quiet pattern. The digits are split three ways: `rows` are
transformed, `columns` lie side by side so that numpy works on long runs, and the outer digits are
looped over. A candidate then costs about log(cells) 16-bit additions, in a table that fits the
processor's cache.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.parts import Part

_Scores = NDArray[np.int16]
Indexes = NDArray[np.intp]

_ROW_AND_COLUMN_DIGITS = {2: (11, 8), 3: (6, 5)}
"""By the number of states: the most digits of each kind whose table fits the cache."""


def lightest_by_transform(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    """The lightest of `start` plus a quiet pattern, and whether all of them were weighed."""
    space = part.space
    states = part.space.states
    digits = len(part.basis)
    most_rows, columns = _ROW_AND_COLUMN_DIGITS[states]
    columns = min(columns, digits // 2)
    rows = min(most_rows, digits - columns)
    basis = _mixed_basis(part, rows)
    unpacked = b"".join(map(space.unpack, [*basis, start]))
    matrix = np.frombuffer(unpacked, np.uint8).reshape(digits + 1, -1)
    matrix = matrix[:, matrix[:digits].any(axis=0)]
    block = _Block(states, matrix[:rows], matrix[rows : rows + columns], matrix[digits])
    outer_patterns = matrix[rows + columns : digits].astype(np.intp)

    blocks = states ** len(outer_patterns)
    least = None
    best = [0] * digits
    complete = True
    for done, outer in enumerate(product(range(states), repeat=len(outer_patterns))):
        if done and not budget.allows_more(done / blocks):
            complete = False
            break
        scores = block.scores(np.array(outer, np.intp) @ outer_patterns)
        lowest = scores.min()
        if least is None or lowest < least:
            inner = np.unravel_index(scores.argmin(), (states,) * (rows + columns))
            least = lowest
            best = [*map(int, inner), *outer]
    for pattern, times in zip(basis, best, strict=True):
        for _ in range(times):
            start = space.add(start, pattern)
    return start, complete


def _mixed_basis(part: Part, rows: int) -> list[int]:
    """Stir the later patterns into the first, so that presses spread evenly over the rows."""
    basis = list(part.basis)
    random = SeededRandom(0)
    for row in range(rows):
        chosen = random.below(1 << len(basis))
        for other in range(rows, len(basis)):
            if chosen >> other & 1:
                basis[row] = part.space.add(basis[row], basis[other])
    return basis


class _Block:
    """Scores all candidates that share their outer digits. A lower score is fewer presses."""

    def __init__(
        self,
        states: int,
        row_patterns: NDArray[np.uint8],
        column_patterns: NDArray[np.uint8],
        start: NDArray[np.uint8],
    ) -> None:
        self._states = states
        self._digits = len(row_patterns)
        self._presses = np.arange(len(start))
        self._costs = _costs(states, column_patterns, start)
        row_of_press = states ** np.arange(self._digits)[::-1] @ row_patterns
        self._layers = _layers(row_of_press)
        # With two states, the table for a shift of 1 is minus that for 0, and is left out.
        shape = (1 if states == 2 else 3, states**self._digits, self._costs.shape[1])
        self._table = np.empty(shape, np.int16)
        self._spare = np.empty(shape, np.int16)

    def scores(self, shifts: Indexes) -> _Scores:
        """The scores once the outer patterns have moved each press on by `shifts`."""
        table = self._table
        spare = self._spare
        table.fill(0)
        for shift, plane in enumerate(table):
            cost_rows = (shifts + shift) % self._states * len(shifts) + self._presses
            for presses, rows in self._layers:
                plane[rows] += self._costs[cost_rows[presses]]
        butterfly = _butterfly2 if self._states == 2 else _butterfly3
        with np.errstate():
            # With its usual buffer, numpy would copy the short runs before adding them.
            np.setbufsize(128)
            for digit in range(self._digits):
                shape = (len(table), self._states**digit, self._states, -1)
                butterfly(table.reshape(shape), spare.reshape(shape))
                table, spare = spare, table
        scores: _Scores = table[0]
        return scores


def _costs(states: int, patterns: NDArray[np.uint8], start: NDArray[np.uint8]) -> _Scores:
    """What each press costs, less the average: a row for each shift and press, a column for each
    combination of `patterns`."""
    shifts = np.arange(states, dtype=np.uint8)
    counts = (shifts[:, None] + start)[:, :, None]
    for pattern in patterns[::-1]:
        counts = np.concatenate([counts + pattern[:, None] * times for times in shifts], axis=2)
    counts -= counts // states * states  # Many times faster in numpy than %.
    costs = counts.reshape(-1, counts.shape[2]).astype(np.int16)
    costs *= 2
    costs -= states - 1
    return costs


def _layers(row_of_press: Indexes) -> list[tuple[Indexes, Indexes]]:
    """Batches of presses with their rows, no row twice in a batch, so each is added in one go."""
    order = np.argsort(row_of_press, kind="stable")
    rows = row_of_press[order]
    depths = np.arange(len(rows)) - np.searchsorted(rows, rows)
    return [(order[depths == depth], rows[depths == depth]) for depth in range(depths.max() + 1)]


def _butterfly2(table: _Scores, result: _Scores) -> None:
    np.add(table[0, :, 0], table[0, :, 1], out=result[0, :, 0])
    np.subtract(table[0, :, 0], table[0, :, 1], out=result[0, :, 1])


def _butterfly3(table: _Scores, result: _Scores) -> None:
    for shift, times in product(range(3), repeat=2):
        target = result[shift, :, times]
        np.add(table[shift, :, 0], table[(shift + times) % 3, :, 1], out=target)
        target += table[(shift + 2 * times) % 3, :, 2]
