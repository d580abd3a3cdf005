"""Boards as small still pictures, for lists, goals and help pages."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QLabel

from lightsout_qt.board.lamp_art import (
    SHADOWS,
    TINY,
    LampStyle,
    draw_plate,
    draw_switch,
    draw_symbol,
)
from lightsout_qt.board.mark_art import PATTERN_COLOUR
from lightsout_qt.board.painting import (
    INK,
    WHITE,
    body_path,
    circle,
    hole_centre,
    pen,
    rounded,
    stroke,
    write,
)
from lightsout_qt.board.placement import Targets
from lightsout_qt.board.sprites import draw_cube
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.layout import CubeLayout, Outline
from lightsout_qt.core.puzzle.rules import Rules, Shape, reshaped
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.names import state_name
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

_PIN = QColor("#ffd83d")
_GAPLESS = 3
"""With so few device pixels to a lamp, gaps would only dim the picture."""
_LEGIBLE = 8
"""The fewest device pixels to a lamp at which its symbol is more than a smudge."""


def board_picture(
    board: Board,
    theme: Theme,
    side: float,
    ratio: float,
    rings: Collection[int] = (),
    appearance: Appearance = PLAIN,
    pattern: Collection[int] = (),
) -> QPixmap:
    """A square picture of a position, `side` wide. A `pattern` has the colour of its frames."""
    rules = board.rules
    targets = Targets(board.rules, appearance)
    layout = targets.layout
    pitch = side * 0.9 / max(layout.width, layout.height, 2)
    left = (side - pitch * layout.width) / 2
    top = (side - pitch * layout.height) / 2
    style = LampStyle(theme, rules.states, targets.appearance, tiny=pitch < TINY)
    shades = [_flat_shade(style, state) for state in range(rules.states)]
    grown = -1 if pitch * ratio > _GAPLESS else 5
    unit = pitch / 100
    pixmap = blank_pixmap(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rounded(QRectF(0, 0, side, side), side / 12), QColor(theme.panel))
        if isinstance(layout, CubeLayout):
            painter.setTransform(QTransform(pitch, 0, 0, pitch, left, top))
            draw_cube(painter, layout, theme)
        for cell, (x, y) in enumerate(layout.centres):
            painter.setTransform(QTransform(unit, 0, 0, unit, left + x * pitch, top + y * pitch))
            outline = targets.outline(cell)
            if outline is Outline.SWITCH:
                draw_switch(painter, theme, rules.switch_name(cell))
            elif outline is Outline.PLATE:
                draw_plate(painter, style, cell + 1, None)
                painter.fillPath(circle(38, hole_centre(board.cells[cell], rules.states)), _PIN)
            else:
                state = board.cells[cell]
                shade = shades[state].darker(SHADOWS[outline]) if outline in SHADOWS else None
                painter.fillPath(body_path(outline, grown), shade or shades[state])
                if theme.high_contrast and not state:
                    painter.strokePath(body_path(outline, -4), pen(WHITE, 6))
                if pitch * ratio >= _LEGIBLE:
                    draw_symbol(painter, outline, style, state)
            if cell in pattern:
                painter.fillPath(body_path(outline, grown), PATTERN_COLOUR)
            if cell in rings:
                stroke(painter, circle(28), 15, 4.5)
    return pixmap


def lamp_picture(
    state: int, states: int, theme: Theme, side: float, ratio: float, appearance: Appearance = PLAIN
) -> QPixmap:
    """One lamp in a state, filling a square. A pin shows the number of its hole."""
    style = LampStyle(theme, states, appearance.with_states(states), tiny=side < 2 * TINY)
    pixmap = blank_pixmap(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(QTransform(side / 92, 0, 0, side / 92, side / 2, side / 2))
        if style.has_plates:
            painter.fillPath(body_path(Outline.SQUARE), QColor(theme.panel))
            painter.fillPath(circle(36), _PIN)
            write(painter, str(state + 1), QPointF(), 52, INK)
        else:
            painter.fillPath(body_path(Outline.SQUARE), _flat_shade(style, state))
            painter.strokePath(body_path(Outline.SQUARE, -1), pen(QColor(theme.muted), 2))
            draw_symbol(painter, Outline.SQUARE, style, state)
    return pixmap


def _flat_shade(style: LampStyle, state: int) -> QColor:
    light, dark = style.shades(state)
    if state or style.appearance.style is not Style.LAMPS:
        return dark
    # Small and without its shine, the darker blue of many states would be lost on the panel.
    return light.lighter(140) if style.states > 2 else light


class GoalPicture(QLabel):
    """The position to reach, which a screen reader says too."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._window_style = window_style

    def display(self, rules: Rules, side: int, appearance: Appearance = PLAIN) -> None:
        lamps = reshaped(rules, Shape.PLUS)
        goal = Board(lamps, (1,) * rules.size if rules.equal else rules.goal)
        ratio = self.devicePixelRatioF()
        picture = board_picture(goal, self._window_style.theme, side, ratio, appearance=appearance)
        if rules.equal:
            _add_equals_sign(picture, side)
            self.setAccessibleName(tr("Goal: all the same"))
        else:
            rows = goal.rows()
            if appearance.style is not Style.LAMPS:
                rows = [state_name(state, rules.states, appearance) for state in goal.cells]
            self.setAccessibleName(tr("Goal, row by row: {rows}", rows=", ".join(rows)))
        self.setPixmap(picture)
        self.setToolTip(self.accessibleName() if rules.equal else tr("Goal"))


def _add_equals_sign(picture: QPixmap, side: int) -> None:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = QPointF(side / 2, side / 2)
        painter.setPen(pen(WHITE, side / 24))
        painter.setBrush(INK)
        painter.drawEllipse(middle, side / 4, side / 4)
        write(painter, "=", middle, side / 2.4, WHITE)
