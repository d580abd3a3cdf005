from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.play.pace import fits_in_a_frame


def test_small_games_need_no_thread():
    assert all(map(fits_in_a_frame, PRESETS.values()))
    assert not any(map(fits_in_a_frame, [Rules(19, 19), Rules(5, 5, wrap=True), Rules(25, 25)]))
