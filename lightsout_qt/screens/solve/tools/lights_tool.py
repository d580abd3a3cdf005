"""Set lights."""

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor.pictures import doubts, is_wiring_offered, with_offered_wiring
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.tools.editor_tool import Words
from lightsout_qt.screens.solve.tools.verdict_tool import VerdictTool
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr


class LightsTool(VerdictTool):
    """Sets the lamps as they are in the player's game, or corrects how a picture was read."""

    tab = Tool.LIGHTS
    escapes_to = None
    shows_reading = True

    def words(self, state: EditorState) -> Words:
        words = self._untouched(state) if _is_untouched(state) else super().words(state)
        buttons: list[Command] = []
        if not state.picture:
            buttons.append(self._clear())
        if state.game and state.asks(Ask.HOLES):
            tip = tr("Make gaps in the board, or fill them")
            buttons.append(self._take_up(tr("Gaps"), Tool.HOLES, tip=tip))
        buttons += words.buttons
        extras = self._fill_and_invert(state)
        if is_wiring_offered(state):
            extras += (self._edit(tr("Use my last wiring"), with_offered_wiring),)
        return Words(words.headline, words.detail, tuple(buttons), extras)

    def marks(self, state: EditorState) -> Marks:
        marks = super().marks(state)
        if state.picture:
            return marks._replace(suspects=doubts(state), diamonds=(), aside=False)
        return marks

    def _wants_presses(self, state: EditorState) -> bool:
        # Rings on a screenshot would be pressed at once, though they may lead to the wrong goal.
        is_guess = state.picture and state.other_goal
        return super()._wants_presses(state) and not (is_guess or _is_untouched(state))

    def _solvable(self, state: EditorState) -> Words:
        """Where two goals are on offer, choosing one is the way on."""
        words = super()._solvable(state)
        if state.other_goal:
            return Words(words.headline, phrases.which_goal(state))
        return words

    def _untouched(self, state: EditorState) -> Words:
        """A dark board may be the true one, so its answer can be followed."""
        buttons = (self._follow_it(),) if state.progress.left else ()
        return self._solved(state)._replace(buttons=buttons)

    def _unwired(self, state: EditorState) -> Words:
        words = super()._unwired(state)
        if state.game and not state.recorded:
            return words._replace(headline=phrases.what_to_enter(state))
        return words

    def _unsolvable(self, state: EditorState) -> Words:
        words = super()._unsolvable(state)
        if state.picture:
            advice = phrases.which_goal if state.other_goal else phrases.how_to_enter
            return words._replace(detail=advice(state))
        if not state.asks(Ask.WIRING):
            return words._replace(detail=tr("Keep going until this board matches your game."))
        return words


def _is_untouched(state: EditorState) -> bool:
    """Whether a known game waits only for its first lamp, so that an answer would mislead."""
    waits_for_more = state.unwired or state.questions
    return state.game is not None and not state.board.lit and not waits_for_more
