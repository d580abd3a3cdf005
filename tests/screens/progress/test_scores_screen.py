from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from lightsout_qt.core.modes.records import RecentGame, Records, Tally
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.widgets.labels import FittedLabel


def row(player, index):
    return [player.screen.levels.table.item(index, column).text() for column in range(4)]


def labels(player):
    return [each for each in player.screen.findChildren(QLabel) if each.isVisible()]


def spoken(player):
    return {each.accessibleName() or each.text() for each in labels(player)}


def open_scores(player):
    player.choose("scores")


def test_each_level_has_its_best_runs_and_recent_games(player):
    for keys, wasted in [((), ()), ((), ()), ((), (0, 0)), (("H",), ()), ((), ())]:
        player.choose("new")
        player.key(*keys)
        player.press(*wasted)
        player.win()
    (time,) = [text[9:] for text in player.texts if text.startswith("Best, in ")]
    open_scores(player)
    assert row(player, 0) == ["Easy", "–", "0", "0"]
    assert row(player, 1) == ["Medium", f"6 in {time}", "5", "3"]
    assert spoken(player) >= {
        "Perfect run: 1",
        "Longest run: 2",
        "Extra presses, on average: 0.4",
        "Extra presses, oldest game first: 0, 0, 2, 0 with help, 0",
    }
    drawn = player.screen.levels.chart.grab().toImage()
    player.key("Tab", "Up")
    assert spoken(player) >= {"Easy", "Perfect run: 0", "Longest run: 0", "No wins yet"}
    assert player.screen.levels.chart.grab().toImage() != drawn


def test_tab_reads_the_chart_and_every_modes_summary(player):
    player.key("Ctrl+3")
    player.win()
    player.start_sprint()
    player.win()
    player.win()
    open_scores(player)
    stops = []
    for _ in range(2 + len(player.screen.cards)):
        player.key("Tab")
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops[:2] == ["Scores and statistics", "No wins yet"]
    assert stops[2].startswith("Journey. ")
    assert "Stars: 0 of 360" in stops[2]
    assert stops[3:] == [
        "Daily puzzle. Streak: 1. Longest: 1. Solved: 1",
        "Climb. Rung: 1. Highest rung: 1",
        "Sprint. Best: 2",
    ]


def test_scores_open_at_the_last_game_that_has_levels(player):
    player.session.resume_or_deal(PRESETS["mini"])
    player.paste("110/100/000")
    open_scores(player)
    games = player.screen.levels.games
    assert (games.count(), games.currentData()) == (2, "mini")


def test_a_reset_needs_confirming_and_erases_the_levels_alone(launch, player):
    for keys in (["Ctrl+2", "Return"], ["Ctrl+3"], ["Ctrl+6", "Return"], ["Ctrl+1"]):
        player.key(*keys)
        player.win()
    before = player.store.records
    assert all((before.bests, before.tallies, before.journey, before.days, before.best_sprint))
    open_scores(player)
    player.screen.area.ensureWidgetVisible(player.button("Erase…"))
    player.click("Erase…", "Cancel")
    assert row(player, 1)[1].startswith("6 in ")
    player.click("Erase…", "Erase")
    assert row(player, 1) == ["Medium", "–", "0", "0"]
    assert spoken(player) >= {"Longest run: 0", "No wins yet"}
    assert not player.screen.reset_button.isEnabled()
    player.click("Back")
    assert "Best: none" in player.texts
    assert launch().store.records == replace(before, bests={}, tallies={})


@pytest.mark.parametrize("size", [(320, 480), (1120, 660)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped(launch, language, size):
    player = launch("medium", language=language)
    tally = Tally(12345, 1234, 999999, 123, 456, (RecentGame("a", 112, helped=True),))
    records = Records(
        {
            ("classic", "medium"): Score(118, 6, True),
            ("classic", "expert"): Score(12, 12, False, 3700),
        },
        {("classic", "medium"): tally},
        {puzzle.code: Score(3, 3) for puzzle in player.session.context.journey().puzzles},
    )
    player.store.record(lambda _: records)
    player.resize(*size)
    open_scores(player)
    screen, table = player.screen, player.screen.levels.table
    assert "360/360" in [each.text() for each in labels(player)]
    for card in screen.cards:
        boxes = [each.geometry().adjusted(-2, 0, 2, 0) for each in card.findChildren(QLabel)]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert screen.area.widget().width() <= screen.area.viewport().width()
    columns = [each for each in range(table.columnCount()) if not table.isColumnHidden(each)]
    assert all(table.columnWidth(each) >= table.needed_width(each) for each in columns)
    assert table.horizontalHeader().length() <= table.viewport().width()
    assert table.verticalHeader().length() <= table.viewport().height()
    assert len(columns) == 4 or any(text.endswith(": 1234") for text in spoken(player))
    for each in labels(player):
        if isinstance(each, FittedLabel):
            assert each.fits(), each.text()
        else:
            assert each.heightForWidth(each.width()) <= each.height(), each.text()
            assert each.minimumSizeHint().width() <= each.width(), each.text()
