"""Wire."""

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.rules import Ends
from lightsout_qt.screens.solve.tools.editor_tool import Words
from lightsout_qt.screens.solve.tools.wiring_tool import WiringTool
from lightsout_qt.widgets.i18n import tr


class WireTool(WiringTool):
    """A click on a lamp changes how far the chosen switch moves it. A lock has a table."""

    sets_states = False

    def words(self, state: EditorState) -> Words:
        if not state.is_lock:
            return super().words(state)
        done = self._edit(
            tr("Done"), lambda now: wiring.accepted(now).using(Tool.FOLLOW), primary=True
        )
        detail = tr(
            "In each plate's row, click the plates that it moves: "
            "once for ⇉ With, twice for ⇄ Against."
        )
        return Words(tr("Links"), detail, (self._record_button(state), done))

    def takes(self, state: EditorState, cell: int) -> bool:
        return not state.is_lock and super().takes(state, cell)

    def digits(self, state: EditorState) -> range:
        return range(state.rules.states)

    def value_at(self, state: EditorState, lamp: int) -> int:
        return state.effect.get(lamp, 0)

    def clicked(self, state: EditorState, cell: int, way: int) -> EditorState:
        if state.rules.ends is Ends.STOP and self.takes(state, cell):
            # The steps go round -1, 0 and 1: against the switch, not at all, and with it.
            steps = self.value_at(state, cell) + way
            return self.painted(state, cell, (steps + 1) % 3 - 1)
        return super().clicked(state, cell, way)

    def _with_value(self, state: EditorState, lamp: int, value: int) -> EditorState:
        return wiring.with_effect(state, {**state.effect, lamp: value})

    def _instruction(self, state: EditorState, cell: int) -> str:
        if state.rules.ends is Ends.STOP:
            return tr(
                "Click each light that it changes: once for a step forward, twice for a step back."
            )
        if state.rules.states > 2:
            return tr("Click each light that it changes, once per step. Right-click to step back.")
        return tr("Click the lights that it changes.")
