"""The scores agree with what the player saw."""

import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.daily import DailyMode

QUESTION = "Help costs a star, and you cannot win it back on this puzzle. Do you still want help?"


def win(player, *, wasted=0, hint=False):
    player.press(*[0] * wasted)
    if hint:
        player.key("H")
    player.win()


def test_a_helped_best_stands_beside_the_unaided_one_while_it_is_lower(launch, player):
    win(player, hint=True)
    player.click("Next puzzle")
    win(player, wasted=4)
    assert {"6 with help", "Your first win without help on Medium."} <= set(player.texts)
    assert (player.best, "A new best for Medium." in player.texts) == ("10", False)
    player.quit()
    player = launch("medium", seed=9)
    assert "6 with help" in player.texts
    player.choose("scores")
    assert player.screen.levels.table.item(1, 1).text().endswith("\n6 with help")
    player.click("Back")
    win(player)
    assert (player.best, "6 with help" in player.texts) == ("6", False)


def test_a_retry_starts_clean_and_a_perfect_one_counts(player):
    win(player, wasted=2)
    player.click("Win in 6")
    assert not player.view.marks.notes
    win(player)
    assert player.store.records.level("classic", "medium")[1][:5] == (1, 1, 0, 1, 1)


def test_a_click_on_best_opens_the_scores(player):
    presses, _, best = player.screen.figures.numbers.boxes
    player.click_widget(presses)
    assert player.route != "scores"
    player.click_widget(best)
    assert player.route == "scores"


@pytest.mark.parametrize(("key", "aid"), [("H", Aid.HINT), ("C", Aid.COACH), ("S", Aid.SOLUTION)])
def test_the_daily_asks_once_before_any_help(player, key, aid):
    model = player.session.model
    player.session.play(today(player))
    player.key(key)
    assert player.messages == [QUESTION]
    player.dialog.defaultButton().click()
    assert (model.aid, player.game.helped) == (Aid.NONE, False)
    player.activate()
    player.key(key)
    player.click("Get help")
    assert (model.aid, player.game.helped) == (aid, True)
    player.activate()
    player.key("Escape", "S")
    assert (model.aid, player.messages) == (Aid.SOLUTION, [])


def test_the_coach_offered_to_a_lost_player_asks_too(player):
    player.session.play(today(player))
    player.press(*[0] * 52)
    player.click_widget(player.screen.status.link)
    assert (player.messages, player.game.helped) == ([QUESTION], False)


def test_a_daily_that_is_won_gives_help_without_asking(player):
    player.session.play(today(player))
    win(player)
    player.key("Ctrl+R", "H")
    assert (player.messages, player.game.helped) == ([], True)


def today(player):
    return DailyMode(player.session.context.today(), on_time=True)


def test_the_very_first_win_of_a_level_is_called_that(player):
    win(player, wasted=2)
    assert "Your first win without help on Medium." in player.texts


def test_best_is_a_button_that_the_keyboard_reaches(player):
    best = player.button("Scores and statistics")
    for _ in range(20):
        if not best.hasFocus():
            player.key("Tab")
    player.key("Space")
    assert player.route == "scores"
