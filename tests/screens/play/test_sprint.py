from PySide6.QtWidgets import QWidget

from lightsout_qt.core.modes.display import Place
from tests.waiting import flush_delays, settle


def test_it_opens_on_its_rules_with_the_board_hidden_and_the_clock_still(player):
    player.key("Ctrl+6")
    assert {"Solve ever harder boards for three minutes.", "Best: none"} <= set(player.texts)
    assert (player.view.options.covered, player.session.clock.running) == (True, False)
    sidebar = player.window.content.places.buttons[Place.PLAY]
    settle()
    assert sidebar.accessibleDescription() == "Sprint"
    player.key("Return")
    assert (player.lamps, player.session.clock.running) == (player.game.start.cells, True)
    assert player.view.isAncestorOf(player.window.focusWidget())


def test_time_drains_and_only_a_perfect_board_shows_its_bonus(player):
    player.start_sprint()
    bar = player.screen.figures.time_bar
    player.session.clock.reset(90_000, 180)
    player.press(0, 0)
    player.win()
    assert (bar.isVisible(), bar.bonus, round(bar.share_left, 1)) == (True, "", 0.5)
    player.win()
    assert bar.bonus == "+3"
    player.key("Ctrl+1")
    assert not bar.isVisible()


def test_its_key_leads_back_to_a_running_sprint(player):
    player.start_sprint()
    player.win()
    game = player.game
    player.key("Ctrl+6", "Ctrl+2", "Ctrl+6")
    assert (player.route, player.game, player.session.briefing) == ("game", game, None)


def test_leaving_the_window_covers_a_sprint(player, qtbot):
    player.key(
        "Ctrl+6", "Return", "H"
    )  # The word that there is no help must not outstay the pause.
    board = player.lamps
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    settle()
    assert (any(player.lamps), player.session.clock.running) == (False, False)
    assert player.status.startswith("Paused.")
    player.session.watch(in_view=True)
    player.view.buttons[0].click()  # The click that brings the window back.
    player.activate()
    flush_delays()
    assert player.lamps == board
    assert (player.game.presses, player.session.clock.running) == ((), True)


def test_a_sprint_ends_with_its_boards_to_review(player):
    player.start_sprint()
    first = player.game.start
    player.win()
    player.win()
    player.session.clock.reset(186_000, player.game.mode.seconds_allowed)
    flush_delays()
    assert player.screen.result.isVisible()
    assert {"Time is up.", "Score: 2", "Best: 2"} <= set(player.texts)
    boards = player.screen.result.boards
    player.click_widget(boards.viewport(), boards.visualItemRect(boards.item(0)).center())
    assert (player.route, player.view.board) == ("review", first)
    player.key("Esc")
    player.click("New sprint")
    assert "Score: 0" in player.texts
