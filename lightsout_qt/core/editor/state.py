"""Everything that Solve shows of one puzzle, as one value, and what each action does to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.wiring_repair import Explanation, Repair
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.picture.reading import ReadPicture
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style, usual_appearance
from lightsout_qt.core.puzzle.board import Board, Move, move_of
from lightsout_qt.core.puzzle.rules import Ends, Goal, Rules, Shape
from lightsout_qt.core.solver import Solution

_MOST_TO_UNDO = 200


class Tool(StrEnum):
    """What a click on the board does."""

    SETUP = "setup"
    """Sets lights, with the settings on show."""
    LIGHTS = "lights"
    CHECK = "check"
    """Sets lights, with the likely mistakes of an unsolvable board on show."""
    HOLES = "holes"
    GOAL = "goal"
    WIRE = "wire"
    RECORD = "record"
    FOLLOW = "follow"
    COMPARE = "compare"
    """Sets the lights as the player's game shows them, where it differs from the plan."""

    @property
    def wires(self) -> bool:
        return self in (Tool.WIRE, Tool.RECORD)

    @property
    def follows(self) -> bool:
        return self is Tool.FOLLOW

    @property
    def sets_lights(self) -> bool:
        """Whether it does nothing but that."""
        return self in (Tool.SETUP, Tool.LIGHTS, Tool.CHECK)


class Correction(NamedTuple):
    """What Solve made of a game that looked different."""

    followed: Rules
    explanation: Explanation
    applied: int | None
    """Which of the explanation's repairs is in force."""


@dataclass(frozen=True)
class EditorState:
    """An edit starts from the board as it looks now, since that is how the player's game looks."""

    progress: SolutionProgress
    tool: Tool = Tool.LIGHTS
    chosen: int | None = None
    """The switch that is being wired."""
    before: tuple[int, ...] | None = None
    """While recording, the lamps before the chosen switch was pressed, once one is changed."""
    seen: tuple[int, ...] | None = None
    """While comparing, the lamps as the game shows them, once one is changed."""
    recorded: frozenset[int] = frozenset()
    """The switches whose wiring the player has given. That of the others is assumed."""
    appearance: Appearance = PLAIN
    game: KnownGame | None = None
    correction: Correction | None = None
    picture: ReadPicture | None = None
    """The player's screenshot. It is dropped when the lamps' places change."""

    @classmethod
    def of(cls, board: Board, appearance: Appearance = PLAIN) -> Self:
        """A puzzle from a text. Its wiring counts as given, unless there is none at all."""
        rules = board.rules
        is_given = rules.shape is Shape.MATRIX and any(rules.wiring.effects)
        recorded = frozenset(rules.wiring.pressable if is_given else ())
        look = usual_appearance(rules) if appearance == PLAIN else appearance
        return cls(SolutionProgress(board), recorded=recorded, appearance=look)

    @classmethod
    def of_game(cls, game: KnownGame) -> Self:
        _, board, appearance = game.variants[0]
        return cls(
            SolutionProgress(_blank(board.rules, appearance)), appearance=appearance, game=game
        )

    @property
    def board(self) -> Board:
        return self.progress.position

    @property
    def rules(self) -> Rules:
        return self.progress.start.rules

    @property
    def shown(self) -> Board:
        if self.tool is Tool.GOAL:
            return Board(self.rules, self.rules.goal)
        return Board(self.rules, self.seen) if self.seen else self.board

    @property
    def puzzle(self) -> Board:
        """What is saved, shared or played."""
        return self.progress.start if self.tool in (Tool.FOLLOW, Tool.COMPARE) else self.board

    @cached_property
    def fitted_appearance(self) -> Appearance:
        return self.appearance.fitted(self.rules)

    @cached_property
    def effect(self) -> dict[int, int]:
        """How far the chosen switch moves each lamp, forward or back."""
        return {} if self.chosen is None else settings.signed_steps(self.rules, self.chosen)

    @property
    def variant(self) -> int:
        """Which of the known game's sizes this is."""
        variants = self.game.variants if self.game else ()
        sizes = [_size_of(each.board.rules) for each in variants]
        return sizes.index(size) if (size := _size_of(self.rules)) in sizes else 0

    def asks(self, what: Ask) -> bool:
        """Whether the player may enter this. A known game fixes all that it does not ask for."""
        return self.game is None or what in self.game.asks

    @cached_property
    def unwired(self) -> tuple[int, ...]:
        """The switches that must be wired before there is a verdict."""
        rules = self.rules
        if rules.shape is not Shape.MATRIX or not self.asks(Ask.WIRING):
            return ()
        assumed = (cell for cell in rules.wiring.pressable if cell not in self.recorded)
        return tuple(cell for cell in assumed if self.game or not rules.wiring.effects[cell])

    @property
    def has_verdict(self) -> bool:
        """Whether an answer is looked for and shown."""
        return (self.tool.sets_lights or self.tool.follows) and not self.unwired

    @property
    def is_untouched(self) -> bool:
        """Whether a known game still waits for its first lamp, so that an answer would mislead."""
        return self.tool is Tool.LIGHTS and self.game is not None and not self.board.lit

    @property
    def awaits_lamps(self) -> bool:
        """Whether the player was asked how the game looks now, which a paste may then answer."""
        return self.tool is Tool.COMPARE or (self.tool is Tool.RECORD and self.chosen is not None)

    def with_new_lamps(self, bare: Board) -> Self:
        """Another puzzle, for lamps that came without rules. It takes ours if they fit."""
        if bare.rules == self.rules:
            tool = Tool.FOLLOW if self.tool.follows else Tool.LIGHTS
            return replace(
                self.using(tool), progress=SolutionProgress(bare), chosen=None, picture=None
            )
        for _, sized, look in self.game.variants if self.game and not self.asks(Ask.WIRING) else ():
            fits = sized.rules.frame.lines == bare.rules.frame.lines
            if fits and look.style is Style.LAMPS and sized.rules.describes(bare.cells):
                return replace(self.of(Board(sized.rules, bare.cells), look), game=self.game)
        return self.of(bare)

    def another(self) -> Self:
        """A blank puzzle of the same game and size. A game's wiring varies if it asks for one."""
        rules = self.rules
        if not self.game:
            blank = self.with_new_lamps(_blank(rules, self.appearance))
            return blank.using(Tool.LIGHTS)
        fresh = self.of_game(self.game)
        return fresh.with_variant(self.game.variants[self.variant])

    def answered(self, solution: Solution) -> Self:
        is_mended = self.tool is Tool.CHECK and solution.solvable
        tool = Tool.LIGHTS if is_mended else self.tool
        return replace(self, progress=self.progress.answered(solution), tool=tool)

    # Tools

    def using(self, tool: Tool) -> Self:
        chosen = self.chosen if tool.wires and self.tool.wires else None
        if chosen is None and tool is Tool.RECORD:
            chosen = self._next_to_wire()
        return replace(self, tool=tool, chosen=chosen, before=None, seen=None, correction=None)

    def wiring(self) -> Self:
        """With the tool that suits: a guide through what is missing, or else a free hand."""
        if self.tool.wires:
            return self
        return self.using(Tool.RECORD if self.unwired else Tool.WIRE)

    def choosing(self, cell: int | None) -> Self:
        return replace(self.wiring(), chosen=cell, before=None)

    # Settings

    def changed(self, change: Callable[[Board], Board]) -> Self:
        """With another setting. The cells may be numbered afresh, so none stays chosen."""
        board = change(self.board)
        if board == self.board:
            return self
        tool = Tool.SETUP if self.tool is Tool.GOAL and board.rules.equal else self.tool
        same_places = board.rules.frame.places == self.rules.frame.places and (
            board.rules.holes == self.rules.holes
        )
        return replace(
            self._drawing(board),
            tool=tool,
            chosen=None,
            before=None,
            seen=None,
            recorded=self._still_recorded(board.rules, same_places=same_places),
            picture=self.picture if same_places else None,
        )

    def with_goal(self, goal: Goal | int | None) -> Self:
        """A number is that state for every lamp. None is a goal that the player goes on to draw."""
        if goal is None:
            drawn = self.changed(lambda board: settings.with_goal(board, self.rules.goal))
            return drawn.using(Tool.GOAL)
        wanted = goal if isinstance(goal, Goal) else (goal,) * self.rules.size
        return self.changed(lambda board: settings.with_goal(board, wanted))

    def with_shape(self, shape: Shape) -> Self:
        """A wiring of one's own is recorded from the lamps, so those are asked for next."""
        state = self.changed(lambda board: settings.with_shape(board, shape))
        return state.using(Tool.LIGHTS) if state.unwired else state

    def with_hole_toggled(self, place: int) -> Self:
        return self.changed(lambda board: settings.with_hole_toggled(board, place))

    def with_variant(self, variant: Variant) -> Self:
        """The known game at another size, with the lamps and wiring that were entered."""
        old = self.rules
        rules = variant.board.rules
        board = settings.with_lamps_of(_blank(rules, variant.appearance), self.board)
        cell_named = {rules.switch_name(cell): cell for cell in rules.wiring.pressable}
        for cell in self.recorded:
            if (same := cell_named.get(old.switch_name(cell))) is not None:
                steps = {lamp: by for lamp, by in old.steps(cell).items() if lamp < rules.size}
                rules = settings.with_steps(rules, same, steps)
        state = self.changed(lambda _: Board(rules, board.cells))
        return replace(state, appearance=variant.appearance)

    def unlocked(self) -> Self:
        """A known game as a puzzle of the player's own, in which everything can be changed."""
        return replace(self.using(Tool.SETUP), game=None)

    # Lamps

    def clicked(self, cell: int, way: int = 1) -> Self:
        """`way` is -1 for a click that steps back."""
        if self.tool.follows:
            return self.pressed(move_of(cell, way))
        if cell >= self.rules.size or (self.tool.wires and self.chosen is None):
            can_wire = self.asks(Ask.WIRING) and self.tool is not Tool.COMPARE
            return self.choosing(cell) if can_wire else self
        if self.tool is Tool.HOLES:
            frame = self.rules.frame
            return self.with_hole_toggled(frame.places.index(frame.lamps[cell]))
        value = self.value_at(cell) + way
        if self.tool is Tool.WIRE and self.rules.ends is Ends.STOP:
            return self.painted(cell, (value + 1) % 3 - 1)  # With it, against it, or not at all.
        return self.painted(cell, value % self.rules.states)

    def takes(self, cell: int) -> bool:
        """Whether `cell` takes a value: a state, or the steps that the chosen switch gives it."""
        has_brush = self.tool.sets_lights or self.tool in (Tool.GOAL, Tool.COMPARE)
        return (has_brush or self.chosen is not None) and 0 <= cell < self.rules.size

    def value_at(self, lamp: int) -> int:
        return self.effect.get(lamp, 0) if self.tool is Tool.WIRE else self.shown.cells[lamp]

    def painted(self, lamp: int, value: int) -> Self:
        if not self.takes(lamp) or value == self.value_at(lamp):
            return self
        if self.tool is Tool.WIRE:
            return self._wired({**self.effect, lamp: value})
        cells = self.shown.cells
        return self.with_lamps((*cells[:lamp], value, *cells[lamp + 1 :]))

    def with_lamps(self, cells: tuple[int, ...]) -> Self:
        """With the lamps on show in these states, whatever the tool makes of that."""
        if self.tool is Tool.GOAL:
            return self._drawing(settings.with_goal(self.board, cells))
        if self.tool is Tool.COMPARE:
            return replace(self, seen=cells)
        state = self._drawing(Board(self.rules, cells))
        if self.tool is not Tool.RECORD or self.chosen is None:
            return state
        before = self.before or self.board.cells
        steps = {
            lamp: now - then for lamp, (now, then) in enumerate(zip(cells, before, strict=True))
        }
        if self.rules.backward and steps.get(self.chosen) in self._one_back():
            # The player pressed in reverse, perhaps as the other way was blocked.
            steps = {lamp: -by for lamp, by in steps.items()}
        return replace(state._wired(steps), before=before)

    def cleared(self) -> Self:
        if self.tool.wires:
            state = self.with_lamps(self.before) if self.before else self._wired({})
            return replace(state, recorded=self.recorded - {self.chosen})
        appearance = PLAIN if self.tool is Tool.GOAL else self.appearance
        return self.with_lamps(_blank(self.rules, appearance).cells)

    def filled(self) -> Self:
        return self.with_lamps((1,) * self.rules.size)

    def inverted(self) -> Self:
        return self.with_lamps(tuple(int(not state) for state in self.shown.cells))

    # Wiring

    @property
    def has_shown_nothing(self) -> bool:
        """Whether going on to the next switch says that the chosen one does nothing."""
        is_untried = self.tool is Tool.RECORD and self.chosen not in self.recorded
        return is_untried or not self.effect

    def confirmed(self) -> Self:
        """With the chosen switch taken as it is on show, and the next one chosen."""
        if self.chosen is None:
            return self
        state = self._wired({}) if self.has_shown_nothing else self
        state = replace(state, recorded=self.recorded | {self.chosen}).skipped()
        return state.using(Tool.LIGHTS) if self.game and not state.unwired else state

    def skipped(self) -> Self:
        return self.choosing(self._next_to_wire())

    def with_wiring_accepted(self) -> Self:
        """The switches that are not wired yet keep what was assumed for them."""
        return replace(self, recorded=self.recorded.union(self.unwired))

    def with_new_switch(self) -> Self:
        count = len(self.rules.switches) + 1
        state = self.changed(lambda board: settings.with_switch_count(board, count))
        return state.choosing(state.rules.cell_count - 1)

    def without_chosen(self) -> Self:
        if (cell := self.chosen) is None:
            return self
        return self.changed(lambda board: settings.without_switch(board, cell))

    def repaired(self, repair: Repair) -> Self:
        return self.changed(lambda board: Board(repair.rules, board.cells))

    # Following

    def followed(self, change: Callable[[SolutionProgress], SolutionProgress]) -> Self:
        return replace(self.using(Tool.FOLLOW), progress=change(self.progress))

    def pressed(self, move: Move) -> Self:
        if not self.has_verdict:
            return self
        return self.followed(lambda progress: progress.pressed(move))

    def corrected(self, correction: Correction) -> Self:
        """Following again from the lamps on show, with one of the repairs or with none."""
        followed, explanation, applied = correction
        rules = followed if applied is None else explanation.repairs[applied].rules
        progress = SolutionProgress(Board(rules, self.shown.cells))
        return replace(self.using(Tool.FOLLOW), progress=progress, correction=correction)

    def _drawing(self, board: Board) -> Self:
        if board == self.board:
            return self
        return replace(self, progress=SolutionProgress(board), correction=None)

    def _wired(self, steps: Mapping[int, int]) -> Self:
        if self.chosen is None:
            return self
        rules = settings.with_steps(self.rules, self.chosen, steps)
        state = self._drawing(Board(rules, self.board.cells))
        return replace(state, recorded=self.recorded | {self.chosen})

    def _one_back(self) -> tuple[int, ...]:
        """The differences of state that mean a step back."""
        wraps = self.rules.ends is Ends.WRAP
        return (-1, self.rules.states - 1) if wraps else (-1,)

    def _next_to_wire(self) -> int | None:
        """Those that hold up the verdict come before those whose wiring is merely assumed."""
        pressable = self.rules.wiring.pressable
        cells = self.unwired or [cell for cell in pressable if cell not in self.recorded]
        later = (cell for cell in cells if self.chosen is not None and cell > self.chosen)
        return next(later, cells[0] if cells else None)

    def _still_recorded(self, rules: Rules, *, same_places: bool) -> frozenset[int]:
        if rules.shape is not Shape.MATRIX or not self.recorded:
            return frozenset()
        names = set(map(self.rules.switch_name, self.recorded))
        named = (cell for cell in rules.wiring.pressable if rules.switch_name(cell) in names)
        return frozenset(cell for cell in named if same_places or rules.wiring.effects[cell])


@dataclass(frozen=True)
class History:
    """Undo and redo, by going back to an earlier state."""

    now: EditorState
    past: tuple[EditorState, ...] = ()
    undone: tuple[EditorState, ...] = ()

    def then(self, state: EditorState) -> Self:
        """Taking up another tool or choosing a switch is not a step to undo."""
        if not changes_puzzle(self.now, state):
            return self.amended(state)
        return type(self)(state, (*self.past, self.now)[-_MOST_TO_UNDO:])

    def amended(self, state: EditorState) -> Self:
        return replace(self, now=state)

    def undo(self) -> Self:
        if not self.past:
            return self
        return type(self)(self.past[-1], self.past[:-1], (self.now, *self.undone))

    def redo(self) -> Self:
        if not self.undone:
            return self
        return type(self)(self.undone[0], (*self.past, self.now), self.undone[1:])


def changes_puzzle(old: EditorState, new: EditorState) -> bool:
    """Whether more differs than the tool and the chosen switch."""
    return (
        new.progress is not old.progress
        or new.picture is not old.picture
        or new.seen not in (None, old.seen)
        or (new.recorded, new.appearance, new.game) != (old.recorded, old.appearance, old.game)
    )


def _size_of(rules: Rules) -> tuple[object, ...]:
    return rules.form, rules.rows, rules.columns, rules.states


def _blank(rules: Rules, appearance: Appearance) -> Board:
    """What a player enters their lamps on: all dark, but with pins where they belong."""
    return Board(rules, rules.goal if appearance.style is Style.PINS else (0,) * rules.size)
