"""Where a puzzle begins: a known game by its name, a screenshot, the settings, or My puzzles."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)
from PySide6.QtWidgets import QStyleOptionViewItem as Option

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.games import KnownGame
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.files.known_games import search_games
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.screens.solve.controls import Chip, Choices, ask_for_name
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.narrator import puzzle_title
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.basics import CLICK_KEYS, button, label, named
from lightsout_qt.widgets.command import Key
from lightsout_qt.widgets.dialog import ask
from lightsout_qt.widgets.i18n import say, tr, tr_count, written_date
from lightsout_qt.widgets.icons import draw_backing, icon_picture
from lightsout_qt.widgets.item_views import SCROLL_BAR, EntryView, Index
from lightsout_qt.widgets.names import preset_texts
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

_TEXT = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_PICTURE, _ICON, _GAP, _WIDEST = 3.2, 2.4, 0.4, 62  # In text heights.


class _Row(NamedTuple):
    title: str
    detail: str
    sample: EditorState
    """What its picture shows."""
    puzzle: SavedPuzzle


class _SearchBox(QLineEdit):
    went_down = Signal()

    def event(self, event: QEvent) -> bool:
        """A pasted board or screenshot is for the window, and only a game's name for the box."""
        if isinstance(event, QKeyEvent) and event.matches(Key.Paste) and not _is_name_copied():
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.went_down.emit()
        else:
            super().keyPressEvent(event)


def _is_name_copied() -> bool:
    text = QGuiApplication.clipboard().text().strip()
    is_words = len(text) < 100 and "\n" not in text and any(map(str.isalpha, text))
    return is_words and bool(search_games(text, say))


class _PuzzleList(EntryView):
    """A click opens a row. Those that are saved also have buttons to rename and delete them."""

    opened = Signal(object)
    renamed = Signal(object)
    deleted = Signal(object)

    def __init__(self, window_style: WindowStyle, name: str) -> None:
        super().__init__(window_style)
        self._texts = QStringListModel(self)
        self.rows: Sequence[_Row] = ()
        self.setAccessibleName(name)
        self.setModel(self._texts)
        self.setItemDelegate(_Delegate(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)

    def display(self, rows: Sequence[_Row]) -> None:
        self.rows = rows
        self._texts.setStringList([". ".join(filter(None, row[:2])) for row in rows])
        self.setCurrentIndex(self._texts.index(0))

    def icon_boxes(self, box: QRect) -> tuple[QRect, QRect]:
        """Where a saved puzzle's row has its buttons to rename and to delete."""
        side = self.window_style.em(_ICON)
        last = QRect(box.right() - side, box.center().y() - side // 2, side, side)
        return last.translated(-side, 0), last

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex():
            rename, delete = (
                box.contains(point) for box in self.icon_boxes(self.visualRect(index))
            )
            self._act(index, rename=rename, delete=delete)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rename = event.key() == Qt.Key.Key_F2
        delete = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if event.key() in CLICK_KEYS:
            self._act(self.currentIndex())
        elif (rename or delete) and self.rows and self.rows[0].puzzle.key:
            self._act(self.currentIndex(), rename=rename, delete=delete)
        else:
            super().keyPressEvent(event)

    def _act(self, index: QModelIndex, *, rename: bool = False, delete: bool = False) -> None:
        if index.isValid():
            puzzle = self.rows[index.row()].puzzle
            signal = self.renamed if rename else self.deleted if delete else self.opened
            (signal if puzzle.key else self.opened).emit(puzzle)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: _PuzzleList) -> None:
        super().__init__(view)
        self._view = view
        self._window_style = view.window_style
        self._pictures: dict[tuple[object, ...], QPixmap] = {}

    def sizeHint(self, option: Option, index: Index) -> QSize:
        view = self._view
        em = self._window_style.em
        box = QRect(0, 0, view.width() - SCROLL_BAR, 0)
        title, detail = self._text_boxes(view.rows[index.row()], box)
        return QSize(
            box.width(), max(em(_PICTURE), title.height() + detail.height()) + em(2 * _GAP)
        )

    def paint(self, painter: QPainter, option: Option, index: Index) -> None:
        view = self._view
        theme = self._window_style.theme
        em = self._window_style.em
        row = view.rows[index.row()]
        box = option.rect
        flag = QStyle.StateFlag
        ratio = view.devicePixelRatioF()
        painter.save()
        if option.state & (flag.State_MouseOver | flag.State_HasFocus):
            draw_backing(
                painter, box, self._window_style, focused=bool(option.state & flag.State_HasFocus)
            )
        top = box.center().y() + 1 - em(_PICTURE) // 2
        painter.drawPixmap(box.x() + em(_GAP), top, self._picture(row.sample, ratio))
        title, detail = self._text_boxes(row, box)
        for text, area, font, colour in (
            (row.title, title, self._bold(), theme.text),
            (row.detail, detail, view.font(), theme.muted),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(area, _TEXT, text)
        if row.puzzle.key:
            for icon, area in zip(("pencil", "waste_bin"), view.icon_boxes(box), strict=True):
                corner = area.center() - QPoint(em(0.65), em(0.65))
                painter.drawPixmap(corner, icon_picture(icon, theme.muted, em(1.3), ratio))
        painter.restore()

    def _bold(self) -> QFont:
        font = self._view.font()
        font.setWeight(QFont.Weight.DemiBold)
        return font

    def _text_boxes(self, row: _Row, box: QRect) -> tuple[QRect, QRect]:
        em = self._window_style.em
        left = em(_PICTURE + 3 * _GAP)
        width = self._view.width() - SCROLL_BAR - left - em(2 * _ICON if row.puzzle.key else _GAP)
        title, detail = (
            QFontMetrics(font).boundingRect(0, 0, width, 0, _TEXT, text).height() if text else 0
            for text, font in ((row.title, self._bold()), (row.detail, self._view.font()))
        )
        first = QRect(box.x() + left, box.y() + (box.height() - title - detail) // 2, width, title)
        return first, QRect(first.x(), first.y() + title, width, detail)

    def _picture(self, state: EditorState, ratio: float) -> QPixmap:
        look = state.board, self._window_style.theme, self._window_style.em(_PICTURE), ratio
        key = (*look, state.fitted_appearance)
        if key not in self._pictures:
            self._pictures[key] = board_picture(*look, appearance=state.fitted_appearance)
        return self._pictures[key]


class StartPage(QWidget):
    """In a wide window the two lists stand side by side. In a narrow one they take turns."""

    def __init__(self, context: ScreenContext, editor: EditorModel) -> None:
        super().__init__()
        self._window_style = context.window_style
        self._editor = editor
        self._saved: list[_Row] = []
        self._shows_mine = False
        self._heading = label(tr("Which game is your puzzle from?"), "headline", centred=False)
        self.search_box = named(_SearchBox(), tr("Search for the game’s name"))
        self.search_box.setPlaceholderText(self.search_box.accessibleName())
        self.search_box.setObjectName("search")
        self.search_box.setAcceptDrops(False)  # A dropped board is for the window.
        self.screenshot = button(tr("Use a screenshot…"), lambda: context.action("open").trigger())
        self._ways = ButtonRow(self.screenshot, button(tr("Set it up myself"), editor.open_blank))
        hint = tr("You can also paste or drop a screenshot, a file or a board as text.")
        self._hint = label(hint, "muted", centred=False)
        names = tr("Known games"), tr("My puzzles")
        self._tabs = Choices("", [Chip(name) for name in names])
        self.games, self.mine = self._lists = [
            _PuzzleList(context.window_style, name) for name in names
        ]
        self.mine.setAccessibleDescription(tr("F2 renames a puzzle, and Delete deletes it."))
        self._titles = [label(name, "title", centred=False) for name in names]
        self._empty = [label("", "muted", centred=False) for _ in names]
        self._columns = [QWidget(), QWidget()]
        self._lay_out()
        self._connect()

    def show_list(self, *, mine: bool) -> None:
        """Afresh, with the focus where the player would begin."""
        self._shows_mine = mine
        self.search_box.clear()
        self._reload()
        (self.mine if mine and self._saved else self.search_box).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _lay_out(self) -> None:
        self._page = QVBoxLayout(self)
        lists = QHBoxLayout()
        for widget in (self._heading, self.search_box, self._ways, self._hint, self._tabs):
            self._page.addWidget(widget)
        self._page.addLayout(lists, 1)
        for column, *parts in zip(
            self._columns, self._titles, self._empty, self._lists, strict=True
        ):
            layout = QVBoxLayout(column)
            layout.setContentsMargins(0, 0, 0, 0)
            for part in parts:
                layout.addWidget(part)
            column.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            lists.addWidget(column, 1)

    def _connect(self) -> None:
        self.search_box.textChanged.connect(self._filter)
        self.search_box.returnPressed.connect(self._open_first)
        self.search_box.went_down.connect(lambda: self._first_list().setFocus())
        self._tabs.chosen.connect(self._choose_list)
        self._window_style.changed.connect(self._arrange)
        self.games.opened.connect(self._editor.open)
        self.mine.opened.connect(self._editor.reopen)
        self.mine.renamed.connect(self._ask_for_name)
        self.mine.deleted.connect(self._ask_to_delete)

    def _arrange(self) -> None:
        em = self._window_style.em
        wide = self._window_style.wide
        side = max(em(1.2 if wide else 0.6), (self.width() - em(_WIDEST)) // 2)
        self._page.setContentsMargins(side, em(0.6 if wide else 0.2), side, em(0.4))
        self._page.setSpacing(em(0.8 if wide else 0.45))
        self._heading.setVisible(self.height() > em(36))
        self._tabs.setVisible(not wide)
        self._tabs.show_choice(int(self._shows_mine))
        for is_mine, (column, title) in enumerate(zip(self._columns, self._titles, strict=True)):
            column.setVisible(wide or is_mine == self._shows_mine)
            title.setVisible(wide)

    def _choose_list(self, index: int) -> None:
        self._shows_mine = bool(index)
        self._arrange()

    def _reload(self) -> None:
        self._saved = list(map(_saved_row, self._editor.my_puzzles()))
        self._filter()
        self._arrange()

    def _filter(self) -> None:
        text = self.search_box.text()
        words = text.casefold().split()

        def matches(row: _Row) -> bool:
            names = f"{row.title} {puzzle_title(row.puzzle.state, '') if row.puzzle.key else ''}"
            return all(_begins_a_word(word, names) for word in words)

        games = [*map(_game_row, search_games(text, say)), *filter(matches, _preset_rows())]
        self.games.display(sorted(games, key=lambda row: not matches(row)))
        self.mine.display([*filter(matches, self._saved)])
        no_game = tr("That game is not known yet. Use a screenshot, or set it up yourself.")
        none_saved = tr("Every puzzle that you enter is kept here.")
        none_saved = tr("None has that name.") if self._saved else none_saved
        for note, rows, text in zip(self._empty, self._lists, (no_game, none_saved), strict=True):
            note.setText(text)
            note.setVisible(not rows.rows)

    def _first_list(self) -> _PuzzleList:
        is_mine = not self.games.isVisible() or (not self.games.rows and self.mine.isVisible())
        return self.mine if is_mine else self.games

    def _open_first(self) -> None:
        rows = self._first_list()
        if rows.rows and self.search_box.text().strip():
            rows.opened.emit(rows.rows[0].puzzle)

    def _ask_for_name(self, puzzle: SavedPuzzle) -> None:
        rename = partial(self._change, self._editor.rename, puzzle)
        ask_for_name(self, puzzle_title(puzzle.state, puzzle.name), rename)

    def _ask_to_delete(self, puzzle: SavedPuzzle) -> None:
        name = puzzle_title(puzzle.state, puzzle.name)
        delete = partial(self._change, self._editor.delete, puzzle)
        ask(self, tr("Delete “{name}” for good?", name=name), {tr("Delete"): delete})

    def _change(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        self._reload()


def _begins_a_word(start: str, title: str) -> bool:
    """Scripts without spaces have no words to begin, so there any part will do."""
    pattern = re.escape(start)
    return bool(re.search(rf"(?<!\w){pattern}" if start.isascii() else pattern, title.casefold()))


def _sample(state: EditorState) -> EditorState:
    """With lamps in several states, so that its picture shows how they look."""
    rules = state.rules
    return state.with_lamps(
        tuple((lamp * lamp + lamp // 2) % rules.states for lamp in range(rules.size))
    )


def _game_row(game: KnownGame) -> _Row:
    state = EditorState.of_game(game)
    return _Row(say(game.title), "", _sample(state), SavedPuzzle(state))


def _preset_rows() -> list[_Row]:
    """The toys, and the other games that can be played here."""
    texts = preset_texts()
    rows = []
    for key, rules in PRESETS.items():
        state = EditorState.of(Board(rules, (0,) * rules.size))
        title = f"{tr('Lights Out')}: {texts[key][0]}"
        rows.append(_Row(title, texts[key][1], _sample(state), SavedPuzzle(state)))
    return rows


def _saved_row(puzzle: SavedPuzzle) -> _Row:
    state = puzzle.state
    details = [say(state.game.title)] if state.game and puzzle.name else []
    details += [written_date(puzzle.day)] if puzzle.day else []
    if count := len(state.unwired):
        details += [tr_count("%n switch is not wired yet", "%n switches are not wired yet", count)]
    return _Row(puzzle_title(state, puzzle.name), " · ".join(details), state, puzzle)
