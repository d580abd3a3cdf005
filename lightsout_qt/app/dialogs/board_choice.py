"""The dialog that asks which of several boards to open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.dialog import Dialog
from lightsout_qt.widgets.i18n import tr, tr_count
from lightsout_qt.widgets.item_list import Item, ItemList
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.window_style import WindowStyle


def _item(readings: Sequence[Reading], row: int) -> Item:
    reading = readings[row]
    name = reading.name or tr("Board {number}", number=row + 1)
    return Item(name, partial(board_picture, reading.board), game_name(reading.board.rules))


class BoardChoice(Dialog):
    """A list of the boards in a text, of which there can be a thousand."""

    def __init__(
        self,
        parent: QWidget,
        window_style: WindowStyle,
        readings: Sequence[Reading],
        take: Callable[[Reading], None],
    ) -> None:
        super().__init__(parent, tr("Open a board"))
        question = tr_count(
            "There is %n board here. Which one?",
            "There are %n boards here. Which one?",
            len(readings),
        )
        self.list = ItemList(window_style, question, picture_side=4, selects=True)
        self.list.display_many(len(readings), partial(_item, readings))
        self.list.set_current_row(0)
        self.content.addWidget(label(question, centred=False))
        self.content.addWidget(self.list, 1)
        standard = QDialogButtonBox.StandardButton
        self.buttons.setStandardButtons(standard.Open | standard.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.list.chosen.connect(self.accept)
        self.accepted.connect(lambda: take(readings[self.list.current_row()]))
        self.resize(window_style.em(24), window_style.em(29))
        self.list.setFocus()
