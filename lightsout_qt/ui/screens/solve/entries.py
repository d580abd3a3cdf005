"""The list beside the board: the steps, the switches, or what to check."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from lightsout_qt.core.editor.progress import SolutionProgress, Step
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.editor.switches import unwired
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.diagnosis import Alternative, Diagnosis
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.text.cells import cell_name
from lightsout_qt.ui.text.i18n import say, tr, tr_count


class Badge(Enum):
    TO_DO = auto()
    DONE = auto()
    CHOSEN = auto()
    LINK = auto()
    QUESTION = auto()
    WARNING = auto()


class Entry(NamedTuple):
    text: str
    badge: Badge
    change: Callable[[EditorState], EditorState] | None = None
    """What a click on it does."""


class Entries(NamedTuple):
    """Each is made only when it is shown, as there can be thousands."""

    name: str
    length: int = 0
    at: Callable[[int], Entry] = [].__getitem__
    in_view: int | None = None
    wraps: bool = False
    """Whether an entry can need several lines, so that each must be measured."""


def entries_for(bench: EditorModel) -> Entries:
    desk = bench.desk
    if desk.tool.wires:
        cells = desk.rules.wiring.pressable
        chosen = cells.index(desk.chosen) if desk.chosen in cells else None
        return Entries(tr("Switches"), len(cells), lambda i: _switch(desk, cells[i]), chosen)
    if desk.following.obstruction:
        checks = _checks(desk, bench.diagnosis)
        return Entries(tr("What to check"), len(checks), checks.__getitem__, wraps=True)
    is_shown = bench.shows_presses or desk.tool.follows
    steps = desk.following.steps if is_shown else []
    first = next((index for index, step in enumerate(steps) if not step.done), None)
    return Entries(tr("Steps"), len(steps), lambda i: _step(desk.rules, steps[i]), first)


def _step(rules: Rules, step: Step) -> Entry:
    text = cell_name(rules, step.cell)
    if step.times == 2:
        text = tr("{cell}, twice", cell=text)
    elif step.times > 2:
        text = tr_count("{cell}, %n time", "{cell}, %n times", step.times, cell=text)
    badge = Badge.DONE if step.done else Badge.TO_DO
    return Entry(text, badge, lambda desk: desk.followed(SolutionProgress.toggle_step, step.cell))


def _switch(desk: EditorState, cell: int) -> Entry:
    name, count = cell_name(desk.rules, cell), len(desk.rules.changed_by(cell))
    text = tr_count("{cell}: %n lamp", "{cell}: %n lamps", count, cell=name)
    badge = Badge.LINK if count else Badge.QUESTION
    return Entry(
        text if count else f"{name}: {tr('not wired yet')}",
        Badge.CHOSEN if cell == desk.chosen else badge,
        partial(EditorState.choosing, cell=cell),
    )


def _checks(desk: EditorState, diagnosis: Diagnosis | None) -> list[Entry]:
    checks = []
    if waiting := unwired(desk.rules):
        text = tr_count("%n switch is not wired yet", "%n switches are not wired yet", len(waiting))
        checks.append(Entry(text, Badge.LINK, partial(EditorState.choosing, cell=waiting[0])))
    if diagnosis is None:
        return checks
    if diagnosis.suspects:
        checks.append(_slips(desk, diagnosis.suspects))
    checks += map(_alternative, diagnosis.alternatives)
    nothing = tr("No single change would solve it. Check the lights and what a press changes.")
    return checks or [Entry(nothing, Badge.QUESTION)]


def _slips(desk: EditorState, suspects: tuple[int, ...]) -> Entry:
    text = tr_count(
        "One of %n lamp may have been copied wrongly",
        "One of %n lamps may have been copied wrongly",
        len(suspects),
    )
    if len(suspects) == 1:
        text = f"{cell_name(desk.rules, suspects[0])}: {tr('may have been copied wrongly')}"
    return Entry(
        text,
        Badge.WARNING,
        None if desk.tool.lists else partial(EditorState.using, tool=Tool.CHECK),
    )


def _alternative(other: Alternative) -> Entry:
    text = tr("Try: {change}", change=say(other.change))
    return Entry(text, Badge.LINK, lambda desk: desk.changed(lambda _: other.board))
