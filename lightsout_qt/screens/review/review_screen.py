"""Review: see where a won game wasted presses, step through it, and compare a shortest one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.teaching.review import Review, review
from lightsout_qt.screens.review.charts import Chart, WasteBars
from lightsout_qt.screens.review.slides import (
    OwnGame,
    ShortestSolution,
    Slides,
    WastedPresses,
)
from lightsout_qt.screens.screen import BoardScreen, Copyable, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button, label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import Offer, StatusLine
from lightsout_qt.widgets.rows import ButtonRow, Segments
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame

_INSTANT_PRESSES = 60
# Counted from the end, since a game in which order matters has no Waste tab.
_OWN_GAME = -2
_SHORTEST = -1
_PAGES = 10
_TALLEST_CHART, _OTHER_CONTROLS = 11, 30  # In text heights.
_ROOMY = 28
"""In a lower window, which only large text makes, the chart would leave the board no room."""


class ReviewScreen(BoardScreen):
    """Tabs of slides. The first slide that shows a solution costs the star of another try."""

    def __init__(self, context: ScreenContext, game: Game) -> None:
        super().__init__(context)
        self._game = game
        self._slides: tuple[Slides, ...] = ()
        self._tab = self.step = 0
        self._revealed = False
        self._build()
        self._show_price(is_paid=game.helped or self.session.was_revealed(game.start))
        self._bind_keys()
        self.view.set_options(BoardOptions(game.mode.appearance))
        self.view.display(game.start, interactive=False)
        self.search = BackgroundTask(self)
        rules = game.start.rules
        is_quick = rules.plain_presses and fits_in_a_frame(rules)
        self.search.start(
            lambda cancelled: review(game.start, game.presses, cancelled, game.score.minimum),
            self._adopt,
            instant=is_quick and len(game.presses) <= _INSTANT_PRESSES,
        )
        if self.search.busy:
            self.tabs.setEnabled(False)
            cancel = Offer(tr("Cancel"), context.back)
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
        window_style = self.window_style
        waste = [tr("Waste")] if self._game.start.rules.plain_presses else []
        self.tabs = Segments([*waste, tr("Your game"), tr("A shortest solution")])
        # In sight from the start, so that one click is enough to choose knowingly.
        self.price = label()
        self.chart = Chart(window_style)
        self.bars = WasteBars(window_style)
        self._charts = QStackedWidget()
        self._charts.addWidget(self.chart)
        self._charts.addWidget(self.bars)
        self.view = BoardView(window_style, self.body_box)
        self.status = StatusLine(window_style, 3, 8)
        self.previous_button = button(tr("Previous"), lambda: self._go_to(self.step - 1))
        self.next_button = button(tr("Next"), lambda: self._go_to(self.step + 1))
        self._reveal_button = button("", self._show_solution)
        self._reveal_button.setAccessibleName(tr("Show solution"))
        try_again = button(tr("Try again"), lambda: self.session.try_again(self._game), "primary")
        header = TitleBar(tr("Back"), self.context.back, tr("Review"))
        for widget in (header, self.tabs, self.price, self._charts):
            self.top.addWidget(widget)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.status)
        steps = self.previous_button, self.next_button, self._reveal_button
        self.bottom.addWidget(ButtonRow(*steps, try_again))
        self._reveal_button.hide()
        QWidget.setTabOrder(self.tabs.buttons[-1], self.view)
        self.chart.step_chosen.connect(self._go_to)
        self.tabs.chosen.connect(self._choose_tab)
        self.arranged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        em = self.window_style.em
        height = 3 * (self.window_style.line_height + 1) + 10
        if self.window_style.wide:
            height = max(height, min(self.height() - em(_OTHER_CONTROLS), em(_TALLEST_CHART)))
        self._charts.setVisible(self.height() >= em(_ROOMY))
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
        if not self._slides:
            return 0
        slides = self._slides[self._tab]
        return slides.last if self._revealed else slides.free - 1

    def _adopt(self, result: Review) -> None:
        start = self._game.start
        self._slides = OwnGame(start, self._game.presses, result), ShortestSolution(start, result)
        if waste := result.waste:
            self._slides = WastedPresses(start, result, waste), *self._slides
            self.bars.display(waste)
        self.tabs.setEnabled(True)
        for slides in self._slides:
            slides.appearance = self._game.mode.appearance
        self._choose_tab(0 if waste and waste.total else len(self._slides) + _OWN_GAME)

    def _choose_tab(self, tab: int) -> None:
        self._tab, slides = tab, self._slides[tab]
        if not slides.free:
            self._reveal()
        if slides.curve:
            self.chart.plot(*slides.curve)
        self._charts.setCurrentWidget(self.chart if slides.curve else self.bars)
        self.tabs.show_choice(tab)
        self._go_to(0)

    def _reveal(self) -> None:
        if not self._revealed:
            self._revealed = True
            self.session.reveal(self._game.start)
            self._show_price(is_paid=True)

    def _show_price(self, *, is_paid: bool) -> None:
        price = tr("Seeing a solution costs a star if you try again.")
        self.price.setText(tr("If you try again, it counts as “with hints”.") if is_paid else price)
        self._reveal_button.setText(tr("Show solution") + ("" if is_paid else " (−★)"))
        for each in (self.tabs.buttons[_SHORTEST], self._reveal_button):
            each.setAccessibleDescription(self.price.text())

    def _show_solution(self) -> None:
        self._reveal()
        self._go_to(self.step + 1)
        (self.next_button if self.next_button.isEnabled() else self.previous_button).setFocus()

    def _go_to(self, step: int) -> None:
        if not self._slides:
            return
        slides = self._slides[self._tab]
        self.step = min(max(step, 0), self._reach)
        slide = slides.slide(self.step)
        self.view.display(slide.board, slide.marks, interactive=False)
        if slides.curve:
            self.chart.show_step(self.step)
        self.status.say(slide.text)
        self._enable_steps()
        is_at_price = self.step == self._reach < slides.last
        self._reveal_button.setVisible(is_at_price)
        for each in (self.previous_button, self.next_button):
            each.setVisible(not is_at_price)

    def _enable_steps(self) -> None:
        """Qt would pass the focus on to Try again, where one Enter too many ends the review."""
        can = {self.previous_button: self.step > 0, self.next_button: self.step < self._reach}
        loses_focus = any(each.hasFocus() and not is_able for each, is_able in can.items())
        for each, is_able in can.items():
            each.setEnabled(is_able)
        if loses_focus:
            able = (each for each, is_able in can.items() if is_able)
            next(able, self.tabs.buttons[self._tab]).setFocus()
