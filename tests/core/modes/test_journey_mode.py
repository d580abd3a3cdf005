import subprocess
import sys
from types import SimpleNamespace

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.journey import JourneyMode, journey_progress, where_left_off
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.modes.records import Bookmarks, Records
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.session.context import load_journey, real_context

JOURNEY = load_journey()
ALL = range(1, 121)


def context(perfect=(), helped=(), last=None):
    bookmarks = Bookmarks(journey=JOURNEY.puzzles[last - 1].code if last else "")
    scores = {}
    for numbers, is_helped in ((perfect, False), (helped, True)):
        for puzzle in (JOURNEY.puzzles[number - 1] for number in numbers):
            scores[puzzle.code] = Score(puzzle.minimum, puzzle.minimum, is_helped)
    return real_context(SimpleNamespace(records=Records(journey=scores), bookmarks=bookmarks))


def won(board):
    mode = JourneyMode(encode(board).lower())
    deal = mode.deal()
    game = Game.new(mode, deal.board, deal.solution)
    for cell in deal.solution.presses:
        game = game.press(cell)
    return game


@pytest.mark.parametrize(
    ("progress", "number"),
    [
        ({}, 1),
        ({"perfect": [1, 2, 4]}, 3),
        ({"perfect": [1], "last": 70}, 70),
        ({"perfect": [70], "helped": [71], "last": 70}, 72),
        ({"perfect": [1, 120], "last": 120}, 2),
        ({"perfect": ALL, "helped": [9, 50], "last": 20}, 50),
        ({"perfect": ALL, "last": 20}, 1),
    ],
)
def test_where_the_player_left_off(progress, number):
    assert where_left_off(context(**progress), lambda mode: False).number == number


def test_a_solved_puzzle_that_is_being_played_again_is_continued():
    assert where_left_off(context([5], last=5), lambda mode: True).number == 5


@pytest.mark.parametrize(
    ("before", "number", "headline", "has_ending"),
    [
        ([], 61, None, False),
        ([], 66, None, True),
        ([61, 62, 64, 65, 66], 63, "Chapter complete!", True),
        (range(61, 67), 63, None, False),
        (set(ALL) - {63}, 63, "The whole journey is complete!", True),
    ],
)
def test_when_a_chapter_ends(before, number, headline, has_ending):
    game = won(JOURNEY.puzzles[number - 1].board)
    earlier = context(before)
    ending = game.mode.ending(game, context([*before, number]), earlier.records)
    chapter, following = JOURNEY.chapters[5:7]
    assert str(ending.headline) == (headline or "Perfect game!")
    assert ending.afterword == (chapter.ending if has_ending else None)
    assert ending.pictures == tuple(each.board for each in chapter.puzzles) * has_ending
    assert str(ending.next_idea).endswith(str(following.introduction)) == has_ending


def test_a_puzzle_that_has_left_the_journey_can_be_finished_but_is_not_counted():
    game, now = won(Board(CLASSIC, CLASSIC.goal).press_all((0, 1, 8))), context([1, 2])
    now.progress.records = game.mode.record(game, now.records)
    assert str(journey_progress(now)) == "2 of 120"
    assert str(game.mode.header(now).title) == "Journey"
    assert not game.mode.ending(game, now, now.records).pictures
    assert game.mode.remark(game.restart(), now) is None


def test_the_summary_counts_puzzles_stars_and_chapters():
    figures = JourneyMode.summary(context(range(61, 67), helped=[1])).figures
    assert [figure.value for figure in figures] == ["7/120", "20/360", "1/15"]


def test_counting_progress_loads_neither_the_reader_nor_numpy():
    script = (
        "import sys, types\n"
        "from lightsout_qt.core.modes.journey import journey_progress\n"
        "from lightsout_qt.core.modes.records import Records\n"
        "from lightsout_qt.session.context import real_context\n"
        "print(journey_progress(real_context(types.SimpleNamespace(records=Records()))))\n"
        "print([name for name in sys.modules if name.endswith(('numpy', 'formats.reader'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0 of 120\n[]\n"
