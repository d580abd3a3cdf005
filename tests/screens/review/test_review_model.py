from lightsout_qt.screens.review.review_model import ReviewModel


def review(session, *detour):
    session.press(*detour)
    model = ReviewModel(session, session.win())
    model.start()
    return model


def another_try_is_helped(session, model):
    session.try_again(model.game)
    return session.win().helped


def test_the_players_own_game_is_free(session):
    model = review(session, 0, 0)
    model.go_to(99)
    assert (model.step, model.is_paid) == (8, False)
    assert not another_try_is_helped(session, model)


def test_seeing_a_solution_costs_the_star_of_another_try(session):
    model = review(session, 0, 0)
    model.toggle_solution()
    assert model.is_paid
    assert ReviewModel(session, model.game).is_paid
    assert another_try_is_helped(session, model)
