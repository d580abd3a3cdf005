"""Record."""

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.tools.editor_tool import Words
from lightsout_qt.screens.solve.tools.wiring_tool import WiringTool
from lightsout_qt.widgets.i18n import tr


class RecordTool(WiringTool):
    """Sets the lamps as a press left them in the player's game, which gives that wiring."""

    keys_go_on = True

    def words(self, state: EditorState) -> Words:
        words = super().words(state)
        if state.before and state.board.solved and self._has_shown_an_effect(state):
            detail = tr("That reached the goal. If your game is not won, go on recording.")
            return words._replace(headline=tr("Solved!"), detail=detail)
        return words

    def advanced(self, state: EditorState) -> EditorState:
        return wiring.confirmed(state) if self._has_shown_an_effect(state) else state

    def awaits_lamps(self, state: EditorState) -> bool:
        return state.chosen is not None

    def with_lamps(self, state: EditorState, cells: tuple[int, ...]) -> EditorState:
        return wiring.with_press_seen(state, cells)

    def _switch_clicked(self, state: EditorState, cell: int) -> EditorState:
        """Only Wire can make a switch of a light."""
        return super()._switch_clicked(state, cell) if state.rules.can_press(cell) else state

    def _has_shown_an_effect(self, state: EditorState) -> bool:
        """An effect that was only assumed has not been seen."""
        return state.chosen in state.recorded and super()._has_shown_an_effect(state)

    def _instruction(self, state: EditorState, cell: int) -> str:
        name = phrases.in_sentence(state, cell)
        if phrases.is_plate(state, cell):
            return tr(
                "Move {cell} by one hole in your game, then set the pins as they are now. "
                "If it is stuck, skip it for now.",
                cell=name,
            )
        return tr(
            "Press {cell} in your game. Then set the lights to match, or paste a screenshot.",
            cell=name,
        )
