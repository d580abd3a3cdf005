"""The scores of one game's levels: a table of them all, and the figures of one."""

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure, helped_footnote
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.core.modes.records import Tally
from lightsout_qt.core.puzzle.presets import game_key, rules_for
from lightsout_qt.screens.progress.recent_games import RecentGames
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.basics import label, named
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.labels import FigureRow
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.window_style import WindowStyle

_LEVELS = list(Level)
_BEST_COLUMN = 1
_LAST_COLUMN = 3


class LevelTable(QTableWidget):
    """A table of the levels, as tall as its rows. Where it is narrow, the last column gives way."""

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
        """Takes the height of the rows, and hides the last column unless all have room."""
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
        legend = tr(
            "The bars show the extra presses in your recent wins. A star is a perfect game, and a "
            "hollow bar is a win with help."
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.games)
        column.addWidget(self.table)
        column.addSpacing(window_style.em(0.4))
        heading = QHBoxLayout()
        column.addLayout(heading)
        heading.addWidget(self._level, 1)
        heading.addWidget(self._perfect)
        column.addWidget(self._figures)
        column.addWidget(self.chart, 1)
        column.addWidget(label(legend, centred=False))
        self.table.setCurrentCell(_LEVELS.index(store.bookmarks.last_level(current)), 0)
        self.games.currentIndexChanged.connect(self.refresh)
        self.table.currentCellChanged.connect(self._show_level)
        self.table.narrowed.connect(self._perfect.setVisible)
        self.refresh()

    def refresh(self) -> None:
        game = self.games.currentData()
        for row, level in enumerate(_LEVELS):
            best, tally = self._store.records.level(game, level)
            bests = say(best.in_words()) if best else "–"
            if with_help := self._store.records.lower_with_help(game, level):
                bests += "\n" + say(helped_footnote(with_help))
            texts = say(LEVEL_NAMES[level]), bests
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
