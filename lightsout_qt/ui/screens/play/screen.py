"""The game itself: levels, figures, the board, a status line and four buttons."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.game import Source
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.play.model import Aid
from lightsout_qt.play.session import Session
from lightsout_qt.ui.board.cases import Cases
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.scene import CELEBRATION_MS
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.status import Offer, StatusLine
from lightsout_qt.ui.parts.widgets import ButtonRow, Segments, announce, button
from lightsout_qt.ui.screens.play.figures import Figures
from lightsout_qt.ui.screens.play.narrator import Narrator
from lightsout_qt.ui.screens.play.win_card import WinCard
from lightsout_qt.ui.screens.screen import Header, Screen
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr, tr_count
from lightsout_qt.ui.text.names import level_name

_LEVELS = tuple(Level)


class PlayScreen(Screen):
    def __init__(
        self,
        look: Look,
        parent: QWidget,
        session: Session,
        actions: Mapping[str, QAction],
        review: Callable[[], None],
    ) -> None:
        super().__init__(look, parent)
        self._session, self._model, self._actions = session, session.model, actions
        self._note = ""
        self._narrator = Narrator(session, actions)
        self._celebration = QTimer(self, singleShot=True, interval=CELEBRATION_MS)
        self._celebration.timeout.connect(self._refresh)

        self.header = Header(tr("Classic"), actions["classic"].trigger)
        self.header.extra.setText(tr("All puzzles"))
        self.header.extra.clicked.connect(actions["journey"].trigger)
        self.levels = Segments([level_name(level) for level in _LEVELS])
        self.figures, self.cases, self.status = Figures(look), Cases(look), StatusLine(look)
        self.view = BoardView(look, self)
        self.card = WinCard(look, self, review, self._go_on)
        self._buttons = {
            name: button(text, actions[name].trigger, "primary" if name == "hint" else "plain")
            for name, text in (
                ("undo", tr("Undo")),
                ("hint", tr("Hint")),
                ("restart", tr("Restart")),
                ("new", tr("New game")),
            )
        }
        for widget in (self.header, self.levels, self.figures):
            self.top.addWidget(widget)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(self.cases)
        self.bottom.addWidget(ButtonRow(*self._buttons.values()))
        QWidget.setTabOrder(self.levels.buttons[-1], self.view)

        self.levels.chosen.connect(lambda index: session.choose_level(_LEVELS[index]))
        self.view.pressed.connect(self._model.press)
        self.view.laid_out.connect(self._place_card)
        self._model.changed.connect(self._follow_model)
        self._model.pressed.connect(self._after_press)
        session.won.connect(self._announce_win)
        session.began.connect(self._welcome_game)
        for signal in (session.search.busy_changed, session.store.scores_reset, look.changed):
            signal.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        if self.card.isVisible():
            self.card.next_button.setFocus()
        else:
            self.view.take_focus()

    def leave(self) -> None:
        self._session.cancel_searches()
        if self._model.playing_out:
            self._model.show_aid(Aid.SOLUTION)

    def note(self, text: str) -> None:
        """Show `text` until the game next changes."""
        self._note = text
        self._refresh()

    def hint(self) -> None:
        self._model.show_aid(Aid.HINT)
        self.view.pulse()

    def _follow_model(self) -> None:
        self._note = ""
        game = self._model.game
        # The model tells of the winning press before it tells of the win.
        if game.won and self.look.animated and self.view.board != game.board:
            self._celebration.start()
        self._refresh()

    def _refresh(self) -> None:
        game, coach = self._model.game, self._model.coach
        on_level = game.origin.source is Source.LEVEL
        self.header.setVisible(not on_level or game.start.rules != CLASSIC)
        self.header.extra.setVisible(game.origin.source is Source.JOURNEY)
        self.header.set_title(self._narrator.title())
        self.levels.setVisible(on_level)
        self.levels.show_choice(_LEVELS.index(Level(game.origin.name)) if on_level else None)
        self.figures.display(game, self._session.store.best(game.start, game.origin))
        self.view.display(game.board, self._marks(), interactive=not game.won)
        # Its room is kept from the start, so that the board stays still under the pointer.
        self.cases.frame(coach.case if coach else None, blank_without=True)
        self.cases.setVisible(coach is not None)
        self.status.reserve(3 if coach else 2)
        self._show_status()
        self._buttons["undo"].setEnabled(self._session.can_undo)
        self._buttons["hint"].setEnabled(not game.won)
        self._show_card(game.won and not self._celebration.isActive())

    def _marks(self) -> Marks:
        plan, coach = self._model.plan, self._model.coach
        if coach:
            return Marks(hint=coach.cell, row=coach.row)
        if plan:
            hinting = self._model.aid is Aid.HINT
            return Marks(hint=plan.presses[0]) if hinting else Marks(rings=plan.presses)
        return Marks()

    def _show_status(self) -> None:
        if self._session.search.busy or self._model.search.busy:
            cancel = Offer(tr("Cancel"), self._session.cancel_searches)
            self.status.say(tr("Looking for a shortest solution…"), cancel, busy=True)
        elif self._note:
            self.status.say(self._note)
        else:
            self.status.say(*self._narrator.status())

    def _show_card(self, shown: bool) -> None:
        appears = shown and self.card.isHidden()
        if shown:
            self.card.fill(self._model.game, self._narrator.news())
            self.card.centre_over(self.view)
        elif self.card.isAncestorOf(self.focusWidget()):
            self.view.take_focus()
        self.card.setVisible(shown)
        self.view.lamps.veil.setVisible(shown and not self._model.game.board.lit)
        if appears:
            self.card.next_button.setFocus()

    def _place_card(self) -> None:
        if not self.card.isHidden():
            self.card.centre_over(self.view)

    def _after_press(self, cell: int) -> None:
        game = self._model.game
        if not self._session.store.recall("lessons_offered"):
            self._session.store.remember("lessons_offered", "true")
        if self._celebration.isActive():
            self.view.lamps.celebrate(cell)
        if not game.won and self._model.aid is Aid.NONE:
            row, column = game.board.rules.position(cell)
            lit = tr_count("%n light is on.", "%n lights are on.", game.board.lit)
            pressed = tr("Pressed row {row}, column {column}.", row=row, column=column)
            announce(self.view, f"{pressed} {lit}")

    def _announce_win(self) -> None:
        self._refresh()
        self.card.fill(self._model.game, self._narrator.news())
        announce(self.view, self.card.spoken())

    def _welcome_game(self) -> None:
        self._celebration.stop()
        lit = tr_count("%n light is on.", "%n lights are on.", self._model.game.board.lit)
        announce(self.view, f"{lit} {self.figures.minimum.value.accessibleName()}")

    def _go_on(self) -> None:
        if self._model.game.origin.source is Source.DAILY:
            self._actions["copy_daily"].trigger()
        else:
            at_end = self._session.journey_number == len(self._session.journey)
            self._actions["journey" if at_end else "new"].trigger()
