def test_the_heading_tells_of_a_lost_rung_even_while_a_hint_shows(player):
    player.key("Ctrl+7")
    player.win()
    player.key("Return")
    assert player.button("Game: Rung: 2")
    player.key("H")
    assert player.button("Game: Rung: 1")
    assert "You had help. Back to rung 1." in player.texts
    assert not any("Rung: 2" in text for text in player.texts)
