"""Goes back over a won game: what each press did, and where presses were wasted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.solver import CancelCheck
from lightsout_qt.core.teaching.review.method import chasing_presses
from lightsout_qt.core.teaching.review.to_go import presses_to_go
from lightsout_qt.core.teaching.waste import Waste


class Verdict(Enum):
    CLOSER = auto()
    CHASING = auto()
    """No closer, but just what light chasing calls for."""
    ASTRAY = auto()


@dataclass(frozen=True)
class Review:
    to_go: tuple[int, ...]
    """The minimum at the start, and after each press."""
    proven: bool
    verdicts: tuple[Verdict, ...]
    tally: Counter[Verdict]
    waste: Waste
    is_shortest: bool
    """Whether it is proven that nothing is shorter than `waste.shortest`."""


def review(
    start: Board, presses: tuple[int, ...], cancelled: CancelCheck, minimum: int | None = None
) -> Review:
    """`minimum` is that of `start`, if it is proven already."""
    to_go = presses_to_go(start, presses, cancelled)
    verdicts = tuple(
        Verdict.CLOSER if after < before else Verdict.CHASING if is_chasing else Verdict.ASTRAY
        for (before, after), is_chasing in zip(
            pairwise(to_go.counts), chasing_presses(start, presses), strict=True
        )
    )
    waste = Waste.of(presses, to_go.shortest, start.rules.states)
    is_shortest = to_go.is_shortest or len(waste.shortest) == minimum
    return Review(to_go.counts, to_go.proven, verdicts, Counter(verdicts), waste, is_shortest)


def wound(board: Board, presses: Sequence[int], step: int, to: int) -> Board:
    """The board after `to` of the presses, from `board`, which is the one after `step` of them."""
    between = without_full_turns(presses[min(step, to) : max(step, to)], board.rules.states)
    return board.press_all(between) if to > step else board.take_back(*between)
