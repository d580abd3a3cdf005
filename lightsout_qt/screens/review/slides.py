"""What each tab of Review shows: a row of slides, worded when they are shown."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import NamedTuple

from lightsout_qt.board.marks import Marks, direction_in_words
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board, cell_of, direction_of
from lightsout_qt.core.teaching.review import Review, Verdict, board_at_step
from lightsout_qt.core.teaching.shortening import Presses, Waste
from lightsout_qt.widgets.i18n import paragraph, tr, tr_count
from lightsout_qt.widgets.names import cell_in_sentence


class Slide(NamedTuple):
    """A board with its marks, and what is said about it."""

    board: Board
    marks: Marks
    text: str


class Slides(ABC):
    """The slides of one tab, numbered from 0 to `last`."""

    last: int
    free: int
    """How many of the first slides show no solution."""
    curve: tuple[Presses, tuple[Verdict, ...]] | None = None
    """The presses to go at each step, and the verdict on each press."""

    @abstractmethod
    def slide(self, step: int) -> Slide: ...


class _Replay(Slides):
    """Slides that follow a list of presses: slide n is the board after n of them."""

    def __init__(
        self, start: Board, presses: Presses, review: Review, appearance: Appearance
    ) -> None:
        self.last = len(presses)
        self._presses = presses
        self._review = review
        self._appearance = appearance
        self._board = start
        self._step = 0

    def _board_at(self, step: int) -> Board:
        self._board = board_at_step(self._board, self._presses, self._step, step)
        self._step = step
        return self._board

    def _press(self, step: int) -> tuple[Marks, str]:
        """The mark and the words for the press with this number, from 1."""
        rules = self._board.rules
        move = self._presses[step - 1]
        cell = cell_of(move)
        way = direction_of(move)
        appearance = self._appearance
        name = cell_in_sentence(rules, cell, appearance)
        marks = Marks([cell])
        if rules.two_way:
            name = f"{name}, {direction_in_words(rules, cell, way, appearance)}"
            marks = marks._replace(directions={cell: way})
        return marks, tr("Press {step}: {cell}.", step=step, cell=name)


class OwnGame(_Replay):
    """The player's presses, each with its verdict."""

    def __init__(
        self, start: Board, presses: Presses, review: Review, appearance: Appearance
    ) -> None:
        super().__init__(start, presses, review, appearance)
        self.free = self.last + 1
        self.curve = (review.to_go, review.verdicts)

    def slide(self, step: int) -> Slide:
        board = self._board_at(step)
        if not step:
            return Slide(board, Marks(), self._summary())
        marks, press = self._press(step)
        return Slide(board, marks, f"{press}\n{self._verdict(step)}")

    def _summary(self) -> str:
        tally = self._review.tally
        count = self.last
        good = tally[Verdict.CLOSER]
        chasing = tally[Verdict.CHASING]
        text = [tr("Presses that brought you closer: {good} of {all}.", good=good, all=count)]
        if chasing:
            text.append(tr("Of the others, correct chasing: {count}.", count=chasing))
        if not self._review.proven:
            text.append(tr("The figures are upper limits."))
        return paragraph(text)

    def _verdict(self, step: int) -> str:
        before, after = self._review.to_go[step - 1 : step + 1]
        if self._review.verdicts[step - 1] is Verdict.CHASING:
            return tr(
                "✓ Correct chasing, though not the shortest way. To go: {after}.", after=after
            )
        if after < before:
            return tr("✓ Presses to go fell from {before} to {after}.", before=before, after=after)
        if after > before:
            return tr("✗ Presses to go rose from {before} to {after}.", before=before, after=after)
        return tr("✗ Presses to go stayed at {after}.", after=after)


class ShortestSolution(_Replay):
    """The presses that are left, or only the next one where order or direction matters."""

    free = 0

    def __init__(self, start: Board, review: Review, appearance: Appearance) -> None:
        super().__init__(start, review.shortest, review, appearance)
        self.curve = tuple(range(self.last, -1, -1)), (Verdict.CLOSER,) * self.last

    def slide(self, step: int) -> Slide:
        board = self._board_at(step)
        if board.rules.plain_presses:
            marks = Marks(self._presses[step:])
            text = tr_count("%n press wins.", "%n presses win, in any order.", self.last)
        else:
            marks = Marks()
            text = tr_count("%n press wins.", "%n presses win, in this order.", self.last)
            if step < self.last:
                marks, press = self._press(step + 1)
                text += f"\n{press}"
        if not self._review.is_shortest:
            text += " " + tr("A shorter solution may exist.")
        return Slide(board, marks, text)


class WastedPresses(Slides):
    """The repeats, what is left without them, the quiet pattern, and what is left after that.

    Only the first is free, since the presses that are left are a solution too.
    """

    free = 1

    def __init__(self, start: Board, review: Review, waste: Waste) -> None:
        self._start = start
        self._review = review
        self._waste = waste
        self._slides = [self._repeats]
        if waste.total:
            self._slides.append(self._net)
        if waste.pattern:
            self._slides += [self._pattern, self._result]
        self.last = len(self._slides) - 1

    def slide(self, step: int) -> Slide:
        return Slide(self._start, *self._slides[step]())

    def _repeats(self) -> tuple[Marks, str]:
        states = self._start.rules.states
        counts = Counter(self._waste.repeats)
        if not counts:
            return Marks(), f"{tr('None of your presses cancelled out.')} {self._what_is_left()}"
        if set(counts.values()) == {2}:
            which = tr_count(
                "This cell was pressed twice.", "These %n cells were pressed twice.", len(counts)
            )
        else:
            which = tr_count(
                "This cell was pressed {states} times or more.",
                "These %n cells were pressed {states} times or more.",
                len(counts),
                states=states,
            )
        cost = tr_count(
            "%n press cancelled out.", "%n presses cancelled out.", self._waste.in_repeats
        )
        return Marks(self._waste.repeats, made=True), f"{which} {cost}"

    def _net(self) -> tuple[Marks, str]:
        net = self._waste.net
        if self._waste.repeats:
            left = tr_count(
                "Without the repeats, %n press wins.",
                "Without the repeats, %n presses win.",
                len(net),
            )
        else:
            left = tr_count("%n press wins.", "%n presses win, in any order.", len(net))
        return self._solution(net), f"{left} {self._what_is_left()}"

    def _what_is_left(self) -> str:
        """The sentence on what can still be saved once the repeats are gone."""
        saving = self._waste.in_pattern
        if not saving:
            return self._conclusion()
        return tr_count(
            "A quiet pattern saves %n press.", "A quiet pattern saves %n presses.", saving
        )

    def _solution(self, presses: Presses) -> Marks:
        """The marks of Notes, as in the lessons. With more states, only a ring can hold a count."""
        return Marks(notes=presses) if self._start.rules.states == 2 else Marks(presses)

    def _pattern(self) -> tuple[Marks, str]:
        waste = self._waste
        start = self._start
        count = waste.in_pattern
        if waste.repeats:
            saving = tr_count(
                "This quiet pattern saves %n more press.",
                "This quiet pattern saves %n more presses.",
                count,
            )
        else:
            saving = tr_count(
                "This quiet pattern saves %n press.", "This quiet pattern saves %n presses.", count
            )
        if start.press_all(waste.pattern) == start:
            effect = tr("Together, its presses change nothing.")
        else:
            effect = tr("Together, its presses change all lights alike.")
        if start.rules.states == 2:
            marks = Marks(notes=waste.net, pattern=waste.pattern)
            how = tr("Flip every mark inside the frames.")
        else:  # Only a diamond can hold a count.
            marks = Marks(diamonds=waste.pattern)
            how = tr("Add them to your presses, and drop the repeats.")
        return marks, f"{saving} {effect} {how}"

    def _result(self) -> tuple[Marks, str]:
        shortest = self._waste.shortest
        left = tr_count("That leaves %n press.", "That leaves %n presses.", len(shortest))
        return self._solution(shortest), f"{left} {self._conclusion()}"

    def _conclusion(self) -> str:
        if self._review.is_shortest:
            return tr("That is the minimum.")
        return tr("A shorter solution may exist.")
