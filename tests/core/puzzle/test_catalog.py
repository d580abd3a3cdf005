import pytest

from lightsout_qt.core.puzzle.catalog import game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules, Shape


@pytest.mark.parametrize(
    ("key", "rules"),
    [
        ("classic", Rules(5, 5)),
        ("mini", Rules(4, 4, wrap=True)),
        ("2x25-knight-wrap-3", Rules(2, 25, Shape.KNIGHT, wrap=True, states=3)),
        ("5x5-knight-flat-2", Rules(5, 5, Shape.KNIGHT)),
    ],
)
def test_the_stored_names_of_games(key, rules):
    assert (game_key(rules), rules_for(key)) == (key, rules)


@pytest.mark.parametrize("rules", [Rules(1, 5), Rules(26, 5), Rules(2, 2, goal=(1, 0, 0, 0))])
def test_other_rules_have_no_levels(rules):
    assert not in_catalog(rules)
