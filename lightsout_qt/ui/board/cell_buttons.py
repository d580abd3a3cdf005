"""An invisible button over each lamp, since keyboards and screen readers cannot see scene items."""

import sys
from collections import Counter, deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.parts.widgets import StateButton
from lightsout_qt.ui.text.i18n import tr

_PRESS_KEYS: tuple[int, ...] = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_FIRST_NON_LATIN = 0x370
_BATCH = 36
_FAR = 1000
_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Home: (0, -_FAR),
    Qt.Key.Key_End: (0, _FAR),
    Qt.Key.Key_PageUp: (-_FAR, 0),
    Qt.Key.Key_PageDown: (_FAR, 0),
}
_PLACE_OF_M = {"win32": 50, "darwin": 46}.get(sys.platform, 58)
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class CellButtons(QObject):
    """Thousands of widgets take seconds to make, so they are made a batch at a time."""

    pressed = Signal(int)
    pencilled = Signal(int)
    cursor_changed = Signal()

    def __init__(self, view: QGraphicsView, cell_rect: Callable[[int], QRectF]) -> None:
        super().__init__(view)
        self._view, self._cell_rect = view, cell_rect
        self._buttons: dict[int, CellButton] = {}
        self._stale: deque[int] = deque()
        self._rules = Rules(1, 1)
        self._cells: tuple[int, ...] = ()
        self._descriptions: dict[int, str] = {}
        self._keys_used = False
        self._next_batch = QTimer(self, singleShot=True, interval=0)
        self._next_batch.timeout.connect(self._renew_batch)
        self.cursor = 0
        self.takes_pencil = False

    def __getitem__(self, cell: int) -> "CellButton":
        return self._buttons.get(cell) or self._renew(cell)

    @property
    def cursor_shows(self) -> bool:
        """Someone who plays by mouse never sees the keyboard's cursor."""
        return self._keys_used and self[self.cursor].hasFocus()

    def lay_out(self, board: Board) -> None:
        other_rules = board.rules != self._rules or not self._buttons
        if not other_rules:
            self._show_states(board.cells)
        self._rules, self._cells = board.rules, board.cells
        if other_rules:
            self.move_cursor(0, take_focus=self[self.cursor].hasFocus())
        self._stale = deque(sorted({*range(board.rules.size), *self._buttons}))
        self._next_batch.start()

    def _show_states(self, cells: tuple[int, ...]) -> None:
        before, self._cells = self._cells, cells
        for cell, state in enumerate(cells):
            if state != before[cell] and cell in self._buttons:
                self._buttons[cell].show_checked(bool(state))

    def describe(self, board: Board, marks: Marks) -> None:
        self._show_states(board.cells)
        descriptions = _descriptions(board, marks)
        for cell, _ in descriptions.items() ^ self._descriptions.items():
            if cell in self._buttons:
                self._buttons[cell].setAccessibleDescription(descriptions.get(cell, ""))
        self._descriptions = descriptions

    def _renew_batch(self) -> None:
        for _ in range(min(_BATCH, len(self._stale))):
            cell = self._stale.popleft()
            if cell < self._rules.size:
                self._renew(cell)
            else:
                self._buttons[cell].hide()
                self._buttons.pop(cell).deleteLater()
        if self._stale:
            self._next_batch.start()

    def _renew(self, cell: int) -> "CellButton":
        if cell not in self._buttons:
            # Screen readers find only those children of a view that are in its viewport.
            self._buttons[cell] = CellButton(cell, self, self._view.viewport())
        button, (row, column) = self._buttons[cell], self._rules.position(cell)
        button.setAccessibleName(tr("Row {row}, column {column}", row=row, column=column))
        button.setAccessibleDescription(self._descriptions.get(cell, ""))
        button.show_checked(bool(self._cells[cell]))
        button.setGeometry(self._cell_rect(cell).toRect())
        button.show()
        return button

    def move_cursor(self, cell: int, *, take_focus: bool = True) -> None:
        """The board is one Tab stop, at the view's own place in the order."""
        button, before = self[cell], self[self.cursor]
        self.cursor = cell
        before.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(self._view, button)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if take_focus:
            button.setFocus()
        self.cursor_changed.emit()

    def point_at(self, cell: int) -> None:
        self._keys_used = False
        self.move_cursor(cell)

    def take_focus_event(self, cell: int, event: QFocusEvent) -> None:
        if event.gotFocus():
            self._keys_used = self._keys_used or event.reason() in _TAB_REASONS
            if cell != self.cursor and cell < self._rules.size:
                self.move_cursor(cell)
        self.cursor_changed.emit()

    def take_key(self, cell: int, event: QKeyEvent) -> None:
        if event.key() in _PRESS_KEYS:
            self._keys_used = True
            self.move_cursor(cell)
            if not event.isAutoRepeat():
                self.pressed.emit(cell)
        elif self.takes_pencil and _is_pencil_key(event):
            self._keys_used = True
            self.move_cursor(cell)
            if not event.isAutoRepeat():
                self.pencilled.emit(cell)
        elif event.key() in _MOVES:
            down, across = _MOVES[event.key()]
            rows, columns = self._rules.rows, self._rules.columns
            row = min(max(cell // columns + down, 0), rows - 1)
            column = min(max(cell % columns + across, 0), columns - 1)
            self._keys_used = True
            self.move_cursor(row * columns + column)
        else:
            event.ignore()


class CellButton(StateButton):
    def __init__(self, cell: int, group: CellButtons, parent: QWidget) -> None:
        super().__init__("", parent)
        self.cell, self._group = cell, group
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


def _is_pencil_key(event: QKeyEvent) -> bool:
    """M, or the key in its place on a keyboard that has no Latin letters."""
    if event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
        return False
    if event.key() in (Qt.Key.Key_M, ord("Ь")):
        return True
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return event.key() >= _FIRST_NON_LATIN and place == _PLACE_OF_M


def _descriptions(board: Board, marks: Marks) -> dict[int, str]:
    words: dict[int, list[str]] = {}
    if board.rules.states > 2:
        names = tr("off"), tr("yellow, one bar"), tr("pink, two bars")
        words = {cell: [names[state]] for cell, state in enumerate(board.cells)}
    for cells, once, twice in (
        (marks.rings, tr("ring"), tr("ring, press twice")),
        (marks.diamonds, tr("diamond"), tr("diamond, counts twice")),
    ):
        for cell, count in Counter(cells).items():
            words.setdefault(cell, []).append(once if count == 1 else twice)
    for marked, word in ((marks.dots, tr("dot")), (marks.pencil, tr("pencil mark"))):
        for cell in marked:
            words.setdefault(cell, []).append(word)
    if marks.hint is not None:
        words.setdefault(marks.hint, []).append(tr("hint: press this one"))
    return {cell: ", ".join(parts) for cell, parts in words.items()}
