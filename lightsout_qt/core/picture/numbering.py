"""Numbers the states of a picture: by their digits, by their arrows, or from dull to bright.

Ink is whatever differs from a lamp's main colour. If every look has the same ink at another angle,
they are arrows, and are numbered clockwise. If the ink matches our strokes for digits, they are
numbered as written. Otherwise the look that is darkest, greyest and most like the ground is off,
and the rest follow by their glow.
"""

from itertools import pairwise, permutations, product
from math import gcd

import numpy as np

from lightsout_qt.core.picture.groups import FACE_RADIUS, disc, main_colours
from lightsout_qt.core.picture.pyramid import Array, PyramidLevel, blurred, length, standardised
from lightsout_qt.core.picture.reading import MOST_STATES
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Heading, Style

Numbering = tuple[list[int], int, Appearance]

_GLYPH = 16
"""Samples across a digit."""
_DIGITS = (
    (0, "40 11 04 05 18 49 59 88 95 94 81 50 40"),
    (1, "12 70 79"),
    (1, "11 50 59 09 99"),
    (1, "40 49 59 50"),
    (2, "02 11 30 60 81 82 84 09 99"),
    (3, "01 30 60 81 83 54 34 64 96 97 78 59 39 08"),
    (4, "79 70 60 06 96"),
    (5, "80 10 14 43 74 96 97 78 59 39 08"),
    (6, "81 60 40 12 04 06 18 49 69 88 96 85 64 44 15"),
)
"""Each digit as one stroke through points, whose x and y run from 0 to 9."""
_ANGLES = 60
"""Samples round an arrow. Every number of states up to six divides it."""
_ANGLE_SLACK = 2
"""An arrow may point so many samples away from its state's angle."""
_LEAST_INK = 10
"""A look whose middle differs less from its main colour has only a shine, and no sign."""
_SAME_ARROW = 0.8
"""Turned copies of one arrow correlate at least this much."""
_LEAST_DIGIT_MATCH = 0.55
"""Fonts differ from our strokes, so digits need correlate only this much."""
_GAP_COST = 0.12
"""A 0, a 3 and a 6 look alike when small, so digits that leave no gap are favoured."""
_WIDENING_WEIGHT = 0.3
"""Symmetry finds an arrow's axis. Widening only tells its tip from its tail, and counts less."""


def state_numbers(looks: Array, ground: Array, states: int | None) -> Numbering:
    """The state of each look, the likeliest number of states, and what shows them."""
    ink = _ink(looks)
    if len(looks) > 1 and ink is not None:
        found = _as_arrows(ink, states) or _as_digits(ink, states)
        if found and found[1] <= (states or MOST_STATES):
            return found
    inner = looks[:, disc(looks.shape[1], FACE_RADIUS)]
    glow = inner[..., 0] + length(inner[..., 1:]) + length(inner - ground) / 2
    return np.argsort(np.argsort(glow.mean(1))).tolist(), max(2, len(looks)), PLAIN


def _ink(looks: Array) -> Array | None:
    """The sign on each look, from 0 to 1, if they all have one."""
    side = looks.shape[1]
    contrast = length(looks - main_colours(looks)[:, None, None])
    strongest = contrast[:, disc(side, 0.28)].max(1)
    if strongest.min() < _LEAST_INK:
        return None
    ink = (contrast / strongest[:, None, None] * 2 - 0.5).clip(0, 1)
    # Whatever reaches in from the border is the lamp's own outline.
    solid = ink > 0.2
    outer = solid & ~disc(side, 0.46)
    for _ in range(side // 2):
        outer = solid & (blurred(outer.astype(np.float32)) > 0.1)
    ink[outer | ~disc(side, 0.46)] = 0
    return ink if (ink > 0.5).any((1, 2)).all() else None


def _sampled(ink: Array, x: Array, y: Array) -> Array:
    points = np.stack(np.broadcast_arrays(x, y), -1)
    return PyramidLevel(np.repeat(ink[..., None], 3, 2), 1).rgb_at(points)[..., 0]


def _standardised_image(image: Array) -> Array:
    return standardised(image.ravel())


def _as_arrows(ink: Array, given: int | None) -> Numbering | None:
    """The numbering of one sign at several angles: clockwise, from the one that points up."""
    side = ink.shape[1]
    radii = np.sqrt(np.linspace(0.02, 1, 14))[:, None] * 0.45 * side
    angles = np.arange(_ANGLES) * 2 * np.pi / _ANGLES
    polar = []
    for sign, soft in zip(ink, blurred(ink), strict=True):
        y, x = (np.average(axis + 0.5, weights=sign) for axis in np.indices(sign.shape))
        rings = _sampled(soft, x + radii * np.sin(angles), y - radii * np.cos(angles))
        polar.append(rings - rings.mean(1, keepdims=True))
    turned = np.array([_standardised_image(np.roll(polar[0], turn, 1)) for turn in range(_ANGLES)])
    matches = np.array([turned @ _standardised_image(rings) for rings in polar])
    if matches.max(1).min() < _SAME_ARROW:
        return None
    for states in [given] if given else range(len(ink), MOST_STATES + 1):
        turns = matches.argmax(1) * states / _ANGLES
        steps = np.rint(turns).astype(int) % states
        worst_miss = np.abs(turns - np.rint(turns)).max() * _ANGLES / states
        if worst_miss <= _ANGLE_SLACK and len(set(steps)) == len(ink):
            # Of two opposite arrows, neither need point up.
            headings = {Heading.UP: 0.0}
            if states == 2:
                headings[Heading.RIGHT] = 0.25
            heading, first = max(
                product(headings, range(states)),
                key=lambda way: _points_up(ink[0], way[1] / states - headings[way[0]]),
            )
            appearance = Appearance(Style.ARROWS, heading=heading)
            return ((steps - first) % states).tolist(), states, appearance
    return None


def _points_up(ink: Array, turn: float) -> float:
    """How much a sign, turned clockwise, is its own mirror image and widens from a tip on top."""
    side = len(ink)
    angle = 2 * np.pi * turn
    y, x = np.indices(ink.shape) + 0.5
    middle_y = np.average(y, weights=ink)
    middle_x = np.average(x, weights=ink)
    x = x - side / 2
    y = y - side / 2
    cos = np.cos(angle)
    sin = np.sin(angle)
    sign = _sampled(ink, middle_x + x * cos + y * sin, middle_y + y * cos - x * sin)
    widths = np.where(sign > 0.4, np.abs(x), 0).max(1)
    widths = widths[widths > 0]
    if len(widths) < 3:
        return 0
    widening = np.sign(np.diff(widths)).mean()
    return float(
        _standardised_image(sign) @ _standardised_image(sign[:, ::-1]) + _WIDENING_WEIGHT * widening
    )


def _as_digits(ink: Array, given: int | None) -> Numbering | None:
    """The numbering of digits: from 0 if there is a 0, and otherwise from 1."""
    steps = (np.arange(_GLYPH) + 0.5) / _GLYPH
    scores = np.zeros((len(ink), 7))
    strokes = [(digit, _standardised_image(_stroke_image(points))) for digit, points in _DIGITS]
    for row, sign in zip(scores, ink, strict=True):
        y, x = np.nonzero(sign > 0.4)
        height = float(np.ptp(y) + 1)
        width = float(np.ptp(x) + 1)
        if width > height:
            return None
        width = max(width, height / 2)
        across = (x.min() + x.max() + 1) / 2 + (steps - 0.5) * width
        glyph = _sampled(sign, across, y.min() + steps[:, None] * height)
        glyph = _standardised_image(blurred(glyph[None]))
        for digit, stroke in strokes:
            row[digit] = max(row[digit], glyph @ stroke)
    looks = np.arange(len(ink))
    choices = np.array([*permutations(range(6), len(ink)), *permutations(range(1, 7), len(ink))])
    has_gap = choices.max(1) > len(ink)
    digits = choices[(scores[looks, choices].sum(1) - _GAP_COST * has_gap).argmax()]
    if scores[looks, digits].mean() < _LEAST_DIGIT_MATCH:
        return None
    first = min(int(digits.min()), 1)
    appearance = Appearance(Style.NUMBERS, first=first)
    numbers = (digits - first).tolist()
    # Digits that go up in even steps most likely take one more such step to come round.
    step = 1 if given else gcd(*numbers)
    return numbers, min(max(numbers) + step, MOST_STATES), appearance


def _stroke_image(stroke: str) -> Array:
    """One of `_DIGITS`, drawn with a soft pen."""
    points = (np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())]) + 0.9) / 10.8
    path = np.concatenate([np.linspace(start, end, 12) for start, end in pairwise(points)])
    steps = (np.arange(_GLYPH) + 0.5) / _GLYPH
    samples = np.stack(np.meshgrid(steps, steps), -1)[:, :, None]
    return np.asarray(np.exp(-np.square(length((samples - path) * (0.7, 1)).min(2) / 0.11)))
