"""A breadth-first search from both ends, through every position if need be, in numpy.

A position is a number with a digit for each lamp, plus 1. That leaves 0 and all below it to stand
for the result of a move that is refused.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lightsout_qt.core.puzzle.board import Board, Move, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.solver.budget import Budget, TimedOut

_Positions = NDArray[np.int32]

_REFUSED = -(2**26)
"""So low that no other lamp makes up for it, yet 25 lamps together do not overflow."""
_BATCH = 2**17
"""How many moves are made in one go, so that their results fit the processor's cache."""
_MOST_TO_COMPARE = 2**22
"""With more moves out of one layer, any one shortest path is taken, whatever its runs."""

# The marks that a position can have.
_FROM_START = 1
_FROM_GOAL = 2
_ON_A_PATH = 3

_NO_WAY = 2**30


def shortest_path(board: Board, goals: Sequence[Board], budget: Budget) -> list[Move] | None:
    """A shortest solution with the fewest runs, or None if there is none. Raises `TimedOut`."""
    rules = board.rules
    marks = np.zeros(rules.states**rules.size + 1, np.uint8)
    start = _Side([board], _FROM_START, marks, budget)
    goal = _Side(goals, _FROM_GOAL, marks, budget)
    has_runs = rules.states > 2
    met = goal.layers[0][:0]
    while not met.size:
        side = min(start, goal, key=lambda side: side.layers[-1].size)
        if not side.layers[-1].size:
            return None
        met = side.grow(meet_all=has_runs)
    layers = _paths_through(met, start, goal) if has_runs else None
    if layers is None or max(map(len, layers)) * len(rules.moves) > _MOST_TO_COMPARE:
        layers = _paths_through(met[:1], start, goal, width=1)
    return [rules.moves[index] for index in _fewest_runs(layers, start.steps)]


class _Steps:
    """Where each move leads from many positions at once, as a sum over two halves of the lamps."""

    def __init__(self, rules: Rules, budget: Budget, *, undo: bool) -> None:
        self._stop_if_cancelled = budget.checkpoint(timed=False)
        tables = _lamp_tables(rules, undo=undo)
        self._low = _added(tables[: rules.size // 2]) + 1
        self._high = _added(tables[rules.size // 2 :])
        self.positions = len(self._low) * len(self._high)
        self.batch = max(1, _BATCH // len(rules.moves))

    def __call__(self, positions: _Positions) -> _Positions:
        """A row for each position, and a column for each move."""
        self._stop_if_cancelled()
        high, low = np.divmod(positions - 1, len(self._low))
        reached: _Positions = self._high.take(high, axis=0)
        reached += self._low.take(low, axis=0)
        return reached


class _Side:
    """The positions at each distance from the start, or from the goals. Each layer is sorted."""

    def __init__(
        self, ends: Sequence[Board], mark: int, marks: NDArray[np.uint8], budget: Budget
    ) -> None:
        self.steps = _Steps(ends[0].rules, budget, undo=mark == _FROM_GOAL)
        self.layers = [np.array(sorted(map(_number, ends)), np.int32)]
        self._mark = mark
        self._marks = marks
        self._budget = budget
        marks[self.layers[0]] = mark

    def grow(self, *, meet_all: bool) -> _Positions:
        """Add a layer, and return those of its positions that the other side has reached."""
        marks = self._marks
        last = self.layers[-1]
        batch = self.steps.batch
        marks[0] = self._mark
        found = []
        met = [last[:0]]
        for first in range(0, last.size, batch):
            if not self._budget.allows_more():
                raise TimedOut
            reached = self.steps(last[first : first + batch]).ravel()
            fresh = reached.compress(marks.take(reached, mode="clip") != self._mark)
            fresh.sort()
            fresh = np.concatenate((fresh[:1], fresh[1:].compress(fresh[1:] != fresh[:-1])))
            found.append(fresh)
            if np.count_nonzero(others := marks.take(fresh)):
                met.append(fresh[others > 0])
                if not meet_all:
                    break
            marks.put(fresh, self._mark)
        self.layers.append(_joined(found))
        return _joined(met)

    def layers_behind(self, met: _Positions, back: _Steps, width: int | None) -> list[_Positions]:
        """Of each layer before the last, the positions on a shortest way to `met`, last first."""
        kept = [met]
        marks = self._marks
        for layer in self.layers[-2::-1]:
            marks.put(layer, self._mark)
            for first in range(0, kept[-1].size, back.batch):
                reached = back(kept[-1][first : first + back.batch])
                marks[np.maximum(reached, 0, dtype=np.intp)] = _ON_A_PATH
            kept.append(layer.compress(marks.take(layer) == _ON_A_PATH)[:width])
        return kept[1:]


def _paths_through(
    met: _Positions, start: _Side, goal: _Side, width: int | None = None
) -> list[_Positions]:
    """For each number of presses, up to `width` positions that shortest solutions pass then."""
    before = start.layers_behind(met, goal.steps, width)
    return [*reversed(before), met, *goal.layers_behind(met, start.steps, width)]


def _fewest_runs(layers: Sequence[_Positions], steps: _Steps) -> list[int]:
    """The path through the layers that changes its move least often, as indexes of moves."""
    # For each position and each move made next: the fewest changes of move from then on.
    changes = np.zeros_like(steps(layers[-1]))
    fewest = changes[:, :1]
    count = changes.shape[1]
    moves = np.arange(count)
    no_way = np.full((1, count), _NO_WAY, np.int32)
    rows = np.zeros(steps.positions + 1, np.int32)
    best_moves = []
    for after, layer in pairwise(reversed(layers)):
        # Row 0 stands for every position that is not in the next layer.
        arriving = np.concatenate((no_way, np.minimum(changes, fewest + 1)))
        rows[after] = np.arange(count, arriving.size, count)
        changes = arriving.take(rows.take(steps(layer), mode="clip") + moves)
        rows[after] = 0
        fewest = changes.min(axis=1, keepdims=True)
        best_moves.append(changes == fewest)
    path: list[int] = []
    position = layers[0]
    for layer, table in zip(layers, reversed(best_moves), strict=False):
        best = table[layer.searchsorted(position[0])]
        path.append(path[-1] if path and best[path[-1]] else int(best.argmax()))
        position = steps(position)[:, path[-1]]
    return path


def _lamp_tables(rules: Rules, *, undo: bool) -> _Positions:
    """For each lamp, state and move: what that lamp adds to the position that the move leads to."""
    steps = np.zeros((rules.size, 1, len(rules.moves)), np.int32)
    for index, move in enumerate(rules.moves):
        for lamp, by in rules.steps(cell_of(move)).items():
            steps[lamp, 0, index] = by * direction_of(move)
    now = np.arange(rules.states)[:, None]
    then = now - steps if undo else now + steps
    refused = (then % rules.states != then) & (rules.ends is Ends.STOP)
    then %= rules.states
    lamps = np.arange(rules.size)[:, None, None]
    if rules.only is Only.LIT:
        refused |= (lamps == list(map(cell_of, rules.moves))) & ((then if undo else now) == 0)
    return np.where(refused, _REFUSED, then * rules.states**lamps).astype(np.int32)


def _added(tables: _Positions) -> _Positions:
    """One table for several lamps, with a row for each combination of their states."""
    total = np.zeros((1, tables.shape[2]), np.int32)
    for table in tables:
        total = (table[:, None] + total).reshape(-1, total.shape[1])
    return total


def _number(board: Board) -> int:
    digits = "".join(map(str, reversed(board.cells)))
    return int(digits, board.rules.states) + 1


def _joined(parts: list[_Positions]) -> _Positions:
    return parts[0] if len(parts) == 1 else np.sort(np.concatenate(parts))
