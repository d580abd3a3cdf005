"""Vectors modulo 4 to 9, packed into integers with a byte for each digit.

Modulo 4, 6, 8 and 9 some digits have no inverse. A pivot is then scaled to a divisor of the
modulus, and cancels only the multiples of that divisor.
"""

import operator
from collections.abc import Iterable, Sequence
from functools import cache
from math import gcd

from lightsout_qt.core.solver.vectors import Space

_TO_MASK = bytes([0, *[255] * 255])


class Residues(Space):
    """A `Space` for four to nine states."""

    def __init__(self, states: int, length: int) -> None:
        self.states = states
        self.length = length
        self.bits = 8
        self._digit_mask = 255
        self._ones = int.from_bytes(b"\1" * length)
        self._to_carry = (128 - states) * self._ones
        self._products = _products(states)
        self.add = self._add
        self.negate = self._negate
        self.weight = self._weight

    def _add(self, left: int, right: int) -> int:
        total = left + right
        return total - self.states * ((total + self._to_carry) >> 7 & self._ones)

    def _negate(self, vector: int) -> int:
        return self.times(vector, -1)

    def _weight(self, vector: int) -> int:
        return sum(vector.to_bytes(self.length))

    def _translated(self, vector: int, table: bytes) -> int:
        return int.from_bytes(vector.to_bytes((vector.bit_length() + 7) // 8).translate(table))

    def times(self, vector: int, factor: int) -> int:
        return self._translated(vector, self._products[factor % self.states])

    def support(self, vector: int) -> int:
        return self._translated(vector, _TO_MASK)

    def multiples(self, vector: int) -> tuple[int, ...]:
        every = (self.times(vector, factor) for factor in range(1, self.states))
        return tuple(dict.fromkeys(filter(None, every)))

    def pivot(self, vectors: Sequence[int], place: int) -> int:
        states = self.states
        pivot = 0
        divisor = gcd(states, *(self.digit(vector, place) for vector in vectors))
        for vector in vectors:
            digit = self.digit(vector, place)
            if gcd(states, digit) == divisor:
                pivot = vector
                break
        else:  # Only modulo 6, where an even digit and a 3 add up to one that has an inverse.
            by_parity = {self.digit(vector, place) % 2: vector for vector in vectors}
            pivot = self.add(by_parity[0], by_parity[1])
        digit = self.digit(pivot, place)
        units = (factor for factor in range(1, states) if gcd(factor, states) == 1)
        return self.times(pivot, next(unit for unit in units if unit * digit % states == divisor))

    def cancel(self, vector: int, pivot: int, place: int) -> int:
        factor = self.digit(vector, place) // self.digit(pivot, place)
        return self.add(vector, self.times(pivot, -factor)) if factor else vector

    def dot(self, left: int, right: int) -> int:
        total: int = sum(map(operator.mul, self.unpack(left), self.unpack(right)))
        return total % self.states

    def span(self, basis: Iterable[int], start: int = 0) -> list[int]:
        vectors = {start: None}
        for vector in basis:
            known = list(vectors)
            step = vector
            while self.add(start, step) not in vectors:
                vectors.update({self.add(old, step): None for old in known})
                step = self.add(step, vector)
        return list(vectors)

    def pack(self, digits: Iterable[int]) -> int:
        return int.from_bytes(bytes(digits), "little")

    def unpack(self, vector: int) -> bytes:
        return vector.to_bytes(self.length, "little")

    def transpose(self, vectors: Sequence[int]) -> list[int]:
        digits = b"".join(map(self.unpack, vectors))
        return [self.pack(digits[place :: self.length]) for place in range(self.length)]


def space_for(states: int, length: int) -> Space:
    """The packed vectors that suit this number of states."""
    return Space(states, length) if states <= 3 else Residues(states, length)


@cache
def _products(states: int) -> list[bytes]:
    digits = range(states)
    return [bytes(digit * factor % states for digit in digits).ljust(256) for factor in digits]
