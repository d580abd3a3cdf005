"""The table of a lock's links."""

from functools import partial
from itertools import product

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidget, QTableWidgetItem

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.screens.solve import phrases
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.widgets.basics import CLICK_KEYS, announce
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.names import link_name
from lightsout_qt.widgets.window_style import WindowStyle

_SIGNS = {1: "⇉", -1: "⇄", 0: ""}
_SIGN_SCALE = 1.4
_SMALLEST_CELL = 1.2  # In text heights.


class LinkTable(QTableWidget):
    """A row for each plate that is moved, and a column for each that may move with or against it.

    Plate 1 has the lowest row, as it has on the board.
    """

    def __init__(self, window_style: WindowStyle, editor: EditorModel) -> None:
        super().__init__()
        self._window_style = window_style
        self._editor = editor
        self.setAccessibleName(tr("Links"))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(window_style.em(_SMALLEST_CELL))

    def display(self, state: EditorState) -> None:
        plates = range(state.rules.size)
        if self.rowCount() != len(plates):
            self.setRowCount(len(plates))
            self.setColumnCount(len(plates))
            self.setCurrentCell(plates[-1], 0)
        self.setHorizontalHeaderLabels([str(plate + 1) for plate in plates])
        self.setVerticalHeaderLabels([_row_title(state, plate) for plate in reversed(plates)])
        for plate, other in product(plates, plates):
            self.setItem(plates[-1] - plate, other, self._link_item(state, plate, other))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        way = -1 if event.button() == Qt.MouseButton.RightButton else 1
        self._change(self.indexAt(event.position().toPoint()), way)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A fast second click counts like any other."""
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CLICK_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            way = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._change(self.currentIndex(), way)

    def _change(self, index: QModelIndex, way: int) -> None:
        if index.isValid():
            plate = self.rowCount() - 1 - index.row()
            edit = partial(wiring.with_next_link, plate=plate, other=index.column(), way=way)
            self._editor.edit(edit)
            announce(self, self.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole))

    def _link_item(self, state: EditorState, plate: int, other: int) -> QTableWidgetItem:
        theme = self._window_style.theme
        name = phrases.name_of(state, plate)
        item = QTableWidgetItem()
        if other == plate:
            item.setBackground(QColor(theme.muted))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
            return item
        link = state.rules.link(plate, other)
        words = f"{name}, {phrases.in_sentence(state, other)}: {link_name(link)}"
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * _SIGN_SCALE)
        item.setFont(font)
        item.setText(_SIGNS[link])
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setForeground(QColor(theme.good if link > 0 else theme.link))
        item.setToolTip(words)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
        return item


def _row_title(state: EditorState, plate: int) -> str:
    name = phrases.name_of(state, plate)
    return f"{name} ✓" if plate in state.recorded else name
