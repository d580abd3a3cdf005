"""What to check."""

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.solver import Solution
from lightsout_qt.screens.solve.tools.editor_tool import Words
from lightsout_qt.screens.solve.tools.verdict_tool import VerdictTool
from lightsout_qt.widgets.i18n import tr


class CheckTool(VerdictTool):
    """Sets lights with the likely mistakes of an unsolvable board on show, until it is mended."""

    tab = Tool.LIGHTS
    marks_suspects = True
    needs_room = True

    def answered(self, state: EditorState, solution: Solution) -> EditorState:
        state = super().answered(state, solution)
        return state.using(Tool.LIGHTS) if solution.solvable else state

    def _unsolvable(self, state: EditorState) -> Words:
        done = self._take_up(tr("Done"), Tool.LIGHTS, primary=True)
        return super()._unsolvable(state)._replace(buttons=(done,))
