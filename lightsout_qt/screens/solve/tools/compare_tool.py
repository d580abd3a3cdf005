"""My game looks different."""

from dataclasses import replace

from lightsout_qt.core.editor.explanations import (
    Explanation,
    Fault,
    OtherRule,
    Restart,
    Slip,
    WrongLink,
    gone_on,
)
from lightsout_qt.core.editor.progress import Step
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends, Rules
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.entries import Badge, Entries
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool, Words
from lightsout_qt.widgets.i18n import paragraph, tr, tr_count
from lightsout_qt.widgets.names import reach_name


class CompareTool(EditorTool):
    """Takes the lights as the player's game shows them, and lists what would explain them."""

    tab = Tool.FOLLOW
    escapes_to = Tool.FOLLOW
    needs_room = True

    def words(self, state: EditorState) -> Words:
        found = self._editor.answer.explanations_for(state)
        extras = [self._take_up(tr("Cancel"), Tool.FOLLOW)]
        if not state.seen:
            detail = tr("Set the board as it is in your game now, or paste a screenshot.")
            if state.rules.ends is Ends.STOP and state.progress.left:
                extras.append(self._edit(tr("It would not move"), _with_nothing_moved))
        elif found is None:
            detail = tr("Searching…")
        elif found:
            detail = tr("Once the board matches your game, choose what happened.")
        else:
            detail = tr("No single mistake explains this board.")
        go_on = self._edit(tr("Just go on from here"), gone_on)
        return Words(tr("My game looks different"), detail, (go_on,), tuple(extras))

    def entries(self, state: EditorState) -> Entries:
        found = self._editor.answer.explanations_for(state) or ()
        rows = [self._row(_text(state, each), Badge.LINK, each.accepted) for each in found]
        return Entries(tr("What happened"), len(rows), rows.__getitem__, wraps=True)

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


def _with_nothing_moved(state: EditorState) -> EditorState:
    return replace(state, seen=state.board.cells)


def _text(state: EditorState, explanation: Explanation) -> str:
    match explanation.cause:
        case Restart():
            return tr("The game went back to its first position.")
        case Slip() as slip:
            return _slip_text(state, slip)
        case OtherRule(order):
            sentences = _rule_sentences(state.rules, explanation.progress.start.rules)
            if order:
                sentences.append(tr("The colours come in another order."))
            return paragraph(sentences)
        case WrongLink() as link:
            return _link_text(state, link)


def _slip_text(state: EditorState, slip: Slip) -> str:
    step = phrases.step_text(state, Step(slip.move, times=1, left=1))
    if slip.fault is Fault.MISSED and state.rules.states == 2:
        return tr("You missed “{step}”, or pressed it twice.", step=step)
    return {
        Fault.MISSED: tr("You missed “{step}”.", step=step),
        Fault.CUT_SHORT: tr("You pressed “{step}” too few times.", step=step),
        Fault.TOO_OFTEN: tr("You pressed “{step}” too many times.", step=step),
        Fault.WRONG_WAY: tr("You pressed “{step}” the wrong way.", step=step),
        Fault.NOT_TICKED: tr("You have already got as far as “{step}”.", step=step),
        Fault.EXTRA: tr("You also pressed “{step}”.", step=step),
    }[slip.fault]


def _rule_sentences(old: Rules, new: Rules) -> list[str]:
    sentences = []
    if new.shape is not old.shape:
        sentences.append(tr("Pressing a light changes {reach}.", reach=reach_name(new.shape)))
    if new.itself != old.itself:
        stays = tr("The pressed light does not change.")
        sentences.append(tr("The pressed light changes too.") if new.itself else stays)
    if (new.wrap, new.form) != (old.wrap, old.form):
        sentences.append(tr("The edges do not join.") if old.wrap else tr("Opposite edges join."))
    if new.states != old.states:
        sentences.append(tr_count("A light has %n state.", "A light has %n states.", new.states))
    return sentences


def _link_text(state: EditorState, link: WrongLink) -> str:
    switch = phrases.name_of(state, link.cell)
    lamp = phrases.in_sentence(state, link.lamp)
    names = {"switch": switch, "lamp": lamp}
    if not link.steps:
        return tr("{switch} does not change {lamp}.", **names)
    if phrases.is_plate(state, link.cell):
        against = tr("{switch} moves {lamp} the opposite way.", **names)
        return tr("{switch} moves {lamp} the same way.", **names) if link.steps > 0 else against
    if state.rules.states == 2 and state.rules.ends is Ends.WRAP:
        return tr("{switch} also changes {lamp}.", **names)
    if link.steps < 0:
        return tr("{switch} changes {lamp} by {count}, going back.", count=-link.steps, **names)
    return tr("{switch} changes {lamp} by {count}, going forward.", count=link.steps, **names)
