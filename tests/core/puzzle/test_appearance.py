import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Heading, Style, usual_appearance
from lightsout_qt.core.puzzle.rules import STATES, Rules

SPOKEN = {
    "lamps": ["off", "on"],
    "lamps in columns": ["off", "yellow, one bar", "pink, two bars"],
    "colours red, sky blue, yellow": ["red", "sky blue", "yellow"],
    "numbers from 1 in columns": ["1", "2", "3"],
    "numbers from 0": ["0", "1"],
    "arrows up clockwise from 1": ["up", "right", "down", "left"],
    "arrows right anticlockwise": ["right", "up", "left", "down"],
    "arrows left clockwise": [
        *("left", "up and left", "up and right", "right", "down and right", "down and left")
    ],
    "pins": ["hole 1", "hole 2", "hole 3"],
    "names sword up, {Horn}": ["sword up", "{Horn}"],
}


def names(appearance, states):
    return [str(appearance.state_name(state, states)) for state in range(states)]


@pytest.mark.parametrize(("text", "spoken"), SPOKEN.items())
def test_an_appearance_is_read_written_and_spoken(text, spoken):
    appearance = Appearance.from_text(text)
    assert appearance.to_text() == text
    assert names(appearance, len(spoken)) == spoken


@pytest.mark.parametrize(
    ("text", "appearance"),
    [
        ("Lamps", PLAIN),
        ("numbers", Appearance(Style.NUMBERS, first=1)),
        (" Colors  Red sky blue", Appearance(Style.COLOURS, ("red", "sky blue"))),
        ("names Sun Moon", Appearance(Style.NAMES, ("Sun", "Moon"))),
        ("arrows Left", Appearance(Style.ARROWS, heading=Heading.LEFT)),
        ("arrows counterclockwise", Appearance(Style.ARROWS, clockwise=False)),
    ],
)
def test_it_is_read_as_people_type_it(text, appearance):
    assert Appearance.from_text(text) == appearance


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a look"),
        ("numbers from 2", "is not a look"),
        ("colours red, mauve", "“mauve” is not one of the colours"),
        ("colours red, red", "Two states are named “red”"),
        ("names a,, b", "1 to 24 characters"),
        ("names a b c d e f g h i j", "2 to 9 states, not 10"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Appearance.from_text(text)


@pytest.mark.parametrize("text", [*SPOKEN, "names 3, 4"])
def test_fitted_to_any_rules_it_gives_each_state_its_own_name(text):
    for states in STATES:
        for rules in (Rules.row(4, states=states), Rules.hexagon(2, states=states)):
            fitted = Appearance.from_text(text).fitted(rules)
            assert len(set(names(fitted, states))) == states
            assert fitted.fitted(rules) == fitted


def test_only_a_line_that_slides_between_stops_is_taken_for_a_lock():
    slides = {"states": 7, "backward": True, "ends": "stop"}
    assert usual_appearance(Rules.row(5, **slides)) == Appearance(Style.PINS)
    assert usual_appearance(Rules(3, 3, **slides)) == PLAIN
    assert usual_appearance(Rules.row(5, states=7, backward=True)) == PLAIN


def test_plates_need_a_short_line_and_columns_need_hexagons():
    lock = Appearance(Style.PINS, columns=True)
    assert lock.fitted(Rules.row(7, states=7)) == Appearance(Style.PINS)
    assert lock.fitted(Rules.row(17)) == Appearance(Style.NUMBERS, first=1)
    assert lock.fitted(Rules.hexagon(2)) == Appearance(Style.NUMBERS, first=1, columns=True)
