"""Cells and press matrices as strings of 0 and 1, for puzzle codes and Flip IDs."""

from collections.abc import Sequence
from itertools import compress

_DIGIT_BITS = {2: ("0", "1"), 3: ("00", "01", "10")}
_FROM_TEXT = bytes.maketrans(b"01", b"\0\1")


def cells_to_bits(cells: Sequence[int], states: int) -> str:
    return "".join(map(_DIGIT_BITS[states].__getitem__, cells))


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
