"""The line over a puzzle: its goal, its name, and the buttons with an icon."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.screens.solve.controls import BAR_HEIGHT, EyeButton, IconButton
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.widgets.basics import plain_tip
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import FittedLabel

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
    """In a narrow window it has New puzzle and My puzzles, and leaves the toggles to its menu."""

    def __init__(self, context: ScreenContext, model: SolveModel) -> None:
        super().__init__()
        style = context.window_style
        self._context = context
        self._model = model
        self._goal_shown: object = None
        self._goal = GoalPicture(style)
        self._title = _Title()
        self._mark = EyeButton(style)
        self._pin = IconButton(style, "pin", tr("Stay on top"), toggles=True)
        self._new = IconButton(style, "plus_sign", tr("New puzzle"))
        self._mine = IconButton(style, "folder", tr("My puzzles"))
        self._more = IconButton(style, "three_dots", tr("More"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._goal)
        row.addWidget(self._title, 1)
        for button, command in (
            (self._mark, "marking"),
            (self._pin, "on_top"),
            (self._new, "new"),
            (self._mine, "my_puzzles"),
        ):
            row.addWidget(button)
            button.activated.connect(partial(self._trigger, command))
        row.addWidget(self._more)
        self._more.activated.connect(self._show_menu)

    def refresh(self) -> None:
        model = self._model
        editor = model.editor
        wide = self._context.window_style.wide
        self._title.show_name(model.title)
        self._show_goal()
        self._mark.show_checked(editor.marking.is_on or editor.tool.presses)
        self._mark.setEnabled(not editor.tool.presses)
        self._mark.show_price(model.marking_costs_a_star)
        self._pin.show_checked(model.on_top)
        self._mark.setVisible(wide)
        self._pin.setVisible(wide)
        self._new.setVisible(not wide)
        self._mine.setVisible(not wide)

    def _show_goal(self) -> None:
        """Draws the goal only when it has changed, since a large one is slow."""
        state = self._model.editor.state
        style = self._context.window_style
        wanted = (state.rules, state.fitted_appearance, style.theme, style.font)
        if wanted != self._goal_shown:
            self._goal_shown = wanted
            self._goal.display(state.rules, style.em(BAR_HEIGHT), state.fitted_appearance)

    def _trigger(self, command: str) -> None:
        self._context.action(command).trigger()

    def _show_menu(self) -> None:
        menu = QMenu(self._more)
        menu.aboutToHide.connect(menu.deleteLater)
        actions = map(self._context.action, _MENU)
        menu.addActions([action for action in actions if action.isEnabled()])
        corner = self._more.mapToGlobal(self._more.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))
