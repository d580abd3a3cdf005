"""Scores and statistics: the levels of each game, and whatever each other mode has to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.modes.display import Summary
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.screens.progress.level_scores import LevelScores
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, button, label, scrolling
from lightsout_qt.widgets.dialog import ask
from lightsout_qt.widgets.i18n import say, tr

_WIDEST = 60  # In text heights.


class SummaryCard(QFrame):
    """A card with one mode's figures.

    It is a Tab stop, so that a screen reader comes to it and the keyboard scrolls to it.
    """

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
    """The page of scores: two columns in a wide window, and one that scrolls in a narrow one."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST)
        self._store = self.session.store
        self._store.refresh()
        self.levels = LevelScores(self.window_style, self._store)
        summaries = (mode.summary(self.session.context) for mode in MODES.values())
        self.cards = [SummaryCard(each) for each in summaries if each]
        self.reset_button = button(tr("Erase…"), self._confirm_reset, "link")
        self.reset_button.setEnabled(bool(self._store.records.bests))
        page = QWidget()
        self._columns = QBoxLayout(QBoxLayout.Direction.TopToBottom, page)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.addWidget(self.levels, 5)
        others = QVBoxLayout()
        self._columns.addLayout(others)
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
            "Erase your best scores, times and statistics for every level of every game? Other "
            "modes, lessons and half-played games are kept."
        )
        ask(self.window(), question, {tr("Erase"): self._reset})

    def _reset(self) -> None:
        self._store.reset_scores()
        self.levels.refresh()
        self.reset_button.setEnabled(False)
