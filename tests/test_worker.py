from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.worker import fits_in_a_frame


def test_small_games_need_no_thread():
    assert [key for key, rules in PRESETS.items() if not fits_in_a_frame(rules)] == ["lit-only"]
    assert not fits_in_a_frame(Rules.row(7, states=7, ends="stop"))
    assert not any(map(fits_in_a_frame, [Rules(19, 19), Rules(5, 5, wrap=True), Rules(25, 25)]))


def test_a_large_wiring_is_judged_without_being_set_up(monkeypatch):
    monkeypatch.delattr("lightsout_qt.worker.system_for")
    switches = Rules.row(3).wired({f"S{number}": [0] for number in range(40)})
    assert not any(map(fits_in_a_frame, [switches, Rules(8, 8, Shape.ROW_COLUMN), Rules.cube(4)]))


def test_only_the_plain_five_by_five_counts_as_the_classic():
    assert fits_in_a_frame(Rules(5, 5).with_goal("on"))
    assert not any(map(fits_in_a_frame, [Rules(5, 5, states=6), Rules(5, 5, itself=False)]))
