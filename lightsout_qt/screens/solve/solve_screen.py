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
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.formats.writer import EXTENSION, as_puzzle_file
from lightsout_qt.core.messages import Message
from lightsout_qt.screens.screen import Copyable, Screen, ScreenContext
from lightsout_qt.screens.solve.corners_page import CornersPage
from lightsout_qt.screens.solve.editor_page import EditorPage
from lightsout_qt.screens.solve.name_dialog import ask_for_name
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.screens.solve.start_page import StartPage
from lightsout_qt.screens.solve.verdict_label import VerdictLabel
from lightsout_qt.widgets.command import Command, Key, redo_command, undo_command
from lightsout_qt.widgets.dialog import tell
from lightsout_qt.widgets.i18n import say, tr

_ON_TOP = Qt.WindowType.WindowStaysOnTopHint
_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|.\s]+')
# File systems allow 255 bytes, and most characters take three at most.
_LONGEST_FILE_NAME = 80


class SolveScreen(Screen):
    """Shows the start page, the puzzle or a picture's corners. Each is built when first shown."""

    def __init__(self, context: ScreenContext, model: SolveModel) -> None:
        super().__init__(context)
        self.model = model
        self.editor = model.editor
        self.pictures = model.pictures
        self._pages = QStackedLayout(self)
        self._shown: QWidget | None = None
        self._offered: list[tuple[str, str, str, bool | None]] = []
        model.changed.connect(self._refresh)
        self.pictures.framing_changed.connect(self._refresh)
        self.editor.refused.connect(self._explain)
        self.editor.resume()
        self._keep_on_top(model.on_top)

    @cached_property
    def start_page(self) -> StartPage:
        page = StartPage(self.context, self.editor)
        self._pages.addWidget(page)
        return page

    @cached_property
    def page(self) -> EditorPage:
        page = EditorPage(self.context, self.model)
        self._pages.addWidget(page)
        page.resize(self.size())
        page.refresh()
        return page

    @cached_property
    def corners_page(self) -> CornersPage:
        page = CornersPage(self.context, self.pictures)
        self._pages.addWidget(page)
        return page

    @property
    def view(self) -> BoardView:
        return self.page.view

    @property
    def status(self) -> VerdictLabel:
        return self.page.status

    def commands(self) -> list[Command]:
        commands = [Command("new", tr("New puzzle"), self._show_start, (Key.New,))]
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
        if self.pictures.framing:
            self.pictures.stop_framing()
        elif not editor.at_start:
            before = editor.state.tool
            editor.edit(editor.tool.escaped)
            if editor.state.tool is not before:
                self.take_focus()
        elif self.start_page.search_box.text():
            self.start_page.search_box.clear()
        elif editor.puzzles.current:
            editor.show_start(at_start=False)

    def copyable(self) -> Copyable | None:
        if self.editor.at_start:
            return None
        return Copyable(self.model.puzzle, self.editor.state.board)

    def reading_hints(self) -> Hints:
        return self.model.reading_hints()

    def take_reading(self, reading: Reading) -> bool:
        self.model.take_reading(reading)
        self.take_focus()
        return True

    def _puzzle_commands(self) -> Iterator[Command]:
        model = self.model
        editor = self.editor
        yield undo_command(editor.undo, possible=bool(editor.history.past))
        yield redo_command(editor.redo, possible=bool(editor.history.undone))
        no_steps = "" if model.can_step else tr("Open the Follow tab first.")
        for name, text, change, key in (
            ("next_step", tr("Next step"), SolutionProgress.after_step, "."),
            ("previous_step", tr("Previous step"), SolutionProgress.before_step, ","),
        ):
            step = partial(editor.edit, partial(EditorState.followed, change=change))
            yield Command(name, text, step, (key,), why_not=no_steps)
        yield Command("rename", tr("Rename…"), self._ask_for_name)
        is_own = "" if editor.state.game else tr("Set up")
        unlock = partial(editor.edit, EditorState.unlocked)
        yield Command("unlock", tr("Change the rules"), unlock, why_not=is_own)
        mark = tr("Mark presses")
        if model.marking_costs_a_star:
            mark = tr("{help} (costs a star)", help=mark)
        yield Command("marking", mark, editor.marking.toggle, checked=editor.marking.is_on)
        on_top = tr("Stay on top")
        yield Command("on_top", on_top, self._toggle_on_top, ("Ctrl+T",), checked=model.on_top)
        no_game = "" if model.can_play else tr("Unsolvable")
        yield Command("play_this", tr("Play this"), model.play, why_not=no_game)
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
                page.reset()
            self.take_focus()
        # The menus are slow to rebuild, and most clicks change nothing in them.
        offered = [(each.name, each.text, each.why_not, each.checked) for each in self.commands()]
        if offered != self._offered:
            self._offered = offered
            self.commands_changed.emit()

    def _show_start(self) -> None:
        self.pictures.stop_framing()
        self.editor.show_start(at_start=True)
        self.start_page.reset()

    def _explain(self, reason: Message) -> None:
        self.note(say(reason))

    def _ask_for_name(self) -> None:
        ask_for_name(self, self.model.title, partial(self.editor.puzzles.rename, None))

    def _toggle_on_top(self) -> None:
        if QGuiApplication.platformName().startswith("wayland"):
            self.note(
                tr("On this desktop, choose Always on top in the menu of the window’s title bar.")
            )
            return
        self.model.toggle_on_top()
        self._keep_on_top(self.model.on_top)

    def _keep_on_top(self, wanted: bool) -> None:
        """Sets the native window's flag, as `setWindowFlag` would hide it and lose its place."""
        handle = self.window().windowHandle()
        if handle and bool(handle.flags() & _ON_TOP) != wanted:
            handle.setFlag(_ON_TOP, wanted)
            self.window().overrideWindowFlags(handle.flags())

    def _ask_where_to_save(self) -> None:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = self.model.folder or QStandardPaths.writableLocation(documents)
        dialog = QFileDialog(self, tr("Save the puzzle"), folder)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters([f"{tr('Puzzle files')} (*{EXTENSION})", f"{tr('All files')} (*)"])
        dialog.setDefaultSuffix(EXTENSION)
        dialog.selectFile(
            _NOT_IN_FILE_NAMES.sub(" ", self.editor.puzzles.name)[:_LONGEST_FILE_NAME].strip()
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._save)
        dialog.open()

    def _save(self, path: str) -> None:
        """Writes the puzzle file. An old one is replaced only once the new one is whole."""
        editor = self.editor
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            text = as_puzzle_file(
                self.model.puzzle, editor.puzzles.name, editor.state.fitted_appearance
            )
            file.write(text.encode())
            if file.commit():
                self.model.folder = str(Path(path).parent)
                self.note(tr("Saved as “{name}”.", name=Path(path).name))
                return
        reason = file.errorString()
        tell(self, tr("“{name}” could not be saved: {reason}", name=path, reason=reason))
