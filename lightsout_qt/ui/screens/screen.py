"""What every screen is given and what the window may ask of it, with or without a board."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.core.modes.display import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.command import Command
from lightsout_qt.ui.parts.rows import calls_for_arranging
from lightsout_qt.ui.screens.routes import Route
from lightsout_qt.ui.style.look import (
    BOARD_SHARE,
    MARGIN,
    USUAL_PANEL,
    WIDEST_PANEL,
    Look,
)

if TYPE_CHECKING:
    from lightsout_qt.core.formats.reader import Reading


class Host(NamedTuple):
    parent: QWidget
    look: Look
    session: Session
    go: Callable[[Route], None]
    back: Callable[[], None]
    follow: Callable[[Link], None]
    action: Callable[[str], QAction]
    """The menu's action for a command, by its name."""
    toast: Callable[[str], None]
    open_file: Callable[[str], None]


class Copyable(NamedTuple):
    start: Board
    position: Board


class Screen(QWidget):
    commands_changed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host.parent)
        self.host, self.look, self.session = host, host.look, host.session

    def commands(self) -> Sequence[Command]:
        """Those that the menus do not list already are added to the Game menu."""
        return ()

    def take_focus(self) -> None:
        self.focusNextChild()

    def leave(self) -> None:
        """Called before the screen goes away."""

    def escape(self) -> None:
        self.host.back()

    def note(self, text: str) -> None:
        """Tell the player something in passing."""
        self.host.toast(text)

    def copyable(self) -> Copyable | None:
        return None

    def take_reading(self, reading: "Reading") -> bool:
        """Returns whether the screen keeps a pasted or opened board, which is otherwise played."""
        return False

    def on_enter(self, widget: QWidget, action: Callable[[], None]) -> None:
        shortcut = QShortcut(widget)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(name) for name in ("Return", "Enter", "Space")])
        shortcut.activated.connect(action)


# In text heights: the narrowest column, and what the controls usually take from the board.
_COLUMN, _CONTROLS = 30, 13
_WIDEST_BOARD = 1.15


class BoardScreen(Screen):
    """Fill `top`, `body`, `aside` and `bottom`. Beside a board, `aside` gets the spare height."""

    arranged = Signal()
    narrowest_panel = USUAL_PANEL

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._boxes = [QWidget(self) for _ in range(4)]
        self.top_box, self.body_box, self.aside_box, self.bottom_box = self._boxes
        self.top, self.body, self.aside, self.bottom = layouts = [*map(QVBoxLayout, self._boxes)]
        for layout in layouts:
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._layouts = layouts
        self.look.changed.connect(self.arrange)

    def event(self, event: QEvent) -> bool:
        if calls_for_arranging(event):
            self.arrange()
        return super().event(event)

    def arrange(self) -> None:
        gap = self.look.em(0.6 if self.look.wide else 0.35)
        for layout in self._layouts:
            if layout.spacing() != gap:
                layout.setSpacing(gap)
        (self._arrange_beside if self.look.wide else self._arrange_in_column)(gap)
        self.arranged.emit()

    def _arrange_beside(self, gap: int) -> None:
        em, margin = self.look.em, self.look.em(MARGIN)
        area = self.rect().adjusted(0, em(0.3), -margin, -margin)
        # The panel widens only with what the board can spare.
        spare = area.width() - margin - BOARD_SHARE * self.window().height()
        beside_full_board = area.width() - margin - area.height()
        wanted = min(max(beside_full_board, em(USUAL_PANEL)), em(WIDEST_PANEL))
        panel = int(max(min(spare, wanted), em(self.narrowest_panel)))
        board = min(area.width() - margin - panel, int(_WIDEST_BOARD * area.height()))
        left = area.x() + (area.width() - board - margin - panel) // 2
        self.body_box.setGeometry(left, area.y(), board, area.height())
        column = QRect(left + board + margin, area.y(), panel, area.height())
        self.aside_box.setGeometry(self._place_ends(column, gap))

    def _arrange_in_column(self, gap: int) -> None:
        em = self.look.em
        margin = max(6, min(em(1.3), (self.width() - em(25)) // 4))
        area = self.rect().adjusted(margin, 2, -margin, -gap - 2)
        # The controls keep to the width of a square board. A wide board may reach past them.
        side = max(0, (area.width() - max(em(_COLUMN), self.height() - em(_CONTROLS))) // 2)
        middle = self._place_ends(area.adjusted(side, 0, -side, 0), gap)
        aside = _height(self.aside_box, middle.width())
        self.aside_box.setGeometry(middle.adjusted(0, middle.height() - aside, 0, 0))
        body = middle.height() - (aside and aside + gap)
        self.body_box.setGeometry(area.x(), middle.y(), area.width(), body)

    def _place_ends(self, column: QRect, gap: int) -> QRect:
        """Put `top` and `bottom` at the ends of the column. Returns what is left between them."""
        top, bottom = (_height(box, column.width()) for box in (self.top_box, self.bottom_box))
        self.top_box.setGeometry(column.adjusted(0, 0, 0, top - column.height()))
        self.bottom_box.setGeometry(column.adjusted(0, column.height() - bottom, 0, 0))
        return column.adjusted(0, top + gap, 0, -bottom - gap)


def _height(box: QWidget, width: int) -> int:
    return box.heightForWidth(width) if box.hasHeightForWidth() else max(0, box.sizeHint().height())
