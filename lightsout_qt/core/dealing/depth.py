"""Sets of presses that are known to be the shortest way to make their change.

Any selection from such a set is one too: a shorter way to make the selection's change would
shorten the whole. So one deep set gives boards of every minimum up to its size.
"""

from collections import defaultdict
from math import gcd, inf

from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver.budget import Budget, CancelCheck, stop_if
from lightsout_qt.core.solver.information_sets import provable_presses, prove
from lightsout_qt.core.solver.methods import lightest
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.system import System

# Effort is counted in steps and not in seconds, so that a seed means the same on every machine.
_CLIMB_STEPS = 400
_CLIMB_CANDIDATES = 2**25
_PROOF_TRIES = 100_000
_EXHAUSTIVE_CANDIDATES = 2**20
_STEP_DOWN_ODDS = 12
"""One in so many steps down is taken, which leads a climb away from a low summit."""
# The most solutions that can all be compared in a fraction of a second, by the number of states.
_MOST_WEIGHED = {2: 2**26, 3: 3**15}
_MOST_WEIGHED_RESIDUES = 2**25


def depth_limit(system: System) -> int:
    """A minimum that no board exceeds."""
    return sum(map(_part_limit, system.parts)) + _loose_limit(system)


def climb(system: System, wanted: int, random: SeededRandom, cancelled: CancelCheck | None) -> int:
    """A random shortest set of `wanted` presses or more, or else the deepest that turned up."""
    space = system.space
    presses = random_presses(system, random)
    for part in system.parts:
        stop_if(cancelled)
        if part.quick:
            own = lightest(part, presses & part.mask)
        else:
            own = _provable_set(part, random, cancelled)
        presses = (presses & ~part.mask) | own
    best = presses
    owners = _owners(system)
    movable = [press for press, part in enumerate(owners) if part is None or part.quick]
    steps = 0
    candidates = 0
    most_steps = _CLIMB_STEPS + 8 * space.length
    goal = min(wanted, _climbable_limit(system, presses))
    while space.weight(best) < goal and movable and steps < most_steps:
        stop_if(cancelled)
        steps += 1
        press = movable[random.below(len(movable))]
        moved = space.add(presses, space.unit(press))
        if owner := owners[press]:
            candidates += _step_cost(owner)
            if candidates > _CLIMB_CANDIDATES:
                break
            moved = (moved & ~owner.mask) | lightest(owner, moved & owner.mask)
        is_no_lower = space.weight(moved) >= space.weight(presses)
        if is_no_lower or (owner and random.below(_STEP_DOWN_ODDS) == 0):
            presses = moved
            best = max(best, presses, key=space.weight)
    return best if space.weight(best) >= wanted else _with_all_loose(system, best)


def deepest(system: System, known: int, cancelled: CancelCheck | None) -> tuple[int, int]:
    """Deepen a shortest set by exhaustive search where that is cheap.

    Returns it with a minimum that no board exceeds, which is its own size if all went well.
    """
    limit = _loose_limit(system)
    for part in system.parts:
        part_limit = _part_limit(part)
        if part.listable and system.space.weight(known & part.mask) < part_limit:
            found = _exhaust(part, part_limit, cancelled)
            if found is not None:
                known = (known & ~part.mask) | found
                part_limit = system.space.weight(found)
        limit += part_limit
    return _with_all_loose(system, known), limit


def random_presses(system: System, random: SeededRandom) -> int:
    """Any count for each press, all equally likely."""
    return system.space.pack(random.below(system.space.states) for _ in range(system.space.length))


def can_weigh_all(system: System) -> bool:
    """Whether any board can be solved exactly in a fraction of a second."""
    most = _MOST_WEIGHED.get(system.space.states, _MOST_WEIGHED_RESIDUES)
    return all(part.work <= most for part in system.parts)


def _step_cost(part: Part) -> int:
    """The effort of one step in a part. Seeds depend on these factors, so they must stay."""
    cost = part.work
    if part.listable:
        cost *= 32
    if part.space.states == 3:
        cost *= 8
    return cost


def _owners(system: System) -> list[Part | None]:
    """The part that each press belongs to, or None for a loose one."""
    owners: list[Part | None] = [None] * system.space.length
    for part in system.parts:
        for press in part.presses:
            owners[press] = part
    return owners


def _with_all_loose(system: System, presses: int) -> int:
    """The presses with every loose one added. No quiet pattern can save a loose press."""
    in_parts = sum(part.mask for part in system.parts)
    every_press = system.space.pack([system.space.states - 1] * system.space.length)
    return (presses & in_parts) | (every_press & ~in_parts)


def _loose_limit(system: System) -> int:
    return system.space.weight(_with_all_loose(system, 0))


def _part_limit(part: Part) -> int:
    """A minimum that no board exceeds within a part.

    Some solution is no longer than the average one, and some avoids an information set.
    """
    states = part.space.states
    size = len(part.presses)
    # Quiet patterns may move a press only in steps, and then a remainder of it cannot be saved.
    remainders = 0
    if states > 3:
        columns = zip(*map(part.space.unpack, part.basis), strict=True)
        remainders = sum(gcd(states, *digits) - 1 for digits in columns if any(digits))
    avoided = sum(states - states // order for order in part.orders)
    return min(((states - 1) * size + remainders) // 2, (states - 1) * size - avoided)


def _climbable_limit(system: System, presses: int) -> int:
    """How deep a climb from these presses can get, since it moves only in the quick parts."""
    return _loose_limit(system) + sum(
        _part_limit(part) if part.quick else system.space.weight(presses & part.mask)
        for part in system.parts
    )


def _provable_set(part: Part, random: SeededRandom, cancelled: CancelCheck | None) -> int:
    """A shortest set in a part too large to search: few enough presses for another proof."""
    space = part.space
    meeting_bound = _one_per_check(part, random)
    budget = Budget(cancelled=cancelled)
    count = provable_presses(part, _PROOF_TRIES, budget.checkpoint(timed=False))
    if count <= space.weight(meeting_bound):
        return meeting_bound
    size = len(part.presses)
    slots = random.sample(size * (space.states - 1), count)
    drawn = sum(space.unit(part.presses[slot % size]) for slot in slots)
    proven, _ = prove(part, drawn, budget, inf)
    return max(meeting_bound, proven, key=space.weight)


def _one_per_check(part: Part, random: SeededRandom) -> int:
    """Presses that meet the part's lower bound exactly, and so need no search to be proven."""
    return sum(
        part.space.unit(check[random.below(len(check))])
        for check in part.separate_checks
        for _ in range(part.space.states - 1)
    )


def _exhaust(part: Part, limit: int, cancelled: CancelCheck | None) -> int | None:
    """The deepest shortest set in a part, or None if there are too many to go through."""
    space = part.space
    # Presses that every quiet pattern treats alike are interchangeable, so fill them in order.
    alike = defaultdict(list)
    for press in part.presses:
        alike[tuple(space.digit(pattern, press) for pattern in part.basis)].append(press)
    order = [press for group in alike.values() for press in group]
    firsts = {group[0] for group in alike.values()}
    best = 0
    waiting = [(0, 0)]
    candidates = 0
    while waiting and space.weight(best) < limit:
        stop_if(cancelled)
        presses, last = waiting.pop()
        best = max(best, presses, key=space.weight)
        for index in range(last, len(order)):
            press = order[index]
            room = space.states - 1 if press in firsts else space.digit(presses, order[index - 1])
            if space.digit(presses, press) >= room:
                continue
            candidates += (part.candidates + 16) * (space.states - 1) ** 2
            if candidates > _EXHAUSTIVE_CANDIDATES:
                return None
            grown = presses + space.unit(press)
            if space.weight(lightest(part, grown)) == space.weight(grown):
                waiting.append((grown, index))
    return best
