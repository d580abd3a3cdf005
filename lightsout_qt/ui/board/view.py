"""The board as a widget: shows a position, and reports the cells that the player presses."""

import html

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QInputDevice,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy, QWidget

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.cell_buttons import CellButtons
from lightsout_qt.ui.board.mark_art import Mark
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.placement import Targets
from lightsout_qt.ui.board.pointer import Pointer
from lightsout_qt.ui.board.scene import BoardScene
from lightsout_qt.ui.parts.widgets import announce
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr

_NO_MARKS = Marks()


class BoardView(QGraphicsView):
    pressed = Signal(int)
    pencilled = Signal(int)
    """A right click, a long press or M, where the view `takes_pencil`."""
    dragged = Signal(int)
    """The pointer, held down, has come to another cell."""
    hole_pressed = Signal(int)
    """The place of a missing cell, where the view `shows_holes`."""
    laid_out = Signal()

    def __init__(self, look: Look, parent: QWidget, *, single_lamps: bool = False) -> None:
        super().__init__(parent)
        # Handed a widget that it did not make, PySide would load every widget class to name it.
        self.setViewport(QWidget())
        self._look, self._single_lamps = look, single_lamps
        self.board: Board | None = None
        self.marks = _NO_MARKS
        self._interactive = True
        self._hovered: int | None = None
        self._covered = self._shows_holes = False
        self.lamps = BoardScene(self)
        self.buttons = CellButtons(self, self.lamps.cell_rect)
        self.buttons.pressed.connect(self._press)
        self.buttons.cursor_changed.connect(self._show_pointers)
        self.buttons.pencilled.connect(self._pencil)
        self._pointer = Pointer(self.lamps)
        self._pointer.pressed.connect(self._point_at)
        self._pointer.held.connect(self._pencil)
        self._pointer.dragged.connect(self._drag)
        look.changed.connect(self._lay_out)

        self.setScene(self.lamps)
        self.setAccessibleName(tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(90, 90)
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    @property
    def takes_pencil(self) -> bool:
        return self.buttons.takes_pencil

    @takes_pencil.setter
    def takes_pencil(self, takes: bool) -> None:
        self.buttons.takes_pencil = takes

    @property
    def single_lamps(self) -> bool:
        """Whether cells are edited one at a time, so that even a lamp with no switch responds."""
        return self._single_lamps

    @single_lamps.setter
    def single_lamps(self, single: bool) -> None:
        if single != self._single_lamps:
            self._single_lamps = single
            self._lay_out()

    @property
    def shows_holes(self) -> bool:
        return self._shows_holes

    @shows_holes.setter
    def shows_holes(self, shows: bool) -> None:
        if shows != self._shows_holes:
            self._shows_holes = shows
            self._lay_out()

    @property
    def covered(self) -> bool:
        """Whether the position is kept from eyes and screen readers, and takes no presses."""
        return self._covered

    @covered.setter
    def covered(self, covered: bool) -> None:
        if covered != self._covered:
            self._covered = covered
            self.setAccessibleDescription(tr("The lights are hidden.") if covered else "")
            self._lay_out()
            self.pulse()

    @property
    def _responds(self) -> bool:
        return self._interactive and not self._covered

    def _shown(self) -> tuple[Board, Marks]:
        assert self.board
        if self._covered:
            return Board(self.board.rules, (0,) * self.board.rules.size), _NO_MARKS
        return self.board, self.marks

    def display(self, board: Board, marks: Marks = _NO_MARKS, *, interactive: bool = True) -> None:
        before, hinted = self.board, self.marks.hint
        self.board, self.marks, self._interactive = board, marks, interactive
        if before and self._looks_the_same(before.rules, board.rules):
            self.lamps.show_cells(self._shown()[0].cells, animated=self._look.animated)
            self._show_marks()
        else:
            self._lay_out()
        if marks.hint != hinted:
            self.pulse()

    def _looks_the_same(self, one: Rules, other: Rules) -> bool:
        """While cells are edited, what a press changes is no part of the picture."""
        if self._single_lamps and one.matrix and other.matrix and one.layout is other.layout:
            return (one.states, one.fixed) == (other.states, other.fixed)
        return one == other

    def pulse(self) -> None:
        self.lamps.pulse(self.marks.hint if self._look.animated and not self._covered else None)

    def take_focus(self) -> None:
        self.buttons.move_cursor(self.buttons.cursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            return self._touch(event)
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer.press(event.position())
        elif event.button() == Qt.MouseButton.RightButton:
            self._pencil(self.lamps.cell_at(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second of two fast clicks arrives here, in place of a press.
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.lamps.cell_at(event.position()))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._pointer.drag(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _touch(self, event: QTouchEvent) -> bool:
        on_screen = event.device().type() == QInputDevice.DeviceType.TouchScreen
        if on_screen:
            self._pointer.touch(event, may_hold=self.takes_pencil)
        event.setAccepted(on_screen)
        return on_screen

    def _point_at(self, cell: int) -> None:
        if self._responds:
            self.buttons.point_at(cell)
            self._press(cell)

    def _takes(self, cell: int) -> bool:
        return self._responds and self.lamps.targets.responds(cell)

    def _press(self, cell: int) -> None:
        if not self._takes(cell):
            announce(self, self.lamps.targets.remark(cell))
        elif cell < 0:
            self.hole_pressed.emit(~cell)
        else:
            self.pressed.emit(cell)

    def _drag(self, cell: int) -> None:
        if self._single_lamps and cell >= 0 and self._takes(cell):
            self.dragged.emit(cell)

    def _pencil(self, cell: int | None) -> None:
        if self.takes_pencil and cell is not None and cell >= 0 and self._takes(cell):
            self.pencilled.emit(cell)

    def _hover(self, cell: int | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            # A long name does not fit on its switch.
            is_switch = cell is not None and cell >= self.lamps.rules.size
            name = self.lamps.targets.name(cell) if cell and is_switch else ""
            self.viewport().setToolTip(name and f"<qt>{html.escape(name)}</qt>")
            self._show_pointers()

    def _lay_out(self) -> None:
        if self.board:
            self._hovered = None
            area = QRectF(self.viewport().rect())
            board, _ = self._shown()
            self._pointer.forget_fingers()
            targets = Targets(board.rules, editing=self._single_lamps, holes=self._shows_holes)
            self.lamps.lay_out(board, targets, area, self._look.theme, self.devicePixelRatioF())
            self.buttons.lay_out(board, targets)
            self._show_marks()
            self.viewport().update()  # Qt forgets part of a backdrop that has shrunk.
            self.laid_out.emit()

    def _show_marks(self) -> None:
        board, marks = self._shown()
        self.lamps.show_marks(marks)
        self.buttons.describe(board, marks)
        self._show_pointers()

    def _show_pointers(self) -> None:
        if self._hovered is not None and self._takes(self._hovered):
            self.lamps.put(Mark.HOVER, self.lamps.targets.preview(self._hovered))
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            # The keyboard's cursor shows a wiring as the pointer does.
            targets, cursor = self.lamps.targets, self.buttons.cursor
            shows = self.buttons.cursor_shows and targets.hides_wiring and self._takes(cursor)
            self.lamps.put(Mark.HOVER, targets.preview(cursor) if shows else ())
            self.viewport().unsetCursor()
        self.lamps.put(Mark.FOCUS, [self.buttons.cursor] if self.buttons.cursor_shows else ())
