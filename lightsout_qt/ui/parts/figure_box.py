"""A large number over its caption."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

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
