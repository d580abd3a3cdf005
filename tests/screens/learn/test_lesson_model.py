import pytest

from lightsout_qt.core.teaching.lessons import lessons
from lightsout_qt.screens.learn.lesson_model import LessonModel, rewind_if_finished, saved_run

ORDER = lessons()[1]


@pytest.fixture
def model(session):
    return LessonModel(session.store, ORDER)


def do_task(model):
    for cell in model.attempt.task.wanted:
        model.move(cell)


def finish(model):
    do_task(model)
    while not model.run.finished:
        model.go_on()
        do_task(model)


def test_a_lesson_is_recorded_by_its_last_move_and_no_sooner(session, model):
    for _ in range(2):
        do_task(model)
        model.go_on()
    model.move(7)
    assert session.store.finished_lessons() == []
    model.move(7)
    assert session.store.finished_lessons() == ["order"]


def test_a_lesson_resumes_where_it_was_left(session, model):
    do_task(model)
    model.go_on()
    model.move(13)
    rewind_if_finished(session.store, ORDER)
    resumed = LessonModel(session.store, ORDER)
    assert (resumed.run.step, resumed.attempt.moves) == (2, (13,))


@pytest.mark.parametrize("take_back", [LessonModel.undo, LessonModel.retry])
def test_a_lesson_whose_only_move_is_taken_back_is_not_begun(session, model, take_back):
    model.move(6)
    assert saved_run(session.store, ORDER)
    take_back(model)
    assert saved_run(session.store, ORDER) is None


def test_a_finished_lesson_begins_again_and_stays_finished(session, model):
    finish(model)
    rewind_if_finished(session.store, ORDER)
    assert LessonModel(session.store, ORDER).run.step == 1
    assert session.store.finished_lessons() == ["order"]
