"""The rules of a puzzle as one value, made of its wiring and its layout.

Cells are numbered from 0: the lamps in reading order, skipping holes, then the separate switches.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Self, TypedDict, Unpack

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.frame import MAX_SIDE, Form, Frame, Span, frame_for, hexagon_spans
from lightsout_qt.core.puzzle.layout import Layout, layout_for
from lightsout_qt.core.puzzle.matrix import (
    Matrix,
    Steps,
    amounts_of,
    bad_matrix,
    clamped,
    is_simple,
    once_each,
    signed,
    steps_of,
    wrapped,
)
from lightsout_qt.core.puzzle.shapes import Shape, shape_table
from lightsout_qt.core.puzzle.wiring import MAX_PRESSABLE, Wiring, check_steps, check_switch_names

__all__ = ["MAX_SIDE", "STATES", "Ends", "Form", "Goal", "Only", "Rules", "Shape"]

STATES = range(2, 10)

_Listed = Mapping[int | str, Iterable[int]]


class Goal(StrEnum):
    """The goals that have a name."""

    OFF = "off"
    ON = "on"
    """Every lamp in state 1."""
    EQUAL = "equal"


class Ends(StrEnum):
    """What happens past a lamp's first and last state."""

    WRAP = "wrap"
    STOP = "stop"
    """A press that would take any lamp out of range is not allowed."""


class Only(StrEnum):
    """Which lamps may be pressed. A separate switch always may."""

    ANY = "any"
    LIT = "lit"
    """Those that are not in their first state."""


class _Options(TypedDict, total=False):
    shape: Shape
    states: int
    holes: tuple[int, ...]
    itself: bool
    backward: bool
    ends: Ends
    only: Only


@dataclass(frozen=True)
class Rules:
    """A puzzle without its position. Rules that mean the same are equal, however they were made."""

    rows: int
    columns: int
    shape: Shape = Shape.PLUS
    wrap: bool = False
    states: int = 2
    goal: tuple[int, ...] = ()
    """The state that each lamp must reach. Left out, it becomes all off."""
    matrix: tuple[Steps | None, ...] = ()
    """For `Shape.MATRIX`: the lamps that a press on each cell changes. It is kept as a `Matrix`,
    which has steps back only under `Ends.STOP`. Where states wrap, they become steps forward."""
    _: KW_ONLY
    form: Form = Form.GRID
    holes: tuple[int, ...] = ()
    """The places without a lamp, counted from 0 in reading order."""
    spans: tuple[Span, ...] = ()
    """For `Form.HEX`: each row's indent in half cells, and its number of places."""
    switches: tuple[str, ...] = ()
    """For `Shape.MATRIX`: the names of the cells that are not lamps."""
    itself: bool = True
    """Whether a shape changes the pressed lamp too."""
    equal: bool = False
    """Whether any state will do as the goal, as long as every lamp has it."""
    backward: bool = False
    """Whether any press can also be made in reverse."""
    ends: Ends = Ends.WRAP
    only: Only = Only.ANY

    @classmethod
    def row(cls, length: int, **options: Unpack[_Options]) -> Self:
        return cls(1, length, form=Form.ROW, **options)

    @classmethod
    def ring(cls, length: int, **options: Unpack[_Options]) -> Self:
        return cls(1, length, form=Form.RING, **options)

    @classmethod
    def hexagon(cls, side: int, **options: Unpack[_Options]) -> Self:
        return cls.hex_rows(hexagon_spans(side), **options)

    @classmethod
    def hex_rows(cls, spans: Iterable[Span], **options: Unpack[_Options]) -> Self:
        """Any board of hexagons, from each row's indent in half cells and its length."""
        rows = tuple(spans)
        longest = max((length for _, length in rows), default=0)
        return cls(len(rows), longest, form=Form.HEX, spans=rows, **options)

    @classmethod
    def cube(cls, side: int = 3, **options: Unpack[_Options]) -> Self:
        return cls(3 * side, 4 * side, form=Form.CUBE, **options)

    def with_goal(self, goal: Goal | str | Sequence[int]) -> Self:
        """These rules with the goal off, on, equal, or a state for each lamp."""
        if not isinstance(goal, str):
            return replace(self, goal=tuple(goal), equal=False)
        kind = Goal(goal)
        state = 1 if kind is Goal.ON else 0
        return replace(self, goal=(state,) * self.size, equal=kind is Goal.EQUAL)

    def with_ends(self, ends: Ends | str) -> Self:
        """These rules with other ends. Going to stops, over half a turn forward is a move back."""
        if Ends(ends) is self.ends or self.shape is not Shape.MATRIX:
            return replace(self, ends=Ends(ends))
        turn = self.states
        presses = {}
        for cell in self.wiring.pressable:
            steps = self.steps(cell).items()
            shorter_way = {lamp: by - turn if 2 * by > turn else by for lamp, by in steps}
            presses[press_key(self, cell)] = shorter_way
        return replace(self, ends=Ends(ends)).with_steps(presses)

    def wired(self, presses: _Listed, back: _Listed | None = None) -> Self:
        """These lamps with free wiring. Each key is a lamp or the name of a separate switch, and
        lists the lamps that it advances, once for every step. Other lamps cannot be pressed.
        `back` lists in the same way the lamps that a press moves back."""
        back = back or {}
        keys = {**presses, **back}
        return self._with_wiring(
            {key: signed(presses.get(key, ()), back.get(key, ())) for key in keys}
        )

    def with_steps(self, presses: Mapping[int | str, Mapping[int, int]]) -> Self:
        """These lamps with free wiring, from how far each press moves each lamp, as in `steps`."""
        return self._with_wiring({key: steps_of(amounts) for key, amounts in presses.items()})

    def with_press(self, cell: int, amounts: Mapping[int, int]) -> Self:
        """These rules with one press rewired. A shape becomes free wiring that does the same."""
        rows = list(self.matrix or self.wiring.effects)
        rows[cell] = steps_of(amounts)
        return replace(self, shape=Shape.MATRIX, wrap=False, matrix=Matrix(rows))

    def _with_wiring(self, presses: Mapping[int | str, Steps]) -> Self:
        names = tuple(key for key in presses if isinstance(key, str))
        keys: list[int | str] = [*range(self.size), *names]
        if presses.keys() - keys:
            raise bad_matrix()
        matrix = Matrix(map(presses.get, keys))
        return replace(self, shape=Shape.MATRIX, wrap=False, matrix=matrix, switches=names)

    def __post_init__(self) -> None:
        self._adopt_frame()
        self._set(
            goal=tuple(self.goal) or (0,) * self.size,
            shape=Shape(self.shape),
            switches=tuple(self.switches),
            ends=Ends(self.ends),
            only=Only(self.only),
        )
        if self.states not in STATES:
            raise InputError("A light has 2 to 9 states, not {states}.", states=self.states)
        self._check_shape()
        if not self.describes(self.goal) or (self.equal and any(self.goal)):
            raise InputError("The goal must give one of the game's states for every light.")
        if self.shape is Shape.MATRIX or self.matrix or self.switches:
            self._adopt_matrix()
            self._check_limits()

    def _set(self, **values: object) -> None:
        """Put fields into their one standard form, while this frozen value is being made."""
        self.__dict__.update(values)

    def _adopt_frame(self) -> None:
        form = Form(self.form)
        if form in (Form.ROW, Form.RING) and self.wrap:
            form = Form.RING
            self._set(wrap=False)
        margin = min((indent for indent, _ in self.spans), default=0)
        spans = tuple((indent - margin, length) for indent, length in self.spans)
        self._set(form=form, spans=spans, holes=tuple(sorted(set(self.holes))))

    def _check_shape(self) -> None:
        if self.form in (Form.HEX, Form.CUBE) and (
            self.wrap or self.shape not in (Shape.PLUS, Shape.MATRIX)
        ):
            raise InputError("Hexagons and cubes take no other shape and no wrapping.")
        if self.shape is Shape.MERLIN and ((self.rows, self.columns) != (3, 3) or self.wrap):
            raise InputError("Merlin is played on a 3×3 board without wrapping.")

    def _adopt_matrix(self) -> None:
        if self.shape is not Shape.MATRIX or self.wrap:
            raise InputError("A press matrix cannot be combined with a shape or with wrapping.")
        check_switch_names(self.switches)
        rows = self.matrix
        if not isinstance(rows, Matrix):
            rows = tuple(once_each(lamps or ()) for lamps in rows)
        if len(rows) != self.cell_count:
            raise bad_matrix()
        if any(steps and max(~steps[0], steps[-1]) >= self.size for steps in rows):
            raise bad_matrix()
        fewest = clamped if self.ends is Ends.STOP else wrapped
        matrix = Matrix(steps and fewest(steps, self.states) for steps in rows)
        self._set(matrix=matrix, itself=True)

    def _check_limits(self) -> None:
        if self.cell_count - len(self.fixed) > MAX_PRESSABLE:
            raise InputError(
                "At most {most} lights and switches can be pressed.", most=MAX_PRESSABLE
            )
        # A Flip ID or a code of version 1 holds a plain matrix of any size, which must still open.
        is_plain = self.states <= 3 and self.full_grid and not self.equal
        if not is_plain or self.backward or self.ordered or not self._single_steps:
            check_steps(self.step_count)

    @cached_property
    def _single_steps(self) -> bool:
        """Whether every press moves each of its lamps forward by one."""
        return all(map(is_simple, filter(None, self.matrix)))

    @property
    def step_count(self) -> int:
        """How many steps the free wiring lists in all."""
        return sum(map(len, filter(None, self.matrix)))

    @cached_property
    def fixed(self) -> tuple[int, ...]:
        """The lamps that cannot be pressed."""
        return tuple(lamp for lamp, steps in enumerate(self.matrix) if steps is None)

    @cached_property
    def frame(self) -> Frame:
        """The places of the lamps and holes."""
        return frame_for(self.form, self.rows, self.columns, self.spans, self.holes)

    @cached_property
    def wiring(self) -> Wiring:
        """The rules as the linear solver sees them: states wrap, and any press is allowed."""
        cells = range(self.cell_count)
        return Wiring(
            self.size,
            self.states,
            self._effects(),
            pressable=tuple(sorted(set(cells).difference(self.fixed))) if self.fixed else cells,
            goal=None if self.equal else self.goal,
            repeats=not self._single_steps,
            symmetric=self.shape not in (Shape.MATRIX, Shape.MERLIN),
            stride=self.columns,
        )

    def _effects(self) -> tuple[Steps, ...]:
        if self.shape is Shape.MATRIX:
            rows = tuple(steps or () for steps in self.matrix)
            if self.ends is Ends.WRAP:
                return rows
            return tuple(wrapped(steps, self.states) for steps in rows)
        table = shape_table(self.frame, self.shape, wrap=self.wrap)
        if self.itself:
            return tuple(table)
        return tuple(
            tuple(lamp for lamp in near if lamp != pressed) for pressed, near in enumerate(table)
        )

    @cached_property
    def layout(self) -> Layout:
        """Where each cell is drawn, and what it is called."""
        return layout_for(self.frame, self.switches)

    @property
    def size(self) -> int:
        """How many lamps there are."""
        return self.frame.size

    @property
    def cell_count(self) -> int:
        """How many lamps and separate switches there are."""
        return self.size + len(self.switches)

    @property
    def full_grid(self) -> bool:
        """Whether the cells are just the rows × columns lamps of a grid, and all can be pressed."""
        return self.form is Form.GRID and not (self.holes or self.switches or self.fixed)

    @property
    def ordered(self) -> bool:
        """Whether a press may be refused, so that the order of presses matters."""
        return self.ends is Ends.STOP or self.only is Only.LIT

    @property
    def two_way(self) -> bool:
        """Whether presses can be made in reverse, and that differs from making them forward."""
        return self.backward and (self.states > 2 or self.ends is Ends.STOP)

    def pin_way(self, plate: int) -> int:
        """Whether a press forward takes a plate's own pin right (1) or left (-1)."""
        return -1 if self.steps(plate).get(plate, 0) < 0 else 1

    def link(self, plate: int, other: int) -> int:
        """Whether another plate moves with this one (1), against it (-1) or not at all (0)."""
        steps = self.steps(plate).get(other, 0) * self.pin_way(plate)
        return max(-1, min(steps, 1))

    @cached_property
    def moves(self) -> tuple[int, ...]:
        """Every `Move`, allowed or not. One back is listed only if it differs from forward."""
        cells = self.wiring.pressable
        if self.two_way:
            return tuple(move for cell in cells for move in (cell, ~cell))
        return tuple(cells)

    @property
    def plain_presses(self) -> bool:
        """Whether neither order nor direction matters."""
        return not (self.ordered or self.two_way)

    @property
    def named_goal(self) -> Goal | None:
        """The name of the goal, or None when it is a pattern."""
        if self.equal:
            return Goal.EQUAL
        if len(set(self.goal)) > 1:
            return None
        return {0: Goal.OFF, 1: Goal.ON}.get(self.goal[0])

    def describes(self, cells: tuple[int, ...]) -> bool:
        """Whether `cells` is a position of this game."""
        return len(cells) == self.size and set(cells).issubset(range(self.states))

    def position(self, cell: int) -> tuple[int, int]:
        """The row and column of a cell, from 1. Separate switches form a row below the lamps."""
        if cell >= self.size:
            return self.rows + 1, cell - self.size + 1
        return self.frame.position(self.frame.lamps[cell])

    def switch_name(self, cell: int) -> str:
        """What a puzzle file calls a cell: a lamp's number from 1, or a switch's name."""
        return str(cell + 1) if cell < self.size else self.switches[cell - self.size]

    def can_press(self, cell: int) -> bool:
        """Whether the cell is a switch at all. See also `Board.allows`."""
        return cell in self.wiring.pressable

    def changed_by(self, cell: int) -> tuple[int, ...]:
        """The lamps that a press on `cell` changes, each listed once."""
        return tuple(self.steps(cell)) if self.wiring.repeats else self.wiring.effects[cell]

    def steps(self, cell: int) -> dict[int, int]:
        """How far a press on `cell` moves each lamp. Only under `Ends.STOP` is any negative."""
        steps = (self.matrix or self.wiring.effects)[cell] or ()
        return amounts_of(steps) if self.wiring.repeats else dict.fromkeys(steps, 1)

    def press_table(self) -> list[tuple[int, ...]]:
        """`changed_by` for every cell."""
        return list(map(self.changed_by, range(self.cell_count)))

    @cached_property
    def _hash(self) -> int:
        """The hash, kept since rules are the key of every cache and a matrix can be large."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        """What is pickled: all but the hash, which differs from one process to the next."""
        return {name: value for name, value in self.__dict__.items() if name != "_hash"}


def press_key(rules: Rules, cell: int) -> int | str:
    """The key of a cell in `Rules.wired`: a lamp's number, or a separate switch's name."""
    return cell if cell < rules.size else rules.switch_name(cell)


def reshaped(rules: Rules, shape: Shape) -> Rules:
    """The same lamps under a shape, without any free wiring or separate switches."""
    return replace(rules, shape=shape, matrix=(), switches=())
