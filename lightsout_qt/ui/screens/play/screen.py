"""The game itself. Whatever differs between modes comes from the mode."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from lightsout_qt.core.modes.display import minimum_figure
from lightsout_qt.play.model import Aid
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.scene import CELEBRATION_MS
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.command import Command
from lightsout_qt.ui.parts.labels import FittedLabel, Offer, StatusLine
from lightsout_qt.ui.parts.widgets import announce
from lightsout_qt.ui.screens import routes
from lightsout_qt.ui.screens.play.commands import play_commands
from lightsout_qt.ui.screens.play.controls import Controls, ToolsButton
from lightsout_qt.ui.screens.play.figures import Figures
from lightsout_qt.ui.screens.play.heading import Heading
from lightsout_qt.ui.screens.play.last_rows import LastRows
from lightsout_qt.ui.screens.play.narrator import Narrator
from lightsout_qt.ui.screens.screen import BoardScreen, Copyable, Host
from lightsout_qt.ui.style.look import NARROWEST_PANEL
from lightsout_qt.ui.text.i18n import say, tr

if TYPE_CHECKING:
    from lightsout_qt.ui.screens.play.win_card import WinCard

_UNCOVER_MS = 150


class PlayScreen(BoardScreen):
    narrowest_panel = NARROWEST_PANEL  # Here the board matters most.

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        look, session = self.look, self.session
        self._model, self._narrator = session.model, Narrator(host)
        self._note = ""
        self._card_shows = self._was_paused = False
        self._uncovering = QTimer(self, singleShot=True, interval=_UNCOVER_MS)
        self._celebration = QTimer(self, singleShot=True, interval=CELEBRATION_MS)

        self.heading, self.figures = Heading(host), Figures(look, session)
        self._progress, self.status = FittedLabel(), StatusLine(look)
        self._tools = ToolsButton(host, labelled=False), ToolsButton(host, labelled=True)
        self.last_rows = LastRows(self, self.status)
        self.figures.row.addWidget(self._tools[0])
        for widget in (self.heading.bar, self.heading.header, self.figures, self._progress):
            self.top.addWidget(widget)
        # Made in the order that Tab visits them.
        self.view, self.controls = BoardView(look, self.body_box), Controls(host, self._review)
        self.view.takes_pencil = True
        self.body.addWidget(self.view)
        for part in (self.status, self._tools[1], self.controls):
            self.bottom.addWidget(part)

        self.view.pressed.connect(self._model.press)
        self.view.pencilled.connect(self._model.toggle_pencil)
        self.arranged.connect(self._place_card)
        self._model.changed.connect(self._follow_model)
        self._model.pressed.connect(self._after_press)
        session.ended.connect(self._announce_ending)
        session.began.connect(self._welcome_game)
        look.changed.connect(self._restyle)
        for signal in (
            self._celebration.timeout,
            self._uncovering.timeout,
            session.search.busy_changed,
            session.clock.running_changed,
            session.store.progress_changed,
            session.store.preferences_changed,
        ):
            signal.connect(self._refresh)
        self._restyle()

    @cached_property
    def card(self) -> "WinCard":
        from lightsout_qt.ui.screens.play.win_card import WinCard

        card = WinCard(self.look, self, lambda game: self.host.go(routes.review(game)))
        self.on_enter(card.boards, card.review_chosen)
        return card

    def commands(self) -> list[Command]:
        return list(play_commands(self.session, self._hint, self._explain_pencil))

    def take_focus(self) -> None:
        if not self._card_shows:
            self.view.take_focus()
        elif self.session.ending and self.session.ending.boards:
            self.card.boards.setFocus()  # A press that comes too late must not start a new game.
        else:
            self.controls.go_on.setFocus()

    def leave(self) -> None:
        self.session.cancel_searches()
        self._model.stop_playing_out()
        self.note("")

    def escape(self) -> None:
        self.session.cancel_searches()
        self._model.show_aid(Aid.NONE)

    def note(self, text: str) -> None:
        """It shows until the game next changes, or the player leaves it."""
        self._note = text
        self._show_status()

    def copyable(self) -> Copyable:
        game = self._model.game
        return Copyable(game.start, game.start if game.won else game.board)

    def _hint(self) -> None:
        self._model.show_aid(Aid.HINT)
        self.view.pulse()

    def _explain_pencil(self) -> None:
        self.note(tr("To mark a light, right click it, hold it, or move to it and press M."))

    def _review(self) -> None:
        if self.session.ending and self.session.ending.boards:
            self.card.review_chosen()
        else:
            self.host.go(routes.review(self._model.game))

    def _follow_model(self) -> None:
        self._note = ""
        game = self._model.game
        # The model tells of the winning press before the session tells of the ending.
        if game.won and self.look.animated and self.view.board != game.board:
            self._celebration.start()
        self._refresh()

    def _restyle(self) -> None:
        for is_labelled, each in enumerate(self._tools):
            each.restyle()
            each.setVisible(is_labelled == self.look.wide)
        self._progress.setVisible(self.look.wide)
        self._refresh()

    def _refresh(self) -> None:
        game, focused = self._model.game, self.focusWidget()
        self.heading.refresh()
        self.figures.refresh()
        progress_text = game.mode.progress_text(self.session.context.records)
        self._progress.setText(say(progress_text) if progress_text else "")
        self._cover(self.session.paused)
        self.view.display(game.board, self._marks(), interactive=not game.over)
        self._show_card(self.session.ending is not None and not self._celebration.isActive())
        self.last_rows.refresh()
        self._show_status()
        # Qt passes the focus to the next button, where one key too many could buy a hint.
        if self.focusWidget() is not focused:
            self.take_focus()
        self.commands_changed.emit()

    def _cover(self, paused: bool) -> None:
        """The cover stays a moment, so the click that brings the window back presses nothing."""
        if self._was_paused and not paused:
            self._uncovering.start()
        self._was_paused = paused
        self.view.covered = paused or self._uncovering.isActive()

    def _marks(self) -> Marks:
        game, plan, coach = self._model.game, self._model.plan, self._model.coach
        dots = game.dots if self.session.store.preferences.dots else ()
        own = Marks(dots=sorted(dots), pencil=sorted(game.pencil))
        if coach:
            return own._replace(hint=coach.cell, row=coach.row)
        if plan and self._model.aid is Aid.HINT:
            return own._replace(hint=plan.moves[0])
        return own._replace(rings=plan.moves) if plan else own

    def _show_status(self) -> None:
        if self.session.search.busy or self._model.search.busy:
            cancel = Offer(tr("Cancel"), self.session.cancel_searches)
            self.status.say(tr("Looking for a shortest solution…"), cancel, busy=True)
        elif self._note and not self.session.paused:
            self.status.say(self._note)
        elif self._card_shows and self.card.details.isHidden():
            self.status.say(self.card.details.text().replace("\n", " "))
        else:
            self.status.say(*self._narrator.status())

    def _show_card(self, shown: bool) -> None:
        changed, self._card_shows = shown != self._card_shows, shown
        self.controls.refresh(over=shown)
        if shown and self.session.ending:
            self.card.fill(self.session.ending)
        if changed:
            self.card.setVisible(shown)
            self.take_focus()
        self._place_card()  # Only now, since a hidden card's labels have no true size.
        self.view.lamps.veil.setVisible(shown and not self._has_picture)

    @property
    def _has_picture(self) -> bool:
        return self._model.game.won and bool(self._model.game.board.lit)

    def _place_card(self) -> None:
        if not self._card_shows:
            return
        if not self._has_picture:
            self.card.place_in(self.body_box.geometry())
        elif self.look.wide:
            beside = self.aside_box.geometry()
            beside.setTop(self._progress.mapTo(self, self._progress.rect().topLeft()).y())
            self.card.place_in(beside)
        else:
            self.card.place_in(self.top_box.geometry(), compact=True)

    def _after_press(self, cell: int) -> None:
        if self._celebration.isActive():
            self.view.lamps.celebrate(cell)
        if not self._model.game.won and self._model.aid is Aid.NONE:
            announce(self.view, self._narrator.press(cell))

    def _announce_ending(self) -> None:
        if ending := self.session.ending:
            self.card.fill(ending)
            announce(self.view, self.card.spoken())

    def _welcome_game(self) -> None:
        self._celebration.stop()
        self._uncovering.stop()
        self._cover(self.session.paused)
        self.take_focus()
        minimum = minimum_figure(self._model.game.minimum, proven=self._model.game.proven).spoken
        announce(self.view, f"{self._narrator.lights()} {say(minimum)}")
