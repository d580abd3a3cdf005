import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.storage.records import game_text, is_valid, parse_game

CODE = encode(deal_level(CLASSIC, Level.HARD, 1).board)
GAME = f"level hard {CODE} 9 proven helped 1.2.24 7"


def test_a_saved_game_reads_back_as_it_was_written():
    game = parse_game(GAME)
    assert (game.presses, game.undone, game.helped) == ((1, 2, 24), (7,), True)
    assert game_text(game) == GAME


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("games/classic", GAME.replace(" 9 ", " 8 ")),
        ("games/classic", GAME.replace(".24", ".25")),
        ("games/classic", GAME.replace("hard", "expert")),
        ("games/classic", GAME.replace("level hard", "daily 2026-12-25")),
        ("statistics/classic.easy", "1 2 0"),
        (f"journey/{CODE}", "8"),
        ("daily/2026-02-30", "20"),
        ("daily/2026-12-25", "9"),
        ("preferences/theme", "pink"),
        ("session/game", "99x99-plus-flat-2"),
        ("session/geometry", "wide"),
        ("format", "one"),
    ],
)
def test_impossible_values_are_refused(key, value):
    assert not is_valid(key, value)


def test_a_garbled_game_is_refused_or_sound():
    chance = random.Random(1)
    for _ in range(2000):
        text = list(GAME)
        text[chance.randrange(len(text))] = chance.choice(["", " ", "-", "9", "x", ".", "²"])
        if is_valid("games/classic", "".join(text)):
            game = parse_game("".join(text))
            assert (encode(game.start), game.minimum) == (CODE, 9)
