"""The line over a puzzle: its goal, its name, and the buttons with an icon."""

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.widgets.basics import plain_tip
from lightsout_qt.widgets.buttons import ToolButton
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.labels import FittedLabel

# These are in text heights.
_HEIGHT = 2.4
_ICON = 1.35

_MENU = ("rename", "unlock", "marking", "on_top", "play_this", "open", "save")
# The widths of the label that a name is cut to in turn. At the first, smaller text may hold it.
_LINES_TO_TRY = (9, 2, 1.5, 1)


class _Title(FittedLabel):
    """The puzzle's name, cut short if even two lines of smaller text cannot hold it."""

    def __init__(self) -> None:
        super().__init__("strong", left=True)
        self._name = ""

    def show_name(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.setToolTip(plain_tip(name))
            self._shorten()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shorten()

    def _shorten(self) -> None:
        metrics = self.fontMetrics()
        for lines in _LINES_TO_TRY:
            room = int(lines * self.width())
            self.setText(metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room))
            if self.fits():
                return


class TitleBar(QWidget):
    """The puzzle's goal and name, New puzzle, and a menu. A wide window also has the pin."""

    def __init__(self, context: ScreenContext, model: SolveModel) -> None:
        super().__init__()
        style = context.window_style
        self._context = context
        self._model = model
        self._goal_shown: object = None
        self._goal = GoalPicture(style)
        self._title = _Title()
        self._pin = ToolButton()
        self._new = ToolButton()
        self._more = ToolButton()
        self._icons: dict[ToolButton, str] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._goal)
        row.addWidget(self._title, 1)
        for button, icon, name in (
            (self._pin, "pin", tr("Stay on top")),
            (self._new, "plus_sign", tr("New puzzle")),
            (self._more, "three_dots", tr("More")),
        ):
            self._icons[button] = icon
            button.setObjectName("icon")
            button.setAccessibleName(name)
            button.setToolTip(name)
            row.addWidget(button)
        self._pin.setCheckable(True)
        # A screen reader toggles a button without clicking it.
        self._pin.toggled.connect(self._toggle_on_top)
        self._new.clicked.connect(lambda: context.action("new").trigger())
        self._more.clicked.connect(self._show_menu)

    def refresh(self) -> None:
        self._title.show_name(self._model.title)
        self._show_goal()
        with QSignalBlocker(self._pin):
            self._pin.setChecked(self._model.on_top)
        self._pin.setVisible(self._context.window_style.wide)
        self._show_icons()

    def _show_icons(self) -> None:
        style = self._context.window_style
        side = style.em(_ICON)
        for button, icon in self._icons.items():
            colour = style.theme.link if button.isChecked() else style.theme.text
            button.setIcon(icon_picture(icon, colour, side, self.devicePixelRatioF()))
            button.setIconSize(QSize(side, side))
            button.setFixedSize(style.em(_HEIGHT), style.em(_HEIGHT))

    def _show_goal(self) -> None:
        """Draws the goal only when it has changed, since a large one is slow."""
        state = self._model.editor.state
        style = self._context.window_style
        wanted = (state.rules, state.fitted_appearance, style.theme, style.font)
        if wanted != self._goal_shown:
            self._goal_shown = wanted
            self._goal.display(state.rules, style.em(_HEIGHT), state.fitted_appearance)

    def _toggle_on_top(self) -> None:
        self._context.action("on_top").trigger()
        self.refresh()  # The command may have refused, and the button has toggled itself.

    def _show_menu(self) -> None:
        menu = QMenu(self._more)
        menu.aboutToHide.connect(menu.deleteLater)
        actions = map(self._context.action, _MENU)
        menu.addActions([action for action in actions if action.isEnabled()])
        corner = self._more.mapToGlobal(self._more.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))
