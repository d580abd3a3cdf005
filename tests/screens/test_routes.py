import pytest

from lightsout_qt.screens import routes

ROUTES = [each for each in vars(routes).values() if isinstance(each, routes.Route)]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.screen)
def test_a_route_leads_to_the_screen_that_it_names(player, route):
    player.window.navigator.go(route)
    assert route.screen.endswith(f":{type(player.screen).__name__}")
