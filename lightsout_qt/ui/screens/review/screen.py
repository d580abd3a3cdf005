"""Review: step through a won game, and compare it with a shortest solution."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.teaching.review import Review, review
from lightsout_qt.play.pace import fits_in_a_frame
from lightsout_qt.play.worker import Search
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.header import Header
from lightsout_qt.ui.parts.rows import ButtonRow, Segments
from lightsout_qt.ui.parts.status import Offer, StatusLine
from lightsout_qt.ui.parts.widgets import button
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.review.chart import Chart
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.i18n import tr, tr_count

_INSTANT_PRESSES = 60


class ReviewScreen(BoardScreen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        look, session, go_back = host.look, host.session, host.back
        self._session, self._game = session, game
        self._review: Review | None = None
        self.step = 0
        self._comparing = False
        self.tabs = Segments([tr("Your game"), tr("A shortest solution")])
        self.tabs.buttons[1].setToolTip(tr("If you try again, it counts as “with hints”."))
        self.chart, self.view, self.status = Chart(look), BoardView(look, self), StatusLine(look, 3)
        self.previous_button = button(tr("Previous"), lambda: self._show_step(self.step - 1))
        self.next_button = button(tr("Next"), lambda: self._show_step(self.step + 1))
        try_again = button(tr("Try again"), session.restart, "primary")
        try_again.setEnabled(game == session.model.game)
        self.top.addWidget(Header(tr("Back"), go_back, tr("Review")))
        self.top.addWidget(self.tabs)
        self.top.addWidget(self.chart)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(ButtonRow(self.previous_button, self.next_button, try_again))
        QWidget.setTabOrder(self.tabs.buttons[-1], self.view)
        QShortcut(QKeySequence("Left"), self).activated.connect(self.previous_button.click)
        QShortcut(QKeySequence("Right"), self).activated.connect(self.next_button.click)
        self.chart.step_chosen.connect(self._show_step)
        self.tabs.chosen.connect(self._choose_tab)

        self.view.display(game.start, interactive=False)
        self.search = Search(self)
        self.search.start(
            lambda cancelled: review(game.start, game.presses, cancelled),
            self._adopt,
            instant=fits_in_a_frame(game.start.rules) and len(game.presses) <= _INSTANT_PRESSES,
        )
        if self.search.busy:
            self.status.say(tr("Going through your game…"), Offer(tr("Cancel"), go_back), busy=True)

    def take_focus(self) -> None:
        self.next_button.setFocus()

    def leave(self) -> None:
        self.search.cancel()

    def _adopt(self, result: Review) -> None:
        self._review = result
        self._show_step(0)

    def _choose_tab(self, tab: int) -> None:
        self._comparing = bool(tab)
        self._show_step(0)

    def _show_step(self, step: int) -> None:
        """Step n is the board after n presses."""
        if not (result := self._review):
            return
        presses = result.shortest if self._comparing else self._game.presses
        self.step = step = min(max(step, 0), len(presses))
        if self._comparing:
            self._session.reveal(self._game.start)
            rings, to_go = presses[step:], tuple(range(len(presses), -1, -1))
            wins = tr_count("%n press wins.", "%n presses win, in any order.", len(presses))
            self.status.say(f"{wins} {tr('If you try again, it counts as “with hints”.')}")
        else:
            rings, to_go = presses[:step][-1:], result.to_go
            self.status.say(self._verdict(result))
        self.tabs.show_choice(self._comparing)
        self.chart.display(to_go, step)
        self.view.display(
            self._game.start.press_all(presses[:step]), Marks(rings), interactive=False
        )
        self.previous_button.setEnabled(step > 0)
        self.next_button.setEnabled(step < len(presses))

    def _verdict(self, result: Review) -> str:
        to_go, presses = result.to_go, self._game.presses
        if not self.step:
            good = sum(to_go[step + 1] < to_go[step] for step in range(len(presses)))
            text = tr(
                "Presses that brought you closer: {good} of {all}.",
                good=good,
                all=len(presses),
            )
            return text if result.proven else f"{text} {tr('The figures are upper limits.')}"
        row, column = self._game.start.rules.position(presses[self.step - 1])
        before, after = to_go[self.step - 1], to_go[self.step]
        if after < before:
            verdict = tr(
                "✓ Presses to go fell from {before} to {after}.", before=before, after=after
            )
        elif after > before:
            verdict = tr(
                "✗ Presses to go rose from {before} to {after}.", before=before, after=after
            )
        else:
            verdict = tr("✗ Presses to go stayed at {after}.", after=after)
        press = tr(
            "Press {step}: row {row}, column {column}.", step=self.step, row=row, column=column
        )
        return f"{press}\n{verdict}"
