"""The list beside the board: the steps, the switches, or what to check."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from lightsout_qt.screens.solve.entries import Badge, Entries
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.item_list import Item, ItemList
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

_BADGE_SIDE = 1.2  # In text heights.

_IS_DONE = {Badge.TO_DO: False, Badge.NEXT: False, Badge.DONE: True}


class EntryList(ItemList):
    """Shows a tool's `Entries`, whose rows are clicked like buttons."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(window_style, "", picture_side=_BADGE_SIDE, bold=False)
        self._entries = Entries("")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # It takes only spare room, so that the column around it never scrolls for it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.chosen.connect(self._run)

    def show_entries(self, entries: Entries) -> None:
        before = self._entries
        self._entries = entries
        self.setAccessibleName(entries.name)
        if entries.wraps:
            self.display([self._item(row) for row in range(entries.length)])
        else:
            self.display_many(entries.length, self._item)
        if entries.in_view is not None and entries.in_view != before.in_view:
            self.scrollTo(self.model().index(entries.in_view, 0))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A fast second click on a step is another press, unless the list has scrolled."""
        index = self.indexAt(event.position().toPoint())
        is_same_row = index.isValid() and index == self.currentIndex()
        if is_same_row and self.item(index.row()).checked is False:
            self._run(index.row())

    def _run(self, row: int) -> None:
        self._entries.at(row).command.run()

    def _item(self, row: int) -> Item:
        badge, command = self._entries.at(row)
        return Item(
            command.text,
            partial(_badge_picture, badge),
            highlighted=badge in (Badge.CHOSEN, Badge.NEXT),
            checked=_IS_DONE.get(badge),
        )


def _badge_picture(badge: Badge, theme: Theme, side: int, ratio: float) -> QPixmap:
    icon, colour = {
        Badge.TO_DO: ("circle", theme.muted),
        Badge.NEXT: ("circle", theme.text),
        Badge.DONE: ("tick", theme.good),
        Badge.RECORDED: ("tick", theme.good),
        Badge.CHOSEN: ("chevron", theme.text),
        Badge.LINK: ("chevron", theme.link),
        Badge.QUESTION: ("question", theme.muted),
        Badge.WARNING: ("warning", theme.text),
    }[badge]
    return icon_picture(icon, colour, side, ratio)
