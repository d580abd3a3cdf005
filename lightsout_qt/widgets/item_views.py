"""What the lists that draw their own items have in common."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from lightsout_qt.widgets.window_style import WindowStyle

Index = QModelIndex | QPersistentModelIndex
SCROLL_BAR = 12
"""The pixels to keep free for one."""


class EntryView(QListView):
    """A list with no frame, whose rows are as wide as it is and respond to the pointer."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self.window_style = window_style
        self.setObjectName("entries")
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        window_style.changed.connect(self.doItemsLayout)


class ItemDelegate(QStyledItemDelegate):
    """The base for items whose size follows the width of their list."""

    def __init__(self, window_style: WindowStyle, items: QListWidget) -> None:
        super().__init__(items)
        self.window_style = window_style
        self.list = items
        items.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.list.doItemsLayout()  # Qt would wait, and draw items over each other meanwhile.
        return False

    def row_width(self) -> int:
        """The same with or without a scroll bar, so that one appearing moves nothing."""
        return self.list.width() - SCROLL_BAR

    def draw_panel(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        """The background that shows hover and selection."""
        panel = QStyle.PrimitiveElement.PE_PanelItemViewItem
        self.list.style().drawPrimitive(panel, option, painter, self.list)
