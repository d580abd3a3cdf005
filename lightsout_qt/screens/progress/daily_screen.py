"""The calendar with its figures, and the way to the selected day's puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTime, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.core.modes import daily_calendar as calendar
from lightsout_qt.core.modes.daily import LATE_DAYS, DailyMode
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.screens.progress.day_card import DayCard
from lightsout_qt.screens.progress.month import (
    WEEK,
    Month,
    month_title,
    weekday_name,
)
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.widgets.basics import Button, WrappingButton, announce, button, label, named
from lightsout_qt.widgets.command import Command, copy_daily_command
from lightsout_qt.widgets.i18n import say, tr, written_date
from lightsout_qt.widgets.labels import FigureRow, FittedLabel

# A timer stands still while the machine sleeps, so it cannot be set for midnight alone.
_LONGEST_WAIT_MS = 60_000
# In text heights: the title, the weekdays, and a line for each of six weeks.
_LOWEST_CALENDAR = 12.5

_MOVES: dict[str, Callable[[date], date]] = {
    "Left": partial(calendar.days_on, count=-1),
    "Right": partial(calendar.days_on, count=1),
    "Up": partial(calendar.days_on, count=-WEEK),
    "Down": partial(calendar.days_on, count=WEEK),
    "PgUp": partial(calendar.months_on, count=-1),
    "PgDown": partial(calendar.months_on, count=1),
    "Shift+PgUp": partial(calendar.months_on, count=-12),
    "Shift+PgDown": partial(calendar.months_on, count=12),
    "Home": lambda day: calendar.days_of_month(day)[0],
    "End": lambda day: calendar.days_of_month(day)[-1],
}


class DailyScreen(BoardScreen):
    """The screen of daily puzzles, on which the calendar takes the place of a board."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._today = self.session.context.today()
        self._cursor = calendar.day_to_open_at(self.session.model.game.mode, self._today)
        self._figures = FigureRow()
        self.card = DayCard(self.window_style)
        self.top.addWidget(self._figures)
        self.aside.addWidget(self.card, 1)
        self.card.preview.clicked.connect(self._play_selected)
        self._make_calendar()
        self._make_foot()
        for keys, move in _MOVES.items():
            shortcut = QShortcut(QKeySequence(keys), self)
            shortcut.activated.connect(partial(self._move_by_key, move))
        self.date_check = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.date_check.timeout.connect(self._check_date)
        self.session.store.progress_changed.connect(self._refresh)
        self.window_style.changed.connect(self._restyle)
        self.session.store.refresh()
        self._refresh()
        self._restyle()

    def commands(self) -> list[Command]:
        unsolved = "" if self._result() else tr("That day is not solved yet.")
        return [copy_daily_command(self._copy_result, unsolved)]

    def take_focus(self) -> None:
        self._play_button.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.session.store.refresh_progress()  # Another window may have won a day.
        return super().event(event)

    def _make_calendar(self) -> None:
        self._title = FittedLabel("headline", left=True)
        self._to_today = button(tr("Today"), lambda: self._turn_to(self._today), "link")
        self._arrows = (
            named(button("‹", partial(self._turn, -1), "arrow"), tr("Previous month")),
            named(button("›", partial(self._turn, 1), "arrow"), tr("Next month")),
        )
        self._add_row(self.body, self._title, self._to_today, *self._arrows)
        self.month = Month(self.window_style, self.body_box)
        self.month.chosen.connect(self._play)
        self.month.pointed.connect(self._describe)
        self.body.addWidget(self.month, 1)

    def _make_foot(self) -> None:
        self._line = FittedLabel("")
        self._copy_button = button(tr("Copy result"), self._copy_result, "link")
        self._play_button = WrappingButton("primary")
        self._play_button.clicked.connect(self._play_selected)
        self._foot = self._add_row(self.aside, self._line, self._copy_button)
        self.aside.addWidget(label(say(LATE_DAYS)))
        self.bottom.addWidget(self._play_button)

    def _add_row(self, column: QVBoxLayout, text: QWidget, *buttons: Button) -> QHBoxLayout:
        row = QHBoxLayout()
        column.addLayout(row)
        row.addWidget(text, 1)
        for each in buttons:
            row.addWidget(each)
        return row

    def _restyle(self) -> None:
        self.card.setVisible(self.window_style.wide)
        self._foot.setDirection(self.window_style.stacking)
        # The card must stay still while the mouse hides the button under it.
        policy = self._copy_button.sizePolicy()
        policy.setRetainSizeWhenHidden(self.window_style.wide)
        self._copy_button.setSizePolicy(policy)
        self.body_box.setMinimumHeight(self.window_style.em(_LOWEST_CALENDAR))
        # The calendar must stay still while the mouse changes this line.
        self._line.setFixedHeight(2 * self.window_style.line_height)
        self._describe(None)

    def _refresh(self) -> None:
        context = self.session.context
        today = context.today()
        cursor = today if self._cursor == self._today else self._cursor
        self._today = today
        self._figures.display(DailyMode.summary(context).figures)
        self._move_to(cursor)
        self._await_midnight()

    def _await_midnight(self) -> None:
        left = QTime.currentTime().msecsTo(QTime(23, 59, 59, 999)) + 1
        self.date_check.start(min(left, _LONGEST_WAIT_MS))

    def _check_date(self) -> None:
        if self.session.context.today() == self._today:
            self._await_midnight()
        else:
            self.session.store.refresh_progress()

    def _move_by_key(self, move: Callable[[date], date]) -> None:
        self._move_to(move(self._cursor))
        self.month.cursor_button.setFocus()

    def _turn(self, months: int) -> None:
        self._turn_to(calendar.months_on(self._cursor, months))

    def _turn_to(self, day: date) -> None:
        self._move_to(day)
        announce(self._title, self._title.text())

    def _move_to(self, day: date) -> None:
        self._cursor = min(day, self._today)
        dates = calendar.days_of_month(self._cursor)
        self.month.display([self._look_up(each) for each in dates], self._cursor)
        self._play_button.display(say(calendar.call_to_play(self._look_up(self._cursor))))
        self._title.setText(month_title(self._cursor))
        self.month.setAccessibleName(self._title.text())
        is_past = self._today not in dates
        if not is_past and (self._to_today.hasFocus() or self._arrows[1].hasFocus()):
            self.month.cursor_button.setFocus()
        self._to_today.setVisible(is_past)
        self._arrows[1].setEnabled(is_past)
        self._describe(None)
        self.commands_changed.emit()

    def _describe(self, pointed_at: date | None) -> None:
        day = self._look_up(min(pointed_at or self._cursor, self._today))
        is_date_clear = day.is_today or self.window_style.wide
        name = weekday_name(day.mode.day) if is_date_clear else written_date(day.mode.day)
        self._line.setText(tr("{day}: {presses}", day=name, presses=say(day.minimum())))
        self._copy_button.setVisible(day.mode.day == self._cursor and day.record is not None)
        if self.window_style.wide:
            self.card.display(day)

    def _look_up(self, day: date) -> calendar.Day:
        return calendar.look_up(day, self.session.context, self.session.is_half_played)

    def _play(self, day: date) -> None:
        self.session.play(self._look_up(day).mode)

    def _play_selected(self) -> None:
        self._check_date()  # The machine may have slept through midnight.
        self._play(self._cursor)

    def _result(self) -> Link | None:
        return self._look_up(self._cursor).mode.share(self.session.context)

    def _copy_result(self) -> None:
        if result := self._result():
            self.context.follow(result)
