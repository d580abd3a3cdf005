import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.storage.game_text import game_text, parse_game
from lightsout_qt.storage.validation import is_valid

CODE = encode(deal_level(CLASSIC, Level.HARD, 1).board).lower()
GAME = f"level hard:1f {CODE} 9 proven helped touched 1.2.24 7 3.4 48000"
DAY = "20 10 unaided - 20 10 unaided - on-time nx"


def test_a_saved_game_reads_back_as_it_was_written():
    game = parse_game(GAME)
    assert (game.presses, game.undone, game.helped) == ((1, 2, 24), (7,), True)
    assert (game.pencil, game.milliseconds, game_text(game)) == ({3, 4}, 48000, GAME)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("best/classic.hard", "4 4 unaided 12"),  # From a release with other levels.
        ("games/classic", GAME.replace("hard", "expert")),
        ("daily/2026-12-25", DAY),
    ],
)
def test_a_value_stands_alone_whatever_the_levels_are_today(key, value):
    assert is_valid(key, value)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("games/classic", GAME.replace(" 9 ", " 8 ")),
        ("games/classic", GAME.replace(".24", ".25")),
        ("games/classic", GAME.replace("level hard:1f", "daily 2026-12-25:late")),
        ("games/classic", GAME.replace("level", "sprint")),
        ("best/classic.easy", "2 3 unaided -"),
        ("best/classic.easy", "0 - unaided -"),
        ("statistics/classic.easy", "1 2 0 0 0"),
        ("statistics/classic.easy", "3 2 0 2 1"),
        (f"journey/{CODE}", "8 9 unaided -"),
        ("daily/2026-02-30", DAY),
        ("daily/2026-12-25", DAY.replace("20", "9")),
        ("sprint/best", "many"),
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
            assert (encode(game.start).lower(), game.minimum) == (CODE, 9)
