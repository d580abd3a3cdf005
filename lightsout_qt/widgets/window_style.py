"""The theme and text size in force, from the preferences, the system and the window's size."""

from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLocale, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetrics,
    QGuiApplication,
    QPalette,
    QRawFont,
    QStyleHints,
)
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.theme import Theme, palette, style_sheet, theme_for

if TYPE_CHECKING:
    from PySide6.QtGui import QAccessibilityHints

# In pixels. A system font beyond the usual sizes is someone's need, and is never made smaller.
_SMALLEST_FONT = 12
_USUAL_FONT = 13
_LARGEST_USUAL_FONT = 15
_LARGEST_FONT = 44
_SMALLEST = QSize(320, 480)
_FIRST_WIDE = QSize(1140, 660)
_FIRST_NARROW = 1.43  # A narrow first window, as a multiple of the smallest one.
_MOST_OF_SCREEN = 0.94  # The rest is left for the first window's frame and title.

# These lengths are in text heights.
SIDEBAR = 14.0
RAIL = 4.8
BAR = 3.7
MARGIN = 0.8
PANEL = 21.0
"""The width of the controls beside a board."""
_SHORT_WINDOW = 36
_SLIM_PANEL = 17.0
_LEAST_BESIDE_BOARD = RAIL + _SLIM_PANEL + 2 * MARGIN
"""A window that leaves less than this beside a board of its full height is a narrow one."""
# Between these sizes, a window's text has the system's size. In a wide one only height counts.
_WIDE_SHRINKS_BELOW = QSize(1, 40)
_WIDE_GROWS_ABOVE = QSize(1, 45)
_NARROW_SHRINKS_BELOW = QSize(29, 42)
_NARROW_GROWS_ABOVE = QSize(34, 52)

_LEAST_FONT_SHARE = 0.8
"""Text shrinks to no less than this part of its size to make room for the sidebar."""
BOARD_SHARE = 0.865
"""The least part of a wide window's height that the board's view gets, down and across."""

# A letter of each script, and its usual fonts on Windows, macOS and Linux.
_CJK_FONTS = {
    QLocale.Script.SimplifiedHanScript: (
        "灯",
        "Microsoft YaHei UI",
        "PingFang SC",
        "Noto Sans CJK SC",
    ),
    QLocale.Script.JapaneseScript: ("あ", "Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"),
    QLocale.Script.KoreanScript: ("불", "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"),
}


class WindowShape(Enum):
    """Where the controls and the places stand."""

    NARROW = auto()
    """One column, with the places in a bar at the bottom."""
    RAIL = auto()
    """Controls beside the board, with the places in a slim column."""
    SIDEBAR = auto()
    """Controls beside the board, with the places in a column that tells their progress."""


def smallest_window() -> QSize:
    """The window's least size. A large system font widens it more than it heightens it."""
    zoom = _zoom()
    return QSize(round(_SMALLEST.width() * zoom), round(_SMALLEST.height() * (1 + zoom) / 2))


def first_window(screen: QSize) -> QSize:
    """The size at a first launch: wide if the screen allows."""
    room = screen * _MOST_OF_SCREEN
    wanted = _FIRST_WIDE * _zoom()
    wide = wanted.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).boundedTo(wanted)
    shape, _ = fit_for(wide)
    if shape is not WindowShape.NARROW and wide.height() >= smallest_window().height():
        return wide
    return (smallest_window() * _FIRST_NARROW).boundedTo(room)


def fit_for(window: QSize) -> tuple[WindowShape, int]:
    """The arrangement for a window of this size, and the height of its text in pixels.

    Text grows with a large window, and gives a little to keep the controls beside the board.
    """
    system = _system_font()
    least = _SMALLEST_FONT if system <= _LARGEST_USUAL_FONT else system
    wanted = max(least, _font_for(window, _WIDE_SHRINKS_BELOW, _WIDE_GROWS_ABOVE))
    beside = window.width() - BOARD_SHARE * window.height()
    with_sidebar = int(beside / (SIDEBAR + PANEL + 2 * MARGIN))
    if with_sidebar >= max(least, _LEAST_FONT_SHARE * wanted):
        return WindowShape.SIDEBAR, min(wanted, with_sidebar)
    if beside >= least * _LEAST_BESIDE_BOARD:
        with_rail = int(beside / (RAIL + PANEL + 2 * MARGIN))
        return WindowShape.RAIL, max(least, min(wanted, with_rail))
    narrow = _font_for(window, _NARROW_SHRINKS_BELOW, _NARROW_GROWS_ABOVE)
    return WindowShape.NARROW, max(least, narrow)


def _font_for(window: QSize, shrinks_below: QSize, grows_above: QSize) -> int:
    """The system's font size, unless the window in text heights is outside these two sizes."""

    def filling(size: QSize) -> int:
        return min(window.width() // size.width(), window.height() // size.height())

    shrunk = min(_system_font(), filling(shrinks_below))
    return min(max(shrunk, filling(grows_above)), _LARGEST_FONT)


def _language_font() -> QFont:
    """The system's font, unless it lacks the language's letters.

    Qt would borrow them, but in taller lines than it reports, and maybe another country's shapes.
    """
    font = QApplication.font()
    letter, *families = _CJK_FONTS.get(QLocale().script(), ("",))
    if letter and not QRawFont.fromFont(font).supportsCharacter(ord(letter)):
        font.setFamilies([*families, font.family()])
    return font


def _system_font() -> int:
    return max(QFontInfo(QApplication.font()).pixelSize(), _SMALLEST_FONT)


def _zoom() -> float:
    return 1 if _system_font() <= _LARGEST_USUAL_FONT else _system_font() / _USUAL_FONT


@cache
def _desktop_hints() -> tuple[QStyleHints, "QAccessibilityHints | None"]:
    """The desktop's hints, kept for good since PySide can crash once it collects their wrappers."""
    hints = QGuiApplication.styleHints()
    return hints, hints.accessibility() if hasattr(hints, "accessibility") else None  # Qt 6.10


class SystemColours(QObject):
    """What the desktop asks for: light or dark, and high contrast."""

    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._hints, self._needs = _desktop_hints()
        self._palette_is_dark = _system_palette_is_dark()
        self._hints.colorSchemeChanged.connect(self._read_again)
        if self._needs:
            self._needs.contrastPreferenceChanged.connect(self._read_again)
        # No signal tells of a change from one high-contrast theme to another.
        window.installEventFilter(self)

    @property
    def dark(self) -> bool:
        """Whether the desktop is dark. In high contrast, Windows tells only by its palette."""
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
    """Whether the system's palette is dark. The game's own covers it, and is lifted to see."""
    ours = QApplication.palette()
    QApplication.setPalette(QPalette())
    system = QApplication.palette()
    QApplication.setPalette(ours)
    return system.window().color().lightness() < system.windowText().color().lightness()


_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class WindowStyle(QObject):
    """The theme, the text size and the arrangement of one window."""

    changed = Signal()

    def __init__(self, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._store = store
        self._window = window
        self.arrangement, self.font = fit_for(window.size())
        """`font` is the height of body text in pixels. Other lengths are multiples of it."""
        self.panel_width = self._fitting_panel_width()
        self.theme: Theme = theme_for(dark=False, high_contrast=False)
        self._sheet_inputs: tuple[object, ...] = ()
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
        return self.arrangement is not WindowShape.NARROW

    @property
    def short(self) -> bool:
        """Whether a large font leaves the window so few lines that they must be spent with care."""
        return self._window.height() < _SHORT_WINDOW * self.font

    @property
    def stacking(self) -> QBoxLayout.Direction:
        """The direction for parts that stack beside the board, and share one line under it."""
        if self.wide:
            return QBoxLayout.Direction.TopToBottom
        return QBoxLayout.Direction.LeftToRight

    @property
    def line_height(self) -> int:
        """From one line of body text to the next, which differs from font to font."""
        font = _language_font()
        font.setPixelSize(self.font)
        return QFontMetrics(font).lineSpacing()

    def em(self, factor: float) -> int:
        """That many text heights, in pixels."""
        return round(self.font * factor)

    def refresh(self) -> None:
        """Follow the preferences, the system and the window's size, and signal any change."""
        preferences = self._store.preferences
        dark = self._system.dark if preferences.theme == "system" else preferences.theme == "dark"
        high_contrast = preferences.high_contrast or self._system.high_contrast
        self.theme = theme_for(dark=dark, high_contrast=high_contrast)
        before = (self.arrangement, self.panel_width)
        self.arrangement, self.font = fit_for(self._window.size())
        self.panel_width = self._fitting_panel_width()
        # Setting a style sheet polishes every widget, which is too slow for each step of a resize.
        sheet_inputs = (self.theme, self.font, self.short, _language_font().families())
        if sheet_inputs != self._sheet_inputs:
            self._sheet_inputs = sheet_inputs
            QApplication.setPalette(palette(self.theme))
            self._window.setStyleSheet(self._style_sheet())
            self.changed.emit()
        elif (self.arrangement, self.panel_width) != before:
            self.changed.emit()

    def _style_sheet(self) -> str:
        sheet = style_sheet(self.theme, self.font, self.line_height, short=self.short)
        families = _language_font().families()
        if families != QApplication.font().families():
            names = ", ".join(f'"{family}"' for family in families)
            sheet += f"QWidget {{ font-family: {names}; }}"
        return sheet

    def _fitting_panel_width(self) -> int:
        """The width of the controls beside a board, which is less where the board needs it."""
        beside = self._window.width() - BOARD_SHARE * self._window.height()
        has_room = beside >= self.font * (RAIL + PANEL)
        return self.em(PANEL if has_room else _SLIM_PANEL)

    def _follow_preferences(self) -> None:
        # The title bar and native dialogs follow this.
        scheme = _SCHEMES.get(self._store.preferences.theme, Qt.ColorScheme.Unknown)
        QGuiApplication.styleHints().setColorScheme(scheme)
        self.refresh()
