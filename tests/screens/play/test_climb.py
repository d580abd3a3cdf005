from lightsout_qt.core.formats.codes import encode


def test_the_heading_tells_of_a_lost_rung_even_while_a_hint_shows(player):
    player.key("Ctrl+7")
    player.win()
    player.key("Return")
    assert player.button("Game: Rung: 2")
    player.key("H")
    assert player.button("Game: Rung: 1")
    assert "You had help. Back to rung 1." in player.texts
    assert not any("Rung: 2" in text for text in player.texts)


def test_a_rung_that_is_won_is_told_once(player):
    player.key("Ctrl+7")
    player.win()
    assert player.texts.count("Up to rung 2!") == 1


def test_help_costs_a_rung_until_the_board_has_counted(player):
    hint = player.screen.context.action("hint")
    player.key("Ctrl+7")
    assert hint.text() == "Hint (costs a rung)"
    assert player.button("Hint").accessibleDescription() == "Hint (costs a rung)"
    player.press(next(cell for cell in (0, 1) if not player.game.board.press(cell).solved))
    assert hint.text() == "Hint"


def test_solve_says_that_its_steps_cost_a_rung(player):
    player.key("Ctrl+7")
    player.key("Ctrl+5")
    player.paste(encode(player.game.start))
    assert any("Seeing its steps costs a rung." in text for text in player.texts)


def test_review_names_no_price_for_a_board_that_has_counted(player):
    player.key("Ctrl+7")
    player.win()
    player.click("Review")
    assert not any("star" in text.split() or "★" in text for text in player.texts)
    assert player.button("Show solution").text() == "Show solution"


def test_the_chooser_opens_on_climb(player):
    player.key("Ctrl+7", "Ctrl+4")
    assert player.screen.games.choice.name == "Climb"
