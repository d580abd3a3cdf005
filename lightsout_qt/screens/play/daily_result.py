"""What the result of a daily puzzle adds: its week, and the text that will be shared."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from lightsout_qt.core.modes.display import Share, Weekday
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.icons import blank_pixmap, stars_picture
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.window_style import WindowStyle

_SQUARES = {"🟨": 1, "🟦": 0}
"""The state of the lamp that stands for each square of a trail. Not every system has emoji."""
_SQUARES_IN_A_LINE = 20
# In text heights.
_DAY = 2.2
_SQUARE = 0.95


class Week(QWidget):
    """Seven lamps, lit for the days that are solved, each over its stars."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.days: Sequence[Weekday] = ()

    def display(self, around: Sequence[Weekday]) -> None:
        """Show the week of the middle day, from the weekday on which the calendar starts."""
        first = QLocale().firstDayOfWeek().value
        start = next((at for at, each in enumerate(around) if each.day.isoweekday() == first), 0)
        self.days = around[start : start + 7]
        spoken = (
            f"{QLocale().dayName(each.day.isoweekday())}: {stars_in_words(each.stars)}"
            for each in self.days
        )
        self.setAccessibleName(". ".join(spoken))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._window_style.em(_DAY + 1.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        step = self.width() / 7
        side = min(em(_DAY), step - 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (day, stars, is_played) in enumerate(self.days):
                lamp = QRectF((index + 0.5) * step - side / 2, 1, side, side)
                painter.setPen(QPen(QColor(theme.text), 2) if is_played else Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.accent if stars else theme.window))
                painter.drawRoundedRect(lamp, side / 4, side / 4)
                painter.setPen(QColor(theme.on_accent if stars else theme.muted))
                name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)
                painter.drawText(lamp, Qt.AlignmentFlag.AlignCenter, name)
                if stars:
                    row = stars_picture(stars, theme, side / 3.3, self.devicePixelRatioF())
                    left = lamp.center().x() - row.deviceIndependentSize().width() / 2
                    painter.drawPixmap(round(left), round(lamp.bottom()) + em(0.25), row)


class SharePreview(QFrame):
    """The result as it will be copied, in fewer lines."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._title = label()
        self._trail = label(wrap=False)
        self._figures = label(style="caption")
        layout = QVBoxLayout(self)
        margin = window_style.em(0.45)
        layout.setContentsMargins(margin, margin, margin, margin)
        layout.setSpacing(window_style.em(0.2))
        for each in (self._title, self._trail, self._figures):
            layout.addWidget(each)

    def display(self, share: Share) -> None:
        title, *figures = (say(line) for line in share.lines if not isinstance(line, str))
        trail = "".join(line for line in share.lines if isinstance(line, str))
        self._title.setText(title)
        self._figures.setText(" · ".join(figures))
        self._draw_trail([_SQUARES[square] for square in trail if square in _SQUARES])

    def _draw_trail(self, states: Sequence[int]) -> None:
        step = self._window_style.em(_SQUARE)
        lamps = self._window_style.theme.lamps(2)
        across = min(len(states), _SQUARES_IN_A_LINE)
        lines = math.ceil(len(states) / _SQUARES_IN_A_LINE)
        self._trail.setVisible(bool(states))
        if not states:
            return
        picture = blank_pixmap(across * step, lines * step, self.devicePixelRatioF())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index, state in enumerate(states):
                line, column = divmod(index, across)
                square = QRectF(column * step, line * step, step, step)
                lightest, darkest = lamps[state]
                painter.setBrush(QColor(darkest if state else lightest))
                painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), step / 6, step / 6)
        self._trail.setPixmap(picture)
