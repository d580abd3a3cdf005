"""Shows entries as a list whose rows are clicked like buttons."""

from functools import partial

from PySide6.QtCore import (
    QModelIndex,
    QObject,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate
from PySide6.QtWidgets import QStyleOptionViewItem as Option

from lightsout_qt.ui.parts.icons import Icon, icon_picture
from lightsout_qt.ui.parts.item_views import SCROLL_BAR, Index
from lightsout_qt.ui.screens.solve import pictures
from lightsout_qt.ui.screens.solve.entries import Badge, Entries
from lightsout_qt.ui.style.look import Look

Role = Qt.ItemDataRole
_TEXT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_CLICK_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_SIGNS = {Badge.QUESTION: "?", Badge.WARNING: "!"}
_CHECKS = {Badge.TO_DO: Qt.CheckState.Unchecked, Badge.DONE: Qt.CheckState.Checked}


class _Model(QStringListModel):
    """Qt counts the rows itself, since it asks how many there are thousands of times."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries = Entries("")

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not 0 <= index.row() < self.entries.length:
            return None
        if role == Role.CheckStateRole:
            return _CHECKS.get(self.entries.at(index.row()).badge)
        return self.entries.at(index.row()).text if role == Role.DisplayRole else None


class EntryList(QListView):
    picked = Signal(object)
    """The change that a clicked entry stands for."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look, self._model = look, _Model(self)
        self.setObjectName("entries")
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(self._pick)
        look.changed.connect(self.doItemsLayout)

    @property
    def entries(self) -> Entries:
        return self._model.entries

    def display(self, entries: Entries) -> None:
        model, before = self._model, self.entries
        self.setAccessibleName(entries.name)
        model.entries = entries
        if entries.wraps or (before.name, before.length) != (entries.name, entries.length):
            self.setUniformItemSizes(not entries.wraps)
            model.setStringList([""] * entries.length)
        elif (current := self.currentIndex()).isValid():
            model.dataChanged.emit(current, current)  # For a screen reader.
        self.viewport().update()
        if entries.in_view not in (None, before.in_view):
            self.scrollTo(model.index(entries.in_view or 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _CLICK_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._pick(self.currentIndex())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The list may have scrolled under the pointer, so a second click would tick too much."""

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and (change := self.entries.at(index.row()).change):
            self.picked.emit(change)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view, self._look = view, view.look

    def sizeHint(self, option: Option, index: Index) -> QSize:
        view, em = self._view, self._look.em
        row = QRect(0, 0, view.width() - SCROLL_BAR, 0)
        text = view.entries.at(index.row()).text
        metrics = view.fontMetrics()
        wrapped = metrics.boundingRect(self._text_area(row), _TEXT, text)
        needed = wrapped.height() if view.entries.wraps else metrics.height()
        return QSize(row.width(), needed + em(0.8 if self._look.wide else 0.45))

    def paint(self, painter: QPainter, option: Option, index: Index) -> None:
        entry, theme, em = self._view.entries.at(index.row()), self._look.theme, self._look.em
        row, flag = option.rect, QStyle.StateFlag
        is_hovered = entry.change and option.state & flag.State_MouseOver
        fill = theme.surface if is_hovered else "transparent"
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.text if option.state & flag.State_HasFocus else "transparent"))
        painter.setBrush(QColor(theme.raised if entry.badge is Badge.CHOSEN else fill))
        painter.drawRoundedRect(row.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), em(0.5), em(0.5))
        badge = QRect(row.x() + em(0.3), row.center().y() + 1 - em(0.65), em(1.3), em(1.3))
        self._draw_badge(painter, entry.badge, badge)
        painter.setPen(QColor(theme.muted if entry.badge is Badge.DONE else theme.text))
        area, text = self._text_area(row), entry.text
        if not self._view.entries.wraps:
            # The end of a step says how often to press, so it is the middle that gives way.
            text = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, area.width()
            )
        painter.drawText(area, _TEXT, text)
        painter.restore()

    def _text_area(self, row: QRect) -> QRect:
        return row.adjusted(self._look.em(2.1), 0, 0, 0)

    def _draw_badge(self, painter: QPainter, badge: Badge, box: QRect) -> None:
        theme = self._look.theme
        icons: dict[Badge, tuple[Icon, str]] = {
            Badge.DONE: (partial(pictures.ticked, paper=theme.window), theme.good),
            Badge.LINK: (pictures.arrow, theme.link),
            Badge.CHOSEN: (pictures.arrow, theme.text),
        }
        icon, colour = icons.get(badge, (pictures.circle, theme.muted))
        ratio = self._view.devicePixelRatioF()
        painter.drawPixmap(box.topLeft(), icon_picture(icon, colour, box.width(), ratio))
        if sign := _SIGNS.get(badge):
            painter.setPen(QColor(theme.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, sign)
