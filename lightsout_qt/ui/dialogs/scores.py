"""Scores and statistics: the levels of each game, and whatever each other mode has to show."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialogButtonBox,
    QFrame,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.modes.display import Summary
from lightsout_qt.core.modes.level import games_with_scores
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.play.session import Session
from lightsout_qt.ui.dialogs.dialog import Dialog, ask
from lightsout_qt.ui.dialogs.level_scores import LevelScores
from lightsout_qt.ui.parts.labels import FigureRow
from lightsout_qt.ui.parts.widgets import label, scrolling
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr

# In text heights.
_WIDTH, _HEIGHT, _TWO_COLUMNS = 54, 40, 48


class SummaryCard(QFrame):
    """A Tab stop, so that a screen reader comes to it and the keyboard scrolls to it."""

    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        spoken = (summary.title, *(each.spoken for each in summary.figures))
        self.setAccessibleName(". ".join(map(say, spoken)))
        figures = FigureRow(len(summary.figures))
        figures.display(summary.figures)
        column = QVBoxLayout(self)
        column.addStretch()
        column.addWidget(label(say(summary.title), "title"))
        column.addWidget(figures)
        column.addStretch()


class ScoresDialog(Dialog):
    def __init__(self, parent: QWidget, look: Look, session: Session) -> None:
        super().__init__(parent, tr("Scores and statistics"))
        self._look, self._store = look, session.store
        self._store.file.catch_up()
        self.levels = LevelScores(look, self._store.file)
        summaries = (mode.summary(session.context) for mode in MODES.values())
        self.cards = [SummaryCard(each) for each in summaries if each]
        self._lay_out()
        self.reset_button = self.buttons.addButton(
            tr("Reset…"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self.reset_button.setAutoDefault(False)
        self.reset_button.setEnabled(bool(games_with_scores(self._store.file)))
        self.reset_button.clicked.connect(self._confirm_reset)
        self.tab_through(self.levels.games, self.levels.table, self.levels.chart, *self.cards)
        self.resize(QSize(look.em(_WIDTH), look.em(_HEIGHT)).boundedTo(parent.size()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide, way = self.width() >= self._look.em(_TWO_COLUMNS), QBoxLayout.Direction
        self._columns.setDirection(way.LeftToRight if is_wide else way.TopToBottom)
        self._columns.setStretch(1, 3 if is_wide else 0)

    def _lay_out(self) -> None:
        page = QWidget()
        self._columns = QBoxLayout(QBoxLayout.Direction.TopToBottom, page)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.setSpacing(self._look.em(0.8))
        self._columns.addWidget(self.levels, 4)
        self._columns.addLayout(others := QVBoxLayout())
        for card in self.cards:
            others.addWidget(card)
        self.area = scrolling(page)
        self.content.addWidget(self.area)

    def _confirm_reset(self) -> None:
        question = tr(
            "Erase the bests, times, runs and statistics of every level of every game? "
            "Nothing else is erased: other modes, lessons and half-played games stay."
        )
        ask(self, question, {tr("Erase"): self._reset})

    def _reset(self) -> None:
        self._store.reset_scores()
        self.levels.refresh()
        self.reset_button.setEnabled(False)
