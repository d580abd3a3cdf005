import random

import pytest

from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.lessons import lessons
from lightsout_qt.core.teaching.lessons.run import LessonRun
from lightsout_qt.core.teaching.lessons.task import Guide


def followed(attempt):
    """What asking for help, and doing as it says, leads to."""
    if attempt.asks:
        return attempt.answered(True)
    attempt = attempt.with_help() if attempt.can_help else attempt
    attempt = attempt.undo() if attempt.failed else attempt
    while not attempt.done:
        shown = attempt.shown
        attempt = attempt.press(shown.rings[0] if shown.hint is None else shown.hint)
        assert not attempt.refused
    return attempt


def steps_of(lesson, seed, play):
    run = LessonRun.of(lesson, seed)
    for step in range(run.steps):
        run = run.onward() if step else run
        run = run._replace(attempt=play(run.attempt))
        yield run.attempt


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_there_is_a_way_on_after_any_presses(lesson):
    chance = random.Random(1)

    def flounder(attempt):
        for _ in range(chance.randrange(12)):
            attempt = attempt.press(chance.randrange(25)) if attempt.takes_presses else attempt
        return followed(attempt)

    for seed in range(30):
        attempts = list(steps_of(lesson, seed, flounder))
        assert all(attempt.done for attempt in attempts)
        if lesson.key == "minimum":
            last = attempts[-1]
            assert last.board.solved
            assert len(last.presses) == solve(attempts[0].task.start).minimum


def test_a_plain_chase_leaves_both_doubles_and_a_pattern_to_find():
    for seed in range(30):
        chased, single, *questions, shortest = steps_of(lessons()[-1], seed, followed)
        assert len(chased.presses) > len(single.presses) > len(shortest.presses)
        assert [each.task.guide for each in questions] == [Guide.QUESTION] * 3
        for question in questions:
            task = question.task
            swapped = set(task.rings) ^ set(task.pattern)
            assert chased.task.start.press_all(swapped).solved
            assert task.answer == (len(swapped) < len(task.rings))
            assert str(question.sentences[0]) == ("Right." if task.answer else "Not quite.")


def test_a_player_who_happens_on_the_minimum_is_told_so():
    def shortest_way(attempt):
        for cell in () if attempt.asks else solve(attempt.board).presses:
            attempt = attempt.press(cell)
        return followed(attempt)

    *_, last = steps_of(lessons()[-1], 1, shortest_way)
    assert str(last.task.instruction).startswith("No pattern helps")
