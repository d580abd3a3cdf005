from dataclasses import replace

from lightsout_qt.core.editor.fitting_games import fitting_games, with_game
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Goal, Rules, Shape
from lightsout_qt.core.solver import solve
from lightsout_qt.files.known_games import known_games
from tests.screenshots import coloured_tiles, screenshot

CROSS = ["00100", "01110", "00100", "00000", "00000"]
CORNER = ["11000", "10000", "00000", "00000", "00000"]


def tiles(rows):
    return screenshot("tiles", rows=rows, states=2).image


def test_both_goals_are_offered_with_their_presses_until_one_is_chosen(solver):
    solver.paste_picture(tiles(CROSS))
    choices = solver.choices
    to_all_on = solve(Board(solver.state.rules.with_goal(Goal.ON), solver.board.cells)).minimum
    assert (solver.headline, choices.offers_both_goals) == ("Solvable in 1 (all off)", True)
    assert [choices.presses_to(goal) for goal in (0, 1)] == ["1 press", f"{to_all_on} presses"]
    solver.choose(choices.goals, "All on")
    assert solver.headline == f"Solvable in {to_all_on} (all on)"
    assert (choices.offers_both_goals, solver.state.rules_assumed) == (False, True)


def test_choosing_the_assumed_goal_gives_it_and_that_is_saved(solver, open_solve):
    solver.paste_picture(tiles(CROSS))
    solver.choose(solver.choices.goals, "All off")
    solver.leave()
    state = open_solve().saved[0].state
    assert (state.goal_assumed, state.rules_assumed) == (False, True)


def test_a_goal_carries_to_the_same_game_and_not_to_another(solver):
    solver.paste_picture(tiles(CROSS))
    solver.choose(solver.choices.goals, "All on")
    solver.paste_picture(tiles(CORNER))
    assert (solver.state.rules.named_goal, solver.state.goal_assumed) == (Goal.ON, False)
    solver.paste_picture(coloured_tiles("GGRGG/GRRRG/GGRGG/GGGGG/GGGGG"))
    assert (solver.state.rules.named_goal, solver.state.goal_assumed) == (Goal.OFF, True)


def test_a_text_that_gives_its_goal_is_not_asked_for_it(solver):
    solver.paste("goal: off\nlamps:\n110\n100\n000")
    assert not solver.choices.offers_both_goals
    solver.paste("shape: x\nlamps:\n100\n010\n000")
    assert (solver.choices.offers_both_goals, solver.state.rules_assumed) == (True, False)


def test_choosing_what_a_press_changes_ends_the_offer_of_games(solver):
    solver.paste_picture(tiles(CROSS))
    solver.choose(solver.choices.shapes, "diagonal")
    assert (solver.state.rules.shape, solver.choices.games()) == (Shape.X, [])


def test_a_game_sets_its_rules_and_numbers_the_colours_of_the_picture(solver):
    solver.paste_picture(coloured_tiles("GGYGG/GYYYG/GGYGG/GGGGG/GGGGG"))
    pixels = solver.state.picture.pixels
    solver.choose(solver.choices.games, "Dungeoneering")
    state = solver.state
    assert (state.game.id, state.picture.pixels is pixels) == ("runescape-tiles", True)
    assert [state.appearance.names[lamp] for lamp in state.board.cells[1:3]] == ["green", "yellow"]
    assert (state.goal_assumed, state.rules_assumed) == (False, False)


def test_the_likeliest_game_is_offered_first(solver):
    solver.paste_picture(coloured_tiles("GGBGG/GBBBG/GGBGG/GGGGG/GGGGG"))
    assert solver.choices.games()[0].text == "GNOME Lights Off"
    solver.paste_picture(coloured_tiles("KKWKK/KWWWK/KKWKK/KKKKK/KKKKK"))
    assert solver.choices.games()[0].text == "Simon Tatham's Flip: crosses"
    solver.choose(solver.choices.games, "Flip")
    assert (solver.board.cells[:3], solver.board.rules.goal) == ((0, 0, 1), (1,) * 25)


def test_other_rules_leave_the_known_game(solver):
    solver.choose_game("hammerwatch")
    solver.choose(solver.choices.goals, "All on")
    assert solver.state.game
    solver.choose(solver.choices.state_counts, "3 states")
    assert (solver.state.game, solver.state.rules.states) == (None, 3)


def test_every_game_is_offered_for_its_own_boards_and_gives_its_rules():
    for game in known_games():
        for variant in game.variants:
            rules = variant.board.rules
            bare = Rules(
                rules.rows, rules.columns, form=rules.form, spans=rules.spans, holes=rules.holes
            )
            bare = Board(replace(bare, states=rules.states), variant.board.cells)
            state = EditorState.of(bare)
            assert list(fitting_games(state, [game])) == [(game, variant)]
            assert with_game(state, game, variant).rules == rules


def test_choosing_one_of_two_goals_is_the_only_button_that_leads_on(solver):
    solver.paste_picture(tiles(CROSS))
    assert (solver.buttons, solver.listed, list(solver.marks.rings)) == ([], [], [])
    solver.choices.follow_to(1)
    assert solver.state.tool is Tool.FOLLOW
    assert solver.board.press_all(solver.marks.rings).cells == (1,) * 25


def test_a_goal_that_is_out_of_reach_is_not_followed(solver):
    solver.paste_picture(tiles(["10000", *CROSS[1:]]))
    solver.choices.follow_to(1)
    assert (solver.state.tool, solver.headline) == (Tool.LIGHTS, "Unsolvable (all on)")


def test_the_verdict_names_a_goal_of_several_states_in_plain_words(solver):
    solver.paste("states: 3\nlamps:\n220\n200\n000")
    assert solver.headline == "Solvable in 1 (all off)"
