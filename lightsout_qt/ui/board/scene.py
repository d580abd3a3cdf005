"""The scene items of a board, and their animations. It holds no game state of its own."""

import math
from collections import Counter
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.sprites import Mark, Sprites
from lightsout_qt.ui.style.theme import Theme

CELEBRATION_MS = 700
_FADE_MS = 150
# The pulse ends by itself, so that a window left alone uses no processor time.
_PULSE_MS, _PULSES = 900, 4
_PADDING = 0.12
_LARGEST_PITCH = 1 / 3
_MARK_DEPTH = 10


class BoardScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._panel = self.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen))
        self._row_outline = self.addPath(QPainterPath())
        self._row_outline.setZValue(_MARK_DEPTH)
        self.veil = self.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen), QColor(8, 13, 27, 140))
        """Dims the lamps behind the win card."""
        self.veil.setZValue(_MARK_DEPTH)
        self.veil.hide()
        self._dark = self._new_item()
        self._layers: dict[int, list[QGraphicsPixmapItem]] = {1: [], 2: []}
        """For each lit state, one item for each cell. They fade in over the dark lamps."""
        self._marks: dict[Mark, dict[int, QGraphicsPixmapItem]] = {mark: {} for mark in Mark}
        self._spare_marks: list[QGraphicsPixmapItem] = []
        self._fading: dict[tuple[int, int], tuple[float, float]] = {}
        self._fade = self._animation(_FADE_MS, self._fade_step)
        self._fade.finished.connect(self._fading.clear)
        self._wave = self._animation(CELEBRATION_MS, self._wave_step)
        self._pulse = self._animation(_PULSE_MS, self._pulse_step)
        self._pulse.setLoopCount(_PULSES)
        self._wave_delays: list[float] = []
        self._cells: tuple[int, ...] = ()
        self.rules = Rules(1, 1)
        self.pitch = 1.0
        self.corner = QPointF()

    def lay_out(self, board: Board, area: QRectF, theme: Theme, ratio: float) -> None:
        self.setSceneRect(area)
        self.rules = rules = board.rules
        padding = min(area.width(), area.height()) * _PADDING / 5
        fitting = min(
            (area.width() - 2 * padding) / rules.columns,
            (area.height() - 2 * padding) / rules.rows,
            max(area.width(), area.height()) * _LARGEST_PITCH,
        )
        self.pitch = max(1, int(fitting * ratio)) / ratio
        grid = QRectF(0, 0, self.pitch * rules.columns, self.pitch * rules.rows)
        grid.moveCenter(area.center())
        self.corner = QPointF((grid.topLeft() * ratio).toPoint()) / ratio
        grid.moveTopLeft(self.corner)
        self._sprites = Sprites(theme, self.pitch, ratio, rules.states)
        panel = grid.adjusted(-padding, -padding, padding, padding)
        self._panel.setPath(_rounded(panel, padding + self.pitch / 8))
        self.veil.setPath(self._panel.path())
        self._panel.setBrush(QColor(theme.panel))
        self._place_lamps(rules)
        for mark, items in self._marks.items():
            shown = [cell for cell in items if cell < rules.size and mark is not Mark.HOVER]
            self.put(mark, ())
            self.put(mark, shown)
        self._cells = board.cells
        self._settle()

    def cell_rect(self, cell: int) -> QRectF:
        row, column = divmod(cell, self.rules.columns)
        x, y = self.corner.x() + column * self.pitch, self.corner.y() + row * self.pitch
        return QRectF(x, y, self.pitch, self.pitch)

    def cell_at(self, point: QPointF) -> int | None:
        offset = (point - self.corner) / self.pitch
        row, column = math.floor(offset.y()), math.floor(offset.x())
        inside = 0 <= row < self.rules.rows and 0 <= column < self.rules.columns
        return row * self.rules.columns + column if inside else None

    def show_cells(self, cells: tuple[int, ...], *, animated: bool) -> None:
        if cells == self._cells:
            return
        before, self._cells = self._cells, cells
        if not animated or self._wave.state() == QVariantAnimation.State.Running:
            self._settle()
            return
        moving = {cell for _, cell in self._fading}
        moving.update(cell for cell, state in enumerate(cells) if state != before[cell])
        self._fade.stop()
        for cell in moving:
            for state in range(1, self.rules.states):
                opacity = self._layers[state][cell].opacity()
                self._fading[state, cell] = opacity, float(cells[cell] == state)
        self._fade.start()
        self._fade_step(0)

    def show_marks(self, marks: Marks) -> None:
        for counts, once, twice in (
            (marks.ring_counts(), Mark.RING, Mark.RING_TWICE),
            (Counter(marks.diamonds), Mark.DIAMOND, Mark.DIAMOND_TWICE),
        ):
            self.put(once, (cell for cell, count in counts.items() if count == 1))
            self.put(twice, (cell for cell, count in counts.items() if count > 1))
        for cells, on_dark, on_light in (
            (marks.dots, Mark.DOT, Mark.DOT_ON_LIGHT),
            (marks.pencil, Mark.CROSS, Mark.CROSS_ON_LIGHT),
        ):
            self.put(on_dark, (cell for cell in cells if self._cells[cell] != 1))
            self.put(on_light, (cell for cell in cells if self._cells[cell] == 1))
        outline = QPainterPath()
        if marks.row is not None:
            row = self.cell_rect(marks.row * self.rules.columns)
            row.setWidth(self.pitch * self.rules.columns)
            outline = _rounded(row, self.pitch / 5)
        self._row_outline.setPen(
            QPen(QColor("white"), max(2, self.pitch / 30), Qt.PenStyle.DashLine)
        )
        self._row_outline.setPath(outline)

    def put(self, mark: Mark, cells: Iterable[int]) -> None:
        """Show `mark` on these cells and on no others."""
        items, wanted = self._marks[mark], set(cells)
        for cell in items.keys() - wanted:
            items[cell].hide()
            self._spare_marks.append(items.pop(cell))
        for cell in wanted - items.keys():
            item = self._spare_marks.pop() if self._spare_marks else self._new_item()
            item.setPixmap(sprite := self._sprites.mark(mark))
            half = sprite.deviceIndependentSize().width() / 2
            item.setOffset(-half, -half)
            item.setPos(self.cell_rect(cell).center())
            item.show()
            item.setZValue(_MARK_DEPTH + mark.value)
            item.setOpacity(0 if mark is Mark.RIPPLE else 1)
            item.setScale(1)
            items[cell] = item

    def pulse(self, cell: int | None) -> None:
        self._pulse.stop()
        self.put(Mark.RIPPLE, () if cell is None else [cell])
        if cell is not None:
            self._pulse.start()

    def celebrate(self, origin: int) -> None:
        """Send a wave of light across the board from the last press."""
        self._settle()
        centre = self.rules.position(origin)
        distances = [math.dist(centre, self.rules.position(c)) for c in range(self.rules.size)]
        furthest = max(*distances, 1)
        self._wave_delays = [distance / furthest / 2 for distance in distances]
        self._wave.start()

    def _place_lamps(self, rules: Rules) -> None:
        self._dark.setPixmap(self._sprites.dark_grid(rules.rows, rules.columns))
        self._dark.setPos(self.corner)
        for state, layer in self._layers.items():
            count = rules.size if state < rules.states else 0
            while len(layer) < count:
                layer.append(self._new_item())
                layer[-1].setZValue(state)
            while len(layer) > count:
                self.removeItem(layer.pop())
            if count:
                sprite = self._sprites.lamp(state)
                spill = (sprite.deviceIndependentSize().width() - self.pitch) / 2
                left, top = self.corner.x() - spill, self.corner.y() - spill
                for cell in range(count):
                    row, column = divmod(cell, rules.columns)
                    layer[cell].setPixmap(sprite)
                    layer[cell].setPos(left + column * self.pitch, top + row * self.pitch)

    def _new_item(self) -> QGraphicsPixmapItem:
        item = self.addPixmap(QPixmap())
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        return item

    def _settle(self) -> None:
        self._fade.stop()
        self._wave.stop()
        self._fading.clear()
        for state in range(1, self.rules.states):
            for item, shown in zip(self._layers[state], self._cells, strict=True):
                item.setOpacity(shown == state)

    def _animation(self, milliseconds: int, step: Callable[[float], None]) -> QVariantAnimation:
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        animation.valueChanged.connect(step)
        return animation

    def _fade_step(self, time: float) -> None:
        # It starts part of the way, so that the very first frame answers the click.
        progress = 1 - 0.75 * (1 - time) ** 2
        for (state, cell), (start, end) in self._fading.items():
            self._layers[state][cell].setOpacity(start + (end - start) * progress)

    def _wave_step(self, time: float) -> None:
        for item, state, delay in zip(
            self._layers[1], self._cells, self._wave_delays, strict=False
        ):
            phase = (time - delay) * 2
            flash = 0.85 * math.sin(math.pi * phase) if 0 < phase < 1 else 0
            item.setOpacity(abs((state == 1) - flash))

    def _pulse_step(self, time: float) -> None:
        for ripple in self._marks[Mark.RIPPLE].values():
            # On a board of tiny lamps the ripple reaches further, to be found at a glance.
            ripple.setScale(0.55 + time * max(0.5, 50 / self.pitch))
            ripple.setOpacity(1 - time**2)


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
