"""The journey's lists: a cover for each chapter, and a tile for each puzzle of one."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScroller, QStyle, QStyleOptionViewItem

from lightsout_qt.core.modes.chapters import Chapter, Puzzle
from lightsout_qt.core.modes.journey import (
    MOST_STARS,
    JourneyMode,
    stars_figure,
    stars_of,
    unsolved,
)
from lightsout_qt.play.session import Session
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.icons import blank_pixmap, draw_half_disc, stars_picture
from lightsout_qt.ui.parts.item_views import Index, ItemDelegate
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import stars_in_words

# Chapters have six or twelve puzzles, so either number fills its rows.
MOST_COLUMNS, _FEWEST_COLUMNS = 6, 3
# In text heights.
_NARROWEST_TILE, _GAP, _ABOVE_TITLE, _TITLE, _NAME, _STARS = 6.4, 0.35, 0.9, 1.7, 1.4, 1.1
_PICTURES_KEPT = 48
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Heading(NamedTuple):
    title: str
    sentence: str
    stars: str
    complete: bool


class Tile(NamedTuple):
    puzzle: Puzzle
    stars: int
    half_played: bool


class Tiles(ItemDelegate):
    def __init__(self, look: Look, rows: list[Heading | Tile], items: QListWidget) -> None:
        super().__init__(look, items)
        self._rows = rows
        self._picture = lru_cache(_PICTURES_KEPT)(self._tile_picture)
        look.changed.connect(self._restyle)

    @property
    def columns(self) -> int:
        has_room = self.row_width() >= MOST_COLUMNS * self.look.em(_NARROWEST_TILE)
        return MOST_COLUMNS if has_room else _FEWEST_COLUMNS

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row, em, width = self._rows[index.row()], self.look.em, self.row_width() // self.columns
        if isinstance(row, Tile):
            return QSize(width, width + em(_NAME) + em(_STARS))
        room = QRect(0, 0, width * self.columns - 2 * em(_GAP), 0)
        sentence = QFontMetrics(self._font(0.92)).boundingRect(room, _WRAPPED, row.sentence)
        above = em(_ABOVE_TITLE) if index.row() else 0
        return QSize(width * self.columns, above + em(_TITLE) + sentence.height() + em(0.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, gap = self._rows[index.row()], self.look.em(_GAP)
        painter.save()
        if isinstance(row, Tile):
            if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
                self.draw_panel(painter, option)
            size, ratio = option.rect.size(), self.list.devicePixelRatioF()
            picture = self._picture(row, size.width(), size.height(), ratio)
            painter.drawPixmap(option.rect.topLeft(), picture)
        else:
            above = self.look.em(_ABOVE_TITLE) if index.row() else 0
            self._draw_heading(painter, option.rect.adjusted(gap, above, -gap, 0), row)
        painter.restore()

    def _restyle(self) -> None:
        self._picture.cache_clear()
        self.list.doItemsLayout()

    def _tile_picture(self, tile: Tile, width: int, height: int, ratio: float) -> QPixmap:
        gap, picture = self.look.em(_GAP), blank_pixmap(width, height, ratio)
        with QPainter(picture) as painter:
            self._draw_tile(painter, QRect(gap, gap, width - 2 * gap, height - gap), tile)
        return picture

    def _draw_heading(self, painter: QPainter, box: QRect, heading: Heading) -> None:
        em, theme = self.look.em, self.look.theme
        line = QRect(box.topLeft(), QSize(box.width(), em(_TITLE)))
        painter.setFont(self._font(0.92))
        painter.setPen(QColor(theme.muted))
        painter.drawText(box.adjusted(0, line.height(), 0, 0), _WRAPPED, heading.sentence)
        count = painter.drawText(line, Qt.AlignmentFlag.AlignRight | _MIDDLE, heading.stars)
        star = stars_picture(1, theme, em(0.9), self.list.devicePixelRatioF(), of=1)
        line.setRight(count.left() - em(1.25))
        painter.drawPixmap(line.right(), line.center().y() - em(0.45), star)
        painter.setFont(self._font(1.2, QFont.Weight.DemiBold))
        painter.setPen(QColor(theme.text))
        room = line.width() - em(1.6) * heading.complete
        title = painter.drawText(line, _MIDDLE, _elided(painter, heading.title, room))
        if heading.complete:
            self._draw_tick(painter, QRect(title.right(), line.y(), em(1.6), line.height()))

    def _draw_tile(self, painter: QPainter, box: QRect, tile: Tile) -> None:
        em, theme, ratio = self.look.em, self.look.theme, self.list.devicePixelRatioF()
        side, puzzle = box.width(), tile.puzzle
        painter.drawPixmap(box.topLeft(), board_picture(puzzle.board, theme, side, ratio))
        name = QRect(0, box.y() + side, side + 2 * box.x(), em(_NAME))
        painter.setFont(self._font(0.85))
        painter.setPen(QColor(theme.text))
        caption = _elided(painter, f"{puzzle.number}. {say(puzzle.name)}", name.width() - 4)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter, caption)
        stars = stars_picture(tile.stars, theme, em(0.95), ratio)
        width = round(stars.deviceIndependentSize().width())
        left = box.x() + (side - width) // 2
        painter.drawPixmap(left, name.bottom() + 1, stars)
        if tile.half_played:
            mark = QRectF(left + width + em(0.3), name.bottom() + 1, em(0.95), em(0.95))
            self._mark_half_played(painter, mark, QRectF(box.x(), box.y(), side, side))

    def _mark_half_played(self, painter: QPainter, mark: QRectF, picture: QRectF) -> None:
        """With a frame round the picture, which catches the eye while scrolling."""
        colour, line = QColor(self.look.theme.star), max(1.5, self.look.font / 9)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, line))
        painter.drawRoundedRect(picture, picture.width() / 12, picture.width() / 12)
        draw_half_disc(painter, mark, colour, line)

    def _draw_tick(self, painter: QPainter, box: QRect) -> None:
        em, (x, y) = self.look.em, (box.center().x(), box.center().y())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(self.look.theme.good), em(0.16), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(x - em(0.2), y + em(0.1), x + em(0.05), y + em(0.35))
        painter.drawLine(x + em(0.05), y + em(0.35), x + em(0.55), y - em(0.25))

    def _font(self, size: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = self.list.font()
        font.setPixelSize(max(11, self.look.em(size)))
        font.setWeight(weight)
        return font


def _elided(painter: QPainter, text: str, width: int) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)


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
