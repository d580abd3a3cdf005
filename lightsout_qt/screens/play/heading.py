"""What stands above the board: the game and its levels or news, or a title with a way back."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.core.modes.mode import News
from lightsout_qt.screens.routes import CHOOSER
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import Button, TitleBar, announce
from lightsout_qt.widgets.i18n import paragraph, say, tr
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.window_style import WindowStyle

_LEVELS = tuple(Level)
_SHORTEST_NAME = 5  # In text heights. With less room, an icon says more than a cut name.
_NEWS_HEIGHT = 2.9  # In text heights, which is two lines.


class GameButton(Button):
    """The name of the game, cut short or as an icon where the levels need the room."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__("")
        self._window_style = window_style
        self._name = ""
        self.setToolTip(tr("Choose another game"))
        window_style.changed.connect(self._fit_text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def display(self, name: str) -> None:
        self._name = name
        self.setAccessibleName(tr("Game: {name}", name=name))
        self._fit_text()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(f"{self._name} ▾") + self._window_style.em(1.5)
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self._window_style.em(2.2), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        em = self._window_style.em
        metrics = self.fontMetrics()
        room = self.width() - metrics.horizontalAdvance(" ▾") - em(1)
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room)
        if name == self._name or room > em(_SHORTEST_NAME):
            self.setText(f"{name} ▾")
            self.setIcon(QIcon())
        else:
            ink = self._window_style.theme.text
            self.setText("")
            self.setIcon(icons.icon_picture("games", ink, em(1.4), self.devicePixelRatioF()))
            self.setIconSize(QSize(em(1.4), em(1.4)))


class NewsLabel(FittedLabel):
    """How the game stands, in the colour of good or bad news."""

    def display(self, news: News | None) -> None:
        self.setVisible(news is not None)
        text = paragraph(map(say, news.sentences)) if news else ""
        if news and text != self.text():
            self.setObjectName(news.tone)
            self.style().polish(self)
            announce(self, text)
        self.setText(text)


class GameBar(QWidget):
    """The game's button and its levels or news, on one line in a narrow window if they fit."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__()
        self._window_style = context.window_style
        self._shown = ("", False)
        self.chooser = GameButton(context.window_style)
        self.chooser.clicked.connect(lambda: context.go(CHOOSER))
        self.levels = Segments([say(LEVEL_NAMES[level]) for level in _LEVELS])
        self.levels.chosen.connect(lambda index: context.session.choose_level(_LEVELS[index]))
        self.news = NewsLabel()
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(5)
        self._layout.addWidget(self.chooser)
        self._layout.addWidget(self.levels, 1)
        self._layout.addWidget(self.news, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        context.window_style.changed.connect(self._arrange)

    def display(self, name: str, level: Level | None, *, has_levels: bool) -> None:
        if (name, has_levels) != self._shown:
            self._shown = name, has_levels
            self.chooser.display(name)
            self.levels.setVisible(has_levels)
            self._arrange()
        self.levels.show_choice(_LEVELS.index(level) if level else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self.news.setFixedHeight(self._window_style.em(_NEWS_HEIGHT))
        levels = 0 if self.levels.isHidden() else self.levels.sizeHint().width()
        spare = self.width() - levels - self._layout.spacing()
        if self._window_style.wide or spare < self.chooser.minimumSizeHint().width():
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self.levels.setMinimumWidth(0)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self.levels.setMinimumWidth(levels)


class Heading:
    """The game's bar, or in its place a title with a way back."""

    def __init__(self, context: ScreenContext) -> None:
        self._context = context
        self.bar = GameBar(context)
        self.header = TitleBar("", self._go_back)

    def refresh(self) -> None:
        session = self._context.session
        game = session.model.game
        title, back, has_levels, level, news = game.mode.header(session.context)
        name = say(title) if title else game_name(game.start.rules)
        self.bar.setVisible(back is None)
        self.header.setVisible(back is not None)
        if back:
            self.header.set_back(say(back.label))
            self.header.set_title(name)
        else:
            self.bar.display(name, level, has_levels=has_levels)
            self.bar.news.display(news)

    def _go_back(self) -> None:
        session = self._context.session
        if back := session.model.game.mode.header(session.context).back:
            self._context.follow(back)
