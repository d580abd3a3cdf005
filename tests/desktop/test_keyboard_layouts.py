"""Keys are struck by their X11 codes, so that the layout decides what they mean."""

import pytest

H, Z, G, J, TWO = "43", "52", "42", "44", "11"
CONTROL, ALT = "37", "64"
HINTS = "player.view.marks.hint is not None"


def game_with(desktop, layout):
    desktop.run("setxkbmap", "-layout", layout)
    return desktop.start_game("--level", "medium", "--seed", "1")


@pytest.mark.parametrize("layout", ["us", "ua", "ua,us", "gr"])
def test_letters_work_in_any_alphabet(desktop, layout):
    game = game_with(desktop, layout)
    desktop.run("xdotool", "key", "space")
    game.expect("len(player.game.presses)", 1)
    desktop.run("xdotool", "key", f"{CONTROL}+{Z}")
    game.expect("len(player.game.presses)", 0)
    desktop.run("xdotool", "key", H)
    game.expect(HINTS, True)
    desktop.run("xdotool", "key", f"{ALT}+{G}")
    game.expect("getattr(application.activePopupWidget(), 'title', str)()", "&Game")


@pytest.mark.parametrize("layout", ["fr", "cz"])
def test_digits_work_without_shift(desktop, layout):
    game = game_with(desktop, layout)
    desktop.run("xdotool", "key", f"{CONTROL}+{TWO}")
    game.expect("type(window.navigator.current).__name__", "JourneyScreen")


def test_a_latin_letter_is_the_one_on_the_key(desktop):
    game = game_with(desktop, "us(dvorak)")
    desktop.run("xdotool", "key", H, "space")
    game.expect("len(player.game.presses)", 1)
    assert not game.value("player.game.helped")
    desktop.run("xdotool", "key", J)
    game.expect(HINTS, True)


def test_a_key_that_cannot_act_says_why_in_any_alphabet(desktop):
    game = game_with(desktop, "ua")
    before = game.value("player.status")
    desktop.run("xdotool", "key", f"{CONTROL}+{Z}")
    game.expect(f"player.status != {before!a}", True)
    assert "undo" in game.value("player.status")
