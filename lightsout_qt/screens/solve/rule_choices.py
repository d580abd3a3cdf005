"""The question that Solve's verdict answers, and the other ones that the player may mean."""

from dataclasses import replace
from functools import partial

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.fitting_games import fitting_games, with_game
from lightsout_qt.core.editor.settings import ANY_PUZZLE, GoalChoice
from lightsout_qt.core.editor.state import Edit, EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.picture.reading import MOST_STATES
from lightsout_qt.core.puzzle.rules import STATES, Shape
from lightsout_qt.core.solver import Solution
from lightsout_qt.files.known_games import known_games
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.picture_model import PictureModel
from lightsout_qt.widgets.command import Command, Handler
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.names import reach_name, shape_name, states_in_words


class RuleChoices:
    """The choices of goal, presses, states and game for the open puzzle."""

    def __init__(self, editor: EditorModel, pictures: PictureModel) -> None:
        self._editor = editor
        self._pictures = pictures

    @property
    def is_shown(self) -> bool:
        """It goes with every verdict, except where the form for rules says the same."""
        tool = self._editor.tool
        return tool.has_verdict(self._editor.state) and not tool.shows_settings

    @property
    def offers_both_goals(self) -> bool:
        """A picture's goal is a mere guess, so it stays on offer under Follow too."""
        state = self._editor.state
        is_place = self._editor.tool.shows_reading or (state.picture and state.tool is Tool.FOLLOW)
        return bool(is_place and state.other_goal)

    def presses_to(self, goal: int) -> str:
        """How far one of the two goals is, in words."""
        return phrases.presses_needed(self._solution_for(goal))

    def leads_on(self, goal: int) -> bool:
        """Whether there may be presses to follow. A dark board is still to be drawn."""
        state = self._editor.state
        solution = self._solution_for(goal)
        has_presses = solution is None or bool(solution.presses)
        return has_presses and bool(state.picture or state.board.lit)

    def follow_to(self, goal: int) -> None:
        """Takes one of the two goals, and goes on to its presses if it has any."""
        tool = Tool.FOLLOW if self.leads_on(goal) else Tool.LIGHTS
        self._editor.edit(lambda state: state.with_goal(goal).using(tool))

    def _solution_for(self, goal: int) -> Solution | None:
        """The answer for one of the two goals, or None while it is sought."""
        state = self._editor.state
        board = settings.with_goal(state.board, goal)
        if board == state.progress.base:
            return state.progress.solution
        return self._editor.answer.other_goal_solution(board)

    def goals(self) -> list[Command]:
        state = self._editor.state
        now = settings.goal_of(state.rules)
        return [
            _choice(phrases.goal_text(state, goal), partial(self.choose_goal, goal), goal == now)
            for goal in ANY_PUZZLE.goals_for(state.rules)
        ]

    def shapes(self) -> list[Command]:
        rules = self._editor.state.rules
        return [
            _choice(
                f"{shape_name(shape)}: {reach_name(shape)}",
                partial(self._choose_shape, shape),
                shape is rules.shape,
            )
            for shape in ANY_PUZZLE.shapes_for(settings.kind_of(rules))
        ]

    def state_counts(self) -> list[Command]:
        state = self._editor.state
        now = state.rules.states
        return [
            _choice(states_in_words(count), partial(self._choose_states, count), count == now)
            for count in STATES
            if count <= MOST_STATES or not state.picture
        ]

    def games(self) -> list[Command]:
        """The known games that fit the board, while its rules are only assumed."""
        state = self._editor.state
        if not (state.rules_assumed and self._editor.tool.shows_reading):
            return []
        return [
            _choice(
                say(game.title),
                partial(self._editor.edit, partial(with_game, game=game, variant=variant)),
            )
            for game, variant in fitting_games(state, known_games())
        ]

    def choose_goal(self, goal: GoalChoice) -> None:
        if self._editor.state.asks(Ask.GOAL) and goal is not None:
            self._editor.edit(lambda state: state.with_goal(goal))
        else:
            self._change_rules(lambda state: state.with_goal(goal))

    def _choose_shape(self, shape: Shape) -> None:
        self._change_rules(lambda state: state.with_shape(shape))

    def _choose_states(self, count: int) -> None:
        if self._editor.state.picture:
            self._pictures.count_states(count)
        else:
            change = partial(settings.with_states, states=count)
            self._change_rules(lambda state: state.changed(change))

    def _change_rules(self, change: Edit) -> None:
        """Under other rules, the puzzle is no longer that of a known game."""

        def edit(state: EditorState) -> EditorState:
            new = change(state)
            return new if new.rules == state.rules else replace(new, game=None)

        self._editor.edit(edit)


def _choice(text: str, run: Handler, checked: bool | None = None) -> Command:
    return Command("", text, run, checked=checked)
