"""Buttons that lay a quiet pattern over the player's notes, each with the count that it leaves."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.shortening import Overlay, Presses, offered_patterns
from lightsout_qt.widgets.basics import StateButton, announce
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle

_MOST_PATTERNS = 3
# These lengths are in text heights.
_HEIGHT_UNDER_BOARD = 3.4
_HEIGHT_BESIDE_BOARD = 6.6
_COUNT_SIZE = 1.8


class PatternBar(QWidget):
    """A button for the player's own notes, and one for each quiet pattern to lay over them."""

    chosen = Signal(int)
    notes_changed = Signal(object)
    """The notes, as a frozenset, after the player has laid or lifted a pattern."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._rules: Rules | None = None
        self.overlay = Overlay(frozenset(), ())
        self.buttons = [
            _PatternButton(window_style, number) for number in range(_MOST_PATTERNS + 1)
        ]
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for number, each in enumerate(self.buttons):
            each.activated.connect(partial(self._choose, number))
            row.addWidget(each, 1)

    def display(self, rules: Rules, notes: frozenset[int]) -> None:
        """Show `notes`. Any that the bar did not make are the player's own, and start it afresh."""
        if (rules, notes) != (self._rules, self.overlay.marks):
            self.show_overlay(rules, Overlay(notes, offered_patterns(rules)))

    def show_overlay(self, rules: Rules, overlay: Overlay) -> None:
        self._rules = rules
        self.overlay = overlay
        counts = overlay.counts
        for number, each in enumerate(self.buttons):
            each.setVisible(number < len(counts))
            if number < len(counts):
                each.display(rules, overlay.cells_of(number), counts[number])
                each.show_checked(number == overlay.chosen)

    def _choose(self, number: int) -> None:
        assert self._rules
        if number == self.overlay.chosen:
            number = 0  # A second click lifts the pattern.
        self.show_overlay(self._rules, self.overlay.lay(number))
        announce(self, self.buttons[number].accessibleDescription())
        self.notes_changed.emit(self.overlay.marks)
        self.chosen.emit(number)


class _PatternButton(StateButton):
    """The picture of a pattern, and the count of notes that it leaves."""

    def __init__(self, window_style: WindowStyle, number: int) -> None:
        super().__init__("")
        self._window_style = window_style
        self._pattern: tuple[Rules, Presses] | None = None
        self._count: int | None = None
        self._picture = QPixmap()
        self._drawn_for: object = None
        name = tr("Quiet pattern {number}", number=number) if number else tr("Your own marks")
        self.setObjectName("tool")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        window_style.changed.connect(self.updateGeometry)

    def display(self, rules: Rules, pattern: Presses, count: int | None) -> None:
        self._pattern = (rules, pattern) if pattern else None
        self._count = count
        self.setAccessibleDescription("" if count is None else tr("Marks: {count}", count=count))
        self.update()

    def sizeHint(self) -> QSize:
        height = _HEIGHT_BESIDE_BOARD if self._window_style.wide else _HEIGHT_UNDER_BOARD
        return QSize(self._window_style.em(3), self._window_style.em(height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = self._window_style.em
        theme = self._window_style.theme
        centred = Qt.AlignmentFlag.AlignCenter
        sign, count = self._areas()
        with QPainter(self) as painter:
            font = self.font()
            font.setWeight(QFont.Weight.Normal)
            painter.setFont(font)
            painter.setPen(QColor(theme.text))
            if self._pattern:
                side = max(1, min(sign.width(), sign.height()))  # A layout may leave no room.
                left = (sign.width() - side) // 2
                top = (sign.height() - side) // 2
                picture = self._picture_of(*self._pattern, side)
                painter.drawPixmap(sign.x() + left, sign.y() + top, picture)
            else:
                painter.drawText(sign, centred | Qt.TextFlag.TextDontClip, tr("Yours"))
            font.setPixelSize(em(1.35))
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(QColor(theme.link if self.isChecked() else theme.muted))
            text = "?" if self._count is None else str(self._count)
            painter.drawText(count, centred | Qt.TextFlag.TextDontClip, text)

    def _areas(self) -> tuple[QRect, QRect]:
        """The area of the picture or name, and the area of the count."""
        inset = self._window_style.em(0.3)
        box = self.rect().adjusted(inset, inset, -inset, -inset)
        if self._pattern and not self._window_style.wide and self.width() > self.height():
            side = min(box.height(), box.width() - self._window_style.em(_COUNT_SIZE))
            return box.adjusted(0, 0, side - box.width(), 0), box.adjusted(side, 0, 0, 0)
        count = self._window_style.em(_COUNT_SIZE)
        return box.adjusted(0, 0, 0, -count), box.adjusted(0, box.height() - count, 0, 0)

    def _picture_of(self, rules: Rules, pattern: Presses, side: int) -> QPixmap:
        """The pattern's picture, which is kept since the count changes with every press."""
        theme = self._window_style.theme
        ratio = self.devicePixelRatioF()
        wanted = (rules, pattern, side, theme, ratio)
        if wanted != self._drawn_for:
            dark = Board(rules, (0,) * rules.size)
            self._drawn_for = wanted
            self._picture = board_picture(dark, theme, side, ratio, pattern=pattern)
        return self._picture
