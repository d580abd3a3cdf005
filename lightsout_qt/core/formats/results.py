"""What goes into the reader besides the text, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends, Form, Rules


class Answer(StrEnum):
    """The ways to settle a text that can be read in more than one way."""

    TITLE = "title"
    ROW = "row"
    CELLS = "cells"
    GAP = "gap"
    GAPS = "gaps"
    COLUMN = "column"
    MARGIN = "margin"
    ONE = "one"
    SEVERAL = "several"
    SIDE_BY_SIDE = "side-by-side"
    OFF = "off"
    HOLES = "holes"
    FROM_0 = "from-0"
    FROM_1 = "from-1"
    SKIP = "skip"


@dataclass(frozen=True)
class Hints:
    """What the person has said about a text. It wins over what the text says."""

    lit: str | None = None
    hole: str | None = None
    states: int | None = None
    layout: Form | None = None
    answers: frozenset[Answer] = frozenset()
    guess_states: bool = True
    """Whether a 2 among the digits is enough to make a game of three states."""
    order: tuple[str, ...] = ()
    """The symbols of the states, from off, in the order in which a press takes them."""
    goal_digits: str = ""
    """Those of a goal that is given apart from the text. They too show where states count from."""
    rules: Rules | None = None
    """A puzzle that is already set up. Lamps that fit it, and bring no rules, take these."""
    appearance: Appearance = PLAIN
    """How the lamps of `rules` look, and so what their states are called."""
    ends: Ends | None = None
    """It must be known while a wiring is read: where states wrap, steps back are not kept."""


NO_HINTS = Hints()


@dataclass(frozen=True)
class Reading:
    """One board of a text, and what the reader learned about it."""

    board: Board
    notes: tuple[Message, ...] = ()
    """What was assumed, dropped or joined, to be shown to the person."""
    has_rules: bool = False
    """Whether the text gave rules. A bare grid does not, and gets the flat plus shape."""
    name: str = ""
    one_line: bool = False
    """Whether the lamps came as one run, so that their layout is a guess."""
    counts_from: int = 0
    """The digit that stood for off."""
    appearance: Appearance = PLAIN
    given: frozenset[str] = frozenset()
    """The puzzle file's keys that the text gave, whether by key or by notation."""
    unread: tuple[str, ...] = ()
    """Titles, and the lines that the answer `skip` left out. They may have given a rule."""
