"""How a lamp, a switch and a missing cell look."""

import textwrap

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from lightsout_qt.ui.board.painting import WHITE, Body, body_path, ink_on, pen, write
from lightsout_qt.ui.style.theme import Theme
from lightsout_qt.ui.text.cells import numbered

GLOW = 13
TINY = 26
"""Below this many pixels to a lamp, symbols and marks are drawn bolder to be seen at all."""
_GLOW_STEP = 2
_NAME_WIDTH = 9
_BEZEL, _KEY_SHADES, _KEY_FOOT = "#55628a", ("#5b6789", "#414c6e"), "#262f4a"
_GHOST, _DARK_RIM = QColor("#8492b8"), QColor("#2c4aa3")


def draw_lamp(painter: QPainter, body: Body, theme: Theme, states: int, state: int) -> None:
    light, dark = (QColor(shade) for shade in theme.lamps(states)[state])
    if state and not theme.high_contrast:
        _draw_glow(painter, body, dark)
    fill = QRadialGradient(0, 0, 60) if state else QLinearGradient(0, -45, 0, 45)
    fill.setColorAt(0, light)
    fill.setColorAt(1, dark)
    painter.fillPath(body_path(body), QBrush(fill))
    if body is Body.BULB:
        bezel = WHITE if theme.high_contrast else QColor(_BEZEL)
        painter.strokePath(body_path(body), QPen(bezel, 3))
    elif not state and states > 2 and not theme.high_contrast:
        # The darker blue of these games would be lost on the panel.
        painter.strokePath(body_path(body, -1), QPen(_DARK_RIM, 2))
    else:
        _draw_rim(painter, body, theme, 110 if state else 45)


def draw_symbol(
    painter: QPainter, body: Body, theme: Theme, states: int, state: int, *, tiny: bool
) -> None:
    """What tells a state without its colour. It sits low, where no ring covers it."""
    colour = ink_on(QColor(theme.lamps(states)[state][1]))
    low = {Body.SQUARE: 34, Body.HEXAGON: 34, Body.DISC: 32}.get(body, 28)
    if numbered(states):
        write(painter, str(state), QPointF(0, 0 if tiny else low - 6), 75 if tiny else 32, colour)
        return
    width, reach, low = (12, 14, 0) if tiny else (6, 2.5, low)
    painter.setPen(pen(colour, width))
    for bar in range(state):
        across = (bar - (state - 1) / 2) * width * 1.8
        painter.drawLine(QLineF(across, low - reach, across, low + reach))


def draw_switch(painter: QPainter, theme: Theme, name: str) -> None:
    path = body_path(Body.KEY)
    fill = QLinearGradient(0, -42, 0, 42)
    for stop, shade in enumerate(_KEY_SHADES):
        fill.setColorAt(stop, QColor("black" if theme.high_contrast else shade))
    if not theme.high_contrast:
        painter.fillPath(path.translated(0, 5), QColor(_KEY_FOOT))
    painter.fillPath(path, QBrush(fill))
    _draw_rim(painter, Body.KEY, theme, 90)
    lines = textwrap.wrap(name, _NAME_WIDTH, max_lines=3, placeholder="…")
    size = 40 if len(lines) == 1 else 16
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * 1.25
        write(painter, line, QPointF(0, down), size, WHITE, room=68)


def draw_ghost(painter: QPainter, body: Body) -> None:
    painter.strokePath(body_path(body, -2), pen(_GHOST, 2, Qt.PenStyle.DashLine))
    painter.setPen(pen(_GHOST, 4))
    painter.drawLines([QLineF(-11, 0, 11, 0), QLineF(0, -11, 0, 11)])


def _draw_glow(painter: QPainter, body: Body, shade: QColor) -> None:
    glow = QColor.fromHsv((shade.hue() - 8) % 360, min(235, 2 * shade.saturation()), 255)
    for reach in range(GLOW, 0, -_GLOW_STEP):
        glow.setAlpha(round(_GLOW_STEP * (2 + 15 * (1 - reach / GLOW) ** 2)))
        painter.fillPath(body_path(body, reach), glow)


def _draw_rim(painter: QPainter, body: Body, theme: Theme, shine: int) -> None:
    if theme.high_contrast:
        painter.strokePath(body_path(body), QPen(WHITE, 2))
        return
    rim = QLinearGradient(0, -45, 0, -10)
    rim.setColorAt(0, QColor(255, 255, 255, shine))
    rim.setColorAt(1, QColor(255, 255, 255, 0))
    painter.strokePath(body_path(body, -0.75), QPen(QBrush(rim), 1.5))
