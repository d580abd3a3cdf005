"""What every screen is given and what the window may ask of it, with or without a board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.routes import Route
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.scrolling_column import ScrollingColumn
from lightsout_qt.widgets.window_style import MARGIN, WindowStyle

if TYPE_CHECKING:
    from lightsout_qt.core.formats.results import Hints, Reading


# In pixels. Rather than make the board smaller than this, the controls under it scroll.
SMALLEST_BOARD = 140
_SMALLEST_BOARD_IF_CRAMPED = 90
_LAYOUT_EVENTS = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)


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

    def command_for(self, link: Link) -> Command:
        """The command that follows one of the core's links."""
        return Command("link", say(link.label), partial(self.follow, link))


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
        """The screen's commands. Those that no menu lists yet are added to the Game menu."""
        return ()

    def take_focus(self) -> None:
        self.focusNextChild()

    def leave(self) -> None:
        """Stop whatever is running, since the screen is about to go away."""

    def escape(self) -> None:
        """Answer the Escape key."""
        self.context.back()

    def note(self, text: str) -> None:
        """Tell the player something in passing."""
        self.context.toast(text)

    def copyable(self) -> Copyable | None:
        """The boards that the Copy commands take, if the screen shows any."""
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


class BoardScreen(Screen):
    """A screen with a board, which stands beside the controls or, if narrow, between them.

        Wide:   body | top        Narrow:   top
                     | aside                body
                     | bottom               aside
                                            bottom

    `top` and `bottom` are always whole, so they are for a heading and the main buttons. `aside`
    scrolls when its controls do not fit. Spare height goes to `aside` in a wide window, and to
    `body` in a narrow one.
    """

    arranged = Signal()
    """The four parts have taken their places, for whatever lies over them."""
    aside_is_one_row = False
    """Whether `aside` is too low to be read by scrolling, so that the board gives way first."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.top_box = QWidget(self)
        self.body_box = QWidget(self)
        self.aside_box = ScrollingColumn(self)
        self.bottom_box = QWidget(self)
        self.top = QVBoxLayout(self.top_box)
        self.body = QVBoxLayout(self.body_box)
        self.aside = self.aside_box.column
        self.bottom = QVBoxLayout(self.bottom_box)
        self._grid = QGridLayout(self)
        # No text, however long, may take width from the board.
        for box in (self.top_box, self.aside_box, self.bottom_box):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.body_box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for layout in (self.top, self.body, self.bottom):
            layout.setContentsMargins(0, 0, 0, 0)
        self._choose_arrangement()
        self.window_style.changed.connect(self._choose_arrangement)

    def event(self, event: QEvent) -> bool:
        if event.type() in _LAYOUT_EVENTS:
            self.arranged.emit()
        return super().event(event)

    def _choose_arrangement(self) -> None:
        for box in (self.top_box, self.body_box, self.aside_box, self.bottom_box):
            self._grid.removeWidget(box)
        if self.window_style.wide:
            self._arrange_wide()
        else:
            self._arrange_narrow()
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(0, 1)
        for layout in (self.top, self.body, self.aside, self.bottom):
            layout.setSpacing(self._grid.verticalSpacing())

    def _arrange_wide(self) -> None:
        em = self.window_style.em
        grid = self._grid
        grid.addWidget(self.body_box, 0, 0, 3, 1)
        grid.addWidget(self.top_box, 0, 1)
        grid.addWidget(self.aside_box, 1, 1)
        grid.addWidget(self.bottom_box, 2, 1)
        grid.setColumnMinimumWidth(1, self.window_style.panel_width)
        grid.setRowMinimumHeight(1, 0)
        grid.setContentsMargins(0, em(0.3), em(MARGIN), em(MARGIN))
        grid.setHorizontalSpacing(em(MARGIN))
        grid.setVerticalSpacing(em(0.6))

    def _arrange_narrow(self) -> None:
        em = self.window_style.em
        grid = self._grid
        grid.addWidget(self.top_box, 0, 0)
        grid.addWidget(self.body_box, 1, 0)
        grid.addWidget(self.aside_box, 2, 0)
        grid.addWidget(self.bottom_box, 3, 0)
        grid.setColumnMinimumWidth(1, 0)
        is_cramped = self.window_style.short or self.aside_is_one_row
        grid.setRowMinimumHeight(1, _SMALLEST_BOARD_IF_CRAMPED if is_cramped else SMALLEST_BOARD)
        grid.setContentsMargins(em(0.5), 0, em(0.5), em(0.5))
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(em(0.35))
