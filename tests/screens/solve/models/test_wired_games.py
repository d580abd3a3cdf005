"""Games whose wiring varies, from the name to the last step, beside a copy of the real game."""

import random

import pytest

from lightsout_qt.core.puzzle.board import Board, move_of
from lightsout_qt.core.puzzle.rules import Ends, Rules
from lightsout_qt.core.solver import solve


def lock():
    rules = Rules.row(4, states=7, backward=True, ends=Ends.STOP).with_goal((3,) * 4)
    links = {0: {0: 1, 1: -1, 2: -1}, 1: {1: 1}, 2: {1: 1, 2: 1}, 3: {0: 1, 3: 1, 1: -1, 2: -1}}
    return Board(rules.with_steps(links), (1, 0, 6, 6))


def compass():
    steps = {"A": {0: 1, 2: 2}, "B": {0: 1, 1: -4}, "C": {1: -4, 2: 2}}
    return Board(Rules.row(3, states=6).with_steps(steps), (0, 4, 0))


def light_box():
    chance = random.Random(3)
    rules = Rules(5, 5).with_goal("on").wired({n: chance.sample(range(25), 9) for n in "ABCDEFGH"})
    return Board(rules, rules.goal).press_all((25, 27, 28))


def cubes():
    wiring = {0: [0, 1], 1: [0, 1, 2], 2: [1, 2, 3], 3: [2, 3]}
    return Board(Rules.row(4, states=4).with_goal("equal").wired(wiring), (1, 1, 2, 1))


def record(solver, game, slip=None):
    """`slip` is a switch and a lamp of it that the player overlooks."""
    solver.click("Wire it")
    if solver.state.is_lock:
        solver.click("Record")
    for _ in range(30):
        if (cell := solver.marks.chosen) is None:
            break
        if (move := next((m for m in (cell, ~cell) if game.allows(m)), None)) is None:
            solver.click("Skip")
            continue
        before, game = game, game.press_all((move,))
        cells = list(game.cells)
        if slip and slip[0] == cell:
            cells[slip[1]] = before.cells[slip[1]]
        solver.copy_lamps(Board(game.rules, cells))
        solver.click("Next")
    return game


def next_move(solver):
    marks = solver.marks
    return move_of(marks.rings[0], marks.directions.get(marks.rings[0], 1))


@pytest.mark.parametrize(
    ("name", "make"),
    [("gothic", lock), ("compass", compass), ("light box", light_box), ("turning cubes", cubes)],
)
def test_a_game_is_recorded_and_followed_to_its_end(solver, name, make):
    solver.choose_game(name)
    if name == "gothic":
        solver.choose_size("Plates: 4")
    solver.copy_lamps(game := make())
    game = record(solver, game)
    assert (solver.board, solver.status) == (game, f"Solvable in {solve(game).minimum}")
    solver.click("Follow it")
    while solver.status != "Solved!":
        move = next_move(solver)
        game = game.press_all([move] * solver.marks.rings.count(solver.marks.rings[0]))
        solver.click("Next step")
    assert game.solved


def test_a_link_that_was_overlooked_is_found_while_following(solver):
    solver.choose_game("gothic")
    solver.choose_size("Plates: 4")
    solver.copy_lamps(game := Board(lock().rules, (1, 2, 4, 5)))
    game = record(solver, game, slip=(3, 0))
    solver.copy_lamps(game)
    solver.click("Follow it")
    while game.cells == solver.board.cells:
        game = game.press_all([next_move(solver)])
        solver.pick_next()
    solver.click("My game looks different")
    solver.copy_lamps(game)
    solver.pick(solver.listed.index("Plate 4 moves plate 1 the same way."))
    assert solver.board == game
