"""What the desktop asks for: light or dark, and high contrast."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget


class SystemColours(QObject):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        # Kept, because PySide would take `_needs` for deleted when this went.
        self._hints = hints = QGuiApplication.styleHints()
        self._needs = hints.accessibility() if hasattr(hints, "accessibility") else None  # Qt 6.10
        self._palette_is_dark = _system_palette_is_dark()
        hints.colorSchemeChanged.connect(self._read_again)
        if self._needs:
            self._needs.contrastPreferenceChanged.connect(self._read_again)
        # No signal tells of a change from one high-contrast theme to another.
        window.installEventFilter(self)

    @property
    def dark(self) -> bool:
        """Windows names no scheme while it is in high contrast, so there the palette decides."""
        scheme = self._hints.colorScheme()
        if scheme == Qt.ColorScheme.Unknown:
            return self._palette_is_dark
        return scheme == Qt.ColorScheme.Dark

    @property
    def high_contrast(self) -> bool:
        needs = self._needs
        return bool(needs and needs.contrastPreference() == Qt.ContrastPreference.HighContrast)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ThemeChange:
            self._read_again()
        return False

    def _read_again(self) -> None:
        self._palette_is_dark = _system_palette_is_dark()
        self.changed.emit()


def _system_palette_is_dark() -> bool:
    """The game's own palette covers the system's, so it is lifted for a moment."""
    ours = QApplication.palette()
    QApplication.setPalette(QPalette())
    system = QApplication.palette()
    QApplication.setPalette(ours)
    return system.window().color().lightness() < system.windowText().color().lightness()
