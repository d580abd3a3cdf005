"""Review: see where a won game wasted presses, step through it, and compare a shortest one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.screens.review.charts import Chart, WasteBars
from lightsout_qt.screens.review.review_model import ReviewModel
from lightsout_qt.screens.screen import BoardScreen, Copyable, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button, label
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import StatusLine
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.segments import Segments

_PAGES = 10  # Page Up and Page Down cross a game of any length in this many steps.


class ReviewScreen(BoardScreen):
    """The screen that shows a `ReviewModel`: its tabs, a chart, and one slide on a board."""

    def __init__(self, context: ScreenContext, game: Game) -> None:
        super().__init__(context)
        self.model = ReviewModel(self.session, game, self)
        self._build()
        self._show_price()
        self._bind_keys()
        self.view.set_options(BoardOptions(game.mode.appearance))
        self.view.display(game.start, interactive=False)
        self.model.tab_changed.connect(self._show_tab)
        self.model.changed.connect(self._show_slide)
        self.model.start()
        if self.model.task.busy:
            self.tabs.setEnabled(False)
            cancel = Command("cancel", tr("Cancel"), context.back)
            self.status.say(tr("Going through your game…"), cancel, busy=True)

    def take_focus(self) -> None:
        self.next_button.setFocus()
        if not self.next_button.isEnabled():
            self.tabs.buttons[self.model.tab].setFocus()
        announce(self.status, self.status.text())

    def leave(self) -> None:
        self.model.task.cancel()

    def copyable(self) -> Copyable:
        return Copyable(self.model.game.start, self.model.game.start)

    def _build(self) -> None:
        window_style = self.window_style
        waste = [tr("Waste")] if self.model.game.start.rules.plain_presses else []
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
        self.previous_button = button(tr("Previous"), lambda: self.model.go_to(self.model.step - 1))
        self.next_button = button(tr("Next"), lambda: self.model.go_to(self.model.step + 1))
        self._reveal_button = button("", self._show_solution)
        self._reveal_button.setAccessibleName(tr("Show solution"))
        try_again = button(
            tr("Try again"), lambda: self.session.try_again(self.model.game), "primary"
        )
        header = TitleBar(tr("Back"), self.context.back, tr("Review"))
        for widget in (header, self.tabs, self.price):
            self.top.addWidget(widget)
        self.body.addWidget(self.view)
        self.aside.addWidget(self._charts, 1)
        self.aside.addStretch(1)
        self.bottom.addWidget(self.status)
        steps = self.previous_button, self.next_button, self._reveal_button
        self.bottom.addWidget(ButtonRow(*steps, try_again))
        self._reveal_button.hide()
        QWidget.setTabOrder(self.tabs.buttons[-1], self.view)
        self.chart.step_chosen.connect(self.model.go_to)
        self.tabs.chosen.connect(self.model.choose_tab)

    def _bind_keys(self) -> None:
        """Binds them off the board only, where a screen reader needs them to find the marks."""
        model = self.model
        moves: dict[str, Callable[[], None]] = {
            "Left": lambda: model.go_to(model.step - 1),
            "Right": lambda: model.go_to(model.step + 1),
            "PgUp": lambda: model.go_to(model.step - self._page()),
            "PgDown": lambda: model.go_to(model.step + self._page()),
            "Home": lambda: model.go_to(0),
            "End": lambda: model.go_to(model.reach),
        }
        for box in (self.top_box, self.bottom_box):
            for key, move in moves.items():
                shortcut = QShortcut(QKeySequence(key), box)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.activated.connect(move)

    def _page(self) -> int:
        return max(1, self.model.reach // _PAGES)

    def _show_tab(self) -> None:
        curve = self.model.slides.curve
        if curve:
            self.chart.plot(*curve)
        elif self.model.waste:
            self.bars.display(self.model.waste)
        self._charts.setCurrentWidget(self.chart if curve else self.bars)
        self.tabs.setEnabled(True)
        self.tabs.show_choice(self.model.tab)
        self._show_price()

    def _show_price(self) -> None:
        if self.model.is_paid:
            self.price.setText(tr("If you try again, it counts as “with hints”."))
            self._reveal_button.setText(tr("Show solution"))
        else:
            self.price.setText(tr("Seeing a solution costs a star if you try again."))
            self._reveal_button.setText(tr("Show solution") + " (−★)")
        shortest_tab = self.tabs.buttons[-1]
        for each in (shortest_tab, self._reveal_button):
            each.setAccessibleDescription(self.price.text())

    def _show_solution(self) -> None:
        self.model.show_solution()
        self._show_price()
        onward = self.next_button if self.next_button.isEnabled() else self.previous_button
        onward.setFocus()

    def _show_slide(self) -> None:
        model = self.model
        slide = model.slides.slide(model.step)
        self.view.display(slide.board, slide.marks, interactive=False)
        if model.slides.curve:
            self.chart.show_step(model.step)
        self.status.say(slide.text)
        self._enable_steps()
        self._reveal_button.setVisible(model.is_at_price)
        for each in (self.previous_button, self.next_button):
            each.setVisible(not model.is_at_price)

    def _enable_steps(self) -> None:
        """Enables Previous and Next, and keeps the focus from Try again, which ends the review."""
        can = {
            self.previous_button: self.model.step > 0,
            self.next_button: self.model.step < self.model.reach,
        }
        loses_focus = any(each.hasFocus() and not is_able for each, is_able in can.items())
        for each, is_able in can.items():
            each.setEnabled(is_able)
        if loses_focus:
            able = (each for each, is_able in can.items() if is_able)
            next(able, self.tabs.buttons[self.model.tab]).setFocus()
