"""What is being played: the game's button and its levels, or a title with a way back."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.ui.parts import icons
from lightsout_qt.ui.parts.rows import Segments
from lightsout_qt.ui.parts.widgets import Button, Header
from lightsout_qt.ui.screens.routes import CHOOSER
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import game_name

_LEVELS = tuple(Level)


class GameButton(Button):
    """The name of the game, cut short or as an icon where the levels need the room."""

    def __init__(self, look: Look) -> None:
        super().__init__("")
        self._look, self._name = look, ""
        self.setToolTip(tr("Choose another game"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def display(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.setAccessibleName(tr("Game: {name}", name=name))
            self._fit_text()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(f"{self._name} ▾") + self._look.em(1.5)
        return QSize(width, self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(self._look.em(2.2), self._look.em(2.2) + 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.text():
            side, ink = self._look.em(1.4), self._look.theme.text
            picture = icons.icon_picture(icons.games, ink, side, self.devicePixelRatioF())
            with QPainter(self) as painter:
                painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, picture)

    def _fit_text(self) -> None:
        metrics = self.fontMetrics()
        room = self.width() - metrics.horizontalAdvance(" ▾") - self._look.em(1)
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room)
        self.setText(f"{name} ▾" if name == self._name or room > self._look.em(5) else "")
        self.updateGeometry()


class GameBar(QWidget):
    """The levels go beside the game's button if they fit, and under it otherwise."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._look = host.look
        self.chooser = GameButton(host.look)
        self.chooser.clicked.connect(lambda: host.go(CHOOSER))
        self.levels = Segments([say(LEVEL_NAMES[level]) for level in _LEVELS])
        self.levels.chosen.connect(lambda index: host.session.choose_level(_LEVELS[index]))
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(5)
        self._layout.addWidget(self.chooser)
        self._layout.addWidget(self.levels, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        host.look.changed.connect(self._arrange)

    def display(self, name: str, level: Level | None) -> None:
        self.chooser.display(name)
        self.levels.setVisible(level is not None)
        self.levels.show_choice(_LEVELS.index(level) if level else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        levels, direction = self.levels.sizeHint().width(), QBoxLayout.Direction
        spare = self.width() - levels - self._layout.spacing()
        in_one_line = not self._look.wide and spare >= self.chooser.minimumSizeHint().width()
        self._layout.setDirection(direction.LeftToRight if in_one_line else direction.TopToBottom)
        self.levels.setMinimumWidth(levels if in_one_line else 0)


class Heading:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.bar, self.header = GameBar(host), Header("", self._go_back)

    def refresh(self) -> None:
        session = self._host.session
        game = session.model.game
        title, back, level = game.mode.header(session.context)
        name = say(title) if title else game_name(game.start.rules)
        self.bar.setVisible(back is None)
        self.header.setVisible(back is not None)
        if back:
            self.header.set_back(say(back.label))
            self.header.set_title(name)
        else:
            self.bar.display(name, level)

    def _go_back(self) -> None:
        session = self._host.session
        if back := session.model.game.mode.header(session.context).back:
            self._host.follow(back)
