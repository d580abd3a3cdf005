"""What each level means, in the classic game and under any other rules."""

from enum import StrEnum
from math import isqrt

from lightsout_qt.core.dealing.dealer import Deal, deal, deal_any, deal_by_trial, dealable_minimum
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck


class Level(StrEnum):
    """How hard a dealt board is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    RANDOM = "random"


CLASSIC_LIT = {
    Level.EASY: range(3, 10),
    Level.MEDIUM: range(10, 13),
    Level.HARD: range(13, 16),
    Level.EXPERT: range(16, 26),
}
"""How many lamps a classic board has lit, so that a harder level also looks harder."""

_CLASSIC_EXPERT_MINIMUM = 12
_QUARTERS = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3, Level.EXPERT: 4}


def level_minimum(
    rules: Rules, level: Level, *, cancelled: CancelCheck | None = None
) -> int | None:
    """The minimum of every board of a level: 3, 6, 9 and 12 in the classic game."""
    if level == Level.RANDOM:
        return None
    expert = dealable_minimum(rules, _wanted_expert_minimum(rules), cancelled=cancelled)
    return max(1, (expert * _QUARTERS[level] + 2) // 4)


def deal_level(
    rules: Rules, level: Level, seed: int, *, cancelled: CancelCheck | None = None
) -> Deal:
    """The board that `seed` stands for at this level. It can be solved, and is not yet."""
    random = SeededRandom(seed)
    minimum = level_minimum(rules, level, cancelled=cancelled)
    if minimum is None:
        return deal_any(rules, random, cancelled=cancelled)
    if rules == CLASSIC:
        return deal_by_trial(rules, minimum, CLASSIC_LIT[level], random)
    return deal(rules, minimum, random, cancelled=cancelled)


def _wanted_expert_minimum(rules: Rules) -> int:
    """It grows as cells to the power 3/4, so that a big board is harder without being a chore."""
    cells = len(rules.wiring.pressable)
    presses = _CLASSIC_EXPERT_MINIMUM * rules.states // 2
    # Whole numbers only: floating point could round differently on another system.
    scaled = isqrt(isqrt(presses**4 * cells**3 // CLASSIC.size**3))
    return max(len(_QUARTERS), scaled)
