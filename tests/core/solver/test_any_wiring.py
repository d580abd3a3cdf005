"""Small random wirings with every number of states, against trying every set of presses."""

import random
from collections import Counter
from itertools import product
from operator import mul

import pytest

from lightsout_qt.core.dealing.dealer import deal, deal_any
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import STATES, Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import Plan, Reason, quiet_patterns, solve

MOST_SWITCHES = {2: 8, 3: 6, 4: 5, 5: 4, 6: 4, 7: 3, 8: 3, 9: 3}


class Puzzle:
    """Random rules, and the answer for each position, worked out from the amounts alone."""

    def __init__(self, states, seed):
        chance = random.Random(seed * 10 + states)
        lamps = chance.randint(1, 4)
        keys = chance.sample([*range(lamps), *"ABCDEFGH"], chance.randint(0, MOST_SWITCHES[states]))
        # Amounts that share a factor with the number of states are the hard case.
        pool = chance.choice([(0, 1), (0, 0, 2, 3, 4, 6), range(12)])
        amounts = {key: chance.choices(pool, k=lamps) for key in keys}
        listed = {key: list(Counter(dict(enumerate(by))).elements()) for key, by in amounts.items()}
        pattern = tuple(chance.choices(range(states), k=lamps))
        equal = seed % 3 == 0
        self.rules = Rules.row(lamps, states=states).wired(listed)
        self.rules = self.rules.with_goal("equal" if equal else pattern)
        self.amounts = list(amounts.values())
        self.goals = [(state,) * lamps for state in range(states)] if equal else [pattern]
        self.minima, self.counts = {}, Counter()
        for counts in product(range(states), repeat=len(keys)):
            moved = [sum(map(mul, counts, (by[i] for by in self.amounts))) for i in range(lamps)]
            for goal in self.goals:
                start = tuple((end - by) % states for end, by in zip(goal, moved, strict=True))
                self.minima[start] = min(self.minima.get(start, 99), sum(counts))
                self.counts[start] += 1
        self.starts = [tuple(chance.choices(range(states), k=lamps)) for _ in range(12)]
        self.starts += chance.choices(list(self.minima), k=12)


def puzzles(states, count):
    return (Puzzle(states, seed) for seed in range(count))


@pytest.mark.parametrize("states", STATES)
def test_minimum_count_and_reason(states):
    for puzzle in puzzles(states, 60):
        for start in puzzle.starts:
            board = Board(puzzle.rules, start)
            solution = solve(board)
            assert solution.minimum == puzzle.minima.get(start)
            assert solution.solutions == puzzle.counts[start]
            if solution.solvable:
                assert solution.shortest
                assert board.press_all(solution.presses).cells in puzzle.goals
                continue
            weights, modulus, now, goal = Reason.of(board, solution.obstruction)
            assert all(sum(map(mul, weights, by)) % modulus == 0 for by in puzzle.amounts)
            assert {sum(map(mul, weights, end)) % modulus for end in puzzle.goals} == {
                goal % modulus
            }
            assert now == sum(map(mul, weights, start))
            assert (now - goal) % modulus


@pytest.mark.parametrize("states", STATES)
def test_quiet_patterns_change_no_lamp(states):
    for puzzle in puzzles(states, 15):
        board = Board(puzzle.rules, puzzle.starts[0])
        for pattern in quiet_patterns(puzzle.rules):
            assert any(pattern)
            assert board.press_all(Counter(dict(enumerate(pattern))).elements()) == board


@pytest.mark.parametrize("states", STATES)
def test_every_minimum_that_exists_is_dealt_and_no_other(states):
    for puzzle in puzzles(states, 24):
        deepest, chance = max(puzzle.minima.values()), SeededRandom(1)
        deals = [deal(puzzle.rules, minimum, chance) for minimum in range(1, deepest + 1)]
        assert [puzzle.minima[dealt.board.cells] for dealt in deals] == [*range(1, deepest + 1)]
        for dealt in [*deals, deal_any(puzzle.rules, chance)] if deepest else ():
            assert dealt.solution.minimum == puzzle.minima[dealt.board.cells] > 0
            assert dealt.solution.solutions == puzzle.counts[dealt.board.cells]
            assert dealt.board.press_all(dealt.solution.presses).solved
        with pytest.raises(InputError, match="No board"):
            deal(puzzle.rules, deepest + 1, chance)


@pytest.mark.parametrize("states", STATES)
def test_a_plan_stays_a_solution_and_is_proven_only_while_it_is_shortest(states):
    chance = random.Random(states)
    for puzzle in puzzles(states, 30):
        board, cells = Board(puzzle.rules, puzzle.starts[-1]), puzzle.rules.wiring.pressable
        plan = Plan.of(solve(board))
        for cell in chance.choices(cells, k=6) if cells else ():
            times = chance.choice([1, states - 1])
            board = board.press_all([cell] * times)
            plan = plan.after(cell, board) if times == 1 else plan.before(cell, board)
            assert board.press_all(plan.moves).solved
            assert not plan.proven or len(plan.moves) == puzzle.minima[board.cells]
            if not plan.settled:
                plan = plan.improved_by(solve(board))
                assert (len(plan.moves), plan.proven) == (puzzle.minima[board.cells], True)
