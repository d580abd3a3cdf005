"""Solve: the start page or the open puzzle, and the commands of both."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QStackedLayout, QWidget

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.formats.writer import EXTENSION, as_puzzle_file
from lightsout_qt.core.messages import Message
from lightsout_qt.screens.screen import Copyable, Screen, ScreenContext
from lightsout_qt.screens.solve.controls import ask_for_name
from lightsout_qt.screens.solve.corners_page import CornersPage
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.editor_page import EditorPage, VerdictLabel
from lightsout_qt.screens.solve.narrator import puzzle_title
from lightsout_qt.screens.solve.picture_model import PictureModel
from lightsout_qt.screens.solve.start_page import StartPage
from lightsout_qt.widgets.command import Command, Key, redo_command, undo_command
from lightsout_qt.widgets.dialog import tell
from lightsout_qt.widgets.i18n import say, tr

_ON_TOP = Qt.WindowType.WindowStaysOnTopHint
_ESCAPES = {
    Tool.SETUP: Tool.LIGHTS,
    Tool.CHECK: Tool.LIGHTS,
    Tool.HOLES: Tool.LIGHTS,
    Tool.GOAL: Tool.SETUP,
    Tool.WIRE: Tool.LIGHTS,
    Tool.RECORD: Tool.LIGHTS,
    Tool.COMPARE: Tool.FOLLOW,
}


class SolveScreen(Screen):
    """Each of its pages is built when it is first shown."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.editor = EditorModel.of(context.session)
        self.search = self.editor.search
        self._pages = QStackedLayout(self)
        self.pictures = PictureModel.of(self.editor)
        self._shown: QWidget | None = None
        self._offered: list[tuple[object, ...]] = []
        self.editor.changed.connect(self._refresh)
        self.pictures.framing_changed.connect(self._refresh)
        self.editor.refused.connect(self._explain)
        self.editor.resume()
        self._keep_on_top(self.editor.on_top)

    @cached_property
    def start_page(self) -> StartPage:
        self._pages.addWidget(page := StartPage(self.context, self.editor))
        return page

    @cached_property
    def page(self) -> EditorPage:
        self._pages.addWidget(page := EditorPage(self.context, self.editor))
        page.resize(self.size())
        page.refresh()
        return page

    @cached_property
    def corners_page(self) -> CornersPage:
        self._pages.addWidget(page := CornersPage(self.context, self.pictures))
        return page

    @property
    def view(self) -> BoardView:
        return self.page.view

    @property
    def status(self) -> VerdictLabel:
        return self.page.status

    def commands(self) -> list[Command]:
        commands = [
            Command("new", tr("New puzzle"), partial(self._show_start, mine=False), (Key.New,)),
            Command("my_puzzles", tr("My puzzles"), partial(self._show_start, mine=True)),
        ]
        is_away = self.editor.at_start or self.pictures.framing
        return commands if is_away else [*commands, *self._puzzle_commands()]

    def take_focus(self) -> None:
        if self.pictures.framing:
            self.corners_page.take_focus()
        elif self.editor.at_start:
            self.start_page.search_box.setFocus()
        else:
            self.page.take_focus()

    def leave(self) -> None:
        self.pictures.stop_framing()
        self.editor.pause()
        # The only button that could let the window down again goes with this screen.
        self._keep_on_top(False)

    def escape(self) -> None:
        """Ends what is in hand, but never leaves Solve."""
        editor = self.editor
        state = self.editor.state
        if self.pictures.framing:
            self.pictures.stop_framing()
        elif editor.at_start and self.start_page.search_box.text():
            self.start_page.search_box.clear()
        elif editor.at_start:
            if editor.has_puzzle:
                editor.show_start(at_start=False)
        elif state.chosen is not None and not state.unwired:
            editor.edit(lambda state: state.choosing(None))
        elif tool := _ESCAPES.get(state.tool):
            editor.edit(lambda state: state.using(tool))
            self.take_focus()

    def copyable(self) -> Copyable | None:
        state = self.editor.state
        return None if self.editor.at_start else Copyable(state.puzzle, state.board)

    def reading_hints(self) -> Hints:
        return self.editor.reading_hints()

    def take_reading(self, reading: Reading) -> bool:
        self.pictures.stop_framing()
        self.editor.take_reading(reading)
        self.take_focus()
        return True

    def _puzzle_commands(self) -> Iterator[Command]:
        editor = self.editor
        state = self.editor.state
        yield undo_command(editor.undo, possible=bool(editor.history.past))
        yield redo_command(editor.redo, possible=bool(editor.history.undone))
        is_following = state.tool.follows and state.has_verdict and not editor.star_at_stake
        for name, text, change, key in (
            ("next_step", tr("Next step"), SolutionProgress.after_step, "."),
            ("previous_step", tr("Previous step"), SolutionProgress.before_step, ","),
        ):
            step = partial(editor.edit, partial(EditorState.followed, change=change))
            why_not = "" if is_following else tr("That works under Follow.")
            yield Command(name, text, step, (key,), why_not)
        yield Command("rename", tr("Rename…"), self._ask_for_name)
        is_own = "" if state.game else tr("Set up")
        unlock = partial(editor.edit, EditorState.unlocked)
        yield Command("unlock", tr("Change the rules"), unlock, (), is_own)
        mark = tr("Mark presses")
        mark = tr("{help} (costs a star)", help=mark) if editor.marking_costs_a_star else mark
        yield Command("marking", mark, editor.toggle_marking, checked=editor.marking)
        yield Command(
            "on_top", tr("Stay on top"), self._toggle_on_top, ("Ctrl+T",), "", editor.on_top
        )
        no_game = "" if editor.can_play else tr("Unsolvable.")
        yield Command("play_this", tr("Play this"), editor.play, (), no_game)
        yield Command("save", tr("Save the puzzle…"), self._ask_where_to_save, (Key.Save,))

    def _refresh(self) -> None:
        if framing := self.pictures.framing:
            page: QWidget = self.corners_page
            self.corners_page.display(framing)
        else:
            page = self.start_page if self.editor.at_start else self.page
        if page is not self._shown:
            self._shown = page
            self._pages.setCurrentWidget(page)
            if isinstance(page, StartPage):
                page.show_list(mine=False)
            self.take_focus()
        offered: list[tuple[object, ...]] = [
            (each.name, each.text, each.why_not, each.checked) for each in self.commands()
        ]
        if offered != self._offered:
            self._offered = offered
            self.commands_changed.emit()

    def _show_start(self, *, mine: bool) -> None:
        self.pictures.stop_framing()
        self.editor.show_start(at_start=True)
        self.start_page.show_list(mine=mine)

    def _explain(self, reason: Message) -> None:
        self.note(say(reason))

    def _ask_for_name(self) -> None:
        editor = self.editor
        ask_for_name(self, puzzle_title(editor.state, editor.name), partial(editor.rename, None))

    def _toggle_on_top(self) -> None:
        if QGuiApplication.platformName().startswith("wayland"):
            self.note(
                tr("On this desktop, choose Always on top in the menu of the window’s title bar.")
            )
            return
        self.editor.on_top = not self.editor.on_top
        self._keep_on_top(self.editor.on_top)
        self.editor.changed.emit()

    def _keep_on_top(self, wanted: bool) -> None:
        """Through the native window, as `setWindowFlag` would hide it and lose its place."""
        handle = self.window().windowHandle()
        if handle and bool(handle.flags() & _ON_TOP) != wanted:
            handle.setFlag(_ON_TOP, wanted)
            self.window().overrideWindowFlags(handle.flags())

    def _ask_where_to_save(self) -> None:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = self.editor.folder or QStandardPaths.writableLocation(documents)
        dialog = QFileDialog(self, tr("Save the puzzle"), folder)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters([f"{tr('Puzzle files')} (*{EXTENSION})", f"{tr('All files')} (*)"])
        dialog.setDefaultSuffix(EXTENSION)
        dialog.selectFile(re.sub(r'[\\/:*?"<>|.\s]+', " ", self.editor.name)[:80].strip())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._save)
        dialog.open()

    def _save(self, path: str) -> None:
        """A file of that name is replaced only once the new one is whole."""
        editor = self.editor
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            text = as_puzzle_file(editor.state.puzzle, editor.name, editor.state.fitted_appearance)
            file.write(text.encode())
            if file.commit():
                editor.folder = str(Path(path).parent)
                self.note(tr("Saved as “{name}”.", name=Path(path).name))
                return
        reason = file.errorString()
        tell(self, tr("“{name}” could not be saved: {reason}", name=path, reason=reason))
