"""The rules of a puzzle as one value, made of its wiring and its layout.

Cells are numbered from 0: the lamps in reading order, skipping holes, then the separate switches.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from itertools import repeat
from typing import Self, TypedDict, Unpack

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.frame import MAX_SIDE, Form, Frame, Span, frame_for, hexagon_spans
from lightsout_qt.core.puzzle.layout import Layout, layout_for
from lightsout_qt.core.puzzle.shapes import Shape, shape_table
from lightsout_qt.core.puzzle.wiring import (
    MAX_PRESSABLE,
    Wiring,
    check_steps,
    check_switch_names,
    listed,
    net_steps,
    once_each,
    without_full_turns,
    wrapped,
)

__all__ = ["MAX_SIDE", "STATES", "Ends", "Form", "Goal", "Only", "Rules", "Shape"]

STATES = range(2, 10)

_Matrix = tuple[tuple[int, ...], ...]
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


@dataclass(frozen=True, eq=False)
class Rules:
    """A puzzle without its position. Rules that mean the same are equal, however they were made."""

    rows: int
    columns: int
    shape: Shape = Shape.PLUS
    wrap: bool = False
    states: int = 2
    goal: tuple[int, ...] = ()
    """The state that each lamp must reach. Left out, it becomes all off."""
    matrix: tuple[tuple[int, ...], ...] = ()
    """For `Shape.MATRIX`: the lamps that a press on each cell changes."""
    form: Form = field(default=Form.GRID, kw_only=True)
    holes: tuple[int, ...] = field(default=(), kw_only=True)
    """The places without a lamp, counted from 0 in reading order."""
    spans: tuple[Span, ...] = field(default=(), kw_only=True)
    """For `Form.HEX`: each row's indent in half cells, and its number of places."""
    itself: bool = field(default=True, kw_only=True)
    """Whether a shape changes the pressed lamp too."""
    equal: bool = field(default=False, kw_only=True)
    """Whether any state will do as the goal, as long as every lamp has it."""
    switches: tuple[str, ...] = field(default=(), kw_only=True)
    """For `Shape.MATRIX`: the names of the switches that are not lamps."""
    fixed: tuple[int, ...] = field(default=(), kw_only=True)
    """For `Shape.MATRIX`: the lamps that cannot be pressed."""
    repeats: bool = field(default=False, kw_only=True)
    """For `Shape.MATRIX`: whether a lamp that is listed twice advances by two."""
    back: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    """Beside `matrix`: the lamps that each press moves back, once for every step. It is kept only
    under `Ends.STOP`. Where states wrap, a step back becomes steps forward."""
    backward: bool = field(default=False, kw_only=True)
    """Whether any press can also be made in reverse."""
    ends: Ends = field(default=Ends.WRAP, kw_only=True)
    only: Only = field(default=Only.ANY, kw_only=True)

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
        return replace(self, goal=(int(kind is Goal.ON),) * self.size, equal=kind is Goal.EQUAL)

    def with_ends(self, ends: Ends | str) -> Self:
        """These rules with other ends. Going to stops, over half a turn forward is a move back."""
        if Ends(ends) is self.ends or self.shape is not Shape.MATRIX:
            return replace(self, ends=Ends(ends))
        turn = self.states
        presses = {}
        for cell in self.wiring.pressable:
            steps = self.steps(cell).items()
            signed = {lamp: by - turn if 2 * by > turn else by for lamp, by in steps}
            presses[press_key(self, cell)] = signed
        return replace(self, ends=Ends(ends)).with_steps(presses)

    def wired(self, presses: _Listed, back: _Listed | None = None) -> Self:
        """These lamps with free wiring. Each key is a lamp or the name of a separate switch, and
        lists the lamps that it advances, once for every step. Other lamps cannot be pressed.
        `back` lists in the same way the lamps that a press moves back."""
        given = {**presses, **(back or {})}
        names = tuple(key for key in given if isinstance(key, str))
        if any(not isinstance(key, str) and not 0 <= key < self.size for key in given):
            raise _bad_matrix()
        keys: list[int | str] = [*range(self.size), *names]
        return replace(
            self,
            shape=Shape.MATRIX,
            wrap=False,
            matrix=tuple(tuple(presses.get(key, ())) for key in keys),
            back=tuple(tuple(back.get(key, ())) for key in keys) if back else (),
            switches=names,
            fixed=tuple(lamp for lamp in range(self.size) if lamp not in given),
            repeats=True,
        )

    def with_steps(self, presses: Mapping[int | str, Mapping[int, int]]) -> Self:
        """`wired`, from how far each press moves each lamp, as `steps` gives it."""
        forward = {key: listed(steps, 1) for key, steps in presses.items()}
        return self.wired(forward, {key: listed(steps, -1) for key, steps in presses.items()})

    def __post_init__(self) -> None:
        self._adopt_frame()
        self._set(goal=tuple(self.goal) or (0,) * self.size)
        self._set(shape=Shape(self.shape), switches=tuple(self.switches))
        self._set(ends=Ends(self.ends), only=Only(self.only))
        if self.states not in STATES:
            raise InputError("A light has 2 to 9 states, not {states}.", states=self.states)
        self._check_shape()
        if not self.describes(self.goal) or (self.equal and any(self.goal)):
            raise InputError("The goal must give one of the game's states for every cell.")
        if self.shape is Shape.MATRIX or self.matrix or self.back or self.switches or self.fixed:
            self._adopt_matrix()
        else:
            self._set(repeats=False, back=())

    def _set(self, **values: object) -> None:
        self.__dict__.update(values)

    def _adopt_frame(self) -> None:
        form = Form(self.form)
        if form in (Form.ROW, Form.RING) and self.wrap:
            form = Form.RING
            self._set(wrap=False)
        margin = min((indent for indent, _ in self.spans), default=0)
        spans = tuple((indent - margin, length) for indent, length in self.spans)
        self._set(form=form, spans=spans, holes=once_each(self.holes))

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
        matrix = tuple(map(once_each, self.matrix))
        fixed = once_each(self.fixed)
        back = tuple(map(once_each, self.back)) if any(self.back) else ()
        if {len(matrix), len(back or matrix)} != {self.cell_count} or any(
            lamps and (lamps[0] < 0 or lamps[-1] >= self.size) for lamps in (*matrix, *back, fixed)
        ):
            raise _bad_matrix()
        repeats = self.repeats or bool(back)
        if back or (self.repeats and self.ends is Ends.STOP):
            matrix, back = self._net_matrices()
        elif self.repeats:
            matrix = tuple(
                once if len(once) == len(given) else without_full_turns(given, self.states)
                for once, given in zip(matrix, self.matrix, strict=True)
            )
        repeats = repeats and any(len(set(lamps)) < len(lamps) for lamps in (*matrix, *back))
        if any(matrix[lamp] or (back and back[lamp]) for lamp in fixed):
            raise _bad_matrix()
        if self.cell_count - len(fixed) > MAX_PRESSABLE:
            raise InputError(
                "At most {most} lamps and switches can be pressed.", most=MAX_PRESSABLE
            )
        plain = self.states <= 3 and self.full_grid and not (self.equal or repeats)
        if not plain or self.backward or self.ordered:
            check_steps(sum(map(len, (*matrix, *back))))
        self._set(matrix=matrix, back=back, fixed=fixed, repeats=repeats, itself=True)

    def _net_matrices(self) -> tuple[_Matrix, _Matrix]:
        """The steps forward and back, less those that cancel out."""
        net = list(map(net_steps, self.matrix, self.back or repeat(())))
        turn = self.states
        if self.ends is Ends.WRAP:
            return tuple(wrapped(steps, turn) for steps in net), ()
        # A full turn is never allowed, and neither is anything longer.
        net = [{lamp: max(-turn, min(by, turn)) for lamp, by in steps.items()} for steps in net]
        back = tuple(listed(steps, -1) for steps in net)
        return tuple(listed(steps, 1) for steps in net), back if any(back) else ()

    @cached_property
    def frame(self) -> Frame:
        """The places of the lamps and holes."""
        return frame_for(self.form, self.rows, self.columns, self.spans, self.holes)

    @cached_property
    def wiring(self) -> Wiring:
        """The rules as the linear solver sees them: states wrap, and any press is allowed."""
        effects = self.matrix
        if self.shape is not Shape.MATRIX:
            table = shape_table(self.frame, self.shape, wrap=self.wrap)
            if not self.itself:
                table = [tuple(c for c in near if c != own) for own, near in enumerate(table)]
            effects = tuple(table)
        cells = range(self.cell_count)
        repeats = self.repeats or bool(self.back)
        if repeats and self.ends is Ends.STOP:
            effects = tuple(wrapped(self.steps(cell), self.states) for cell in cells)
        return Wiring(
            self.size,
            self.states,
            effects,
            pressable=tuple(sorted(set(cells).difference(self.fixed))) if self.fixed else cells,
            goal=None if self.equal else self.goal,
            repeats=repeats,
            symmetric=self.shape not in (Shape.MATRIX, Shape.MERLIN),
            stride=self.columns,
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

    @cached_property
    def moves(self) -> tuple[int, ...]:
        """Every `Move`, allowed or not. One back is listed only if it differs from forward."""
        cells = self.wiring.pressable
        return tuple(move for cell in cells for move in (cell, ~cell)[: 1 + self.two_way])

    @property
    def plain_presses(self) -> bool:
        """Whether neither order nor direction matters."""
        return not (self.ordered or self.two_way)

    @property
    def named_goal(self) -> Goal | None:
        """None when the goal is a pattern."""
        if self.equal:
            return Goal.EQUAL
        return {0: Goal.OFF, 1: Goal.ON}.get(self.goal[0]) if len(set(self.goal)) == 1 else None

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
        forward = (self.matrix or self.wiring.effects)[cell]
        return net_steps(forward, self.back[cell] if self.back else ())

    def press_table(self) -> list[tuple[int, ...]]:
        """`changed_by` for every cell."""
        return list(map(self.changed_by, range(self.cell_count)))

    @cached_property
    def _values(self) -> tuple[object, ...]:
        """All but the matrix."""
        return tuple(getattr(self, own.name) for own in fields(self) if own.name != "matrix")

    @cached_property
    def _hash(self) -> int:
        return hash((self._values, self.matrix))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        if self._values != other._values:
            return False
        if self.matrix is not other.matrix:
            if hash(self) != hash(other) or self.matrix != other.matrix:
                return False
            other._set(matrix=self.matrix)  # Shared, so that comparing them again costs nothing.
        return True

    def __getstate__(self) -> dict[str, object]:
        """Without the hash, which differs from one process to the next."""
        return {name: value for name, value in self.__dict__.items() if name != "_hash"}


def press_key(rules: Rules, cell: int) -> int | str:
    """The key of a cell in `Rules.wired`: a lamp's number, or a separate switch's name."""
    return cell if cell < rules.size else rules.switch_name(cell)


def reshaped(rules: Rules, shape: Shape) -> Rules:
    """The same lamps under a shape, without any free wiring or separate switches."""
    return replace(rules, shape=shape, matrix=(), back=(), switches=(), fixed=())


def _bad_matrix() -> InputError:
    return InputError("The press matrix must list cells of the board for every press.")
