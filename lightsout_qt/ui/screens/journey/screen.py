"""The list of chapters, with the totals and a button that goes on where the player left off."""

from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QListWidgetItem

from lightsout_qt.core.modes.chapters import Puzzle
from lightsout_qt.core.modes.journey import (
    JourneyMode,
    solved_figure,
    stars_figure,
    unsolved,
    where_left_off,
)
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.parts.widgets import button
from lightsout_qt.ui.screens.journey.lists import MOST_COLUMNS, PuzzleList
from lightsout_qt.ui.screens.screen import Host, Screen
from lightsout_qt.ui.text.i18n import say, tr

# In text heights.
_WIDEST_TILE, _WIDEST_BUTTON, _ONE_LINE_FOOT, _MARGIN = 9.6, 20, 44, 0.5


class JourneyScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        session, context = self.session, self.session.context
        session.store.refresh()  # Another window may have won a puzzle.
        puzzles, records = context.journey().puzzles, context.records
        resumed = where_left_off(context, session.is_half_played)
        is_new = unsolved(puzzles, records) == puzzles and resumed is puzzles[0]
        self.grid = PuzzleList(self.look, session)
        self._totals = [
            FittedLabel(text=say(figure(puzzles, records).spoken))
            for figure in (solved_figure, stars_figure)
        ]
        text = tr("Continue: puzzle {number}", number=resumed.number)
        if is_new and not session.is_half_played(JourneyMode(resumed.code)):
            text = tr("Start: puzzle {number}", number=resumed.number)
        self.go_on = button(text, lambda: self._play(resumed), "primary")
        for widget in (self.grid, *self._totals, self.go_on):
            widget.setParent(self)

        self.grid.setCurrentItem(self.grid.item_of(resumed.number))
        self.grid.itemClicked.connect(self._play_item)
        self.on_enter(self.grid, lambda: self._play(self.grid.current))
        self.look.changed.connect(self._arrange)

    def take_focus(self) -> None:
        self.grid.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The margins of a wide window scroll the list too."""
        self.grid.wheelEvent(event)
        event.accept()

    def _arrange(self) -> None:
        em, margin = self.look.em, self.look.em(_MARGIN)
        side = max(margin, (self.width() - MOST_COLUMNS * em(_WIDEST_TILE)) // 2)
        area = self.rect().adjusted(side, 2, -side, -margin)
        self.go_on.ensurePolished()
        go_on = area.adjusted(0, area.height() - self.go_on.sizeHint().height(), 0, 0)
        if area.width() >= em(_ONE_LINE_FOOT):
            totals = go_on.adjusted(0, 0, -em(_WIDEST_BUTTON), 0)
            go_on.setLeft(totals.right() + 1)
            area.setBottom(totals.top() - margin)
        else:
            totals = go_on.adjusted(0, -em(1.9), 0, -go_on.height())
            area.setBottom(totals.top() - 1)
        self.go_on.setGeometry(go_on)
        totals.setWidth(totals.width() // len(self._totals))
        for index, each in enumerate(self._totals):
            each.setGeometry(totals.translated(index * totals.width(), 0))
        self.grid.setGeometry(area)

    def _play_item(self, item: QListWidgetItem) -> None:
        if item is self.grid.currentItem():
            self._play(self.grid.current)

    def _play(self, puzzle: Puzzle) -> None:
        self.session.play(JourneyMode(puzzle.code))
