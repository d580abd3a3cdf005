import pytest

from lightsout_qt.core.modes.game import Score


@pytest.mark.parametrize(
    ("presses", "helped", "stars"),
    [(6, False, 3), (7, False, 2), (12, False, 2), (13, False, 1), (6, True, 2), (99, True, 1)],
)
def test_stars_for_a_minimum_of_six(presses, helped, stars):
    assert Score(helped, presses).stars(6) == stars


def test_scores_rank_unaided_first_and_then_by_presses():
    assert Score(False, 6) < Score(False, 99) < Score(True, 3) < Score(True, 4)
