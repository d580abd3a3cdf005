import pytest

from lightsout_qt.screens.review.review_model import ReviewModel
from lightsout_qt.screens.review.slides import OwnGame, WastedPresses

WASTE, OWN_GAME, SHORTEST = range(3)


def review(session, *detour):
    session.press(*detour)
    model = ReviewModel(session, session.win())
    model.start()
    return model


def another_try_is_helped(session, model):
    session.try_again(model.game)
    return session.win().helped


@pytest.mark.parametrize(("detour", "opens_on"), [((), OwnGame), ((0, 0), WastedPresses)])
def test_it_opens_on_the_waste_only_if_there_is_some(session, detour, opens_on):
    assert isinstance(review(session, *detour).slides, opens_on)


def test_the_players_own_game_is_free_and_no_step_passes_the_price(session):
    model = review(session, 0, 0)
    model.go_to(99)
    assert (model.step, model.is_at_price) == (0, True)
    model.choose_tab(OWN_GAME)
    model.go_to(99)
    assert (model.step, model.is_at_price, model.is_paid) == (8, False, False)
    assert not another_try_is_helped(session, model)


@pytest.mark.parametrize("look", [ReviewModel.show_solution, lambda it: it.choose_tab(SHORTEST)])
def test_seeing_a_solution_costs_the_star_of_another_try(session, look):
    model = review(session, 0, 0)
    look(model)
    assert model.is_paid
    assert ReviewModel(session, model.game).is_paid
    assert another_try_is_helped(session, model)
