import random

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.shortening import Overlay, offered_patterns


def test_every_pattern_keeps_the_win_and_the_best_reaches_the_minimum():
    chance = random.Random(1)
    for _ in range(50):
        marks = frozenset(chance.sample(range(25), chance.randrange(1, 25)))
        board = Board(CLASSIC, CLASSIC.goal).press_all(marks)
        overlay = Overlay(marks, offered_patterns(CLASSIC))
        assert all(board.press_all(overlay.lay(number).marks).solved for number in range(4))
        assert len(overlay.lay(overlay.best).marks) == solve(board).minimum


def test_a_count_is_known_once_its_pattern_has_been_tried():
    patterns = offered_patterns(CLASSIC)
    overlay = Overlay(frozenset(patterns[1][:9]), patterns)
    assert overlay.counts == (9, None, None, None)
    assert overlay.lay(2).lay(0).counts == (9, None, 3, None)
    assert overlay.lay(2).lay(0).marks == overlay.own


def test_patterns_are_offered_only_where_all_of_them_can_be_tried():
    assert [len(each) for each in offered_patterns(CLASSIC)] == [12, 12, 16]
    assert offered_patterns(Rules.row(5)) == ((0, 1, 3, 4),)
    for rules in (PRESETS["deluxe"], PRESETS["three-states"], Rules(4, 4), Rules(5, 5, only="lit")):
        assert offered_patterns(rules) == ()
