"""The controls for a custom game: size, shape, wrap and states."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.puzzle.catalog import CUSTOM_SHAPES, CUSTOM_SIDES
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import shape_name


def _side_box(name: str, arrow: str) -> QSpinBox:
    box = named(QSpinBox(minimum=CUSTOM_SIDES[0], maximum=CUSTOM_SIDES[-1]), name)
    box.setKeyboardTracking(False)
    box.setToolTip(name)
    box.setPrefix(f"{arrow} ")
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return box


class RulesForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows, self.columns = _side_box(tr("Rows"), "↕"), _side_box(tr("Columns"), "↔")
        self.shape = named(QComboBox(), tr("What a press flips"))
        self.shape.setToolTip(self.shape.accessibleName())
        self.shape.addItems([shape_name(shape) for shape in CUSTOM_SHAPES])
        self.wrap = QCheckBox(tr("Edges wrap"))
        self.three_states = QCheckBox(tr("Three states"))
        first, second = QHBoxLayout(), QHBoxLayout()
        first.addWidget(self.rows, 2)
        first.addWidget(label("×", wrap=False))
        first.addWidget(self.columns, 2)
        first.addWidget(self.shape, 3)
        second.addWidget(self.wrap)
        second.addWidget(self.three_states)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(first)
        layout.addLayout(second)
        for signal in (
            self.rows.valueChanged,
            self.columns.valueChanged,
            self.shape.currentIndexChanged,
            self.wrap.toggled,
            self.three_states.toggled,
        ):
            signal.connect(self.changed)

    def rules(self) -> Rules:
        return Rules(
            self.rows.value(),
            self.columns.value(),
            CUSTOM_SHAPES[self.shape.currentIndex()],
            self.wrap.isChecked(),
            3 if self.three_states.isChecked() else 2,
        )

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            self.rows.setValue(rules.rows)
            self.columns.setValue(rules.columns)
            if rules.shape in CUSTOM_SHAPES:
                self.shape.setCurrentIndex(CUSTOM_SHAPES.index(rules.shape))
            self.wrap.setChecked(rules.wrap)
            self.three_states.setChecked(rules.states > 2)
