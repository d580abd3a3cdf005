"""What is being played: the game's button and its levels, or a title with a way back."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.ui.parts import icons
from lightsout_qt.ui.parts.rows import Segments, Wrapping
from lightsout_qt.ui.parts.widgets import Header, button
from lightsout_qt.ui.screens.routes import CHOOSER
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import game_name

_LEVELS = tuple(Level)
_GAP = 5


class GameBar(Wrapping):
    """The levels go beside the game's button if they fit, and under it otherwise."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.chooser = button("", lambda: host.go(CHOOSER), "plain")
        self.levels = Segments([say(LEVEL_NAMES[level]) for level in _LEVELS])
        self._look, self._name = host.look, ""
        self._picture: object = None
        for part in (self.chooser, self.levels):
            part.setParent(self)
        host.look.changed.connect(self._arrange)
        self.chooser.setToolTip(tr("Choose another game"))
        self.levels.chosen.connect(lambda index: host.session.choose_level(_LEVELS[index]))

    def display(self, name: str, level: Level | None) -> None:
        self.levels.setVisible(level is not None)
        self.levels.show_choice(_LEVELS.index(level) if level else None)
        if name != self._name:
            self._name = name
            self.chooser.setAccessibleName(tr("Game: {name}", name=name))
            self.updateGeometry()
            self._arrange()

    def sizeHint(self) -> QSize:
        return self.levels.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return max(box.bottom() + 1 for box in self._boxes(width))

    def _width_of(self, name: str) -> int:
        """Without a name, the button shows an icon."""
        self.chooser.ensurePolished()
        text = self.chooser.fontMetrics().size(0, f"{name} ▾").width()
        return text + 2 * self._look.em(0.6) + 4 if name else self._look.em(2.2)

    def _boxes(self, width: int) -> tuple[QRect, QRect]:
        height = self.levels.sizeHint().height()
        if not self.levels.isVisibleTo(self):
            return QRect(0, 0, width, height), QRect()
        spare = width - self.levels.one_line_width() - _GAP
        if self._look.wide or spare < self._width_of(""):
            levels = QRect(0, height + _GAP, width, self.levels.heightForWidth(width))
            return QRect(0, 0, width, height), levels
        beside = min(spare, self._width_of(self._name))
        return QRect(0, 0, beside, height), QRect(beside + _GAP, 0, width - beside - _GAP, height)

    def _arrange(self) -> None:
        chooser, levels = self._boxes(self.width())
        name = self._name
        while name and self._width_of(name) > chooser.width():
            name = name.removesuffix("…")[:-1].rstrip() + "…" if len(name) > 4 else ""
        self.chooser.setText(name and f"{name} ▾")
        self._show_icon(wanted=not name)
        self.chooser.setGeometry(chooser)
        self.levels.setGeometry(levels)

    def _show_icon(self, *, wanted: bool) -> None:
        ink, side, ratio = self._look.theme.text, self._look.em(1.4), self.devicePixelRatioF()
        picture = (ink, side, ratio) if wanted else None
        # Even the same icon asks for a new layout, which would lead back here without end.
        if picture != self._picture:
            self._picture = picture
            self.chooser.setIconSize(QSize(side, side))
            self.chooser.setIcon(icons.icon_picture(icons.games, *picture) if picture else QIcon())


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
