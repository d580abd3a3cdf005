"""An invisible button over each lamp, since keyboards and screen readers cannot see scene items."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGraphicsView, QWidget

from lightsout_qt.board.marks import Marks, mark_words
from lightsout_qt.board.placement import Targets
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.layout import Arrow
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets.basics import CLICK_KEYS, StateButton
from lightsout_qt.widgets.keys import usual_key
from lightsout_qt.widgets.names import state_name

_AT_ONCE = 64
"""So many buttons are brought up to date without a pause. More wait until the frame is drawn."""
_BATCH_MS = 3
_FRAME_MS = 16
_STEPS: dict[int, Arrow] = {
    Qt.Key.Key_Up: Arrow.UP,
    Qt.Key.Key_Down: Arrow.DOWN,
    Qt.Key.Key_Left: Arrow.LEFT,
    Qt.Key.Key_Right: Arrow.RIGHT,
}
_LEAPS: dict[int, Arrow] = {
    Qt.Key.Key_PageUp: Arrow.UP,
    Qt.Key.Key_PageDown: Arrow.DOWN,
    Qt.Key.Key_Home: Arrow.LEFT,
    Qt.Key.Key_End: Arrow.RIGHT,
}
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class CellButtons(QObject):
    """A board's buttons. Thousands take seconds to make, so they are made a batch at a time."""

    pressed = Signal(int)
    pressed_back = Signal(int)
    slid = Signal(int, int)
    """Left (-1) or Right (1), on a plate."""
    note_toggled = Signal(int)
    cursor_changed = Signal()

    def __init__(self, view: QGraphicsView, cell_rect: Callable[[int], QRectF]) -> None:
        super().__init__(view)
        self._view = view
        self._cell_rect = cell_rect
        self._buttons: dict[int, CellButton] = {}
        # Without a group, checking a button makes Qt search through all its siblings.
        self._group = QButtonGroup(self, exclusive=False)
        self._stale: deque[int] = deque()
        self._undescribed: set[int] = set()
        self._board = Board(Rules(1, 1), (0,))
        self._targets = Targets(self._board.rules)
        self._words: dict[int, str] = {}
        self._keys_used = False
        self._next_batch = QTimer(self, singleShot=True)
        self._next_batch.timeout.connect(self._renew_batch)
        self.cursor = 0
        self.takes_notes = False
        self.leaves_click_keys = False

    def __getitem__(self, cell: int) -> "CellButton":
        return self._buttons.get(cell) or self._renew(cell)

    @property
    def cursor_shows(self) -> bool:
        """Whether the keyboard's cursor is drawn. Someone who plays by mouse never sees it."""
        return self._keys_used and self[self.cursor].hasFocus()

    def lay_out(self, board: Board, targets: Targets) -> None:
        had_focus = self.cursor in self._buttons and self[self.cursor].hasFocus()
        cursor = targets.successor(self.cursor, self._targets)
        before = self._board
        self._board = board
        self._targets = targets
        if board.rules.size == before.rules.size:
            self._show_states(before)
        self._renew(cursor)
        self.move_cursor(cursor, take_focus=had_focus)
        self._stale = deque(sorted({*targets.centres, *self._buttons}))
        self._next_batch.start(0)

    def describe(self, board: Board, marks: Marks) -> None:
        """Say each cell's state and marks."""
        before = self._words
        self._words = mark_words(marks, board.rules, self._targets.appearance)
        position = self._board
        self._board = board
        self._show_states(position)
        self._describe_all({cell for cell, _ in before.items() ^ self._words.items()})

    def _show_states(self, before: Board) -> None:
        old = before.cells
        new = self._board.cells
        self._describe_all({cell for cell, state in enumerate(new) if state != old[cell]})

    def _describe_all(self, cells: set[int]) -> None:
        if len(cells) > _AT_ONCE:
            self._undescribed |= cells
            self._next_batch.start(_FRAME_MS)
            cells = {self.cursor}
        for cell in cells:
            self._describe(cell)

    def _describe(self, cell: int) -> None:
        if cell not in self._buttons or cell not in self._targets.centres:
            return
        button = self._buttons[cell]
        rules = self._board.rules
        words = [self._words.get(cell)]
        state = self._board.cells[cell] if 0 <= cell < rules.size else None
        appearance = self._targets.appearance
        # Only our own lamps are on or off. An arrow or a pin has just its state's name.
        if state is not None and appearance.style is Style.LAMPS:
            button.setCheckable(True)
            button.show_checked(bool(state))
        else:
            button.show_checked(False)
            button.setCheckable(False)
        if state is not None and (rules.states > 2 or appearance.style is not Style.LAMPS):
            words.insert(0, state_name(state, rules.states, appearance))
        words.append(self._targets.remark(cell, dark=state == 0))
        button.setAccessibleDescription(", ".join(filter(None, words)))

    def _renew_batch(self) -> None:
        is_small = len(self._stale) + len(self._undescribed) <= _AT_ONCE
        deadline = QDeadlineTimer(-1 if is_small else _BATCH_MS, Qt.TimerType.PreciseTimer)
        while (self._stale or self._undescribed) and not deadline.hasExpired():
            if self._undescribed:
                self._describe(self._undescribed.pop())
            elif (cell := self._stale.popleft()) in self._targets.centres:
                self._renew(cell)
            else:
                self._buttons[cell].hide()
                self._buttons.pop(cell).deleteLater()
        if self._stale or self._undescribed:
            self._next_batch.start(0)

    def _renew(self, cell: int) -> "CellButton":
        """Make or update a cell's button: its name, its description and its place."""
        if cell not in self._buttons:
            # Screen readers find only those children of a view that are in its viewport.
            self._buttons[cell] = CellButton(cell, self, self._view.viewport())
            self._group.addButton(self._buttons[cell])
        button = self._buttons[cell]
        button.setAccessibleName(self._targets.name(cell))
        self._describe(cell)
        button.setGeometry(self._cell_rect(cell).toRect())
        button.show()
        return button

    def move_cursor(self, cell: int, *, take_focus: bool = True) -> None:
        """Make this cell the board's one Tab stop, at the view's own place in the order."""
        button = self[cell]
        before = self._buttons.get(self.cursor)
        self.cursor = cell
        if before:
            before.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(self._view, button)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if take_focus:
            button.setFocus()
        elif before and before is not button:
            before.clearFocus()  # Or Qt would bring the cursor back when the screen next shows.
        self.cursor_changed.emit()

    def point_at(self, cell: int) -> None:
        self._keys_used = False
        self.move_cursor(cell)

    def take_focus_event(self, cell: int, event: QFocusEvent) -> None:
        if event.gotFocus():
            self._keys_used = self._keys_used or event.reason() in _TAB_REASONS
            if cell != self.cursor and cell in self._targets.centres:
                self.move_cursor(cell)
        self.cursor_changed.emit()

    def take_key(self, cell: int, event: QKeyEvent) -> None:
        """Move the cursor, or press its cell, for a key that the cell's button received."""
        key = event.key()
        is_note = self.takes_notes and _is_note_key(event)
        if key in _STEPS:
            cell = self._targets.step(cell, _STEPS[key])
        elif key in _LEAPS:
            cell = self._targets.leap(cell, _LEAPS[key])
        elif (key not in CLICK_KEYS or self.leaves_click_keys) and not is_note:
            event.ignore()
            return
        self._keys_used = True
        self.move_cursor(cell)
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self._targets.is_plate(cell):
            self.slid.emit(cell, _STEPS[key].value[1])
        elif (is_note or key in CLICK_KEYS) and not event.isAutoRepeat():
            if is_note:
                self.note_toggled.emit(cell)
            elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.pressed_back.emit(cell)
            else:
                self.pressed.emit(cell)


class CellButton(StateButton):
    """What a screen reader finds, and what has the focus, in place of one cell."""

    def __init__(self, cell: int, group: CellButtons, parent: QWidget) -> None:
        super().__init__("", parent)
        self.cell = cell
        self._group = group
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def activate(self) -> None:
        self._group.pressed.emit(self.cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._group.take_key(self.cell, event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._group.take_focus_event(self.cell, event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._group.take_focus_event(self.cell, event)


def _is_note_key(event: QKeyEvent) -> bool:
    """M, or the key in its place on a keyboard that has no Latin letters."""
    if event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
        return False
    return usual_key(event) == Qt.Key.Key_M
