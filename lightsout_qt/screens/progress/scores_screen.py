"""Scores and statistics: the levels of each game, and whatever each other mode has to show."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure, Summary
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.core.modes.records import RecentGame, Tally
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.puzzle.presets import game_key, rules_for
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.basics import TitleBar, button, label, named, scrolling
from lightsout_qt.widgets.dialog import ask
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import draw_backing, stars_picture
from lightsout_qt.widgets.labels import FigureRow
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.window_style import WindowStyle

_FEWEST_SLOTS = 12
_LOWEST_SCALE = 4
_LEVELS = list(Level)
_BEST_COLUMN = 1
_LAST_COLUMN = 3
_WIDEST = 60  # In text heights.


class RecentGames(QLabel):
    """A bar for each recent win, as tall as the presses that it wasted. A perfect game is a star.

    It is a label, so that a screen reader takes it for text and reads the games out.
    """

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._games: Sequence[RecentGame] = ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(window_style.em(6.5))

    def display(self, games: Sequence[RecentGame]) -> None:
        self._games = games
        listed = tr("Extra presses, oldest game first: {list}", list=", ".join(map(_word, games)))
        self.setAccessibleName(listed if games else tr("No wins yet"))
        self.setToolTip(self.accessibleName() if games else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._window_style.theme
        em = self._window_style.em
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            draw_backing(painter, self.rect(), self._window_style, focused=self.hasFocus())
            painter.setPen(QColor(theme.muted))
            if self._games:
                self._draw_games(painter, box.adjusted(em(0.6), em(0.8), -em(0.7), -em(0.8)))
            else:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.accessibleName())

    def _draw_games(self, painter: QPainter, area: QRectF) -> None:
        theme = self._window_style.theme
        most = max(_LOWEST_SCALE, *(game.extra_presses for game in self._games))
        plot = self._draw_scale(painter, area, most)
        slot = plot.width() / max(_FEWEST_SLOTS, len(self._games))
        width = min(0.7 * slot, self._window_style.em(1))
        star = stars_picture(
            1, theme, min(slot, self._window_style.em(1.1)), self.devicePixelRatioF(), 1
        )
        size = star.deviceIndependentSize()
        for index, game in enumerate(self._games):
            foot = QPointF(plot.left() + (index + 0.5) * slot, plot.bottom())
            if game.extra_presses or game.helped:
                height = max(3, plot.height() * game.extra_presses / most)
                painter.setPen(QPen(QColor(theme.muted), 1))
                painter.setBrush(QColor(theme.surface if game.helped else theme.muted))
                bar = QRectF(foot.x() - width / 2, foot.y() - height, width, height)
                painter.drawRoundedRect(bar, width / 5, width / 5)
            else:
                painter.drawPixmap(foot - QPointF(size.width() / 2, size.height()), star)

    def _draw_scale(self, painter: QPainter, area: QRectF, most: int) -> QRectF:
        """Returns the room that is left beside its numbers."""
        metrics = painter.fontMetrics()
        numbers = metrics.horizontalAdvance(f"+{most}")
        plot = area.adjusted(numbers + self._window_style.em(0.4), 0, 0, 0)
        for text, y in ((f"+{most}", plot.top()), ("0", plot.bottom())):
            box = QRectF(area.left(), y - metrics.height() / 2, numbers, metrics.height())
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, text)
            painter.setOpacity(0.3)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setOpacity(1)
        return plot


def _word(game: RecentGame) -> str:
    extra = game.extra_presses
    return tr("{presses} with hints", presses=extra) if game.helped else str(extra)


class LevelTable(QTableWidget):
    """As tall as its rows. Where it is narrow, the last column gives way."""

    narrowed = Signal(bool)

    def __init__(self) -> None:
        headings = [tr("Level"), tr("Best"), tr("Won"), tr("Perfect")]
        super().__init__(len(_LEVELS), len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_BEST_COLUMN, QHeaderView.ResizeMode.Stretch)
        if first := self.horizontalHeaderItem(0):
            first.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def show_row(self, row: int, texts: tuple[str, ...]) -> None:
        for column, text in enumerate(texts):
            item = QTableWidgetItem(text)
            if column:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setItem(row, column, item)

    def fit(self) -> None:
        self.showColumn(_LAST_COLUMN)
        needed = sum(map(self.needed_width, range(self.columnCount())))
        is_narrow = needed > self.viewport().width()
        self.setColumnHidden(_LAST_COLUMN, is_narrow)
        self.narrowed.emit(is_narrow)
        self.resizeRowsToContents()
        self.updateGeometry()

    def needed_width(self, column: int) -> int:
        return max(self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def sizeHint(self) -> QSize:
        heading = self.horizontalHeader().sizeHint().height()
        return QSize(0, heading + self.verticalHeader().length() + 2 * self.frameWidth())


class LevelScores(QWidget):
    """The levels of one game in a table, and a closer look at the chosen level."""

    def __init__(self, window_style: WindowStyle, store: Store) -> None:
        super().__init__()
        self._store = store
        current = store.bookmarks.last_rules
        self.games = named(QComboBox(), tr("Game"))
        self.games.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for key in dict.fromkeys(["classic", game_key(current), *store.records.games_with_scores]):
            self.games.addItem(game_name(rules_for(key)), key)
        self.games.setCurrentIndex(self.games.findData(game_key(current)))
        self.table = named(LevelTable(), tr("Scores and statistics"))
        self._level = label(style="title", centred=False)
        self._figures = FigureRow()
        self._perfect = label(style="muted", wrap=False)
        self.chart = RecentGames(window_style)
        key = tr(
            "Recent wins, by presses over the minimum. "
            "A star is a perfect game, and a hollow bar had help."
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.games)
        column.addWidget(self.table)
        column.addSpacing(window_style.em(0.4))
        column.addLayout(heading := QHBoxLayout())
        heading.addWidget(self._level, 1)
        heading.addWidget(self._perfect)
        column.addWidget(self._figures)
        column.addWidget(self.chart, 1)
        column.addWidget(label(key, centred=False))
        self.table.setCurrentCell(_LEVELS.index(store.bookmarks.last_level(current)), 0)
        self.games.currentIndexChanged.connect(self.refresh)
        self.table.currentCellChanged.connect(self._show_level)
        self.table.narrowed.connect(self._perfect.setVisible)
        self.refresh()

    def refresh(self) -> None:
        for row, level in enumerate(_LEVELS):
            best, tally = self._store.records.level(self.games.currentData(), level)
            texts = say(LEVEL_NAMES[level]), say(best.in_words()) if best else "–"
            self.table.show_row(row, (*texts, str(tally.won), str(tally.perfect)))
            if first := self.table.item(row, 0):
                spoken = ". ".join(say(each.spoken) for each in _figures(tally))
                first.setData(Qt.ItemDataRole.AccessibleDescriptionRole, spoken)
        self.table.fit()
        self._show_level()

    def _show_level(self) -> None:
        level = _LEVELS[self.table.currentRow()]
        _, tally = self._store.records.level(self.games.currentData(), level)
        self._level.setText(say(LEVEL_NAMES[level]))
        self._perfect.setText(tr("Perfect: {count}", count=tally.perfect))
        self._figures.display(_figures(tally))
        self.chart.display(tally.recent)


def _figures(tally: Tally) -> tuple[Figure, ...]:
    run = tally.run
    longest = tally.longest_run
    extra = QLocale().toString(tally.extra_presses / tally.won, "f", 1) if tally.won else ""
    return (
        Figure(str(run), Message("Perfect run"), Message("Perfect run: {count}", count=run)),
        Figure(
            str(longest), Message("Longest run"), Message("Longest run: {count}", count=longest)
        ),
        Figure(
            f"+{extra}" if extra else "–",
            Message("On average"),
            Message("Extra presses, on average: {count}", count=extra or Message("none")),
        ),
    )


class SummaryCard(QFrame):
    """A Tab stop, so that a screen reader comes to it and the keyboard scrolls to it."""

    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        spoken = (summary.title, *(each.spoken for each in summary.figures))
        self.setAccessibleName(". ".join(map(say, spoken)))
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 10, 14, 12)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(say(summary.title), "title", centred=False), 0, 0, 1, 2)
        for row, figure in enumerate(summary.figures, 1):
            value = label(figure.value, "headline", wrap=False)
            grid.addWidget(label(say(figure.caption), "muted", centred=False), row, 0)
            grid.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)


class ScoresScreen(PageScreen):
    """Two columns in a wide window, and one that scrolls in a narrow one."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST)
        self._store = self.session.store
        self._store.refresh()
        self.levels = LevelScores(self.window_style, self._store)
        summaries = (mode.summary(self.session.context) for mode in MODES.values())
        self.cards = [SummaryCard(each) for each in summaries if each]
        self.reset_button = button(tr("Reset…"), self._confirm_reset, "link")
        self.reset_button.setEnabled(bool(self._store.records.bests))
        self._columns = QBoxLayout(QBoxLayout.Direction.TopToBottom, page := QWidget())
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.addWidget(self.levels, 5)
        self._columns.addLayout(others := QVBoxLayout())
        for card in self.cards:
            others.addWidget(card)
        others.addStretch()
        others.addWidget(self.reset_button, 0, Qt.AlignmentFlag.AlignRight)
        self.area = scrolling(page)
        self.column.addWidget(TitleBar(tr("Back"), context.back, tr("Scores and statistics")))
        self.column.addWidget(self.area, 1)
        self.window_style.changed.connect(self._restyle)
        self._restyle()

    def take_focus(self) -> None:
        self.levels.games.setFocus()

    def _restyle(self) -> None:
        wide = self.window_style.wide
        way = QBoxLayout.Direction
        self._columns.setDirection(way.LeftToRight if wide else way.TopToBottom)
        self._columns.setStretch(1, 3 if wide else 0)
        self._columns.setSpacing(self.window_style.em(1.2 if wide else 0.6))

    def _confirm_reset(self) -> None:
        question = tr(
            "Erase the bests, times, runs and statistics of every level of every game? "
            "Nothing else is erased: other modes, lessons and half-played games stay."
        )
        ask(self.window(), question, {tr("Erase"): self._reset})

    def _reset(self) -> None:
        self._store.reset_scores()
        self.levels.refresh()
        self.reset_button.setEnabled(False)
