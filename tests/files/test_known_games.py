import re
from pathlib import Path

import pytest

from lightsout_qt.core.formats.writer import as_puzzle_file
from lightsout_qt.core.games import KnownGame
from lightsout_qt.files.known_games import find_game, known_games, search_games
from tests.reading import read_board


@pytest.mark.parametrize("game", known_games(), ids=lambda game: game.id)
def test_every_size_starts_at_its_goal_and_survives_a_file(game):
    assert game.sources
    assert len({str(variant.label) for variant in game.variants}) == len(game.variants)
    for _, board, appearance in game.variants:
        reading = read_board(as_puzzle_file(board, str(game.title), appearance))
        assert board.solved
        assert (reading.board, reading.appearance) == (board, appearance)
        assert reading.name == str(game.title)
        # Three lines of nine could also be three boards, which the reader points out.
        assert bool(reading.notes) == ((board.rules.rows, board.rules.columns) == (3, 9))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("goth", "gothic-lock"),
        ("LOCK gothic", "gothic-lock"),
        ("links awakening", "zelda-statues"),
        ("lightbox", "osrs-light-box"),
        ("genshn turning", "genshin-cubes"),
        ("toa", "osrs-amascut"),
        ("tombs of amascut puzzle solver", "osrs-amascut"),
        ("arrows-hard", "arrows-hard"),
        ("gothik puzzle", "gothic-lock"),
        ("star rail", "star-rail-compass"),
        ("simon tatham", "flip"),
        ("lights off", "lights-off"),
        ("glimmer and gloom", "glimmer-and-gloom"),
        ("runescape 3 lockbox", "runescape-lockbox"),
        ("sphinx", "genshin-torches"),
        ("space station 13", "forewarned"),
    ],
)
def test_a_search_forgives(text, first):
    assert search_games(text)[0] is find_game(first)


def test_a_search_finds_translated_titles_all_games_or_none():
    def german(message):
        return str(message).replace("the refrigerator", "der Kühlschrank")

    assert search_games("kuhlschrank", german) == [find_game("pilot-brothers")]
    assert set(search_games(" ")) == set(known_games())


@pytest.mark.parametrize(
    "text", ["tetris", "don't starve", "starve", "star wars", "elden ring", "lord of the rings"]
)
def test_another_game_is_not_taken_for_a_known_one(text):
    assert search_games(text) == []


def test_the_documented_file_adds_a_game():
    page = (Path(__file__).parents[2] / "docs/contributing/extending.md").read_text(
        encoding="utf-8"
    )
    text = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert [str(each.label) for each in KnownGame("new", text).variants] == ["4×4", "4×5"]
    with pytest.raises(ValueError, match=r"missing or unknown: .*layout"):
        KnownGame("new", text.replace("layouts", "layout"))
