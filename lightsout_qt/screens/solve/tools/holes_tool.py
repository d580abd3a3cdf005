"""Gaps."""

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool, Words
from lightsout_qt.widgets.i18n import tr


class HolesTool(EditorTool):
    """A click takes a cell out of the board, or puts it back."""

    tab = Tool.SETUP
    sets_states = False
    shows_holes = True

    def words(self, state: EditorState) -> Words:
        return Words(
            tr("Gaps"),
            tr("Click the board to make a gap. Click a gap to fill it again."),
            (self._back_to_settings(state),),
        )

    def clicked(self, state: EditorState, cell: int, way: int) -> EditorState:
        if cell >= state.rules.size:
            return self._switch_clicked(state, cell)
        frame = state.rules.frame
        return state.with_hole_toggled(frame.places.index(frame.lamps[cell]))

    def takes(self, state: EditorState, cell: int) -> bool:
        return False
