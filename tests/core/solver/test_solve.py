import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import Cancelled, Reason, quiet_patterns, solve

SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT)
UNPROVABLE = Rules(33, 33, wrap=True)


def small_rules() -> list[Rules]:
    chance = random.Random(1)
    sizes = {2: [(1, 1), (1, 5), (2, 2), (2, 3), (5, 2), (3, 3)], 3: [(1, 2), (2, 2), (3, 2)]}
    rules = [PRESETS["merlin"], Rules(3, 4, wrap=True), Rules(2, 4, Shape.X, states=3)]
    for states in sizes:
        for (rows, columns), shape, wrap in product(sizes[states], SHAPES, (False, True)):
            goal = tuple(chance.choices(range(states), k=rows * columns))
            rules.append(Rules(rows, columns, shape, wrap, states, goal))
        for _ in range(12):
            matrix = tuple(tuple(chance.sample(range(6), chance.randint(0, 4))) for _ in range(6))
            rules.append(Rules(2, 3, Shape.MATRIX, states=states, matrix=matrix))
    return rules


def scrambled(rules: Rules, presses: int, seed: int = 0) -> Board:
    cells = random.Random(seed).choices(range(rules.size), k=presses)
    return Board(rules, rules.goal).press_all(cells * (rules.states - 1))


def assert_obstructs(board: Board, weights: tuple[int, ...]) -> None:
    rules = board.rules
    for changed in rules.press_table():
        assert sum(weights[cell] for cell in changed) % rules.states == 0
    gaps = (now - goal for now, goal in zip(board.cells, rules.goal, strict=True))
    assert sum(weight * gap for weight, gap in zip(weights, gaps, strict=True)) % rules.states


@pytest.mark.parametrize("rules", small_rules())
def test_every_small_board_against_brute_force(rules: Rules) -> None:
    minima: dict[Board, int] = {}
    solutions: Counter[Board] = Counter()
    for counts in product(range(rules.states), repeat=rules.size):
        undo = [cell for cell, count in enumerate(counts) for _ in range(-count % rules.states)]
        board = Board(rules, rules.goal).press_all(undo)
        minima[board] = min(minima.get(board, 99), sum(counts))
        solutions[board] += 1
    for cells in product(range(rules.states), repeat=rules.size):
        board = Board(rules, cells)
        solution = solve(board)
        assert (solution.minimum, solution.solutions) == (minima.get(board), solutions[board])
        if solution.solvable:
            assert solution.shortest
            assert board.press_all(solution.presses).solved
        else:
            assert_obstructs(board, solution.obstruction)


@pytest.mark.parametrize(("shape", "wrap", "states"), list(product(SHAPES, (False, True), (2, 3))))
def test_large_boards_get_a_solution_or_a_reason(shape: Shape, wrap: bool, states: int) -> None:
    chance = random.Random(3)
    for rows, columns in [(64, 64), (11, 17), (24, 9), (1, 64)]:
        rules = Rules(rows, columns, shape, wrap, states)
        board = scrambled(rules, rules.size)
        assert board.press_all(solve(board, time_limit=0).presses).solved
        board = Board(rules, tuple(chance.choices(range(states), k=rules.size)))
        solution = solve(board, time_limit=0)
        if solution.solvable:
            assert board.press_all(solution.presses).solved
        else:
            assert_obstructs(board, solution.obstruction)


def test_quiet_patterns_change_nothing() -> None:
    rules = PRESETS["three-states"]
    patterns = quiet_patterns(rules)
    assert len(patterns) == 3
    for pattern in patterns:
        presses = [cell for cell, times in enumerate(pattern) for _ in range(times)]
        assert presses
        assert Board(rules, rules.goal).press_all(presses).solved


def test_the_obstruction_is_the_lightest() -> None:
    board = Board(PRESETS["classic"], (0, 1) + (0,) * 23)
    assert sum(solve(board).obstruction) == 12  # n1 rules this board out too, with 16 cells.


def test_a_search_that_runs_out_of_time_says_so() -> None:
    board, reports = scrambled(UNPROVABLE, 2000), list[float]()
    solution = solve(board, time_limit=0.5, progress=reports.append)
    assert not solution.shortest
    assert board.press_all(solution.presses).solved
    assert reports == sorted(reports)
    assert 0 < reports[0] <= reports[-1] <= 1


@pytest.mark.parametrize("rules", [UNPROVABLE, Rules(24, 24, Shape.SQUARE, True, 3)])
def test_a_few_presses_are_proven_however_many_solutions_there_are(rules: Rules) -> None:
    solution = solve(scrambled(rules, 12), time_limit=60)
    assert (solution.minimum, solution.shortest) == (12, True)


def test_a_search_without_a_time_limit_can_be_cancelled() -> None:
    answers = iter([False] * 5 + [True])
    with pytest.raises(Cancelled):
        solve(scrambled(UNPROVABLE, 2000), time_limit=float("inf"), cancelled=answers.__next__)


def test_threads_get_the_same_answers() -> None:
    boards = [scrambled(Rules(side, side), 300, seed) for side in (9, 19, 23) for seed in range(6)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, boards)) == list(map(solve, boards))


def test_presets_need_no_numpy() -> None:
    script = """
import sys
from lightsout_qt.api import PRESETS, Level, deal, solve
for rules in PRESETS.values():
    for level in Level:
        solve(deal(rules, level=level, seed=1).board)
print(sorted({"numpy", "PySide6"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_equal_keeps_the_parts_of_a_board_apart() -> None:
    # Five separate 9×9 grids, which have 2^8 solutions each.
    holes = tuple(place for place in range(9 * 49) if place % 49 % 10 == 9)
    rules = Rules(9, 49, holes=holes)
    for seed in range(4):
        cells = scrambled(rules, 900, seed).cells
        each = [solve(Board(rules.with_goal(goal), cells)) for goal in ("off", "on")]
        either = solve(Board(rules.with_goal("equal"), cells), time_limit=0)
        assert (either.minimum, either.shortest) == (min(one.minimum for one in each), True)
        assert either.solutions == 2 * 2**40


def test_far_more_switches_than_lamps() -> None:
    amounts = product(range(4), repeat=4)
    presses = {str(by): Counter(dict(enumerate(by))).elements() for by in amounts}
    board = Board(Rules.row(4, states=9).wired(presses), (1, 2, 5, 8))
    solution = solve(board, time_limit=60)
    assert (solution.minimum, solution.shortest, solution.solutions) == (3, True, 9**252)
    assert board.press_all(solution.presses).solved


def test_a_reason_is_given_in_its_lowest_terms() -> None:
    board = Board(Rules.row(2, states=6).wired({"A": [0, 0], "B": [1]}), (3, 4))
    assert Reason.of(board, solve(board).obstruction) == Reason((1, 0), 2, now=3, goal=0)
