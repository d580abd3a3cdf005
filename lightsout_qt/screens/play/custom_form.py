"""The controls for a custom game."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.puzzle.presets import CUSTOM_SHAPES, CUSTOM_SIZES, MAKERS, side_of
from lightsout_qt.core.puzzle.rules import STATES, Form, Goal, Rules
from lightsout_qt.widgets.basics import Widget, label, named
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.names import goal_name, layout_name, shape_name, states_in_words
from lightsout_qt.widgets.rows import ButtonRow, Segments

_FIRST_SIZES = {Form.ROW: 7, Form.RING: 8, Form.HEX: 3, Form.CUBE: 2}


def _control(widget: Widget, name: str) -> Widget:
    widget.setToolTip(name)
    return named(widget, name)


def _choice(name: str, texts: Iterable[str]) -> QComboBox:
    box = _control(QComboBox(), name)
    box.addItems(list(texts))
    return box


def _size_box(name: str, prefix: str, sizes: range) -> QSpinBox:
    box = QSpinBox(minimum=sizes[0], maximum=sizes[-1], prefix=prefix)
    box.setKeyboardTracking(False)
    return _control(box, name)


def _side_by_side(*widgets: QWidget) -> QWidget:
    line = QHBoxLayout(box := QWidget())
    line.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        line.addWidget(widget, 1)
    return box


class CustomForm(QWidget):
    """Layout, size, shape, goal and states, which together make `rules`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._form = _choice(tr("Layout"), map(layout_name, Form))
        self._rows = _size_box(tr("Rows"), "↕ ", CUSTOM_SIZES[Form.GRID])
        self._columns = _size_box(tr("Columns"), "↔ ", CUSTOM_SIZES[Form.GRID])
        self._sizes = {}
        for form, first in _FIRST_SIZES.items():
            name = tr("Lights") if form in (Form.ROW, Form.RING) else tr("Side")
            self._sizes[form] = _size_box(name, f"{name}: ", CUSTOM_SIZES[form])
            self._sizes[form].setValue(first)
        self._shape = _choice(tr("What a press flips"), map(shape_name, CUSTOM_SHAPES))
        self._goal = _choice(tr("Goal"), map(goal_name, Goal))
        self._wrap = QCheckBox(tr("Edges wrap"))
        self._others_only = QCheckBox(tr("Neighbours only"))
        self._others_only.setToolTip(tr("The pressed light does not change."))
        self._states = STATES[0]
        self._state_bar = Segments([str(states) for states in STATES])
        for states, segment in zip(STATES, self._state_bar.buttons, strict=True):
            named(segment, tr("Three states") if states == 3 else states_in_words(states))
        self._arrange()
        for spin in (self._rows, self._columns, *self._sizes.values()):
            spin.valueChanged.connect(self._follow)
        for box in (self._form, self._shape, self._goal):
            box.currentIndexChanged.connect(self._follow)
        for check in (self._wrap, self._others_only):
            check.toggled.connect(self._follow)
        self._state_bar.chosen.connect(self._choose_states)

    def rules(self) -> Rules:
        form = self._chosen_form()
        if form is Form.GRID:
            shape = CUSTOM_SHAPES[self._shape.currentIndex()]
            board = Rules(self._rows.value(), self._columns.value(), shape, self._wrap.isChecked())
        else:
            board = MAKERS[form](self._sizes[form].value())
        rules = replace(board, states=self._states, itself=not self._others_only.isChecked())
        return rules.with_goal(list(Goal)[self._goal.currentIndex()])

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            self._form.setCurrentIndex(list(Form).index(rules.form))
            if rules.form is Form.GRID:
                self._rows.setValue(rules.rows)
                self._columns.setValue(rules.columns)
            else:
                self._sizes[rules.form].setValue(side_of(rules))
            if rules.shape in CUSTOM_SHAPES:
                self._shape.setCurrentIndex(CUSTOM_SHAPES.index(rules.shape))
            self._goal.setCurrentIndex(list(Goal).index(rules.named_goal or Goal.OFF))
            self._wrap.setChecked(rules.wrap)
            self._others_only.setChecked(not rules.itself)
            self._choose_states(STATES.index(rules.states))

    def _arrange(self) -> None:
        sizes = self._rows, self._columns, *self._sizes.values()
        checks = self._wrap, self._others_only
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(ButtonRow(self._form, _side_by_side(*sizes)))
        column.addWidget(ButtonRow(self._shape, self._goal))
        column.addWidget(ButtonRow(*checks))
        column.addLayout(states := QHBoxLayout())
        states.addWidget(label(tr("States"), "muted", wrap=False))
        states.addWidget(self._state_bar, 1)
        choices = self._form, *sizes, self._shape, self._goal
        self.controls: list[QWidget] = [*choices, *checks, *self._state_bar.buttons]
        """In the order that Tab visits them."""

    def _chosen_form(self) -> Form:
        return list(Form)[self._form.currentIndex()]

    def _choose_states(self, index: int) -> None:
        self._states = STATES[index]
        self._state_bar.show_choice(index)
        self._follow()

    def _follow(self) -> None:
        chosen = self._chosen_form()
        for control in (self._rows, self._columns, self._shape, self._wrap):
            control.setVisible(chosen is Form.GRID)
        for form, size in self._sizes.items():
            size.setVisible(form is chosen)
        self.changed.emit()
