"""Set up."""

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.screens.solve.tools.editor_tool import Words
from lightsout_qt.screens.solve.tools.verdict_tool import VerdictTool
from lightsout_qt.widgets.i18n import tr


class SetupTool(VerdictTool):
    """Sets lights with the settings on show, which leave room for the verdict's headline alone."""

    tab = Tool.SETUP
    shows_settings = True
    needs_room = True

    def words(self, state: EditorState) -> Words:
        onward = self._take_up(tr("Next"), Tool.LIGHTS, primary=True)
        return Words(super().words(state).headline, "", (onward,))
