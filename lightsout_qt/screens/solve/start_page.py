"""Where a puzzle begins: a known game by its name, a screenshot, the settings, or My puzzles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.name_dialog import ask_for_name
from lightsout_qt.screens.solve.phrases import puzzle_title
from lightsout_qt.screens.solve.puzzle_search import Found, find_games, find_saved, names_a_game
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.basics import button, label, named
from lightsout_qt.widgets.command import Key
from lightsout_qt.widgets.dialog import ask
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.item_list import Item, ItemList, Sign
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import MARGIN, WindowStyle

_WIDEST = 62
"""The page's greatest width, in text heights. Any wider, and a row is hard to follow across."""


class _SearchBox(QLineEdit):
    """A box for a game's name, which the Down key leaves for the list below."""

    went_down = Signal()

    def event(self, event: QEvent) -> bool:
        # A pasted board or screenshot is for the window, and only a game's name for the box.
        is_paste = isinstance(event, QKeyEvent) and event.matches(Key.Paste)
        if is_paste and not names_a_game(QGuiApplication.clipboard().text().strip()):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.went_down.emit()
        else:
            super().keyPressEvent(event)


class _PuzzleColumn(QWidget):
    """A list of puzzles under a title, with a sentence for when it is empty."""

    def __init__(self, window_style: WindowStyle, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Found] = ()
        self.title = label(name, "title", centred=False)
        self.when_empty = label("", "muted", centred=False)
        self.list = ItemList(window_style, name)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.title, self.when_empty, self.list):
            column.addWidget(widget)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def display(self, rows: Sequence[Found], items: Sequence[Item]) -> None:
        self.rows = rows
        self.list.display(items)
        self.list.set_current_row(0)
        self.when_empty.setVisible(not rows)


class StartPage(QWidget):
    """A search box over two lists, which stand side by side, or take turns in a narrow window."""

    def __init__(self, context: ScreenContext, editor: EditorModel) -> None:
        super().__init__()
        self._window_style = context.window_style
        self._editor = editor
        self._saved: Sequence[SavedPuzzle] = ()
        self._shows_mine = False
        self.search_box = named(_SearchBox(), tr("Search for the game’s name"))
        self.search_box.setPlaceholderText(self.search_box.accessibleName())
        self.search_box.setObjectName("search")
        self.search_box.setAcceptDrops(False)  # A dropped board is for the window.
        self._ways = ButtonRow(
            button(tr("Use a screenshot…"), lambda: context.action("open").trigger()),
            button(tr("Set it up myself"), editor.open_blank),
        )
        self._tabs = Segments([tr("Known games"), tr("My puzzles")])
        self.games = _PuzzleColumn(context.window_style, tr("Known games"))
        self.games.when_empty.setText(
            tr("That game is not known yet. Use a screenshot, or set it up yourself.")
        )
        self.mine = _PuzzleColumn(context.window_style, tr("My puzzles"))
        self.mine.list.setAccessibleDescription(
            tr("Press F2 to rename a puzzle, or Delete to remove it.")
        )
        self._content = QWidget()
        self._column = QVBoxLayout(self._content)
        self._row = QHBoxLayout(self)
        self._lay_out()
        self._connect()

    def reset(self) -> None:
        """Shows the lists afresh, with the focus in an empty search box."""
        self.search_box.clear()
        self._reload()
        self._choose_list(mine=False)
        self.search_box.setFocus()

    def _lay_out(self) -> None:
        hint = tr("You can also paste or drop a screenshot, a file or a board as text.")
        column = self._column
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(tr("Which game is your puzzle from?"), "headline", centred=False))
        column.addWidget(self.search_box)
        column.addWidget(self._ways)
        column.addWidget(label(hint, "muted", centred=False))
        column.addWidget(self._tabs)
        lists = QHBoxLayout()
        lists.addWidget(self.games, 1)
        lists.addWidget(self.mine, 1)
        column.addLayout(lists, 1)
        self._row.addWidget(self._content)
        self._arrange()

    def _connect(self) -> None:
        self.search_box.textChanged.connect(self._search)
        self.search_box.returnPressed.connect(self._open_first)
        self.search_box.went_down.connect(lambda: self._first_column().list.setFocus())
        self._tabs.chosen.connect(lambda index: self._choose_list(index == 1))
        self._window_style.changed.connect(self._arrange)
        self.games.list.chosen.connect(partial(self._open, self.games))
        self.mine.list.chosen.connect(partial(self._open, self.mine))

    def _arrange(self) -> None:
        wide = self._window_style.wide
        self._content.setMaximumWidth(self._window_style.em(_WIDEST))
        margin = self._window_style.em(MARGIN if wide else 0.5)
        self._row.setContentsMargins(margin, 0, margin, margin)
        self._column.setSpacing(self._window_style.em(0.6 if wide else 0.35))
        self._tabs.setVisible(not wide)
        self._tabs.show_choice(1 if self._shows_mine else 0)
        self.games.setVisible(wide or not self._shows_mine)
        self.mine.setVisible(wide or self._shows_mine)
        self.games.title.setVisible(wide)
        self.mine.title.setVisible(wide)

    def _choose_list(self, mine: bool) -> None:
        self._shows_mine = mine
        self._arrange()

    def _reload(self) -> None:
        self._saved = self._editor.puzzles.all()
        self.mine.when_empty.setText(
            tr("None of your puzzles has that name.")
            if self._saved
            else tr("Every puzzle that you enter is kept here.")
        )
        self._search()

    def _search(self) -> None:
        games = find_games(self.search_box.text())
        self.games.display(games, [_item(found) for found in games])
        mine = find_saved(self.search_box.text(), self._saved)
        self.mine.display(mine, [_item(found, self._buttons(found.puzzle)) for found in mine])

    def _buttons(self, puzzle: SavedPuzzle) -> tuple[Sign, ...]:
        rename = partial(self._ask_for_name, puzzle)
        delete = partial(self._ask_to_delete, puzzle)
        return (
            Sign(partial(_icon, "pencil"), rename, (Qt.Key.Key_F2,)),
            Sign(partial(_icon, "waste_bin"), delete, (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)),
        )

    def _first_column(self) -> _PuzzleColumn:
        """The list that Enter and Down lead to: the first in sight that has something to open."""
        if self.mine.isVisible() and not (self.games.isVisible() and self.games.rows):
            return self.mine
        return self.games

    def _open_first(self) -> None:
        column = self._first_column()
        if column.rows and self.search_box.text().strip():
            self._open(column, 0)

    def _open(self, column: _PuzzleColumn, row: int) -> None:
        self._editor.open(column.rows[row].puzzle)

    def _ask_for_name(self, puzzle: SavedPuzzle) -> None:
        def rename(name: str) -> None:
            self._editor.puzzles.rename(puzzle, name)
            self._reload()

        ask_for_name(self, puzzle_title(puzzle.state, puzzle.name), rename)

    def _ask_to_delete(self, puzzle: SavedPuzzle) -> None:
        def delete() -> None:
            self._editor.puzzles.delete(puzzle)
            self._reload()

        name = puzzle_title(puzzle.state, puzzle.name)
        ask(self, tr("Delete “{name}” for good?", name=name), {tr("Delete"): delete})


def _item(found: Found, buttons: tuple[Sign, ...] = ()) -> Item:
    picture = partial(board_picture, found.sample, appearance=found.puzzle.state.fitted_appearance)
    return Item(found.title, picture, found.detail, buttons)


def _icon(name: str, theme: Theme, side: int, ratio: float) -> QPixmap:
    return icon_picture(name, theme.muted, side, ratio)
