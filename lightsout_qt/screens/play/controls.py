"""The commands of the play screen, and the buttons under the board."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from lightsout_qt.board.board_model import Aid, BoardModel
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.session.session import Session
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import Button, StateButton, button, named
from lightsout_qt.widgets.command import Command, redo_command, undo_command
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle


def play_commands(session: Session, notes: Notes, hint: Callable[[], None]) -> Iterator[Command]:
    """The commands as they stand for the game in play."""
    model = session.model
    game = session.model.game
    too_late = "" if session.can_restart else tr("Time is up.")
    yield Command("restart", tr("Restart"), notes.restart, ("Ctrl+R", "F5"), too_late)
    yield undo_command(session.undo, possible=session.can_undo)
    yield redo_command(model.redo, possible=bool(game.undone) and not game.over)

    no_help = _why_no_help(model)
    no_coach = no_help or ("" if model.can_coach else _why_no_chasing())
    yield Command("hint", with_price(tr("Hint"), model), hint, ("H",), no_help)
    for name, text, key, aid, why_not in (
        ("coach", tr("Coach"), "C", Aid.COACH, no_coach),
        ("solution", tr("Show solution"), "S", Aid.SOLUTION, no_help),
    ):
        toggle = partial(model.toggle_aid, aid)
        yield Command(name, with_price(text, model), toggle, (key,), why_not, model.aid is aid)

    no_notes = "" if model.has_notes else tr("There are no notes in this game.")
    yield Command("notes", tr("Notes"), notes.toggle, ("N", "D"), no_notes, notes.is_open)
    no_card = "" if model.can_chase else _why_no_chasing()
    card = tr("Card of last rows")
    yield Command("last_rows", card, notes.toggle_last_rows, ("L",), no_card, notes.shows_last_rows)
    no_presses = no_notes or ("" if game.presses else tr("Nothing has been pressed yet."))
    keep = tr("Restart with the presses as marks")
    yield Command("keep_marks", keep, notes.shorten, ("Ctrl+Shift+R",), too_late or no_presses)


def with_price(text: str, model: BoardModel) -> str:
    """The name of a help, with what it costs until that has been paid."""
    return tr("{help} (costs a star)", help=text) if _help_costs_a_star(model) else text


def _help_costs_a_star(model: BoardModel) -> bool:
    return model.can_help and not model.game.helped


def _why_no_help(model: BoardModel) -> str:
    if model.game.over:
        return tr("This game is over.")
    return "" if model.can_help else tr("There is no help in this game.")


def _why_no_chasing() -> str:
    return tr("Light chasing needs a full, flat grid with two states and the plus shape.")


class HintButton(Button):
    """Shows its price in a corner until it has been paid."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(tr("Hint"))
        self.setObjectName("joinedLeft")
        self._window_style = window_style
        self.costs_a_star = False

    def show_price(self, costs_a_star: bool) -> None:
        if costs_a_star != self.costs_a_star:
            self.costs_a_star = costs_a_star
            price = tr("A hint costs a star.") if costs_a_star else ""
            self.setToolTip(price)
            self.setAccessibleDescription(price)
            self.update()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._window_style.em(1), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.costs_a_star:
            icons.paint_price(self, self._window_style.theme, self._window_style.em(1))


class HelpButtons(QWidget):
    """Hint, and an arrow that opens the other kinds of help."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__()
        self._context = context
        self.hint = HintButton(context.window_style)
        self.hint.clicked.connect(lambda: context.action("hint").trigger())
        self.arrow = named(button("▾", self._open_menu, "joinedRight"), tr("More help"))
        self.arrow.setToolTip(tr("More help"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.hint, 1)
        row.addWidget(self.arrow)

    def _open_menu(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addActions([self._context.action(name) for name in ("coach", "solution")])
        # It opens upwards, since the button is near the bottom of the window.
        size = menu.sizeHint()
        corner = QPoint(self.width() - size.width(), -size.height() - 2)
        menu.popup(self.mapToGlobal(corner))


class Controls(ButtonRow):
    """Undo, Hint, Restart and the way on."""

    def __init__(self, context: ScreenContext) -> None:
        undo = button(tr("Undo"), context.action("undo").trigger)
        help_ = HelpButtons(context)
        restart = button(tr("Restart"), context.action("restart").trigger)
        next_button = button("", context.action("new").trigger)
        super().__init__(undo, help_, restart, next_button)
        self._context = context
        self._undo = undo
        self._help = help_
        self._next = next_button

    def refresh(self) -> None:
        session = self._context.session
        self.limit_line_to(2 if self._context.window_style.wide else 4)
        self._undo.setEnabled(session.can_undo)
        self._help.setEnabled(session.model.can_help)
        self._help.hint.show_price(_help_costs_a_star(session.model))
        self._next.setText(say(session.model.game.mode.next_link(session.context).label))


class NotesButtons(QWidget):
    """Notes, and once it is open the switch for its card. A narrow window shows only icons."""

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
        self._last_rows.setVisible(self._notes.is_open and self._context.session.model.can_chase)
