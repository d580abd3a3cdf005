"""Solve's small controls: rows of choices, and buttons with an icon."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QInputDialog, QSizePolicy, QWidget

from lightsout_qt.widgets.basics import StateButton
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import icon_picture, paint_price
from lightsout_qt.widgets.window_style import WindowStyle

BAR_HEIGHT = 2.4
"""That of an `IconButton`, in text heights."""


class IconButton(StateButton):
    """A square button whose name is in its tooltip."""

    def __init__(
        self, window_style: WindowStyle, icon: str, name: str, *, toggles: bool = False
    ) -> None:
        super().__init__("")
        self._window_style = window_style
        self._icon = icon
        self.setObjectName("icon")
        self.setCheckable(toggles)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._window_style.em(BAR_HEIGHT), self._window_style.em(BAR_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._window_style.theme
        side = self._window_style.em(1.35)
        colour = theme.link if self.isChecked() else theme.text
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            picture = icon_picture(self._icon, colour, side, self.devicePixelRatioF())
            painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, picture)


class EyeButton(IconButton):
    """Marks the presses. Like Hint, it shows its price in a corner until that has been paid."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(window_style, "eye", tr("Mark presses"), toggles=True)
        self.costs_a_star = False
        self.setToolTip(tr("Mark presses. Seeing them costs a star if you play this board."))

    def show_price(self, costs_a_star: bool) -> None:
        if costs_a_star != self.costs_a_star:
            self.costs_a_star = costs_a_star
            self.setAccessibleDescription(self.toolTip() if costs_a_star else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.costs_a_star:
            paint_price(self, self._window_style.theme, self._window_style.em(0.8))


def ask_for_name(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    """An empty answer gives the puzzle the name of its game or its rules again."""
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Lights Out"))
    dialog.setLabelText(tr("The puzzle’s name"))
    dialog.setTextValue(name)
    dialog.textValueSelected.connect(lambda text: rename(" ".join(text.split())))
    dialog.resize(min(parent.width(), 45 * parent.fontMetrics().averageCharWidth()), 0)
    dialog.open()
