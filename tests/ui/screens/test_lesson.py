from lightsout_qt.core.teaching.lessons import lessons

# What a pupil who has read the instructions presses, where no ring says so.
UNMARKED = {("press", 1): [14, 0], ("shortening", 1): [12, 20, 22, 24]}


def do_task(player):
    screen = player.screen
    unmarked = UNMARKED.get((lessons()[screen.lesson].key, screen.step))
    player.press(*unmarked or [])
    while not unmarked and not screen.attempt.done:
        player.press((screen.attempt.rings or screen.attempt.coach.choices)[0])


def test_every_lesson_is_finished_by_doing_it_and_the_game_is_untouched(launch, player):
    player.press(3)
    game = player.game
    player.choose("learn")
    for lesson in lessons():
        for task in lesson.tasks:
            assert player.status == str(task.instruction)
            assert not player.screen.next_button.isEnabled()
            do_task(player)
            assert player.status == str(task.moral)
            player.key("Return")
    assert (player.route, player.game) == ("game", game)
    assert sorted(launch().store.finished_lessons()) == sorted(each.key for each in lessons())
    assert len(lessons()) == 5


def test_a_guided_task_takes_no_other_press_and_says_so(player):
    player.click("Teach me")
    before = player.lamps
    player.press(0)
    assert player.lamps == before
    assert player.status.endswith("press only where there is a ring.")


def test_a_task_that_went_wrong_can_be_tried_again(player):
    player.choose("learn")
    do_task(player)
    player.click("Continue")
    player.press(3, 4)
    assert player.status.startswith("Not quite.")
    player.key("Return")
    do_task(player)
    assert player.button("Continue").isEnabled()


def test_spoiling_a_chase_in_the_top_row_is_no_dead_end(player):
    player.choose("learn")
    player.click("Lesson 3: Light chasing")
    player.press(0)
    assert player.status == "Not quite. Choose Try again to reset the board."
