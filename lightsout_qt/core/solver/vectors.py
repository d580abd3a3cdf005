"""Vectors over GF(2) and GF(3), packed into integers so that one operation handles every digit."""

import operator
from collections.abc import Callable, Iterable, Sequence

_TO_TEXT = bytes.maketrans(b"\0\1\2", b"012")
_FROM_TEXT = bytes.maketrans(b"012", b"\0\1\2")


class Space:
    """Vectors of `length` digits, with digit 0 in the lowest bits.

    A binary digit takes one bit. A ternary digit takes four, so that sums do not carry.
    """

    add: Callable[[int, int], int]
    negate: Callable[[int], int]
    weight: Callable[[int], int]
    """The sum of the digits: how many presses a vector of presses makes."""

    def __init__(self, states: int, length: int) -> None:
        self.states = states
        self.length = length
        self.bits = 1 if states == 2 else 4
        self._digit_mask = (1 << self.bits) - 1
        self._ones = ((1 << self.bits * length) - 1) // self._digit_mask
        self._twos = self._ones << 1
        self._format = f"0{length}{'b' if states == 2 else 'x'}"
        if states == 2:
            self.add = operator.xor
            self.negate = operator.pos
            self.weight = int.bit_count
        else:
            self.add = self._add3
            self.negate = self._negate3
            self.weight = self._weight3

    def _add3(self, left: int, right: int) -> int:
        total = left + right
        return total - 3 * ((total + self._ones) >> 2 & self._ones)

    def _negate3(self, vector: int) -> int:
        return (vector & self._ones) << 1 | (vector & self._twos) >> 1

    def _weight3(self, vector: int) -> int:
        return vector.bit_count() + (vector & self._twos).bit_count()

    def unit(self, place: int) -> int:
        """The vector with a 1 at this place, and 0 elsewhere."""
        return 1 << place * self.bits

    def digit(self, vector: int, place: int) -> int:
        return vector >> place * self.bits & self._digit_mask

    def last_place(self, vector: int) -> int:
        """The highest place that is not zero, or -1."""
        return (vector.bit_length() - 1) // self.bits

    def support(self, vector: int) -> int:
        """A bit mask that keeps just the places where `vector` is not zero."""
        return vector if self.states == 2 else ((vector | vector >> 1) & self._ones) * 3

    def times(self, vector: int, factor: int) -> int:
        return (0, *self.multiples(vector))[factor % self.states]

    def multiples(self, vector: int) -> tuple[int, ...]:
        """The vector's multiples, other than zero."""
        return (vector,) if self.states == 2 else (vector, self.negate(vector))

    def pivot(self, vectors: Sequence[int], place: int) -> int:
        """A combination of `vectors`, none of them zero at `place`, that can cancel each there."""
        return self.times(vectors[0], self.digit(vectors[0], place))

    def cancel(self, vector: int, pivot: int, place: int) -> int:
        """`vector` plus the multiple of `pivot` that leaves the least at `place`."""
        digit = self.digit(vector, place)
        if not digit:
            return vector
        same = digit == self.digit(pivot, place)
        return self.add(vector, self.negate(pivot) if same else pivot)

    def dot(self, left: int, right: int) -> int:
        if self.states == 2:
            return (left & right).bit_count() & 1
        return ((left & right).bit_count() - (left & self.negate(right)).bit_count()) % 3

    def span(self, basis: Iterable[int], start: int = 0) -> list[int]:
        """`start` plus every combination of the basis."""
        add = self.add
        vectors = [start]
        for vector in basis:
            vectors += [add(known, step) for step in self.multiples(vector) for known in vectors]
        return vectors

    def pack(self, digits: Iterable[int]) -> int:
        """The vector with these digits."""
        return int(bytes(digits)[::-1].translate(_TO_TEXT) or b"0", 1 << self.bits)

    def unpack(self, vector: int) -> bytes:
        """One byte for each digit."""
        return format(vector, self._format).encode().translate(_FROM_TEXT)[::-1][: self.length]

    def places(self, vector: int) -> list[int]:
        """The places in order, each as many times as its digit says."""
        digits = self.unpack(vector)
        return [place for place, digit in enumerate(digits) if digit for _ in range(digit)]

    def transpose(self, vectors: Sequence[int]) -> list[int]:
        """For each place, the digits that `vectors` have there, as one vector."""
        text = "".join([format(vector, self._format) for vector in reversed(vectors)])
        starts = reversed(range(self.length))
        return [int(text[start :: self.length] or "0", 1 << self.bits) for start in starts]
