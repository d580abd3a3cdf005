"""The panel that tells how a game ended, with what can be done next."""

import math
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QHideEvent, QIcon, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.mode import Ending, Game
from lightsout_qt.screens.play.daily_result import SharePreview, Week
from lightsout_qt.widgets.basics import label, named, scrolling
from lightsout_qt.widgets.buttons import CommandButton
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import blank_pixmap, stars_picture
from lightsout_qt.widgets.item_list import SCROLL_BAR
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

# In text heights.
_WIDTH = 27
_BOARD_TO_REVIEW = 3.6
_CRAMPED = 36
"""With less height than this, the panel gives up its wide margins."""
_MOST_ACTIONS = 4
_CONFETTI_MS = 1600
_PIECES = 70


class NamedStars(QWidget):
    """The three stars, each over what it is for."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._names = tr("Solved"), tr("No help"), tr("Fewest presses")
        self._stars = [label(wrap=False) for _ in self._names]
        self._captions = [FittedLabel("caption", name) for name in self._names]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for star, caption in zip(self._stars, self._captions, strict=True):
            row.addLayout(column := QVBoxLayout(), 1)
            column.addWidget(star)
            column.addWidget(caption)

    def display(self, earned: tuple[bool, ...], size: int, width: int) -> None:
        self._stars[0].setAccessibleName(stars_in_words(sum(earned)))
        lines = 1 + any(3 * each.narrowest_line() > width - 4 for each in self._captions)
        for star, caption, name, has in zip(
            self._stars, self._captions, self._names, earned, strict=True
        ):
            star.setPixmap(
                stars_picture(has, self._window_style.theme, size, self.devicePixelRatioF(), 1)
            )
            caption.setFixedHeight(lines * caption.fontMetrics().lineSpacing())
            spoken = tr("{star}: star earned", star=name), tr("{star}: no star", star=name)
            caption.setAccessibleName(spoken[not has])

    def spoken(self) -> str:
        return ". ".join(each.accessibleName() for each in (self._stars[0], *self._captions))


class SolvedBoards(QListWidget):
    """The boards of a sprint, each with how far it went past its minimum."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def display(self, games: Sequence[Game]) -> None:
        self.clear()
        for number, game in enumerate(games, 1):
            presses = len(game.presses)
            minimum = game.minimum
            item = QListWidgetItem("★" if game.perfect else f"+{presses - minimum}", self)
            side = self._window_style.em(_BOARD_TO_REVIEW)
            ratio = self.devicePixelRatioF()
            picture = board_picture(game.start, self._window_style.theme, side, ratio)
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint the lamps.
            item.setIcon(icon)
            name = tr(
                "Board {number}. Presses: {presses}. Minimum: {minimum}.",
                number=number,
                presses=presses,
                minimum=minimum,
            )
            item.setToolTip(name)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        self.setCurrentRow(0)

    def fit(self, width: int, most_lines: int) -> None:
        side = self._window_style.em(_BOARD_TO_REVIEW)
        tile = QSize(
            side + self._window_style.em(0.7),
            side + self._window_style.line_height + self._window_style.em(0.6),
        )
        self.setIconSize(QSize(side, side))
        self.setGridSize(tile)
        across = max(1, min(self.count(), (width - self._window_style.em(1)) // tile.width()))
        lines = min(most_lines, math.ceil(self.count() / across))
        self.setFixedSize(across * tile.width() + self._window_style.em(1), lines * tile.height())


class ResultPanel(QFrame):
    """It lies over the screen. Its words scroll if they must, and its buttons never do."""

    def __init__(
        self, window_style: WindowStyle, parent: QWidget, review: Callable[[Game], None]
    ) -> None:
        super().__init__(parent)
        self._window_style = window_style
        self._review = review
        self._ending: Ending | None = None
        self._confetti = Confetti(window_style, parent)
        self.hide()
        self.headline = FittedLabel("headline")
        self.stars = NamedStars(window_style)
        self.details = label()
        self.new_best = label(style="badge")
        self.afterword = label()
        self.next_idea = label(style="inset")
        self.week = Week(window_style)
        self.share = SharePreview(window_style)
        self.pictures = named(label(wrap=False), tr("The puzzles of this chapter"))
        self._sized_for: object = None
        self._size = QSize()
        self.boards = named(SolvedBoards(window_style), tr("Boards to review"))
        self.boards.itemClicked.connect(self.review_chosen)
        self._words = QWidget()
        self._column = QVBoxLayout(self._words)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addStretch()  # An aligned layout would deny wrapped words their last line.
        for widget in (self.headline, self.stars, self.details):
            self._column.addWidget(widget)
        for narrow in (self.new_best, self.boards):
            self._column.addWidget(narrow, 0, Qt.AlignmentFlag.AlignHCenter)
        for extra in (self.week, self.pictures, self.afterword, self.next_idea, self.share):
            self._column.addWidget(extra)
        self._column.addStretch()

        self.buttons = [CommandButton(style="plain") for _ in range(_MOST_ACTIONS - 1)]
        self.primary = CommandButton(style="primary")
        self._row = ButtonRow(*self.buttons)
        self._layout = QVBoxLayout(self)
        self._scroller = scrolling(self._words)
        self._layout.addWidget(self._scroller, 1)
        self._layout.addWidget(self._row)
        self._layout.addWidget(self.primary)
        for keys, target in ((("Left", "Up"), self.buttons[0]), (("Right", "Down"), self.primary)):
            for within in (self._row, self.primary):
                shortcut = QShortcut(within)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.setKeys([QKeySequence(key) for key in keys])
                shortcut.activated.connect(target.setFocus)

    def fill(self, ending: Ending, actions: Sequence[Command]) -> None:
        """The last of the actions is the main one."""
        *others, main = actions
        self.primary.display(main)
        self._row.setVisible(bool(others))
        for index, each in enumerate(self.buttons):
            each.display(others[index] if index < len(others) else None)
        if ending is self._ending:
            return
        self._ending = ending
        self._sized_for = None
        self.headline.setText(say(ending.headline))
        self.details.setText("\n".join(map(say, ending.lines)))
        self.stars.setVisible(ending.stars is not None)
        if ending.stars:
            self.stars.display(ending.stars, self._window_style.em(2), self.width())
        self.new_best.setText(say(ending.new_best) if ending.new_best else "")
        self.afterword.setText(say(ending.afterword) if ending.afterword else "")
        self.next_idea.setText(say(ending.next_idea) if ending.next_idea else "")
        self.week.display(ending.week)
        if ending.share:
            self.share.display(ending.share)
        for part, content in (
            (self.new_best, ending.new_best),
            (self.boards, ending.boards),
            (self.week, ending.week),
            (self.pictures, ending.pictures),
            (self.afterword, ending.afterword),
            (self.next_idea, ending.next_idea),
            (self.share, ending.share),
        ):
            part.setVisible(bool(content))
        self.boards.display(ending.boards)
        self.setProperty("celebrated", ending.celebrated)
        self.style().polish(self)

    def spoken(self) -> str:
        stars = f"{self.stars.spoken()}. " if self._ending and self._ending.stars else ""
        words = (
            each.text() for each in (self.details, self.new_best, self.afterword, self.next_idea)
        )
        return f"{self.headline.text()} {stars}{' '.join(filter(None, words))}"

    def take_focus(self) -> None:
        # A press that comes too late for a sprint must not start a new one.
        (self.primary if self.boards.isHidden() else self.boards).setFocus()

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
        if (
            wanted := (room, self._ending, self._window_style.theme, self._window_style.font)
        ) != self._sized_for:
            self._sized_for, self._size = wanted, self._fit(room)
        return self._size

    def _fit(self, room: QSize) -> QSize:
        em = self._window_style.em
        is_cramped = room.height() < em(_CRAMPED)
        self.ensurePolished()
        # A sliver of the board on each side would look like a fault.
        width = em(_WIDTH) if room.width() > em(_WIDTH + 4) else room.width()
        margin = em(0.5 if is_cramped or width < em(20) else 1.2)
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self._layout.setSpacing(gap := em(0.45))
        self._column.setSpacing(em(0.25 if is_cramped else 0.7))
        self._column.setContentsMargins(0, 0, 0, 0 if is_cramped else em(0.5))
        edge = 2 * (margin + self.frameWidth())
        inner = width - edge
        lines = 1 + (self.headline.narrowest_line() > inner - SCROLL_BAR)
        self.headline.setFixedHeight(lines * self.headline.fontMetrics().lineSpacing())
        if self._ending and self._ending.stars:
            self.stars.display(self._ending.stars, em(1.8 if is_cramped else 3), inner - SCROLL_BAR)
        self._draw_pictures(inner - SCROLL_BAR, is_cramped=is_cramped)
        badge = self.new_best.fontMetrics().horizontalAdvance(self.new_best.text()) + em(2.5)
        badge = min(badge, inner - SCROLL_BAR)
        self.new_best.setMinimumHeight(0)
        self.new_best.setFixedSize(badge, max(0, self.new_best.heightForWidth(badge)))
        self.boards.fit(inner, 2 if is_cramped else 3)
        row = 0 if self._row.isHidden() else self._row.heightForWidth(inner) + gap
        buttons = row + self.primary.sizeHint().height() + gap
        for layout in reversed(self._words.findChildren(QVBoxLayout)):
            layout.invalidate()
        for part in (self.stars, self.share):
            part.updateGeometry()
        height = self._words.heightForWidth(inner) + buttons + edge
        # Left to itself, a scroll bar would take the width that makes it needless.
        bar = Qt.ScrollBarPolicy
        self._scroller.setVerticalScrollBarPolicy(
            bar.ScrollBarAlwaysOn if height > room.height() else bar.ScrollBarAlwaysOff
        )
        return QSize(width, min(height, room.height()))

    def _draw_pictures(self, width: int, *, is_cramped: bool) -> None:
        boards = self._ending.pictures if self._ending else ()
        if not boards:
            return
        across = math.ceil(len(boards) / math.ceil(len(boards) / (8 if is_cramped else 6)))
        gap = self._window_style.em(0.3)
        ratio = self.devicePixelRatioF()
        step = min((width + gap) // across, self._window_style.em(4.3))
        lines = math.ceil(len(boards) / across)
        sheet = blank_pixmap(across * step - gap, lines * step - gap, ratio)
        with QPainter(sheet) as painter:
            for index, board in enumerate(boards):
                picture = board_picture(board, self._window_style.theme, step - gap, ratio)
                painter.drawPixmap(index % across * step, index // across * step, picture)
        self.pictures.setPixmap(sheet)


class Confetti(QWidget):
    """Small lamps that burst over the screen once, and take no clicks."""

    def __init__(self, window_style: WindowStyle, screen: QWidget) -> None:
        super().__init__(screen)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._window_style = window_style
        self._screen = screen
        self._origin = QPointF()
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_CONFETTI_MS)
        self._flight.valueChanged.connect(lambda _: self.update())
        self._flight.finished.connect(self.hide)

    def throw_from(self, origin: QPointF) -> None:
        self._origin = origin
        self.resize(self._screen.size())
        self.show()
        self.raise_()
        self._flight.start()

    def stop(self) -> None:
        self._flight.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._flight.currentValue()
        unit = self._window_style.font
        theme = self._window_style.theme
        colours = theme.accent, theme.accent, "#fff6c2", "#ff8a24", "#4dbcfa"
        chance = random.Random(0)  # The same pieces in every frame.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setOpacity(min(1, 3 * (1 - time)))
            for _ in range(_PIECES):
                angle = chance.uniform(-0.15, math.pi + 0.15)
                reach = chance.uniform(7, 24) * unit
                side = chance.uniform(0.4, 0.9) * unit
                spin = chance.uniform(-600, 600)
                outward = QPointF(math.cos(angle), -math.sin(angle)) * reach * (1 - (1 - time) ** 4)
                painter.resetTransform()
                painter.translate(self._origin + outward + QPointF(0, 14 * unit * time**2))
                painter.rotate(spin * time)
                painter.setBrush(QColor(chance.choice(colours)))
                painter.drawRoundedRect(QRectF(0, 0, side, side), side / 4, side / 4)
