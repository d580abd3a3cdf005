"""When one of the help record's lists is full, its oldest entry gives way."""

from dataclasses import replace

import pytest

from lightsout_qt.session import help_record


@pytest.fixture
def record(session, monkeypatch):
    monkeypatch.setattr(help_record, "_MOST_BOARDS", 3)
    monkeypatch.setattr(help_record, "_MOST_COPIES", 3)
    return help_record.HelpRecord(session.store)


@pytest.fixture
def games(session):
    """Four games, each one press from its start."""
    games = []
    for _ in range(4):
        session.new_game()
        games.append(replace(session.game, board=session.game.start.press(0)))
    return games


def test_the_newest_solved_boards_are_kept(record, games):
    for game in games:
        record.note_solved(game.start)
    assert [record.was_solved(game.start) for game in games] == [False, True, True, True]


def test_a_board_that_is_solved_again_counts_as_new(record, games):
    for index in (0, 1, 2, 0, 3):
        record.note_solved(games[index].start)
    assert [record.was_solved(game.start) for game in games] == [True, False, True, True]


def test_the_newest_copied_positions_are_kept(record, games):
    for game in games:
        record.note_copied(game)
    assert [record.gives_away(game.board, game) for game in games] == [False, True, True, True]


def test_the_newest_hinted_games_are_kept(record, games):
    for game in games:
        record.note_hinted(game)
    assert [record.judged(game).helped for game in games] == [False, True, True, True]
