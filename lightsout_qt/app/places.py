"""The five places: a sidebar in a wide window, and a bar at the bottom of a narrow one."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.daily import daily_progress, is_new_today
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.journey import journey_progress
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.session.session import Session
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import StateButton
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.window_style import BAR, RAIL, SIDEBAR, WindowShape, WindowStyle

_PLACES = {
    Place.PLAY: (Message("Play"), "plus"),
    Place.JOURNEY: (Message("Journey"), "flag"),
    Place.DAILY: (Message("Daily"), "calendar"),
    Place.LEARN: (Message("Learn"), "book"),
    Place.SOLVE: (Message("Solve"), "magnifier"),
}
_ROW = 3.9  # In text heights.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class PlaceButton(StateButton):
    """An icon and a name, and in the sidebar a line of progress."""

    def __init__(self, window_style: WindowStyle, icon: str, parent: QWidget) -> None:
        super().__init__("", parent)
        self._window_style = window_style
        self._icon = icon
        self.progress = ""
        self.has_news = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_progress(self, line: str, *, has_news: bool = False) -> None:
        self.progress = line
        self.has_news = has_news
        self.setAccessibleDescription(line)
        self.setToolTip(line)
        self.update()

    def minimumSizeHint(self) -> QSize:
        metrics = QFontMetrics(self._short_font())
        return QSize(metrics.horizontalAdvance(self.text()), 2 * metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        box = self.rect()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_backing(painter)
            if self._window_style.arrangement is WindowShape.SIDEBAR:
                icon = QRect(em(0.7), (box.height() - em(1.6)) // 2, em(1.6), em(1.6))
                name = QRect(em(3), box.center().y() - em(1.3), box.width() - em(3.2), em(1.4))
                self._write(
                    painter, name, _LEFT, self.text(), theme.text, self._font(1.05, bold=True)
                )
                line = name.translated(0, em(1.35))
                self._write(
                    painter, line, _LEFT, self.progress, theme.muted, self._progress_font(line)
                )
            else:
                top = (box.height() - em(2.9)) // 2
                icon = QRect((box.width() - em(1.6)) // 2, top, em(1.6), em(1.6))
                name = QRect(0, top + em(1.7), box.width(), em(1.25))
                ink = theme.text if self.isChecked() else theme.muted
                font = self._short_font()
                self._write(painter, name, Qt.AlignmentFlag.AlignCenter, self.text(), ink, font)
            colour = theme.link if self.isChecked() else theme.muted
            picture = icons.icon_picture(self._icon, colour, icon.width(), self.devicePixelRatioF())
            painter.drawPixmap(icon.topLeft(), picture)
            if self.has_news:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.star))
                painter.drawEllipse(QPointF(icon.topRight()) + QPointF(1, 2), em(0.28), em(0.28))

    def _draw_backing(self, painter: QPainter) -> None:
        theme = self._window_style.theme
        radius = self._window_style.em(0.7)
        is_ringed = self.hasFocus() or (self.isChecked() and theme.high_contrast)
        painter.setPen(QColor(theme.text if is_ringed else "transparent"))
        fill = QColor("transparent")
        if self.isChecked() or self.underMouse():
            fill = QColor(theme.raised)
            fill.setAlphaF(0.6 if self.isChecked() else 0.3)
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def _progress_font(self, box: QRect) -> QFont:
        return _first_to_fit(self.progress, box.width(), *map(self._font, (0.85, 0.78, 0.72)))

    def _short_font(self) -> QFont:
        """For the name under the icon: bold when chosen, unless that would not fit."""
        fonts = self._font(0.8, bold=self.isChecked()), self._font(0.8), self._font(0.72)
        return _first_to_fit(self.text(), self.width(), *fonts)

    def _font(self, size: float, *, bold: bool = False) -> QFont:
        font = self.font()
        font.setPixelSize(max(9, self._window_style.em(size)))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def _write(
        self, painter: QPainter, box: QRect, flags: int, text: str, colour: str, font: QFont
    ) -> None:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, flags, shown)


def _first_to_fit(text: str, width: int, *fonts: QFont) -> QFont:
    fitting = (font for font in fonts if QFontMetrics(font).horizontalAdvance(text) <= width)
    return next(fitting, fonts[-1])


class Places(QWidget):
    """A button for each place, with a line of progress under its name."""

    chosen = Signal(object)

    def __init__(self, window_style: WindowStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self._window_style = window_style
        self.buttons = {
            place: PlaceButton(window_style, icon, self) for place, (_, icon) in _PLACES.items()
        }
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        for place, each in self.buttons.items():
            each.activated.connect(lambda place=place: self.chosen.emit(place))
            self._layout.addWidget(each, 1)
        window_style.changed.connect(self._arrange)
        self._arrange()
        self.retranslate()

    def retranslate(self) -> None:
        for place, (name, _) in _PLACES.items():
            self.buttons[place].setText(say(name))

    def show_place(self, current: Place) -> None:
        for place, each in self.buttons.items():
            each.show_checked(place is current)

    def show_progress(self, session: Session) -> None:
        # The lessons are kept out of the launch.
        from lightsout_qt.core.teaching.lessons import learning_progress

        context = session.context
        lines = {
            Place.PLAY: _game_behind_play(session),
            Place.JOURNEY: say(journey_progress(context)),
            Place.DAILY: say(daily_progress(context)),
            Place.LEARN: say(learning_progress(session.store.finished_lessons())),
            Place.SOLVE: tr("Bring a puzzle"),
        }
        for place, line in lines.items():
            has_news = place is Place.DAILY and is_new_today(context)
            self.buttons[place].show_progress(line, has_news=has_news)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._window_style.wide:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor(self._window_style.theme.surface))
                painter.fillRect(0, 0, self.width(), 1, QColor(self._window_style.theme.edge))

    def _arrange(self) -> None:
        em = self._window_style.em
        layout = self._layout
        free = self.window().maximumWidth()
        if self._window_style.wide:
            is_sidebar = self._window_style.arrangement is WindowShape.SIDEBAR
            inset = em(0.7 if is_sidebar else 0.1)
            least = most = QSize(em(SIDEBAR if is_sidebar else RAIL), em(_ROW * len(self.buttons)))
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
            layout.setContentsMargins(inset, em(0.3), inset, 0)
            layout.setSpacing(em(0.3))
        else:
            least = QSize(0, em(BAR))
            most = QSize(free, em(BAR))
            layout.setDirection(QBoxLayout.Direction.LeftToRight)
            layout.setContentsMargins(2, 3, 2, 2)
            layout.setSpacing(0)
        self.setMinimumSize(least)
        self.setMaximumSize(most)
        for each in self.buttons.values():
            each.setMaximumWidth(free if self._window_style.wide else em(8))


def _game_behind_play(session: Session) -> str:
    """The name of the game that a click on Play shows."""
    mode = session.model.game.mode
    bookmarks = session.context.bookmarks
    header = mode.header(session.context)
    if mode.place is Place.PLAY and (header.title or header.back):
        return say(header.title) if header.title else game_name(mode.rules)
    rules = bookmarks.last_rules
    return f"{game_name(rules)}, {say(LEVEL_NAMES[bookmarks.last_level(rules)])}"
