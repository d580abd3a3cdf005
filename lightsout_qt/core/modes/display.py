"""Figures and lines that a mode asks the window to show. The window draws them as they are."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.score import Score, clock_face


class Place(Enum):
    """The five parts of the window."""

    PLAY = auto()
    JOURNEY = auto()
    DAILY = auto()
    LEARN = auto()
    SOLVE = auto()


class Share(NamedTuple):
    """A result to copy."""

    lines: tuple[Message | str, ...]


class Weekday(NamedTuple):
    """A day in the week of a daily puzzle."""

    day: date
    stars: int
    is_played: bool
    """Whether it is the day of the game that has just been won."""


class Figure(NamedTuple):
    """A number over its caption, and what a screen reader says for both."""

    value: str
    caption: Message
    spoken: Message
    footnote: Message | None = None
    opens_scores: bool = False


class Summary(NamedTuple):
    """A mode's part of the statistics."""

    title: Message
    figures: tuple[Figure, ...]


def presses_figure(count: int) -> Figure:
    return Figure(str(count), Message("Presses"), Message("Presses: {count}", count=count))


def minimum_figure(minimum: int, *, proven: bool) -> Figure:
    count = str(minimum) if proven else Message("at most {count}", count=minimum)
    value = str(minimum) if proven else f"≤{minimum}"
    return Figure(value, Message("Minimum"), Message("Minimum: {count}", count=count))


def best_figure(best: Score | None, with_help: Score | None = None) -> Figure:
    """The best score, with its help or its time in the caption, and a lower helped one under it."""
    spoken = Message("Best: {score}", score=best.in_words() if best else Message("none"))
    caption = Message("Best")
    if best and best.helped:
        caption = Message("Best, with help")
    elif best and best.seconds is not None:
        caption = Message("Best, in {time}", time=clock_face(best.seconds))
    footnote = helped_footnote(with_help) if with_help else None
    return Figure(str(best.presses) if best else "–", caption, spoken, footnote, opens_scores=True)


def helped_footnote(score: Score) -> Message:
    return Message("{presses} with help", presses=score.presses)


def time_figure(seconds: int) -> Figure:
    time = clock_face(seconds)
    return Figure(time, Message("Time"), Message("Time: {time}", time=time))


def result_sentence(presses: int, minimum: int, *, proven: bool) -> Message:
    """How a win compares with the minimum."""
    if not proven:
        return Counted(
            "%n press. The minimum is at most {minimum}.",
            "%n presses. The minimum is at most {minimum}.",
            presses,
            minimum=minimum,
        )
    if presses == minimum:
        return Counted(
            "%n press, the fewest possible.", "%n presses, the fewest possible.", presses
        )
    return Counted(
        "%n press. The minimum is {minimum}.",
        "%n presses. The minimum is {minimum}.",
        presses,
        minimum=minimum,
    )
