"""Record."""

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.tools.wiring_tool import WiringTool
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr


class RecordTool(WiringTool):
    """Sets the lamps as a press left them in the player's game, which gives that wiring."""

    def awaits_lamps(self, state: EditorState) -> bool:
        return state.chosen is not None

    def with_lamps(self, state: EditorState, cells: tuple[int, ...]) -> EditorState:
        return wiring.with_press_seen(state, cells)

    def _has_shown_an_effect(self, state: EditorState) -> bool:
        """An effect that was only assumed has not been seen."""
        return state.chosen in state.recorded and super()._has_shown_an_effect(state)

    def _record_button(self) -> Command:
        return self._record_toggle(
            lambda state: wiring.choosing(state.using(Tool.WIRE), state.chosen), checked=True
        )

    def _instruction(self, state: EditorState, cell: int) -> str:
        name = phrases.in_sentence(state, cell)
        if phrases.is_plate(state, cell):
            return tr(
                "Move {cell} by one hole in your game, then set the pins as they are now. "
                "If it is stuck, skip it for now.",
                cell=name,
            )
        return tr(
            "Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.",
            cell=name,
        )
