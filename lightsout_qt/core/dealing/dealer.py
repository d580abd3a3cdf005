"""Boards with an exact, proven minimum, for any rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from lightsout_qt.core.dealing import depth
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck, Solution, solve
from lightsout_qt.core.solver.budget import Budget, stop_if
from lightsout_qt.core.solver.methods import shortest
from lightsout_qt.core.solver.system import system_for

_MOST_SOLUTIONS_TO_REDRAW = 4


@dataclass(frozen=True)
class Deal:
    board: Board
    solution: Solution


def deal(
    rules: Rules, minimum: int, random: SeededRandom, *, cancelled: CancelCheck | None = None
) -> Deal:
    """A random board whose shortest solution has exactly `minimum` presses.

    Raises `InputError` if there is no such board, or none could be found.
    """
    if minimum < 1:
        raise InputError("The minimum must be 1 or more.")
    stop_if(cancelled)
    system = system_for(rules)
    weight = system.space.weight
    _refuse_above(depth.depth_limit(system), minimum)
    deep = depth.climb(system, minimum, random, cancelled)
    if weight(deep) < minimum:
        deep = _last_resort(rules, minimum, deep, random, cancelled)
    pool = system.space.places(deep)
    return _solved_by(rules, [pool[index] for index in random.sample(len(pool), minimum)])


def deal_any(rules: Rules, random: SeededRandom, *, cancelled: CancelCheck | None = None) -> Deal:
    """A random board that can be solved and is not solved yet.

    All such boards are equally likely, unless the rules have too many solutions to prove the
    minimum of each. Then it is a board of the greatest minimum that can be proven.
    """
    system = system_for(rules)
    _refuse_above(depth.depth_limit(system), 1)
    if not depth.can_weigh_all(system):
        return deal(rules, dealable_minimum(rules, rules.size // 2), random, cancelled=cancelled)
    while True:
        drawn = depth.random_presses(system, random)
        if system.solution_count <= _MOST_SOLUTIONS_TO_REDRAW:
            # Set the lamps themselves, and draw again if the quiet patterns rule the board out.
            board = Board(rules, tuple(system.space.unpack(drawn)))
        else:
            board = Board(rules, rules.goal).press_all(system.space.places(drawn))
        solution = solve(board, time_limit=inf, cancelled=cancelled)
        if solution.presses:
            return Deal(board, solution)


def deal_by_trial(rules: Rules, minimum: int, lit: range, random: SeededRandom) -> Deal:
    """Press random cells of a dark two-state board until both its minimum and its lit count fit.

    The caller must know that such boards are common, or this would not end.
    """
    system = system_for(rules)
    effects = [sum(1 << cell for cell in changed) for changed in rules.press_table()]
    quiet = system.space.span(system.quiet)
    while True:
        presses = random.sample(rules.size, minimum)
        pressed = lights = 0
        for press in presses:
            pressed |= 1 << press
            lights ^= effects[press]
        if lights.bit_count() in lit and all((pressed ^ q).bit_count() >= minimum for q in quiet):
            return _solved_by(rules, presses)


def dealable_minimum(rules: Rules, wanted: int) -> int:
    """`wanted`, or a smaller minimum if `deal` cannot be relied on to reach it."""
    reach = system_for(rules).space.weight(_reserve(rules, wanted))
    # Boards at the very limit are few, so stay a little below it.
    return wanted if reach >= wanted else reach - reach // 8


@lru_cache(maxsize=64)
def _reserve(rules: Rules, wanted: int) -> int:
    """A climb with a fixed seed, for a deal to fall back on when its own falls short."""
    return depth.climb(system_for(rules), wanted, SeededRandom(0), None)


def _last_resort(
    rules: Rules, minimum: int, deep: int, random: SeededRandom, cancelled: CancelCheck | None
) -> int:
    system = system_for(rules)
    weight = system.space.weight
    # The climb of `dealable_minimum`, taken further so that there are presses to choose among.
    deep = max(deep, _reserve(rules, minimum + minimum // 4 + 1), key=weight)
    if weight(deep) >= minimum:
        return deep
    if not all(part.quick for part in system.parts):
        for drawn in _blind_draws(rules, minimum, random):
            found, proven = shortest(system, drawn, Budget(1.0, cancelled=cancelled))
            if proven:
                deep = max(deep, found, key=weight)
            if not proven or weight(deep) >= minimum:
                break
    if weight(deep) < minimum:
        deep, limit = depth.deepest(system, deep, cancelled)
        _refuse_above(limit, minimum)
    if weight(deep) < minimum:
        raise InputError(
            "No board with a proven minimum of {minimum} was found, though one may exist. "
            "The highest found was {highest}.",
            minimum=minimum,
            highest=weight(deep),
        )
    return deep


def _blind_draws(rules: Rules, minimum: int, random: SeededRandom) -> list[int]:
    """Sets of presses for a full search: one just long enough, then some wholly random."""
    system = system_for(rules)
    slots = random.sample(rules.size * (rules.states - 1), minimum)
    exact = sum(system.space.unit(slot % rules.size) for slot in slots)
    return [exact, *(depth.random_presses(system, random) for _ in range(2))]


def _refuse_above(limit: int, minimum: int) -> None:
    if minimum > limit:
        raise InputError(
            "No board has a minimum of {minimum} under these rules. It is never above {limit}.",
            minimum=minimum,
            limit=limit,
        )


def _solved_by(rules: Rules, presses: Sequence[int]) -> Deal:
    # Pressing a cell one time fewer than there are states takes one press back.
    board = Board(rules, rules.goal).press_all([*presses] * (rules.states - 1))
    return Deal(board, Solution(tuple(sorted(presses)), True, system_for(rules).solution_count))
