"""Connects the parts of Solve to the workbench, and declares its commands."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.settings import with_rules
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.dialogs.dialog import tell
from lightsout_qt.ui.parts.command import Command, Key, redo_command, undo_command
from lightsout_qt.ui.parts.labels import Offer
from lightsout_qt.ui.screens.screen import Copyable, Host
from lightsout_qt.ui.screens.solve.entries import entries_for
from lightsout_qt.ui.screens.solve.files import ask_where_to_save, show_file_menu
from lightsout_qt.ui.screens.solve.narrator import marks_for, words_for
from lightsout_qt.ui.screens.solve.on_top import keep_on_top, why_not_on_top
from lightsout_qt.ui.screens.solve.parts import SolveParts
from lightsout_qt.ui.text.i18n import say, tr

_TABS = (Tool.LIGHTS, Tool.WIRE, Tool.FOLLOW)
_PATIENCE_MS = 150
"""A search that ends within this time is never mentioned."""


class SolveScreen(SolveParts):
    def __init__(self, host: Host) -> None:
        super().__init__(host, bench := EditorModel.of(host.session))
        self.search = bench.search
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._commands_shown: tuple[bool, ...] = ()
        self._connect()
        bench.resume()
        self._say()
        keep_on_top(self.window(), bench.on_top)

    def _connect(self) -> None:
        bench, bar, view = self.bench, self.bar, self.view
        bench.changed.connect(self._refresh)
        bench.refused.connect(self._explain)
        self.look.changed.connect(self._refresh)
        self._patience.timeout.connect(self._say)
        self.tabs.chosen.connect(self._choose_tab)
        bar.setup.clicked.connect(self._open_form)
        bar.preset_chosen.connect(self._choose_preset)
        bar.mark.activated.connect(bench.toggle_marking)
        bar.pin.activated.connect(self._toggle_on_top)
        bar.play.activated.connect(bench.play)
        self.done_button.clicked.connect(self._close_form)
        self.open_button.clicked.connect(self._show_files)
        self.save_button.clicked.connect(self._save)
        self.play_button.clicked.connect(bench.play)
        view.pressed.connect(bench.click)
        view.dragged.connect(bench.drag)
        view.hole_pressed.connect(
            lambda at: bench.edit(partial(EditorState.with_hole_toggled, place=at))
        )
        view.pencilled.connect(
            lambda cell: bench.edit(lambda desk: desk.followed(SolutionProgress.press_once, cell))
        )
        self.list.picked.connect(bench.edit)

    def commands(self) -> list[Command]:
        bench, history = self.bench, self.bench.history
        on_top = tr("Stay on top"), self._toggle_on_top, ("Ctrl+T",), why_not_on_top(), bench.on_top
        return [
            undo_command(bench.undo, possible=bool(history.past)),
            redo_command(bench.redo, possible=bool(history.undone)),
            Command("save", tr("Save the puzzle…"), self._save, (Key.Save,)),
            Command("on_top", *on_top),
        ]

    def take_focus(self) -> None:
        self.view.take_focus()

    def leave(self) -> None:
        self.bench.pause()
        # The only button that could let the window down again goes with this screen.
        keep_on_top(self.window(), wanted=False)

    def escape(self) -> None:
        if self.setting_up:
            self._close_form()
        else:
            super().escape()

    def copyable(self) -> Copyable:
        return Copyable(self.bench.desk.puzzle, self.bench.desk.board)

    def take_reading(self, reading: Reading) -> bool:
        self._close_form()
        self.bench.open(reading)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit sets the lamp under the cursor, so that a board can be typed in."""
        buttons, digit = self.view.buttons, event.text()
        lamp = buttons.cursor
        is_typed = digit.isdecimal() and buttons[lamp].hasFocus()
        if is_typed and self.bench.desk.takes(lamp, int(digit)):
            self.bench.edit(lambda desk: desk.painted(lamp, int(digit)))
            buttons.move_cursor((lamp + 1) % self.bench.desk.rules.size)
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        bench, desk, view = self.bench, self.bench.desk, self.view
        view.single_lamps, view.takes_pencil = not desk.tool.follows, desk.tool.follows
        view.shows_holes = desk.tool is Tool.HOLES
        view.display(desk.shown, marks_for(bench))
        self.tabs.show_choice(2 if desk.tool.follows else int(desk.tool.wires))
        self.form.display(desk)
        self.tools.display(desk)
        self.list.display(entries_for(bench))
        self.bar.mark.show_checked(bench.marking or desk.tool.follows)
        self.bar.mark.setEnabled(not desk.tool.follows)
        self.bar.pin.show_checked(bench.on_top)
        for play in (self.play_button, self.bar.play):
            play.setEnabled(bench.can_play)
        if self.search.busy and desk.following.needs_search and not bench.notes:
            self._patience.start()
        else:
            self._say()
        if self.setting_up and desk.tool is not Tool.LIGHTS:
            self._close_form()
        self.share_out_room()
        commands = bool(bench.history.past), bool(bench.history.undone), bench.on_top
        if commands != self._commands_shown:
            self._commands_shown = commands
            self.commands_changed.emit()

    def _say(self) -> None:
        self._patience.stop()
        words = words_for(self.bench)
        if notes := " ".join(map(say, self.bench.notes)):
            self.status.say(words._replace(detail=notes, offer=Offer(tr("OK"), self._drop_notes)))
            if not self.status.detail.fits():
                more = Offer(tr("Read the notes"), self._read_notes)
                in_short = tr("Some things had to be assumed to read this board.")
                self.status.say(words._replace(detail=in_short, offer=more))
        else:
            self.status.say(words)

    def _read_notes(self) -> None:
        tell(self, "\n".join(map(say, self.bench.notes)))
        self._drop_notes()

    def _drop_notes(self) -> None:
        self.bench.show_notes(())

    def _open_form(self) -> None:
        self.bench.edit(lambda desk: desk.using(Tool.LIGHTS))
        self.setting_up = not self.form.isVisible()
        self.share_out_room()
        self.bar.presets.setFocus()

    def _close_form(self) -> None:
        self.setting_up = False
        self.share_out_room()
        self.take_focus()

    def _choose_tab(self, index: int) -> None:
        self._close_form()
        self.bench.edit(lambda desk: desk.using(_TABS[index]))

    def _choose_preset(self, rules: Rules) -> None:
        self.bench.edit(lambda desk: desk.changed(lambda board: with_rules(board, rules)))

    def _toggle_on_top(self) -> None:
        if reason := why_not_on_top():
            self.note(reason)
            return
        self.bench.on_top = not self.bench.on_top
        keep_on_top(self.window(), self.bench.on_top)
        self._refresh()

    def _show_files(self) -> None:
        show_file_menu(self.host, self.open_button, ("open",))

    def _save(self) -> None:
        ask_where_to_save(self, self.bench.desk.puzzle)

    def _explain(self, reason: Message) -> None:
        self.note(say(reason))
