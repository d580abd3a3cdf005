"""The scene items of a board, and their animations. It holds no game state of its own."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.backdrop import backdrop, panel_path
from lightsout_qt.ui.board.bodies import bodies_of, lamp_body, rounded
from lightsout_qt.ui.board.ink import INK, ink_on
from lightsout_qt.ui.board.items import Items
from lightsout_qt.ui.board.mark_art import Mark, Stamp
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.placement import Placement
from lightsout_qt.ui.board.sprites import Sprites
from lightsout_qt.ui.board.targets import Targets
from lightsout_qt.ui.style.theme import Theme

CELEBRATION_MS = 700
_FADE_MS = 150
# The pulse ends by itself, so that a window left alone uses no processor time.
_PULSE_MS, _PULSES = 900, 4
_MARK_DEPTH = 10

Light = tuple[int, int]
"""A lamp, and one of its lit states."""


class BoardScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop = self.addPixmap(QPixmap())
        self._backdrop.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._row_outline = self.addPath(QPainterPath())
        self._row_outline.setZValue(_MARK_DEPTH)
        self.veil = self.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen), QColor(8, 13, 27, 140))
        """Dims the lamps behind the win card."""
        self.veil.setZValue(_MARK_DEPTH)
        self.veil.hide()
        self._items = Items(self)
        self._lights: dict[Light, QGraphicsPixmapItem] = {}
        """They fade in over the dark lamps of the backdrop."""
        self._marks: dict[Mark, dict[tuple[int, Stamp], QGraphicsPixmapItem]] = {
            m: {} for m in Mark
        }
        self._fading: dict[Light, tuple[QGraphicsPixmapItem, float, float]] = {}
        self._fade = self._animation(_FADE_MS, self._fade_step)
        self._wave = self._animation(CELEBRATION_MS, self._wave_step)
        self._fade.finished.connect(self._settle)
        self._wave.finished.connect(self._settle)
        self._pulse = self._animation(_PULSE_MS, self._pulse_step)
        self._pulse.setLoopCount(_PULSES)
        self._ripple = self.addPixmap(QPixmap())
        self._ripple.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._ripple.setZValue(_MARK_DEPTH + Mark.RIPPLE.value)
        self._rippling: int | None = None
        self._wave_delays: list[float] = []
        self._cells: tuple[int, ...] = ()
        self.targets = Targets(Rules(1, 1))
        self.placement = Placement(self.targets, QRectF(0, 0, 1, 1), 1)

    @property
    def rules(self) -> Rules:
        return self.targets.rules

    @property
    def pitch(self) -> float:
        return self.placement.pitch

    def cell_rect(self, cell: int) -> QRectF:
        return self.placement.rect(cell)

    def cell_at(self, point: QPointF) -> int | None:
        return self.placement.target_at(point)

    def lay_out(
        self, board: Board, targets: Targets, area: QRectF, theme: Theme, ratio: float
    ) -> None:
        self.setSceneRect(area)
        for mark in Mark:
            self.put(mark, ())
        self._cells = ()
        self._settle()
        rules, self.targets = board.rules, targets
        self.placement = placement = Placement(targets, area, ratio)
        # While lamps are being wired to each other, they keep their shape.
        self._bodies = bodies_of(rules, bulbs=bool(rules.switches) or not targets.editing)
        self._is_light = [ink_on(QColor(dark)) == INK for _, dark in theme.lamps(rules.states)]
        self._sprites = Sprites(theme, self.pitch, ratio, rules.states)
        self._backdrop.setPixmap(backdrop(targets, self._bodies, placement, self._sprites, theme))
        self._backdrop.setPos(placement.panel.topLeft())
        self.veil.setPath(panel_path(placement))
        self._cells = board.cells
        self._settle()
        self._items.keep_spare(rules.size)
        self._place_ripple(self._rippling if self._rippling in targets.centres else None)

    def show_cells(self, cells: tuple[int, ...], *, animated: bool) -> None:
        if cells == self._cells:
            return
        before, self._cells = self._cells, cells
        if not animated or self._wave.state() == QVariantAnimation.State.Running:
            self._settle()
            return
        moving = set(self._fading)
        for cell, state in enumerate(cells):
            if state != before[cell]:
                moving.update((cell, lit) for lit in (state, before[cell]) if lit)
        self._fade.stop()
        for cell, state in moving:
            start = self._lights[cell, state].opacity() if (cell, state) in self._lights else 0
            end = float(cells[cell] == state)
            self._fading[cell, state] = self._light(cell, state), start, end - start
        self._fade.start()
        self._fade_step(0)

    def show_marks(self, marks: Marks) -> None:
        least = 1 if marks.counted else 2
        self._put_counted(Mark.RING, marks.ring_counts(), least)
        self._put_counted(Mark.DIAMOND, Counter(marks.diamonds), 2)
        self._put_counted(Mark.WIRED, Counter(marks.wired), 1 if self.rules.states > 2 else 2)
        self.put(Mark.DOT, marks.dots)
        self.put(Mark.CROSS, marks.pencil)
        self.put(Mark.CHOSEN, () if marks.chosen is None else [marks.chosen])
        self.put(Mark.UNWIRED, marks.unwired)
        self.put(Mark.SUSPECT, marks.suspects)
        row = QRectF()
        for lamp in () if marks.row is None else self.rules.frame.lines[marks.row]:
            row |= QRectF() if lamp is None else self.cell_rect(lamp)
        dashes = QPen(QColor("white"), max(2, self.pitch / 30), Qt.PenStyle.DashLine)
        self._row_outline.setPen(dashes)
        self._row_outline.setPath(rounded(row, self.pitch / 5))

    def put(self, mark: Mark, cells: Iterable[int]) -> None:
        """Show `mark` on these cells and on no others."""
        self._put_counted(mark, dict.fromkeys(cells, 0), 1)

    def pulse(self, cell: int | None) -> None:
        self._pulse.stop()
        self._place_ripple(cell)
        if cell is not None:
            self._pulse.start()

    def celebrate(self, origin: int) -> None:
        """Send a wave of light across the board from the last press."""
        self._settle()
        centres = self.rules.layout.centres
        distances = [math.dist(centres[origin], centre) for centre in centres[: self.rules.size]]
        furthest = max(*distances, 1)
        self._wave_delays = [distance / furthest / 2 for distance in distances]
        self._wave.start()

    def _put_counted(self, mark: Mark, counts: Mapping[int, int], least_shown: int) -> None:
        items = self._marks[mark]
        wanted = {
            (cell, self._stamp(mark, cell, count if count >= least_shown else 0))
            for cell, count in counts.items()
        }
        for key in items.keys() - wanted:
            self._items.put_away(items.pop(key))
        for cell, stamp in wanted - items.keys():
            sprite, depth = self._sprites.mark(stamp), _MARK_DEPTH + mark.value
            items[cell, stamp] = self._items.place(sprite, self.placement, cell, depth)

    def _stamp(self, mark: Mark, cell: int, count: int) -> Stamp:
        body = self._bodies[cell] if cell >= 0 else lamp_body(self.rules)
        takes_ink = mark in (Mark.DOT, Mark.CROSS) and cell < len(self._cells)
        return Stamp(mark, body, count, takes_ink and self._is_light[self._cells[cell]])

    def _place_ripple(self, cell: int | None) -> None:
        self._rippling = cell
        self._ripple.setOpacity(0)
        if cell is not None:
            self._ripple.setPixmap(sprite := self._sprites.mark(self._stamp(Mark.RIPPLE, cell, 0)))
            half = sprite.deviceIndependentSize().width() / 2
            self._ripple.setOffset(-half, -half)
            self._ripple.setPos(self.cell_rect(cell).center())

    def _light(self, cell: int, state: int) -> QGraphicsPixmapItem:
        if (cell, state) not in self._lights:
            sprite = self._sprites.lamp(self._bodies[cell], state)
            self._lights[cell, state] = self._items.place(sprite, self.placement, cell, state)
        return self._lights[cell, state]

    def _settle(self) -> None:
        self._fade.stop()
        self._wave.stop()
        self._fading.clear()
        lit = {(cell, state) for cell, state in enumerate(self._cells) if state}
        for light in self._lights.keys() - lit:
            self._items.put_away(self._lights.pop(light))
        for light in lit:
            self._light(*light).setOpacity(1)

    def _animation(self, milliseconds: int, step: Callable[[float], None]) -> QVariantAnimation:
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        animation.valueChanged.connect(step)
        return animation

    def _fade_step(self, time: float) -> None:
        # It starts part of the way, so that the very first frame answers the click.
        progress = 1 - 0.75 * (1 - time) ** 2
        for item, start, change in self._fading.values():
            item.setOpacity(start + change * progress)

    def _wave_step(self, time: float) -> None:
        for cell, (state, delay) in enumerate(zip(self._cells, self._wave_delays, strict=False)):
            phase = (time - delay) * 2
            flash = 0.85 * math.sin(math.pi * phase) if 0 < phase < 1 else 0
            self._light(cell, state or 1).setOpacity(abs(bool(state) - flash))

    def _pulse_step(self, time: float) -> None:
        if self._rippling is not None:
            # On a board of tiny lamps the ripple reaches further, to be found at a glance.
            self._ripple.setScale(0.55 + time * max(0.5, 50 / self.pitch))
            self._ripple.setOpacity(1 - time**2)
