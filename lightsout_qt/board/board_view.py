"""The board as a widget: shows a position, and reports the cells that the player presses."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QInputDevice,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy, QWidget

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_scene import BoardScene
from lightsout_qt.board.cell_buttons import CellButtons
from lightsout_qt.board.mark_art import Mark
from lightsout_qt.board.marks import Marks
from lightsout_qt.board.placement import Targets
from lightsout_qt.board.pointer import Pointer
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board, move_of
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets.basics import announce, plain_tip
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.names import backward_tip
from lightsout_qt.widgets.window_style import WindowStyle

_NO_MARKS = Marks()
_REFUSAL_MS = 700


class BoardView(QGraphicsView):
    """The board on screen. It flags a press that the rules forbid, and reports all others."""

    pressed = Signal(int)
    pressed_back = Signal(int)
    """A right click, a long press or Shift, where presses go both ways or lamps are edited."""
    refused = Signal(int)
    state_chosen = Signal(int, int)
    """A plate and the hole for its pin, with the option `sets_pins`."""
    note_toggled = Signal(int)
    """The cell whose note the player wants put on or taken off, with the option `takes_notes`."""
    dragged = Signal(int)
    """The pointer, held down, has come to another cell."""
    hole_pressed = Signal(int)
    """The place of a missing cell, with the option `shows_holes`."""

    def __init__(self, window_style: WindowStyle, parent: QWidget) -> None:
        super().__init__(parent)
        # Handed a widget that it did not make, PySide would load every widget class to name it.
        self.setViewport(QWidget())
        self._window_style = window_style
        self.options = BoardOptions()
        self.board: Board | None = None
        self.marks = _NO_MARKS
        self._interactive = True
        self._hovered: int | None = None
        self._refusal = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal.timeout.connect(self._end_refusal)
        self.lamps = BoardScene(self)
        self.buttons = CellButtons(self, self.lamps.cell_rect)
        self.buttons.pressed.connect(self._press)
        self.buttons.pressed_back.connect(self._press_with_shift)
        self.buttons.slid.connect(self._slide)
        self.buttons.cursor_changed.connect(self._show_pointers)
        self.buttons.note_toggled.connect(self._ask_for_note)
        self._pointer = Pointer(self.lamps)
        self._pointer.pressed.connect(self._point_at)
        self._pointer.held.connect(self._press_other_way)
        self._pointer.slid.connect(self._drag_pin)
        self._pointer.dragged.connect(self._drag)
        window_style.changed.connect(self._lay_out)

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

    def set_options(self, options: BoardOptions) -> None:
        """Look and respond in another way. Setting the same options again costs nothing."""
        if options == self.options:
            return
        was_covered = self.options.covered
        self.options = options
        self.buttons.takes_notes = options.takes_notes
        self.buttons.leaves_click_keys = options.leaves_click_keys
        self._lay_out()
        if options.covered != was_covered:
            self.pulse()

    @property
    def _responds(self) -> bool:
        return self._interactive and not self.options.covered

    @property
    def _has_other_way(self) -> bool:
        """Whether a right click, a long press or Shift presses backwards."""
        return self.options.single_lamps or self.lamps.rules.two_way

    def _shown_board(self) -> Board:
        assert self.board
        rules = self.board.rules
        return Board(rules, (0,) * rules.size) if self.options.covered else self.board

    def _shown_marks(self) -> Marks:
        if self.options.covered:
            return _NO_MARKS
        marks = self.marks.with_stops(self._shown_board())
        return marks._replace(blocked=()) if self.options.single_lamps else marks

    def display(self, board: Board, marks: Marks = _NO_MARKS, *, interactive: bool = True) -> None:
        """Show a position. Lamps fade to it, if the rules are those that were shown before."""
        before = self.board
        hinted = self.marks.hint
        if before and before.cells != board.cells:
            self._end_refusal()
        self.board = board
        self.marks = marks
        self._interactive = interactive
        if before and self._looks_the_same(before.rules, board.rules):
            self.lamps.show_cells(self._shown_board().cells, animated=self._window_style.animated)
            self._show_marks()
        else:
            self._lay_out()
        if marks.hint != hinted:
            self.pulse()

    def _looks_the_same(self, one: Rules, other: Rules) -> bool:
        """Whether two rules are drawn alike. While cells are edited, wiring is not drawn."""
        if self.options.single_lamps and one.matrix and other.matrix and one.layout is other.layout:
            same_goal = one.goal == other.goal and one.equal == other.equal
            shows_goal = self.options.appearance.style is Style.PINS
            same_lamps = (one.states, one.fixed) == (other.states, other.fixed)
            return same_lamps and (same_goal or not shows_goal)
        return one == other

    def pulse(self) -> None:
        """Draw the eye to the hint again."""
        self.lamps.pulse(
            self.marks.hint if self._window_style.animated and not self.options.covered else None
        )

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
        cell = self.lamps.cell_at(event.position())
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.button() == Qt.MouseButton.RightButton:
            self._press_other_way(cell)
        elif event.button() == Qt.MouseButton.LeftButton:
            if shifted and self._has_other_way:
                self._press_other_way(cell)
            else:
                self._pointer.press(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second of two fast clicks arrives here, in place of a press.
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.lamps.cell_at(event.position()))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._pointer.drag(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer.end_stroke()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _touch(self, event: QTouchEvent) -> bool:
        on_screen = event.device().type() == QInputDevice.DeviceType.TouchScreen
        if on_screen:
            # While lamps are edited, a finger that stays down draws a stroke.
            holds_back = self._has_other_way and not self.options.single_lamps
            self._pointer.touch(event, may_hold=self.options.takes_notes or holds_back)
        event.setAccepted(on_screen)
        return on_screen

    def _point_at(self, cell: int, point: QPointF) -> None:
        """Take a click or a tap, which on a plate depends on the hole under it."""
        if not self._responds:
            return
        self.buttons.point_at(cell)
        hole = self._hole_at(cell, point)
        if hole is None:
            self._press(cell)
        elif self.options.sets_pins:
            self._set_pin(cell, hole)
        elif (pin := self._shown_board().cells[cell]) != hole and self._slides:
            self._slide(cell, 1 if hole > pin else -1)
        else:
            self._press(cell)

    @property
    def _slides(self) -> bool:
        """Whether a plate is pressed towards the side that the player points to."""
        return self.lamps.rules.two_way and not self.options.single_lamps

    def _hole_at(self, cell: int, point: QPointF) -> int | None:
        is_plate = self.lamps.targets.is_plate(cell)
        return self.lamps.placement.hole_at(point, cell) if is_plate else None

    def _slide(self, plate: int, direction: int) -> None:
        if self.options.sets_pins:
            self._set_pin(plate, self._shown_board().cells[plate] + direction)
        elif self._slides:
            self._press(plate, direction * self.lamps.rules.pin_way(plate))

    def _drag_pin(self, cell: int, point: QPointF) -> None:
        if self.options.sets_pins and (hole := self._hole_at(cell, point)) is not None:
            self._set_pin(cell, hole)

    def _set_pin(self, plate: int, hole: int) -> None:
        board = self._shown_board()
        if (
            self._accepts(plate)
            and hole in range(board.rules.states)
            and hole != board.cells[plate]
        ):
            self.state_chosen.emit(plate, hole)

    def _accepts(self, cell: int) -> bool:
        return self._responds and self.lamps.targets.responds(cell)

    def _is_live(self, cell: int) -> bool:
        """Whether pressing the cell one way or the other would do anything now."""
        if self.options.single_lamps or cell < 0 or not self._accepts(cell):
            return self._accepts(cell)
        board = self._shown_board()
        return board.allows(cell) or board.allows(~cell)

    def _press(self, cell: int, direction: int = 0) -> None:
        """Report a press, or flag it if the rules refuse it. With no direction, it is plain."""
        if not self._responds or cell not in self.lamps.targets.centres:
            return
        if cell < 0:
            self.hole_pressed.emit(~cell)
            return
        if not direction and self._slides:
            direction = self.marks.plain_direction(cell)
        board = self._shown_board()
        move = move_of(cell, direction or 1)
        if not self.options.single_lamps and (reason := board.refusal(move)):
            self.lamps.show_refusal(cell, board.stopped_by(move))
            self._refusal.start()
            announce(self, say(reason))
            self.refused.emit(cell)
        elif move >= 0:
            self.pressed.emit(cell)
        else:
            self.pressed_back.emit(cell)

    def _end_refusal(self) -> None:
        self.lamps.put(Mark.REFUSED, ())

    def _press_with_shift(self, cell: int) -> None:
        self._press(cell, -1 if self._has_other_way else 1)

    def _press_other_way(self, cell: int | None) -> None:
        if not self._has_other_way:
            self._ask_for_note(cell)
        elif cell is not None and cell >= 0:
            self._press(cell, -1)

    def _drag(self, cell: int) -> None:
        paints = self.options.single_lamps and not self.lamps.targets.is_plate(cell)
        if paints and cell >= 0 and self._accepts(cell):
            self.dragged.emit(cell)

    def _ask_for_note(self, cell: int | None) -> None:
        if self.options.takes_notes and cell is not None and cell >= 0 and self._accepts(cell):
            self.note_toggled.emit(cell)

    def _hover(self, cell: int | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            # A long name does not fit on its switch.
            is_switch = cell is not None and cell >= self.lamps.rules.size
            name = self.lamps.targets.name(cell) if cell and is_switch else ""
            self.viewport().setToolTip(plain_tip(name))
            self._show_pointers()

    def _lay_out(self) -> None:
        if self.board:
            self._hovered = None
            area = QRectF(self.viewport().rect())
            board = self._shown_board()
            self._pointer.forget_fingers()
            targets = Targets(
                board.rules,
                self.options.appearance,
                aspect=area.width() / max(1, area.height()),
                screenshot=self.options.screenshot,
                editing=self.options.single_lamps,
                holes=self.options.shows_holes,
            )
            has_tip = board.rules.two_way and not self.options.single_lamps
            tip = backward_tip(targets.appearance) if has_tip else ""
            self.setAccessibleDescription(
                tr("The lights are hidden.") if self.options.covered else tip
            )
            self.lamps.lay_out(
                board, targets, area, self._window_style.theme, self.devicePixelRatioF()
            )
            self.buttons.lay_out(board, targets)
            self._show_marks()
            self.viewport().update()  # Qt forgets part of a backdrop that has shrunk.

    def _show_marks(self) -> None:
        board = self._shown_board()
        marks = self._shown_marks()
        self.lamps.show_marks(marks)
        self.buttons.describe(board, marks)
        self._show_pointers()

    def _show_pointers(self) -> None:
        """Outline what a press would change, and show the keyboard's cursor."""
        if self._hovered is not None and self._is_live(self._hovered):
            self.lamps.put(Mark.HOVER, self.lamps.targets.preview(self._hovered))
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            # The keyboard's cursor shows a wiring as the pointer does.
            targets = self.lamps.targets
            cursor = self.buttons.cursor
            shows = self.buttons.cursor_shows and targets.hides_wiring and self._is_live(cursor)
            self.lamps.put(Mark.HOVER, targets.preview(cursor) if shows else ())
            self.viewport().unsetCursor()
        self.lamps.put(Mark.FOCUS, [self.buttons.cursor] if self.buttons.cursor_shows else ())
