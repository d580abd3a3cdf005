"""Review: see where a game wasted presses, step through it, and compare a shortest solution."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.screens.review.review_model import ReviewModel
from lightsout_qt.screens.review.waste_bars import WasteBars
from lightsout_qt.screens.screen import BoardScreen, Copyable, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button, label
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import StatusLine
from lightsout_qt.widgets.rows import ButtonRow

_PAGES = 10  # Page Up and Page Down cross a game of any length in this many steps.


class ReviewScreen(BoardScreen):
    """The screen that shows a `ReviewModel`: what was wasted, and one step on a board."""

    def __init__(self, context: ScreenContext, game: Game) -> None:
        super().__init__(context)
        self.model = ReviewModel(self.session, game, self)
        self._build()
        self._bind_keys()
        self.view.set_options(BoardOptions(game.mode.appearance))
        self.view.display(game.start, interactive=False)
        self.model.changed.connect(self._refresh)
        self._refresh()
        self.model.start()
        if self.model.task.busy:
            cancel = Command("cancel", tr("Cancel"), context.back)
            self.status.say(tr("Going through your game…"), cancel, busy=True)
            self.model.changed.connect(self._focus_a_step, Qt.ConnectionType.SingleShotConnection)

    def take_focus(self) -> None:
        self._focus_a_step()
        announce(self.status, self.status.text())

    def leave(self) -> None:
        self.model.task.cancel()

    def copyable(self) -> Copyable:
        return Copyable(self.model.game.start, self.model.game.start)

    def _build(self) -> None:
        model = self.model
        self.bars = WasteBars(self.window_style)
        self.view = BoardView(self.window_style, self.body_box)
        self.status = StatusLine(self.window_style)
        self.previous_button = button(tr("Previous"), lambda: model.go_to(model.step - 1))
        self.next_button = button(tr("Next"), lambda: model.go_to(model.step + 1))
        self.solution_button = button("", model.toggle_solution)
        # In sight from the start, so that one click is enough to choose knowingly.
        self.price = label()
        try_again = button(tr("Restart"), lambda: self.session.try_again(model.game), "primary")
        self.top.addWidget(TitleBar(tr("Back"), self.context.back, tr("Review")))
        self.body.addWidget(self.view)
        self.aside.addWidget(self.bars)
        self.aside.addWidget(self.price)
        self.aside.addStretch(1)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(ButtonRow(self.previous_button, self.next_button))
        self.bottom.addWidget(ButtonRow(self.solution_button, try_again))

    def _bind_keys(self) -> None:
        """Binds them off the board only, where a screen reader needs them to find the marks."""
        model = self.model
        moves: dict[str, Callable[[], None]] = {
            "Left": lambda: model.go_to(model.step - 1),
            "Right": lambda: model.go_to(model.step + 1),
            "PgUp": lambda: model.go_to(model.step - self._page()),
            "PgDown": lambda: model.go_to(model.step + self._page()),
            "Home": lambda: model.go_to(0),
            "End": lambda: model.go_to(model.last),
        }
        for box in (self.top_box, self.bottom_box):
            for key, move in moves.items():
                shortcut = QShortcut(QKeySequence(key), box)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.activated.connect(move)

    def _page(self) -> int:
        return max(1, self.model.last // _PAGES)

    def _refresh(self) -> None:
        slides = self.model.slides
        if slides:
            slide = slides.slide(self.model.step)
            self.bars.display(slides.review)
            self.view.display(slide.board, slide.marks, interactive=False)
            self.status.say(slide.text)
        self.solution_button.setEnabled(slides is not None)
        self._show_price()
        self._enable_steps()

    def _show_price(self) -> None:
        name = tr("Your game") if self.model.shows_solution else tr("Show solution")
        if not self.model.has_price:
            self.price.clear()
            self.solution_button.setText(name)
        elif self.model.is_paid:
            self.price.setText(tr("If you restart, your win counts as “with help”."))
            self.solution_button.setText(name)
        else:
            self.price.setText(tr("Seeing a solution costs a star if you restart."))
            self.solution_button.setText(f"{name} (−★)")
        self.solution_button.setAccessibleName(name)
        self.solution_button.setAccessibleDescription(self.price.text())

    def _enable_steps(self) -> None:
        had_focus = self.previous_button.hasFocus() or self.next_button.hasFocus()
        self.previous_button.setEnabled(self.model.step > 0)
        self.next_button.setEnabled(self.model.step < self.model.last)
        if had_focus and not (self.previous_button.hasFocus() or self.next_button.hasFocus()):
            self._focus_a_step()

    def _focus_a_step(self) -> None:
        """Keeps the focus off Show solution and Restart, where a stray key would cost much."""
        steps = self.next_button, self.previous_button
        next((each for each in steps if each.isEnabled()), self.view).setFocus()
