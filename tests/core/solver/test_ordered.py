"""Puzzles in which order or direction matters, against a search that knows nothing clever."""

import heapq
import json
import random
from dataclasses import replace
from itertools import product
from math import inf
from pathlib import Path

import pytest

from lightsout_qt import api
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import Cancelled, Plan, TimedOut, TooLarge, ordered, solve, two_way
from lightsout_qt.core.solver.ordered import breadth_first, guided
from tests.search_clock import TICK

PUZZLES = Path(__file__).parents[2] / "data" / "ordered"
EXPECTED = json.loads((PUZZLES / "expected.json").read_text(encoding="utf-8"))
RULE_SETS = list(product([False, True], ["wrap", "stop"], ["any", "lit"]))


@pytest.mark.parametrize("name", EXPECTED)
def test_puzzles_from_other_games_have_their_known_minimum(name):
    board = api.read((PUZZLES / name).read_bytes())
    solution, expected = solve(board, time_limit=60), EXPECTED[name]
    assert (solution.minimum, solution.shortest) == (expected["minimum"], True)
    assert len(solution.runs) == expected.get("visits", len(solution.runs))
    assert board.press_all(solution.moves).solved
    assert api.read(api.write(board)) == api.decode(api.encode(board)) == board


class Puzzle:
    """Random lamps and switches, with their own statement of the rules."""

    def __init__(self, chance, backward, ends, only):
        self.backward, self.ends, self.only = backward, ends, only
        self.states = states = chance.choice([2, 2, 3, 3, 4, 5, 6, 7, 9])
        self.size = size = chance.randint(2, {2: 8, 3: 5, 4: 4, 5: 4}.get(states, 3))
        lamps = chance.sample(range(size), chance.choice([size, size, size - 1, 0]))
        amounts = chance.choice(
            [[0, 0, 1, -1], [0, 0, 0, 1, -1], [0, 1], [0, 0, 1, -1, 2, -states]]
        )
        keys = [*sorted(lamps), *"ABC"[: chance.choice([0, 0, 1, 2] if lamps else [2, 3])]]
        self.presses = {
            key: {lamp: 1 if lamp == key else chance.choice(amounts) for lamp in range(size)}
            for key in keys
        }
        goal = chance.choice(["off", "equal", [states // 2] * size, self.any_lamps(chance)])
        rules = Rules.row(size, states=states, backward=backward, ends=ends, only=only)
        self.rules = rules.with_steps(self.presses).with_goal(goal)

    def any_lamps(self, chance):
        return tuple(chance.choices(range(self.states), k=self.size))

    def scrambled(self, chance):
        board = Board(self.rules, self.rules.goal)
        for move in chance.choices(self.rules.moves, k=25):
            board = earlier if (earlier := board.take_back(move)).allows(move) else board
        return board

    def after(self, lamps, key, direction):
        if self.only == "lit" and isinstance(key, int) and not lamps[key]:
            return None
        then = [state + direction * self.presses[key][lamp] for lamp, state in enumerate(lamps)]
        if self.ends == "stop" and not all(0 <= state < self.states for state in then):
            return None
        return tuple(state % self.states for state in then)

    def solved(self, lamps):
        return len(set(lamps)) == 1 if self.rules.equal else lamps == self.rules.goal

    def best(self, start):
        """The fewest presses, and with them the fewest runs, or None."""
        waiting, seen = [(0, 0, start, "")], set()
        while waiting:
            presses, runs, lamps, last = heapq.heappop(waiting)
            if self.solved(lamps):
                return presses, runs
            if (lamps, last) not in seen:
                seen.add((lamps, last))
                for key, direction in product(self.presses, [1, -1][: 1 + self.backward]):
                    if then := self.after(lamps, key, direction):
                        name = str(key)
                        heapq.heappush(waiting, (presses + 1, runs + (name != last), then, name))
        return None

    def plays(self, lamps, solution):
        for cell, direction in zip(solution.presses, solution.directions, strict=True):
            assert direction == 1 or self.backward
            key = cell if cell < self.size else self.rules.switch_name(cell)
            lamps = self.after(lamps, key, direction)
        return self.solved(lamps)


def check_against_brute_force(rule_set, count):
    chance, solvable = random.Random(str(rule_set)), 0
    for _ in range(count):
        puzzle = Puzzle(chance, *rule_set)
        board = Board(puzzle.rules, puzzle.any_lamps(chance))
        if chance.random() < 0.7:  # Most random boards have no solution.
            board = puzzle.scrambled(chance)
        solution, best = solve(board, time_limit=60), puzzle.best(board.cells)
        assert solution.ordered == (rule_set[1:] != ("wrap", "any"))
        if best is None:
            free = Board(replace(puzzle.rules, ends="wrap", only="any"), board.cells)
            assert (solution.solvable, solution.solutions, solution.directions) == (False, 0, ())
            assert solution.blocked == solve(free).solvable
            continue
        solvable += best[0] > 1
        assert (solution.minimum, solution.shortest) == (best[0], True), api.encode(board)
        assert puzzle.rules.plain_presses or len(solution.runs) == best[1], api.encode(board)
        assert puzzle.plays(board.cells, solution)
        assert board.press_all(solution.presses, solution.directions).solved
    assert solvable > count // 10


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=str)
def test_the_answer_is_that_of_brute_force(rule_set):
    check_against_brute_force(rule_set, 150)


@pytest.mark.parametrize("rule_set", RULE_SETS[1:], ids=str)
def test_the_breadth_first_search_alone_is_right(rule_set, monkeypatch):
    monkeypatch.setattr(ordered, "_MOST_SOLUTIONS_TO_FOLLOW", 0)
    monkeypatch.setattr(ordered, "_MOST_LAMPS_TO_ELIMINATE", 0)
    monkeypatch.setattr("lightsout_qt.core.solver._QUICK_SECONDS", 0)
    monkeypatch.setattr(breadth_first, "_BATCH", 40)
    check_against_brute_force(rule_set, 100)


@pytest.mark.parametrize("rule_set", RULE_SETS[1:], ids=str)
def test_the_searches_for_large_puzzles_alone_are_right(rule_set, monkeypatch):
    monkeypatch.setattr(ordered, "_MOST_POSITIONS", 0)
    monkeypatch.setattr(ordered, "_QUICK_TRIES", 0)
    monkeypatch.setattr("lightsout_qt.core.solver.methods._MOST_LISTED_TWO_WAY", 0)
    monkeypatch.setattr(two_way, "_MOST_IN_A_BLOCK", 0)
    check_against_brute_force(rule_set, 100)


@pytest.mark.parametrize("solutions_to_follow", [0, 1024])
def test_a_search_cut_short_never_calls_a_longer_answer_shortest(solutions_to_follow, monkeypatch):
    """The bound comes from the linear system with none to follow, and else from the search."""
    monkeypatch.setattr(ordered, "_MOST_SOLUTIONS_TO_FOLLOW", solutions_to_follow)
    monkeypatch.setattr(ordered, "_MOST_LAMPS_TO_ELIMINATE", 0)
    monkeypatch.setattr(ordered, "_MOST_POSITIONS", 0)
    monkeypatch.setattr(ordered, "_QUICK_TRIES", 0)
    monkeypatch.setattr(guided, "_TRIES_A_CHECK", 1)
    chance = random.Random(1)
    one_press_over = 0
    for rule_set in [rule_set for rule_set in RULE_SETS if rule_set[1:] != ("wrap", "any")] * 100:
        puzzle = Puzzle(chance, *rule_set)
        board = puzzle.scrambled(chance)
        minimum, _ = puzzle.best(board.cells)
        for ticks in range(1, 40):
            try:
                solution = solve(board, time_limit=ticks * TICK)
            except TimedOut:
                continue
            if solution.shortest:
                assert len(solution.moves) == minimum, api.encode(board)
                break
            one_press_over += len(solution.moves) == minimum + 1
    assert one_press_over > 0


def lock(plates, links=(), **options):
    rules = Rules.row(plates, states=7, backward=True, ends="stop", **options)
    presses = {plate: {plate: 1} for plate in range(plates)}
    for plate, other, by in links:
        presses[plate][other] = by
    return rules.with_steps(presses).with_goal([3] * plates)


def test_a_lock_with_too_many_shortest_solutions_to_compare_still_gets_one(monkeypatch):
    monkeypatch.setattr(breadth_first, "_MOST_TO_COMPARE", 10)
    monkeypatch.setattr(ordered, "_MOST_SOLUTIONS_TO_FOLLOW", 0)
    monkeypatch.setattr(ordered, "_MOST_LAMPS_TO_ELIMINATE", 0)
    board = Board(lock(4, [(0, 1, -1), (1, 0, -1)]), (0, 6, 0, 6))
    solution = solve(board)
    assert (solution.minimum, solution.shortest) == (9, True)
    assert board.press_all(solution.moves).solved


def test_a_lock_with_many_plates_is_proven_without_going_through_its_positions():
    board = Board(lock(16, [(plate, plate + 1, -1) for plate in range(0, 16, 2)]), (0, 5) * 8)
    solution = solve(board)
    assert (solution.minimum, solution.shortest, len(solution.runs)) == (32, True, 16)


def test_with_no_time_a_hard_board_gets_an_answer_that_is_not_called_shortest():
    board = Board(Rules(5, 5, only="lit"), api.read("00100/01110/00000/00000/00000").cells)
    solution = solve(board, time_limit=0)
    assert not solution.shortest
    assert board.press_all(solution.moves).solved


@pytest.mark.parametrize(
    "rules", [Rules(12, 12), Rules(19, 19), Rules(5, 5, states=3), Rules.hexagon(4), Rules.cube()]
)
def test_a_large_lit_only_board_gets_a_solution(rules):
    chance = random.Random(1)
    cells = Board(rules, rules.goal).press_all(chance.sample(range(rules.size), 20)).cells
    board = Board(replace(rules, only="lit"), cells)
    solution = solve(board, time_limit=0.05)
    assert board.press_all(solution.moves).solved


def test_a_goal_that_no_press_can_lead_to_is_blocked_at_any_size():
    rules = Rules(40, 40, only="lit").with_goal("on")
    assert solve(Board(rules, rules.goal).take_back(5)).blocked


def test_a_puzzle_past_the_limit_is_refused():
    rules = Rules(33, 33, only="lit")
    with pytest.raises(TooLarge, match="at most 1024"):
        solve(Board(rules, rules.goal).take_back(5), time_limit=inf)


def test_no_solution_is_never_said_for_lack_of_time():
    # The first two plates can only move together, or apart by two, and so never meet.
    # The fifth does what the third and fourth do together, which hides that from the equations.
    rules = lock(10, [(0, 1, 1), (1, 0, -1), (3, 4, 1), (4, 2, 1), (4, 3, 1)])
    with pytest.raises(TimedOut):
        solve(Board(rules, (3, 4, *[3] * 8)), time_limit=0)


@pytest.mark.parametrize("side", [5, 7])
@pytest.mark.parametrize("calls", [3, 12])
def test_a_search_can_be_cancelled(side, calls):
    rules, asked = Rules(side, side, only="lit"), iter(range(calls))
    lit = {2, side + 1, side + 2, side + 3}
    board = Board(rules, tuple(int(lamp in lit) for lamp in range(rules.size)))
    with pytest.raises(Cancelled):
        solve(board, time_limit=inf, cancelled=lambda: next(asked, None) is None)


def test_two_way_presses_are_weighed_among_millions_of_solutions():
    rules = Rules(8, 8, Shape.SQUARE, states=3, backward=True)
    board = Board(rules, rules.goal).press_all([9, ~30, 45, ~60])
    solution = solve(board, time_limit=inf)
    assert (solution.minimum, solution.shortest, solution.solutions) == (4, True, 3**15)
    assert board.press_all(solution.moves).solved


@pytest.mark.parametrize("rule_set", RULE_SETS[1:], ids=str)
def test_a_plan_stays_playable_and_is_proven_only_while_it_is_shortest(rule_set):
    chance, checked = random.Random(3), 0
    for puzzle in (Puzzle(chance, *rule_set) for _ in range(80)):
        board, plan, made = Board(puzzle.rules, puzzle.any_lamps(chance)), None, []
        for _ in range(6):
            if not (plan and plan.settled):
                if not (solution := solve(board)).presses:
                    break
                plan = plan.improved_by(solution) if plan else Plan.of(solution)
            if made and chance.random() < 0.3:
                board = board.take_back(made[-1])
                plan = plan.before(made.pop(), board)
            elif moves := board.allowed_moves():
                made.append(chance.choice(moves))
                board = board.press(made[-1])
                plan = plan.after(made[-1], board)
            if plan:
                checked += 1
                assert board.press_all(plan.moves).solved
                assert not plan.proven or len(plan.moves) == puzzle.best(board.cells)[0]
    assert checked > 10
