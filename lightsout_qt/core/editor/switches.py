"""Edits of the wiring. The first one turns a shape into the free wiring that does the same."""

from collections.abc import Iterable, Iterator
from itertools import count, product
from string import ascii_uppercase

from lightsout_qt.core.puzzle.rules import Rules, Shape


def unwired(rules: Rules) -> list[int]:
    """The cells that can be pressed, but change nothing yet."""
    pressable = rules.wiring.pressable if rules.shape is Shape.MATRIX else ()
    return [cell for cell in pressable if not rules.matrix[cell]]


def with_effect(rules: Rules, cell: int, lamps: Iterable[int]) -> Rules:
    """`lamps` lists each lamp once for every step that the press advances it."""
    return rules.wired({**_presses(rules), _key(rules, cell): tuple(lamps)})


def with_new_switch(rules: Rules) -> Rules:
    name = next(name for name in _names() if name not in rules.switches)
    return rules.wired({**_presses(rules), name: ()})


def without_switch(rules: Rules, cell: int) -> Rules:
    """A separate switch goes. A lamp stays, but can no longer be pressed."""
    presses = _presses(rules)
    presses.pop(_key(rules, cell), None)
    return rules.wired(presses)


def _key(rules: Rules, cell: int) -> int | str:
    return cell if cell < rules.size else rules.switch_name(cell)


def _presses(rules: Rules) -> dict[int | str, tuple[int, ...]]:
    return {_key(rules, cell): rules.wiring.effects[cell] for cell in rules.wiring.pressable}


def _names() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
