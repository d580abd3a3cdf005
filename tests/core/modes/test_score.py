from itertools import product

import pytest

from lightsout_qt.core.modes.score import Score, clock_face


@pytest.mark.parametrize(
    ("presses", "helped", "stars"),
    [
        (6, False, (True, True, True)),
        (99, False, (True, True, False)),
        (6, True, (True, False, True)),
        (7, True, (True, False, False)),
    ],
)
def test_each_star_is_for_one_thing(presses, helped, stars):
    score = Score(presses, 6, helped)
    assert (score.stars, score.perfect) == (stars, all(stars))


def test_no_result_has_fewer_stars_than_format_1_gave_it():
    for presses, helped in product(range(6, 30), (False, True)):
        before = max(1, (3 if presses == 6 else 2 if presses <= 12 else 1) - helped)
        assert sum(Score(presses, 6, helped).stars) >= before


def test_scores_rank_unaided_first_then_by_presses_then_by_time():
    ranked = [Score(6, 6, False, 40), Score(6, 6, False, 41), Score(99, 6, False, 1)]
    ranked += [Score(6, 6, True), Score(7, 6, True)]
    for (first, one), (second, other) in product(enumerate(ranked), repeat=2):
        assert bool(one.news(other, "New")) == (first < second)
        assert one.or_better(other) == ranked[min(first, second)]


def test_a_first_score_or_a_first_time_is_kept_but_beats_nothing():
    timed, untimed = Score(6, 6, False, 40), Score(6, 6)
    assert (timed.news(None, "New"), timed.news(untimed, "New"), untimed.news(timed, "New")) == (
        None,
    ) * 3
    assert timed.or_better(None) == timed.or_better(untimed) == untimed.or_better(timed) == timed


def test_the_clock_face():
    assert [*map(clock_face, (0, 48, 600, 3661))] == ["0:00", "0:48", "10:00", "1:01:01"]
