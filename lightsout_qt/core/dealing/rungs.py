"""The boards of Climb: which game a rung has, how many presses, and how much they overlap."""

from lightsout_qt.core.dealing.dealer import Deal, deal
from lightsout_qt.core.dealing.levels import Level, level_minimum
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom

_FIRST_RUNGS = {
    CLASSIC: 1,
    PRESETS["mini"]: 12,
    PRESETS["deluxe"]: 13,
    PRESETS["hexagon"]: 14,
    PRESETS["deluxe-x"]: 15,
    PRESETS["merlin"]: 16,
    PRESETS["three-states"]: 18,
    PRESETS["cube"]: 20,
    PRESETS["knight"]: 22,
    PRESETS["four-colours"]: 24,
    PRESETS["lit-only"]: 26,
}
"""The rung on which each game comes in."""
_RUNGS_PER_PRESS = 2
_NEW_GAME_MINIMUM = 3
_MOST_CANDIDATES = 12


def rung_rules(rung: int, seed: int) -> Rules:
    """The game of the board that `seed` stands for on this rung."""
    games = [rules for rules, first in _FIRST_RUNGS.items() if first <= rung]
    return games[SeededRandom(seed).below(len(games))]


def deal_rung(rung: int, seed: int) -> Deal:
    """The board itself. A higher rung takes the most tangled of more candidates."""
    rules = rung_rules(rung, seed)
    minimum = _minimum(rules, rung)
    random = SeededRandom(seed)
    # Where order matters, each candidate costs a search.
    candidates = min(rung, _MOST_CANDIDATES) if rules.plain_presses else 1
    return max((deal(rules, minimum, random) for _ in range(candidates)), key=overlap)


def overlap(dealt: Deal) -> int:
    """How many of the changes that the solution makes cannot be seen on the board."""
    rules = dealt.board.rules
    changes = sum(len(rules.changed_by(cell)) for cell in dealt.solution.presses)
    return changes - sum(
        state != goal for state, goal in zip(dealt.board.cells, rules.goal, strict=True)
    )


def _minimum(rules: Rules, rung: int) -> int:
    """Each game starts gently, and grows as far as its Expert level."""
    first = 1 if rules == CLASSIC else _NEW_GAME_MINIMUM
    wanted = first + (rung - _FIRST_RUNGS[rules] + 1) // _RUNGS_PER_PRESS
    return min(wanted, level_minimum(rules, Level.EXPERT) or wanted)
