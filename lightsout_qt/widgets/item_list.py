"""The list that every screen uses: items with a picture and words, in rows or as tiles."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListView,
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from lightsout_qt.widgets.basics import CLICK_KEYS
from lightsout_qt.widgets.command import Handler
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

Index = QModelIndex | QPersistentModelIndex
Picture = Callable[[Theme, int, float], QPixmap]
"""Draws for a theme, a side and a pixel ratio, as `partial(board_picture, board)` does."""

SCROLL_BAR = 12
"""The pixels that are always kept free for a scroll bar, so that its coming moves nothing."""

# These lengths are in text heights.
_INSET = 0.4
_CARD_INSET = 0.7
_GAP = 0.6  # Between a picture and its words.
_SIGN = 1.3
_SIGN_TARGET = 2.4
_CORNER = 0.6
_SCROLL_STEP = 1.5  # Qt would scroll by whole items, and one turn of the wheel by a page of tiles.


class Sign(NamedTuple):
    """A small picture after an item's words. With `run` it is a button, which `keys` press too."""

    picture: Picture
    run: Handler | None = None
    keys: tuple[Qt.Key, ...] = ()


class Item(NamedTuple):
    """What one row or tile shows."""

    title: str
    picture: Picture
    detail: str = ""
    signs: tuple[Sign, ...] = ()
    description: str = ""
    """The tooltip, which a screen reader says too."""
    highlighted: bool = False
    checked: bool | None = None
    """Whether it is done, for an item that can be. The title then fades."""


class _Places(NamedTuple):
    """Where the parts of an item are drawn."""

    picture: QRect
    words: QRect
    signs: list[QRect]


class _Model(QStringListModel):
    """Items that are made when asked for. The base class counts them, far faster than Python."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.item_at: Callable[[int], Item] = [].__getitem__

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        item = self.item_at(index.row())
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{item.title}. {item.detail}" if item.detail else item.title
        if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleDescriptionRole):
            return item.description
        if role == Qt.ItemDataRole.CheckStateRole and item.checked is not None:
            return Qt.CheckState.Checked if item.checked else Qt.CheckState.Unchecked
        return None


class ItemList(QListView):
    """A list whose rows have a picture, a title over a detail, and signs at the end."""

    chosen = Signal(int)
    """The row that got a click, Enter or Space."""

    alignment = Qt.AlignmentFlag.AlignLeft

    def __init__(
        self,
        window_style: WindowStyle,
        name: str,
        *,
        picture_side: float = 3.2,
        bold: bool = True,
        cards: bool = False,
        selects: bool = False,
    ) -> None:
        """`picture_side` is in text heights, and `cards` gives every item a background.

        In a list that `selects`, a click only selects, and it takes a double click to choose.
        """
        super().__init__()
        self.window_style = window_style
        self.picture_side = picture_side
        self.bold = bold
        self.cards = cards
        self.wraps = True
        self._pictures: dict[int, QPixmap] = {}
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        if selects:
            self.doubleClicked.connect(self._choose)
        else:
            self.setSelectionMode(QListView.SelectionMode.NoSelection)
            self.clicked.connect(self._choose)
        window_style.changed.connect(self.lay_out)

    def display(self, items: Sequence[Item]) -> None:
        """Shows these items, whose words wrap."""
        self.wraps = True
        self._fill(len(items), items.__getitem__)

    def display_many(self, count: int, item_at: Callable[[int], Item]) -> None:
        """Shows items that are made only as they come into view, and so have one height."""
        self.wraps = False
        self._fill(count, item_at)

    def count(self) -> int:
        return self._model.rowCount()

    def item(self, row: int) -> Item:
        return self._model.item_at(row)

    def current_row(self) -> int:
        return self.currentIndex().row()

    def set_current_row(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def lay_out(self) -> None:
        """Measures and draws every item afresh."""
        self._pictures.clear()
        self.verticalScrollBar().setSingleStep(self.window_style.em(_SCROLL_STEP))
        self.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()  # Qt would wait, and draw items over each other meanwhile.
        self.scrollTo(self.currentIndex())

    def moveCursor(
        self, action: QListView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Left and Right go through the items in order, where Qt stops at the end of a line."""
        steps = {QListView.CursorAction.MoveLeft: -1, QListView.CursorAction.MoveRight: 1}
        if action in steps:
            return self._model.index(self.current_row() + steps[action])
        return super().moveCursor(action, modifiers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        signs = self.item(index.row()).signs if index.isValid() else ()
        if run := next((sign.run for sign in signs if event.key() in sign.keys), None):
            run()
        elif event.key() not in CLICK_KEYS:
            super().keyPressEvent(event)
        elif index.isValid() and not event.isAutoRepeat():
            self._choose(index)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return  # Qt takes any button for a click.
        point = event.position().toPoint()
        index = self.indexAt(point)
        if index.isValid() and index == self.currentIndex():
            item = self.item(index.row())
            boxes = self.places(item, self.visualRect(index)).signs
            for sign, box in zip(item.signs, boxes, strict=True):
                if sign.run and box.contains(point):
                    sign.run()
                    return
        super().mouseReleaseEvent(event)

    def columns(self) -> int:
        """How many items stand side by side."""
        return 1

    def item_size(self, row: int) -> QSize:
        """The size of a row, which is as tall as the tallest one beside it."""
        columns = self.columns()
        box = QRect(0, 0, (self.width() - SCROLL_BAR) // columns, 0)
        first = row - row % columns
        height = self.window_style.em(self.picture_side)
        for item in map(self.item, range(first, min(first + columns, self.count()))):
            height = max(height, sum(self.text_heights(item, self.places(item, box).words.width())))
        inset = _CARD_INSET if self.cards else _INSET
        return QSize(box.width(), height + self.window_style.em(2 * inset))

    def places(self, item: Item, box: QRect) -> _Places:
        """Where the parts of an item go in its box."""
        em = self.window_style.em
        side = em(self.picture_side)
        target = em(_SIGN_TARGET)
        inset = em(_CARD_INSET if self.cards else _INSET)
        picture = QRect(box.x() + inset, box.y() + (box.height() - side) // 2, side, side)
        words = box.adjusted(inset + side + em(_GAP), 0, -target * len(item.signs) - em(_INSET), 0)
        signs = [
            QRect(words.right() + place * target, box.y(), target, box.height())
            for place in range(len(item.signs))
        ]
        return _Places(picture, words, signs)

    def picture(self, row: int, item: Item, side: int) -> QPixmap:
        """The picture of a row, which is kept so that scrolling stays smooth."""
        if row not in self._pictures:
            draw = item.picture
            self._pictures[row] = draw(self.window_style.theme, side, self.devicePixelRatioF())
        return self._pictures[row]

    def fonts(self) -> tuple[QFont, QFont]:
        """The fonts of a title and of a detail."""
        title = self.font()
        if self.bold:
            title.setWeight(QFont.Weight.DemiBold)
        return title, self.font()

    def text_heights(self, item: Item, width: int) -> list[int]:
        """The heights that the title and the detail need in this width."""
        flags = Qt.TextFlag.TextWordWrap if self.wraps else Qt.TextFlag.TextSingleLine
        return [
            QFontMetrics(font).boundingRect(0, 0, width, 0, flags, text).height() if text else 0
            for text, font in zip((item.title, item.detail), self.fonts(), strict=True)
        ]

    def _fill(self, count: int, item_at: Callable[[int], Item]) -> None:
        self._model.item_at = item_at
        self.setUniformItemSizes(not self.wraps)
        if count != self.count():
            self._model.setStringList([""] * count)
        elif (current := self.currentIndex()).isValid():
            self._model.dataChanged.emit(current, current)  # A screen reader then says it again.
        self.lay_out()

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())


class TileList(ItemList):
    """A list whose items are tiles in full rows: a picture, over a title, over one sign."""

    alignment = Qt.AlignmentFlag.AlignHCenter

    # These are in text heights. Tiles scroll where their pictures would be smaller.
    SMALLEST_PICTURE = 5.6
    LARGEST_PICTURE = 15
    NARROWEST_TILE = 7.5
    COLUMNS = (6, 5, 4, 3, 2)

    def __init__(self, window_style: WindowStyle, name: str) -> None:
        super().__init__(window_style, name, bold=False, cards=True)
        self._side = 0
        self._tile = QSize()
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)

    def lay_out(self) -> None:
        if self.count():
            self._side, self._tile = self._fit(self.columns())
        super().lay_out()

    def columns(self) -> int:
        """The count that fills every row and leaves the pictures largest."""
        em = self.window_style.em
        words = (word for row in range(self.count()) for word in self.item(row).title.split())
        longest_word = max(map(self.fontMetrics().horizontalAdvance, words))
        narrowest = max(em(self.NARROWEST_TILE), longest_word + em(_INSET))
        most = (self.width() - SCROLL_BAR) // narrowest
        even = [count for count in self.COLUMNS if count <= most and self.count() % count == 0]
        return max(even or self.COLUMNS[-1:], key=lambda count: self._fit(count)[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Drops a fast second click, which would choose from the tiles that the first opened."""

    def item_size(self, row: int) -> QSize:
        return self._tile

    def places(self, item: Item, box: QRect) -> _Places:
        inset = self.window_style.em(_INSET)
        foot = self.window_style.em(_SIGN) + inset
        side = self._side
        picture = QRect(box.x() + (box.width() - side) // 2, box.y() + 2 * inset, side, side)
        words = box.adjusted(inset // 2, side + 2 * inset, -(inset // 2), -foot)
        return _Places(picture, words, [QRect(box.x(), words.bottom(), box.width(), foot - inset)])

    def _fit(self, columns: int) -> tuple[int, QSize]:
        """The side of a picture and the size of a tile, with this many columns."""
        em = self.window_style.em
        inset = em(_INSET)
        width = (self.width() - SCROLL_BAR) // columns
        items = map(self.item, range(self.count()))
        words = max(sum(self.text_heights(item, width - inset)) for item in items)
        rest = words + em(_SIGN) + 4 * inset
        across = width - 4 * inset
        down = self.height() // ceil(self.count() / columns) - rest
        side = min(across, max(down, em(self.SMALLEST_PICTURE)), em(self.LARGEST_PICTURE))
        return side, QSize(width, side + rest)


class _Delegate(QStyledItemDelegate):
    """Draws an item where its list places the parts."""

    def __init__(self, view: ItemList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.item_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        style = view.window_style
        item = view.item(index.row())
        places = view.places(item, option.rect)
        painter.save()
        self._draw_background(painter, item, option)
        picture = view.picture(index.row(), item, places.picture.width())
        painter.drawPixmap(places.picture.topLeft(), picture)
        self._draw_words(painter, item, places.words)
        for sign, box in zip(item.signs, places.signs, strict=True):
            pixmap = sign.picture(style.theme, style.em(_SIGN), view.devicePixelRatioF())
            view.style().drawItemPixmap(painter, box, Qt.AlignmentFlag.AlignCenter, pixmap)
        painter.restore()

    def _draw_background(self, painter: QPainter, item: Item, option: QStyleOptionViewItem) -> None:
        style = self._view.window_style
        theme = style.theme
        cards = self._view.cards
        fill = theme.surface if cards else "transparent"
        edge = theme.edge if cards else "transparent"
        if item.highlighted or option.state & QStyle.StateFlag.State_Selected:
            fill = theme.raised
            edge = theme.edge
        elif option.state & QStyle.StateFlag.State_MouseOver:
            fill = theme.raised if cards else theme.surface
        if option.state & QStyle.StateFlag.State_HasFocus:
            edge = theme.text
        # Half a pixel puts the outline on whole pixels, and cards leave a gap between them.
        gap = 0.5 + (style.em(_INSET / 2) if cards else 0)
        box = option.rect.toRectF().adjusted(gap, gap, -gap, -gap)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(edge))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, style.em(_CORNER), style.em(_CORNER))

    def _draw_words(self, painter: QPainter, item: Item, area: QRect) -> None:
        view = self._view
        theme = view.window_style.theme
        heights = view.text_heights(item, area.width())
        colours = (theme.muted if item.checked else theme.text, theme.muted)
        top = area.y() + (area.height() - sum(heights)) // 2
        lines = zip((item.title, item.detail), view.fonts(), colours, heights, strict=True)
        # Joining flags of two kinds is slow, unless they are plain numbers.
        flags = view.alignment.value | Qt.TextFlag.TextWordWrap.value
        for text, font, colour, height in lines:
            if not text:
                continue
            painter.setFont(font)
            painter.setPen(QColor(colour))
            # The end of a line often holds a count, so it is the middle that gives way.
            short = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideMiddle, area.width())
            box = QRect(area.x(), top, area.width(), height)
            painter.drawText(box, flags, text if view.wraps else short)
            top += height
