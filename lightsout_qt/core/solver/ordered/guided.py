"""An A* search, guided by how often each switch must be pressed if order is ignored.

A step of the search is a run: one move, made once or more. Its cost is its presses and then, as
the lesser part, one for the run. So the cheapest solution has the fewest runs among the shortest.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from lightsout_qt.core.puzzle.board import Board, Move, move_of
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.solver.budget import Budget

_PRESS = 1 << 24
"""The cost of a press, which no number of runs reaches."""
_GREED = (100, 3, 1.5)
"""How far `find_any` overrates the presses that are left, in one try after another."""
_MOST_BYTES = 150 * 2**20
_BYTES_A_NODE = 330
_TRIES_A_CHECK = 2000
"""How many tries go between two looks at the clock."""

_Trail = tuple[Move, int, "_Trail"] | None
"""The last move, how often it was made, and what came before."""
_Node = tuple[int, int, _Trail, bool]
"""The lamps, a byte each; the counts that are left; the way there; whether to try detours."""
_Runs = list[tuple[int, list[tuple[int, int, int]]]]
"""For each direction and each length of run: the length, the change of count, the rise in cost."""
_Switch = tuple[int, int, dict[int, tuple[Move, int]]]
"""The bits of which one must be lit to press it; where its count lies; its `_moves`."""


class Counts(NamedTuple):
    """What a solution must add up to: presses forward less presses back, for each switch."""

    cells: Sequence[int]
    choices: Sequence[Sequence[int]]
    """Each has a count for every one of `cells`."""
    modulus: int | None
    """What the counts may be off by any multiple of, or None if they are exact."""
    complete: bool
    """Whether every solution adds up to one of the choices."""
    least: int = 0
    """If not: a length that no solution goes below."""


class GuidedSearch:
    """Searches of one board, which keep the best solution that any of them has found."""

    def __init__(self, board: Board, goals: Iterable[Board], counts: Counts, budget: Budget):
        self.best: list[Move] | None = None
        self.least = 0
        """No solution that adds up to one of the choices is shorter than this."""
        self._rules = board.rules
        self._budget = budget
        rules = board.rules
        # An extra bit above the lamps stands for "lit" to the switches that need no lit lamp.
        always = 1 << 8 * rules.size
        self._start = _packed(board.cells) | always
        self._goals = {_packed(goal.cells) | always for goal in goals}
        # Exact counts are held modulo a number so large that they still guide as well.
        highest = max(abs(count) for choice in counts.choices for count in choice)
        self._modulus = counts.modulus or 256 << (highest // 64).bit_length()
        self._choices = [[count % self._modulus for count in own] for own in counts.choices]
        self._width = self._modulus.bit_length()
        self._switches: list[_Switch] = []
        for index, cell in enumerate(counts.cells):
            lit = 255 << 8 * cell if rules.only is Only.LIT and cell < rules.size else always
            self._switches.append((lit, index * self._width, _moves(rules, cell)))
        size = rules.size + len(counts.cells) * self._width // 8
        self._most_tries = _MOST_BYTES // (_BYTES_A_NODE + 2 * size)

    def find_shortest(self, tries: float = inf) -> bool:
        """Search while time and `tries` last, and say whether the search came to its end."""
        return self._search(1, 0, tries)

    def find_any(self, tries: int) -> bool:
        """Look for any solution, for `tries` even if time is up, and then for a shorter one."""
        finished = self._search(_GREED[0], tries, inf)
        if self.best:
            for greed in _GREED[1:]:
                self._search(greed, 0, 4 * tries)
        return finished

    def _search(self, greed: float, least_tries: float, most_tries: float) -> bool:
        """One search, which is a proof if `greed` is 1. Returns whether it came to its end."""
        costs = _costs(self._rules.states, self._rules.two_way, self._modulus, greed)
        exact = greed == 1
        frontier = _Frontier(self._rules, self._switches, self._width, exact=exact)
        queue = frontier.queue
        closed = frontier.closed
        for number, choice in enumerate(self._choices):
            # With the number of their choice, the counts that are left determine the lamps.
            left = sum(own << index * self._width for index, own in enumerate([*choice, number]))
            queue[sum(map(costs.estimate, choice))].append((self._start, left, None, False))
        tries = 0
        check_at = _TRIES_A_CHECK
        most_tries = min(most_tries, self._most_tries)
        while queue:
            cost = min(queue)
            if not queue[cost]:
                del queue[cost]
                continue
            lamps, left, trail, detours = queue[cost].pop()
            if detours:
                cost -= costs.detour
            elif (left if exact else lamps) in closed:
                continue
            elif lamps in self._goals:
                self._adopt(trail, exact=exact)
                return True
            else:
                closed.add(left if exact else lamps)
                queue[cost + costs.detour].append((lamps, left, trail, True))
            if tries >= check_at:
                check_at = tries + _TRIES_A_CHECK
                if exact:
                    self.least = max(self.least, cost // _PRESS)
                in_time = self._budget.allows_more() or tries < least_tries
                if tries >= most_tries or not in_time:
                    return False
            runs_from = costs.all_runs if detours else costs.direct_runs
            tries += 1 + frontier.expand(lamps, left, trail, cost, runs_from)
        return True

    def _adopt(self, trail: _Trail, *, exact: bool) -> None:
        moves: list[Move] = []
        while trail:
            move, times, trail = trail
            moves += [move] * times
        # At equal length the exact search wins, since its solution has the fewest runs.
        longest = inf if self.best is None else len(self.best)
        if len(moves) < longest or (exact and len(moves) == longest):
            self.best = moves[::-1]


class _Frontier:
    """The nodes that one search has yet to visit, by their cost, and those that it has visited."""

    def __init__(self, rules: Rules, switches: list[_Switch], width: int, *, exact: bool) -> None:
        self.queue: defaultdict[int, list[_Node]] = defaultdict(list)
        self.closed = set[int]()
        """Two ways to a position can leave different counts, and only a proof needs to try both.
        So an exact search notes the counts here, and the others the lamps."""
        self._exact = exact
        self._switches = switches
        self._count_mask = (1 << width) - 1
        self._states = rules.states
        self._stops = rules.ends is Ends.STOP
        ones = _packed([1] * rules.size)
        # Adding the margin sets the top bit of each lamp that has passed its last state.
        self._tops = ones << 7
        self._margin = ones * (128 - rules.states)

    def expand(
        self, lamps: int, left: int, trail: _Trail, cost: int, runs_from: "_RunsByCount"
    ) -> int:
        """Queue each run that can be made from a node, and return how many there were."""
        # This is the inner loop of the search, where local names are quicker.
        queue = self.queue
        closed = self.closed
        exact = self._exact
        states = self._states
        stops = self._stops
        count_mask = self._count_mask
        tops = self._tops
        margin = self._margin
        added = 0
        for lit, shift, moves in self._switches:
            if not lamps & lit:
                continue
            for direction, runs in runs_from[left >> shift & count_mask]:
                move, change = moves[direction]
                then = lamps
                for times, turn, rise in runs:
                    if not then & lit:
                        break
                    then += change
                    if not stops:
                        then -= states * ((then + margin & tops) >> 7)
                    elif (then | then + margin) & tops:
                        break
                    rest = left + (turn << shift)
                    if (rest if exact else then) not in closed:
                        added += 1
                        queue[cost + rise].append((then, rest, (move, times, trail), False))
        return added


class _RunsByCount(dict[int, _Runs]):
    """The runs to try on a switch, for each count that it has left, worked out when asked for."""

    def __init__(self, costs: "_Costs", *, detours: bool) -> None:
        self._costs = costs
        self._detours = detours

    def __missing__(self, count: int) -> _Runs:
        self[count] = self._costs.runs(count, detours=self._detours)
        return self[count]


class _Costs:
    """The cost of each run, given the count that its switch has left.

    A detour is a run with a press that does not bring that count nearer to 0.
    """

    def __init__(self, states: int, two_way: bool, modulus: int, greed: float):
        self._longest = states - 1
        self._two_way = two_way
        self._directions = (1, -1) if two_way else (1,)
        self._modulus = modulus
        self._press_left = int(greed * _PRESS)
        self._run = 1 if states > 2 else 0  # With two states, every run is one press.
        # With an odd modulus, a press can leave a count as far from 0 as it was.
        self.detour = _PRESS if two_way and modulus % 2 else _PRESS + self._press_left
        """The least by which a detour raises the cost."""
        self.direct_runs = _RunsByCount(self, detours=False)
        self.all_runs = _RunsByCount(self, detours=True)

    def estimate(self, count: int) -> int:
        """The cost that is still to come for a switch with this count left."""
        presses = self._presses(count)
        runs = (presses + self._longest - 1) // self._longest
        return presses * self._press_left + runs * self._run

    def runs(self, count: int, *, detours: bool) -> _Runs:
        found = []
        for direction in self._directions:
            runs = []
            for times in range(1, self._longest + 1):
                rest = (count - direction * times) % self._modulus
                if not detours and self._presses(rest) != self._presses(count) - times:
                    break
                rise = times * _PRESS + self._run + self.estimate(rest) - self.estimate(count)
                runs.append((times, rest - count, rise))
            if runs:
                found.append((direction, runs))
        return found

    def _presses(self, count: int) -> int:
        return min(count, self._modulus - count) if self._two_way else count


_costs = lru_cache(maxsize=32)(_Costs)


def _moves(rules: Rules, cell: int) -> dict[int, tuple[Move, int]]:
    """For each direction: the move, and what it adds to the lamps."""
    steps = rules.steps(cell).items()
    forward = sum(by << 8 * lamp for lamp, by in steps)
    if rules.ends is Ends.STOP:
        back = -forward
    else:
        back = sum(rules.states - by << 8 * lamp for lamp, by in steps)
    return {1: (move_of(cell, 1), forward), -1: (move_of(cell, -1), back)}


def _packed(lamps: Iterable[int]) -> int:
    return int.from_bytes(bytes(lamps), "little")
