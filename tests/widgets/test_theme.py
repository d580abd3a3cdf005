from itertools import combinations, product

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from lightsout_qt.board.lamp_art import LampStyle
from lightsout_qt.board.painting import ink_on
from lightsout_qt.board.sprites import Sprites
from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.widgets.theme import theme_for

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


@pytest.mark.parametrize("theme", THEMES)
def test_symbols_and_notes_stand_out_on_every_state(theme):
    for _, shade in (*theme.lamps(2), *theme.lamps(9)):
        assert contrast(ink_on(QColor(shade)), shade) >= 4.3, shade


@pytest.mark.parametrize("body", [Outline.SQUARE, Outline.HEXAGON, Outline.ROUND, Outline.BULB])
@pytest.mark.parametrize(("high_contrast", "states"), [(True, 2), *product([False], [3, 4, 9])])
def test_states_differ_by_a_symbol_as_well_as_by_colour(qapp, body, high_contrast, states):
    theme = theme_for(dark=True, high_contrast=high_contrast)
    sprites, symbols = Sprites(LampStyle(theme, states), 100, 1), []
    for state, (_, shade) in enumerate(theme.lamps(states)):
        image = sprites.lamp(body, state).toImage()
        middle, ink = QPoint(image.width() // 2, image.height() // 2), ink_on(QColor(shade))
        low = product(range(-15, 16), range(10, 35))
        symbols.append({at for at in low if image.pixelColor(middle + QPoint(*at)) == ink})
    assert symbols[0] == set()
    assert all(len(first ^ second) > 15 for first, second in combinations(symbols, 2))


def test_sprites_are_drawn_at_the_screens_own_resolution(qapp):
    assert Sprites(LampStyle(THEMES[0], 2), 50, 2).lamp(Outline.SQUARE, 0).width() == 100
