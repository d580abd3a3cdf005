"""The buttons that go with the tool in hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.parts.rows import ButtonRow
from lightsout_qt.ui.parts.widgets import Button, StateButton, button
from lightsout_qt.ui.text.i18n import tr


class ToolRows(QWidget):
    def __init__(self, bench: EditorModel) -> None:
        super().__init__()
        self._bench = bench
        self._holes = self._toggle(tr("Holes"), Tool.HOLES, Tool.LIGHTS)
        self._holes.setToolTip(tr("Take cells out, or put them back"))
        self._drawing = ButtonRow(
            self._button(tr("Clear"), EditorState.cleared),
            self._button(tr("Fill"), EditorState.filled),
            self._button(tr("Invert"), EditorState.inverted),
            self._holes,
            spacing=4,
        )
        self._record = self._toggle(tr("Record"), Tool.RECORD, Tool.WIRE)
        self._record.setToolTip(tr("Learn the wiring from what a press does in your game"))
        self._for_chosen = (
            self._button(tr("Clear"), EditorState.cleared),
            self._button(tr("Remove"), EditorState.without_chosen),
        )
        self._for_chosen[1].setToolTip(tr("A switch goes. A lamp can no longer be pressed."))
        add = self._button(tr("+ Switch"), EditorState.with_new_switch)
        add.setAccessibleName(tr("Add a switch"))
        self._wiring = ButtonRow(self._record, add, *self._for_chosen, spacing=4)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._drawing)
        column.addWidget(self._wiring)

    def tallest(self, width: int) -> int:
        return max(row.heightForWidth(width) for row in (self._drawing, self._wiring))

    def display(self, desk: EditorState) -> None:
        self.setVisible(not desk.tool.lists)
        self._drawing.setVisible(not desk.tool.wires)
        self._wiring.setVisible(desk.tool.wires)
        self._holes.show_checked(desk.tool is Tool.HOLES)
        self._record.show_checked(desk.tool is Tool.RECORD)
        for each in self._for_chosen:
            each.setEnabled(desk.chosen is not None)

    def _button(self, text: str, change: Callable[[EditorState], EditorState]) -> Button:
        return button(text, lambda: self._bench.edit(change), "tool")

    def _toggle(self, text: str, on: Tool, off: Tool) -> StateButton:
        toggle = StateButton(text)
        toggle.setObjectName("tool")
        toggle.activated.connect(
            lambda: self._bench.edit(lambda desk: desk.using(off if desk.tool is on else on))
        )
        return toggle
