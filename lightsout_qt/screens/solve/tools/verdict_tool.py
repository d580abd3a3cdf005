"""What the tools that show the answer have in common."""

from dataclasses import replace
from functools import partial

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.modes.mode import Price
from lightsout_qt.core.puzzle.board import Move, cell_of, direction_of
from lightsout_qt.core.solver import Reason
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.entries import Badge, Entries, ListRow
from lightsout_qt.screens.solve.picture_questions import next_question, question_text
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool, Words, offer
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr


class VerdictTool(EditorTool):
    """The base of Set up, Set lights, What to check and Follow.

    `words` decides which verdict applies. Each has a method that a tool may word in its own way.
    """

    marks_suspects = False
    """Whether the lamps that may have been copied wrongly are marked on the board."""

    def has_verdict(self, state: EditorState) -> bool:
        return not (state.questions or state.unwired)

    def shows_presses(self, state: EditorState) -> bool:
        is_known = self.has_verdict(state) and bool(state.progress.left)
        return is_known and self._wants_presses(state) and not self._editor.marking.price

    def _wants_presses(self, state: EditorState) -> bool:
        return self._editor.marking.is_on

    # Words

    def words(self, state: EditorState) -> Words:
        if state.questions:
            return self._question(state)
        if state.unwired:
            return self._unwired(state)
        if state.board.solved:
            return self._solved(state)
        if state.progress.unsolvable:
            return self._unsolvable(state)
        if not state.progress.plan:
            return self._searching()
        if self._editor.marking.price:
            return self._held_back(state)
        return self._solvable(state)

    def _question(self, state: EditorState) -> Words:
        rest = state.questions - {next_question(state)}
        accept = self._edit(tr("Yes"), partial(replace, questions=rest), primary=True)
        return Words(*question_text(state), (accept,))

    def _unwired(self, state: EditorState) -> Words:
        wire = self._edit(tr("Wire it"), wiring.begun, primary=True)
        if not state.recorded:
            return Words(tr("Not wired yet"), phrases.how_to_enter(state), (wire,))
        skip = self._edit(tr("Skip the rest"), wiring.accepted)
        return Words(tr("Not wired yet"), phrases.unwired_text(state), (skip, wire))

    def _solved(self, state: EditorState) -> Words:
        """A board at its goal is one whose lamps are still to be entered."""
        return Words(phrases.what_to_enter(state), phrases.how_to_enter(state))

    def _unsolvable(self, state: EditorState) -> Words:
        why = phrases.why_unsolvable(state)
        check = self._take_up(tr("What to check"), Tool.CHECK, primary=True)
        return Words(phrases.unsolvable(state), why, (check,))

    def _searching(self) -> Words:
        answer = self._editor.answer
        if answer.task.busy:
            looking = tr("Looking for a shortest solution…")
            return Words(tr("Searching…"), looking, (offer(tr("Cancel"), answer.cancel),))
        if answer.gave_up:
            why = tr(
                "This puzzle is too large to search, because the order of the presses matters."
            )
            return Words(tr("No answer was found."), why)
        again = offer(tr("Solve"), self._editor.resume)
        return Words(tr("The search was cancelled."), "", (again,))

    def _held_back(self, state: EditorState) -> Words:
        show = self._edit(tr("Show the steps"), self._with_price_paid, primary=True)
        detail = tr("You are playing this board. Seeing its steps costs a star.")
        if self._editor.marking.price is Price.RUNG:
            detail = tr("You are playing this board. Seeing its steps costs a rung.")
        return Words(phrases.solvable_in(state), detail, (show,))

    def _with_price_paid(self, state: EditorState) -> EditorState:
        self._editor.marking.pay(state.progress.start)
        return state.using(Tool.FOLLOW)

    def _solvable(self, state: EditorState) -> Words:
        if state.game and state.recorded and not state.picture:
            # Recording has moved the lamps, and the player must not enter the first ones again.
            detail = tr("Your game should now look like this board.")
        elif state.game or state.picture:
            detail = phrases.how_to_enter(state)
        else:
            detail = tr("Keep drawing, or choose Follow to tick off the presses as you make them.")
        return Words(phrases.solvable_in(state), detail, (self._follow_it(),))

    def _follow_it(self) -> Command:
        return self._take_up(tr("Follow it"), Tool.FOLLOW, primary=True)

    # Marks

    def marks(self, state: EditorState) -> Marks:
        if not self.has_verdict(state):
            return Marks(unwired=state.unwired)
        if self.shows_presses(state):
            return self._press_marks(state)
        # With a known wiring, "unsolvable" mostly means that lamps are still to come.
        if state.progress.unsolvable and (self.marks_suspects or state.asks(Ask.WIRING)):
            return self._proof_marks(state)
        return Marks()

    def _press_marks(self, state: EditorState) -> Marks:
        """Rings cannot show an order, so there are none where it matters."""
        moves = () if state.rules.ordered else state.progress.left
        return rings(state, moves)._replace(aside=True)

    def _proof_marks(self, state: EditorState) -> Marks:
        weights = Reason.of(state.board, state.progress.obstruction).weights
        suspects = self._editor.answer.suspects_for(state.board)
        return Marks(
            diamonds=[lamp for lamp, weight in enumerate(weights) for _ in range(weight)],
            suspects=suspects if suspects and self.marks_suspects else (),
            aside=True,
        )

    # The list

    def entries(self, state: EditorState) -> Entries:
        if self.has_verdict(state) and state.progress.unsolvable:
            rows = self._check_rows(state)
            return Entries(tr("What to check"), len(rows), rows.__getitem__, wraps=True)
        return self._steps(state) if self.shows_presses(state) else super().entries(state)

    def _steps(self, state: EditorState) -> Entries:
        progress = state.progress
        step_at = partial(self._step_row, state)
        return Entries(tr("Steps"), len(progress.steps), step_at, progress.current)

    def _step_row(self, state: EditorState, index: int) -> ListRow:
        step = state.progress.steps[index]
        badge = Badge.TO_DO if step.left else Badge.DONE
        if self.presses and index == state.progress.current:
            badge = Badge.NEXT
        pick = partial(SolutionProgress.picked, index=index)
        return self._row(phrases.step_text(state, step), badge, lambda now: now.followed(pick))

    def _check_rows(self, state: EditorState) -> list[ListRow]:
        suspects = self._editor.answer.suspects_for(state.board)
        if suspects is None:
            return []
        if not suspects:
            nothing = tr("Check the board, the goal and what a press changes.")
            return [self._row(nothing, Badge.QUESTION)]
        show = partial(EditorState.using, tool=state.tool if self.marks_suspects else Tool.CHECK)
        return [self._row(phrases.suspects_text(state, suspects), Badge.WARNING, show)]


def rings(state: EditorState, moves: tuple[Move, ...]) -> Marks:
    """A ring for each press, with an arrow where presses go both ways."""
    directions = {cell_of(move): direction_of(move) for move in moves if state.rules.two_way}
    return Marks(list(map(cell_of, moves)), directions=directions)
