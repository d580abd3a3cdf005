"""What Wire and Record have in common: choosing a switch, and going from one to the next."""

from abc import abstractmethod
from functools import partial

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.entries import Badge, Entries, ListRow
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool, Words
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr


class WiringTool(EditorTool):
    """The first click chooses a switch. Later ones say what it does, in each tool's own way."""

    tab = Tool.WIRE

    @abstractmethod
    def _instruction(self, state: EditorState, cell: int) -> str:
        """The sentence that says how to wire the chosen switch."""

    def takes(self, state: EditorState, cell: int) -> bool:
        return state.chosen is not None and super().takes(state, cell)

    def clicked(self, state: EditorState, cell: int, way: int) -> EditorState:
        if state.chosen is None:
            return self._switch_clicked(state, cell)
        return super().clicked(state, cell, way)

    def escaped(self, state: EditorState) -> EditorState:
        if state.chosen is not None and not state.unwired:
            return wiring.choosing(state, None)
        return super().escaped(state)

    def tab_chosen(self, state: EditorState, tab: Tool) -> EditorState:
        return state if tab is self.tab else super().tab_chosen(state, tab)

    def marks(self, state: EditorState) -> Marks:
        steps = () if state.is_lock else state.effect.items()  # A lock has its table for these.
        accounted_for = state.recorded.union(state.unwired)
        return Marks(
            chosen=state.chosen,
            wired=tuple(lamp for lamp, by in steps for _ in range(by)),
            wired_back=tuple(lamp for lamp, by in steps for _ in range(-by)),
            unwired=state.unwired,
            recorded=state.recorded,
            assumed=[cell for cell in state.rules.wiring.pressable if cell not in accounted_for],
            numbered=True,
            aside=True,
        )

    def entries(self, state: EditorState) -> Entries:
        cells = state.rules.wiring.pressable
        chosen = cells.index(state.chosen) if state.chosen in cells else None
        title = tr("Plates") if state.is_lock else tr("Switches")
        return Entries(title, len(cells), partial(self._switch_row, state), chosen)

    def words(self, state: EditorState) -> Words:
        cell = state.chosen
        if cell is None:
            return self._choose_a_switch(state)
        headline = phrases.name_of(state, cell)
        pressable = state.rules.wiring.pressable
        if cell in pressable:
            number = pressable.index(cell) + 1
            total = len(pressable)
            headline = tr("{cell} ({number} of {total})", cell=headline, number=number, total=total)
        buttons = (self._record_button(state), *self._onward(state))
        return Words(headline, self._instruction(state, cell), buttons, self._extras(state))

    def _choose_a_switch(self, state: EditorState) -> Words:
        pressable = state.rules.wiring.pressable
        is_whole = bool(pressable) and state.recorded.issuperset(pressable)
        buttons = []
        if not is_whole:
            buttons.append(self._record_button(state))
        if not (state.game or state.is_lock):
            buttons.append(self._add_switch())
        buttons.append(self._take_up(tr("Done"), Tool.LIGHTS, primary=True))
        return Words(
            tr("Everything is wired") if is_whole else tr("Choose what to wire"),
            tr("Click anything that can be pressed, and then say what it changes."),
            tuple(buttons),
        )

    def _leave(self, state: EditorState) -> Command:
        if state.unwired:
            return self._edit(tr("Skip"), wiring.skipped)
        return self._edit(tr("Done"), partial(wiring.choosing, cell=None))

    def _onward(self, state: EditorState) -> tuple[Command, ...]:
        """A second click on Next lands on the last button, which must therefore do no harm."""
        leave = self._leave(state)
        if self._has_shown_an_effect(state):
            return leave, self._edit(tr("Next"), wiring.confirmed, primary=True)
        if state.is_lock:
            return (leave,)  # A plate may be stuck, but it never does nothing.
        return self._edit(tr("It does nothing"), wiring.confirmed_as_idle), leave

    def _has_shown_an_effect(self, state: EditorState) -> bool:
        return bool(state.effect)

    def _extras(self, state: EditorState) -> tuple[Command, ...]:
        if state.game or state.is_lock:
            return (self._clear(),)
        tip = tr("Delete this switch, or stop this light from being pressed")
        remove = self._edit(tr("Remove"), wiring.without_chosen, tip=tip)
        return self._add_switch(), self._clear(), remove

    def _add_switch(self) -> Command:
        return self._edit(tr("+ Switch"), wiring.with_new_switch, tip=tr("Add a switch"))

    def _record_button(self, state: EditorState) -> Command:
        """The button that changes between Wire and Record."""
        tip = tr("Learn the wiring from what a press does in your game")
        toggle = self._edit(tr("Record"), wiring.with_record_toggled, tip=tip)
        return toggle._replace(checked=state.tool is Tool.RECORD)

    def _cleared(self, state: EditorState) -> EditorState:
        return wiring.cleared(state)

    def _switch_row(self, state: EditorState, row: int) -> ListRow:
        cell = state.rules.wiring.pressable[row]
        if cell == state.chosen:
            badge = Badge.CHOSEN
        elif cell in state.unwired:
            badge = Badge.QUESTION
        else:
            badge = Badge.RECORDED if cell in state.recorded else Badge.LINK
        choose = partial(wiring.choosing, cell=cell)
        return self._row(phrases.switch_text(state, cell), badge, choose)
