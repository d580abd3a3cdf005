"""The card of last rows, as a list that a keyboard and a screen reader can go through."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.board.painting import INK, WHITE, body_path, pen, rounded
from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Case, card_for
from lightsout_qt.widgets.advice import card_caption, case_in_words
from lightsout_qt.widgets.basics import named
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.item_list import SCROLL_BAR, Index
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

# In lamps: the rim of the panel, and the gap that stands for the rows in between.
_RIM = 0.13
_GAP = 0.1
_IGNORED = 0.3  # The opacity of the lamps that a case says nothing about.


def case_size(columns: int, pitch: int) -> QSize:
    """The size of a case's picture, with `pitch` pixels from one lamp to the next."""
    return QSize(round((columns + 2 * _RIM) * pitch), round((2 + _GAP + 2 * _RIM) * pitch))


def case_picture(
    rules: Rules, case: Case, theme: Theme, pitch: int, ratio: float, *, framed: bool = False
) -> QPixmap:
    """A picture of a last row, under the top row with rings on the presses that cure it."""
    size = case_size(rules.columns, pitch)
    adds_up = card_for(rules).adds_up
    pixmap = blank_pixmap(size.width(), size.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line = max(2, pitch / 8) if framed else 1
        panel = QRectF(0, 0, size.width(), size.height())
        panel.adjust(line / 2, line / 2, -line / 2, -line / 2)
        painter.setPen(pen(QColor(theme.star if framed else theme.muted), line))
        painter.setBrush(QColor(theme.panel))
        painter.drawPath(rounded(panel, pitch / 3))
        for column, goal in enumerate(rules.goal[-rules.columns :]):
            x = (_RIM + column + 0.5) * pitch
            unit = pitch / 100
            painter.setTransform(QTransform(unit, 0, 0, unit, x, (_RIM + 0.5) * pitch))
            painter.setOpacity(1)
            _draw_lamp(painter, theme, lit=bool(rules.goal[column]))
            if column in case.presses:
                _draw_ring(painter)
            painter.translate(0, 100 * (1 + _GAP))
            is_wrong = column in case.wrong
            painter.setOpacity(_IGNORED if adds_up and not is_wrong else 1)
            _draw_lamp(painter, theme, lit=goal != is_wrong)
    return pixmap


def _draw_ring(painter: QPainter) -> None:
    """Draws a ring on a dark disc, so that it shows on a lit lamp however small."""
    painter.setBrush(INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(), 44, 44)
    painter.setPen(pen(WHITE, 15))
    painter.drawEllipse(QPointF(), 27, 27)


def _draw_lamp(painter: QPainter, theme: Theme, *, lit: bool) -> None:
    (unlit_shade, _), (_, lit_shade) = theme.lamps(2)
    painter.fillPath(body_path(Outline.SQUARE, -1), QColor(lit_shade if lit else unlit_shade))
    if theme.high_contrast and not lit:
        painter.strokePath(body_path(Outline.SQUARE, -4), pen(WHITE, 4))


# In text heights. Cases that would be smaller than this scroll instead.
SMALLEST_PITCH = 0.9
_LARGEST_PITCH = 1.8
CAPTION_LINES = 2
_TIGHT_PITCH = 9  # In pixels. The gaps grow with any pitch beyond this, to keep the cases apart.
_SMALLEST_NAME = 8  # In pixels.
_COLUMNS_FOR_NAMES = 5  # A narrower tile would have no room for the names of the rows.
_DIMMED = 0.45  # The opacity of the cases that are not the player's.
_NARROWEST_CAPTION = 16  # In text heights. A narrower caption would need a third line.


def cell_size(columns: int, pitch: int) -> QSize:
    """The size of a case with the gap around it."""
    gap = max(2, pitch - _TIGHT_PITCH)
    return case_size(max(columns, _COLUMNS_FOR_NAMES), pitch) + QSize(gap, gap)


class LastRowCard(QWidget):
    """A grid of the last rows that chasing can leave, each with its cure, as large as fits.

    Its first tile is no case, but names the two rows of those that follow.
    """

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(visible=False)
        self._window_style = window_style
        self.rules = CLASSIC
        self.framed: tuple[Case, ...] = ()
        self.pitch = 1
        """From one lamp to the next, in pixels."""
        self._pictures: dict[tuple[Case, bool], QPixmap] = {}
        self.caption = FittedLabel("sentence")
        self.list = named(QListWidget(), tr("Card of last rows"))
        self.list.setFlow(QListWidget.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_Delegate(self))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addStretch()
        layout.addWidget(self.list, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addWidget(self.caption)
        layout.addStretch()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        window_style.changed.connect(self._fit)
        self._fill()

    @property
    def listed(self) -> tuple[Case, ...]:
        return card_for(self.rules).listed

    @property
    def needs_caption(self) -> bool:
        """Whether the caption must show. Whole last rows explain themselves without one."""
        return card_for(self.rules).adds_up or not self.listed

    def display(self, rules: Rules, framed: tuple[Case, ...] = ()) -> None:
        if (rules, framed) != (self.rules, self.framed):
            self.rules = rules
            self.framed = framed
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def draw_tile(self, painter: QPainter, index: int, box: QRect, *, focused: bool) -> None:
        place = QRect(box.topLeft(), case_size(self.rules.columns, self.pitch))
        place.moveCenter(box.center())
        painter.save()
        painter.setPen(QColor(self._window_style.theme.text))
        if focused:
            painter.drawRoundedRect(box.adjusted(0, 0, -1, -1), 4, 4)
        if index:
            self._draw_case(painter, self.listed[index - 1], place)
        else:
            self._draw_row_names(painter, box)
        painter.restore()

    def _draw_case(self, painter: QPainter, case: Case, place: QRect) -> None:
        theme = self._window_style.theme
        framed = case in self.framed
        if (case, framed) not in self._pictures:
            self._pictures[case, framed] = case_picture(
                self.rules, case, theme, self.pitch, self.devicePixelRatioF(), framed=framed
            )
        painter.setOpacity(_DIMMED if self.framed and not framed else 1)
        painter.drawPixmap(place.topLeft(), self._pictures[case, framed])

    def _draw_row_names(self, painter: QPainter, box: QRect) -> None:
        names = (tr("Top row"), tr("Last row"))
        font = self.font()
        room = box.width() - 4
        for size in range(min(self._window_style.font, self.pitch), _SMALLEST_NAME - 1, -1):
            font.setPixelSize(size)
            if max(map(QFontMetrics(font).horizontalAdvance, names)) <= room:
                break
        painter.setFont(font)
        inside = QRectF(box).adjusted(1, 1, -1, -1)
        painter.fillPath(rounded(inside, self.pitch / 3), QColor(self._window_style.theme.raised))
        for name, side in zip(names, (-1, 1), strict=True):
            line = box.translated(0, round(side * (1 + _GAP) * self.pitch / 2))
            shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room + 2)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, shown)

    def _fill(self) -> None:
        self.caption.setText(card_caption(self.rules))
        self.list.setAccessibleDescription(self.caption.text())
        self.list.clear()
        self.list.addItem(self.caption.text())
        for case in self.listed:
            words = case_in_words(self.rules, case)
            self.list.addItem(
                f"{tr('This matches your last row.')} {words}" if case in self.framed else words
            )
        self.list.setVisible(bool(self.listed))
        self._fit()

    def _fit(self) -> None:
        self._pictures.clear()
        caption = self._window_style.line_height * CAPTION_LINES
        self.caption.setVisible(self.needs_caption or self._has_room_for_caption(caption))
        self.caption.setFixedHeight(caption if self.listed else self.height())
        if not self.listed:
            return
        room = self.size() - QSize(0, 0 if self.caption.isHidden() else caption)
        self.pitch = self._pitch_for(room)
        scrolls = self._grid(self.pitch, room.width()).height() > room.height()
        bar = SCROLL_BAR if scrolls else 0
        policy = Qt.ScrollBarPolicy
        self.list.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        # Qt wraps a line that would fill the list exactly.
        size = self._grid(self.pitch, room.width() - bar) + QSize(bar + 1, 0)
        self.list.setFixedSize(size.boundedTo(room).expandedTo(QSize(0, 0)))
        self.list.setGridSize(cell_size(self.rules.columns, self.pitch))
        self.list.doItemsLayout()
        if self.framed:
            self.list.setCurrentRow(self.listed.index(self.framed[0]) + 1)

    def _has_room_for_caption(self, height: int) -> bool:
        room = self.size() - QSize(0, height)
        em = self._window_style.em
        return room.width() >= em(_NARROWEST_CAPTION) and self._pitch_for(room) > em(1)

    def _pitch_for(self, room: QSize) -> int:
        """The largest pitch that shows every case, or else the smallest that can be read."""
        smallest = self._window_style.em(SMALLEST_PITCH)
        for pitch in range(self._window_style.em(_LARGEST_PITCH), smallest - 1, -1):
            grid = self._grid(pitch, room.width())
            if grid.width() < room.width() and grid.height() <= room.height():
                return pitch
        return max(1, min(smallest, (room.width() - SCROLL_BAR) // (self.rules.columns + 1)))

    def _grid(self, pitch: int, width: int) -> QSize:
        cell = cell_size(self.rules.columns, pitch)
        count = self.list.count()
        lines = ceil(count / max(1, (width - 1) // cell.width()))
        return QSize(ceil(count / lines) * cell.width(), lines * cell.height())


class _Delegate(QStyledItemDelegate):
    def __init__(self, cases: LastRowCard) -> None:
        super().__init__(cases)
        self._cases = cases

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._cases.list.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        self._cases.draw_tile(painter, index.row(), option.rect, focused=focused)
