"""Random numbers that a seed fixes on every system and Python version, unlike `random`'s."""

_WORD = 1 << 64
_MASK = _WORD - 1


class SeededRandom:
    """The SplitMix64 generator. Shared seeds and daily puzzles rely on it never changing."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK
        rest = abs(seed) >> 64
        while rest:
            self._state = self._next_word() ^ (rest & _MASK)
            rest >>= 64

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, each equally likely."""
        if not 0 < limit <= _WORD:
            raise ValueError(f"The limit must be from 1 to 2**64, not {limit}.")
        unbiased = _WORD - _WORD % limit
        while (word := self._next_word()) >= unbiased:
            pass
        return word % limit

    def sample(self, limit: int, count: int) -> list[int]:
        """`count` different numbers below `limit`, in random order."""
        if not 0 <= count <= limit:
            raise ValueError(f"Cannot draw {count} different numbers below {limit}.")
        numbers = list(range(limit))
        for place in range(count):
            other = place + self.below(limit - place)
            numbers[place], numbers[other] = numbers[other], numbers[place]
        return numbers[:count]

    def _next_word(self) -> int:
        word = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        word = ((word ^ word >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        word = ((word ^ word >> 27) * 0x94D049BB133111EB) & _MASK
        return word ^ word >> 31
