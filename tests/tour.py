"""Visits every screen, in the states that need the most room."""

from dataclasses import replace

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.introduction import IntroductionMode
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.ladder import Ladder
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.lessons import lessons
from tests.screens.learn.pupil import do_task
from tests.screens.solve.pictures import picture_stops
from tests.screens.solve.solving import solve_stops
from tests.waiting import settle


def tour(player):
    """Yields a name at each stop."""
    session = player.session
    yield "first"
    session.store.prefer("clock", True)
    player.press(*[0] * 8)
    yield "early-nudge"
    player.press(*[0] * 24)
    yield "nudge"
    player.press(1, 2, 3, 4)
    player.key("H")
    yield "hint"
    player.win()
    yield "helped-best"
    player.choose("keep_marks")
    yield "notes"
    player.win()
    yield "new-best"
    session.choose_level(player.game.mode.level)
    settle()
    player.press(*[0] * 22)
    player.win()
    yield "two-bests"
    for step in (0, 1):
        session.play(IntroductionMode(step))
        settle()
        yield f"introduction-{step}"
        player.press(0)
        yield f"introduction-{step}-astray"
        player.win()
        yield f"introduction-{step}-won"
    player.choose("climb")
    yield "climb"
    player.win()
    yield "climb-up"
    session.store.record(lambda records: replace(records, ladder=Ladder(30, 31, 2)))
    player.choose("new")
    yield "climb-high"
    player.choose("hint")
    yield "climb-down"
    player.win()
    yield "climb-finished"
    player.choose("sprint")
    yield "sprint-ready"
    player.start_sprint()
    player.win()
    yield "sprint"
    session.clock.ran_out.emit()
    settle()
    yield "time-up"
    session.store.prefer("clock", False)
    player.paste("00000/00000/00000/00000/10001")
    player.press(0, 0)
    yield "last-row"
    player.key("L")
    yield "last-row-card"
    player.key("L")
    player.key("C")
    player.press(0, 3, 3, 0)
    yield "coach"
    player.key("L")
    yield "card"
    player.key("N")
    session.resume_or_deal(PRESETS["merlin"])
    settle()
    yield "notes-without-patterns"
    player.key("N")
    player.key("H")
    player.press(0, 0)
    player.win()
    yield "won"
    player.screen.result.buttons[0].click()
    yield "waste"
    player.key("Right")
    yield "review"
    player.screen.solution_button.click()
    yield "shortest"
    player.choose("new")
    player.key("S")
    yield "solution"
    player.choose("daily")
    session.model.show_aid(Aid.HINT)  # The key would ask first.
    player.win()
    assert player.game.won
    yield "daily-won"
    player.choose("restart")
    yield "daily"
    player.visit("Daily")
    yield "calendar"
    player.key("PgUp", "Return")
    player.win()
    player.visit("Daily")
    yield "calendar-past"
    player.choose("journey")
    yield "journey"
    player.key("End", "Return")
    yield "chapter"
    player.key("End", "Return")
    yield "puzzle"
    # Backwards, so that the chapter ends on a lit board, which leaves the card least room.
    for puzzle in session.context.journey().puzzles[101:95:-1]:
        session.play(JourneyMode(puzzle.code))
        settle()
        player.win()
    yield "chapter-ending"
    player.choose("scores")
    yield "scores"
    player.choose("chooser")
    yield "chooser"
    player.key("End")
    yield "custom"
    rules = Rules(9, 9, Shape.SQUARE, wrap=True, states=3)
    board = Board(rules, rules.goal).press_all(range(0, 81, 4))
    found = replace(solve(board, time_limit=0.01), shortest=False)
    session.play(SharedMode(board, solution=found))
    settle()
    yield "unproven"
    yield from solve_stops(player)
    yield from picture_stops(player)
    player.choose("learn")
    yield "learn"
    for index in range(len(lessons())):
        player.click_item(player.screen.list, index)
        while True:
            stop = f"lesson-{index + 1}-{player.screen.model.run.step}"
            yield stop
            do_task(player)
            yield f"{stop}-done"
            if player.screen.model.run.finished:
                break
            player.screen.next_button.click()
            settle()
        player.key("Esc")
