"""Games whose wiring varies, from the name to the last step, beside a copy of the real game."""

import random

import pytest

from lightsout_qt.core.puzzle.board import Board, move_of
from lightsout_qt.core.puzzle.rules import Ends, Rules
from lightsout_qt.core.solver import solve
from tests.ui.solving import choose_game, click_entry, detail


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


def copy_lamps(player, game):
    first = player.view.appearance.first
    player.key(*(str(state + first) for state in game.cells))


def record(player, game, slip=None):
    """`slip` is a switch and a lamp of it that the player overlooks."""
    player.click("Wire it")
    for _ in range(30):
        if (cell := player.view.marks.chosen) is None:
            break
        if (move := next((m for m in (cell, ~cell) if game.allows(m)), None)) is None:
            player.click("Skip")
            continue
        before, game = game, game.press_all((move,))
        cells = list(game.cells)
        if slip and slip[0] == cell:
            cells[slip[1]] = before.cells[slip[1]]
        copy_lamps(player, Board(game.rules, cells))
        player.click("Next")
    player.wait()
    return game


def next_move(player):
    marks = player.view.marks
    return move_of(marks.rings[0], marks.directions.get(marks.rings[0], 1))


@pytest.mark.parametrize("size", [(1120, 660), (320, 480)], ids=["first", "smallest"])
@pytest.mark.parametrize(
    ("name", "make"),
    [("gothic", lock), ("compass", compass), ("light box", light_box), ("turning cubes", cubes)],
)
def test_a_game_is_recorded_and_followed_to_its_end(player, name, make, size):
    player.resize(*size)
    choose_game(player, name)
    copy_lamps(player, game := make())
    game = record(player, game)
    assert (player.view.board, player.status) == (game, f"Solvable in {solve(game).minimum}")
    player.click("Follow it")
    while player.status != "Solved!":
        move = next_move(player)
        game = game.press_all([move] * player.view.marks.rings.count(player.view.marks.rings[0]))
        player.click("Next step")
    assert game.solved


def test_a_link_that_was_overlooked_is_found_while_following(player):
    player.resize(1120, 660)
    choose_game(player, "gothic")
    copy_lamps(player, game := Board(lock().rules, (1, 2, 4, 5)))
    game = record(player, game, slip=(3, 0))
    copy_lamps(player, game)
    player.wait()
    player.click("Follow it")
    while game.cells == player.view.board.cells:
        game = game.press_all([next_move(player)])
        click_entry(player, player.screen.page.list.entries.in_view)
    player.click("My game looks different")
    copy_lamps(player, game)
    player.click("Plan again")
    player.wait()
    assert detail(player).startswith("Plate 4 moves plate 1 forward by 1.")
    assert player.view.board == game


def test_a_lock_is_entered_by_keyboard_alone(player):
    choose_game(player, "hammerwatch")
    player.key(*"101")
    choose_game(player, "gothic")
    for pins in ("2345", "3345", "3445", "3455", "3456"):
        player.key(*pins, "Tab", "Return")
    player.wait()
    assert (player.view.board.cells, player.status) == ((2, 3, 4, 5), "Solvable in 4")
