import shutil
from pathlib import Path

import pytest

from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.lessons import lessons
from tests.screens.learn.pupil import chase, do_task
from tests.waiting import settle

ALONE, MINIMUM = "5. Solve a whole board alone", "7. Reach the minimum"


def open_lesson(player, name):
    player.visit("Learn")
    click_row(player, name)


def click_row(player, name):
    titles = [player.screen.list.item(row).title for row in range(len(lessons()))]
    player.click_item(player.screen.list, titles.index(name))


def finish_lesson(player):
    do_task(player)
    while not player.screen.model.run.finished:
        player.click("Continue")
        do_task(player)


def test_every_lesson_is_finished_by_doing_it_and_the_game_is_untouched(launch, player):
    player.press(3)
    game = player.game
    player.visit("Learn")
    assert "0 of 7" in player.texts
    player.key("Return")
    for lesson in lessons():
        assert str(lesson.title) in player.texts
        for _ in range(player.screen.model.run.steps):
            task = player.screen.model.attempt.task
            assert player.status == str(task.instruction)
            assert not player.screen.next_button.isEnabled()
            do_task(player)
            assert player.status.endswith(str(task.moral))
            assert player.game == game
            player.key("Return")
    player.key("Ctrl+Z")
    assert (player.route, player.game.board) == ("game", game.board)
    again = launch()
    again.visit("Learn")
    assert "7 of 7" in again.texts


def test_back_and_escape_go_up_one_screen_at_a_time(player):
    open_lesson(player, "2. Order does not matter")
    finish_lesson(player)
    player.click("Next lesson", "Back")
    assert (player.route, "1 of 7" in player.texts) == ("learn", True)
    assert player.screen.list.item(1).description == "finished"
    player.click("Continue")
    assert "What a press does" in player.texts
    player.key("Esc")
    assert player.route == "learn"
    player.key("Esc")
    assert player.route == "game"


def test_lessons_finished_in_the_first_release_stay_finished(launch, settings):
    shutil.copy(Path(__file__).parents[2] / "data/settings/format-1.ini", settings)
    player = launch()
    player.visit("Learn")
    finished = {
        each.key for row, each in enumerate(lessons()) if player.screen.list.item(row).description
    }
    assert finished == set(player.store.finished_lessons()) != set()
    assert {"press", "order", "chasing", "last-row", "shortening"} < {
        each.key for each in lessons()
    }


def test_two_windows_keep_each_others_lessons(launch):
    one, other = launch(), launch()
    one.activate()
    one.visit("Learn")
    for window, name in ((other, "1. What a press does"), (one, "3. Light chasing")):
        window.activate()
        open_lesson(window, name)
        finish_lesson(window)
        window.key("Esc")
    other.activate()
    assert "2 of 7" in other.texts


def test_a_guided_task_takes_no_other_press_and_says_so(player):
    player.visit("Learn")
    player.click("Start the first lesson")
    before = player.lamps
    player.press(0)
    assert player.lamps == before
    assert player.status.endswith("press only where there is a ring.")


def test_a_task_that_went_wrong_can_be_tried_again(player):
    open_lesson(player, "1. What a press does")
    do_task(player)
    player.click("Continue")
    player.press(3, 4)
    assert player.status.startswith("Not quite.")
    player.key("Return")
    do_task(player)
    assert player.button("Continue").isEnabled()


def test_spoiling_a_chase_in_the_top_row_is_no_dead_end(player):
    open_lesson(player, "3. Light chasing")
    start = player.lamps
    player.press(0)
    assert player.status == "Not quite. Choose Restart to have another go."
    player.key("Ctrl+Z")
    assert player.lamps == start
    chase(player)
    assert player.button("Continue").isEnabled()


@pytest.mark.parametrize("name", [ALONE, MINIMUM])
def test_the_board_is_fresh_every_time(player, name):
    boards = set()
    for _ in range(4):
        open_lesson(player, name)
        boards.add(player.lamps)
    assert len(boards) >= 3


def test_a_board_solved_with_the_coach_is_not_solved_alone(player):
    open_lesson(player, ALONE)
    do_task(player)
    player.click("Continue")
    assert player.view.marks.row is None
    player.press(0, 7, 13)
    player.click("Show me")
    while player.view.marks.hint is not None:
        player.press(player.view.marks.hint)
    assert player.store.finished_lessons() == []
    player.click("Another board")
    chase(player)
    assert player.store.finished_lessons() == ["alone"]


def test_the_minimum_is_reached_from_the_players_own_presses(player):
    open_lesson(player, MINIMUM)
    start = player.view.board
    player.press(12, 12)
    chase(player)
    presses, marks = player.screen.model.attempt.moves, player.view.marks.notes
    assert set(marks) == {cell for cell in presses if presses.count(cell) % 2}
    assert player.status.startswith(f"Presses: {len(presses)}. Marks: {len(marks)}.")
    player.click("Continue")
    assert (player.view.board, player.view.marks.notes) == (start, marks)
    player.click("Quiet pattern 3")
    laid = player.view.marks
    assert (len(laid.pattern), set(laid.notes)) == (16, set(marks) ^ set(laid.pattern))
    assert player.button("Quiet pattern 3").accessibleDescription() == f"Marks: {len(laid.notes)}"
    player.click("Quiet pattern 3")
    assert (player.view.marks.notes, player.view.marks.pattern) == (marks, ())
    do_task(player)
    player.click("Continue")
    player.press(next(cell for cell in range(25) if cell not in player.view.marks.notes))
    assert (player.lamps, player.status[:13]) == (start.cells, "Not that one.")
    finish_lesson(player)
    assert player.view.board.solved
    assert len(player.screen.model.attempt.moves) == solve(start).minimum


def test_the_patterns_are_tried_by_keyboard(player):
    open_lesson(player, "6. Shorter solutions")
    do_task(player)
    player.key("Return", "Space", "Tab", "Tab", "Space", "Shift+Tab", "Space")
    assert player.status.startswith("Ten marks became four.")
    player.key("Return")
    assert len(player.view.marks.notes) == 4


def test_a_lesson_resumes_after_leaving_a_relaunch_and_a_change_of_language(launch, player):
    def state(player):
        return player.screen.model.run.step, player.view.board, player.view.marks

    open_lesson(player, MINIMUM)
    chase(player)
    player.click("Continue", "Quiet pattern 1")
    left = state(player)
    player.key("Esc")
    assert player.screen.list.item(6).detail == "Step 2 of 3"
    click_row(player, MINIMUM)
    assert state(player) == left
    player.quit()
    again = launch()
    open_lesson(again, MINIMUM)
    assert state(again) == left
    again.store.prefer("language", "uk")
    settle()
    assert state(again) == left


def test_a_finished_lesson_begins_again(player):
    open_lesson(player, "2. Order does not matter")
    finish_lesson(player)
    open_lesson(player, "2. Order does not matter")
    assert "Step 1 of 3" in player.texts


def test_the_last_lesson_ends_on_a_fresh_board_with_notes_open(player):
    player.win()
    open_lesson(player, MINIMUM)
    do_task(player)
    player.click("Continue")
    do_task(player)
    fewest = len(player.view.marks.notes)
    assert player.status == f"You have seen all four solutions. Presses in the shortest: {fewest}."
    player.click("Continue")
    do_task(player)
    player.click_widget(player.screen.next_button)
    assert (player.game.presses, player.button("Notes").isChecked()) == ((), True)
