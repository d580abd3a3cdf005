"""A layout of titles beside their fields, in rows that can be hidden."""

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from lightsout_qt.widgets.basics import label


class FormGrid(QGridLayout):
    """A form. Once a row is hidden, `QFormLayout` gives fields that wrap the wrong heights."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._titles: dict[QWidget, QLabel] = {}
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(5)
        self.setColumnStretch(1, 1)

    def add_row(self, field: QWidget, title: QLabel | None = None) -> None:
        """Add a field beside its title, or across the whole width if it has none."""
        row = self.rowCount()
        if title:
            self._titles[field] = title
            self.addWidget(title, row, 0)
            self.addWidget(field, row, 1)
        else:
            self.addWidget(field, row, 0, 1, 2)

    def show_row(self, field: QWidget, shown: bool) -> None:
        field.setVisible(shown)
        if title := self._titles.get(field):
            title.setVisible(shown)


def row_title(text: str = "") -> QLabel:
    """The label beside a field."""
    return label(text, "muted", centred=False, wrap=False)
