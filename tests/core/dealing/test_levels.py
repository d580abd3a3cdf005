import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level, level_minimum
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve

SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT)
MANY_SOLUTIONS = [
    Rules(20, 20, wrap=True),
    Rules(23, 23, Shape.SQUARE),
    Rules(24, 24, Shape.SQUARE, wrap=True),
    Rules(15, 15, wrap=True, states=3),
]


def custom_games(count: int) -> list[Rules]:
    chance = random.Random(5)
    return [
        Rules(
            chance.randint(4, 25),
            chance.randint(4, 25),
            chance.choice(SHAPES),
            chance.random() < 0.5,
            chance.choice([2, 3]),
        )
        for _ in range(count)
    ]


@pytest.mark.parametrize(
    ("level", "minimum", "fewest_lit", "most_lit"),
    [("easy", 3, 3, 9), ("medium", 6, 10, 12), ("hard", 9, 13, 15), ("expert", 12, 16, 25)],
)
def test_the_classic_table(level: str, minimum: int, fewest_lit: int, most_lit: int) -> None:
    boards = {deal_level(CLASSIC, Level(level), seed).board for seed in range(200)}
    assert len(boards) > 170
    for board in boards:
        assert solve(board).minimum == minimum
        assert fewest_lit <= board.lit <= most_lit


def test_random_classic_boards_are_solvable_and_unbiased() -> None:
    minima = [solve(deal_level(CLASSIC, Level.RANDOM, seed).board).minimum for seed in range(500)]
    assert all(minima)
    assert sum(filter(None, minima)) / 500 == pytest.approx(9.9, abs=0.25)


@pytest.mark.parametrize("rules", [*PRESETS.values(), *MANY_SOLUTIONS, *custom_games(25)])
def test_levels_are_exact_and_rise(rules: Rules) -> None:
    minima = []
    for level in Level:
        dealt = deal_level(rules, level, seed=1)
        check = solve(dealt.board, time_limit=60)
        assert dealt.solution.shortest and check.shortest
        assert dealt.solution.minimum == check.minimum
        assert dealt.board.press_all(dealt.solution.presses).solved
        assert not dealt.board.solved
        if level is not Level.RANDOM:
            assert check.minimum == level_minimum(rules, level)
            minima.append(len(check.presses))
    assert minima == sorted(set(minima))


def test_a_game_with_one_puzzle_deals_it_at_every_level() -> None:
    rules = Rules(2, 2, Shape.SQUARE)
    boards = {deal_level(rules, level, seed).board for level in Level for seed in range(9)}
    assert [board.rows() for board in boards] == [["11", "11"]]


def test_expert_varies_where_it_is_close_to_the_limit() -> None:
    for rules in (Rules(4, 4), Rules(5, 5, wrap=True), Rules(9, 9, Shape.SQUARE, wrap=True)):
        assert len({deal_level(rules, Level.EXPERT, seed).board for seed in range(8)}) > 4


def test_seeds_keep_their_boards() -> None:
    codes = [encode(deal_level(CLASSIC, level, 1).board) for level in Level]
    assert codes == ["LO1CR0RME7EY", "LO1CGS2E7YVZ", "LO1CXH1QVW7Z", "LO1CFRJXYH08", "LO1CVXR29655"]
    dealt = deal_level(PRESETS["three-states"], Level.HARD, -7)
    assert encode(dealt.board) == "LO1G210890J580HJ0CPEG"


def test_lit_only_has_the_classic_minima_and_varied_boards() -> None:
    rules = PRESETS["lit-only"]
    assert [level_minimum(rules, level) for level in Level] == [3, 6, 9, 12, None]
    for level in Level:
        deals = [deal_level(rules, level, seed) for seed in range(30)]
        assert len({dealt.board for dealt in deals}) >= 29
        for dealt in deals:
            assert dealt.solution.ordered
            assert dealt.board.press_all(dealt.solution.moves).solved
            assert dealt.solution.minimum == solve(dealt.board, time_limit=60).minimum
    assert [encode(deal_level(rules, level, 1).board) for level in Level] == [
        "LO3D410G02273SWBCY",
        "LO3D410G03XBZHW0EV",
        "LO3D410G03Z7ZZR31R",
        "LO3D410G03EEQDY34R",
        "LO3D410G02SJHZ2PN6",
    ]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, 3, states=5, backward=True).with_goal("equal"),
        Rules(3, 3, states=3, only="lit"),
        Rules.row(4, states=7, backward=True, ends="stop").with_goal([3] * 4),
        Rules.row(4, states=7, ends="stop").with_goal([6] * 4),
    ],
)
def test_levels_are_exact_where_order_or_direction_matters(rules: Rules) -> None:
    for level in Level:
        dealt = deal_level(rules, level, seed=2)
        assert dealt.board.press_all(dealt.solution.moves).solved
        assert dealt.solution.minimum == solve(dealt.board).minimum > 0
        assert level_minimum(rules, level) in (None, dealt.solution.minimum)


def test_rules_that_allow_no_puzzle_are_refused() -> None:
    for level in (Level.EASY, Level.RANDOM):
        with pytest.raises(InputError, match="highest found was 0"):
            deal_level(Rules(3, 3, only="lit").with_goal("on"), level, 1)
