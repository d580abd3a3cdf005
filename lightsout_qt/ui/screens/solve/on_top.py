"""Keeps the window above a game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from lightsout_qt.ui.text.i18n import tr

_ON_TOP = Qt.WindowType.WindowStaysOnTopHint


def why_not_on_top() -> str:
    if QGuiApplication.platformName().startswith("wayland"):
        return tr("On this desktop, choose Always on top in the menu of the window’s title bar.")
    return ""


def keep_on_top(window: QWidget, wanted: bool) -> None:
    """Through the native window, since `QWidget.setWindowFlag` would hide it and lose its place."""
    handle = window.windowHandle()
    if handle and bool(handle.flags() & _ON_TOP) != wanted:
        handle.setFlag(_ON_TOP, wanted)
        window.overrideWindowFlags(handle.flags())
