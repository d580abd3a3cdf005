from itertools import product

import pytest

from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import Cancelled, solve

LONGEST = {"classic": 15, "mini": 16, "deluxe": 36, "deluxe-x": 36, "knight": 25, "merlin": 9}


def assert_deals_up_to(rules: Rules, longest: int) -> None:
    for minimum in range(1, longest + 1):
        dealt = deal(rules, minimum, SeededRandom(minimum))
        assert solve(dealt.board).minimum == dealt.solution.minimum == minimum
        assert dealt.board.press_all(dealt.solution.presses).solved
    with pytest.raises(InputError, match="No board has"):
        deal(rules, longest + 1, SeededRandom(0))


@pytest.mark.parametrize("name", LONGEST)
def test_every_minimum_of_a_preset(name: str) -> None:
    assert_deals_up_to(PRESETS[name], LONGEST[name])


def test_the_four_by_four_game_ends_below_its_simple_bound() -> None:
    assert_deals_up_to(Rules(4, 4), 7)


@pytest.mark.parametrize("shape", [Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT])
def test_every_minimum_of_small_games(shape: Shape) -> None:
    for (rows, columns, states), wrap in product([(3, 3, 2), (2, 4, 2), (2, 3, 3)], (False, True)):
        rules = Rules(rows, columns, shape, wrap, states)
        boards = (Board(rules, cells) for cells in product(range(states), repeat=rules.size))
        assert_deals_up_to(rules, max(solve(board).minimum or 0 for board in boards))


@pytest.mark.parametrize(("side", "minimum"), [(19, 145), (39, 600)])
def test_deep_boards_with_many_solutions(side: int, minimum: int) -> None:
    dealt = deal(Rules(side, side), minimum, SeededRandom(1))
    assert solve(dealt.board, time_limit=120).minimum == minimum


def test_an_open_question_is_not_called_impossible() -> None:
    with pytest.raises(InputError, match="one may exist"):
        deal(Rules(9, 9), 40, SeededRandom(1))


def test_seeds_keep_their_boards() -> None:
    codes = [encode(deal(CLASSIC, k, SeededRandom(20261225)).board) for k in (1, 5, 9, 13, 15)]
    assert codes == ["LO1C13100BDF", "LO1C15G2RBXA", "LO1C9RVA7NB4", "LO1C9B9A7G4A", "LO1CAABD5XDK"]


def test_a_solved_board_is_not_dealt() -> None:
    with pytest.raises(InputError, match="1 or more"):
        deal(CLASSIC, 0, SeededRandom(1))


def test_dealing_can_be_cancelled() -> None:
    answers = iter([False, False, True])
    with pytest.raises(Cancelled):
        deal(Rules(19, 19), 170, SeededRandom(1), cancelled=answers.__next__)
