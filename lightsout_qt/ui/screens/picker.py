"""Other games: a list of the presets and Custom, with a board to try the rules on."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyleOptionViewItem,
    QWidget,
)

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.catalog import game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.header import Header
from lightsout_qt.ui.parts.rules_form import RulesForm
from lightsout_qt.ui.parts.widgets import button, label, named
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.delegate import Index, ItemDelegate
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import preset_texts

_FIRST_CUSTOM = Rules(7, 7)
_PICTURE = 2.6  # In text heights.
_WRAPPED = Qt.TextFlag.TextWordWrap


def _one_press(rules: Rules) -> Board:
    """A dark board after one press, near the middle or, to show wrapping, in a corner."""
    middle = (rules.rows - 1) // 2 * rules.columns + (rules.columns - 1) // 2
    board = Board(rules, (0,) * rules.size).press(0 if rules.wrap else middle)
    return board.press(middle - 1) if rules.states > 2 and middle else board


class Entries(ItemDelegate):
    """A picture, then the game's name in bold over its explanation."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = QRect(0, 0, self.row_width(), 0)
        metrics, explanation = self.list.fontMetrics(), index.data().split("\n")[1]
        wrapped = metrics.boundingRect(self._text_area(row), _WRAPPED, explanation)
        return QSize(row.width(), metrics.height() + wrapped.height() + self.look.em(1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.draw_panel(painter, option)
        em, theme, row = self.look.em, self.look.theme, option.rect
        name, explanation = index.data().split("\n")
        picture = QRect(row.x() + em(0.4), row.y(), em(_PICTURE), row.height())
        index.data(Qt.ItemDataRole.DecorationRole).paint(painter, picture)
        area, font = self._text_area(row).adjusted(0, em(0.5), 0, 0), self.list.font()
        painter.setFont(font)
        painter.setPen(QColor(theme.muted))
        painter.drawText(
            area.translated(0, self.list.fontMetrics().height()), _WRAPPED, explanation
        )
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        painter.drawText(area, _WRAPPED, name)

    def _text_area(self, row: QRect) -> QRect:
        return row.adjusted(self.look.em(_PICTURE + 1), 0, -self.look.em(0.3), 0)


class PickerScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        look, session, go_back = host.look, host.session, host.back
        self._session, self._go_back = session, go_back
        self.games = named(QListWidget(), tr("Games"))
        self.games.setItemDelegate(Entries(look, self.games))
        self.games.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.games.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        custom = tr("Custom"), tr("Your own size and rules.")
        for name, line in (*(preset_texts()[key] for key in PRESETS), custom):
            QListWidgetItem(f"{name}\n{line}", self.games)
        self.form = RulesForm()
        self.preview = BoardView(look, self)
        header = Header(tr("Back"), go_back, tr("Other games"))
        header.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.top.addWidget(header)
        self.top.addWidget(self.games, 1)
        self.top.addWidget(self.form)
        self.body.addWidget(self.preview)
        self.bottom.addWidget(label(tr("Press a light to try the rules."), "caption"))
        self.bottom.addWidget(button(tr("Play"), self._play, "primary"))
        QWidget.setTabOrder(self.form.three_states, self.preview)

        self.form.show_rules(rules_for(session.store.recall("custom", game_key(_FIRST_CUSTOM))))
        playing = session.model.game.start.rules
        key = game_key(playing) if in_catalog(playing) else "classic"
        if key not in PRESETS:
            self.form.show_rules(playing)
        self.games.setCurrentRow(list(PRESETS).index(key) if key in PRESETS else len(PRESETS))
        self.games.currentRowChanged.connect(self._show_rules)
        self.games.itemDoubleClicked.connect(self._play)
        self.on_enter(self.games, self._play)
        self.form.changed.connect(self._show_rules)
        self.preview.pressed.connect(self._try_press)
        look.changed.connect(self._draw_icons)
        self._draw_icons()
        self._show_rules()

    def take_focus(self) -> None:
        self.games.setFocus()

    def _is_custom(self) -> bool:
        return self.games.currentRow() == len(PRESETS)

    def _rules(self) -> Rules:
        presets = list(PRESETS.values())
        return self.form.rules() if self._is_custom() else presets[self.games.currentRow()]

    def _draw_icons(self) -> None:
        side, ratio = self.look.em(_PICTURE), self.devicePixelRatioF()
        for row, rules in enumerate((*PRESETS.values(), _FIRST_CUSTOM)):
            picture = board_picture(_one_press(rules), self.look.theme, side, ratio)
            self.games.item(row).setIcon(picture)
        # Little taller than its rows, so that the preview gets what is left.
        self.games.setMaximumHeight(self.look.em(3.6 * self.games.count()))

    def _show_rules(self) -> None:
        self.form.setVisible(self._is_custom())
        self.preview.display(_one_press(self._rules()))
        QTimer.singleShot(0, self, self._show_current_row)

    def _show_current_row(self) -> None:
        self.games.scrollToItem(self.games.currentItem())

    def _try_press(self, cell: int) -> None:
        assert self.preview.board
        self.preview.display(self.preview.board.press(cell))

    def _play(self) -> None:
        rules = self._rules()
        if self._is_custom():
            self._session.store.remember("custom", game_key(rules))
        self._go_back()
        self._session.take_up(rules)
