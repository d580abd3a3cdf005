from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.records import DayRecord
from lightsout_qt.core.modes.score import Score
from tests.player import TODAY
from tests.waiting import flush_delays, settle


def set_date(player, day):
    player.session.context = player.session.context._replace(today=lambda: day)


def add_wins(player, days_ago, presses=20):
    score = Score(presses, 4)
    days = {TODAY - timedelta(n): DayRecord(score, score, on_time=True) for n in days_ago}
    player.store.record(lambda records: replace(records, days={**records.days, **days}))
    player.store.save()


@pytest.fixture
def player(player):
    return player


def day(player, number):
    return player.screen.month.buttons[number - 1]


def figures(player):
    return [text for text in player.texts if text.startswith(("Streak:", "Longest:", "Solved:"))]


def focused():
    return QApplication.focusWidget().accessibleName()


def test_the_figures_and_each_day_have_names(player):
    add_wins(player, [1, 2, 3, 4, *range(10, 21), 30, 32, 34])
    add_wins(player, [40], presses=4)
    player.visit("Daily")
    assert figures(player) == ["Streak: 4", "Longest: 11", "Solved: 19"]
    assert [day(player, number).accessibleName() for number in (20, 24, 25, 26)] == [
        "Sunday, 20 December 2026. Not solved yet",
        "Thursday, 24 December 2026. Solved. 2 stars of 3",
        "Friday, 25 December 2026. Today. Not solved yet",
        "Saturday, 26 December 2026. Still to come",
    ]


@pytest.mark.parametrize("how", ["click", "Return"])
def test_todays_puzzle_is_one_step_away(player, how):
    player.visit("Daily")
    player.click("Play today’s puzzle") if how == "click" else player.key(how)
    assert (player.route, player.game.mode) == ("game", DailyMode(TODAY, on_time=True))


def test_a_solved_day_tells_of_another_try(player):
    add_wins(player, [0])
    player.key("Ctrl+3")
    player.press(0)
    player.visit("Daily")
    assert "Solved. You have begun another try." in day(player, 25).accessibleName()


def test_a_day_to_come_cannot_be_reached(player):
    player.visit("Daily")
    player.click_widget(day(player, 26))
    player.click("Next month")
    player.key("Right", "Down", "PgDown", "End", "Shift+PgDown")
    assert (player.route, focused()) == ("daily", day(player, 25).accessibleName())
    assert "December 2026" in player.texts


def test_a_past_day_is_warned_of_resumed_and_mends_no_streak(player):
    add_wins(player, [1, 3])
    player.visit("Daily")
    warning = "A past day earns stars, but does not count for the streak."
    assert warning in player.texts
    assert day(player, 23).accessibleDescription() == f"7 presses. {warning}"
    assert day(player, 25).accessibleDescription() == "10 presses"
    untouched = day(player, 23).grab().toImage()
    player.click_widget(day(player, 23))
    player.press(0)
    player.visit("Daily")
    assert day(player, 23).accessibleName().endswith("2026. Half played")
    assert day(player, 23).grab().toImage() != untouched
    player.key("Return")
    assert (player.game.mode.day.day, player.game.presses) == (23, (0,))
    player.win()
    player.visit("Daily")
    assert "Solved late" in day(player, 23).accessibleName()
    assert figures(player) == ["Streak: 1", "Longest: 1", "Solved: 3"]


def test_the_keyboard_moves_by_day_week_month_and_year(player):
    player.visit("Daily")
    for key, reached in [
        ("Left", "24 December 2026"),
        ("Up", "17 December 2026"),
        ("Home", "1 December 2026"),
        ("Left", "30 November 2026"),
        ("PgUp", "30 October 2026"),
        ("End", "31 October 2026"),
        ("PgDown", "30 November 2026"),
        ("Shift+PgUp", "30 November 2025"),
        ("Down", "7 December 2025"),
    ]:
        player.key(key)
        assert f", {reached}." in focused()
    player.key("Space")
    assert player.game.mode == DailyMode(date(2025, 12, 7), on_time=False)
    player.click("Calendar")
    assert "December 2025" in player.texts
    player.click("Today")
    assert "December 2026" in player.texts


def test_the_days_are_one_tab_stop_between_the_months_and_the_buttons(player):
    add_wins(player, [30])
    player.visit("Daily")
    player.key("PgUp", *["Shift+Backtab"] * 3)
    stops = []
    for _ in range(6):
        stops.append(focused() or QApplication.focusWidget().text())
        player.key("Tab")
    assert stops == [
        *("Today", "Previous month", "Next month"),
        "Wednesday, 25 November 2026. Solved. 2 stars of 3",
        *("Copy result", "Play the puzzle of 25 November"),
    ]


def test_a_tap_plays_a_day(player):
    player.visit("Daily")
    tile, finger = day(player, 3), QTest.createTouchDevice()
    handle, point = player.window.windowHandle(), tile.mapTo(player.window, tile.rect().center())
    QTest.touchEvent(handle, finger).press(0, point, handle).commit()
    QTest.touchEvent(handle, finger).release(0, point, handle).commit()
    settle()
    assert player.game.mode == DailyMode(date(2026, 12, 3), on_time=False)


def test_the_result_of_the_chosen_day_is_copied(player):
    add_wins(player, [1])
    player.key("Ctrl+3")
    player.win()
    player.visit("Daily")
    player.click("Copy result")
    assert QApplication.clipboard().text().startswith(f"Lights Out 2026-12-25 ★★★\n{'🟨' * 10}\n")
    player.key("Left")
    player.choose("copy_daily")
    assert QApplication.clipboard().text().startswith("Lights Out 2026-12-24 ★★☆\n")
    player.key("Left")
    assert not player.window.menus.actions["copy_daily"].isEnabled()


def test_pointing_at_a_day_shows_its_board(player):
    player.resize(1120, 660)
    player.visit("Daily")
    tile = day(player, 7)
    QTest.mouseMove(player.window.windowHandle(), tile.mapTo(player.window, tile.rect().center()))
    settle()
    assert "Monday: 4 presses" in player.texts
    assert player.screen.card.preview.board == tile.day.mode.deal().board
    player.click_widget(player.screen.card.preview)
    assert player.game.mode.day == TODAY


def test_midnight_turns_the_calendar(player):
    set_date(player, date(2026, 12, 31))
    player.visit("Daily")
    set_date(player, date(2027, 1, 1))
    flush_delays(60)
    assert "January 2027" in player.texts
    assert "Today" in day(player, 1).accessibleName()
    assert player.screen.date_check.isActive()


def test_a_click_just_after_midnight_is_late(player):
    player.visit("Daily")
    set_date(player, TODAY + timedelta(1))
    player.click_widget(day(player, 25))
    assert player.game.mode == DailyMode(TODAY, on_time=False)


def test_another_windows_win_shows_on_coming_back(launch, player):
    player.visit("Daily")
    other = launch()
    other.key("Ctrl+3")
    other.win()
    player.activate()
    assert figures(player) == ["Streak: 1", "Longest: 1", "Solved: 1"]
    assert player.button("Play today’s puzzle again")


def test_ten_years_of_records(player):
    add_wins(player, range(3653))
    player.visit("Daily")
    player.key(*["Shift+PgUp"] * 9)
    assert figures(player) == ["Streak: 3653", "Longest: 3653", "Solved: 3653"]
    assert focused() == "Monday, 25 December 2017. Solved. 2 stars of 3"


@pytest.mark.parametrize(
    ("language", "title", "first_column"),
    [("pt", "Dezembro de 2026", [6, 13, 20, 27]), ("uk", "Грудень 2026", [7, 14, 21, 28])],
)
def test_the_week_and_the_month_follow_the_locale(launch, language, title, first_column):
    player = launch(language=language)
    player.visit("Daily")
    assert title in player.texts
    assert [number for number in range(1, 32) if day(player, number).x() == 0] == first_column
    names = [QLocale().standaloneDayName(number) for number in range(1, 8)]
    first = next(text for text in player.texts if text in names)
    assert first == names[date(2026, 12, first_column[0]).weekday()]


@pytest.mark.parametrize("size", [(320, 480), (1120, 660), (1920, 1050)])
def test_six_weeks_fit_and_fill_the_window(player, size):
    set_date(player, date(2026, 8, 31))
    player.resize(*size)
    player.visit("Daily")
    month = player.screen.month
    assert all(month.rect().contains(each.geometry()) for each in month.buttons)
    assert day(player, 31).geometry().bottom() > 0.95 * month.height() > 0.4 * size[1]
