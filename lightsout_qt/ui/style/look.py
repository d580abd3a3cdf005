"""The theme and text size in force, from the preferences, the system and the window's size."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from lightsout_qt.storage.store import Store
from lightsout_qt.ui.style.system_colours import SystemColours
from lightsout_qt.ui.style.theme import Theme, palette, style_sheet, theme_for

# In pixels. A system font beyond the usual sizes is someone's need, and is never made smaller.
_SMALLEST_FONT, _USUAL_FONT, _LARGEST_USUAL_FONT, _LARGEST_FONT = 12, 13, 15, 44
_SMALLEST = QSize(320, 480)
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


def _system_font() -> int:
    return max(QFontInfo(QApplication.font()).pixelSize(), _SMALLEST_FONT)


def smallest_window() -> QSize:
    """A large system font needs more room, but the board does not grow with it."""
    zoom = 1 if _system_font() <= _LARGEST_USUAL_FONT else _system_font() / _USUAL_FONT
    return QSize(round(_SMALLEST.width() * zoom), round(_SMALLEST.height() * (1 + zoom) / 2))


class Look(QObject):
    changed = Signal()

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._window = store, window
        self.font = _system_font()
        """The height of body text in pixels. Other lengths are multiples of it."""
        self.theme: Theme = theme_for(dark=False, high_contrast=False)
        self._applied: tuple[object, ...] = ()
        store.preferences_changed.connect(self._follow_preferences)
        self._system = SystemColours(window)
        self._system.changed.connect(self.refresh)
        self._follow_preferences()

    @property
    def animated(self) -> bool:
        return not self._store.preferences.reduced_motion

    def em(self, factor: float) -> int:
        return round(self.font * factor)

    def refresh(self) -> None:
        preferences = self._store.preferences
        dark = self._system.dark if preferences.theme == "system" else preferences.theme == "dark"
        high_contrast = preferences.high_contrast or self._system.high_contrast
        self.theme = theme_for(dark=dark, high_contrast=high_contrast)
        self.font = self._font_for(self._window.size())
        if self._applied[:1] != (self.theme,):
            QApplication.setPalette(palette(self.theme))
        if self._applied != (self.theme, self.font):
            self._applied = self.theme, self.font
            self._window.setStyleSheet(style_sheet(self.theme, self.font))
            self.changed.emit()

    def _font_for(self, window: QSize) -> int:
        """Text grows with a large window, and gives a little in a very small one."""
        least = _system_font()
        if least <= _LARGEST_USUAL_FONT:
            least = max(_SMALLEST_FONT, min(least, window.width() // 27, window.height() // 40))
        return max(least, min(window.width() // 32, window.height() // 48, _LARGEST_FONT))

    def _follow_preferences(self) -> None:
        # The title bar and native dialogs follow this.
        scheme = _SCHEMES.get(self._store.preferences.theme, Qt.ColorScheme.Unknown)
        QGuiApplication.styleHints().setColorScheme(scheme)
        self.refresh()
