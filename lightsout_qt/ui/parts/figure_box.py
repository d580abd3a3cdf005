"""A large number over its caption."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.core.modes.display import Figure
from lightsout_qt.ui.parts.fitted_label import FittedLabel
from lightsout_qt.ui.text.i18n import say


class FigureBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value, self.caption = FittedLabel("figure"), FittedLabel("caption")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.value)
        layout.addWidget(self.caption)

    def display(self, figure: Figure) -> None:
        self.value.setText(figure.value)
        self.value.setAccessibleName(say(figure.spoken))
        self.caption.setText(say(figure.caption))


class FigureRow(QWidget):
    """A fixed number of figures, side by side."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._boxes = [FigureBox() for _ in range(count)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for box in self._boxes:
            row.addWidget(box, 1)

    def display(self, figures: Sequence[Figure]) -> None:
        for box, figure in zip(self._boxes, figures, strict=True):
            box.display(figure)
