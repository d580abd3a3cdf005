"""Best scores and statistics for every level, one game at a time."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFrame,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.level import LEVEL_NAMES, games_with_scores, level_record
from lightsout_qt.core.puzzle.catalog import rules_for
from lightsout_qt.storage.store import Store
from lightsout_qt.ui.dialogs.dialog import Dialog, ask
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import game_name


class ScoresDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, tr("Scores and statistics"))
        self._store = store
        store.file.sync()
        current = store.recall("game", "classic")
        self.games = named(QComboBox(), tr("Game"))
        for key in dict.fromkeys(["classic", current, *games_with_scores(store.file)]):
            self.games.addItem(game_name(rules_for(key)), key)
        self.games.setCurrentIndex(self.games.findData(current))
        self.games.currentIndexChanged.connect(self._fill)

        headings = [tr("Level"), tr("Best"), tr("Won"), tr("Perfect"), tr("Extra presses")]
        self.table = QTableWidget(len(Level), len(headings))
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(self.windowTitle())
        self.table.setHorizontalHeaderLabels(headings)
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.table.setAlternatingRowColors(True)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        self.table.verticalHeader().hide()
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.horizontalHeader().setMinimumSectionSize(self.fontMetrics().height() * 4)
        note = tr("Extra presses: how many more than the minimum your wins took, on average.")
        for widget in (self.games, self.table, label(note, "muted", centred=False)):
            self.content.addWidget(widget)
        self.reset_button = self.buttons.addButton(
            tr("Reset…"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self.reset_button.setAutoDefault(False)
        self.reset_button.clicked.connect(self._confirm_reset)
        self._fill()
        self.games.setFocus()

    def _fill(self) -> None:
        for row, level in enumerate(Level):
            best, tally = level_record(self._store.file, self.games.currentData(), level)
            average = tally.extra_presses / max(1, tally.won)
            texts = (
                say(LEVEL_NAMES[level]),
                say(best.in_words()) if best else "–",
                str(tally.won),
                str(tally.perfect),
                QLocale().toString(average, "f", 1) if tally.won else "–",
            )
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                if column:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(row, column, item)
        self.table.resizeColumnsToContents()
        self.table.resizeRowsToContents()
        self.reset_button.setEnabled(bool(games_with_scores(self._store.file)))

    def _confirm_reset(self) -> None:
        question = tr(
            "Erase the best scores and statistics of every game? "
            "Your journey stars and daily streak stay."
        )
        ask(self, question, {tr("Erase"): self._reset})

    def _reset(self) -> None:
        self._store.reset_scores()
        self._fill()
