"""A lesson: one task at a time on a board of its own, so the game in play is untouched."""

from functools import partial

from PySide6.QtCore import Qt

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.board.marks import Marks
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, lesson_after
from lightsout_qt.core.teaching.lessons.run import LessonRun
from lightsout_qt.screens import routes
from lightsout_qt.screens.card_holder import CardHolder
from lightsout_qt.screens.learn.lesson_model import LessonModel, rewind_if_finished
from lightsout_qt.screens.pattern_bar import PatternBar
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.widgets.advice import advice
from lightsout_qt.widgets.basics import TitleBar, announce, button
from lightsout_qt.widgets.command import Command, undo_command
from lightsout_qt.widgets.i18n import paragraph, say, tr
from lightsout_qt.widgets.labels import FittedLabel, StatusLine
from lightsout_qt.widgets.rows import ButtonRow


class LessonScreen(BoardScreen):
    """The screen of one lesson: its task in words, its board, and the way on."""

    def __init__(self, context: ScreenContext, lesson: Lesson) -> None:
        super().__init__(context)
        self.model = LessonModel(self.session.store, lesson, self)
        self._steps = FittedLabel("muted")
        self.status = StatusLine(self.window_style, 4, 8)
        header = TitleBar(tr("Back"), context.back, say(lesson.title))
        for widget in (header, self._steps, self.status):
            self.top.addWidget(widget)
        self.view = BoardView(self.window_style, self.body_box)
        self.body.addWidget(self.view)
        self._holder = CardHolder(self)
        self.patterns = PatternBar(self.window_style)
        self.aside.addWidget(self.patterns, 0, Qt.AlignmentFlag.AlignTop)
        self.retry_button = button(tr("Restart"), self.model.retry)
        self.help_button = button(tr("Show me"), self.model.show_help)
        self.next_button = button("", self._go_on, "primary")
        self.bottom.addWidget(ButtonRow(self.retry_button, self.help_button, self.next_button))
        self.view.pressed.connect(self._move)
        self.patterns.chosen.connect(self._move)
        self.model.changed.connect(self._follow_model)
        self.window_style.changed.connect(self._restyle)
        self._restyle()

    def commands(self) -> list[Command]:
        no_help = "" if self.model.attempt.can_help else tr("There is nothing more to show.")
        return [
            Command("restart", tr("Restart"), self.model.retry, ("Ctrl+R", "F5")),
            undo_command(self.model.undo, possible=self.model.attempt.can_undo),
            Command("hint", tr("Show me"), self.model.show_help, ("H",), no_help),
        ]

    def take_focus(self) -> None:
        self._move_focus()
        announce(self.status, self.status.text())

    def _move_focus(self) -> None:
        if self.model.attempt.done:
            self.next_button.setFocus()
        elif self.model.attempt.failed:
            self.retry_button.setFocus()
        elif overlay := self.model.attempt.overlay:
            self.patterns.buttons[overlay.chosen if overlay.choices else 1].setFocus()
        else:
            self.view.take_focus()

    def _restyle(self) -> None:
        size = self.window_style.em(1.15 if self.window_style.wide else 1)
        self.status.sentence.setStyleSheet(f"font-size: {size}px;")
        self._refresh()

    def _move(self, move: int) -> None:
        self.model.move(move)
        if self.model.attempt.refused:
            self.view.pulse()
        elif self.model.run.finished and self.window_style.animated:
            self.view.lamps.celebrate(move)

    def _go_on(self) -> None:
        if not self.model.run.finished:
            self.model.go_on()
        elif following := lesson_after(self.model.run.lesson):
            self.context.back()
            open_lesson(self.context, following)
        else:
            practise(self.context)

    def _follow_model(self) -> None:
        self._refresh()
        self._move_focus()
        self.commands_changed.emit()

    def _refresh(self) -> None:
        attempt = self.model.attempt
        shown = attempt.shown
        overlay = attempt.overlay
        step = step_in_words(self.model.run)
        self._steps.setText(f"✓ {step}" if attempt.passed else step)
        theme = self.window_style.theme
        self._steps.setStyleSheet(f"color: {theme.good if attempt.passed else theme.muted};")
        marks = Marks(
            shown.rings,
            hint=shown.hint,
            row=shown.row,
            notes=attempt.marks,
            pattern=overlay.pattern if overlay else (),
        )
        self.view.display(attempt.board, marks, interactive=attempt.takes_presses)
        if attempt.task.shows_cases:
            self._holder.display(attempt.board.rules, shown.cases)
        else:
            self._holder.hide()
        self.patterns.setVisible(overlay is not None)
        if overlay:
            self.patterns.show_overlay(attempt.board.rules, overlay)
        sentences = paragraph(map(say, attempt.sentences))
        self.status.say(advice(attempt.coach) if attempt.coach_speaks else sentences)
        self.next_button.setText(self._next_button_text())
        self.help_button.setVisible(attempt.can_help)
        self.next_button.setVisible(not attempt.can_help)
        self.retry_button.setEnabled(bool(attempt.moves))
        self.next_button.setEnabled(attempt.done)

    def _next_button_text(self) -> str:
        if self.model.run.finished:
            return tr("Next lesson") if lesson_after(self.model.run.lesson) else tr("Play")
        needs_another = self.model.attempt.done and not self.model.attempt.passed
        return tr("Another board") if needs_another else tr("Continue")


def open_lesson(context: ScreenContext, lesson: Lesson) -> None:
    """Goes to a lesson. One that was taken to its end begins again."""
    rewind_if_finished(context.session.store, lesson)
    context.go(routes.lesson(lesson))


def practise(context: ScreenContext) -> None:
    """Goes to a fresh board with Notes open. It is a Hard one, since Easy needs no method."""
    context.session.store.prefer("dots", True)
    context.follow(Link(Message("Play"), partial(LevelMode, CLASSIC, Level.HARD)))


def step_in_words(run: LessonRun) -> str:
    return tr("Step {step} of {steps}", step=run.step, steps=run.steps)
