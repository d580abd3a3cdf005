"""An invisible button over each lamp, since keyboards and screen readers cannot see scene items."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from lightsout_qt.core.board import Board
from lightsout_qt.i18n import tr
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.widgets import StateButton

_PRESS_KEYS: tuple[int, ...] = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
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
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class CellButtons(QObject):
    pressed = Signal(int)
    cursor_changed = Signal()

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        # Screen readers find only those children of a view that are in its viewport.
        self._view, self._viewport = view, view.viewport()
        self._buttons: list[CellButton] = []
        self._board: Board | None = None
        self._descriptions: dict[int, str] = {}
        self._columns = self._count = 0
        self.cursor = 0
        self._keys_used = False

    def __getitem__(self, cell: int) -> "CellButton":
        return self._buttons[cell]

    @property
    def cursor_shows(self) -> bool:
        """Someone who plays by mouse never sees the keyboard's cursor."""
        return self._keys_used and self._buttons[self.cursor].hasFocus()

    def lay_out(self, board: Board, cell_rect: Callable[[int], QRectF]) -> None:
        rules = board.rules
        while len(self._buttons) < rules.size:
            self._buttons.append(CellButton(len(self._buttons), self, self._viewport))
        if (rules.size, rules.columns) != (self._count, self._columns):
            had_focus = self._buttons[self.cursor].hasFocus()
            for button in self._buttons[: rules.size]:
                row, column = rules.position(button.cell)
                button.setAccessibleName(tr("Row {row}, column {column}", row=row, column=column))
                button.show()
            self.move_cursor(0, take_focus=had_focus)
            for button in self._buttons[rules.size : self._count]:
                button.hide()
            self._count, self._columns, self._board = rules.size, rules.columns, None
        for button in self._buttons[: rules.size]:
            button.setGeometry(cell_rect(button.cell).toRect())

    def describe(self, board: Board, marks: Marks) -> None:
        for cell, state in enumerate(board.cells):
            if not self._board or self._board.cells[cell] != state:
                self._buttons[cell].show_checked(bool(state))
        descriptions = _descriptions(board, marks)
        for cell, _ in descriptions.items() ^ self._descriptions.items():
            self._buttons[cell].setAccessibleDescription(descriptions.get(cell, ""))
        self._board, self._descriptions = board, descriptions

    def move_cursor(self, cell: int, *, take_focus: bool = True) -> None:
        """The board is one Tab stop, at the view's own place in the order."""
        button, before = self._buttons[cell], self._buttons[self.cursor]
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
            if cell != self.cursor:
                self.move_cursor(cell)
        self.cursor_changed.emit()

    def take_key(self, cell: int, event: QKeyEvent) -> None:
        if event.key() in _PRESS_KEYS:
            self._keys_used = True
            self.move_cursor(cell)
            if not event.isAutoRepeat():
                self.pressed.emit(cell)
        elif event.key() in _MOVES:
            down, across = _MOVES[event.key()]
            row = min(max(cell // self._columns + down, 0), self._count // self._columns - 1)
            column = min(max(cell % self._columns + across, 0), self._columns - 1)
            self._keys_used = True
            self.move_cursor(row * self._columns + column)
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
    if marks.hint is not None:
        words.setdefault(marks.hint, []).append(tr("hint: press this one"))
    return {cell: ", ".join(parts) for cell, parts in words.items()}
