"""The seven lessons. Their tasks are in other modules, which a launch need not import."""

from collections.abc import Collection
from typing import NamedTuple

from lightsout_qt.core.messages import Message


class Lesson(NamedTuple):
    """A lesson as the list shows it."""

    key: str
    """Its name in the settings file."""
    title: Message
    summary: Message


_LESSONS = (
    Lesson("press", Message("What a press does"), Message("A light and its neighbours")),
    Lesson("order", Message("Order does not matter"), Message("Pressing twice changes nothing")),
    Lesson("chasing", Message("Light chasing"), Message("Clear the rows from the top")),
    Lesson("last-row", Message("The last row"), Message("Seven cases, and what to press")),
    Lesson("alone", Message("Solve a whole board alone"), Message("The method from start to end")),
    Lesson("shortening", Message("Shorter solutions"), Message("Presses that change nothing")),
    Lesson("minimum", Message("Reach the minimum"), Message("Solve it, then drop wasted presses")),
)


def lessons() -> tuple[Lesson, ...]:
    """All of them, in order."""
    return _LESSONS


def next_to_learn(finished: Collection[str]) -> Lesson | None:
    """The first lesson whose key is not among `finished`."""
    return next((lesson for lesson in _LESSONS if lesson.key not in finished), None)


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next(iter(_LESSONS[_LESSONS.index(lesson) + 1 :]), None)


def learning_progress(finished: Collection[str]) -> Message:
    """How many lessons are finished, in words."""
    done = sum(lesson.key in finished for lesson in _LESSONS)
    return Message("{done} of {total}", done=done, total=len(_LESSONS))
