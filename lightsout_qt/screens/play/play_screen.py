"""The game itself. Whatever differs between modes comes from the mode."""

from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from lightsout_qt.board.board_model import Aid
from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.board.lights import CELEBRATION_MS
from lightsout_qt.board.marks import Marks
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import minimum_figure
from lightsout_qt.core.modes.mode import Ending, Link, Step
from lightsout_qt.core.puzzle.board import cell_of, direction_of
from lightsout_qt.screens import routes
from lightsout_qt.screens.play.commands import play_commands
from lightsout_qt.screens.play.controls import Controls, NotesButtons
from lightsout_qt.screens.play.figures import Figures
from lightsout_qt.screens.play.heading import Heading
from lightsout_qt.screens.play.narrator import PlayNarrator
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.play.result_place import clear_of_board, over_board
from lightsout_qt.screens.play.rule_card import RuleCard
from lightsout_qt.screens.screen import BoardScreen, Copyable, ScreenContext
from lightsout_qt.widgets.basics import Button, announce
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.labels import StatusLine

if TYPE_CHECKING:
    from lightsout_qt.screens.play.notes_panel import NotesPanel
    from lightsout_qt.screens.play.result_panel import ResultPanel

_UNCOVER_MS = 150  # Long enough for the click that activates the window to arrive.


class PlayScreen(BoardScreen):
    """The board in play, with its figures, its controls and its result."""

    aside_is_one_row = True

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        window_style = self.window_style
        session = self.session
        self._model = session.model
        self._notes = Notes(session)
        self._narrator = PlayNarrator(context, self._notes)
        self._passing_note = ""
        self._result_shows = False
        self._was_paused = False
        self._uncovering = QTimer(self, singleShot=True, interval=_UNCOVER_MS)
        self._celebration = QTimer(self, singleShot=True, interval=CELEBRATION_MS)
        self._notes_panel: NotesPanel | None = None
        self._rule: RuleCard | None = None

        self.heading = Heading(context)
        self.figures = Figures(window_style, session)
        self.status = StatusLine(window_style)
        for widget in (self.heading.bar, self.heading.header, self.figures):
            self.top.addWidget(widget)
        self.view = BoardView(window_style, self.body_box)
        self.controls = Controls(context)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.controls)
        self._notes_buttons = NotesButtons(context, self._notes)
        # The result hides these. They keep their room, so that the board stays still.
        for part in (self.controls, self._notes_buttons, self.aside_box):
            policy = part.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            part.setSizePolicy(policy)
        if session.guidance.explains_rule:
            self._rule = RuleCard(window_style)
            self.aside.addWidget(self._rule, 0, Qt.AlignmentFlag.AlignVCenter)
        self._connect()
        self._restyle()

    def _connect(self) -> None:
        session = self.session
        self.view.pressed.connect(self._model.press)
        self.view.pressed_back.connect(self._model.press_back)
        self.view.refused.connect(self._explain_refusal)
        self._model.refused.connect(self._note_refusal)
        self.view.note_toggled.connect(self._model.toggle_note)
        self.arranged.connect(self._place_result)
        self._model.changed.connect(self._follow_model)
        self._model.pressed.connect(self._after_press)
        session.ended.connect(self._announce_ending)
        session.help_questioned.connect(self._ask_before_help)
        self.figures.numbers.scores_clicked.connect(self._open_scores)
        session.began.connect(self._welcome_game)
        self.window_style.changed.connect(self._restyle)
        for signal in (
            self._celebration.timeout,
            self._uncovering.timeout,
            session.search.busy_changed,
            session.clock.running_changed,
            session.store.progress_changed,
            session.store.preferences_changed,
        ):
            signal.connect(self._refresh)

    @cached_property
    def result(self) -> "ResultPanel":
        """The result's panel, which is built when it is first needed."""
        from lightsout_qt.screens.play.result_panel import ResultPanel  # No launch needs it.

        panel = ResultPanel(
            self.window_style, self, lambda game: self.context.go(routes.review(game))
        )
        self.on_enter(panel.boards, panel.review_chosen)
        return panel

    def commands(self) -> list[Command]:
        return list(play_commands(self.session, self._notes, self._hint))

    def take_focus(self) -> None:
        (self.result if self._result_shows else self.view).take_focus()

    def leave(self) -> None:
        self.session.cancel_searches()
        self._model.stop_playing_out()
        self._passing_note = ""
        self._show_status()

    def escape(self) -> None:
        self.session.cancel_searches()
        self._model.show_aid(Aid.NONE)

    def note(self, text: str) -> None:
        """Show `text` in the status line, until the game next changes or the player leaves it."""
        if self._result_shows and not self.window_style.wide:
            super().note(text)  # The result may lie over the status line.
        else:
            self._passing_note = text
            self._show_status()

    def copyable(self) -> Copyable:
        game = self._model.game
        return Copyable(game.start, game.start if game.won else game.board)

    def _hint(self) -> None:
        self.session.ask_for(Aid.HINT)
        self.view.pulse()

    def _ask_before_help(self, question: Message, aid: Aid) -> None:
        from lightsout_qt.widgets.dialog import ask  # Qt's dialogs are slow to load.

        ask(self.window(), say(question), {tr("Get help"): lambda: self._model.show_aid(aid)})

    def _open_scores(self) -> None:
        self.context.go(routes.SCORES)

    def _explain_refusal(self, cell: int) -> None:
        board = self._model.game.board
        if reason := board.refusal(cell) or board.refusal(~cell):
            self._note_refusal(reason)

    def _note_refusal(self, reason: Message) -> None:
        # This is a method, since a lambda would stay connected after the screen is gone.
        self.note(say(reason))

    def _follow_model(self) -> None:
        self._passing_note = ""
        game = self._model.game
        # The model tells of the winning press before the session tells of the ending.
        if game.won and self.window_style.animated and self.view.board != game.board:
            self._celebration.start()
        self._refresh()

    def _restyle(self) -> None:
        """Move the status line and Notes. Beside the board, guidance is right under the figures."""
        wide = self.window_style.wide
        buttons = self._notes_buttons
        if (self.top if wide else self.bottom).indexOf(self.status) < 0:
            for layout in (self.top, self.bottom, self.figures.row):
                layout.removeWidget(self.status)
                layout.removeWidget(buttons)
            if wide:
                self.top.addWidget(self.status)
                self.bottom.insertWidget(0, buttons)
            else:
                self.bottom.insertWidget(0, self.status)
                self.figures.row.addWidget(buttons, 0, Qt.AlignmentFlag.AlignVCenter)
            self._order_tab_stops()
        buttons.restyle()
        self._refresh()

    def _order_tab_stops(self) -> None:
        """Let Tab go from the board to what is offered about it, wherever that stands."""
        stops = [self.view, self.status.link, *self.controls.buttons]
        for first, second in pairwise([*stops, *self._notes_buttons.findChildren(Button)]):
            QWidget.setTabOrder(first, second)

    def _refresh(self) -> None:
        game = self._model.game
        focused = self.focusWidget()
        self.heading.refresh()
        self.controls.refresh()
        self._show_notes()
        self.figures.refresh()  # After Notes, whose buttons may share its row.
        self._cover(self.session.paused)
        self.view.display(game.board, self._marks(), interactive=not game.over)
        self._show_status()
        self._show_result()
        self.commands_changed.emit()
        # Qt passes the focus to the next button, where one key too many could buy a hint.
        if self.focusWidget() is not focused:
            self.take_focus()

    def _show_notes(self) -> None:
        is_coached = self._model.coach is not None
        self._notes_buttons.refresh()
        if not self._notes_panel and (self._notes.is_in_use or is_coached):
            from lightsout_qt.screens.play.notes_panel import NotesPanel  # No launch needs it.

            self._notes_panel = NotesPanel(self, self._notes, self.status)
        if self._notes_panel:
            self._notes_panel.refresh()
        self._show_rule()

    def _show_rule(self) -> None:
        if not self._rule:
            return
        is_wanted = self._narrator.tells_rule and not (
            self._notes.is_in_use or self.window_style.short
        )
        is_over = self._model.game.over
        if self.window_style.wide:  # There the coach's card takes its place.
            self._rule.setVisible(is_wanted and not is_over and self._model.coach is None)
        elif not is_over:  # It outstays the first win, so that the board stays still.
            self._rule.setVisible(is_wanted)

    def _cover(self, paused: bool) -> None:
        """Hide a paused board, and a moment longer, so that the click back presses nothing."""
        if self._was_paused and not paused:
            self._uncovering.start()
        self._was_paused = paused
        options = BoardOptions(
            self._model.game.mode.appearance,
            covered=paused or self._uncovering.isActive() or bool(self.session.briefing),
            takes_notes=self._model.has_notes,
        )
        self.view.set_options(options)

    def _marks(self) -> Marks:
        if self._model.game.over:
            return Marks()
        coach = self._model.coach
        hint = self._narrator.hint
        pattern = self._notes_panel.pattern if self._notes_panel else ()
        own = Marks(notes=sorted(self._notes.cells), pattern=pattern)
        if coach:
            return own._replace(hint=coach.cell, row=coach.row)
        moves = (hint.move,) if hint else self._model.marked_moves
        if self._model.game.start.rules.two_way:
            own = own._replace(directions={cell_of(move): direction_of(move) for move in moves})
        cells = tuple(map(cell_of, moves))
        return own._replace(hint=cells[0]) if hint else own._replace(rings=cells)

    def _show_status(self) -> None:
        if self.session.search.busy or self._model.search.busy:
            cancel = Command("cancel", tr("Cancel"), self.session.cancel_searches)
            self.status.say(tr("Looking for a shortest solution…"), cancel, busy=True)
        elif self._passing_note and not self.session.paused:
            self.status.say(self._passing_note)
        else:
            self.status.say(*self._narrator.status())

    def _show_result(self) -> None:
        ending = self.session.briefing or self.session.ending
        shown = ending is not None and not self._celebration.isActive()
        changed = shown != self._result_shows
        self._result_shows = shown
        if shown and ending:
            self._fill_result(ending)
        self.controls.setVisible(not shown)
        self.aside_box.setVisible(not shown)
        self._notes_buttons.setVisible(self._notes.is_offered and not shown)
        if changed:
            self.result.setVisible(shown)
            self.take_focus()
        self._place_result()  # Only now, since a hidden panel's labels have no true size.
        self.view.lamps.veil.setVisible(shown and not self._keeps_picture)
        if changed and shown:
            self.result.celebrate()

    def _fill_result(self, ending: Ending) -> None:
        self.result.fill(ending, [self._command_for(button) for button in ending.buttons])

    def _command_for(self, button: Step | Link) -> Command:
        match button:
            case Step.START:
                return Command("start", tr("Start"), self.session.start)
            case Step.REVIEW:
                return Command("review", tr("Review"), self._review)
            case Step.SHORTEN:
                text = tr("Win in {minimum}", minimum=self._model.game.minimum)
                return Command("shorten", text, self._notes.restart)
            case Step.RESTART:
                return Command("restart", tr("Restart"), self._notes.restart)
            case Link():
                return self.context.command_for(button)

    def _review(self) -> None:
        if self.session.ending and self.session.ending.boards:
            self.result.review_chosen()
        else:
            self.context.go(routes.review(self._model.game))

    @property
    def _keeps_picture(self) -> bool:
        """Whether the won board is a picture, which the result must leave in sight."""
        game = self._model.game
        ending = self.session.ending
        has_own_pictures = ending is not None and bool(ending.pictures)
        has_room = not (has_own_pictures or self.window_style.short)
        return game.won and game.board.lit > 0 and has_room

    def _place_result(self) -> None:
        covered = 0
        # Between two arrangements the board has no room, and another layout follows.
        if self._result_shows and self.body_box.width() >= self.view.minimumWidth():
            if self._keeps_picture:
                box = clear_of_board(self.result, self)
                if not self.window_style.wide:
                    gap = self.window_style.em(0.4)
                    covered = max(0, self.body_box.geometry().bottom() - box.top() + gap)
            else:
                spares_status = bool(self.status.text()) and not self.window_style.short
                box = over_board(self.result, self, spares_status=spares_status)
            self.result.setGeometry(box)
            self.result.raise_()
        if covered != self.body.contentsMargins().bottom():
            self.body.setContentsMargins(0, 0, 0, covered)

    def _after_press(self, cell: int) -> None:
        if self._celebration.isActive():
            self.view.lamps.celebrate(cell)
        if not self._model.game.won and self._model.aid is Aid.NONE:
            announce(self.view, self._narrator.press(cell))

    def _announce_ending(self) -> None:
        if ending := self.session.ending:
            self._fill_result(ending)
            announce(self.view, self.result.spoken())

    def _welcome_game(self) -> None:
        self._notes.follow_puzzle()
        self._celebration.stop()
        self._uncovering.stop()
        self._cover(self.session.paused)
        if self._result_shows:  # Only a start leaves the model as it was.
            self._refresh()
        self.take_focus()
        if self.session.briefing:
            announce(self.view, self.result.spoken())
            return
        minimum = minimum_figure(self._model.game.minimum, proven=self._model.game.proven).spoken
        announce(self.view, f"{self._narrator.lights()} {say(minimum)}")
