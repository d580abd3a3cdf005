"""The scene items that lay sprites over the cells of a board, and what moves them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.ui.board.placement import Placement


class Items:
    """Items are used again, since making and deleting them costs more than a frame has."""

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
        """Even a hidden item is looked at in every frame, and holds on to its picture."""
        while len(self._spare) > most:
            self._scene.removeItem(self._spare.pop())
        for item in self._spare:
            item.setPixmap(QPixmap())


def new_item(scene: QGraphicsScene) -> QGraphicsPixmapItem:
    item = scene.addPixmap(QPixmap())
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


def animation(
    parent: QObject, milliseconds: int, step: Callable[[float], None]
) -> QVariantAnimation:
    """Calls `step` with the time, from 0 to 1."""
    made = QVariantAnimation(parent, startValue=0.0, endValue=1.0, duration=milliseconds)
    made.valueChanged.connect(step)
    return made
