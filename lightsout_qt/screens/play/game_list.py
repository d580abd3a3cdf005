"""The list of games to choose from."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap

from lightsout_qt.board.painting import INK, WHITE, pen
from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.mode import MenuEntry, Mode
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Form, Rules
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.item_list import Item, ItemList
from lightsout_qt.widgets.names import preset_texts
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

_CUSTOM_PICTURE = Rules.ring(8, states=3)
# These are lines on a badge, in hundredths of the picture from its middle.
_CLOCK_HANDS = ((0, -18), (0, 0), (13, 8))
_STAIRS = ((-16, 12), (-6, 12), (-6, 0), (6, 0), (6, -12), (16, -12))
# These are in text heights.
_PICTURE_BESIDE_BOARD = 4.7
_PICTURE_OVER_BOARD = 2.7
_NARROWEST_COLUMN = 17


class GameChoice(NamedTuple):
    """A game that the list offers."""

    name: str
    explanation: str
    rules: Rules | None
    """None for Custom."""
    start: Callable[[int], Mode] | None = None
    """For a mode of its own, what makes it from a seed."""


def _choices() -> list[GameChoice]:
    texts = preset_texts()
    entries = [mode.entry for mode in MODES.values() if mode.entry]
    return [
        *(GameChoice(say(e.title), say(e.explanation), e.start(0).rules, e.start) for e in entries),
        *(GameChoice(*texts[key], rules) for key, rules in PRESETS.items()),
        GameChoice(tr("Custom"), tr("Your own size and rules."), None),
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


class GameList(ItemList):
    """The list of games, each with its picture, its name and its rule."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(window_style, tr("Games"), selects=True)
        self.setFlow(ItemList.Flow.LeftToRight)
        self.setWrapping(True)
        self._choices = _choices()
        self.display(
            [Item(each.name, partial(_picture, each), each.explanation) for each in self._choices]
        )

    @property
    def choice(self) -> GameChoice:
        return self._choices[self.current_row()]

    def select(self, rules: Rules) -> None:
        """Selects the preset with these rules, or else Custom."""
        games = (each for each in self._choices if not each.start and each.rules in (rules, None))
        self.set_current_row(self._choices.index(next(games)))

    def select_mode(self, entry: MenuEntry) -> None:
        starts = [each.start for each in self._choices]
        self.set_current_row(starts.index(entry.start))

    def columns(self) -> int:
        return 2 if self.width() > 2 * self.window_style.em(_NARROWEST_COLUMN) else 1

    def lay_out(self) -> None:
        self.picture_side = _PICTURE_BESIDE_BOARD if self.window_style.wide else _PICTURE_OVER_BOARD
        super().lay_out()

    def event(self, event: QEvent) -> bool:
        # A letter finds a game by its name here, whatever it does in play.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and _is_letter(event):
            event.accept()
            return True
        return super().event(event)


def _picture(choice: GameChoice, theme: Theme, side: int, ratio: float) -> QPixmap:
    picture = board_picture(sample(choice.rules or _CUSTOM_PICTURE), theme, side, ratio)
    if choice.start:
        _add_badge(picture, side, _CLOCK_HANDS if choice.start(0).seconds_allowed else _STAIRS)
    return picture


def _is_letter(event: QKeyEvent) -> bool:
    return event.text().isalpha() and not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier


def _add_badge(picture: QPixmap, side: int, line: tuple[tuple[int, int], ...]) -> None:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side / 100, side / 100)
        painter.setPen(pen(WHITE, 6))
        painter.setBrush(INK)
        painter.drawEllipse(QPointF(), 31, 31)
        painter.drawPolyline([QPointF(x, y) for x, y in line])
