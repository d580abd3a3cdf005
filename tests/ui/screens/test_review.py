from lightsout_qt.core.solver import solve


def win_with_a_detour(player):
    detour = next(c for c in range(25) if solve(player.game.board.press(c)).minimum == 7)
    player.press(detour, detour)
    player.win()
    player.click("Review")


def test_each_press_is_judged_by_the_minimum(player):
    win_with_a_detour(player)
    assert player.status == "Presses that brought you closer: 7 of 8."
    assert player.screen.chart.accessibleName() == "Presses to go: 6, 7, 6, 5, 4, 3, 2, 1, 0"
    player.click("Next")
    assert player.status.endswith("✗ Presses to go rose from 6 to 7.")
    player.key("Right")
    assert player.status.endswith("✓ Presses to go fell from 7 to 6.")
    assert player.lamps == player.game.start.cells


def test_try_again_replays_the_same_puzzle(player):
    start = player.game.start
    win_with_a_detour(player)
    player.click("Try again")
    assert player.game.board == start
    player.win()
    assert "Perfect game!" in player.texts


def test_seeing_the_shortest_solution_counts_against_another_try(player):
    win_with_a_detour(player)
    player.click("A shortest solution")
    rings = player.view.marks.rings
    player.click("Next")
    assert player.view.marks.rings == rings[1:]
    player.click("Back")
    assert "Solved!" in player.texts
    player.click("Restart")
    player.press(*rings)
    assert {"Solved with hints", "Presses: 6"} <= set(player.texts)
    assert player.best == "8"
