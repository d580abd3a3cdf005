"""The line under Solve's verdict that shows which question was answered, and changes it."""

from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from lightsout_qt.board.thumbnails import board_picture, lamp_picture
from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.settings import GoalChoice
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.rules_form import shape_picture
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.choice_button import choice_button
from lightsout_qt.screens.solve.command_row import show_primary
from lightsout_qt.screens.solve.picture_bar import cut_out
from lightsout_qt.screens.solve.rule_choices import RuleChoices
from lightsout_qt.widgets.basics import button
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.names import shape_name, states_in_words
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

# These are the sides of pictures, in text heights.
_SMALL = 1.1
_LARGE = 2.0


class RulesBar(QWidget):
    """Buttons for the goal, the presses and the states. Two likely goals get a row above them."""

    def __init__(self, window_style: WindowStyle, choices: RuleChoices) -> None:
        super().__init__()
        self._window_style = window_style
        self._choices = choices
        self.both_goals = [button("", partial(choices.follow_to, goal), "tool") for goal in (0, 1)]
        self._goal_row = ButtonRow(*self.both_goals, spacing=4)
        self.goal = choice_button(choices.goals)
        self.presses = choice_button(choices.shapes)
        self.states = choice_button(choices.state_counts)
        self.games = choice_button(choices.games)
        self.games.setText(tr("Which game?"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self._goal_row)
        column.addWidget(ButtonRow(self.goal, self.presses, self.states, self.games, spacing=0))

    def display(self, state: EditorState) -> None:
        choices = self._choices
        self.setVisible(choices.is_shown)
        if not choices.is_shown:
            return
        self._goal_row.setVisible(choices.offers_both_goals)
        self.goal.setVisible(not choices.offers_both_goals)
        self.games.setVisible(bool(choices.games()))
        self._show_line(state)
        if choices.offers_both_goals:
            self._show_both_goals(state)

    def _show_line(self, state: EditorState) -> None:
        rules = state.rules
        theme = self._window_style.theme
        side = self._window_style.em(_SMALL)
        ratio = self.devicePixelRatioF()
        goal = settings.goal_of(rules)
        _show_on(self.goal, self._goal_picture(state, goal, side), phrases.goal_text(state, goal))
        self.goal.setAccessibleName(f"{tr('Goal')}: {self.goal.text()}")
        reach = shape_picture(rules.shape, theme, side, ratio)
        _show_on(self.presses, reach, shape_name(rules.shape))
        self.presses.setAccessibleName(tr("A press changes: {what}", what=self.presses.text()))
        every_state = tuple(lamp % rules.states for lamp in (0, 1, 3, 2))
        sample = Board(Rules(2, 2, states=rules.states), every_state)
        states = board_picture(sample, theme, side, ratio)
        _show_on(self.states, states, states_in_words(rules.states))
        for each in (self.goal, self.presses):
            each.setToolTip(each.accessibleName())

    def _show_both_goals(self, state: EditorState) -> None:
        side = self._window_style.em(_LARGE)
        for goal, each in enumerate(self.both_goals):
            name = phrases.goal_text(state, goal)
            presses = self._choices.presses_to(goal)
            # A button has no setting for the gap between its picture and its text.
            _show_on(each, self._goal_picture(state, goal, side), f" {name}\n {presses}")
            each.setAccessibleName(f"{tr('Goal')}: {name}, {presses}")
            show_primary(each, primary=self._choices.leads_on(goal))

    def _goal_picture(self, state: EditorState, goal: GoalChoice, side: int) -> QPixmap:
        """The player's own lamp if the picture shows it, and otherwise our drawing."""
        rules = state.rules
        theme = self._window_style.theme
        ratio = self.devicePixelRatioF()
        look = state.fitted_appearance
        if not isinstance(goal, int):
            return board_picture(Board(rules, rules.goal), theme, side, ratio, appearance=look)
        own = cut_out(state.picture, goal, side, ratio) if state.picture else None
        return own or lamp_picture(goal, rules.states, theme, side, ratio, look)


def _show_on(target: QPushButton, picture: QPixmap, text: str) -> None:
    target.setIcon(picture)
    target.setIconSize(picture.deviceIndependentSize().toSize())
    target.setText(text)
