"""Cells and press matrices as strings of 0 and 1, for puzzle codes and Flip IDs."""

from collections.abc import Sequence
from itertools import compress
from typing import TypeVar

from lightsout_qt.core.messages import InputError

T = TypeVar("T")

_FROM_TEXT = bytes.maketrans(b"01", b"\0\1")


class BitStream:
    """Reads a code's bits in order. A number takes as many bits as the highest below its limit."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    def take(self, count: int) -> str:
        self._position += count
        if self._position > len(self._bits):
            raise mistyped()
        return self._bits[self._position - count : self._position]

    def number(self, limit: int) -> int:
        number = int(self.take(_width(limit)), 2)
        if number >= limit:
            raise mistyped()
        return number

    def flag(self) -> bool:
        return self.take(1) == "1"

    def choice(self, choices: Sequence[T]) -> T:
        return choices[self.number(len(choices))]

    def cells(self, count: int, states: int) -> tuple[int, ...]:
        return tuple(self.number(states) for _ in range(count))

    def members(self, count: int) -> tuple[int, ...]:
        """Which of the next `count` bits are set."""
        return tuple(index for index, bit in enumerate(self.take(count)) if bit == "1")

    def finish(self) -> None:
        padding = self._bits[self._position :]
        if len(padding) >= 5 or "1" in padding:
            raise mistyped()


def mistyped() -> InputError:
    return InputError("This puzzle code has a typing mistake, or part of it is missing.")


def number_to_bits(number: int, limit: int) -> str:
    return f"{number:0{_width(limit)}b}"


def cells_to_bits(cells: Sequence[int], states: int) -> str:
    bits = {state: number_to_bits(state, states) for state in set(cells)}
    return "".join(map(bits.__getitem__, cells))


def _width(limit: int) -> int:
    return max(1, (limit - 1).bit_length())


def matrix_to_bits(matrix: Sequence[Sequence[int]]) -> str:
    """Bit `press * size + cell` says that the press changes the cell."""
    size = len(matrix)
    bits = bytearray(b"0" * size * size)
    for press, changed in enumerate(matrix):
        for cell in changed:
            bits[press * size + cell] = ord("1")
    return bits.decode()


def matrix_from_bits(bits: str, size: int) -> tuple[tuple[int, ...], ...]:
    cells = list(range(size))  # Shared by all rows, or a dense matrix would fill the memory.
    return tuple(
        tuple(compress(cells, bits[start : start + size].encode().translate(_FROM_TEXT)))
        for start in range(0, size * size, size)
    )
