"""Asks which of several boards to open."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QListView, QWidget

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.widgets.basics import label, named
from lightsout_qt.widgets.dialog import Dialog
from lightsout_qt.widgets.i18n import tr, tr_count
from lightsout_qt.widgets.item_views import Index
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.theme import Theme

_ROOT = QModelIndex()


class _Boards(QAbstractListModel):
    """A picture is drawn only when it comes into view, as there can be a thousand."""

    def __init__(self, view: QListView, readings: Sequence[Reading], theme: Theme) -> None:
        super().__init__(view)
        self._view = view
        self._readings = readings
        self._theme = theme

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._readings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        reading = self._readings[index.row()]
        view = self._view
        if role == Qt.ItemDataRole.DecorationRole:
            side = view.iconSize().width()
            return board_picture(reading.board, self._theme, side, view.devicePixelRatioF())
        if role == Qt.ItemDataRole.DisplayRole:
            name = reading.name or tr("Board {number}", number=index.row() + 1)
            return f"{name}\n{game_name(reading.board.rules)}"
        return None


class BoardChoice(Dialog):
    """Asks which of the boards in a text to open."""

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        readings: Sequence[Reading],
        take: Callable[[Reading], None],
    ) -> None:
        super().__init__(parent, tr("Open a board"))
        question = tr_count(
            "There is %n board here. Which one?",
            "There are %n boards here. Which one?",
            len(readings),
        )
        self.list = boards = named(QListView(), question)
        side = 4 * self.fontMetrics().height()
        boards.setIconSize(QSize(side, side))
        boards.setUniformItemSizes(True)
        boards.setSpacing(2)
        boards.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        boards.setModel(model := _Boards(boards, readings, theme))
        boards.setCurrentIndex(model.index(0))
        self.content.addWidget(label(question, centred=False))
        self.content.addWidget(boards, 1)
        standard = QDialogButtonBox.StandardButton
        self.buttons.setStandardButtons(standard.Open | standard.Cancel)
        self.buttons.accepted.connect(self.accept)
        boards.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: take(readings[boards.currentIndex().row()]))
        self.resize(5 * side, 6 * side)
        boards.setFocus()
