"""What Solve says and marks, for the state that it is in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.editor.switches import unwired
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Shape
from lightsout_qt.core.solver import Reason
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.parts.labels import Offer
from lightsout_qt.ui.text.cells import cell_name
from lightsout_qt.ui.text.i18n import tr


class Words(NamedTuple):
    headline: str
    detail: str = ""
    offer: Offer | None = None


def marks_for(bench: EditorModel) -> Marks:
    desk, following = bench.desk, bench.desk.following
    if desk.tool is Tool.GOAL:
        return Marks()
    waiting = () if desk.tool.follows else unwired(desk.rules)
    if bench.shows_presses:
        return Marks([*following.left.elements()], counted=desk.tool.follows, unwired=waiting)
    if desk.tool.wires:
        return Marks(chosen=desk.chosen, wired=desk.effect, unwired=waiting)
    if not following.obstruction or _is_unwired(desk):
        return Marks(unwired=waiting)
    weights = enumerate(Reason.of(desk.board, following.obstruction).weights)
    return Marks(
        diamonds=[lamp for lamp, weight in weights for _ in range(weight)],
        suspects=bench.diagnosis.suspects if bench.diagnosis and desk.tool.lists else (),
        unwired=waiting,
    )


def words_for(bench: EditorModel) -> Words:
    desk, offer = bench.desk, partial(_offer, bench)
    if desk.chosen is not None:
        done = offer(tr("Done"), lambda desk: desk.choosing(None))
        return Words(cell_name(desk.rules, desk.chosen), _instruction(desk), done)
    if desk.tool in (Tool.GOAL, Tool.HOLES):
        title = tr("Draw the goal") if desk.tool is Tool.GOAL else tr("Missing cells")
        done = offer(tr("Done"), lambda desk: desk.using(Tool.LIGHTS))
        return Words(title, _instruction(desk), done)
    words = _answer(bench)
    return words._replace(detail=_instruction(desk)) if desk.tool.wires else words


def _offer(bench: EditorModel, text: str, change: Callable[[EditorState], EditorState]) -> Offer:
    return Offer(text, lambda: bench.edit(change))


def _answer(bench: EditorModel) -> Words:
    desk, following, offer = bench.desk, bench.desk.following, partial(_offer, bench)
    follows = desk.tool.follows
    again = offer(tr("Reset"), EditorState.restarted) if following.begun and follows else None
    if _is_unwired(desk) and not desk.tool.wires:
        wire = offer(tr("Wire it"), lambda desk: desk.using(Tool.WIRE))
        return Words(tr("Not wired yet"), _instruction(desk.using(Tool.LIGHTS)), wire)
    if desk.tool.wires and (desk.board.solved or _is_unwired(desk)):
        return Words(tr("Choose a switch"))
    if desk.board.solved and following.begun and follows:
        return Words(tr("Solved!"), tr("Your game should now look like this board."), again)
    if desk.board.solved:
        return Words(tr("Solve my board"), _instruction(desk.using(Tool.LIGHTS)))
    if following.obstruction:
        check = offer(tr("What to check"), lambda desk: desk.using(Tool.CHECK))
        if desk.tool is Tool.CHECK:
            check = offer(tr("Done"), lambda desk: desk.using(Tool.LIGHTS))
        why = _why_unsolvable(desk.board, Reason.of(desk.board, following.obstruction))
        return Words(tr("Unsolvable."), why, again if follows else check)
    if not following.plan:
        if bench.search.busy:
            looking = tr("Looking for a shortest solution…")
            return Words(tr("Searching…"), looking, Offer(tr("Cancel"), bench.cancel))
        return Words(tr("The search was cancelled."), "", Offer(tr("Solve"), bench.resume))
    if follows:
        return Words(_progress(following), _instruction(desk), again)
    start = offer(tr("Follow it"), lambda desk: desk.using(Tool.FOLLOW))
    more = tr("Keep drawing, or choose Follow to tick off the presses as you make them.")
    return Words(_solvable_in(following.left.total(), following), more, start)


def _is_unwired(desk: EditorState) -> bool:
    return desk.rules.shape is Shape.MATRIX and not any(desk.rules.matrix)


def _solvable_in(count: int, following: SolutionProgress) -> str:
    if following.plan and following.plan.proven:
        return tr("Solvable in {count}", count=count)
    return tr("Solvable in at most {count}", count=count)


def _progress(following: SolutionProgress) -> str:
    left = following.left.total()
    count, proven = left + len(following.ticked), following.plan and following.plan.proven
    if following.ticked and proven:
        return tr("Solvable in {count}. {left} to go.", count=count, left=left)
    if following.ticked:
        return tr("At most {count}. {left} to go.", count=count, left=left)
    if following.earlier and proven:
        return tr("New plan. {left} to go.", left=left)
    if following.earlier:
        return tr("New plan. At most {left} to go.", left=left)
    return _solvable_in(count, following)


def _instruction(desk: EditorState) -> str:
    if desk.tool.wires and desk.chosen is None:
        return tr("Click a switch, or a lamp that can be pressed, to say what it changes.")
    if desk.tool is Tool.WIRE and desk.rules.states > 2:
        return tr("Click each lamp that it changes, once for every step that the lamp moves on.")
    return {
        Tool.LIGHTS: tr("Click or drag to set the lights as they are on your board."),
        Tool.HOLES: tr("Click a cell to take it out. Click its outline to put it back."),
        Tool.GOAL: tr("Set the lights as they must be when the puzzle is solved."),
        Tool.WIRE: tr("Click the lamps that it changes."),
        Tool.RECORD: tr("Press it once in your game, then set the lights as they are now."),
        Tool.FOLLOW: tr("Make each step in your game, in any order, and click it here."),
    }[desk.tool]


def _why_unsolvable(board: Board, reason: Reason) -> str:
    rules, sums = board.rules, {"now": reason.now, "goal": reason.goal}
    if sum(map(bool, reason.weights)) == 1 and not rules.equal:
        return tr("No press can bring the lamp with the diamond to its goal.")
    if rules.states > 2:
        return tr(
            "The states on the diamonds add up to {now}, but the goal needs {goal}. "
            "Presses change that sum only in steps of {step}.",
            step=reason.modulus,
            **sums,
        )
    if rules.equal:
        return tr(
            "An odd number of the diamonds are lit. Presses change that number only in twos, "
            "so they can never be all on or all off."
        )
    if not reason.goal:
        return tr(
            "An odd number of the diamonds are lit. "
            "Every press flips an even number of them, so at least one stays on."
        )
    return tr(
        "The goal lights {goal} of the diamonds, and this board {now}. "
        "Presses change that number only in twos.",
        **sums,
    )
