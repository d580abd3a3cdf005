"""A lesson: one task at a time on a board of its own, so the game in play is untouched."""

import os

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, lesson_after
from lightsout_qt.core.teaching.lessons.run import LessonRun, classic_patterns
from lightsout_qt.core.teaching.lessons.task import Attempt
from lightsout_qt.core.teaching.shortening import Presses
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.command import Command, undo_command
from lightsout_qt.ui.parts.labels import FittedLabel, StatusLine
from lightsout_qt.ui.parts.rows import ButtonRow
from lightsout_qt.ui.parts.widgets import Header, announce, button, label
from lightsout_qt.ui.screens import routes
from lightsout_qt.ui.screens.card_holder import CardHolder
from lightsout_qt.ui.screens.screen import BoardScreen, Host
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.advice import advice
from lightsout_qt.ui.text.i18n import say, tr

_SIDE = 6  # In text heights.


class Patterns(QWidget):
    """Only a wide window has room for it. The board shows the pattern at hand in any window."""

    def __init__(self, look: Look) -> None:
        super().__init__(visible=False)
        self._look = look
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(0)
        self._pictures = {pattern: label(wrap=False) for pattern in classic_patterns()}
        for column, picture in enumerate(self._pictures.values()):
            grid.addWidget(picture, 0, column)
            name = label(tr("Pattern {number}", number=column + 1), "caption", wrap=False)
            grid.addWidget(name, 1, column, Qt.AlignmentFlag.AlignTop)

    def display(self, current: Presses) -> None:
        self.setVisible(bool(current) and self._look.wide)
        if self.isHidden():
            return
        dark, side = Board(CLASSIC, CLASSIC.goal), self._look.em(_SIDE)
        for pattern, picture in self._pictures.items():
            ratio = self.devicePixelRatioF()
            picture.setPixmap(board_picture(dark, self._look.theme, side, ratio, pattern))
            picture.setEnabled(pattern == current)


class LessonScreen(BoardScreen):
    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host)
        self.run = LessonRun.of(lesson, int.from_bytes(os.urandom(4)))
        self._steps, self.status = FittedLabel("caption"), StatusLine(self.look, 4, 8)
        header = Header(tr("Back"), host.back, say(lesson.title))
        for widget in (header, self._steps, self.status):
            self.top.addWidget(widget)
        self.view = BoardView(self.look, self.body_box)
        self.body.addWidget(self.view)
        self._holder = CardHolder(self)
        self._patterns = Patterns(self.look)
        self.aside.addWidget(self._patterns)
        self.retry_button = button(tr("Try again"), self._retry)
        self.help_button = button(tr("Show me"), self._help)
        self.yes_button = button(tr("Yes"), lambda: self._take(self.attempt.answered(True)))
        self.no_button = button(tr("No"), lambda: self._take(self.attempt.answered(False)))
        self.next_button = button("", self._go_on, "primary")
        buttons = self.retry_button, self.help_button, self.yes_button, self.no_button
        self.bottom.addWidget(ButtonRow(*buttons, self.next_button))
        self.view.pressed.connect(self._press)
        self.look.changed.connect(self._restyle)
        self._restyle()

    @property
    def attempt(self) -> Attempt:
        return self.run.attempt

    def commands(self) -> list[Command]:
        no_help = "" if self.attempt.can_help else tr("There is nothing more to show.")
        return [
            Command("restart", tr("Try again"), self._retry, ("Ctrl+R", "F5")),
            undo_command(lambda: self._take(self.attempt.undo()), possible=self.attempt.can_undo),
            Command("hint", tr("Show me"), self._help, ("H",), no_help),
        ]

    def take_focus(self) -> None:
        self._move_focus()
        announce(self.status, self.status.text())

    def _move_focus(self) -> None:
        if self.attempt.done:
            self.next_button.setFocus()
        elif self.attempt.failed:
            self.retry_button.setFocus()
        else:
            self.view.take_focus()

    def _restyle(self) -> None:
        size = self.look.em(1.15 if self.look.wide else 1)
        self.status.sentence.setStyleSheet(f"font-size: {size}px; color: {self.look.theme.text};")
        self._refresh()

    def _press(self, cell: int) -> None:
        self._take(self.attempt.press(cell))
        if self.attempt.refused:
            self.view.pulse()
        elif self.run.finished and self.look.animated:
            self.view.lamps.celebrate(cell)

    def _retry(self) -> None:
        self._show(self.run.again())

    def _help(self) -> None:
        self._take(self.attempt.with_help())

    def _take(self, attempt: Attempt) -> None:
        self._show(self.run._replace(attempt=attempt))
        if self.run.finished:
            self.session.store.finish_lesson(self.run.lesson.key)

    def _go_on(self) -> None:
        if not self.run.finished:
            self._show(self.run.onward())
        elif following := lesson_after(self.run.lesson):
            self.host.back()
            self.host.go(routes.lesson(following))
        else:
            self.host.follow(Link(Message("Play"), Place.PLAY))

    def _show(self, run: LessonRun) -> None:
        self.run = run
        self._refresh()
        self._move_focus()
        self.commands_changed.emit()

    def _refresh(self) -> None:
        run, attempt, shown = self.run, self.attempt, self.attempt.shown
        self._steps.setText(tr("Step {step} of {steps}", step=run.step, steps=run.steps))
        marks = Marks(shown.rings, shown.diamonds, shown.hint, shown.row, made=True)
        self.view.display(attempt.board, marks, interactive=attempt.takes_presses)
        if attempt.task.shows_cases:
            self._holder.display(attempt.board.rules, shown.cases)
        else:
            self._holder.card.hide()
        self._patterns.display(attempt.task.pattern)
        sentences = " ".join(map(say, attempt.sentences))
        self.status.say(advice(attempt.coach) if attempt.coach_speaks else sentences)
        self.next_button.setText(self._way_on())
        for each, is_shown in (
            (self.retry_button, not attempt.asks),
            (self.help_button, attempt.can_help),
            (self.yes_button, attempt.asks),
            (self.no_button, attempt.asks),
            (self.next_button, not (attempt.asks or attempt.can_help)),
        ):
            each.setVisible(is_shown)
        self.retry_button.setEnabled(bool(attempt.presses))
        self.next_button.setEnabled(attempt.done)

    def _way_on(self) -> str:
        if self.run.finished:
            return tr("Next lesson") if lesson_after(self.run.lesson) else tr("Play")
        needs_another = self.attempt.done and not self.attempt.passed
        return tr("Another board") if needs_another else tr("Continue")
