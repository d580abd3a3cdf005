"""A month of days under the names of the week.

QCalendarWidget will not do: it names a day to a screen reader by its number alone.
"""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.screens.daily.day_button import DayButton
from lightsout_qt.ui.style.look import Look

WEEK = 7
_LONGEST_MONTH, _USUAL_WEEKS = 31, 5
_TALLEST = 1.3  # A day's height over its width.


class Month(QWidget):
    """It is one Tab stop: the day under the cursor."""

    chosen = Signal(object)
    pointed = Signal(object)
    """The date under the mouse, or None."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, locale = look, QLocale()
        self._first_weekday = locale.firstDayOfWeek().value
        self._days: Sequence[Day] = ()
        self._names: list[FittedLabel] = []
        for column in range(WEEK):
            weekday = (self._first_weekday - 1 + column) % WEEK + 1
            short = locale.standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            name = FittedLabel("caption", short.rstrip("."))
            name.setAccessibleName(locale.standaloneDayName(weekday))
            name.setParent(self)
            self._names.append(name)
        self.buttons = [DayButton(look, self) for _ in range(_LONGEST_MONTH)]
        for each in self.buttons:
            each.clicked.connect(partial(self._choose, each))
            each.pointed.connect(partial(self._point, each))
        self.cursor_button = self.buttons[0]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        look.changed.connect(self._arrange)

    def display(self, days: Sequence[Day], cursor: date) -> None:
        self._days, self.cursor_button = days, self.buttons[cursor.day - 1]
        had_focus = self.window().focusWidget() in self.buttons
        # The focus moves first, since Qt would send it elsewhere from a day that goes away.
        self._show_day(cursor.day - 1)
        if had_focus:
            self.cursor_button.setFocus()
        for index in range(_LONGEST_MONTH):
            self._show_day(index)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_day(self, index: int) -> None:
        button, policy = self.buttons[index], Qt.FocusPolicy
        if exists := index < len(self._days):
            button.display(self._days[index])
        button.setVisible(exists)
        button.setFocusPolicy(policy.TabFocus if button is self.cursor_button else policy.NoFocus)

    def _arrange(self) -> None:
        if not self._days:
            return
        blanks = (self._days[0].mode.day.isoweekday() - self._first_weekday) % WEEK
        weeks = max(_USUAL_WEEKS, -(-(blanks + len(self._days)) // WEEK))
        gap, top = max(3, self.width() // 100), self._look.em(1.6)
        across = (self.width() + gap) / WEEK
        down = min((self.height() - top + gap) / weeks, _TALLEST * across)
        for column, name in enumerate(self._names):
            name.setGeometry(int(column * across), 0, int(across) - gap, top - 2)
        for place, button in enumerate(self.buttons, blanks):
            row, column = divmod(place, WEEK)
            x, y = int(column * across), top + row * int(down)
            button.setGeometry(x, y, int(across) - gap, int(down) - gap)

    def _choose(self, button: DayButton, _checked: bool = False) -> None:
        self.chosen.emit(button.day.mode.day)

    def _point(self, button: DayButton, is_over: bool) -> None:
        self.pointed.emit(button.day.mode.day if is_over else None)
