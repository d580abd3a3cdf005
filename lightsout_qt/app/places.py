"""The five places: a sidebar in a wide window, and a bar at the bottom of a narrow one."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from lightsout_qt.app.place_button import PlaceButton
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.daily import daily_progress, is_new_today
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.journey import journey_progress
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.session.session import Session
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
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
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
        """Bring the line under each name up to date."""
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

    def sizeHint(self) -> QSize:
        em = self._window_style.em
        if not self._window_style.wide:
            return QSize(0, em(BAR))
        width = SIDEBAR if self._window_style.arrangement is WindowShape.SIDEBAR else RAIL
        return QSize(em(width), em(_ROW * len(self.buttons)))

    def _arrange(self) -> None:
        em = self._window_style.em
        if self._window_style.wide:
            inset = em(0.7 if self._window_style.arrangement is WindowShape.SIDEBAR else 0.1)
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._layout.setContentsMargins(inset, em(0.3), inset, 0)
            self._layout.setSpacing(em(0.3))
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self._layout.setContentsMargins(2, 3, 2, 2)
            self._layout.setSpacing(0)
        self.updateGeometry()


def _game_behind_play(session: Session) -> str:
    """The name of the game that a click on Play shows."""
    mode = session.model.game.mode
    bookmarks = session.context.bookmarks
    header = mode.header(session.context)
    if mode.place is Place.PLAY and (header.title or header.back):
        return say(header.title) if header.title else game_name(mode.rules)
    rules = bookmarks.last_rules
    return f"{game_name(rules)}, {say(LEVEL_NAMES[bookmarks.last_level(rules)])}"
