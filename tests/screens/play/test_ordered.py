"""Boards from outside whose presses have a direction, played in the real window."""

from lightsout_qt.core.puzzle.appearance import Style

LOCK = """states: 1-5
goal: 3
lamps: 5 1 4
backward: yes
ends: stop
press 1: 1 back 2
press 2: 2
press 3: 3
"""


def test_a_lock_refuses_a_press_past_a_stop_and_is_won_with_presses_back(player):
    player.paste(LOCK)
    player.key("PgDown", "Space")
    assert (player.game.presses, "past its limit" in player.status) == ((), True)
    player.key("Shift+Space", "Shift+Space", "Up", "Up", "Shift+Space")
    assert (player.game.presses, player.game.perfect) == ((~0, ~0, ~2), True)


def test_a_board_keeps_its_own_look_through_a_relaunch(launch, player):
    player.paste("look: colours red, blue\nlamps: 110/100/000")
    player.press(8)
    player.quit()
    look = launch().view.options.appearance
    assert (look.style, look.names) == (Style.COLOURS, ("red", "blue"))


def test_a_board_with_no_press_left_says_so_unasked_and_for_free(player):
    player.paste("shape: merlin\nonly: lit\nlamps: 000/010/000\ngoal: 111/101/111")
    player.press(4, 1, 3, 5, 7)
    assert player.status == "There is no solution from here. Undo some presses, or restart."
    assert not player.game.helped
    player.key("Ctrl+Z")
    assert "no solution" not in player.status


def test_a_hint_on_a_lock_says_which_way_the_pin_goes(player):
    player.paste(LOCK)
    player.click("Hint")
    assert ", pin left." in player.status
