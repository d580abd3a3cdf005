"""Everything that Solve shows, as one value, and what a click on the board does to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from lightsout_qt.core.editor import settings, switches
from lightsout_qt.core.editor.carrying import with_hole_toggled
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Goal, Rules, Shape
from lightsout_qt.core.solver import Solution


class Tool(StrEnum):
    LIGHTS = "lights"
    CHECK = "check"
    """Sets lights too, with the likely mistakes of an unsolvable board on show."""
    HOLES = "holes"
    GOAL = "goal"
    WIRE = "wire"
    RECORD = "record"
    FOLLOW = "follow"

    @property
    def wires(self) -> bool:
        return self in (Tool.WIRE, Tool.RECORD)

    @property
    def follows(self) -> bool:
        return self is Tool.FOLLOW

    @property
    def lists(self) -> bool:
        """Whether the list of steps or of things to check is what matters most."""
        return self in (Tool.FOLLOW, Tool.CHECK)


@dataclass(frozen=True)
class EditorState:
    """An edit starts from the board as it looks now, since that is how the player's game looks."""

    following: SolutionProgress
    tool: Tool = Tool.LIGHTS
    chosen: int | None = None
    """The switch that is being wired."""
    before: tuple[int, ...] | None = None
    """While recording, the lamps before the chosen switch was pressed, once one is changed."""

    @property
    def board(self) -> Board:
        return self.following.position

    @property
    def rules(self) -> Rules:
        return self.following.start.rules

    @property
    def shown(self) -> Board:
        return Board(self.rules, self.rules.goal) if self.tool is Tool.GOAL else self.board

    @property
    def puzzle(self) -> Board:
        """What is saved, shared or played."""
        return self.following.start if self.tool.follows else self.board

    @property
    def effect(self) -> tuple[int, ...]:
        """The lamps that the chosen switch advances."""
        return () if self.chosen is None else self.rules.wiring.effects[self.chosen]

    def shows_presses(self, *, marking: bool) -> bool:
        has_room = self.tool is not Tool.GOAL and self.chosen is None
        return bool(self.following.left) and (self.tool.follows or (marking and has_room))

    def answered(self, solution: Solution) -> Self:
        is_mended = self.tool is Tool.CHECK and solution.solvable
        tool = Tool.LIGHTS if is_mended else self.tool
        return replace(self, following=self.following.answered(solution), tool=tool)

    def using(self, tool: Tool) -> Self:
        chosen = None
        if tool.wires and self.tool.wires:
            chosen = self.chosen
        elif tool.wires:
            chosen = next((c for c in switches.unwired(self.rules) if c >= self.rules.size), None)
        return type(self)(self.following, tool, chosen)

    def choosing(self, cell: int | None) -> Self:
        return type(self)(self.following, self.tool if self.tool.wires else Tool.WIRE, cell)

    def opening(self, board: Board) -> Self:
        return type(self)(
            SolutionProgress(board), Tool.FOLLOW if self.tool.follows else Tool.LIGHTS
        )

    def changed(self, change: Callable[[Board], Board]) -> Self:
        """With another setting. The cells may be numbered afresh, so none stays chosen."""
        board = change(self.board)
        if board == self.board:
            return self
        tool = Tool.LIGHTS if self.tool is Tool.GOAL and board.rules.equal else self.tool
        return type(self)(SolutionProgress(board), tool)

    def with_shape(self, shape: Shape) -> Self:
        desk = self.changed(lambda board: settings.with_shape(board, shape))
        return desk.using(Tool.WIRE) if shape is Shape.MATRIX else desk

    def with_goal(self, goal: Goal | None) -> Self:
        """None is a goal that the player goes on to draw."""
        desk = self.changed(lambda board: settings.with_goal(board, goal or self.rules.goal))
        if goal is None:
            return desk.using(Tool.GOAL)
        return desk.using(Tool.LIGHTS) if desk.tool is Tool.GOAL else desk

    def clicked(self, cell: int) -> Self:
        if self.tool.follows:
            return self.followed(SolutionProgress.press_step, cell)
        if cell >= self.rules.size or (self.tool.wires and self.chosen is None):
            return self.choosing(cell)
        if self.tool is Tool.HOLES:
            frame = self.rules.frame
            return self.with_hole_toggled(frame.places.index(frame.lamps[cell]))
        return self.painted(cell, (self.value_at(cell) + 1) % self.rules.states)

    def takes(self, cell: int, value: int = 0) -> bool:
        """Whether `cell` takes a value: a state, or the steps that the chosen switch gives it."""
        has_brush = self.tool in (Tool.LIGHTS, Tool.CHECK, Tool.GOAL) or self.chosen is not None
        return has_brush and 0 <= cell < self.rules.size and value < self.rules.states

    def value_at(self, lamp: int) -> int:
        return self.effect.count(lamp) if self.tool is Tool.WIRE else self.shown.cells[lamp]

    def painted(self, lamp: int, value: int) -> Self:
        if not self.takes(lamp, value) or value == self.value_at(lamp):
            return self
        if self.tool is Tool.WIRE:
            others = (each for each in self.effect if each != lamp)
            return self._wiring((*others, *(lamp,) * value))
        cells = self.shown.cells
        return self._showing((*cells[:lamp], value, *cells[lamp + 1 :]))

    def cleared(self) -> Self:
        if self.tool.wires:
            return self._wiring(()).choosing(self.chosen)
        return self._showing((0,) * self.rules.size)

    def filled(self) -> Self:
        return self._showing((1,) * self.rules.size)

    def inverted(self) -> Self:
        return self._showing(tuple(int(not state) for state in self.shown.cells))

    def with_hole_toggled(self, place: int) -> Self:
        return self.changed(lambda board: with_hole_toggled(board, place))

    def with_new_switch(self) -> Self:
        rules = switches.with_new_switch(self.rules)
        return self._drawing(Board(rules, self.board.cells)).choosing(rules.cell_count - 1)

    def without_chosen(self) -> Self:
        if self.chosen is None:
            return self
        rules = switches.without_switch(self.rules, self.chosen)
        return self._drawing(Board(rules, self.board.cells)).choosing(None)

    def followed(
        self, move: Callable[[SolutionProgress, int], SolutionProgress], cell: int
    ) -> Self:
        if not self.rules.can_press(cell):
            return self
        return type(self)(move(self.following, cell), Tool.FOLLOW)

    def restarted(self) -> Self:
        return replace(self, following=self.following.restarted())

    def _drawing(self, board: Board) -> Self:
        return self if board == self.board else replace(self, following=SolutionProgress(board))

    def _wiring(self, lamps: tuple[int, ...]) -> Self:
        if self.chosen is None:
            return self
        rules = switches.with_effect(self.rules, self.chosen, lamps)
        return self._drawing(Board(rules, self.board.cells))

    def _showing(self, cells: tuple[int, ...]) -> Self:
        if self.tool is Tool.GOAL:
            return self._drawing(settings.with_goal(self.board, cells))
        desk = self._drawing(Board(self.rules, cells))
        if self.tool is not Tool.RECORD:
            return desk
        before, states = self.before or self.board.cells, self.rules.states
        steps = ((now - then) % states for now, then in zip(cells, before, strict=True))
        difference = tuple(lamp for lamp, count in enumerate(steps) for _ in range(count))
        return replace(desk._wiring(difference), before=before)
