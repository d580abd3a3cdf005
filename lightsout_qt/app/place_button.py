"""The button of one place."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lightsout_qt.widgets.basics import StateButton
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.window_style import WindowShape, WindowStyle

_ICON = 1.6  # In text heights.
# A long text shrinks as far as it stays legible, and is then cut short.
_SMALLEST_TEXT = 0.72
_SMALLEST_PIXELS = 9


class PlaceButton(StateButton):
    """An icon and a name, and in the sidebar a line of progress."""

    def __init__(self, window_style: WindowStyle, icon: str, parent: QWidget) -> None:
        super().__init__("", parent)
        self._window_style = window_style
        self._icon = icon
        self.progress = ""
        self.has_news = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_progress(self, line: str, *, has_news: bool = False) -> None:
        """Set the line under the name, and whether the icon has a dot."""
        self.progress = line
        self.has_news = has_news
        self.setAccessibleDescription(line)
        self.setToolTip(line)
        self.update()

    def minimumSizeHint(self) -> QSize:
        metrics = QFontMetrics(self._font(_SMALLEST_TEXT))
        return QSize(metrics.horizontalAdvance(self.text()), 2 * metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_backing(painter)
            if self._window_style.arrangement is WindowShape.SIDEBAR:
                self._draw_side_by_side(painter)
            else:
                self._draw_stacked(painter)

    def _draw_backing(self, painter: QPainter) -> None:
        theme = self._window_style.theme
        radius = self._window_style.em(0.7)
        is_ringed = self.hasFocus() or (self.isChecked() and theme.high_contrast)
        painter.setPen(QColor(theme.text if is_ringed else "transparent"))
        if self.isChecked() or self.underMouse():
            fill = QColor(theme.raised)
            fill.setAlphaF(0.6 if self.isChecked() else 0.3)
            painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def _draw_side_by_side(self, painter: QPainter) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        left = Qt.AlignmentFlag.AlignLeft
        self._draw_icon(painter, em(0.7), (self.height() - em(_ICON)) // 2)
        name = QRect(em(3), self.rect().center().y() - em(1.3), self.width() - em(3.2), em(1.4))
        painter.setPen(QColor(theme.text))
        self._write(painter, self.text(), self._font(1.05, QFont.Weight.DemiBold), name, left)
        painter.setPen(QColor(theme.muted))
        self._write(painter, self.progress, self._font(0.85), name.translated(0, em(1.35)), left)

    def _draw_stacked(self, painter: QPainter) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        top = (self.height() - em(2.9)) // 2
        self._draw_icon(painter, (self.width() - em(_ICON)) // 2, top)
        name = QRect(0, top + em(1.7), self.width(), em(1.25))
        painter.setPen(QColor(theme.text if self.isChecked() else theme.muted))
        self._write(painter, self.text(), self._font(0.8), name, Qt.AlignmentFlag.AlignHCenter)

    def _draw_icon(self, painter: QPainter, left: int, top: int) -> None:
        theme = self._window_style.theme
        side = self._window_style.em(_ICON)
        colour = theme.link if self.isChecked() else theme.muted
        picture = icon_picture(self._icon, colour, side, self.devicePixelRatioF())
        painter.drawPixmap(left, top, picture)
        if self.has_news:
            radius = self._window_style.em(0.28)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.star))
            painter.drawEllipse(QPointF(left + side, top + 2), radius, radius)

    def _font(self, size: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = self.font()
        font.setPixelSize(max(_SMALLEST_PIXELS, self._window_style.em(size)))
        font.setWeight(weight)
        return font

    def _write(
        self, painter: QPainter, text: str, font: QFont, box: QRect, side: Qt.AlignmentFlag
    ) -> None:
        if QFontMetrics(font).horizontalAdvance(text) > box.width():
            font = self._font(_SMALLEST_TEXT, font.weight())
        painter.setFont(font)
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, shown)
