"""The lit lamps, which fade in and out over the dark ones, and the items that show them."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QVariantAnimation
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.board.placement import Placement
from lightsout_qt.core.puzzle.layout import Point


class ItemPool:
    """Scene items to use again, since making and deleting them takes longer than a frame."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._spare: list[QGraphicsPixmapItem] = []

    def place(
        self, sprite: QPixmap, placement: Placement, target: int, depth: int
    ) -> QGraphicsPixmapItem:
        item = self._spare.pop() if self._spare else new_item(self._scene)
        item.setPixmap(sprite)
        item.setPos(*placement.sprite_corner(sprite, target))
        item.setZValue(depth)
        item.setOpacity(1)
        item.show()
        return item

    def put_away(self, item: QGraphicsPixmapItem) -> None:
        item.hide()
        self._spare.append(item)

    def keep_spare(self, most: int) -> None:
        """Drop all but a few spare items. Even a hidden one is looked at in every frame."""
        while len(self._spare) > most:
            self._scene.removeItem(self._spare.pop())
        for item in self._spare:
            item.setPixmap(QPixmap())


def new_item(scene: QGraphicsScene) -> QGraphicsPixmapItem:
    """An empty scene item, set up to be quick to draw."""
    item = scene.addPixmap(QPixmap())
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


def animation(
    parent: QObject, milliseconds: int, step: Callable[[float], None]
) -> QVariantAnimation:
    """An animation that calls `step` with the time, from 0 to 1."""
    made = QVariantAnimation(parent, startValue=0.0, endValue=1.0, duration=milliseconds)
    made.valueChanged.connect(step)
    return made


CELEBRATION_MS = 700
_FADE_MS = 150
_MOST_ANIMATED = 700
"""More lamps than this are tiny and would make an animation stutter, so they change at once."""

Light = tuple[int, int]
"""A lamp, and one of its lit states."""


class Lights(QObject):
    """A sprite for each lamp that is not in state 0, which the backdrop shows."""

    def __init__(
        self, parent: QObject, items: ItemPool, place: Callable[[int, int], QGraphicsPixmapItem]
    ) -> None:
        super().__init__(parent)
        self._items = items
        self._place = place
        self.cells: tuple[int, ...] = ()
        self._shown: dict[Light, QGraphicsPixmapItem] = {}
        self._moving: set[Light] = set()
        self._fades: list[tuple[QGraphicsPixmapItem, float, float]] = []
        """Each fading item, with its first opacity and the change to make."""
        self._flashes: list[tuple[QGraphicsPixmapItem, bool, float]] = []
        """Each item of the wave, with whether its lamp is lit and when the wave reaches it."""
        self._fade = animation(self, _FADE_MS, self._fade_step)
        self._wave = animation(self, CELEBRATION_MS, self._wave_step)
        self._fade.finished.connect(self._settle)
        self._wave.finished.connect(self._settle)

    def reset(self, cells: tuple[int, ...]) -> None:
        """Place every lamp afresh, as after a change of size or theme."""
        self._settle()
        while self._shown:
            self._items.put_away(self._shown.popitem()[1])
        self.cells = (0,) * len(cells)
        self.show(cells, animated=False)

    def show(self, cells: tuple[int, ...], *, animated: bool) -> None:
        if cells == self.cells:
            return
        before = self.cells
        self.cells = cells
        for cell, (old, new) in enumerate(zip(before, cells, strict=True)):
            if old != new:
                self._moving.update((cell, state) for state in (old, new) if state)
        waving = self._wave.state() != QVariantAnimation.State.Stopped
        if not animated or waving or max(len(cells), len(self._moving)) > _MOST_ANIMATED:
            self._settle()
            return
        self._fade.stop()
        self._fades.clear()
        for cell, state in self._moving:
            start = self._shown[cell, state].opacity() if (cell, state) in self._shown else 0
            end = 1 if cells[cell] == state else 0
            self._fades.append((self._item(cell, state), start, end - start))
        self._fade.start()
        self._fade_step(0)

    def wave(self, origin: Point, centres: Sequence[Point]) -> None:
        """Flash each lamp in turn, outwards from `origin`."""
        self._settle()
        if len(self.cells) > _MOST_ANIMATED:
            return
        distances = [math.dist(origin, centre) for centre in centres]
        furthest = max(*distances, 1)
        for cell, state in enumerate(self.cells):
            light = (cell, state or 1)
            delay = distances[cell] / furthest / 2
            self._moving.add(light)
            self._flashes.append((self._item(*light), state != 0, delay))
        self._wave.start()
        self._wave_step(0)

    def _item(self, cell: int, state: int) -> QGraphicsPixmapItem:
        if (cell, state) not in self._shown:
            self._shown[cell, state] = self._place(cell, state)
        return self._shown[cell, state]

    def _settle(self) -> None:
        """End every animation, and leave each lamp as `cells` has it."""
        self._fade.stop()
        self._wave.stop()
        self._fades.clear()
        self._flashes.clear()
        ended = {(cell, state) for cell, state in self._moving if self.cells[cell] != state}
        for light in ended & self._shown.keys():
            self._items.put_away(self._shown.pop(light))
        for light in self._moving - ended:
            self._item(*light).setOpacity(1)
        self._moving.clear()

    def _fade_step(self, time: float) -> None:
        # It starts part of the way, so that the very first frame answers the click.
        progress = 1 - 0.75 * (1 - time) ** 2
        for item, start, change in self._fades:
            item.setOpacity(start + change * progress)

    def _wave_step(self, time: float) -> None:
        for item, lit, delay in self._flashes:
            phase = (time - delay) * 2
            flash = 0.85 * math.sin(math.pi * phase) if 0 < phase < 1 else 0
            item.setOpacity(1 - flash if lit else flash)
