"""The journey: a cover for each chapter, and behind each cover its puzzles."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QPen, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.chapters import Chapter, Puzzle
from lightsout_qt.core.modes.journey import (
    JourneyMode,
    solved_figure,
    stars_figure,
    stars_of,
    unsolved,
    where_left_off,
)
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.widgets.basics import Button, TitleBar, announce, button, label
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import draw_half_disc, draw_tick, stars_picture
from lightsout_qt.widgets.item_views import SCROLL_BAR
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.window_style import WindowStyle

# In text heights.
_WIDEST_PAGE = 72
_SMALLEST_PICTURE = 4.6
_LARGEST_PICTURE = 15
_INSET = 0.5
_FOOT = 1.3
_NARROWEST_TILE = 7.5
_COLUMNS = range(3, 7)
_NAME_MARGINS = 8


class BoardTile(Button):
    """A button with a board, a name under it, and a foot that shows progress."""

    def __init__(self, window_style: WindowStyle, board: Board, name: str, *, framed: bool) -> None:
        super().__init__("")
        self._window_style = window_style
        self._board = board
        self._framed = framed
        self._side = 0
        self.name = FittedLabel("", name)
        self.name.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._box = QVBoxLayout(self)
        self._box.addWidget(self.name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def name_height(self, width: int) -> int:
        """That of the lines that the name takes in a tile of this width."""
        self.name.ensurePolished()
        room = QRect(0, 0, width - _NAME_MARGINS, 0)
        wrapped = Qt.TextFlag.TextWordWrap
        return self.name.fontMetrics().boundingRect(room, wrapped, self.name.text()).height()

    def fit(self, side: int, name_height: int) -> None:
        """Takes the height for a picture with this side."""
        self._side, inset, foot = side, self._window_style.em(_INSET), self._window_style.em(_FOOT)
        self._box.setContentsMargins(3, inset + side, 3, foot)
        self.setFixedHeight(2 * inset + side + name_height + foot)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = self._window_style.em
        theme = self._window_style.theme
        side = self._side
        picture = QRect((self.width() - side) // 2, em(_INSET), side, side)
        foot = QRect(picture.x(), self.height() - em(_FOOT + 0.3), side, em(_FOOT))
        pixmap = board_picture(self._board, theme, side, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(picture.topLeft(), pixmap)
            if self._framed:
                painter.setPen(QPen(QColor(theme.star), max(1.5, self._window_style.font / 9)))
                painter.drawRoundedRect(picture, side / 12, side / 12)
            self._draw_progress(painter, picture, foot)

    def _draw_progress(self, painter: QPainter, picture: QRect, foot: QRect) -> None:
        raise NotImplementedError


class Cover(BoardTile):
    """A chapter's largest board, over a dash for each puzzle. The one to continue is framed."""

    def __init__(
        self, window_style: WindowStyle, chapter: Chapter, stars: Sequence[int], *, framed: bool
    ) -> None:
        boards = (puzzle.board for puzzle in reversed(chapter.puzzles))
        largest = max(boards, key=lambda board: board.rules.cell_count)
        super().__init__(window_style, largest, say(chapter.title), framed=framed)
        self._stars = stars
        self.setAccessibleName(tr("Chapter: {title}", title=say(chapter.title)))
        self.setToolTip(say(chapter.introduction))

    def _draw_progress(self, painter: QPainter, picture: QRect, foot: QRect) -> None:
        theme = self._window_style.theme
        height = self._window_style.em(0.4)
        pitch = foot.width() / len(self._stars)
        top = foot.center().y() - height / 2
        painter.setPen(Qt.PenStyle.NoPen)
        for index, stars in enumerate(self._stars):
            painter.setBrush(QColor(theme.star if stars else theme.muted))
            painter.setOpacity(1 if stars else 0.3)
            painter.drawRoundedRect(
                QRectF(foot.x() + index * pitch + 1, top, pitch - 2, height), 2, 2
            )
        painter.setOpacity(1)
        if all(self._stars):
            inset = self._window_style.em(0.45)
            draw_tick(
                painter, QPointF(picture.right() - inset, picture.top() + inset), self._window_style
            )


class PuzzleTile(BoardTile):
    """A puzzle with its stars. A half-played one has a frame and a half disc."""

    def __init__(
        self, window_style: WindowStyle, puzzle: Puzzle, stars: int, *, half_played: bool
    ) -> None:
        name = f"{puzzle.number}. {say(puzzle.name)}"
        super().__init__(window_style, puzzle.board, name, framed=half_played)
        self._stars = stars
        title = tr("Puzzle {number}", number=puzzle.number)
        details = [say(puzzle.name), tr("Minimum: {count}", count=puzzle.minimum)]
        details += [tr("Half played")] * half_played
        self.setAccessibleName(f"{title}, {stars_in_words(stars)}")
        self.setAccessibleDescription(". ".join(details))
        self.setToolTip("\n".join(details))

    def _draw_progress(self, painter: QPainter, picture: QRect, foot: QRect) -> None:
        theme = self._window_style.theme
        size = self._window_style.em(1)
        stars = stars_picture(self._stars, theme, size, self.devicePixelRatioF())
        width = round(stars.deviceIndependentSize().width())
        left = (self.width() - width) // 2
        top = foot.center().y() - size // 2
        painter.drawPixmap(left, top, stars)
        if self._framed:
            disc = QRectF(left + width + size / 4, top + size / 10, 0.85 * size, 0.85 * size)
            draw_half_disc(painter, disc, QColor(theme.star), 1.5)


class TileGrid(QScrollArea):
    """Full rows of tiles, as large as fit. It is one Tab stop: the tile under the cursor."""

    def __init__(self, window_style: WindowStyle, tiles: Sequence[BoardTile], current: int) -> None:
        super().__init__(widgetResizable=True)
        self._window_style = window_style
        self.tiles = tiles
        self.current = current
        self.columns = _COLUMNS[0]
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self._grid = QGridLayout(page := QWidget())
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        for index, tile in enumerate(tiles):
            tile.setParent(page)
            tile.clicked.connect(partial(self.choose, index))
        self.setWidget(page)
        self.choose(current)
        window_style.changed.connect(self._fit)

    def choose(self, index: int) -> None:
        """Moves the cursor, unless there is no such tile."""
        if 0 <= index < len(self.tiles):
            self.current = index
        for tile in self.tiles:
            is_current = tile is self.tiles[self.current]
            policy = Qt.FocusPolicy
            tile.setFocusPolicy(policy.TabFocus if is_current else policy.NoFocus)

    def take_focus(self) -> None:
        self.tiles[self.current].setFocus()
        self.ensureWidgetVisible(self.tiles[self.current], 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
        self.ensureWidgetVisible(self.tiles[self.current], 0, 0)

    def _fit(self) -> None:
        em = self._window_style.em
        self._grid.setSpacing(em(0.6 if self._window_style.wide else 0.35))
        longest_word = max(tile.name.narrowest_wrapped() for tile in self.tiles) + _NAME_MARGINS
        narrowest = max(em(_NARROWEST_TILE), longest_word)
        roomy = (count for count in _COLUMNS if self._tile_width(count) >= narrowest)
        fewest = _COLUMNS[0] - (self._tile_width(_COLUMNS[0]) < longest_word)
        even = [count for count in roomy if len(self.tiles) % count == 0] or [fewest]
        sides = {count: min(self._room(count)) for count in even}
        # More rows fill the page better, and are worth a slightly smaller picture.
        self.columns = min(even, key=lambda count: sides[count] < 0.85 * max(sides.values()))
        across, down = self._room(self.columns)
        if min(across, down) < em(_SMALLEST_PICTURE):  # It has to scroll.
            self.columns = even[-1]
            across = self._room(self.columns)[0]
            down = em(_SMALLEST_PICTURE + 1)
        name_height = self._name_height(self.columns)
        for index, tile in enumerate(self.tiles):
            tile.fit(min(across, down, em(_LARGEST_PICTURE)), name_height)
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(index, self.columns))
        for column in range(_COLUMNS[-1]):
            self._grid.setColumnStretch(column, column < self.columns)
        self._grid.activate()

    def _room(self, columns: int) -> tuple[int, int]:
        """The largest side of a picture that the width allows, and that the height does."""
        em = self._window_style.em
        gap = self._grid.spacing()
        rows = -(-len(self.tiles) // columns)
        words = self._name_height(columns) + em(_FOOT)
        height = (self.height() + gap) // rows - gap - words
        return self._tile_width(columns) - 2 * em(_INSET), height - 2 * em(_INSET)

    def _tile_width(self, columns: int) -> int:
        gap = self._grid.spacing()
        return (self.width() - SCROLL_BAR + gap) // columns - gap

    def _name_height(self, columns: int) -> int:
        return max(tile.name_height(self._tile_width(columns)) for tile in self.tiles)


_MOVES: dict[str, Callable[[TileGrid], int]] = {
    "Left": lambda grid: grid.current - 1,
    "Right": lambda grid: grid.current + 1,
    "Up": lambda grid: grid.current - grid.columns,
    "Down": lambda grid: grid.current + grid.columns,
    "Home": lambda grid: 0,
    "End": lambda grid: len(grid.tiles) - 1,
}


class JourneyScreen(PageScreen):
    """It opens on the covers. `grid` holds those, or the puzzles of the chapter that is open."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST_PAGE)
        session = self.session
        progress = self.session.context
        session.store.refresh()  # Another window may have won a puzzle.
        self._journey = progress.journey()
        self._records = progress.records
        self._resumed = where_left_off(progress, session.is_half_played)
        self._pages = QStackedWidget()
        self.column.addWidget(self._pages)
        self.grid = self.covers = self._make_covers()
        self.go_on = button(self._call_to_play(), partial(self._play, self._resumed), "primary")
        heading = QHBoxLayout()
        heading.addWidget(label(tr("Journey"), "headline", centred=False, wrap=False))
        heading.addWidget(self._totals(self._journey.puzzles), 1)
        page = self._add_page()
        page.addLayout(heading)
        page.addWidget(self.covers, 1)
        page.addWidget(self.go_on)
        for key, move in _MOVES.items():
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._move, move))
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def escape(self) -> None:
        if self.grid is self.covers:
            super().escape()
        else:
            self._close_chapter()

    def _add_page(self) -> QVBoxLayout:
        layout = QVBoxLayout(page := QWidget())
        layout.setContentsMargins(0, 0, 0, 0)
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        return layout

    def _make_covers(self) -> TileGrid:
        chapters = self._journey.chapters
        current = self._journey.chapter_of(self._resumed)
        covers = []
        for index, chapter in enumerate(chapters):
            stars = [stars_of(puzzle, self._records) for puzzle in chapter.puzzles]
            cover = Cover(self.window_style, chapter, stars, framed=chapter is current)
            words = [
                say(chapter.introduction),
                *(f"{each}." for each in self._figures(chapter.puzzles)),
            ]
            cover.setAccessibleDescription(" ".join(words + [tr("Chapter complete!")] * all(stars)))
            cover.clicked.connect(partial(self._open_chapter, index))
            covers.append(cover)
        return TileGrid(self.window_style, covers, chapters.index(current))

    def _figures(self, puzzles: Sequence[Puzzle]) -> list[str]:
        return [say(each(puzzles, self._records).spoken) for each in (solved_figure, stars_figure)]

    def _totals(self, puzzles: Sequence[Puzzle]) -> QWidget:
        totals = label("\n".join(self._figures(puzzles)), "muted", wrap=False)
        totals.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return totals

    def _call_to_play(self) -> str:
        puzzles = self._journey.puzzles
        resumed = self._resumed
        is_new = unsolved(puzzles, self._records) == puzzles and resumed is puzzles[0]
        if is_new and not self._is_half_played(resumed):
            return tr("Start: puzzle {number}", number=resumed.number)
        return tr("Continue: puzzle {number}", number=resumed.number)

    def _open_chapter(self, index: int) -> None:
        chapter = self._journey.chapters[index]
        tiles = []
        for puzzle in chapter.puzzles:
            stars = stars_of(puzzle, self._records)
            half_played = self._is_half_played(puzzle)
            tiles.append(PuzzleTile(self.window_style, puzzle, stars, half_played=half_played))
            tiles[-1].clicked.connect(partial(self._play, puzzle))
        wanted = (self._resumed, *unsolved(chapter.puzzles, self._records), chapter.puzzles[0])
        current = next(puzzle for puzzle in wanted if puzzle in chapter.puzzles)
        self.grid = TileGrid(self.window_style, tiles, chapter.puzzles.index(current))
        page = self._add_page()
        page.addWidget(TitleBar(tr("Chapters"), self._close_chapter, say(chapter.title)))
        page.addWidget(label(say(chapter.introduction)))
        page.addWidget(self.grid, 1)
        page.addWidget(label("   ".join(self._figures(chapter.puzzles)), "muted"))
        self.grid.take_focus()
        announce(self, f"{say(chapter.title)}. {say(chapter.introduction)}")

    def _close_chapter(self) -> None:
        self.grid = self.covers
        if page := self._pages.widget(1):
            self._pages.removeWidget(page)
            page.deleteLater()
        self.covers.take_focus()

    def _move(self, move: Callable[[TileGrid], int]) -> None:
        self.grid.choose(move(self.grid))
        self.grid.take_focus()

    def _turn(self, step: int) -> None:
        """To the next or the previous chapter, open or not."""
        was_open = self.grid is not self.covers
        if was_open:
            self._close_chapter()
        self._move(lambda covers: covers.current + step)
        if was_open:
            self._open_chapter(self.covers.current)

    def _is_half_played(self, puzzle: Puzzle) -> bool:
        return self.session.is_half_played(JourneyMode(puzzle.code))

    def _play(self, puzzle: Puzzle) -> None:
        self.session.play(JourneyMode(puzzle.code))
