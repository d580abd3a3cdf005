"""Boards with an exact, proven minimum, for any rules."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter
from weakref import WeakKeyDictionary

from lightsout_qt.core.dealing import MOST_SECONDS, Deal, depth
from lightsout_qt.core.dealing.walking import draw_any, last_presses, walk_to
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck, Solution, solve
from lightsout_qt.core.solver.budget import Budget, stop_if
from lightsout_qt.core.solver.equations import system_for
from lightsout_qt.core.solver.methods import shortest
from lightsout_qt.core.solver.system import System

__all__ = ["Deal", "deal", "deal_any", "deal_by_trial", "dealable_minimum"]

_MOST_SOLUTIONS_TO_REDRAW = 4
"""With so many solutions, one random board in as many is solvable, so redrawing soon ends."""
_MOST_RESERVES = 16

_reserves: WeakKeyDictionary[System, dict[int, int]] = WeakKeyDictionary()
_walked_reserves: Memo[dict[int, tuple[tuple[int, ...], Solution]]] = Memo()


def deal(
    rules: Rules, minimum: int, random: SeededRandom, *, cancelled: CancelCheck | None = None
) -> Deal:
    """A random board whose shortest solution has exactly `minimum` presses.

    Raises `InputError` if there is no such board, or none could be found.
    """
    if minimum < 1:
        raise InputError("The minimum must be 1 or more.")
    stop_if(cancelled)
    if not rules.plain_presses:
        return _deal_by_walking(rules, minimum, random, cancelled)
    system = system_for(rules, Budget(cancelled=cancelled))
    weight = system.space.weight
    _refuse_above(depth.depth_limit(system), minimum)
    deep = depth.climb(system, minimum, random, cancelled)
    if weight(deep) < minimum:
        deep = _last_resort(system, minimum, deep, random, cancelled)
    pool = system.space.places(deep)
    presses = [rules.wiring.pressable[pool[index]] for index in random.sample(len(pool), minimum)]
    return _solved_by(_goal_board(rules, random), presses, system)


def deal_any(rules: Rules, random: SeededRandom, *, cancelled: CancelCheck | None = None) -> Deal:
    """A random board that can be solved and is not solved yet.

    All such boards are equally likely, unless the rules have too many solutions to prove the
    minimum of each. Then it is a board of the greatest minimum that can be proven.
    """
    if not rules.plain_presses:
        drawn_deal = draw_any(_goal_board(rules, random), random, cancelled)
        return drawn_deal or _deal_deep(rules, random, cancelled)
    system = system_for(rules, Budget(cancelled=cancelled))
    _refuse_above(depth.depth_limit(system), 1)
    if not depth.can_weigh_all(system):
        return _deal_deep(rules, random, cancelled)
    press_for_each_lamp = system.space.length == rules.size and not rules.equal
    while True:
        drawn = depth.random_presses(system, random)
        if press_for_each_lamp and system.solution_count <= _MOST_SOLUTIONS_TO_REDRAW:
            # Set the lamps themselves, and draw again if the quiet patterns rule the board out.
            board = Board(rules, tuple(system.space.unpack(drawn)))
        else:
            presses = map(rules.wiring.pressable.__getitem__, system.space.places(drawn))
            board = _goal_board(rules, random).press_all(presses)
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
        pressed = 0
        lights = 0
        for press in presses:
            pressed |= 1 << press
            lights ^= effects[press]
        is_shortest = all((pressed ^ pattern).bit_count() >= minimum for pattern in quiet)
        if is_shortest and lights.bit_count() in lit:
            return _solved_by(Board(rules, rules.goal), presses, system)


def dealable_minimum(rules: Rules, wanted: int, *, cancelled: CancelCheck | None = None) -> int:
    """`wanted`, or a smaller minimum if `deal` cannot be relied on to reach it."""
    if rules.plain_presses:
        system = system_for(rules, Budget(cancelled=cancelled))
        reach = system.space.weight(_reserve(system, wanted, cancelled))
    else:
        reach = _walked_reserve(rules, wanted, cancelled).minimum
    # Boards at the very limit are few, so stay a little below it.
    return wanted if reach >= wanted else reach - reach // 8


def _deal_deep(rules: Rules, random: SeededRandom, cancelled: CancelCheck | None) -> Deal:
    """A board about as deep as a random one, or else as deep as can be proven."""
    wanted = max(1, len(rules.wiring.pressable) // 2) * max(1, rules.states // 2)
    minimum = dealable_minimum(rules, wanted, cancelled=cancelled)
    return deal(rules, max(1, minimum), random, cancelled=cancelled)


def _deal_by_walking(
    rules: Rules, minimum: int, random: SeededRandom, cancelled: CancelCheck | None
) -> Deal:
    deep = walk_to(_goal_board(rules, random), minimum, random, cancelled)
    if deep.minimum < minimum:
        deep = max(deep, _walked_reserve(rules, minimum, cancelled), key=attrgetter("minimum"))
    if deep.minimum < minimum:
        raise _none_found(minimum, deep.minimum)
    return last_presses(deep, minimum)


def _walked_reserve(rules: Rules, wanted: int, cancelled: CancelCheck | None) -> Deal:
    """A walk with a fixed seed, to fall back on. It goes move by move, and so the same way
    whatever is `wanted`."""
    known = _walked_reserves.get(rules, dict)
    if wanted not in known:
        deep = walk_to(Board(rules, rules.goal), wanted, SeededRandom(0), cancelled, stride=1)
        known[wanted] = deep.board.cells, deep.solution
    cells, solution = known[wanted]
    return Deal(Board(rules, cells), solution)


def _reserve(system: System, wanted: int, cancelled: CancelCheck | None) -> int:
    """A climb with a fixed seed, for a deal to fall back on when its own falls short."""
    known = _reserves.setdefault(system, {})
    if (deep := known.get(wanted)) is None:
        if len(known) >= _MOST_RESERVES:
            known.clear()
        deep = known[wanted] = depth.climb(system, wanted, SeededRandom(0), cancelled)
    return deep


def _last_resort(
    system: System, minimum: int, deep: int, random: SeededRandom, cancelled: CancelCheck | None
) -> int:
    """A shortest set of `minimum` presses or more, by ever slower ways, when a climb fell short."""
    weight = system.space.weight
    # The climb of `dealable_minimum`, taken further so that there are presses to choose among.
    deep = max(deep, _reserve(system, minimum + minimum // 4 + 1, cancelled), key=weight)
    if weight(deep) >= minimum:
        return deep
    if not system.quick:
        for drawn in _blind_draws(system, minimum, random):
            found, proven = shortest(system, drawn, Budget(MOST_SECONDS, cancelled=cancelled))
            if proven:
                deep = max(deep, found, key=weight)
            if not proven or weight(deep) >= minimum:
                break
    if weight(deep) < minimum:
        deep, limit = depth.deepest(system, deep, cancelled)
        _refuse_above(limit, minimum)
    if weight(deep) < minimum:
        raise _none_found(minimum, weight(deep))
    return deep


def _none_found(minimum: int, highest: int) -> InputError:
    return InputError(
        "No board with a proven minimum of {minimum} was found, though one may exist. "
        "The highest found was {highest}.",
        minimum=minimum,
        highest=highest,
    )


def _blind_draws(system: System, minimum: int, random: SeededRandom) -> list[int]:
    """Sets of presses for a full search: one just long enough, then some wholly random."""
    space = system.space
    slots = random.sample(space.length * (space.states - 1), minimum)
    exact = sum(space.unit(slot % space.length) for slot in slots)
    return [exact, *(depth.random_presses(system, random) for _ in range(2))]


def _refuse_above(limit: int, minimum: int) -> None:
    if minimum > limit:
        raise InputError(
            "No board has a minimum of {minimum} under these rules. It is never above {limit}.",
            minimum=minimum,
            limit=limit,
        )


def _goal_board(rules: Rules, random: SeededRandom) -> Board:
    """A solved board. Where all lamps need only be equal, their state is drawn."""
    if rules.equal:
        return Board(rules, (random.below(rules.states),) * rules.size)
    return Board(rules, rules.goal)


def _solved_by(goal: Board, presses: Sequence[int], system: System) -> Deal:
    solution = Solution(tuple(sorted(presses)), True, system.solution_count)
    return Deal(goal.take_back(*presses), solution)
