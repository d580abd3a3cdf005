"""The buttons of the play screen."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from lightsout_qt.core.modes.mode import Price
from lightsout_qt.screens.play.commands import with_price
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import StateButton, named
from lightsout_qt.widgets.buttons import ActionButton, ToolButton
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.rows import ButtonRow


class HintButton(ActionButton):
    """Hint, with its price in a corner."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context.action("hint"))
        self._window_style = context.window_style
        self._price: Price | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_price(self, price: Price | None) -> None:
        if price is not self._price:
            self._price = price
            self.setAccessibleDescription(with_price(tr("Hint"), price) if price else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._price is Price.STAR:
            icons.paint_price(self, self._window_style.theme, self._window_style.em(1))


class HelpButtons(QWidget):
    """Hint, and an arrow that opens the other kinds of help.

    They are two buttons, since Qt lets no screen reader press a button that has a menu.
    """

    def __init__(self, context: ScreenContext) -> None:
        super().__init__()
        self.hint = HintButton(context)
        self.arrow = named(ToolButton(), tr("More help"))
        self.arrow.setText("▾")
        self.arrow.setObjectName("moreHelp")
        self.arrow.setToolTip(tr("More help"))
        self.arrow.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.arrow.clicked.connect(self._open_menu)
        self._menu = named(QMenu(self), tr("More help"))
        self._menu.addActions([context.action("coach"), context.action("solution")])
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.hint)
        row.addWidget(self.arrow)

    def _open_menu(self) -> None:
        self._menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


class Controls(ButtonRow):
    """Undo, Hint, Restart and the way on. Their actions keep their texts and states current."""

    def __init__(self, context: ScreenContext) -> None:
        undo = ActionButton(context.action("undo"))
        helps = HelpButtons(context)
        restart = ActionButton(context.action("restart"))
        new = ActionButton(context.action("new"))
        super().__init__(undo, helps, restart, new)
        self.buttons = (undo, helps.hint, helps.arrow, restart, new)
        self._context = context
        self._hint = helps.hint

    def refresh(self) -> None:
        self.limit_line_to(2 if self._context.window_style.wide else 4)
        self._hint.show_price(self._context.session.help_price)


class NotesButtons(QWidget):
    """Notes, and while either is in use the switch for the card. A narrow window has icons."""

    def __init__(self, context: ScreenContext, notes: Notes) -> None:
        super().__init__()
        self._context = context
        self._notes = notes
        self._open = StateButton("")
        self._last_rows = StateButton("")
        self._buttons = (
            (self._open, "notes", tr("Notes"), "pencil"),
            (self._last_rows, "last_rows", tr("Last rows"), "two_rows"),
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for each, command, name, _ in self._buttons:
            each.setObjectName("quiet")
            each.setAccessibleName(name)
            each.setToolTip(name)
            each.activated.connect(context.action(command).trigger)
            row.addWidget(each, 1)

    def restyle(self) -> None:
        window_style = self._context.window_style
        side = window_style.em(1.2 if window_style.wide else 1.5)
        for each, _, name, icon in self._buttons:
            each.setText(f" {name}" if window_style.wide else "")
            each.setIconSize(QSize(side, side))
            each.setIcon(
                icons.icon_picture(icon, window_style.theme.muted, side, self.devicePixelRatioF())
            )

    def refresh(self) -> None:
        self._open.show_checked(self._notes.is_open)
        self._last_rows.show_checked(self._notes.shows_last_rows)
        self._last_rows.setVisible(self._notes.is_in_use and self._context.session.model.can_chase)
