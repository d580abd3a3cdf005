"""How a mode keeps values between launches, without knowing where they are stored."""

from collections.abc import Callable, Mapping
from typing import Generic, Protocol, TypeVar

Value = TypeVar("Value")
Changes = dict[str, str | Callable[[str | None], str | None] | None]
"""For each key, its new text, or a way to make that from the stored one. None erases it."""

_LARGEST = 10**12


class Records(Protocol):
    def get(self, key: str) -> str | None: ...

    def group(self, name: str) -> Mapping[str, str]: ...


class Table(Generic[Value]):
    """Named values of one kind. `parse` and `check_name` raise ValueError for the impossible."""

    def __init__(
        self, group: str, parse: Callable[[str], Value], check_name: Callable[[str], object]
    ) -> None:
        self.group, self._parse, self._check_name = group, parse, check_name

    def get(self, records: Records, name: str) -> Value | None:
        text = records.get(f"{self.group}/{name}")
        return self._parse(text) if text else None

    def update(self, name: str, change: Callable[[Value | None], Value]) -> Changes:
        """`change` gets the value on disk, so that another window's work is never undone."""
        return {
            f"{self.group}/{name}": lambda text: str(change(self._parse(text) if text else None))
        }

    def erase(self, records: Records) -> Changes:
        return {f"{self.group}/{name}": None for name in records.group(self.group)}

    def check(self, name: str, text: str) -> None:
        self._check_name(name)
        self._parse(text)


def number(text: str) -> int:
    require(text.isascii() and text.isdigit() and int(text) < _LARGEST)
    return int(text)


def either(text: str, yes: str, no: str) -> bool:
    require(text in (yes, no))
    return text == yes


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("An impossible value.")
