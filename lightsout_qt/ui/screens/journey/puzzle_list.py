"""Every chapter and puzzle in one list, with the way through it by keys and by screen reader."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScroller

from lightsout_qt.core.modes.chapters import Chapter, Puzzle
from lightsout_qt.core.modes.journey import (
    MOST_STARS,
    JourneyMode,
    stars_figure,
    stars_of,
    unsolved,
)
from lightsout_qt.play.session import Session
from lightsout_qt.ui.screens.journey.tiles import Heading, Tile, Tiles
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import stars_in_words


class PuzzleList(QListWidget):
    def __init__(self, look: Look, session: Session) -> None:
        super().__init__()
        self._look, self._session, self._journey = look, session, session.context.journey()
        self._rows: list[Heading | Tile] = []
        self._items: dict[int, QListWidgetItem] = {}
        self._seen_at_top: QListWidgetItem | None = None
        self.setAccessibleName(tr("Puzzles"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionRectVisible(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        for chapter in self._journey.chapters:
            self._add_chapter(chapter)
        self._tiles = Tiles(look, self._rows, self)
        self.setItemDelegate(self._tiles)

    @property
    def current(self) -> Puzzle:
        """A screen reader can stop on a heading, which stands for its first puzzle."""
        rows = self._rows[max(0, self.currentRow()) :]
        return next(row.puzzle for row in rows if isinstance(row, Tile))

    def item_of(self, number: int) -> QListWidgetItem:
        return self._items[number]

    def doItemsLayout(self) -> None:
        """Keeps the place in the list, which Qt loses when the tiles change size."""
        super().doItemsLayout()
        self.verticalScrollBar().setSingleStep(self._look.em(2))
        if self._seen_at_top:
            self.scrollToItem(self._seen_at_top, QListWidget.ScrollHint.PositionAtTop)
        elif self.currentItem():
            self._scroll_to_heading(self.current, QListWidget.ScrollHint.PositionAtTop)
            self.scrollToItem(self.currentItem())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._seen_at_top = self.itemAt(1, 1)
        super().paintEvent(event)

    def moveCursor(
        self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        puzzles, number = self._journey.puzzles, self.current.number
        firsts = [chapter.puzzles[0].number for chapter in self._journey.chapters]
        move = QListWidget.CursorAction
        target = {
            move.MoveLeft: number - 1,
            move.MoveRight: number + 1,
            move.MoveUp: number - self._tiles.columns,
            move.MoveDown: number + self._tiles.columns,
            move.MovePageUp: max((first for first in firsts if first < number), default=1),
            move.MovePageDown: min((first for first in firsts if first > number), default=0),
            move.MoveHome: 1,
            move.MoveEnd: len(puzzles),
        }.get(action, number)
        puzzle = puzzles[(target if target in self._items else number) - 1]
        if puzzle.number - self._journey.chapter_of(puzzle).puzzles[0].number < self._tiles.columns:
            self._scroll_to_heading(puzzle, QListWidget.ScrollHint.EnsureVisible)
        return self.indexFromItem(self._items[puzzle.number])

    def _scroll_to_heading(self, puzzle: Puzzle, hint: QListWidget.ScrollHint) -> None:
        first = self._items[self._journey.chapter_of(puzzle).puzzles[0].number]
        self.scrollToItem(self.item(self.row(first) - 1), hint)

    def _add_chapter(self, chapter: Chapter) -> None:
        records, puzzles = self._session.context.records, chapter.puzzles
        earned = sum(stars_of(puzzle, records) for puzzle in puzzles)
        heading = Heading(
            say(chapter.title),
            say(chapter.introduction),
            tr("{done} of {total}", done=earned, total=MOST_STARS * len(puzzles)),
            complete=not unsolved(puzzles, records),
        )
        self._rows.append(heading)
        item = QListWidgetItem(tr("Chapter: {title}", title=heading.title), self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        words = [heading.sentence, f"{say(stars_figure(puzzles, records).spoken)}."]
        words += [tr("Chapter complete!")] * heading.complete
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, " ".join(words))
        for puzzle in puzzles:
            self._add_puzzle(puzzle, item.text())

    def _add_puzzle(self, puzzle: Puzzle, chapter: str) -> None:
        stars = stars_of(puzzle, self._session.context.records)
        tile = Tile(puzzle, stars, self._session.is_half_played(JourneyMode(puzzle.code)))
        self._rows.append(tile)
        name = tr("Puzzle {number}", number=puzzle.number)
        item = self._items[puzzle.number] = QListWidgetItem(f"{name}, {stars_in_words(stars)}")
        details = [say(puzzle.name), tr("Minimum: {count}", count=puzzle.minimum)]
        details += [tr("Half played")] * tile.half_played
        item.setToolTip("\n".join(details))
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, ". ".join([*details, chapter]))
        self.addItem(item)
