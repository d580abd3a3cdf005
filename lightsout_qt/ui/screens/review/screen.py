"""Review: see where a won game wasted presses, step through it, and compare a shortest one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.teaching.review import Review, review
from lightsout_qt.play.worker import Search, fits_in_a_frame
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.labels import FittedLabel, Offer, StatusLine
from lightsout_qt.ui.parts.rows import ButtonRow, Segments
from lightsout_qt.ui.parts.widgets import Header, announce, button
from lightsout_qt.ui.screens.review.charts import Chart, WasteBar
from lightsout_qt.ui.screens.review.slides import (
    OwnGame,
    ShortestSolution,
    Walk,
    WastedPresses,
)
from lightsout_qt.ui.screens.screen import BoardScreen, Copyable, Host
from lightsout_qt.ui.text.i18n import tr

_INSTANT_PRESSES = 60
_WASTE, _OWN_GAME, _SHORTEST = range(3)
_PAGES = 10
_LOWEST_CHART, _TALLEST_CHART, _OTHER_CONTROLS = 4.8, 13, 28  # In text heights.


class ReviewScreen(BoardScreen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self._game = game
        self._walks: tuple[Walk, ...] = ()
        self._tab = self.step = 0
        self._revealed = False
        self._build()
        self._bind_keys()
        self.view.display(game.start, interactive=False)
        self.search = Search(self)
        self.search.start(
            lambda cancelled: review(game.start, game.presses, cancelled, game.score.minimum),
            self._adopt,
            instant=fits_in_a_frame(game.start.rules) and len(game.presses) <= _INSTANT_PRESSES,
        )
        if self.search.busy:
            self.tabs.setEnabled(False)
            cancel = Offer(tr("Cancel"), host.back)
            self.status.say(tr("Going through your game…"), cancel, busy=True)

    def take_focus(self) -> None:
        self.next_button.setFocus()
        if not self.next_button.isEnabled():
            self.tabs.buttons[self._tab].setFocus()
        announce(self.status, self.status.text())

    def leave(self) -> None:
        self.search.cancel()

    def copyable(self) -> Copyable:
        return Copyable(self._game.start, self._game.start)

    def _build(self) -> None:
        look = self.look
        self.tabs = Segments([tr("Waste"), tr("Your game"), tr("A shortest solution")])
        # In sight from the start, so that one click is enough to choose knowingly.
        self.price = FittedLabel("caption", tr("Seeing a solution costs a star if you try again."))
        self.tabs.buttons[_SHORTEST].setAccessibleDescription(self.price.text())
        self.chart, self.bar, self._charts = Chart(look), WasteBar(look), QStackedWidget()
        self._charts.addWidget(self.chart)
        self._charts.addWidget(self.bar)
        self.view, self.status = BoardView(look, self.body_box), StatusLine(look, 3, 8)
        self.status.sentence.setObjectName("instruction")
        self.previous_button = button(tr("Previous"), lambda: self._go_to(self.step - 1))
        self.next_button = button(tr("Next"), lambda: self._go_to(self.step + 1))
        try_again = button(tr("Try again"), lambda: self.session.try_again(self._game), "primary")
        header = Header(tr("Back"), self.host.back, tr("Review"))
        for widget in (header, self.tabs, self.price, self._charts):
            self.top.addWidget(widget)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(ButtonRow(self.previous_button, self.next_button, try_again))
        QWidget.setTabOrder(self.tabs.buttons[-1], self.view)
        self.chart.step_chosen.connect(self._go_to)
        self.tabs.chosen.connect(self._choose_tab)
        self.arranged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        em = self.look.em
        beside = min(
            max(self.height() - em(_OTHER_CONTROLS), em(_LOWEST_CHART)), em(_TALLEST_CHART)
        )
        height = beside if self.look.wide else em(_LOWEST_CHART)
        if height != self._charts.maximumHeight():
            self._charts.setFixedHeight(height)

    def _bind_keys(self) -> None:
        """Not on the board, where a screen reader needs them to find the marks."""
        moves: dict[str, Callable[[int], int]] = {
            "Left": lambda last: self.step - 1,
            "Right": lambda last: self.step + 1,
            "PgUp": lambda last: self.step - max(1, last // _PAGES),
            "PgDown": lambda last: self.step + max(1, last // _PAGES),
            "Home": lambda last: 0,
            "End": lambda last: last,
        }
        for box in (self.top_box, self.bottom_box):
            for key, move in moves.items():
                shortcut = QShortcut(QKeySequence(key), box)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.activated.connect(lambda move=move: self._go_to(move(self._reach)))

    @property
    def _reach(self) -> int:
        """The last step that the player may see so far."""
        if not self._walks:
            return 0
        walk = self._walks[self._tab]
        return walk.last if self._revealed else walk.free - 1

    def _adopt(self, result: Review) -> None:
        start = self._game.start
        own = OwnGame(start, self._game.presses, result)
        self._walks = WastedPresses(start, result), own, ShortestSolution(start, result)
        self.bar.display(result.waste)
        self.tabs.setEnabled(True)
        self.status.link.setAccessibleName(tr("Show it"))
        self.status.link.setAccessibleDescription(self.price.text())
        self._choose_tab(_WASTE if result.waste.total else _OWN_GAME)

    def _choose_tab(self, tab: int) -> None:
        self._tab, walk = tab, self._walks[tab]
        if not walk.free:
            self._reveal()
        if walk.curve:
            self.chart.plot(*walk.curve)
        self._charts.setCurrentWidget(self.chart if walk.curve else self.bar)
        self.tabs.show_choice(tab)
        self._go_to(0)

    def _reveal(self) -> None:
        if not self._revealed:
            self._revealed = True
            self.session.reveal(self._game.start)
            self.price.setText(tr("If you try again, it counts as “with hints”."))

    def _show_pattern(self) -> None:
        self._reveal()
        self._go_to(self.step + 1)
        self.next_button.setFocus()

    def _go_to(self, step: int) -> None:
        if not self._walks:
            return
        walk, self.step = self._walks[self._tab], min(max(step, 0), self._reach)
        slide = walk.slide(self.step)
        self.view.display(slide.board, slide.marks, interactive=False)
        if walk.curve:
            self.chart.show_step(self.step)
        is_at_price = self.step == self._reach < walk.last
        self.status.say(
            slide.text, Offer(tr("Show it") + " (−★)", self._show_pattern) if is_at_price else None
        )
        self._enable_steps()

    def _enable_steps(self) -> None:
        """Qt would pass the focus on to Try again, where one Enter too many ends the review."""
        can = {self.previous_button: self.step > 0, self.next_button: self.step < self._reach}
        loses_focus = any(each.hasFocus() and not is_able for each, is_able in can.items())
        for each, is_able in can.items():
            each.setEnabled(is_able)
        if loses_focus:
            able = (each for each, is_able in can.items() if is_able)
            next(able, self.tabs.buttons[self._tab]).setFocus()
