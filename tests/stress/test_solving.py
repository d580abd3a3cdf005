from tests.stress.monkey import Monkey


def test_random_actions_at_solve_agree_with_its_reference(player):
    player.resize(1120, 660)
    monkey = Monkey(player, seed=1)
    for _ in range(600):
        if player.route != "solve" and not player.dialog:
            player.choose("solve")
        monkey.act()
    assert {"lights", "wire", "follow", "rings", "diamonds", "solved"} <= set(
        monkey.solving.checked
    )
