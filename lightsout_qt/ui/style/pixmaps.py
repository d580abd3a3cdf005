"""A sheet to draw on, sharp at any pixel ratio."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
