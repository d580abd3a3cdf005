"""The first minute, and what is said to a player who is lost or asks for help."""

import pytest
from PySide6.QtWidgets import QApplication

RULE = "A press flips a light and its neighbours. Switch them all off to win."


def test_a_first_launch_leads_by_one_press_and_two_to_easy(launch):
    player = launch()
    assert player.button("Teach me")
    for minimum in (1, 2, 3):
        player.press(0, 0)
        assert {RULE, f"Minimum: {minimum}"} <= set(player.texts)
        assert not player.store.records.bests
        player.win()
        player.key("Return")
    assert (player.game.mode.level, player.best, RULE in player.texts) == ("easy", "5", False)


@pytest.mark.parametrize("size", [(320, 480), (1120, 660)])
def test_a_wrong_press_on_the_first_boards_leads_back_to_the_start(launch, size):
    player = launch()
    player.resize(*size)
    for right in (12, 6):
        opening = player.status
        player.press(0)
        assert player.status == "That took a wrong turn. Restart, and try another light."
        player.click_widget(player.screen.status.link)
        assert (player.game.presses, player.status) == ((), opening)
        player.press(right)
        assert "wrong turn" not in player.status
        player.key("Return")


def test_a_level_button_leaves_the_first_boards_for_good(launch):
    player = launch()
    player.click("Hard")
    assert {RULE, "Minimum: 9"} <= set(player.texts)
    player.quit()
    assert launch().game.minimum == 9


@pytest.mark.parametrize("options", [{"level": "easy"}, {"seed": 1}])
def test_an_option_skips_them(launch, options):
    assert launch(**options).game.minimum == 3


def test_a_lost_player_is_nudged_early_and_again_after_a_restart(launch):
    player = launch("easy", seed=1)
    for _ in range(2):
        player.press(*[0] * 7)
        assert player.status == ""
        player.press(0)
        assert player.status == "This board can be done in 3 presses. Restart is free."
        player.click_widget(player.screen.status.link)
        assert (player.game.presses, player.game.helped) == ((), False)


def test_a_player_who_stays_lost_is_offered_the_coach_at_its_price(launch):
    player = launch("easy", seed=1)
    player.press(*[0] * 31)
    assert player.status.endswith("The coach costs a star.")
    player.click("Coach", "Stop")
    assert player.game.helped and "costs" not in player.status


def test_a_hint_gives_its_reason_and_says_when_a_restart_is_shorter(launch):
    player = launch()
    player.key("H")
    assert player.status.split("\n")[-1] == "1 press to go."
    assert "This clears the plus." in player.status
    player.press(4, 20)
    player.click("Hint")
    assert player.view.marks.hint == 20
    assert "You pressed this once too often." in player.status
    assert player.status.endswith("Presses to go: 3, or 1 if you restart.")


def test_every_help_shows_its_price_until_it_is_paid(player):
    assert player.button("Hint").accessibleDescription() == "Hint (costs a star)"
    player.button("More help").setFocus()
    player.key("Return")
    menu = QApplication.activePopupWidget()
    coach, solution = menu.actions()
    assert (coach.text(), solution.text()) == (
        "Coach (costs a star)",
        "Show solution (costs a star)",
    )
    player.click_widget(menu, menu.actionGeometry(coach).center())
    assert (player.model.coach is not None, solution.text()) == (True, "Show solution")
    assert player.button("Hint").accessibleDescription() == ""
