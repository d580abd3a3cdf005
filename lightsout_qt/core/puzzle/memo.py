"""Remembers what was worked out for some rules, without keeping a large matrix alive."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from lightsout_qt.core.puzzle.rules import Rules

T = TypeVar("T")

_MOST_SMALL = 16


class Memo(Generic[T]):
    """A cache of the latest few values. Of large rules it holds one, while they are in use."""

    def __init__(self) -> None:
        self._small: OrderedDict[Rules, T] = OrderedDict()
        self._large: WeakKeyDictionary[Rules, T] = WeakKeyDictionary()
        self._lock = Lock()

    def get(self, rules: Rules, make: Callable[[], T]) -> T:
        """The value for `rules`. It must not refer to them, or they would never be let go."""
        with self._lock:
            if rules in self._small:
                self._small.move_to_end(rules)
                return self._small[rules]
            if rules in self._large:
                return self._large[rules]
            if rules.wiring.large:
                self._large.clear()
        value = make()
        with self._lock:
            (self._large if rules.wiring.large else self._small)[rules] = value
            if len(self._small) > _MOST_SMALL:
                self._small.popitem(last=False)
        return value

    def clear(self) -> None:
        with self._lock:
            self._small.clear()
            self._large.clear()
