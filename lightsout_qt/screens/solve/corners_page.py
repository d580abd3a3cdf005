"""The page on which the player drags four corners round the board in a picture."""

from functools import partial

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
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QSpinBox, QWidget

from lightsout_qt.core.picture.reading import (
    MOST_A_SIDE,
    Arrangement,
    Corners,
    PictureHints,
    Point,
    box_corners,
    evenly_spread,
)
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.screens.solve.controls import Chip, Choices
from lightsout_qt.screens.solve.editor_page import VerdictLabel
from lightsout_qt.screens.solve.picture_bar import image_of
from lightsout_qt.screens.solve.picture_model import Framing, PictureModel
from lightsout_qt.widgets.basics import ENTER_KEYS, announce, button, label, named
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_STEP = 2
_LONG_STEP = 16
"""How far an arrow key moves a corner on the screen, without Shift and with it."""
_HANDLE = 1.1
"""The radius within which a corner can be grabbed, in text heights."""


class _Handle(QAbstractButton):
    """Takes the keyboard for one corner. The view draws it, and takes the mouse."""

    nudged = Signal(QPointF)

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setAccessibleDescription(tr("The arrow keys move it, and further with Shift."))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(event.key()):  # type: ignore[call-overload]
            is_long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.nudged.emit(way * (_LONG_STEP if is_long else _STEP))
        else:
            event.ignore()


class CornersView(QWidget):
    """A whole picture, with the corners and a dot where each lamp is expected."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._image = QImage()
        self._fitted = QImage()
        self._corners: list[QPointF] = []
        self._dots: list[Point] = []
        self._held: int | None = None
        self._box_start = QPointF()
        names = (
            *(tr("Top left corner"), tr("Top right corner")),
            *(tr("Bottom right corner"), tr("Bottom left corner")),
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

    def show_dots(self, dots: list[Point]) -> None:
        """In a square of side 1."""
        self._dots = dots
        self.update()

    def to_view(self) -> QTransform:
        """From the picture's pixels."""
        margin = 2 * self._window_style.em(_HANDLE)
        size = self._image.size()
        across = (self.width() - margin) / size.width()
        down = (self.height() - margin) / size.height()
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
            if min(box.width(), box.height()) > self._window_style.em(1):
                box = to_picture.mapRect(box)
                corners = box_corners(box.x(), box.y(), box.width(), box.height())
                self._place([QPointF(*corner) for corner in corners])

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._corners:
            return
        to_view = self.to_view()
        accent = QColor(self._window_style.theme.accent)
        area = to_view.mapRect(QRectF(self._image.rect()))
        outline = to_view.map(QPolygonF(self._corners))
        if self._fitted.isNull():
            size = (area.size() * self.devicePixelRatioF()).toSize()
            self._fitted = self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        outside = QPainterPath()
        outside.addRect(area)
        inside = QPainterPath()
        inside.addPolygon(outline)
        inside.closeSubpath()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(area, self._fitted)
            painter.fillPath(outside.subtracted(inside), QColor(0, 0, 0, 110))
            painter.strokePath(inside, QPen(QColor("black"), 4))
            painter.strokePath(inside, QPen(accent, 2))
            painter.setPen(QPen(QColor("black"), 1.2))
            painter.setBrush(accent)
            if QTransform.squareToQuad(outline, spread := QTransform()):
                radius = min(
                    4,
                    max(1.5, outline.boundingRect().width() / len(self._dots) ** 0.5 / 12),
                )
                for dot in self._dots:
                    painter.drawEllipse(spread.map(QPointF(*dot)), radius, radius)
            for handle, corner in zip(self.handles, outline.toList(), strict=True):
                radius = self._window_style.em(0.75 if handle.hasFocus() else 0.55)
                painter.setBrush(QColor("white") if handle.hasFocus() else accent)
                painter.drawEllipse(corner, radius, radius)

    def _corner_at(self, point: QPointF) -> int | None:
        apart = [QLineF(point, self.to_view().map(corner)).length() for corner in self._corners]
        return apart.index(min(apart)) if min(apart) <= self._window_style.em(_HANDLE) else None

    def _nudge(self, index: int, step: QPointF) -> None:
        self._move(index, self._corners[index] + step / self.to_view().m11())
        x, y = self.corners[index]
        announce(
            self, f"{100 * x / self._image.width():.0f}%, {100 * y / self._image.height():.0f}%"
        )

    def _move(self, index: int, point: QPointF) -> None:
        self._place([*self._corners[:index], point, *self._corners[index + 1 :]])

    def _place(self, corners: list[QPointF]) -> None:
        """A corner may leave the picture only as far as it can still be grabbed."""
        to_view = self.to_view()
        reach = self._window_style.em(_HANDLE)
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


class CornersPage(BoardScreen):
    """Its corners need only be near the board's, since the lamps are looked for within them."""

    def __init__(self, context: ScreenContext, pictures: PictureModel) -> None:
        super().__init__(context)
        self._pictures = pictures
        self._arrangement = Arrangement.GRID
        self._shown: Framing | None = None
        self.view = CornersView(context.window_style)
        self.status = VerdictLabel(context.window_style)
        self.rows, self.columns = boxes = [
            named(QSpinBox(minimum=1, maximum=MOST_A_SIDE), name)
            for name in (tr("Rows"), tr("Columns"))
        ]
        sizes = QHBoxLayout()
        for box in boxes:
            box.setObjectName("size")
            box.lineEdit().setAcceptDrops(False)  # A dropped picture is for the window.
            box.valueChanged.connect(self._show_dots)
            sizes.addWidget(label(box.accessibleName(), "muted", wrap=False))
            sizes.addWidget(box, 1)
        names = tr("Grid"), tr("Hexagons in rows"), tr("Hexagons in columns")
        self._arrangements = Choices(tr("Layout"), [Chip(name) for name in names])
        self._arrangements.chosen.connect(lambda index: self._arrange_as([*Arrangement][index]))
        self.top.addWidget(self.status)
        self.body.addWidget(self.view)
        self.aside.addWidget(self._arrangements)
        self.aside.addLayout(sizes)
        cancel = button(tr("Cancel"), pictures.stop_framing, "tool")
        done = button(tr("Done"), self._finish, "tool")
        done.setProperty("primary", True)
        self.aside.addWidget(ButtonRow(cancel, done, spacing=4))
        self.aside.addStretch()

    def display(self, framing: Framing) -> None:
        if framing is self._shown:
            return
        self._shown = framing
        hints = framing.hints
        assert hints.corners and hints.size and hints.arrangement
        self.view.display(image_of(framing.pixels), hints.corners)
        self._arrangement = hints.arrangement
        for box, value in zip(self._size_boxes(), hints.size, strict=True):
            box.setValue(value)
        self._arrange_as(hints.arrangement)
        self.status.say(
            tr("No board was found") if framing.found_nothing else tr("Where is the board?"),
            tr("Drag a box or its corners round the board, and set its rows and columns."),
        )

    def take_focus(self) -> None:
        self.view.handles[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _size_boxes(self) -> tuple[QSpinBox, QSpinBox]:
        """In the order of `PictureHints.size`."""
        is_turned = self._arrangement is Arrangement.HEX_COLUMNS
        return (self.columns, self.rows) if is_turned else (self.rows, self.columns)

    def _size(self) -> tuple[int, int]:
        lines, length = self._size_boxes()
        return lines.value(), length.value()

    def _arrange_as(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement
        self._arrangements.show_choice([*Arrangement].index(arrangement))
        self._show_dots()

    def _show_dots(self) -> None:
        self.view.show_dots(evenly_spread(self._arrangement, self._size()))

    def _finish(self) -> None:
        self._pictures.finish_framing(
            PictureHints(self.view.corners, self._size(), self._arrangement)
        )
