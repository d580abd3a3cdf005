"""Everything that Solve shows of one puzzle, as one value, and the edits that tools share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.picture.reading import Question, ReadPicture
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style, usual_appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Goal, Rules, Shape


class Tool(StrEnum):
    """The name of a tool, as it is saved. Each has its class in `screens/solve/tools/`."""

    SETUP = "setup"
    LIGHTS = "lights"
    CHECK = "check"
    HOLES = "holes"
    GOAL = "goal"
    WIRE = "wire"
    RECORD = "record"
    FOLLOW = "follow"
    COMPARE = "compare"


@dataclass(frozen=True)
class EditorState:
    """A puzzle, how far it has been followed, and the tool in hand.

    An edit starts from the board as it looks now, since that is how the player's game looks.
    """

    progress: SolutionProgress
    tool: Tool = Tool.LIGHTS
    chosen: int | None = None
    """The switch that is being wired."""
    before: tuple[int, ...] | None = None
    """While recording, the lamps before the chosen switch was pressed, once one is changed."""
    seen: tuple[int, ...] | None = None
    """While comparing, the lamps as the game shows them, once one is changed."""
    first: tuple[int, ...] | None = None
    """A lock's pins as they were entered, before Record or Follow moved them."""
    recorded: frozenset[int] = frozenset()
    """The switches whose wiring the player has given. That of the others is assumed."""
    appearance: Appearance = PLAIN
    game: KnownGame | None = None
    picture: ReadPicture | None = None
    """The player's screenshot. It is dropped when the lamps' places change."""
    questions: frozenset[Question] = frozenset()
    """What the picture left open. There is no verdict until the player has answered."""
    offered: tuple[Rules, frozenset[int]] | None = None
    """The wiring that the player entered for the puzzle before, and its recorded switches."""
    goal_assumed: bool = False
    """Whether the goal is only the usual one, which neither the player nor a game has given."""
    rules_assumed: bool = False
    """The same for what a press changes."""

    @classmethod
    def of(cls, board: Board, appearance: Appearance = PLAIN) -> Self:
        """A puzzle under given rules. Its wiring counts as given, unless there is none at all."""
        rules = board.rules
        is_given = rules.shape is Shape.MATRIX and any(rules.wiring.effects)
        recorded = frozenset(rules.wiring.pressable if is_given else ())
        look = usual_appearance(rules) if appearance == PLAIN else appearance
        return cls(SolutionProgress(board), recorded=recorded, appearance=look)

    @classmethod
    def of_reading(cls, reading: Reading) -> Self:
        """A puzzle from a text, which may have said nothing of its goal or its rules."""
        has_goal = "goal" in reading.given or reading.board.rules.named_goal is not Goal.OFF
        state = cls.of(reading.board, reading.appearance)
        return replace(state, goal_assumed=not has_goal, rules_assumed=not reading.has_rules)

    @classmethod
    def of_game(cls, game: KnownGame) -> Self:
        """A known game at its first size, with no lamps entered."""
        _, board, appearance = game.variants[0]
        blank = blank_board(board.rules, appearance)
        return cls(SolutionProgress(blank), appearance=appearance, game=game)

    @property
    def board(self) -> Board:
        return self.progress.position

    @property
    def rules(self) -> Rules:
        return self.progress.start.rules

    @cached_property
    def fitted_appearance(self) -> Appearance:
        return self.appearance.fitted(self.rules)

    @property
    def first_lamps(self) -> tuple[int, ...]:
        """Where the player's game goes back to when it starts again."""
        return self.first or self.progress.start.cells

    @property
    def is_lock(self) -> bool:
        """Whether each light is a plate that slides between stops, and nothing else is pressed."""
        rules = self.rules
        has_plates = self.fitted_appearance.style is usual_appearance(rules).style is Style.PINS
        return has_plates and not (rules.switches or rules.fixed)

    @cached_property
    def effect(self) -> dict[int, int]:
        """How far the chosen switch moves each lamp, forward or back."""
        return {} if self.chosen is None else settings.signed_steps(self.rules, self.chosen)

    @property
    def variant(self) -> Variant:
        """Which of the known game's sizes this is."""
        assert self.game
        size = _size_of(self.rules)
        fitting = (each for each in self.game.variants if _size_of(each.board.rules) == size)
        return next(fitting, self.game.variants[0])

    @cached_property
    def other_goal(self) -> Board | None:
        """The board with the opposite goal, where the player may as well mean that one."""
        goal = settings.goal_of(self.rules)
        is_open = self.goal_assumed and not self.progress.made
        if is_open and self.rules.states == 2 and isinstance(goal, int):
            return settings.with_goal(self.board, 1 - goal)
        return None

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

    def with_new_lamps(self, bare: Board) -> Self:
        """Another puzzle, for lamps that came without rules. It takes ours if they fit."""
        if bare.rules == self.rules:
            state = self.using(Tool.FOLLOW if self.tool is Tool.FOLLOW else Tool.LIGHTS)
            return replace(state, progress=SolutionProgress(bare), picture=None, first=None)
        if self.game and not self.asks(Ask.WIRING):
            for _, sized, look in self.game.variants:
                fits = sized.rules.frame.lines == bare.rules.frame.lines
                if fits and look.style is Style.LAMPS and sized.rules.describes(bare.cells):
                    return replace(self.of(Board(sized.rules, bare.cells), look), game=self.game)
        return self.of(bare).assumed()

    def offering_wiring_of(self, earlier: Self) -> Self:
        """With the wiring that the player entered for an earlier puzzle on offer, if any."""
        offered = (earlier.rules, earlier.recorded) if earlier.recorded else None
        return replace(self, offered=offered)

    def assumed(self) -> Self:
        """For lamps that came with no word about their goal or their presses."""
        return replace(self, goal_assumed=True, rules_assumed=True)

    def another(self) -> Self:
        """A blank puzzle of the same game and size. A game's wiring varies if it asks for one."""
        if self.game:
            return self.of_game(self.game).with_variant(self.variant)
        return self.with_new_lamps(blank_board(self.rules, self.appearance)).using(Tool.LIGHTS)

    def using(self, tool: Tool) -> Self:
        """With another tool, and without what the last one had in hand."""
        return replace(self, tool=tool, chosen=None, before=None, seen=None)

    def with_board(self, board: Board) -> Self:
        """With other lamps, goal or wiring on the same cells. The plan is then out of date."""
        if board == self.board:
            return self
        same_goal = settings.goal_of(board.rules) == settings.goal_of(self.rules)
        same_presses = _presses_of(board.rules) == _presses_of(self.rules)
        keeps_first = self.is_lock and self.tool not in (Tool.SETUP, Tool.LIGHTS)
        return replace(
            self,
            progress=SolutionProgress(board),
            first=self.first_lamps if keeps_first else None,
            goal_assumed=self.goal_assumed and same_goal,
            rules_assumed=self.rules_assumed and same_presses,
        )

    def with_lamps(self, cells: tuple[int, ...]) -> Self:
        return self.with_board(Board(self.rules, cells))

    def followed(self, change: Callable[[SolutionProgress], SolutionProgress]) -> Self:
        """Under Follow, with presses made or taken back."""
        return replace(self.using(Tool.FOLLOW), progress=change(self.progress))

    def restarted(self) -> Self:
        """Under Follow, at the first position."""
        state = self.followed(SolutionProgress.restarted)
        return state.with_lamps(self.first_lamps)

    def changed(self, change: Callable[[Board], Board]) -> Self:
        """With another setting. The cells may be numbered afresh, so none stays chosen."""
        board = change(self.board)
        if board == self.board:
            return self
        old = self.rules
        new = board.rules
        same_places = new.frame.places == old.frame.places and new.holes == old.holes
        return replace(
            self.with_board(board).using(self.tool),
            recorded=self._still_recorded(new, same_places=same_places),
            picture=self.picture if same_places else None,
            first=None,
        )

    def with_goal(self, goal: Goal | int | None) -> Self:
        """A number is that state for every lamp. None is a goal that the player goes on to draw."""
        given = replace(self, goal_assumed=False)
        if goal is None:
            drawn = given.changed(lambda board: settings.with_goal(board, self.rules.goal))
            return drawn.using(Tool.GOAL)
        return given.changed(lambda board: settings.with_goal(board, goal))

    def with_shape(self, shape: Shape) -> Self:
        """A wiring of one's own is recorded from the lamps, so those are asked for next."""
        chosen = replace(self, rules_assumed=False)
        state = chosen.changed(lambda board: settings.with_shape(board, shape))
        return state.using(Tool.LIGHTS) if state.unwired else state

    def with_hole_toggled(self, place: int) -> Self:
        return self.changed(lambda board: settings.with_hole_toggled(board, place))

    def with_variant(self, variant: Variant) -> Self:
        """The known game at another size, with the lamps and wiring that were entered.

        A switch that loses part of its wiring no longer counts as recorded.
        """
        old = self.rules
        rules = variant.board.rules
        board = settings.with_lamps_of(blank_board(rules, variant.appearance), self.board)
        cell_named = {rules.switch_name(cell): cell for cell in rules.wiring.pressable}
        recorded = set()
        for cell in old.wiring.pressable if self.asks(Ask.WIRING) else ():
            if (same := cell_named.get(old.switch_name(cell))) is not None:
                steps = {lamp: by for lamp, by in old.steps(cell).items() if lamp < rules.size}
                rules = rules.with_press(same, steps)
                if cell in self.recorded and steps == old.steps(cell):
                    recorded.add(same)
        state = self.changed(lambda _: Board(rules, board.cells))
        return replace(state, appearance=variant.appearance, recorded=frozenset(recorded))

    def unlocked(self) -> Self:
        """A known game as a puzzle of the player's own, in which everything can be changed."""
        return replace(self.using(Tool.SETUP), game=None)

    def _still_recorded(self, rules: Rules, *, same_places: bool) -> frozenset[int]:
        """The recorded switches by their numbers under new rules, which keep their names."""
        if rules.shape is not Shape.MATRIX or not self.recorded:
            return frozenset()
        names = set(map(self.rules.switch_name, self.recorded))
        named = (cell for cell in rules.wiring.pressable if rules.switch_name(cell) in names)
        return frozenset(cell for cell in named if same_places or rules.wiring.effects[cell])


Edit = Callable[[EditorState], EditorState]
"""An action of the player, as what it does to the state."""


def _size_of(rules: Rules) -> tuple[object, ...]:
    return rules.form, rules.rows, rules.columns, rules.states


def _presses_of(rules: Rules) -> tuple[object, ...]:
    return rules.shape, rules.itself, rules.wrap, rules.backward, rules.ends, rules.only


def blank_board(rules: Rules, appearance: Appearance) -> Board:
    """What a player enters their lamps on: all dark, but with pins where they belong."""
    return Board(rules, rules.goal if appearance.style is Style.PINS else (0,) * rules.size)
