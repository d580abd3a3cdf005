"""The settings of a puzzle: which are on offer, and what a change to each does to the board."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from itertools import count, product
from string import ascii_uppercase

from lightsout_qt.core.editor.moving import (
    Presses,
    only_switches,
    sources_of,
    with_holes,
    with_places,
)
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.frame import MAX_LINE, MAX_SIDE
from lightsout_qt.core.puzzle.presets import CUSTOM_SHAPES, CUSTOM_SIZES, MAKERS, side_of
from lightsout_qt.core.puzzle.rules import (
    STATES,
    Ends,
    Form,
    Goal,
    Only,
    Rules,
    Shape,
    press_key,
    reshaped,
)

Change = Callable[[Board], Board]
GoalChoice = int | Goal | None
"""A state for every lamp, `Goal.EQUAL`, or None for a goal that is drawn."""


class Kind(StrEnum):
    """The layouts to choose from."""

    GRID = "grid"
    ROW = "row"
    RING = "ring"
    HEX = "hex"
    CUBE = "cube"
    SWITCHES = "switches"

    @property
    def has_rows(self) -> bool:
        """Whether its size is a number of rows and of columns, and not one number."""
        return self in (Kind.GRID, Kind.SWITCHES)


class Option(Enum):
    """The rarer rules, which are either on or off."""

    ITSELF = auto()
    WRAP = auto()
    BACKWARD = auto()
    STOPS = auto()
    LIT_ONLY = auto()

    @property
    def usual(self) -> bool:
        """Whether it is on in the classic game."""
        return self is Option.ITSELF


@dataclass(frozen=True)
class Scope:
    """The settings that a form for rules offers."""

    sizes: Mapping[Kind, range]
    """For each layout on offer, the lamps along a side, or in the whole of a row or a ring."""
    shapes: tuple[Shape, ...]
    goals: tuple[GoalChoice, ...]
    options: tuple[Option, ...]

    def shapes_for(self, kind: Kind) -> tuple[Shape, ...]:
        """What a press can be set to change. Separate switches are always wired by hand."""
        if kind is Kind.GRID:
            return self.shapes
        fitting = (Shape.MATRIX,) if kind is Kind.SWITCHES else (Shape.PLUS, Shape.MATRIX)
        return tuple(shape for shape in self.shapes if shape in fitting)

    def goals_for(self, rules: Rules) -> list[GoalChoice]:
        """The goals on offer, without the states that these lamps lack."""
        return [goal for goal in self.goals if not isinstance(goal, int) or goal < rules.states]

    def options_for(self, rules: Rules) -> dict[Option, bool]:
        """Each option that has a meaning under these rules, and whether it is on."""
        options = {Option.BACKWARD: rules.backward, Option.STOPS: rules.ends is Ends.STOP}
        if rules.shape is not Shape.MATRIX:
            options[Option.ITSELF] = rules.itself
            if rules.form is Form.GRID:
                options[Option.WRAP] = rules.wrap
        if not only_switches(rules):
            options[Option.LIT_ONLY] = rules.only is Only.LIT
        return {option: is_on for option, is_on in options.items() if option in self.options}


ANY_PUZZLE = Scope(
    sizes={
        Kind.GRID: range(1, MAX_SIDE + 1),
        Kind.ROW: range(1, MAX_LINE + 1),
        Kind.RING: range(1, MAX_LINE + 1),
        Kind.HEX: range(1, MAX_SIDE // 2 + 1),  # It is about two sides across.
        Kind.CUBE: range(1, MAX_SIDE // 4 + 1),  # Unfolded, it is four faces across.
        Kind.SWITCHES: range(1, MAX_SIDE + 1),
    },
    shapes=(*CUSTOM_SHAPES, Shape.MATRIX),
    goals=(*range(STATES[-1]), Goal.EQUAL, None),
    options=tuple(Option),
)
"""Solve offers everything."""
CUSTOM_GAME = Scope(
    sizes={Kind(form): sizes for form, sizes in CUSTOM_SIZES.items()},
    shapes=CUSTOM_SHAPES,
    goals=(0, 1, Goal.EQUAL),
    options=(Option.ITSELF, Option.WRAP),
)
"""Play offers the rules that can have levels and scores."""

STYLES = (Style.LAMPS, Style.COLOURS, Style.NUMBERS, Style.ARROWS, Style.PINS)
"""The looks to choose from. States with names come only from a text or a known game."""

_CLASSIC_SIZE = 5
_FIRST_SIZE = {Kind.RING: 8, Kind.HEX: 3, Kind.CUBE: 3}
"""The size that a layout starts with, where the classic one would be too few lamps or too many."""
_LEAST_USUAL_SIZE = {Kind.ROW: 2, Kind.RING: 3, Kind.HEX: 2}
"""Any smaller, and these layouts no longer look like themselves."""


def kind_of(rules: Rules) -> Kind:
    """Which of the layouts to choose from these rules have."""
    is_panel = rules.switches and only_switches(rules) and rules.form in (Form.ROW, Form.GRID)
    return Kind.SWITCHES if is_panel and rules.columns <= MAX_SIDE else Kind(rules.form)


def least_usual_size(kind: Kind) -> int:
    """The smallest size that is worth a button of its own."""
    return _LEAST_USUAL_SIZE.get(kind, 1)


def goal_of(rules: Rules) -> GoalChoice:
    """Which of the goals to choose from these rules have."""
    if rules.equal:
        return Goal.EQUAL
    return rules.goal[0] if len(set(rules.goal)) == 1 else None


def styles_for(rules: Rules) -> list[Style]:
    """The looks that can show these rules."""
    return [style for style in STYLES if Appearance(style).fitted(rules).style is style]


def with_style(appearance: Appearance, style: Style) -> Appearance:
    """Another look. Numbers start at 1, as they do in most games."""
    return replace(appearance, style=style, names=(), first=1 if style is Style.NUMBERS else 0)


def with_colour(appearance: Appearance, state: int, colour: str) -> Appearance:
    """A state in another colour. One that has this colour already takes the old one in exchange."""
    old = appearance.names[state]
    exchange = {colour: old, old: colour}
    return replace(appearance, names=tuple(exchange.get(name, name) for name in appearance.names))


def with_kind(board: Board, kind: Kind) -> Board:
    """The board in another layout. A single line of lamps keeps its length where it can."""
    old = board.rules
    if kind is kind_of(old):
        return board
    size = _FIRST_SIZE.get(kind, _CLASSIC_SIZE)
    has_lines = kind not in (Kind.HEX, Kind.CUBE)
    if old.rows == 1 and has_lines and old.columns in ANY_PUZZLE.sizes[kind]:
        size = old.columns
    if kind_of(old) is Kind.SWITCHES and kind in (Kind.GRID, Kind.ROW):
        board = with_shape(board, Shape.PLUS)  # With its switches it would be the same kind again.
    rows = _CLASSIC_SIZE if kind is Kind.GRID else 1
    board = with_places(board, _places(kind, rows, size))
    rules = board.rules
    if kind is Kind.SWITCHES:
        kept: Presses = {key: own for key, own in _presses(rules).items() if isinstance(key, str)}
        return Board(rules.with_steps(kept or {"A": {}}), board.cells)
    has_only_idle_switches = rules.switches and not any(rules.wiring.effects)
    return with_shape(board, Shape.PLUS) if has_only_idle_switches else board


def with_rows(board: Board, rows: int) -> Board:
    """A grid, or lamps with switches, with so many rows."""
    return with_size(board, rows, side_of(board.rules))


def with_side(board: Board, side: int) -> Board:
    """The board with so many columns, lamps in its line, or lamps along its side."""
    return with_size(board, board.rules.rows, side)


def with_size(board: Board, rows: int, size: int) -> Board:
    """The board at another size. `rows` counts only for a grid, and for lamps with switches."""
    return with_places(board, _places(kind_of(board.rules), rows, size))


def with_hole_toggled(board: Board, place: int) -> Board:
    """The board with the lamp at this place taken out, or put back."""
    return with_holes(board, tuple({*board.rules.holes} ^ {place}))


def with_shape(board: Board, shape: Shape) -> Board:
    """The board with another reach for each press. With `Shape.MATRIX`, all is unwired."""
    rules = board.rules
    if shape is rules.shape:
        return board
    if shape is Shape.MATRIX:
        return Board(rules.wired(dict.fromkeys(range(rules.size), ())), board.cells)
    return Board(reshaped(rules, shape), board.cells)


def with_option(board: Board, option: Option, is_on: bool) -> Board:
    """The board with one of the rarer rules turned on or off."""
    rules = board.rules
    match option:
        case Option.ITSELF:
            rules = replace(rules, itself=is_on)
        case Option.WRAP:
            # Merlin's shape is made of corners and edges, which a wrapped board lacks.
            shape = Shape.PLUS if rules.shape is Shape.MERLIN else rules.shape
            rules = replace(rules, shape=shape, wrap=is_on)
        case Option.BACKWARD:
            rules = replace(rules, backward=is_on)
        case Option.STOPS:
            rules = rules.with_ends(Ends.STOP if is_on else Ends.WRAP)
        case Option.LIT_ONLY:
            rules = replace(rules, only=Only.LIT if is_on else Only.ANY)
    return Board(rules, board.cells)


def with_states(board: Board, states: int) -> Board:
    """The board with so many states. Lamps beyond the last state are set to it."""
    rules = replace(board.rules, states=states, goal=_capped(board.rules.goal, states))
    return Board(rules, _capped(board.cells, states))


def with_goal(board: Board, goal: Goal | int | tuple[int, ...]) -> Board:
    """The board with another goal. A number is that state for every lamp."""
    if isinstance(goal, int):
        goal = (goal,) * board.rules.size
    return Board(board.rules.with_goal(goal), board.cells)


def with_lamps_of(fresh: Board, drawn: Board) -> Board:
    """`fresh`, with the state of each lamp that has a counterpart in `drawn`."""
    pairs = zip(sources_of(drawn.rules, fresh.rules), fresh.cells, strict=True)
    cells = tuple(own if source is None else drawn.cells[source] for source, own in pairs)
    return Board(fresh.rules, _capped(cells, fresh.rules.states))


def signed_steps(rules: Rules, cell: int) -> dict[int, int]:
    """How far a press moves each lamp. Where states wrap, that is the shorter way round."""
    steps = rules.steps(cell)
    turn = rules.states
    if rules.ends is Ends.STOP:
        return steps
    return {lamp: by - turn if 2 * by > turn else by for lamp, by in steps.items()}


def with_switch_count(board: Board, wanted: int) -> Board:
    """The board with so many separate switches. They are added or dropped at the end."""
    rules = board.rules
    presses = _presses(rules)
    for name in rules.switches[wanted:]:
        del presses[name]
    unused = (name for name in _switch_names() if name not in rules.switches)
    presses.update({next(unused): {} for _ in range(wanted - len(rules.switches))})
    return Board(rules.with_steps(presses), board.cells)


def without_switch(board: Board, cell: int) -> Board:
    """The board without a separate switch, or with a lamp that can no longer be pressed."""
    presses = _presses(board.rules)
    presses.pop(press_key(board.rules, cell), None)
    return Board(board.rules.with_steps(presses), board.cells)


def _presses(rules: Rules) -> Presses:
    return {press_key(rules, cell): rules.steps(cell) for cell in rules.wiring.pressable}


def _switch_names() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _capped(lamps: tuple[int, ...], states: int) -> tuple[int, ...]:
    return tuple(min(state, states - 1) for state in lamps)


def _places(kind: Kind, rows: int, size: int) -> Rules:
    """Plain rules with the layout of this kind and size."""
    if kind is Kind.GRID:
        return Rules(rows, size)
    if kind is Kind.SWITCHES:
        return Rules(rows, size) if rows > 1 else Rules.row(size)
    return MAKERS[Form(kind)](size)
