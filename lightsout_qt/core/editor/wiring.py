"""The edits with which a player says what each switch does."""

from collections.abc import Mapping
from dataclasses import replace

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends


def begun(state: EditorState) -> EditorState:
    """With the tool that suits: a guide through what is missing, or else a free hand.

    A lock begins with its table, which is quicker than any guide.
    """
    return recording(state) if state.unwired and not state.is_lock else state.using(Tool.WIRE)


def recording(state: EditorState) -> EditorState:
    """Under Record, at the chosen switch or else the first that is missing."""
    cell = _next_to_wire(state) if state.chosen is None else state.chosen
    return choosing(state.using(Tool.RECORD), cell)


def with_record_toggled(state: EditorState) -> EditorState:
    if state.tool is Tool.RECORD:
        return choosing(state.using(Tool.WIRE), state.chosen)
    return recording(state)


def choosing(state: EditorState, cell: int | None) -> EditorState:
    return replace(state, chosen=cell, before=None)


def skipped(state: EditorState) -> EditorState:
    return choosing(state, _next_to_wire(state))


def with_effect(state: EditorState, steps: Mapping[int, int]) -> EditorState:
    """With the chosen switch moving these lamps so far, and no others."""
    if state.chosen is None:
        return state
    rules = state.rules.with_press(state.chosen, steps)
    wired = state.with_board(Board(rules, state.board.cells))
    return replace(wired, recorded=state.recorded | {state.chosen})


def with_next_link(state: EditorState, plate: int, other: int, way: int) -> EditorState:
    """With a lock's link one further round none, With and Against, or one back if `way` is -1."""
    if other == plate:
        return state
    links = {each: state.rules.link(plate, each) for each in range(state.rules.size)}
    links[other] = (links[other] + way + 1) % 3 - 1
    linked = with_effect(choosing(state, plate), links | {plate: 1})
    return linked.using(Tool.WIRE)


def with_press_seen(state: EditorState, cells: tuple[int, ...]) -> EditorState:
    """With the lamps as a press of the chosen switch left them, and the wiring that this shows."""
    if state.chosen is None:
        return state
    rules = state.rules
    before = state.before or state.board.cells
    steps = {lamp: cells[lamp] - before[lamp] for lamp in range(rules.size)}
    one_back = (-1, rules.states - 1) if rules.ends is Ends.WRAP else (-1,)
    if rules.backward and steps.get(state.chosen) in one_back:
        # The player pressed in reverse, perhaps as the other way was blocked.
        steps = {lamp: -by for lamp, by in steps.items()}
    if state.is_lock and max(map(abs, steps.values())) > 1:
        raise InputError("A pin can move only one hole at a time.")
    moved = replace(state.with_lamps(cells), before=before)
    if state.is_lock and not steps[state.chosen]:
        # Until the plate's own pin has moved, nothing tells With from Against.
        unlinked = with_effect(moved, {state.chosen: 1})
        return replace(unlinked, recorded=state.recorded - {state.chosen})
    return with_effect(moved, steps)


def cleared(state: EditorState) -> EditorState:
    """With the chosen switch unwired, and the lamps as they were before it was recorded."""
    blank = with_press_seen(state, state.before or state.board.cells)
    return replace(blank, recorded=state.recorded - {state.chosen})


def confirmed(state: EditorState) -> EditorState:
    """With the chosen switch taken as it is on show, and the next one chosen."""
    if state.chosen is None:
        return state
    state = skipped(replace(state, recorded=state.recorded | {state.chosen}))
    return state.using(Tool.LIGHTS) if state.game and not state.unwired else state


def confirmed_as_idle(state: EditorState) -> EditorState:
    """With the chosen switch doing nothing, and the next one chosen."""
    return confirmed(with_effect(state, {}))


def accepted(state: EditorState) -> EditorState:
    """With what was assumed for the unwired switches taken as true."""
    return replace(state, recorded=state.recorded.union(state.unwired))


def with_new_switch(state: EditorState) -> EditorState:
    count = len(state.rules.switches) + 1
    state = state.changed(lambda board: settings.with_switch_count(board, count))
    return choosing(state, state.rules.cell_count - 1)


def without_chosen(state: EditorState) -> EditorState:
    cell = state.chosen
    if cell is None:
        return state
    return state.changed(lambda board: settings.without_switch(board, cell))


def _next_to_wire(state: EditorState) -> int | None:
    """The next missing switch. Those that hold up the verdict come before the merely assumed."""
    pressable = state.rules.wiring.pressable
    missing = state.unwired or [cell for cell in pressable if cell not in state.recorded]
    later = [cell for cell in missing if state.chosen is not None and cell > state.chosen]
    return min(later or missing, default=None)
