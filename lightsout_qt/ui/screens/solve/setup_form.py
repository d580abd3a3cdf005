"""What kind of puzzle it is: layout, size, what a press changes, states and goal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QSizePolicy, QSpinBox, QWidget

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.settings import SIZES, Kind, kind_of, shapes_for
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import side_of
from lightsout_qt.core.puzzle.rules import STATES, Form, Goal, Rules, Shape
from lightsout_qt.play.editor_model import EditorModel
from lightsout_qt.ui.parts.command import Key
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.screens.solve.choices import Chip, Choices, Tile
from lightsout_qt.ui.screens.solve.pictures import kind_picture, shape_picture
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import goal_name, layout_name, shape_name

_SHAPES = shapes_for(Kind.GRID)
_GOALS = (Goal.OFF, Goal.ON, Goal.EQUAL, None)
_FOR_THE_DRAWING = (Key.Undo, Key.Redo, Key.Copy, Key.Paste)
_QUICK_SIZES = 7
_LEAST_QUICK = {Kind.ROW: 2, Kind.RING: 3, Kind.HEX: 2}


class _SizeBox(QSpinBox):
    def event(self, event: QEvent) -> bool:
        """Undo and Paste belong to the drawing, and the box would keep them for its digits."""
        if isinstance(event, QKeyEvent) and any(map(event.matches, _FOR_THE_DRAWING)):
            event.ignore()
            return False
        return super().event(event)


class SizeRow(QWidget):
    """The usual sizes take one click, and the box takes any."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.title = label(style="muted", centred=False, wrap=False)
        self._quick = Choices("", [Chip("") for _ in range(_QUICK_SIZES)], takes_focus=False)
        self.box, self._least = _SizeBox(), 1
        self.box.setKeyboardTracking(False)
        self.box.setObjectName("size")
        self.box.lineEdit().setAcceptDrops(False)  # A dropped board is for the window.
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._quick, 3)
        row.addWidget(self.box, 1)
        self._quick.chosen.connect(lambda index: self.chosen.emit(self._least + index))
        self.box.valueChanged.connect(self.chosen)

    def display(self, name: str, size: int, kind: Kind) -> None:
        self._least = _LEAST_QUICK.get(kind, 1)
        self.title.setText(name)
        self.box.setAccessibleName(name)
        with QSignalBlocker(self.box):
            self.box.setRange(SIZES[kind][0], max(size, SIZES[kind][-1]))
            self.box.setValue(size)
        for number, chip in enumerate(self._quick.chips, self._least):
            chip.setText(str(number))
            chip.setAccessibleName(f"{name}: {number}")
        index = size - self._least
        self._quick.show_choice(index if 0 <= index < _QUICK_SIZES else None)


class SetupForm(QWidget):
    def __init__(self, look: Look, bench: EditorModel) -> None:
        super().__init__()
        self._look, self._bench = look, bench
        self._shown: tuple[Rules, Tool] | None = None
        self.kinds = Choices(tr("Layout"), [self._kind_tile(kind) for kind in Kind])
        self.rows, self.columns = SizeRow(), SizeRow()
        self._press = label(style="muted", centred=False, wrap=False)
        self.shapes = Choices(tr("What a press flips"), [self._shape_tile(s) for s in _SHAPES])
        self.itself = QCheckBox(tr("Itself too"))
        self.itself.setToolTip(tr("The pressed lamp changes too"))
        self.wrap = QCheckBox(tr("Edges wrap"))
        name = tr("States")
        self.states = Choices(name, [Chip(str(count), f"{name}: {count}") for count in STATES])
        drawn = named(Chip(tr("Drawn")), tr("Draw the goal"))
        self.goals = Choices(tr("Goal"), [*(Chip(goal_name(goal)) for goal in Goal), drawn])
        self._lay_out()

        self.kinds.chosen.connect(lambda index: self._set(settings.with_kind, list(Kind)[index]))
        self.rows.chosen.connect(lambda rows: self._resize(rows, side_of(bench.desk.rules)))
        self.columns.chosen.connect(lambda size: self._resize(bench.desk.rules.rows, size))
        self.shapes.chosen.connect(lambda i: bench.edit(lambda desk: desk.with_shape(_SHAPES[i])))
        self.itself.toggled.connect(partial(self._set, settings.with_itself))
        self.wrap.toggled.connect(partial(self._set, settings.with_wrap))
        self.states.chosen.connect(lambda index: self._set(settings.with_states, STATES[index]))
        self.goals.chosen.connect(lambda i: bench.edit(lambda desk: desk.with_goal(_GOALS[i])))

    def display(self, desk: EditorState) -> None:
        if self._shown == (desk.rules, desk.tool):
            return
        self._shown = desk.rules, desk.tool
        rules, kind = desk.rules, kind_of(desk.rules)
        self.kinds.show_choice(list(Kind).index(kind))
        has_rows = kind in (Kind.GRID, Kind.SWITCHES)
        self.rows.display(tr("Rows"), rules.rows, Kind.GRID)
        self.rows.setEnabled(has_rows)  # Not hidden, so that nothing moves under the pointer.
        in_line = tr("Lamps") if kind in (Kind.ROW, Kind.RING) else tr("Side")
        self.columns.display(tr("Columns") if has_rows else in_line, side_of(rules), kind)
        self._display_press(rules, kind)
        self.states.show_choice(STATES.index(rules.states))
        self.goals.show_choice(_GOALS.index(None if desk.tool is Tool.GOAL else rules.named_goal))

    def _display_press(self, rules: Rules, kind: Kind) -> None:
        self._press.setText(tr("A press changes: {what}", what=_reach(rules)))
        for shape, tile in zip(_SHAPES, self.shapes.chips, strict=True):
            tile.setVisible(shape in shapes_for(kind))
        self.shapes.show_choice(_SHAPES.index(rules.shape) if rules.shape in _SHAPES else None)
        has_shape = rules.shape is not Shape.MATRIX
        for box, checked, applies in (
            (self.itself, rules.itself and has_shape, has_shape),
            (self.wrap, rules.wrap, has_shape and rules.form is Form.GRID),
        ):
            with QSignalBlocker(box):
                box.setChecked(checked)
            box.setEnabled(applies)

    def _lay_out(self) -> None:
        grid, checks = QGridLayout(self), QHBoxLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        checks.addWidget(self.itself)
        checks.addWidget(self.wrap)
        grid.addWidget(self.kinds, 0, 0, 1, 2)
        for row, size in enumerate((self.rows, self.columns), 1):
            grid.addWidget(size.title, row, 0)
            grid.addWidget(size, row, 1)
        grid.addWidget(label(tr("States"), "muted", centred=False, wrap=False), 3, 0)
        grid.addWidget(self.states, 3, 1)
        grid.addWidget(label(tr("Goal"), "muted", centred=False, wrap=False), 4, 0)
        grid.addWidget(self.goals, 4, 1)
        grid.addWidget(self._press, 5, 0, 1, 2, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(self.shapes, 6, 0, 1, 2)
        grid.addLayout(checks, 7, 0, 1, 2)

    def _kind_tile(self, kind: Kind) -> Tile:
        picture = partial(self._themed, partial(kind_picture, kind))
        if kind is Kind.SWITCHES:
            return Tile(self._look, picture, tr("Switches and lamps"), tr("Switches"))
        name = layout_name(Form(kind))
        return Tile(self._look, picture, name, tr("Hex") if kind is Kind.HEX else name)

    def _shape_tile(self, shape: Shape) -> Tile:
        name = tr("My own wiring") if shape is Shape.MATRIX else shape_name(shape)
        return Tile(self._look, partial(self._themed, partial(shape_picture, shape)), name)

    def _themed(self, draw: Callable[..., QPixmap], side: int, ratio: float) -> QPixmap:
        return draw(self._look.theme, side, ratio)

    def _resize(self, rows: int, size: int) -> None:
        self._set(settings.with_size, rows, size)

    def _set(self, setting: Callable[..., Board], *values: object) -> None:
        self._shown = None  # A refused change must not stay on show.
        self._bench.edit(lambda desk: desk.changed(lambda board: setting(board, *values)))


def _reach(rules: Rules) -> str:
    return {
        Shape.PLUS: tr("its neighbours"),
        Shape.X: tr("its diagonal neighbours"),
        Shape.SQUARE: tr("all eight around it"),
        Shape.ROW_COLUMN: tr("its row and column"),
        Shape.KNIGHT: tr("a knight’s move away"),
        Shape.MERLIN: tr("as in Merlin"),
        Shape.MATRIX: tr("what you wire to it"),
    }[rules.shape]
