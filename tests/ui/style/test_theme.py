from itertools import combinations, product

import pytest
from PySide6.QtGui import QColor

from lightsout_qt.ui.board.sprites import INK, Sprites
from lightsout_qt.ui.style.theme import theme_for

THEMES = [theme_for(dark=d, high_contrast=h) for d, h in product([False, True], repeat=2)]


def contrast(*colours):
    """The contrast ratio as WCAG 2 defines it."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_formula_gives_the_known_figures():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_has_a_contrast_of_at_least_4_5(theme):
    inks = (theme.text, theme.muted, theme.link, theme.good, theme.bad)
    pairs = [*product(inks, (theme.window, theme.surface, theme.raised))]
    for ink, paper in [*pairs, (theme.on_accent, theme.accent)]:
        assert contrast(ink, paper) >= 4.5, (ink, paper)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("states", [2, 3])
def test_lamp_states_differ_by_at_least_3(theme, states):
    for first, second in combinations(theme.lamps(states), 2):
        assert min(contrast(*pair) for pair in product(first, second)) >= 3


@pytest.mark.parametrize(
    ("high_contrast", "states", "bars"),
    [(False, 2, [0, 0]), (True, 2, [0, 1]), (False, 3, [0, 1, 2])],
)
def test_lit_lamps_carry_a_symbol_in_high_contrast_and_with_three_states(
    qapp, high_contrast, states, bars
):
    sprites = Sprites(theme_for(dark=True, high_contrast=high_contrast), 100, 1, states)
    found = []
    for state in range(states):
        image = sprites.lamp(state).toImage()
        middle = image.width() // 2
        found.append(sum(image.pixelColor(middle + x, middle - 26) == INK for x in (-32, -20)))
    assert found == bars


def test_sprites_are_drawn_at_the_screens_own_resolution(qapp):
    assert Sprites(THEMES[0], 50, 2, 2).lamp(0).width() == 100
