"""One day of the calendar: its number, and its stars or a half disc for a half-played game."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.ui.parts.icons import draw_half_disc, stars_picture
from lightsout_qt.ui.parts.widgets import Button
from lightsout_qt.ui.screens.daily.words import spoken_day
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say


class DayButton(Button):
    pointed = Signal(bool)
    """Whether the mouse has come or gone."""

    day: Day

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__("", parent)
        self._look = look
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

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
        return QSize(self._look.em(2), self._look.em(1.1))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.pointed.emit(event.type() == QEvent.Type.Enter and self.isEnabled())
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        day, box = self.day, QRectF(self.rect())
        unit = min(box.width(), 1.1 * box.height())
        number, marks = QPointF(0, -0.14 * unit), box.center() + QPointF(0, 0.22 * unit)
        if box.height() < self._look.em(2):  # Too low for the marks to go under the number.
            unit, aside = box.width() / 2, QPointF(0.24 * box.width(), 0)
            number, marks = -aside, box.center() + aside
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if day.playable:
                self._draw_tile(painter, box, unit)
            self._draw_number(painter, box.translated(number), unit)
            if day.stars:
                theme, ratio = self._look.theme, self.devicePixelRatioF()
                stars = stars_picture(day.stars, theme, unit * 0.23, ratio, of=day.stars)
                size = stars.deviceIndependentSize()
                corner = marks - QPointF(size.width(), size.height()) / 2
                painter.drawPixmap(corner.toPoint(), stars)
            if day.half_played and day.stars:
                self._draw_half(painter, box.topRight() + QPointF(-0.16, 0.16) * unit, 0.07 * unit)
            elif day.half_played:
                self._draw_half(painter, marks, 0.11 * unit)

    def _draw_tile(self, painter: QPainter, box: QRectF, unit: float) -> None:
        theme, radius, line = self._look.theme, 0.18 * unit, max(2, unit / 28)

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
            ink, width = (theme.text, line) if self.hasFocus() else (theme.muted, line / 2)
            outline(QPen(QColor(ink), width), width / 2 + (line if self.day.is_today else 0))

    def _draw_number(self, painter: QPainter, box: QRectF, unit: float) -> None:
        theme, font = self._look.theme, self.font()
        font.setPixelSize(max(self._look.font, round(0.26 * unit)))
        font.setWeight(QFont.Weight.DemiBold if self.day.playable else QFont.Weight.Normal)
        colour = QColor(theme.text if self.day.playable else theme.muted)
        colour.setAlphaF(1 if self.day.playable else 0.65)
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(self.day.mode.day.day))

    def _draw_half(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        colour, corner = QColor(self._look.theme.link), QPointF(radius, radius)
        disc = QRectF(centre - corner, centre + corner)
        draw_half_disc(painter, disc, colour, max(1, radius / 5))
