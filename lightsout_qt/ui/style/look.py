"""The theme and text size in force, from the preferences, the system and the window's size."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from lightsout_qt.storage.store import Store
from lightsout_qt.ui.style.sizes import Arrangement, fit_for
from lightsout_qt.ui.style.style_sheet import palette, style_sheet
from lightsout_qt.ui.style.system_colours import SystemColours
from lightsout_qt.ui.style.theme import Theme, theme_for

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Look(QObject):
    changed = Signal()

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._window = store, window
        self.arrangement, self.font = fit_for(window.size())
        """`font` is the height of body text in pixels. Other lengths are multiples of it."""
        self.theme: Theme = theme_for(dark=False, high_contrast=False)
        self._applied: tuple[object, ...] = ()
        store.preferences_changed.connect(self._follow_preferences)
        self._system = SystemColours(window)
        self._system.changed.connect(self.refresh)
        self._follow_preferences()

    @property
    def animated(self) -> bool:
        return not self._store.preferences.reduced_motion

    @property
    def wide(self) -> bool:
        """Whether the controls stand beside the board."""
        return self.arrangement is not Arrangement.NARROW

    def em(self, factor: float) -> int:
        return round(self.font * factor)

    def refresh(self) -> None:
        preferences = self._store.preferences
        dark = self._system.dark if preferences.theme == "system" else preferences.theme == "dark"
        high_contrast = preferences.high_contrast or self._system.high_contrast
        self.theme = theme_for(dark=dark, high_contrast=high_contrast)
        self.arrangement, self.font = fit_for(self._window.size())
        if self._applied[:1] != (self.theme,):
            QApplication.setPalette(palette(self.theme))
        if self._applied[:2] != (self.theme, self.font):
            self._window.setStyleSheet(style_sheet(self.theme, self.font))
        if self._applied != (self.theme, self.font, self.arrangement):
            self._applied = self.theme, self.font, self.arrangement
            self.changed.emit()

    def _follow_preferences(self) -> None:
        # The title bar and native dialogs follow this.
        scheme = _SCHEMES.get(self._store.preferences.theme, Qt.ColorScheme.Unknown)
        QGuiApplication.styleHints().setColorScheme(scheme)
        self.refresh()
