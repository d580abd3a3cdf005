"""The preferences dialog. Each change takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from lightsout_qt.storage.preferences import CHOICES
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.dialog import Dialog
from lightsout_qt.widgets.i18n import tr


class PreferencesDialog(Dialog):
    """The theme, and a check box for each switch."""

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, tr("Preferences"))
        themes = CHOICES["theme"]
        names = {"system": tr("Same as the system"), "light": tr("Light"), "dark": tr("Dark")}
        theme = QComboBox()
        theme.addItems([names[each] for each in themes])
        theme.setCurrentIndex(themes.index(store.preferences.theme))
        theme.currentIndexChanged.connect(lambda index: store.prefer("theme", themes[index]))
        form = QFormLayout(verticalSpacing=12, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        form.addRow(tr("Colours"), theme)
        boxes = []
        for name, text in (
            ("high_contrast", tr("High contrast")),
            ("reduced_motion", tr("Reduced motion")),
            ("sound", tr("Sound")),
            ("clock", tr("Show a running clock")),
        ):
            box = QCheckBox(text)
            box.setChecked(getattr(store.preferences, name))
            box.toggled.connect(partial(store.prefer, name))
            form.addRow(box)
            boxes.append(box)
        self.content.addLayout(form)
        self.tab_through(theme, *boxes)
