import random

import pytest

from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.lessons import lessons
from lightsout_qt.core.teaching.lessons.run import LessonRun


def followed(attempt):
    """What asking for help, and doing as it says, leads to."""
    while attempt.overlay and not attempt.done:
        attempt = attempt.with_help()
    attempt = attempt.with_help() if attempt.can_help else attempt
    attempt = attempt.undo() if attempt.failed else attempt
    while not attempt.done:
        shown = attempt.shown
        attempt = attempt.after(
            (shown.rings or attempt.marks)[0] if shown.hint is None else shown.hint
        )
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
            attempt = attempt if attempt.done else attempt.after(chance.randrange(25))
        return followed(attempt)

    for seed in range(30):
        attempts = list(steps_of(lesson, seed, flounder))
        assert all(attempt.done for attempt in attempts)
        if lesson.key == "minimum":
            last = attempts[-1]
            assert last.board.solved
            assert len(last.moves) == solve(attempts[0].task.start).minimum


def test_a_plain_chase_leaves_both_doubles_and_a_pattern_to_find():
    for seed in range(30):
        chased, laid, shortest = steps_of(lessons()[-1], seed, followed)
        assert len(chased.moves) > len(chased.marks) > len(laid.marks) == len(shortest.moves)
        assert laid.overlay.own == set(chased.marks)


def test_a_player_who_happens_on_the_minimum_keeps_their_own_marks():
    def shortest_way(attempt):
        for cell in () if attempt.overlay else solve(attempt.board).presses:
            attempt = attempt.after(cell)
        return followed(attempt)

    chased, laid, _ = steps_of(lessons()[-1], 1, shortest_way)
    assert (laid.overlay.chosen, laid.marks) == (0, chased.marks)


def test_the_best_pattern_counts_only_once_all_are_tried():
    run = LessonRun.of(lessons()[5], 1)
    attempt = run._replace(attempt=followed(run.attempt)).onward().attempt
    assert [len(attempt.after(number).marks) for number in range(4)] == [10, 16, 4, 14]
    assert not attempt.after(2).done
    assert not attempt.after(2).after(1).after(3).done
    assert attempt.after(1).after(3).after(2).done


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_a_run_is_resumed_from_its_history(lesson):
    run = LessonRun.of(lesson, 5).again()
    for _ in range(run.steps):
        run = run._replace(attempt=followed(run.attempt))
        resumed = LessonRun.resumed(lesson, run.history)
        assert (resumed.step, resumed.attempt.board) == (run.step, run.attempt.board)
        assert (resumed.history, resumed.finished) == (run.history, run.finished)
        run = run.onward() if run.step < run.steps else run


@pytest.mark.parametrize(
    "history", [7, "12", [[]], [[1]], [["a", 0]], [[-1, 0]], [[1, 0, 99]], [[1, 0], [2, 0], [3, 0]]]
)
def test_a_damaged_history_leaves_the_lesson_at_its_start(history):
    run = LessonRun.resumed(lessons()[-1], history)
    assert run is None or not run.begun
