"""The solver and the level table against figures that others have published or counted."""

import json
from pathlib import Path

import numpy as np
import pytest

from lightsout_qt.core.dealing.levels import CLASSIC_LIT, level_minimum
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import quiet_patterns, solve

PUBLISHED = json.loads((Path(__file__).parents[2] / "data" / "published.json").read_bytes())


def sequence(name: str) -> list[tuple[int, int]]:
    return list(enumerate(PUBLISHED[name]["values"], PUBLISHED[name]["from"]))


def all_on(side: int) -> Board:
    return Board(Rules(side, side), (1,) * side * side)


@pytest.fixture(scope="module")
def classic_boards() -> tuple[np.ndarray, np.ndarray]:
    """Every solvable classic board as bits, and its minimum."""
    # Each board has just one solution that leaves out the last two cells.
    presses = np.arange(1 << 23, dtype=np.uint32)
    boards = np.zeros(1, np.uint32)
    for cell in range(23):
        effect = sum(1 << changed for changed in CLASSIC.changed_by(cell))
        boards = np.concatenate([boards, boards ^ effect])
    n1, n2 = (sum(bit << i for i, bit in enumerate(p)) for p in quiet_patterns(CLASSIC))
    minima = np.minimum.reduce([np.bitwise_count(presses ^ q) for q in (0, n1, n2, n1 ^ n2)])
    return boards, minima


def test_quiet_patterns_are_anderson_and_feils() -> None:
    published = PUBLISHED["classic_5x5"]["quiet_patterns"]
    found = [Board(CLASSIC, pattern).rows() for pattern in quiet_patterns(CLASSIC)]
    assert found == [published["n1"], published["n2"]]


def test_all_classic_boards_by_minimum(classic_boards: tuple[np.ndarray, np.ndarray]) -> None:
    boards, minima = classic_boards
    assert np.bincount(minima).tolist() == PUBLISHED["classic_5x5"]["boards_by_minimum"]["values"]
    for index in range(0, len(boards), 4099):
        cells = tuple(int(boards[index]) >> cell & 1 for cell in range(25))
        assert solve(Board(CLASSIC, cells)).minimum == minima[index]


def test_boards_in_each_level(classic_boards: tuple[np.ndarray, np.ndarray]) -> None:
    boards, minima = classic_boards
    counts = [
        np.isin(np.bitwise_count(boards[minima == level_minimum(CLASSIC, level)]), lit).sum()
        for level, lit in CLASSIC_LIT.items()
    ]
    assert counts == [1_266, 71_908, 624_170, 118_477]


@pytest.mark.parametrize(("side", "minimum"), [*sequence("all_on_minimum"), (39, 561)])
def test_all_on_minimum(side: int, minimum: int) -> None:
    solution = solve(all_on(side), time_limit=120)
    assert (solution.minimum, solution.shortest) == (minimum, True)
    assert all_on(side).press_all(solution.presses).solved


@pytest.mark.parametrize(("name", "wrap"), [("nullity_square", False), ("nullity_torus", True)])
def test_nullity(name: str, wrap: bool) -> None:
    for side, nullity in sequence(name):
        assert len(quiet_patterns(Rules(side, side, wrap=wrap))) == nullity
