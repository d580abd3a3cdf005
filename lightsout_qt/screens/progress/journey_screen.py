"""The journey: a cover for each chapter, and behind each cover its puzzles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from lightsout_qt.core.modes.chapters import Chapter, Puzzle
from lightsout_qt.core.modes.journey import (
    JourneyMode,
    solved_figure,
    stars_figure,
    stars_of,
    unsolved,
    where_left_off,
)
from lightsout_qt.screens.progress.journey_tiles import cover, puzzle_tile
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button, label
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.item_list import Item, TileList

_WIDEST = 72  # In text heights.
_CURSOR_KEYS = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class JourneyScreen(PageScreen):
    """Two pages of tiles: the chapters' covers, and the puzzles of the chapter that is open."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST)
        self.session.store.refresh()  # Another window may have won a puzzle.
        self._journey = self.session.context.journey()
        self._records = self.session.context.records
        self._resumed = where_left_off(self.session.context, self.session.is_half_played)
        self._pages = QStackedWidget()
        self.column.addWidget(self._pages)
        self._add_covers_page()
        self._add_chapter_page()
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def escape(self) -> None:
        if self.puzzles.isVisible():
            self._close_chapter()
        else:
            super().escape()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Lets the cursor keys go among the covers at once, while the button has the focus."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _CURSOR_KEYS:
            self.covers.setFocus()
            self.covers.keyPressEvent(event)
            return True
        return False

    @property
    def _chapter(self) -> Chapter:
        return self._journey.chapters[self.covers.current_row()]

    def _add_page(self) -> QVBoxLayout:
        page = QWidget()
        self._pages.addWidget(page)
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 0, 0, 0)
        return layout

    def _add_covers_page(self) -> None:
        chapters = self._journey.chapters
        self.covers = TileList(self.window_style, tr("Chapters"))
        self.covers.display([self._cover(chapter) for chapter in chapters])
        self.covers.set_current_row(chapters.index(self._journey.chapter_of(self._resumed)))
        self.covers.chosen.connect(self._open_chapter)
        self.go_on = button(self._call_to_play(), partial(self._play, self._resumed), "primary")
        self.go_on.installEventFilter(self)
        totals = label("\n".join(self._totals(self._journey.puzzles)), "muted", wrap=False)
        totals.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        heading = QHBoxLayout()
        heading.addWidget(label(tr("Journey"), "headline", centred=False, wrap=False))
        heading.addWidget(totals, 1)
        page = self._add_page()
        page.addLayout(heading)
        page.addWidget(self.covers, 1)
        page.addWidget(self.go_on)

    def _add_chapter_page(self) -> None:
        self._chapter_title = TitleBar(tr("Chapters"), self._close_chapter)
        self._introduction = label()
        self.puzzles = TileList(self.window_style, "")
        self.puzzles.chosen.connect(lambda row: self._play(self._chapter.puzzles[row]))
        self._chapter_totals = label(style="muted")
        page = self._add_page()
        page.addWidget(self._chapter_title)
        page.addWidget(self._introduction)
        page.addWidget(self.puzzles, 1)
        page.addWidget(self._chapter_totals)

    def _cover(self, chapter: Chapter) -> Item:
        stars = [stars_of(puzzle, self._records) for puzzle in chapter.puzzles]
        totals = self._totals(chapter.puzzles)
        return cover(chapter, stars, totals, framed=self._resumed in chapter.puzzles)

    def _puzzle_tile(self, puzzle: Puzzle) -> Item:
        stars = stars_of(puzzle, self._records)
        return puzzle_tile(puzzle, stars, half_played=self._is_half_played(puzzle))

    def _totals(self, puzzles: Sequence[Puzzle]) -> list[str]:
        return [say(each(puzzles, self._records).spoken) for each in (solved_figure, stars_figure)]

    def _call_to_play(self) -> str:
        puzzles = self._journey.puzzles
        resumed = self._resumed
        is_new = unsolved(puzzles, self._records) == puzzles and resumed is puzzles[0]
        if is_new and not self._is_half_played(resumed):
            return tr("Start: puzzle {number}", number=resumed.number)
        return tr("Continue: puzzle {number}", number=resumed.number)

    def _open_chapter(self) -> None:
        """Shows the puzzles of the current cover, with the cursor on the one to play next."""
        chapter = self._chapter
        puzzles = chapter.puzzles
        wanted = (self._resumed, *unsolved(puzzles, self._records), puzzles[0])
        current = next(puzzle for puzzle in wanted if puzzle in puzzles)
        self._chapter_title.set_title(say(chapter.title))
        self._introduction.setText(say(chapter.introduction))
        self._chapter_totals.setText("   ".join(self._totals(puzzles)))
        self.puzzles.setAccessibleName(tr("Chapter: {title}", title=say(chapter.title)))
        self.puzzles.display([self._puzzle_tile(puzzle) for puzzle in puzzles])
        self._pages.setCurrentIndex(1)
        self.puzzles.set_current_row(puzzles.index(current))
        self.puzzles.setFocus()
        announce(self, f"{say(chapter.title)}. {say(chapter.introduction)}")

    def _close_chapter(self) -> None:
        self._pages.setCurrentIndex(0)
        self.covers.setFocus()

    def _turn(self, step: int) -> None:
        """Goes to the next or the previous chapter, and opens it if one is open."""
        row = self.covers.current_row() + step
        if 0 <= row < self.covers.count():
            self.covers.set_current_row(row)
        if self.puzzles.isVisible():
            self._open_chapter()
        else:
            self.covers.setFocus()

    def _is_half_played(self, puzzle: Puzzle) -> bool:
        return self.session.is_half_played(JourneyMode(puzzle.code))

    def _play(self, puzzle: Puzzle) -> None:
        self.session.play(JourneyMode(puzzle.code))
