"""The sprites that are laid over the cells of a board, each as a scene item."""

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
        item = self._spare.pop() if self._spare else self._new_item()
        item.setPixmap(sprite)
        spill = (sprite.width() / placement.ratio - placement.pitch) / 2
        left, top = placement.corner(target)
        item.setPos(left - spill, top - spill)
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

    def _new_item(self) -> QGraphicsPixmapItem:
        item = self._scene.addPixmap(QPixmap())
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return item
