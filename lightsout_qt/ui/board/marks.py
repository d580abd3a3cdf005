"""What is drawn over the lamps, and how a screen reader says it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.text.i18n import tr, tr_count


class Marks(NamedTuple):
    rings: Sequence[int] = ()
    """A cell that is listed several times shows how many. So do `diamonds` and `wired`."""
    diamonds: Sequence[int] = ()
    hint: int | None = None
    """A ring that pulses."""
    row: int | None = None
    dots: Collection[int] = ()
    """The cells pressed an odd number of times."""
    pencil: Collection[int] = ()
    """The player's own marks."""
    counted: bool = False
    """Whether even a single ring shows its count."""
    chosen: int | None = None
    """The switch that is being wired."""
    wired: Sequence[int] = ()
    """The lamps that the chosen switch changes."""
    unwired: Collection[int] = ()
    suspects: Collection[int] = ()
    """The lamps of which one may have been copied wrongly."""
    made: bool = False
    """Whether the rings count presses that were made, and not presses to make."""

    def ring_counts(self) -> Counter[int]:
        return Counter([*self.rings, *([] if self.hint is None else [self.hint])])


def mark_words(marks: Marks, rules: Rules) -> dict[int, str]:
    words: dict[int, str] = {}
    counted: list[tuple[Counter[int], Callable[[int], str]]] = [
        (Counter(marks.rings), _made if marks.made else _ring),
        (Counter(marks.diamonds), _diamond),
        (Counter(marks.wired), lambda steps: _wired(steps, rules)),
    ]
    for counts, in_words in counted:
        phrases = {count: in_words(count) for count in set(counts.values())}
        _add(words, {cell: phrases[count] for cell, count in counts.items()})
    for cells, word in (
        (marks.dots, tr("dot")),
        (marks.pencil, tr("pencil mark")),
        (() if marks.chosen is None else [marks.chosen], tr("the chosen switch")),
        (marks.unwired, tr("not wired yet")),
        (marks.suspects, tr("may have been copied wrongly")),
        (() if marks.hint is None else [marks.hint], tr("hint: press this one")),
    ):
        _add(words, dict.fromkeys(cells, word))
    return words


def _add(words: dict[int, str], more: dict[int, str]) -> None:
    """A solution can mark thousands of cells at each press, and few of them have two marks."""
    joined = {cell: f"{words[cell]}, {more[cell]}" for cell in words.keys() & more.keys()}
    words.update(more | joined)


def _ring(count: int) -> str:
    if count <= 2:
        return tr("ring") if count == 1 else tr("ring, press twice")
    return tr_count("ring, press %n time", "ring, press %n times", count)


def _made(count: int) -> str:
    return (
        tr_count("ring, pressed %n time", "ring, pressed %n times", count)
        if count > 1
        else tr("ring")
    )


def _diamond(count: int) -> str:
    if count <= 2:
        return tr("diamond") if count == 1 else tr("diamond, counts twice")
    return tr_count("diamond, counts %n time", "diamond, counts %n times", count)


def _wired(steps: int, rules: Rules) -> str:
    if rules.states == 2:
        return tr("changed by the chosen switch")
    return tr("the chosen switch moves it on by {steps}", steps=steps)
