"""The panel that tells how a game ended, with what can be done next."""

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.mode import Ending, Game
from lightsout_qt.screens.play.confetti import Confetti
from lightsout_qt.screens.play.daily_result import SharePreview, Week
from lightsout_qt.screens.play.result_parts import NamedStars, SolvedBoards
from lightsout_qt.widgets.basics import OneLineLabel, label, named
from lightsout_qt.widgets.buttons import CommandButton
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.item_list import SCROLL_BAR
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.scrolling_column import ScrollingColumn
from lightsout_qt.widgets.window_style import PANEL, WindowStyle

# These lengths are in text heights.
_WIDTH = 27
_LEAST_BOARD_AROUND = 4
"""A sliver of the board on each side would look like a fault, so less than this is covered too."""
_CRAMPED = 36
"""With less height than this, the panel gives up its wide margins."""
_LARGEST_PICTURE = 4.3

_MOST_BUTTONS = 4


class ResultPanel(QFrame):
    """The panel that shows an `Ending`. Its words scroll if they must, and its buttons never do."""

    def __init__(
        self, window_style: WindowStyle, parent: QWidget, review: Callable[[Game], None]
    ) -> None:
        super().__init__(parent)
        self._window_style = window_style
        self._review = review
        self._ending: Ending | None = None
        self._sized_for: object = None
        self._size = QSize()
        self._confetti = Confetti(window_style, parent)
        self.hide()
        self._layout = QVBoxLayout(self)
        self._add_words()
        self._add_buttons()

    def _add_words(self) -> None:
        window_style = self._window_style
        self.headline = label(style="headline")
        self.stars = NamedStars(window_style)
        self.details = label()
        self.new_best = OneLineLabel("", "badge")
        self.boards = named(SolvedBoards(window_style), tr("Boards to review"))
        self.boards.itemClicked.connect(self.review_chosen)
        self.week = Week(window_style)
        self.pictures = named(label(wrap=False), tr("The puzzles of this chapter"))
        self.afterword = label()
        self.next_idea = label(style="inset")
        self.share = SharePreview(window_style)
        self._words = ScrollingColumn()
        self._layout.addWidget(self._words, 1)
        column = self._words.column
        column.addStretch()  # An aligned layout would deny wrapped words their last line.
        for widget in (self.headline, self.stars, self.details):
            column.addWidget(widget)
        for narrow in (self.new_best, self.boards):
            column.addWidget(narrow, 0, Qt.AlignmentFlag.AlignHCenter)
        for extra in (self.week, self.pictures, self.afterword, self.next_idea, self.share):
            column.addWidget(extra)
        column.addStretch()

    def _add_buttons(self) -> None:
        self.buttons = [CommandButton("plain") for _ in range(_MOST_BUTTONS - 1)]
        self.primary = CommandButton("primary")
        self._row = ButtonRow(*self.buttons)
        self._layout.addWidget(self._row)
        self._layout.addWidget(self.primary)
        # Qt's own arrow keys would lead out of the panel.
        for keys, target in ((("Left", "Up"), self.buttons[0]), (("Right", "Down"), self.primary)):
            for within in (self._row, self.primary):
                shortcut = QShortcut(within)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.setKeys([QKeySequence(key) for key in keys])
                shortcut.activated.connect(target.setFocus)

    def fill(self, ending: Ending, commands: Sequence[Command]) -> None:
        """Show `ending`, with a command for each of its buttons."""
        if ending is self._ending:
            return
        self._ending = ending
        self._sized_for = None
        *others, main = commands
        self.primary.display(main)
        self._row.setVisible(bool(others))
        for each, command in zip_longest(self.buttons, others):
            each.display(command)
        self.headline.setText(say(ending.headline))
        self.details.setText("\n".join(map(say, ending.lines)))
        for line, message in (
            (self.new_best, ending.new_best),
            (self.afterword, ending.afterword),
            (self.next_idea, ending.next_idea),
        ):
            line.setText(say(message) if message else "")
            line.setVisible(message is not None)
        for part, content in (
            (self.stars, ending.stars),
            (self.boards, ending.boards),
            (self.week, ending.week),
            (self.pictures, ending.pictures),
            (self.share, ending.share),
        ):
            part.setVisible(bool(content))
        if ending.stars:
            self.stars.display(ending.stars, self._window_style.em(2))
        if ending.share:
            self.share.display(ending.share)
        self.week.display(ending.week)
        self.boards.display(ending.boards)
        self.setProperty("celebrated", ending.celebrated)
        self.style().polish(self)

    def spoken(self) -> str:
        """All that the panel says, for a screen reader."""
        texts = [self.headline.text()]
        if self._ending and self._ending.stars:
            texts.append(f"{self.stars.spoken()}.")
        for line in (self.details, self.new_best, self.afterword, self.next_idea):
            texts.append(line.text())
        return " ".join(filter(None, texts))

    def take_focus(self) -> None:
        if self.boards.isHidden():
            self.primary.setFocus()
        else:  # A press that comes too late for a sprint must not start a new one.
            self.boards.setFocus()

    def review_chosen(self) -> None:
        if self._ending and self._ending.boards:
            self._review(self._ending.boards[self.boards.currentRow()])

    def celebrate(self) -> None:
        """Throw confetti, if the result deserves it and the player allows motion."""
        if self._ending and self._ending.celebrated and self._window_style.animated:
            self._confetti.throw_from(
                QPointF(self.geometry().center().x(), self.y() + self.height() / 4)
            )

    def hideEvent(self, event: QHideEvent) -> None:
        self._confetti.stop()

    def size_within(self, room: QSize) -> QSize:
        """Lay the contents out for that room, and return how much of it they need."""
        # Drawing asks for another layout, which would lead back here without end.
        wanted = (room, self._window_style.theme, self._window_style.font)
        if wanted != self._sized_for:
            self._sized_for = wanted
            self._size = self._fit(room)
        return self._size

    def _fit(self, room: QSize) -> QSize:
        em = self._window_style.em
        is_cramped = room.height() < em(_CRAMPED)
        self.ensurePolished()
        width = em(_WIDTH) if room.width() > em(_WIDTH + _LEAST_BOARD_AROUND) else room.width()
        margin = em(0.5 if is_cramped or width <= em(PANEL) else 1.2)
        gap = em(0.45)
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self._layout.setSpacing(gap)
        self._words.column.setSpacing(em(0.25 if is_cramped else 0.7))
        self._words.column.setContentsMargins(0, 0, 0, 0 if is_cramped else em(0.5))
        edges = 2 * (margin + self.frameWidth())
        inner = width - edges
        if self._ending and self._ending.stars:
            self.stars.display(self._ending.stars, em(1.8 if is_cramped else 3))
        self._draw_pictures(inner - SCROLL_BAR, most_across=8 if is_cramped else 6)
        self.boards.fit(inner, most_lines=2 if is_cramped else 3)
        # Qt would pass on the new sizes of these two only in the next turn of the event loop.
        self.stars.updateGeometry()
        self.share.updateGeometry()
        height = edges + self._words.height_at(inner) + gap + self.primary.sizeHint().height()
        if not self._row.isHidden():
            height += gap + self._row.heightForWidth(inner)
        return QSize(width, min(height, room.height()))

    def _draw_pictures(self, width: int, most_across: int) -> None:
        """Draw the chapter's puzzles, on lines of even length."""
        boards = self._ending.pictures if self._ending else ()
        if not boards:
            return
        lines = math.ceil(len(boards) / most_across)
        across = math.ceil(len(boards) / lines)
        gap = self._window_style.em(0.3)
        ratio = self.devicePixelRatioF()
        step = min((width + gap) // across, self._window_style.em(_LARGEST_PICTURE))
        sheet = blank_pixmap(across * step - gap, lines * step - gap, ratio)
        with QPainter(sheet) as painter:
            for index, board in enumerate(boards):
                picture = board_picture(board, self._window_style.theme, step - gap, ratio)
                line, column = divmod(index, across)
                painter.drawPixmap(column * step, line * step, picture)
        self.pictures.setPixmap(sheet)
