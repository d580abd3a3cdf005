"""A picture with four corners that the player drags round the board in it."""

from functools import partial
from math import sqrt

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from lightsout_qt.core.picture.reading import (
    Corners,
    Point,
    box_corners,
)
from lightsout_qt.widgets.basics import announce
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle

_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_STEP = 2
"""How many pixels of the screen an arrow key moves a corner."""
_LONG_STEP = 16
"""How many it moves a corner with Shift."""
_GRAB_RADIUS = 1.1
"""How near a corner a click grabs it, in text heights."""
_CORNER_RADIUS = 0.55
_FOCUSED_CORNER_RADIUS = 0.75
_SMALLEST_BOX = 1
"""A drag over fewer text heights than this is a slip of the mouse, and draws no box."""
_SHADE = QColor(0, 0, 0, 110)
"""What lies outside the corners is dimmed, but can still be made out."""


class _Handle(QAbstractButton):
    """An invisible button that takes the keyboard for one corner. The view takes the mouse."""

    nudged = Signal(QPointF)

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setAccessibleDescription(
            tr("The arrow keys move this corner. Hold Shift to move it further.")
        )
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The view draws the corner."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(event.key()):  # type: ignore[call-overload]
            is_long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.nudged.emit(way * (_LONG_STEP if is_long else _STEP))
        else:
            event.ignore()


class CornersView(QWidget):
    """A whole picture, with the corners and a spot where each lamp is expected."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._image = QImage()
        self._fitted = QImage()
        self._corners: list[QPointF] = []
        self._lamps: list[Point] = []
        self._held: int | None = None
        self._box_start = QPointF()
        names = (
            tr("Top left corner"),
            tr("Top right corner"),
            tr("Bottom right corner"),
            tr("Bottom left corner"),
        )
        self.handles = [_Handle(self, name) for name in names]
        for index, handle in enumerate(self.handles):
            handle.nudged.connect(partial(self._nudge, index))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMouseTracking(True)

    @property
    def corners(self) -> Corners:
        return tuple((corner.x(), corner.y()) for corner in self._corners)

    def display(self, image: QImage, corners: Corners) -> None:
        self._image = image
        self._fitted = QImage()
        self._place([QPointF(*corner) for corner in corners])

    def show_lamps(self, lamps: list[Point]) -> None:
        """Mark where lamps are expected, given as points in a square of side 1."""
        self._lamps = lamps
        self.update()

    def to_view(self) -> QTransform:
        """The transform from the picture's pixels to this widget's, which fits and centres it."""
        margin = 2 * self._window_style.em(_GRAB_RADIUS)
        size = self._image.size()
        across = (self.width() - margin) / size.width()
        down = (self.height() - margin) / size.height()
        # Before the first layout there may be no room, and a scale of 0 could not be inverted.
        scale = max(min(across, down), 1e-3)
        left = self.width() - scale * size.width()
        top = self.height() - scale * size.height()
        return QTransform(scale, 0, 0, scale, left // 2, top // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitted = QImage()
        if self._corners:
            self._place(self._corners)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._corner_at(event.position())
        self._box_start = event.position()
        if self._held is not None:
            self.handles[self._held].setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        to_picture = self.to_view().inverted()[0]
        if not event.buttons():
            on_corner = self._corner_at(point) is not None
            self.setCursor(
                Qt.CursorShape.SizeAllCursor if on_corner else Qt.CursorShape.CrossCursor
            )
        elif self._held is not None:
            self._move(self._held, to_picture.map(point))
        else:
            # A drag that starts anywhere else draws a new box.
            box = QRectF(self._box_start, point).normalized()
            if min(box.width(), box.height()) > self._window_style.em(_SMALLEST_BOX):
                box = to_picture.mapRect(box)
                corners = box_corners(box.x(), box.y(), box.width(), box.height())
                self._place([QPointF(*corner) for corner in corners])

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._corners:
            return
        outline = self.to_view().map(QPolygonF(self._corners))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_picture(painter, outline)
            painter.setPen(QPen(QColor("black"), 1.2))
            self._paint_lamps(painter, outline)
            self._paint_corners(painter, outline)

    def _paint_picture(self, painter: QPainter, outline: QPolygonF) -> None:
        area = self.to_view().mapRect(QRectF(self._image.rect()))
        if self._fitted.isNull():
            size = (area.size() * self.devicePixelRatioF()).toSize()
            self._fitted = self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(area, self._fitted)
        whole = QPainterPath()
        whole.addRect(area)
        inside = QPainterPath()
        inside.addPolygon(outline)
        inside.closeSubpath()
        painter.fillPath(whole.subtracted(inside), _SHADE)
        # The black edge keeps the line in sight on a picture of any colour.
        painter.strokePath(inside, QPen(QColor("black"), 4))
        painter.strokePath(inside, QPen(QColor(self._window_style.theme.accent), 2))

    def _paint_lamps(self, painter: QPainter, outline: QPolygonF) -> None:
        to_outline = QTransform()
        if not QTransform.squareToQuad(outline, to_outline):
            return
        # The spots shrink as the lamps crowd together, so that the picture shows between them.
        pitch = outline.boundingRect().width() / sqrt(len(self._lamps))
        radius = min(max(pitch / 12, 1.5), 4)
        painter.setBrush(QColor(self._window_style.theme.accent))
        for lamp in self._lamps:
            painter.drawEllipse(to_outline.map(QPointF(*lamp)), radius, radius)

    def _paint_corners(self, painter: QPainter, outline: QPolygonF) -> None:
        for handle, corner in zip(self.handles, outline.toList(), strict=True):
            has_focus = handle.hasFocus()
            radius = self._window_style.em(_FOCUSED_CORNER_RADIUS if has_focus else _CORNER_RADIUS)
            painter.setBrush(QColor("white" if has_focus else self._window_style.theme.accent))
            painter.drawEllipse(corner, radius, radius)

    def _corner_at(self, point: QPointF) -> int | None:
        apart = [QLineF(point, self.to_view().map(corner)).length() for corner in self._corners]
        nearest = min(apart)
        return apart.index(nearest) if nearest <= self._window_style.em(_GRAB_RADIUS) else None

    def _nudge(self, index: int, step: QPointF) -> None:
        self._move(index, self._corners[index] + step / self.to_view().m11())
        x, y = self.corners[index]
        announce(self, f"{x / self._image.width():.0%}, {y / self._image.height():.0%}")

    def _move(self, index: int, point: QPointF) -> None:
        self._place([*self._corners[:index], point, *self._corners[index + 1 :]])

    def _place(self, corners: list[QPointF]) -> None:
        """Move the corners. One may leave the picture only as far as it can still be grabbed."""
        to_view = self.to_view()
        reach = self._window_style.em(_GRAB_RADIUS)
        spare = reach / to_view.m11() / 3
        size = self._image.size()
        self._corners = [
            QPointF(
                min(max(corner.x(), -spare), size.width() + spare),
                min(max(corner.y(), -spare), size.height() + spare),
            )
            for corner in corners
        ]
        for handle, corner in zip(self.handles, self._corners, strict=True):
            middle = to_view.map(corner).toPoint()
            handle.setGeometry(QRect(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach))
        self.update()
