"""My game looks different, and what Follow says of the correction that it leads to."""

from dataclasses import replace
from functools import partial

from lightsout_qt.core.editor import wiring_repair
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import Correction, EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.tools.editor_tool import Editor, EditorTool, Words, offer
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr


class CompareTool(EditorTool):
    """Sets the lamps as the player's game shows them, where it differs from the plan."""

    tab = Tool.FOLLOW
    escapes_to = Tool.FOLLOW

    def words(self, state: EditorState) -> Words:
        if state.rules.ends is Ends.STOP:
            detail = tr("Set the board as it is in your game now, even if the press was refused.")
        else:
            detail = tr("Set the lamps as they are in your game now, or paste a screenshot.")
        cancel = self._take_up(tr("Cancel"), Tool.FOLLOW)
        plan = offer(tr("Plan again"), partial(self._plan_again, state), primary=True)
        return Words(tr("My game looks different"), detail, (cancel, plan))

    def shown(self, state: EditorState) -> Board:
        return Board(state.rules, state.seen) if state.seen else state.board

    def puzzle(self, state: EditorState) -> Board:
        return state.progress.start

    def awaits_lamps(self, state: EditorState) -> bool:
        return True

    def with_lamps(self, state: EditorState, cells: tuple[int, ...]) -> EditorState:
        return replace(state, seen=cells)

    def _switch_clicked(self, state: EditorState, cell: int) -> EditorState:
        return state

    def _plan_again(self, state: EditorState) -> None:
        """Finds the press that explains how the game looks, corrects it and plans again."""
        seen = self.shown(state).cells
        moves = state.progress.presses_behind(seen)

        def adopt(found: wiring_repair.Explanation) -> None:
            if not state.asks(Ask.WIRING):
                found = found._replace(repairs=[])
            correction = Correction(state.rules, found, 0 if found.repairs else None)
            self._editor.edit(partial(_corrected, correction=correction))

        if seen == state.board.cells and moves == state.progress.made:
            self._editor.edit(self.escaped)
        else:
            work = partial(wiring_repair.explain, state.progress.start, moves, seen)
            self._editor.answer.task.start(work, adopt, instant=False)


def correction_words(editor: Editor, state: EditorState, correction: Correction) -> Words:
    """What was changed to fit the player's game, with the other choices."""
    repairs = correction.explanation.repairs
    applied = correction.applied
    accept = partial(editor.edit, lambda state: replace(state, correction=None))
    ok = offer(tr("OK"), accept, primary=True)

    def instead(text: str, index: int | None) -> Command:
        change = partial(_corrected, correction=correction._replace(applied=index))
        return offer(text, partial(editor.edit, change))

    if applied is None:
        return Words(tr("This is a new plan."), _without_repair(state, correction), (ok,))
    certain = correction.explanation.certain
    headline = tr("Wired wrongly") if certain else tr("Probably wired wrongly")
    buttons: tuple[Command, ...] = (instead(tr("Keep my wiring"), None), ok)
    if len(repairs) > 1:
        buttons = (instead(tr("Another guess"), (applied + 1) % len(repairs)), *buttons)
    mended = tr("That is corrected, and the plan is new.")
    return Words(headline, f"{phrases.repair_text(state, repairs[applied])}. {mended}", buttons)


def _corrected(state: EditorState, correction: Correction) -> EditorState:
    """Following again from the lamps on show, with one of the repairs or with none."""
    followed, explanation, applied = correction
    rules = followed if applied is None else explanation.repairs[applied].rules
    progress = SolutionProgress(Board(rules, state.seen or state.board.cells))
    return replace(state.using(Tool.FOLLOW), progress=progress, correction=correction)


def _without_repair(state: EditorState, correction: Correction) -> str:
    if (cell := correction.explanation.miscounted) is not None:
        return tr(
            "It looks as if {cell} was pressed once too often or too seldom.",
            cell=phrases.in_sentence(state, cell),
        )
    return tr("The wiring is unchanged, and the plan starts from the lamps as they are now.")
