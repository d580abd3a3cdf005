import time

import pytest

from lightsout_qt.app import sound
from tests.waiting import wait_for_thread

miniaudio = pytest.importorskip("miniaudio")


@pytest.mark.parametrize("tune", [sound.PRESS, sound.WIN])
def test_the_sounds_are_soft_and_neither_start_nor_end_with_a_click(tune):
    samples = sound.samples(tune)
    assert 2000 < max(map(abs, samples)) < 2**15 / 4
    assert max(abs(samples[0]), abs(samples[-1])) < 20


def test_a_press_is_heard_only_once_sound_is_switched_on(player):
    player.window.sounds = sounds = sound.Sounds(to_null_device=True)
    player.press(0)
    time.sleep(0.2)  # The device plays on a thread of its own.
    assert sounds.samples_played == 0
    player.store.prefer("sound", True)
    player.press(0)
    wait_for_thread(lambda: sounds.samples_played > 1000)


def test_without_an_audio_device_the_game_goes_on(player, monkeypatch):
    tried = []

    def no_device(**_):
        tried.append(True)
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    player.store.prefer("sound", True)
    player.win()
    wait_for_thread(lambda: tried)
    assert ("Perfect game!" in player.texts, player.messages) == (True, [])
