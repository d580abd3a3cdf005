"""Reads a picture in the light of the open puzzle: its holes, its states and the player's answers.

This loads numpy, so it is imported only once there is a picture.
"""

from dataclasses import replace
from math import dist

import numpy as np

from lightsout_qt.core.editor.pictures import Sighting, chosen_rules, fits
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.games import Ask
from lightsout_qt.core.picture.pyramid import Array
from lightsout_qt.core.picture.reader import read_pixels
from lightsout_qt.core.picture.reading import (
    MOST_STATES,
    NO_PICTURE_HINTS,
    Corners,
    PictureHints,
    PictureReading,
    Question,
    ReadPicture,
)
from lightsout_qt.core.picture.renumbering import numbered_as, numbered_like
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import Rules

_ABOUT_STATES = frozenset({Question.ORDER, Question.STATES})
"""The other questions are about where the board is, and corners answer them."""


def read_new(pixels: Array, state: EditorState | None) -> Sighting | None:
    """The board in a new picture. Where it is unclear, it is looked for where it last was."""
    found = _read(pixels, NO_PICTURE_HINTS, state)
    if found and found.same_game and Question.SEVERAL_BOARDS not in found.questions:
        return found
    if not (state and state.picture and state.questions <= _ABOUT_STATES):
        return found
    if pixels.shape != state.picture.pixels.shape:
        return found
    place = _place_now(state.picture.reading, found)
    again = _read(pixels, replace(place, states=None), state)
    return again if again and again.same_game else found


def _place_now(earlier: PictureReading, found: Sighting | None) -> PictureHints:
    """Of several clear boards, the one that lies over the earlier one, whose size may differ."""
    if found and found.questions - _ABOUT_STATES == {Question.SEVERAL_BOARDS}:
        reading = found.picture.reading
        for place in (reading.hints, reading.rival):
            if place and place.corners and _lies_over(place.corners, earlier):
                return place
    return earlier.hints


def _lies_over(corners: Corners, reading: PictureReading) -> bool:
    middle = np.mean(corners, axis=0)
    return any(dist(middle, centre) < reading.pitch for centre in reading.centres)


def read_framed(pixels: Array, hints: PictureHints, state: EditorState | None) -> Sighting | None:
    """The board within the player's own corners."""
    found = _read(pixels, hints, state)
    if not found:
        return None
    # The corners answer these for the next picture of this game too.
    answered = (each for each in Question if each not in _ABOUT_STATES)
    reading = replace(found.picture.reading, questions=tuple(answered))
    return Sighting(ReadPicture(pixels, reading), found.questions & _ABOUT_STATES, found.same_game)


def read_recounted(state: EditorState, states: int) -> Sighting | None:
    """The picture on show, with its lamps sorted into so many states."""
    assert state.picture
    earlier = replace(state.picture, reading=state.picture.reading.with_states(states))
    state = replace(state, picture=earlier, questions=state.questions - {Question.STATES})
    found = _read(earlier.pixels, earlier.reading.hints, state)
    if not found:
        return None
    questions = (state.questions - _ABOUT_STATES) | (found.questions & {Question.ORDER})
    return found._replace(questions=questions)


def _read(pixels: Array, hints: PictureHints, state: EditorState | None) -> Sighting | None:
    hints = replace(hints, places=_places_to_keep(state) if state else None)
    reading = read_pixels(pixels, hints)
    if not reading:
        return None
    if not state:
        return Sighting(ReadPicture(pixels, reading), frozenset(reading.questions))
    if not hints.states and (states := _known_states(state, reading)):
        reading = read_pixels(pixels, replace(hints, states=states)) or reading
    return _numbered(ReadPicture(pixels, reading), state, recounted=bool(hints.states))


def _known_states(state: EditorState, reading: PictureReading) -> int | None:
    """The states of the game or the open puzzle, if the picture shows only some of them."""
    if Question.STATES in state.questions:
        return None
    alike = _like_the_last(state, reading)
    for rules, look in chosen_rules(state, reading.board.rules, same_game=bool(alike)):
        if len(set(reading.board.cells)) < rules.states <= MOST_STATES:
            # Named colours say for themselves which states they are.
            return None if look.names or rules.states == 2 else rules.states
    return None


def _like_the_last(state: EditorState, reading: PictureReading) -> PictureReading | None:
    return numbered_like(reading, state.picture.reading) if state.picture else None


def _numbered(picture: ReadPicture, state: EditorState, *, recounted: bool) -> Sighting:
    """With the states numbered as in the game or the last picture, which may answer questions."""
    reading = picture.reading
    questions = frozenset(reading.questions)
    alike = _like_the_last(state, reading)
    chosen = chosen_rules(state, reading.board.rules, same_game=bool(alike))
    looks = [(look.fitted(rules), rules.states) for rules, look in chosen]
    # The player's own number or order of colours outranks the game's. Reordering drops the look.
    is_players = recounted or (alike and alike.appearance.style is Style.LAMPS)
    named = reading if is_players else numbered_as(reading, looks)
    # Among another number of states, the same arrow stands for another state.
    is_turned = recounted and reading.appearance.style is Style.ARROWS
    numbered = alike if alike and named is reading and not is_turned else named
    if alike and state.picture:
        if fits(alike.board, state.rules):
            answered = set(state.picture.reading.questions) - state.questions
            # Which of several boards was meant is told by its place, which `read_new` tries.
            questions -= answered - {Question.SEVERAL_BOARDS}
        questions = (questions - _ABOUT_STATES) | (state.questions & _ABOUT_STATES)
    elif named is not reading:
        questions = (questions - _ABOUT_STATES) | (state.questions & {Question.STATES})
    return Sighting(replace(picture, reading=numbered), questions, bool(alike))


def _places_to_keep(state: EditorState) -> Rules | None:
    """The rules on show, unless their holes may differ in the next picture."""
    if state.game:
        return None if state.asks(Ask.HOLES) else state.rules
    if state.picture and not state.picture.reading.holes_given:
        return None
    return state.rules
