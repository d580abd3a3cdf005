"""What every screen is given and what the window may ask of it, with or without a board."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.routes import Route
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.window_style import (
    BOARD_SHARE,
    MARGIN,
    USUAL_PANEL,
    WIDEST_PANEL,
    WindowStyle,
)

if TYPE_CHECKING:
    from lightsout_qt.core.formats.results import Hints, Reading


# In text heights: the narrowest column, and what the controls usually take from the board.
_COLUMN = 30
_CONTROLS = 13
_WIDEST_BOARD = 1.15
_LAYOUT_EVENTS = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)
_IGNORED = QSizePolicy.Policy.Ignored


class ScreenContext(NamedTuple):
    """What the window gives to each screen."""

    parent: QWidget
    window_style: WindowStyle
    session: Session
    go: Callable[[Route], None]
    back: Callable[[], None]
    follow: Callable[[Link], None]
    action: Callable[[str], QAction]
    """The menu's action for a command, by its name."""
    toast: Callable[[str], None]


class Copyable(NamedTuple):
    """The boards that the Copy commands take."""

    start: Board
    position: Board


class Screen(QWidget):
    """One of the pages that take turns to fill the window."""

    commands_changed = Signal()

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context.parent)
        self.context = context
        self.window_style = context.window_style
        self.session = context.session

    def commands(self) -> Sequence[Command]:
        """Those that the menus do not list already are added to the Game menu."""
        return ()

    def take_focus(self) -> None:
        self.focusNextChild()

    def leave(self) -> None:
        """Called before the screen goes away."""

    def escape(self) -> None:
        self.context.back()

    def note(self, text: str) -> None:
        """Tell the player something in passing."""
        self.context.toast(text)

    def copyable(self) -> Copyable | None:
        return None

    def reading_hints(self) -> "Hints | None":
        """What the screen knows about lamps that are pasted or opened, if anything."""
        return None

    def take_reading(self, reading: "Reading") -> bool:
        """Returns whether the screen keeps a pasted or opened board, which is otherwise played."""
        return False

    def on_enter(self, widget: QWidget, action: Callable[[], None]) -> None:
        """Run `action` on Enter or Space while `widget` has the focus."""
        shortcut = QShortcut(widget)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(name) for name in ("Return", "Enter", "Space")])
        shortcut.activated.connect(action)


class PageScreen(Screen):
    """A screen with no board. Fill `column`, which is at most `widest` text heights wide."""

    def __init__(self, context: ScreenContext, widest: float) -> None:
        super().__init__(context)
        self._widest = widest
        self.column = QVBoxLayout(self)
        self.window_style.changed.connect(self._set_margins)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()

    def _set_margins(self) -> None:
        em = self.window_style.em
        margin = em(0.8 if self.window_style.wide else 0.5)
        side = max(margin, (self.width() - em(self._widest)) // 2)
        self.column.setContentsMargins(side, em(0.2), side, margin)
        self.column.setSpacing(em(0.6 if self.window_style.wide else 0.35))


class _Grid(QGridLayout):
    """Lets the screen size its columns first, so that the board is drawn once for each size."""

    def __init__(self, screen: QWidget, prepare: Callable[[], None]) -> None:
        super().__init__(screen)
        self._prepare = prepare

    def setGeometry(self, area: QRect) -> None:
        self._prepare()
        super().setGeometry(area)


class BoardScreen(Screen):
    """Controls beside a board in a wide window, and above and below it in a narrow one.

    Fill `top`, `body`, `aside` and `bottom`. Beside a board, `aside` gets the spare height.
    """

    arranged = Signal()
    narrowest_panel = USUAL_PANEL

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        boxes = [QWidget(self) for _ in range(4)]
        self.top_box, self.body_box, self.aside_box, self.bottom_box = boxes
        self.top, self.body, self.aside, self.bottom = self._layouts = [*map(QVBoxLayout, boxes)]
        for layout in self._layouts:
            layout.setContentsMargins(0, 0, 0, 0)
        self._grid = _Grid(self, self._size_columns)
        self._fill_grid()
        self.window_style.changed.connect(self._fill_grid)

    def event(self, event: QEvent) -> bool:
        if event.type() in _LAYOUT_EVENTS:
            self.arranged.emit()
        return super().event(event)

    def arrange(self) -> None:
        """Lay the screen out now, without waiting for the event loop."""
        self._grid.activate()
        self.arranged.emit()

    def _fill_grid(self) -> None:
        grid = self._grid
        wide = self.window_style.wide
        gap = self.window_style.em(0.6 if wide else 0.35)
        for layout in self._layouts:
            layout.setSpacing(gap)
        grid.setVerticalSpacing(gap)
        grid.setHorizontalSpacing(0)
        # The row, the column, and how many of each. The board is in row 1 either way.
        for box, beside, in_column in (
            (self.top_box, (0, 2, 1, 1), (0, 1, 1, 1)),
            (self.body_box, (0, 0, 4, 1), (1, 0, 1, 3)),
            (self.aside_box, (1, 2, 2, 1), (2, 1, 1, 1)),
            (self.bottom_box, (3, 2, 1, 1), (3, 1, 1, 1)),
        ):
            grid.removeWidget(box)
            grid.addWidget(box, *(beside if wide else in_column))
            takes_rest = box is self.body_box or (wide and box is self.aside_box)
            policy = box.sizePolicy()
            policy.setHorizontalPolicy(_IGNORED)
            policy.setVerticalPolicy(_IGNORED if takes_rest else QSizePolicy.Policy.Preferred)
            box.setSizePolicy(policy)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, wide)
        grid.setColumnStretch(1, not wide)

    def _size_columns(self) -> None:
        margins, widths = self._beside_board() if self.window_style.wide else self._in_one_column()
        if margins != self._grid.contentsMargins():
            self._grid.setContentsMargins(margins)
        for column, width in enumerate(widths):
            if width != self._grid.columnMinimumWidth(column):
                self._grid.setColumnMinimumWidth(column, width)

    def _beside_board(self) -> tuple[QMargins, tuple[int, ...]]:
        """The margins, and the least widths of the board, the gap and the panel."""
        em = self.window_style.em
        margin = self.window_style.em(MARGIN)
        width = self.width() - 2 * margin
        height = self.height() - em(0.3) - margin
        # The panel widens only with what the board can spare.
        spare = width - BOARD_SHARE * self.window().height()
        wanted = min(max(width - height, em(USUAL_PANEL)), em(WIDEST_PANEL))
        panel = int(max(min(spare, wanted), em(self.narrowest_panel)))
        side = max(0, width - panel - int(_WIDEST_BOARD * height)) // 2
        return QMargins(side, em(0.3), side + margin, margin), (0, margin, panel)

    def _in_one_column(self) -> tuple[QMargins, tuple[int, ...]]:
        """The controls keep to the width of a square board. A wide board may reach past them."""
        em = self.window_style.em
        margin = max(6, min(em(1.3), (self.width() - em(25)) // 4))
        column = max(em(_COLUMN), self.height() - em(_CONTROLS))
        side = max(0, (self.width() - 2 * margin - column) // 2)
        return QMargins(margin, 2, margin, em(0.35) + 2), (side, 0, side)
