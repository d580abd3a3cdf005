from datetime import timedelta

import pytest
from PySide6.QtCore import QLocale, QRect
from PySide6.QtWidgets import QApplication

from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.screens.play.confetti import Confetti
from lightsout_qt.storage.preferences import LANGUAGES
from tests.player import TODAY
from tests.waiting import flush_delays, settle

SIZES = [(320, 480), (460, 690), (1120, 660)]


def lamps_area(player):
    last = player.view.board.rules.size - 1
    half = round(player.view.lamps.pitch * 0.45)
    return QRect(player.point(0), player.point(last)).adjusted(-half, -half, half, half)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_nothing_that_appears_moves_the_board(launch, size, language):
    player = launch("hard", seed=1, language=language)
    player.resize(*size)
    area = lamps_area(player)
    player.window.content.add_notice("A banner " * 12)
    for key in ("Ctrl+Z", "H", "S", "Ctrl+C", "C"):
        player.key(key)
        assert lamps_area(player) == area
    while not player.game.won:
        player.model.press(player.view.marks.hint)
        settle()
        assert lamps_area(player) == area


@pytest.mark.parametrize("size", SIZES)
def test_the_card_does_not_hide_a_finished_picture(player, size):
    player.resize(*size)
    player.session.resume_or_deal(PRESETS["merlin"])
    settle()
    player.win()
    card = player.screen.result
    box = QRect(card.mapTo(player.window, card.rect().topLeft()), card.size())
    assert card.isVisible() and not box.intersects(lamps_area(player))
    assert any("the fewest possible" in text for text in player.texts)


def test_a_perfect_game_and_a_new_best_are_celebrated_and_a_plain_win_is_not(player):
    celebrated = []
    for wasted in (4, 2, 2, 0):
        player.session.clock.reset(1000 * len(celebrated), None)
        player.press(*[0] * wasted)
        player.win()
        celebrated.append(player.screen.result.property("celebrated"))
        assert not player.screen.findChild(Confetti).isVisible()  # Motion is reduced.
        player.key("Ctrl+N")
        assert not (player.game.won or player.screen.result.isVisible())
    assert celebrated == [True, True, False, True]  # The first win sets the first best.


def test_confetti_takes_no_click_and_comes_to_an_end(launch):
    player = launch("easy", motion=True)
    for waits in (False, True):
        player.win()
        flush_delays(1)
        assert player.screen.result.isVisible()
        confetti = player.screen.findChild(Confetti)
        assert confetti.isVisible()
        if waits:
            flush_delays()
            assert confetti.isHidden()
        player.click("Next puzzle")
        assert (player.game.won, confetti.isVisible()) == (False, False)


@pytest.mark.parametrize("size", SIZES)
def test_the_daily_shows_its_week_its_streak_and_what_is_copied(player, size):
    player.resize(*size)
    player.session.play(DailyMode(TODAY - timedelta(1), on_time=True))
    settle()
    player.win()
    player.key("Ctrl+3")
    player.press(0, 0)
    player.win()
    week = player.screen.result.week
    assert week.days[0].day.isoweekday() == 1
    assert [(each.stars, each.is_played) for each in week.days[2:6]] == [
        (0, False),
        (3, False),
        (2, True),
        (0, False),
    ]
    assert week.isVisible() and "Friday: 2 stars of 3" in week.accessibleName()
    shown = player.texts
    player.click("Copy result")
    title, *_, presses, minimum, streak = QApplication.clipboard().text().splitlines()
    assert {"Streak: 2 days.", title, f"{presses} · {minimum} · {streak}"} <= set(shown)
    player.key("Ctrl+N")
    assert player.game.mode.kind == "level"


def test_a_chapter_shows_its_pictures_and_the_next_idea(player):
    first, second = player.session.context.journey().chapters[:2]
    player.session.play(JourneyMode(first.puzzles[-1].code))
    settle()
    player.win()
    assert {"The puzzles of this chapter", str(first.ending)} <= set(player.texts)
    assert f"Next: {second.title}. {second.introduction}" in player.texts
    player.click("Next puzzle")
    assert player.game.start == second.puzzles[0].board


def test_a_result_follows_the_window_between_its_arrangements_without_warnings(player, qtlog):
    player.win()
    for size in ((1140, 660), (360, 640), (800, 600)):
        player.resize(*size)
        assert player.screen.rect().contains(player.screen.result.geometry())
    assert [each.message for each in qtlog.records if "Negative" in each.message] == []


def test_the_week_starts_on_sunday_where_the_calendar_does(player):
    usual = QLocale()
    QLocale.setDefault(QLocale("en_US"))
    try:
        player.key("Ctrl+3")
        player.win()
    finally:
        QLocale.setDefault(usual)
    assert [each.day.day for each in player.screen.result.week.days] == list(range(20, 27))
