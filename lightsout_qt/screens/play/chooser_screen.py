"""The list of games, and a board to try their rules on."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyleOptionViewItem, QWidget

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.board.painting import INK, WHITE, pen
from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.mode import Mode
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS, game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Form, Rules
from lightsout_qt.screens.play.custom_form import CustomForm
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.item_views import Index, ItemDelegate
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import preset_texts
from lightsout_qt.widgets.window_style import WindowStyle

_CUSTOM_PICTURE = Rules.ring(8, states=3)
_FIRST_CUSTOM = Rules(7, 7)
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
# In text heights.
_PICTURE_BESIDE_BOARD = 4.7
_PICTURE_OVER_BOARD = 2.7
_INSET = 0.4
_NARROWEST_ENTRY = 17
_ROOMY = 40


class GameItem(NamedTuple):
    """An entry of the list."""

    name: str
    explanation: str
    rules: Rules | None
    """None for Custom."""
    start: Callable[[int], Mode] | None = None
    """For a mode of its own, what makes it from a seed."""


def _choices() -> list[GameItem]:
    texts = preset_texts()
    entries = [mode.entry for mode in MODES.values() if mode.entry]
    return [
        *(GameItem(*texts[key], rules) for key, rules in PRESETS.items()),
        *(GameItem(say(e.title), say(e.explanation), e.start(0).rules, e.start) for e in entries),
        GameItem(tr("Custom"), tr("Your own size and rules."), None),
    ]


def sample(rules: Rules) -> Board:
    """A dark board after one press, where it shows most: near the middle, or over an edge."""
    layout = rules.layout
    dark = Board(rules, (0,) * rules.size)
    if rules.wrap or rules.form in (Form.RING, Form.CUBE):
        cell = 0
    else:
        middle = layout.width / 2, layout.height / 2
        cell = min(range(rules.size), key=lambda lamp: math.dist(middle, layout.centres[lamp]))
    # Further presses beside it bring out further colours.
    beside = [lamp for lamp in rules.changed_by(cell) if lamp != cell]
    if rules.ordered:  # Presses that lead to a dark board are allowed, unlike those from one.
        return dark.take_back(cell, *beside[:1])
    return dark.press_all([cell, *beside[: min(rules.states - 2, 2)]])


class GameList(QListWidget):
    """Each game with its picture, its name and its rule."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setAccessibleName(tr("Games"))
        self.setItemDelegate(_Entries(window_style, self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self._choices = _choices()
        for choice in self._choices:
            QListWidgetItem(f"{choice.name}\n{choice.explanation}", self)
        window_style.changed.connect(self._restyle)
        self._restyle()

    @property
    def choice(self) -> GameItem:
        return self._choices[self.currentRow()]

    def choose(self, rules: Rules) -> None:
        """The preset with these rules, or else Custom."""
        rows = (row for row, choice in enumerate(self._choices) if choice.rules in (rules, None))
        self.setCurrentRow(next(rows))

    def event(self, event: QEvent) -> bool:
        # A letter finds a game by its name here, whatever it does in play.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and _is_letter(event):
            event.accept()
            return True
        return super().event(event)

    def _restyle(self) -> None:
        side = _picture_side(self._window_style)
        ratio = self.devicePixelRatioF()
        for row, choice in enumerate(self._choices):
            board = sample(choice.rules or _CUSTOM_PICTURE)
            picture = board_picture(board, self._window_style.theme, side, ratio)
            if choice.start and choice.start(0).seconds_allowed:
                _add_clock(picture, side)
            self.item(row).setIcon(picture)


def _picture_side(window_style: WindowStyle) -> int:
    return window_style.em(_PICTURE_BESIDE_BOARD if window_style.wide else _PICTURE_OVER_BOARD)


def _is_letter(event: QKeyEvent) -> bool:
    return event.text().isalpha() and not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier


def _add_clock(picture: QPixmap, side: int) -> None:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side / 100, side / 100)
        painter.setPen(pen(WHITE, 6))
        painter.setBrush(INK)
        painter.drawEllipse(QPointF(), 31, 31)
        painter.drawPolyline([QPointF(0, -18), QPointF(), QPointF(13, 8)])


class _Entries(ItemDelegate):
    """An item's text is the game's name and, on a second line, its rule."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        columns = 2 if self.row_width() >= 2 * self.window_style.em(_NARROWEST_ENTRY) else 1
        width = self.row_width() // columns
        first = index.row() - index.row() % columns
        line = range(first, min(first + columns, self.list.count()))
        words = max(sum(self._heights(self.list.item(row).text(), width)) for row in line)
        return QSize(
            width, max(words, _picture_side(self.window_style)) + 2 * self.window_style.em(_INSET)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.draw_panel(painter, option)
        entry = option.rect
        theme = self.window_style.theme
        inset = self.window_style.em(_INSET)
        picture = QRect(
            entry.x() + inset, entry.y(), _picture_side(self.window_style), entry.height()
        )
        index.data(Qt.ItemDataRole.DecorationRole).paint(painter, picture)
        heights = self._heights(index.data(), entry.width())
        area = self._words_area(entry.width()).translated(entry.topLeft())
        area.translate(0, (entry.height() - sum(heights)) // 2)
        painter.setPen(QColor(theme.text))
        for text, font, height in zip(
            index.data().split("\n"), self._fonts(), heights, strict=True
        ):
            area.setHeight(height)
            painter.setFont(font)
            painter.drawText(area, _WRAPPED, text)
            area.translate(0, height)

    def _fonts(self) -> tuple[QFont, QFont]:
        """Those of the name and of the rule."""
        bold = self.list.font()
        bold.setWeight(QFont.Weight.Bold)
        return bold, self.list.font()

    def _words_area(self, width: int) -> QRect:
        left = _picture_side(self.window_style) + self.window_style.em(1)
        return QRect(left, 0, width - left - self.window_style.em(_INSET), 0)

    def _heights(self, text: str, width: int) -> list[int]:
        return [
            QFontMetrics(font).boundingRect(self._words_area(width), _WRAPPED, part).height()
            for part, font in zip(text.split("\n"), self._fonts(), strict=True)
        ]


class ChooserScreen(BoardScreen):
    """The list takes the board's usual place, and shares it with the board in a narrow window."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.games = GameList(self.window_style)
        self.form = CustomForm()
        self._after_layout = QTimer(self, singleShot=True, interval=0)
        self._after_layout.timeout.connect(self._show_current_row)
        self.preview = BoardView(self.window_style, self)
        self._caption = FittedLabel("")
        self._play_button = button(tr("Play"), self._play, "primary")
        self._header = TitleBar(tr("Back"), context.back, tr("Other games"))
        self.body.addWidget(self.games, 3)
        self.bottom.addWidget(self.form)
        self.bottom.addWidget(self._caption)
        self.bottom.addWidget(self._play_button)

        self.form.show_rules(
            rules_for(self.session.store.remembered.custom_game or game_key(_FIRST_CUSTOM))
        )
        playing = self.session.model.game.start.rules
        self.games.choose(playing if in_catalog(playing) else CLASSIC)
        if not self.games.choice.rules:
            self.form.show_rules(playing)
        self.games.currentRowChanged.connect(self._show_rules)
        self.games.itemDoubleClicked.connect(self._play)
        self.on_enter(self.games, self._play)
        self.form.changed.connect(self._show_rules)
        self.preview.pressed.connect(self._try_press)
        self.window_style.changed.connect(self._fit)
        self._show_rules()

    def take_focus(self) -> None:
        self.games.setFocus()

    def _rules(self) -> Rules:
        return self.games.choice.rules or self.form.rules()

    def _show_rules(self) -> None:
        self.preview.display(sample(self._rules()))
        self._play_button.setEnabled(in_catalog(self._rules()))
        self._fit()
        if not self._play_button.isEnabled():
            announce(self, self._caption.text())

    def _fit(self) -> None:
        wide = self.window_style.wide
        is_custom = not self.games.choice.rules
        column = self.aside if wide else self.body
        if column.indexOf(self.preview) < 0:
            column.addWidget(self.preview, 2)
            (self.body if wide else self.top).insertWidget(0, self._header)
            self._set_tab_order()
        self.form.setVisible(is_custom)
        # In a narrow window the form takes the room of most entries.
        is_roomy = wide or self.height() > self.window_style.em(_ROOMY)
        entries = 2 if is_roomy else 1
        folded = entries * self.games.sizeHintForRow(self.games.currentRow())
        self.games.setMaximumHeight(folded if is_custom and not wide else self.maximumHeight())
        self._caption.setFixedHeight(self.window_style.line_height * (3 if wide else 1 + is_custom))
        self._caption.setText(self._advice())
        # A short window has room beside the form for the board or for the advice.
        is_crowded = is_custom and not is_roomy
        can_play = self._play_button.isEnabled()
        self.preview.setVisible(can_play or not is_crowded)
        self._caption.setVisible(not (can_play and is_crowded))
        self.arrange()
        self._after_layout.start()

    def _set_tab_order(self) -> None:
        stops = (self._header.back, self.games, *self.form.controls, self._play_button)
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _advice(self) -> str:
        if not self._play_button.isEnabled():
            return tr("These rules make no puzzle: no press leads away from the goal.")
        return tr("Press a light to try the rules.")

    def _show_current_row(self) -> None:
        self.games.scrollToItem(self.games.currentItem())

    def _try_press(self, cell: int) -> None:
        assert self.preview.board
        board = self.preview.board.press(cell)
        is_stuck = board.rules.ordered and not board.allowed_moves()
        self.preview.display(sample(board.rules) if is_stuck else board)

    def _play(self) -> None:
        choice = self.games.choice
        rules = self._rules()
        if not in_catalog(rules):
            return
        if not choice.rules:
            self.session.store.remember(custom_game=game_key(rules))
        self.context.back()
        if choice.start:
            self.session.play_fresh(choice.start)
        else:
            self.session.resume_or_deal(rules)
