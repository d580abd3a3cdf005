"""Renumbers a reading's states after something known: a game's look, or an earlier picture.

A picture alone cannot say which colour is off. Here each state that it shows is scored against each
state that is known, by colour name, angle, digit or image. There are few states, so every pairing
is tried and the best is kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from math import dist, inf, isqrt

import numpy as np

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.groups import disc
from lightsout_qt.core.picture.pyramid import FROM_RGB, Array, blurred, length
from lightsout_qt.core.picture.reading import MOST_STATES, PictureReading, Question
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board

_RGB = {
    "red": (255, 0, 0),
    "yellow": (255, 255, 0),
    "blue": (0, 0, 255),
    "green": (0, 128, 0),
    "orange": (255, 165, 0),
    "violet": (238, 130, 238),
    "pink": (255, 192, 203),
    "sky blue": (135, 206, 235),
    "white": (255, 255, 255),
    "brown": (165, 42, 42),
    "grey": (128, 128, 128),
    "black": (0, 0, 0),
}
_COLOURFUL = 10
"""A colour with less hue than this is a grey, and is matched by its lightness."""
_GREY_SLACK = 40
"""People call a wide range of lightness white, grey or black."""
_LEAST_HUE = 3
"""A shade with less of a hue than this would not be called by its name."""
_SAME_STATE_SHARE = 0.45
"""Under half the gap between two states, a look cannot be as near to both."""
_SAME_LOOK = 6
"""How much two pictures of one state may differ, if there is no other state to compare with."""


def with_lit(reading: PictureReading, colours: Sequence[tuple[int, int, int]]) -> PictureReading:
    """The reading with the states that are nearest to these RGB colours as 1, 2 and so on."""
    seen = _seen_looks(reading)
    states = reading.board.rules.states
    if len(colours) >= states:
        raise InputError("You named more lit colours than the picture shows.")
    shades = {state: look.mean(0) for state, look in seen.items()}
    lit: list[int] = []
    for rgb in colours:
        colour = np.array(rgb) @ FROM_RGB
        likeness = {state: _likeness(shade, colour) for state, shade in shades.items()}
        # A name stands for a whole hue, but a state's own colour means that state alone.
        gaps = {state: dist(bytes.fromhex(reading.colour(state)[1:]), rgb) for state in seen}
        nearest = min(gaps, key=gaps.__getitem__)
        if gaps[nearest] < _SAME_LOOK:
            likeness[nearest] = inf
        # A colour that no lamp has is one of the states that the picture lacks.
        left = (state for state in range(states) if state not in lit)
        lit.append(max(left, key=lambda state: likeness.get(state, 0)))
    off, *others = (state for state in range(states) if state not in lit)
    return reading.reordered([off, *lit, *others])


def numbered_as(reading: PictureReading, games: Sequence[tuple[Appearance, int]]) -> PictureReading:
    """The reading numbered as in a game, which is given by its look and its states.

    Of several games, the first that suits best counts. If none does, nothing changes.
    """
    seen = _seen_looks(reading)
    best = reading
    most = -inf
    for look, states in games:
        if len(seen) > states:
            continue
        suits = {own: _suitability(reading, own, seen[own], look, states) for own in seen}
        for order in permutations(range(states), len(seen)):
            state_of = dict(zip(seen, order, strict=True))
            if (score := sum(suits[own][state] for own, state in state_of.items())) > most:
                best = _renumbered(reading, state_of, (b"",) * states, look)
                most = score
    return best


def shows_colours_of(reading: PictureReading, look: Appearance) -> bool:
    """Whether a game names its colours, and each state in the picture could be one of them."""
    return look.style is Style.COLOURS and all(
        max(_suitability(reading, own, colours, look, len(look.names))) > 0
        for own, colours in _seen_looks(reading).items()
    )


def _suitability(
    reading: PictureReading, own: int, colours: Array, look: Appearance, states: int
) -> list[float]:
    """How well one of the picture's states would do as each of a game's."""
    read = reading.appearance
    if look.style is Style.COLOURS:
        named = np.array([_RGB[name] for name in look.names]) @ FROM_RGB
        return [_likeness(colours.mean(0), colour) for colour in named]
    same = [False] * states
    if look.style is Style.ARROWS and read.style is Style.ARROWS:
        angle = read.angle(own, reading.board.rules.states)
        same = [abs(look.angle(state, states) - angle) < 1 for state in range(states)]
    if look.style is Style.NUMBERS and read.style is Style.NUMBERS:
        same = [state + look.first == own + read.first for state in range(states)]
    return [0 if is_same else -inf for is_same in same]


def numbered_like(reading: PictureReading, earlier: PictureReading) -> PictureReading | None:
    """The reading with the states of an earlier one, or None if it is of another game."""
    new = _seen_looks(reading)
    old = _seen_looks(earlier)
    states = earlier.board.rules.states
    if len(new) > states or states > MOST_STATES:
        return None
    gaps = [_distance(old[one], old[other]) for one, other in permutations(old, 2)]
    slack = _SAME_STATE_SHARE * min(gaps) if gaps else _SAME_LOOK
    # Digits and arrows name their state, even one that the earlier picture did not show.
    if reading.appearance.style is earlier.appearance.style is not Style.LAMPS:
        reading = numbered_as(reading, [(earlier.appearance, states)])
        new = _seen_looks(reading)
    cost = {
        (mine, theirs): _distance(look, old[theirs]) if theirs in old else slack - (mine == theirs)
        for mine, look in new.items()
        for theirs in range(states)
    }
    pairings = (
        dict(zip(new, order, strict=True)) for order in permutations(range(states), len(new))
    )
    state_of = min(pairings, key=lambda pairing: sum(map(cost.__getitem__, pairing.items())))
    if max(cost[pair] for pair in state_of.items()) > slack or not old.keys() & state_of.values():
        return None
    return _renumbered(reading, state_of, earlier.looks, earlier.appearance)


def _renumbered(
    reading: PictureReading, state_of: dict[int, int], looks: Sequence[bytes], look: Appearance
) -> PictureReading:
    """The reading in new states. One that the picture lacks keeps its image from `looks`."""
    fresh = {theirs: reading.looks[mine] for mine, theirs in state_of.items()}
    rules = replace(reading.board.rules, states=len(looks))
    return replace(
        reading.answered(Question.ORDER, Question.STATES),
        board=Board(rules, tuple(state_of[state] for state in reading.board.cells)),
        appearance=replace(look, columns=reading.appearance.columns),
        looks=tuple(fresh.get(state, old) for state, old in enumerate(looks)),
    )


def _seen_looks(reading: PictureReading) -> dict[int, Array]:
    """The colours in the middle of each state that the picture shows."""
    seen = {}
    for state, look in enumerate(reading.looks):
        if side := isqrt(len(look) // 3):
            colours = np.frombuffer(look, np.uint8).reshape(1, side, side, 3) @ FROM_RGB
            # Two readings may place a lamp a little differently, so its rim is left out.
            seen[state] = blurred(colours)[0, disc(side, 0.3)]
    return seen


def _distance(one: Array, other: Array) -> float:
    return float(np.sqrt(np.square(one - other).sum(1).mean()))


def _likeness(shade: Array, named: Array) -> float:
    """Above 0 if someone might call the shade by that name. A hue may be light or dark."""
    if (chroma := length(named[1:])) < _COLOURFUL:
        return float(_GREY_SLACK - abs(shade[0] - named[0]) - length(shade[1:]) / 2)
    hue = named[1:] / chroma
    of_hue = shade[1:] @ hue
    of_other_hues = abs(shade[1] * hue[1] - shade[2] * hue[0])
    return float(of_hue - of_other_hues / 2 - _LEAST_HUE)
