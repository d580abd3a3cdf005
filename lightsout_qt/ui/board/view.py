"""The board as a widget: shows a position, and reports the cells that the player presses."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QInputDevice,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy, QWidget

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.ui.board.cell_buttons import CellButtons
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.scene import BoardScene
from lightsout_qt.ui.board.sprites import Mark
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr

_NO_MARKS = Marks()


class BoardView(QGraphicsView):
    pressed = Signal(int)
    dragged = Signal(int)
    """The pointer, held down, has come to another cell."""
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
        self._drag_point: QPointF | None = None
        self.lamps = BoardScene(self)
        self.buttons = CellButtons(self, self.lamps.cell_rect)
        self.buttons.pressed.connect(self._press)
        self.buttons.cursor_changed.connect(self._show_pointers)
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
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def display(self, board: Board, marks: Marks = _NO_MARKS, *, interactive: bool = True) -> None:
        before, hinted = self.board, self.marks.hint
        self.board, self.marks, self._interactive = board, marks, interactive
        if before and before.rules == board.rules:
            self.lamps.show_cells(board.cells, animated=self._look.animated)
            self._show_marks()
        else:
            self._lay_out()
        if marks.hint != hinted:
            self.pulse()

    def pulse(self) -> None:
        self.lamps.pulse(self.marks.hint if self._look.animated else None)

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
            self._point_down(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second of two fast clicks arrives here, in place of a press.
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.lamps.cell_at(event.position()))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._drag(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _touch(self, event: QTouchEvent) -> bool:
        """Each finger counts, where the mouse events made from a touch would follow only one."""
        if event.device().type() != QInputDevice.DeviceType.TouchScreen:
            event.ignore()
            return False
        for point in event.points():
            if point.state() == QEventPoint.State.Pressed:
                self._point_down(point.position())
            elif point.state() == QEventPoint.State.Updated and event.pointCount() == 1:
                self._drag(point.position())
        event.accept()
        return True

    def _point_down(self, point: QPointF) -> None:
        cell = self.lamps.cell_at(point)
        self._drag_point = None if cell is None else point
        if cell is not None and self._interactive:
            self.buttons.point_at(cell)
            self._press(cell)

    def _drag(self, point: QPointF) -> None:
        if self._drag_point is None or not self._single_lamps:
            return
        # A fast stroke skips cells between two events, so walk the line.
        start, self._drag_point = self._drag_point, point
        steps = 1 + int((point - start).manhattanLength() * 2 / self.lamps.pitch)
        line = (start + (point - start) * (step / steps) for step in range(1, steps + 1))
        for cell in dict.fromkeys(map(self.lamps.cell_at, line)):
            if cell is not None and cell != self.lamps.cell_at(start):
                self.dragged.emit(cell)

    def _press(self, cell: int) -> None:
        # A button of the board before may be waiting its turn to be removed.
        if self._interactive and cell < self.lamps.rules.size:
            self.pressed.emit(cell)

    def _hover(self, cell: int | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self._show_pointers()

    def _lay_out(self) -> None:
        if self.board:
            self._hovered = None
            area = QRectF(self.viewport().rect())
            self.lamps.lay_out(self.board, area, self._look.theme, self.devicePixelRatioF())
            self.buttons.lay_out(self.board)
            self._show_marks()
            self.laid_out.emit()

    def _show_marks(self) -> None:
        assert self.board
        self.lamps.show_marks(self.marks)
        self.buttons.describe(self.board, self.marks)
        self._show_pointers()

    def _show_pointers(self) -> None:
        hovered = self._hovered if self._interactive else None
        if hovered is None:
            self.lamps.put(Mark.HOVER, ())
            self.viewport().unsetCursor()
        else:
            rules = self.lamps.rules
            self.lamps.put(
                Mark.HOVER, [hovered] if self._single_lamps else rules.changed_by(hovered)
            )
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.lamps.put(Mark.FOCUS, [self.buttons.cursor] if self.buttons.cursor_shows else ())
