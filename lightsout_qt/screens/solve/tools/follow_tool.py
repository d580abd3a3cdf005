"""Follow."""

from functools import partial

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board, move_of
from lightsout_qt.core.puzzle.rules import Form
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.entries import Entries
from lightsout_qt.screens.solve.tools.editor_tool import Words, offer
from lightsout_qt.screens.solve.tools.verdict_tool import VerdictTool, rings
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr, tr_count


class FollowTool(VerdictTool):
    """A click presses a switch as the player's game does, and ticks it off the plan."""

    tab = Tool.FOLLOW
    escapes_to = None
    presses = True
    sets_states = False
    marks_suspects = True
    keys_go_on = True

    def puzzle(self, state: EditorState) -> Board:
        return state.progress.start

    def takes(self, state: EditorState, cell: int) -> bool:
        return False

    def clicked(self, state: EditorState, cell: int, way: int) -> EditorState:
        if not self.has_verdict(state) or self._editor.marking.price:
            return state
        return state.followed(lambda progress: progress.pressed(move_of(cell, way)))

    def advanced(self, state: EditorState) -> EditorState:
        return state.followed(SolutionProgress.after_step) if self.shows_presses(state) else state

    def marks(self, state: EditorState) -> Marks:
        return super().marks(state) if self.has_verdict(state) else Marks()

    def entries(self, state: EditorState) -> Entries:
        """The steps stay on show once they are all done."""
        return self._steps(state) if state.board.solved else super().entries(state)

    def _wants_presses(self, state: EditorState) -> bool:
        return True

    def _press_marks(self, state: EditorState) -> Marks:
        """Where order matters, only the current step has rings."""
        progress = state.progress
        moves = progress.left
        if state.rules.ordered and progress.current is not None:
            step = progress.steps[progress.current]
            moves = (step.move,) * step.left
        return rings(state, moves)._replace(
            counted=state.rules.states > 2, numbered=state.rules.form in (Form.ROW, Form.RING)
        )

    def _solved(self, state: EditorState) -> Words:
        if not state.progress.made:
            return super()._solved(state)
        another = offer(tr("Another like it"), partial(self._open_another, state), primary=True)
        detail = tr("Your game should now look like this board.")
        return Words(tr("Solved!"), detail, (self._differs(), another), (self._reset(),))

    def _unsolvable(self, state: EditorState) -> Words:
        words = super()._unsolvable(state)
        if _has_moved(state):
            words = words._replace(extras=(self._reset(),))
        return words._replace(buttons=(self._differs(), *words.buttons))

    def _solvable(self, state: EditorState) -> Words:
        progress = state.progress
        headline, detail = _what_to_press(state)
        detail = phrases.with_legend(state, detail)
        if progress.earlier and not progress.ticked:
            detail = f"{tr('The steps have changed.')} {detail}"
        onward = self._edit(tr("Next step"), self.advanced, primary=True)
        extras = []
        if progress.ticked:
            back = partial(EditorState.followed, change=SolutionProgress.before_step)
            extras.append(self._edit(tr("Previous step"), back))
        if _has_moved(state):
            extras.append(self._reset())
        return Words(headline, detail, (self._differs(), onward), tuple(extras))

    def _reset(self) -> Command:
        return self._edit(tr("Restart"), EditorState.restarted)

    def _differs(self) -> Command:
        return self._take_up(tr("My game looks different"), Tool.COMPARE)

    def _open_another(self, state: EditorState) -> None:
        self._editor.open(SavedPuzzle(state.another()))


def _has_moved(state: EditorState) -> bool:
    return bool(state.progress.made) or state.board.cells != state.first_lamps


def _what_to_press(state: EditorState) -> tuple[str, str]:
    """The headline and the sentence for the current step."""
    progress = state.progress
    assert progress.plan and progress.current is not None
    step = progress.steps[progress.current]
    text = phrases.step_text(state, step)
    count = len(progress.left)
    if progress.plan.proven:
        to_go = tr_count("%n press to go", "%n presses to go", count)
    else:
        to_go = tr_count("At most %n press to go", "At most %n presses to go", count)
    if not state.rules.ordered:
        return to_go, tr(
            "Next: {step}. Any order will do. Click here too as you press in your game.", step=text
        )
    advice = phrases.pin_target(state, step) or tr("Keep to this order.")
    place = tr("Step {number} of {total}", number=progress.current + 1, total=len(progress.steps))
    return text, f"{advice}\n{place} · {to_go}"
