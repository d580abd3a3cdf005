"""Numbers the states of a picture: by their digits, by their arrows, or from dull to bright."""

from itertools import pairwise, permutations, product

import numpy as np

from lightsout_qt.core.picture.groups import disc, main_colours
from lightsout_qt.core.picture.pyramid import Array, PyramidLevel, blurred, length, standardised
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


def state_numbers(looks: Array, ground: Array) -> Numbering:
    """The state of each look, how many states the game seems to have, and what shows them."""
    ink = _ink(looks)
    if len(looks) > 1 and ink is not None and (found := _as_arrows(ink) or _as_digits(ink)):
        return found
    inner = looks[:, disc(looks.shape[1], 0.38)]
    glow = inner[..., 0] + length(inner[..., 1:]) + length(inner - ground) / 2
    if len(looks) > 2 and np.ptp(looks[..., 0].mean((1, 2))) > length(
        np.ptp(inner.mean(1), axis=0)[1:]
    ):
        glow = inner[..., 0]  # Shades of one colour.
    return np.argsort(np.argsort(glow.mean(1))).tolist(), max(2, len(looks)), PLAIN


def _ink(looks: Array) -> Array | None:
    """The mark on each look, from 0 to 1, if they all have one."""
    side = looks.shape[1]
    marks = length(looks - main_colours(looks)[:, None, None])
    strongest = marks[:, disc(side, 0.28)].max(1)
    if strongest.min() < 10:
        return None
    ink = (marks / strongest[:, None, None] * 2 - 0.5).clip(0, 1)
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


def _unit(image: Array) -> Array:
    return standardised(image.ravel())


def _as_arrows(ink: Array) -> Numbering | None:
    """One mark at several angles is numbered clockwise, from the one that points up."""
    side = ink.shape[1]
    radii = np.sqrt(np.linspace(0.02, 1, 14))[:, None] * 0.45 * side
    angles = np.arange(_ANGLES) * 2 * np.pi / _ANGLES
    polar = []
    for mark, soft in zip(ink, blurred(ink), strict=True):
        y, x = (np.average(axis + 0.5, weights=mark) for axis in np.indices(mark.shape))
        rings = _sampled(soft, x + radii * np.sin(angles), y - radii * np.cos(angles))
        polar.append(rings - rings.mean(1, keepdims=True))
    turned = np.array([_unit(np.roll(polar[0], turn, 1)) for turn in range(_ANGLES)])
    matches = np.array([turned @ _unit(rings) for rings in polar])
    if matches.max(1).min() < 0.8:
        return None
    for states in range(len(ink), 7):
        turns = matches.argmax(1) * states / _ANGLES
        steps = np.rint(turns).astype(int) % states
        if np.abs(turns - np.rint(turns)).max() * _ANGLES / states <= 2 and len(set(steps)) == len(
            ink
        ):
            # Of two opposite arrows, neither need point up.
            headings = {Heading.UP: 0.0} | ({Heading.RIGHT: 0.25} if states == 2 else {})
            heading, first = max(
                product(headings, range(states)),
                key=lambda way: _points_up(ink[0], way[1] / states - headings[way[0]]),
            )
            appearance = Appearance(Style.ARROWS, heading=heading)
            return ((steps - first) % states).tolist(), states, appearance
    return None


def _points_up(ink: Array, turn: float) -> float:
    """How much a mark, turned clockwise, is its own mirror image and widens from a tip on top."""
    side = len(ink)
    angle = 2 * np.pi * turn
    y, x = np.indices(ink.shape) + 0.5
    middle_y = np.average(y, weights=ink)
    middle_x = np.average(x, weights=ink)
    x = x - side / 2
    y = y - side / 2
    cos = np.cos(angle)
    sin = np.sin(angle)
    mark = _sampled(ink, middle_x + x * cos + y * sin, middle_y + y * cos - x * sin)
    widths = np.where(mark > 0.4, np.abs(x), 0).max(1)
    widths = widths[widths > 0]
    if len(widths) < 3:
        return 0
    widening = np.sign(np.diff(widths)).mean()
    return float(_unit(mark) @ _unit(mark[:, ::-1]) + 0.3 * widening)


def _as_digits(ink: Array) -> Numbering | None:
    """Digits count from 0 if there is a 0, and otherwise from 1."""
    steps = (np.arange(_GLYPH) + 0.5) / _GLYPH
    scores = np.zeros((len(ink), 7))
    strokes = [(digit, _unit(_drawn(points))) for digit, points in _DIGITS]
    for row, mark in zip(scores, ink, strict=True):
        y, x = np.nonzero(mark > 0.4)
        height = float(np.ptp(y) + 1)
        width = float(np.ptp(x) + 1)
        if width > height:
            return None
        width = max(width, height / 2)
        across = (x.min() + x.max() + 1) / 2 + (steps - 0.5) * width
        glyph = _sampled(mark, across, y.min() + steps[:, None] * height)
        glyph = _unit(blurred(glyph[None]))
        for digit, stroke in strokes:
            row[digit] = max(row[digit], glyph @ stroke)
    marks = np.arange(len(ink))
    choices = np.array([*permutations(range(6), len(ink)), *permutations(range(1, 7), len(ink))])
    # A 3 and a 6 look alike when they are small, and a game seldom lacks a digit.
    digits = choices[(scores[marks, choices].sum(1) - 0.04 * choices.max(1)).argmax()]
    if scores[marks, digits].mean() < 0.55:
        return None
    first = min(int(digits.min()), 1)
    appearance = Appearance(Style.NUMBERS, first=first)
    return (digits - first).tolist(), int(digits.max()) + 1 - first, appearance


def _drawn(stroke: str) -> Array:
    points = (np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())]) + 0.9) / 10.8
    path = np.concatenate([np.linspace(start, end, 12) for start, end in pairwise(points)])
    steps = (np.arange(_GLYPH) + 0.5) / _GLYPH
    samples = np.stack(np.meshgrid(steps, steps), -1)[:, :, None]
    return np.asarray(np.exp(-np.square(length((samples - path) * (0.7, 1)).min(2) / 0.11)))
