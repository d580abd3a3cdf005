"""A shortcut for the two-state boards, such as 39×39, whose quiet patterns come from doubling.

Sort the presses into four quarters by the parity of their row and column. On these boards the
quarters form two pairs, and within a pair each quarter's presses can be chosen freely and together
fix the solution. A solution that beats the best so far must be light on one of the pairs. So it is
enough to sort each quarter's 2^(n/2) choices by weight and combine the lightest, in place of
weighing all 2^n solutions.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.information_sets import information_set
from lightsout_qt.core.solver.parts import Part

Words = NDArray[np.uint64]

_PAIRINGS = (((0, 3), (1, 2)), ((0, 1), (2, 3)), ((0, 2), (1, 3)))
"""The three ways to pair four quarters."""
_MOST_TABLE_WORDS = 2**22
"""A quarter's table of choices then takes 32 MB."""
_BATCH_WORDS = 2**18


@dataclass(frozen=True)
class Quarter:
    """The presses whose row and column have one pair of parities."""

    mask: int
    patterns: list[int]
    """They span all that can happen in this quarter, and leave its partner alone."""


Pair = tuple[Quarter, Quarter]


def find_pairs(part: Part, columns: int) -> tuple[Pair, Pair] | None:
    """The two pairs of quarters, if the part has this structure and the tables would fit."""
    words = part.space.length // 64 + 1
    if part.space.states != 2 or words << len(part.basis) // 2 > _MOST_TABLE_WORDS:
        return None
    quarters: list[list[int]] = [[], [], [], []]
    for press in part.presses:
        quarters[press // columns % 2 * 2 + press % columns % 2].append(press)
    for pairing in _PAIRINGS:
        first, second = (_pair(part, quarters[i], quarters[j], words) for i, j in pairing)
        if first and second:
            return first, second
    return None


def lightest_by_quarters(
    part: Part, pairs: tuple[Pair, Pair], best: int, budget: Budget
) -> tuple[int, bool]:
    """The lightest of `best` plus a quiet pattern, and whether the search was completed."""
    words = part.space.length // 64 + 1
    first_size = sum(quarter.mask.bit_count() for quarter in pairs[0])

    def allowance(pair: Pair) -> int:
        """The most presses in a pair. A solution over both allowances cannot beat the best."""
        share = (best.bit_count() - 1) * first_size // len(part.presses)
        return share if pair is pairs[0] else best.bit_count() - 2 - share

    for done, pair in enumerate(pairs):
        start = _to_words(best, words)
        (left, left_weights), (right, right_weights) = (_choices(q, start) for q in pair)
        left ^= start
        for weight in np.unique(left_weights):
            rows = left[left_weights == weight]
            fitting = np.searchsorted(right_weights, allowance(pair) - weight, side="right")
            for solutions in _sums(rows, right[:fitting]):
                lightest = solutions[_weights(solutions).argmin()]
                best = min(best, int.from_bytes(lightest.tobytes(), "little"), key=int.bit_count)
                if not budget.allows_more(done / 2):
                    return best, False
    return best, True


def _pair(part: Part, first: list[int], second: list[int], words: int) -> Pair | None:
    chosen = information_set(part, first + second)
    left, right = (
        Quarter(sum(1 << press for press in own), [chosen[p] for p in own if p in chosen])
        for own in (first, second)
    )
    separate = not any(pattern & right.mask for pattern in left.patterns)
    fits = words << max(len(left.patterns), len(right.patterns)) <= _MOST_TABLE_WORDS
    return (left, right) if chosen and separate and fits else None


def _to_words(vector: int, words: int) -> Words:
    return np.frombuffer(vector.to_bytes(8 * words, "little"), np.uint64)


def _weights(vectors: Words) -> NDArray[np.int16]:
    weights: NDArray[np.int16] = np.bitwise_count(vectors).sum(axis=1, dtype=np.int16)
    return weights


def _choices(quarter: Quarter, start: Words) -> tuple[Words, NDArray[np.int16]]:
    """Every sum of the quarter's patterns, sorted by the presses it leaves in that quarter."""
    sums = np.zeros((1 << len(quarter.patterns), len(start)), np.uint64)
    for index, pattern in enumerate(quarter.patterns):
        sums[1 << index : 2 << index] = sums[: 1 << index] ^ _to_words(pattern, len(start))
    weights = _weights((sums ^ start) & _to_words(quarter.mask, len(start)))
    order = np.argsort(weights, kind="stable")
    return sums[order], weights[order]


def _sums(left: Words, right: Words) -> Iterator[Words]:
    """Every left vector plus every right one, in batches."""
    if len(right):
        step = max(1, _BATCH_WORDS // right.size)
        for start in range(0, len(left), step):
            yield (left[start : start + step, None] ^ right).reshape(-1, right.shape[1])
