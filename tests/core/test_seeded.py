from collections import Counter

import pytest

from lightsout_qt.core.seeded import SeededRandom


def test_it_is_splitmix64() -> None:
    random = SeededRandom(0)
    assert [random.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_any_integer_is_a_seed() -> None:
    assert SeededRandom(2**70).sample(25, 5) == [15, 19, 6, 5, 20]
    assert SeededRandom(-1).sample(25, 5) == [11, 10, 23, 0, 19]


def test_samples_are_even() -> None:
    random = SeededRandom(1)
    counts = Counter(tuple(random.sample(4, 2)) for _ in range(6000))
    assert len(counts) == 12
    assert all(430 < count < 570 for count in counts.values())


def test_impossible_draws_are_refused() -> None:
    with pytest.raises(ValueError, match="limit"):
        SeededRandom(1).below(0)
    with pytest.raises(ValueError, match="Cannot draw"):
        SeededRandom(1).sample(3, 4)
