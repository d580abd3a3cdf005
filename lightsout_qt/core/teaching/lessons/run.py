"""One go through a lesson, step by step."""

from typing import NamedTuple, Self

from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.teaching.lessons import Lesson, basics, whole_boards
from lightsout_qt.core.teaching.lessons.attempt import Attempt, Earlier

_TASKS = {
    "press": basics.presses,
    "order": basics.order,
    "chasing": basics.chasing,
    "last-row": basics.last_row,
    "alone": whole_boards.alone,
    "shortening": basics.shortening,
    "minimum": whole_boards.minimum,
}


class LessonRun(NamedTuple):
    lesson: Lesson
    seed: int
    earlier: Earlier
    attempt: Attempt
    steps: int

    @classmethod
    def of(cls, lesson: Lesson, seed: int, earlier: Earlier = ()) -> Self:
        tasks = _TASKS[lesson.key](SeededRandom(seed), earlier)
        return cls(lesson, seed, earlier, Attempt.at(tasks[len(earlier)]), len(tasks))

    @property
    def step(self) -> int:
        """From 1."""
        return len(self.earlier) + 1

    @property
    def finished(self) -> bool:
        return self.attempt.passed and self.step == self.steps

    def again(self) -> Self:
        """This step from its start, on a fresh board if it deals one."""
        return self.of(self.lesson, self.seed + 1, self.earlier)

    def onward(self) -> Self:
        if not self.attempt.passed:
            return self.again()
        return self.of(self.lesson, self.seed + 1, (*self.earlier, self.attempt))
