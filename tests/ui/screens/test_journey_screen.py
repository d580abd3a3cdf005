def open_puzzle(player, number):
    player.key("Ctrl+2")
    grid = player.screen.grid
    grid.scrollToItem(grid.item(number - 1))
    player.click_widget(grid.viewport(), grid.visualItemRect(grid.item(number - 1)).center())


def test_the_player_may_skip_ahead_and_go_on_to_the_next_puzzle(player):
    open_puzzle(player, 42)
    assert "Puzzle 42" in player.texts
    player.win()
    player.click("Next puzzle")
    assert player.game.start == player.session.context.journey()[42]
    player.click("All puzzles")
    assert player.screen.grid.item(41).text() == "Puzzle 42, 3 stars of 3"
    assert "Stars: 3 of 180" in player.texts


def test_stars_stay_with_their_puzzle_when_the_journey_is_reordered(launch, player):
    player.key("Ctrl+2", "Right", "Return")
    player.win()
    again = launch()
    boards = again.session.context.journey()
    again.session.context = again.session.context._replace(journey=lambda: boards[::-1])
    again.key("Ctrl+2")
    assert again.screen.grid.item(58).text() == "Puzzle 59, 3 stars of 3"
    assert again.screen.grid.item(1).text() == "Puzzle 2, 0 stars of 3"


def test_a_hint_sticks_to_a_puzzle_while_others_are_played(player):
    open_puzzle(player, 7)
    player.key("H")
    open_puzzle(player, 8)
    open_puzzle(player, 7)
    player.win()
    assert "Solved with hints" in player.texts


def test_the_last_puzzle_leads_back_to_the_grid(player):
    open_puzzle(player, 60)
    player.win()
    player.click("Choose a puzzle")
    assert player.route == "journey"
