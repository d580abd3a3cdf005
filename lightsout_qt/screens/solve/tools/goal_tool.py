"""Draw the goal."""

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool, Words
from lightsout_qt.widgets.i18n import tr


class GoalTool(EditorTool):
    """Shows the goal in place of the lamps, and a click changes that."""

    tab = Tool.SETUP
    escapes_to = Tool.SETUP

    def words(self, state: EditorState) -> Words:
        return Words(
            tr("Draw the goal"),
            tr("Set the board as it must be when the puzzle is solved."),
            (self._clear(), self._back_to_settings(state)),
            self._fill_and_invert(state),
        )

    def shown(self, state: EditorState) -> Board:
        return Board(state.rules, state.rules.goal)

    def with_lamps(self, state: EditorState, cells: tuple[int, ...]) -> EditorState:
        return state.with_board(settings.with_goal(state.board, cells))

    def _cleared(self, state: EditorState) -> EditorState:
        return self.with_lamps(state, (0,) * state.rules.size)
