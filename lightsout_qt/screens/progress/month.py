"""A month of days, each with its stars or a half disc for a half-played game."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.widgets.basics import Button
from lightsout_qt.widgets.i18n import say, tr, written_date
from lightsout_qt.widgets.icons import icon_picture, stars_picture
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.window_style import WindowStyle

WEEK = 7
_LONGEST_MONTH = 31
_MOST_WEEKS = 6
_TALLEST = 1.05  # The month's height over its width.


def month_title(day: date) -> str:
    """The month and the year, as the player's locale writes them."""
    month = QLocale().standaloneMonthName(day.month)
    return _capitalised(tr("{month} {year}", month=month, year=day.year))


def weekday_name(day: date) -> str:
    return _capitalised(QLocale().standaloneDayName(day.isoweekday()))


def progress_text(day: Day) -> str:
    """How far the player has got with this day."""
    return ". ".join(map(say, day.progress_text()))


def spoken_day(day: Day) -> str:
    """A day as a screen reader says it."""
    parts = (
        written_date(day.mode.day, tr("dddd, d MMMM yyyy")),
        tr("Today") if day.is_today else "",
        progress_text(day),
        stars_in_words(day.stars) if day.stars else "",
    )
    return ". ".join(part for part in parts if part)


def _capitalised(text: str) -> str:
    return QLocale().toUpper(text[:1]) + text[1:]


class DayButton(Button):
    """One day: its number, and its stars or a half disc."""

    pointed = Signal(bool)
    """Whether the mouse has come or gone."""

    day: Day
    """Set by `display`, which comes before the button is first shown."""

    def __init__(self, window_style: WindowStyle, parent: QWidget) -> None:
        super().__init__("", parent)
        self._window_style = window_style
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def display(self, day: Day) -> None:
        if day == getattr(self, "day", None):
            return  # A step of the cursor then repaints two days, and not the month.
        self.day = day
        self.setEnabled(day.playable)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(spoken_day(day))
        details = filter(None, (day.minimum(), day.warning()))
        self.setAccessibleDescription(". ".join(map(say, details)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._window_style.em(2), self._window_style.em(1.1))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.pointed.emit(event.type() == QEvent.Type.Enter and self.isEnabled())
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        day = self.day
        box = QRectF(self.rect())
        unit = min(box.width(), 1.1 * box.height())
        # Every length below is a share of `unit`, so that a day grows with its button.
        number = QPointF(0, -0.14 * unit)
        sign = box.center() + QPointF(0, 0.22 * unit)
        if box.height() < self._window_style.em(2):  # Too low for the stars to go under the number.
            unit = box.width() / 2
            aside = QPointF(0.24 * box.width(), 0)
            number = -aside
            sign = box.center() + aside
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if day.playable:
                self._draw_tile(painter, box, unit)
            self._draw_number(painter, box.translated(number), unit)
            if day.stars:
                theme = self._window_style.theme
                ratio = self.devicePixelRatioF()
                stars = stars_picture(day.stars, theme, unit * 0.23, ratio, of=day.stars)
                size = stars.deviceIndependentSize()
                corner = sign - QPointF(size.width(), size.height()) / 2
                painter.drawPixmap(corner.toPoint(), stars)
            if day.half_played and day.stars:
                self._draw_half(painter, box.topRight() + QPointF(-0.16, 0.16) * unit, 0.07 * unit)
            elif day.half_played:
                self._draw_half(painter, sign, 0.11 * unit)

    def _draw_tile(self, painter: QPainter, box: QRectF, unit: float) -> None:
        theme = self._window_style.theme
        radius = 0.18 * unit
        line = max(2, unit / 28)

        if theme.high_contrast:
            line += 1  # Every day has a thin outline there.

        def outline(pen: QPen, inset: float) -> None:
            painter.setPen(pen)
            inner = box.adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(inner, radius - inset, radius - inset)
            painter.setBrush(Qt.BrushStyle.NoBrush)

        painter.setBrush(QColor(theme.raised if self.day.in_a_streak else theme.surface))
        outline(QPen(QColor(theme.edge), 1), 0.5)
        if self.day.is_today:
            outline(QPen(QColor(theme.star), line), line / 2)
        if self.hasFocus() or self.underMouse():
            # Inside today's outline, so that both show.
            ink = theme.text if self.hasFocus() else theme.muted
            width = line if self.hasFocus() else line / 2
            outline(QPen(QColor(ink), width), width / 2 + (line if self.day.is_today else 0))

    def _draw_number(self, painter: QPainter, box: QRectF, unit: float) -> None:
        theme = self._window_style.theme
        font = self.font()
        font.setPixelSize(max(self._window_style.font, round(0.26 * unit)))
        font.setWeight(QFont.Weight.DemiBold if self.day.playable else QFont.Weight.Normal)
        colour = QColor(theme.text if self.day.playable else theme.muted)
        colour.setAlphaF(1 if self.day.playable else 0.65)
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(self.day.mode.day.day))

    def _draw_half(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        side = round(2.2 * radius)
        disc = icon_picture(
            "half_disc", self._window_style.theme.link, side, self.devicePixelRatioF()
        )
        painter.drawPixmap(centre - QPointF(side, side) / 2, disc)


class Month(QWidget):
    """The days under the names of the week. It is one Tab stop: the day under the cursor.

    QCalendarWidget will not do: it names a day to a screen reader by its number alone.
    """

    chosen = Signal(object)
    pointed = Signal(object)
    """The date under the mouse, or None."""

    def __init__(self, window_style: WindowStyle, parent: QWidget) -> None:
        super().__init__(parent)
        locale = QLocale()
        self._first_weekday = locale.firstDayOfWeek().value
        self._days: Sequence[Day] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for column in range(WEEK):
            weekday = (self._first_weekday - 1 + column) % WEEK + 1
            short = locale.standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            name = FittedLabel("caption", short.rstrip("."))
            name.setAccessibleName(locale.standaloneDayName(weekday))
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(name, 0, column)
            self._grid.setColumnStretch(column, 1)
        self.buttons = [DayButton(window_style, self) for _ in range(_LONGEST_MONTH)]
        for each in self.buttons:
            each.clicked.connect(partial(self._choose, each))
            each.pointed.connect(partial(self._point, each))
        self.cursor_button = self.buttons[0]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def display(self, days: Sequence[Day], cursor: date) -> None:
        is_new_month = not self._days or self._days[0].mode != days[0].mode
        self._days = days
        self.cursor_button = self.buttons[cursor.day - 1]
        had_focus = self.window().focusWidget() in self.buttons
        # The focus moves first, since Qt would send it elsewhere from a day that goes away.
        self._show_day(cursor.day - 1)
        if had_focus:
            self.cursor_button.setFocus()
        for index in range(_LONGEST_MONTH):
            self._show_day(index)
        if is_new_month:
            self._place_days()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grid.setSpacing(max(3, self.width() // 100))
        spare = self.height() - round(_TALLEST * self.width())
        self._grid.setContentsMargins(0, 0, 0, max(0, spare))

    def _show_day(self, index: int) -> None:
        button = self.buttons[index]
        policy = Qt.FocusPolicy
        exists = index < len(self._days)
        if exists:
            button.display(self._days[index])
        button.setVisible(exists)
        button.setFocusPolicy(policy.TabFocus if button is self.cursor_button else policy.NoFocus)

    def _place_days(self) -> None:
        blanks = (self._days[0].mode.day.isoweekday() - self._first_weekday) % WEEK
        for place, button in enumerate(self.buttons, WEEK + blanks):
            self._grid.removeWidget(button)
            self._grid.addWidget(button, *divmod(place, WEEK))
        weeks = ceil((blanks + len(self._days)) / WEEK)
        for row in range(1, _MOST_WEEKS + 1):
            self._grid.setRowStretch(row, 1 if row <= weeks else 0)

    def _choose(self, button: DayButton, _checked: bool = False) -> None:
        self.chosen.emit(button.day.mode.day)

    def _point(self, button: DayButton, is_over: bool) -> None:
        self.pointed.emit(button.day.mode.day if is_over else None)
