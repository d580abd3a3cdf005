import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.puzzle.presets import game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve


@pytest.mark.parametrize(
    ("key", "rules"),
    [
        ("classic", Rules(5, 5)),
        ("mini", Rules(4, 4, wrap=True)),
        ("2x25-knight-wrap-3", Rules(2, 25, Shape.KNIGHT, wrap=True, states=3)),
        ("5x5-knight-flat-2", Rules(5, 5, Shape.KNIGHT)),
        ("5x5-plus-flat-2-on", Rules(5, 5).with_goal("on")),
        ("4x3-row-column-flat-9-noself", Rules(4, 3, Shape.ROW_COLUMN, states=9, itself=False)),
        ("row-5-4-equal", Rules.row(5, states=4).with_goal("equal")),
        ("ring-8-2-noself-on", Rules.ring(8, itself=False).with_goal("on")),
        ("hex-3-6", Rules.hexagon(3, states=6)),
        ("cube-2-2", Rules.cube(2)),
        ("cube", Rules.cube(3)),
    ],
)
def test_the_stored_names_of_games(key, rules):
    assert (game_key(rules), rules_for(key)) == (key, rules)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(1, 5),
        Rules(26, 5),
        Rules(2, 2, goal=(1, 0, 0, 0)),
        Rules(3, 3, holes=(4,)),
        Rules.hex_rows([(0, 3), (1, 3), (0, 3)]),
        Rules.row(3).wired({"A": [0]}),
        Rules.ring(3).with_goal("equal"),
        Rules(2, 2, Shape.KNIGHT, itself=False),
    ],
)
def test_other_rules_have_no_levels(rules):
    assert not in_catalog(rules)


@pytest.mark.parametrize(
    "key", ["ring-2-2", "hex-14-2", "cube-3-x-2", "5x5-plus-flat-10", "5x5-plus-flat-2-off", ""]
)
def test_other_keys_are_refused(key):
    with pytest.raises(ValueError, match="No such game"):
        rules_for(key)


@pytest.mark.parametrize("name", ["hexagon", "cube", "four-colours"])
def test_the_levels_of_the_newer_games(name):
    minima = {"hexagon": [4, 8, 12, 16], "cube": [5, 11, 16, 21], "four-colours": [4, 9, 13, 17]}
    boards = [deal_level(rules_for(name), level, 1).board for level in list(Level)[:4]]
    assert [solve(board).minimum for board in boards] == minima[name]
