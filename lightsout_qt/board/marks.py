"""What is drawn over the lamps, and how a screen reader says it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board, cell_of
from lightsout_qt.core.puzzle.rules import Ends, Rules
from lightsout_qt.widgets.i18n import tr, tr_count


class Marks(NamedTuple):
    """Rings to press, diamonds to look at, a row to work on, and the like."""

    rings: Sequence[int] = ()
    """The cells to press. One that is listed several times shows a count, as in `diamonds`."""
    diamonds: Sequence[int] = ()
    hint: int | None = None
    """A ring that pulses."""
    row: int | None = None
    directions: Mapping[int, int] = {}
    """1 or -1 for each ring that shows an arrow."""
    notes: Collection[int] = ()
    """The player's own marks."""
    pattern: Collection[int] = ()
    """The cells of a quiet pattern, which are framed."""
    counted: bool = False
    """Whether even a single ring shows its count."""
    made: bool = False
    """Whether the rings count presses that were made, and not presses to make."""
    aside: bool = False
    """Whether marks keep off the faces of the lamps, as they always do off a number or an arrow."""
    numbered: bool = False
    """Whether each lamp shows its number."""
    chosen: int | None = None
    """The switch that is being wired."""
    wired: Sequence[int] = ()
    """The lamps that the chosen switch moves forward."""
    wired_back: Sequence[int] = ()
    unwired: Collection[int] = ()
    recorded: Collection[int] = ()
    """The switches whose wiring the player has seen in their game."""
    assumed: Collection[int] = ()
    suspects: Collection[int] = ()
    """The lamps of which one may have been copied wrongly."""
    stops: Collection[int] = ()
    """The lamps at a stop. The view fills in these and `blocked`, by `with_stops`."""
    blocked: Collection[int] = ()
    """The cells that a stop keeps from being pressed either way."""

    def ring_counts(self) -> Counter[int]:
        """How many presses each ring stands for. The hint is a ring too."""
        counts = Counter(self.rings)
        if self.hint is not None:
            counts[self.hint] += 1
        return counts

    def plain_direction(self, cell: int) -> int:
        """The way that a plain press goes: with the cell's arrow, or else forward."""
        return self.directions.get(cell, 1)

    def with_stops(self, board: Board) -> "Marks":
        """These marks, and those that the position itself calls for."""
        rules = board.rules
        if rules.ends is not Ends.STOP:
            return self
        blocked = set(rules.wiring.pressable).difference(map(cell_of, board.allowed_moves()))
        return self._replace(stops=board.at_stop if rules.states > 2 else (), blocked=blocked)


def mark_words(marks: Marks, rules: Rules, appearance: Appearance) -> dict[int, str]:
    """What is said for the marks on each cell that has any."""
    words: dict[int, str] = {}
    counted: list[tuple[Sequence[int], Callable[[int], str]]] = [
        (marks.rings, _made if marks.made else _ring),
        (marks.diamonds, _diamond),
        (marks.wired, lambda steps: _wired(steps, rules)),
        (marks.wired_back, lambda n: tr("the chosen switch turns it back by {steps}", steps=n)),
    ]
    for cells, in_words in counted:
        counts = Counter(cells)
        phrases = {count: in_words(count) for count in set(counts.values())}
        _add(words, {cell: phrases[count] for cell, count in counts.items()})
    for marked, word in (
        (marks.notes, tr("marked")),
        (marks.pattern, tr("in the pattern")),
        (() if marks.chosen is None else [marks.chosen], tr("the chosen switch")),
        (marks.unwired, tr("not wired yet")),
        (marks.recorded, tr("recorded")),
        (marks.assumed, tr("assumed, not recorded")),
        (marks.suspects, tr("may have been copied wrongly")),
        (marks.stops, tr("at its limit")),
        (() if marks.hint is None else [marks.hint], tr("hint: press this one")),
    ):
        _add(words, dict.fromkeys(marked, word))
    for cell, way in marks.directions.items():
        _add(words, {cell: direction_in_words(rules, cell, way, appearance)})
    _add(words, dict.fromkeys(marks.blocked, tr("cannot be pressed")))
    return words


def _add(words: dict[int, str], more: dict[int, str]) -> None:
    """Append `more` to `words`, in bulk, since a solution can mark thousands of cells."""
    joined = {cell: f"{words[cell]}, {more[cell]}" for cell in words.keys() & more.keys()}
    words.update(more | joined)


def direction_in_words(rules: Rules, cell: int, direction: int, appearance: Appearance) -> str:
    """Which way a press goes, as part of a sentence."""
    if appearance.style is Style.PINS and cell < rules.size:
        return tr("pin right") if direction == rules.pin_way(cell) else tr("pin left")
    return tr("press forward") if direction > 0 else tr("press in reverse")


def _ring(count: int) -> str:
    if count <= 2:
        return tr("ring") if count == 1 else tr("ring, press twice")
    return tr_count("ring, press %n time", "ring, press %n times", count)


def _made(count: int) -> str:
    if count == 1:
        return tr("ring")
    return tr_count("ring, pressed %n time", "ring, pressed %n times", count)


def _diamond(count: int) -> str:
    if count <= 2:
        return tr("diamond") if count == 1 else tr("diamond, counts twice")
    return tr_count("diamond, counts %n time", "diamond, counts %n times", count)


def _wired(steps: int, rules: Rules) -> str:
    if rules.states == 2:
        return tr("changed by the chosen switch")
    return tr("the chosen switch turns it forward by {steps}", steps=steps)
