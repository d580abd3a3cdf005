"""The name of the puzzle, which leads to its settings, and the buttons that are always at hand."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QWidget

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.picture import GoalPicture
from lightsout_qt.ui.parts.icons import Icon, icon_picture
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.parts.widgets import Button, StateButton, named
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.screens.solve import pictures
from lightsout_qt.ui.screens.solve.files import show_file_menu
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import game_name, preset_texts

_HEIGHT = 2.4


class IconButton(StateButton):
    def __init__(self, look: Look, icon: Icon, name: str, *, toggles: bool = False) -> None:
        super().__init__("")
        self._look, self._icon = look, icon
        self.setObjectName("icon")
        self.setCheckable(toggles)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._look.em(_HEIGHT), self._look.em(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, side = self._look.theme, self._look.em(1.35)
        colour = theme.link if self.isChecked() else theme.text
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            picture = icon_picture(self._icon, colour, side, self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, picture)


class _Name(FittedLabel):
    """The name of the puzzle, with as many of its details as fit."""

    def __init__(self) -> None:
        super().__init__("strong")
        self._details = [""]

    def show_name(self, name: str) -> None:
        self._details = name.split(", ")
        self._shorten()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shorten()

    def _shorten(self) -> None:
        for kept in range(len(self._details), 0, -1):
            more = "…" if kept < len(self._details) else ""
            self.setText(f"{', '.join(self._details[:kept])}{more}\N{NO-BREAK SPACE}▾")
            if self.fits():
                return


class TopBar(QWidget):
    preset_chosen = Signal(object)

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._look = look = host.look
        self._rules: Rules | None = None
        self.setup = named(Button(""), tr("Set up the puzzle"))
        self.setup.setObjectName("icon")
        self.setup.setToolTip(tr("Layout, size, states, goal and what a press changes"))
        self._name, self._goal = _Name(), GoalPicture(look)
        inside = QHBoxLayout(self.setup)
        inside.setContentsMargins(3, 0, 4, 0)
        inside.addWidget(self._name, 1)
        self.presets = named(QComboBox(), tr("Rules"))
        self.presets.addItems([preset_texts()[key][0] for key in PRESETS])
        self.presets.setPlaceholderText(tr("Known games"))
        self.presets.setToolTip(tr("Known games"))
        self.presets.setMaxVisibleItems(len(PRESETS))
        self.mark = IconButton(look, pictures.eye, tr("Mark presses"), toggles=True)
        self.pin = IconButton(look, pictures.pin, tr("Stay on top"), toggles=True)
        self.files = IconButton(look, pictures.folder, tr("Open or save"))
        self.play = IconButton(look, pictures.triangle, tr("Play this"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for wide in (self.setup, self.presets):
            wide.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            row.addWidget(wide, 1)
        row.addWidget(self._goal)
        for each in (self.mark, self.pin, self.files, self.play):
            row.addWidget(each, 0, Qt.AlignmentFlag.AlignVCenter)

        self.presets.activated.connect(lambda i: self.preset_chosen.emit([*PRESETS.values()][i]))
        self.files.activated.connect(lambda: show_file_menu(host, self.files, ("open", "save")))
        look.changed.connect(self._restyle)

    def display(self, rules: Rules, *, setting_up: bool) -> None:
        self.setup.setVisible(not setting_up)
        self.presets.setVisible(setting_up)
        for narrow_only in (self.files, self.play):
            narrow_only.setVisible(not self._look.wide)
        known = [*PRESETS.values()]
        self.presets.setCurrentIndex(known.index(rules) if rules in known else -1)
        if rules != self._rules:
            self._rules = rules
            self._name.show_name(game_name(rules))
            self.setup.setAccessibleDescription(game_name(rules))
            self._restyle()

    def _restyle(self) -> None:
        if self._rules:
            self._goal.setVisible(self._rules.named_goal is None)
            if self._rules.named_goal is None:
                self._goal.display(self._rules, self._look.em(_HEIGHT))
