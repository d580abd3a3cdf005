"""Turns what a mouse and fingers do on the board into presses, long presses and strokes."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QEventPoint, QGuiApplication, QTouchEvent

from lightsout_qt.board.board_scene import BoardScene

_LONG_PRESS_MS = 450


class _Finger(NamedTuple):
    cell: int
    long_press: QTimer


class Pointer(QObject):
    """The mouse and the fingers on a board. Each signal gives a target of the scene."""

    pressed = Signal(int, QPointF)
    held = Signal(int)
    dragged = Signal(int)
    slid = Signal(int, QPointF)
    """The pointer, held down, has moved within the cell on which it came down."""

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._stroke_end: QPointF | None = None
        self._first_cell: int | None = None
        self._undecided: dict[int, _Finger] = {}
        """The fingers that are down, and may yet be a tap or a long press."""

    def press(self, point: QPointF) -> None:
        cell = self._scene.cell_at(point)
        self._first_cell = cell
        self._stroke_end = None if cell is None else point
        if cell is not None:
            self.pressed.emit(cell, point)

    def drag(self, point: QPointF) -> None:
        if self._stroke_end is None:
            return
        # A fast stroke skips cells between two events, so walk the line.
        start = self._stroke_end
        self._stroke_end = point
        steps = 1 + int((point - start).manhattanLength() * 2 / self._scene.pitch)
        line = (start + (point - start) * (step / steps) for step in range(1, steps + 1))
        for cell in dict.fromkeys(map(self._scene.cell_at, line)):
            if cell is not None and cell != self._scene.cell_at(start):
                self.dragged.emit(cell)
        if self._scene.cell_at(point) == self._first_cell:
            self.slid.emit(self._first_cell, point)

    def end_stroke(self) -> None:
        self._stroke_end = None

    def touch(self, event: QTouchEvent, *, may_hold: bool) -> None:
        """Follow every finger, where the mouse events made from a touch would follow only one."""
        if event.type() == QTouchEvent.Type.TouchCancel:
            self.forget_fingers()
        for point in event.points():
            match point.state():
                case QEventPoint.State.Pressed if may_hold:
                    self._wait_for(point)
                case QEventPoint.State.Pressed:
                    self.press(point.position())
                case QEventPoint.State.Released:
                    self._lift(point)
                case QEventPoint.State.Updated:
                    self._move(point, may_draw=event.pointCount() == 1 and not may_hold)

    def forget_fingers(self) -> None:
        for finger in list(self._undecided):
            self._stop_waiting(finger)

    def _lift(self, point: QEventPoint) -> None:
        cell = self._stop_waiting(point.id())
        if cell is not None and self._is_on(cell, point):
            self.pressed.emit(cell, point.pressPosition())

    def _move(self, point: QEventPoint, *, may_draw: bool) -> None:
        finger = self._undecided.get(point.id())
        if finger and not self._is_on(finger.cell, point):
            self._stop_waiting(point.id())
        elif not finger and may_draw:
            self.drag(point.position())

    def _is_on(self, cell: int, point: QEventPoint) -> bool:
        """Whether a finger is still on its cell. It may roll a little way off a small lamp."""
        moved = (point.position() - point.pressPosition()).manhattanLength()
        slack = QGuiApplication.styleHints().startDragDistance()
        return moved <= slack or self._scene.cell_at(point.position()) == cell

    def _wait_for(self, point: QEventPoint) -> None:
        finger = point.id()
        cell = self._scene.cell_at(point.position())
        self._stop_waiting(finger)
        if cell is not None:
            long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
            long_press.timeout.connect(lambda: self.held.emit(self._stop_waiting(finger)))
            long_press.start()
            self._undecided[finger] = _Finger(cell, long_press)

    def _stop_waiting(self, finger: int) -> int | None:
        """Forget an undecided finger, and give the cell on which it came down."""
        if finger not in self._undecided:
            return None
        cell, long_press = self._undecided.pop(finger)
        long_press.stop()
        long_press.deleteLater()
        return cell
