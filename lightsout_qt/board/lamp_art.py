"""How a lamp in each state, a plate, a switch and a missing cell look."""

import math
import textwrap
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from lightsout_qt.board.painting import (
    CUBE_OUTLINES,
    INK,
    TRACK_WIDTH,
    WHITE,
    body_path,
    circle,
    hole_centre,
    hole_radius,
    ink_on,
    pen,
    polyline,
    rounded,
    rounded_polygon,
    write,
)
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style, numbered
from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.theme import Theme

GLOW = 13
"""How far a lit lamp shines past its edge."""
TINY = 26
"""Below this many pixels to a lamp, symbols and marks are drawn bolder to be seen at all."""
_GLOW_STEP = 2
_NAME_WIDTH = 9
_BEZEL = "#55628a"
_METAL = ("#5b6789", "#414c6e")
_METAL_FOOT = "#262f4a"
_GHOST = QColor("#8492b8")
_DARK_RIM = QColor("#2c4aa3")
_GOAL = QColor("#5ee0a0")
_NAMED_COLOURS = {
    "red": "#d92b35",
    "yellow": "#ffd83d",
    "blue": "#2a5fe0",
    "green": "#3cc45f",
    "orange": "#ff8a24",
    "violet": "#8a52ec",
    "pink": "#ff8fc0",
    "sky blue": "#4dbcfa",
    "white": "#e9edf6",
    "brown": "#8f5527",
    "grey": "#9098a8",
    "black": "#1c1f29",
}
_TILE_COLOURS = (
    "#24459e",
    "#127a96",
    "#46c99b",
    "#f5cf4a",
    "#f7964a",
    "#cc3a62",
    "#9345c9",
    "#b9c4e6",
    "#8f5527",
)
"""The colours behind numbers, arrows and names, so that like states are seen at a glance."""
_PETALS = ("one petal", "two petals", "three petals")
SHADOWS = {Outline.FALLING: 106, Outline.RISING: 118}
"""How much darker a side of a cube is than its top, as `QColor.darker` counts."""
_BADGE_CENTRE = QPointF(-29, 29)


class LampStyle(NamedTuple):
    """All that decides how the lamps of a board look."""

    theme: Theme
    states: int
    appearance: Appearance = PLAIN
    tiny: bool = False
    lit_only: bool = False
    """Whether lamps in state 0 are drawn sunken, since they cannot be pressed."""
    over_screenshot: bool = False
    """Whether a state is only a badge, beside the game's own lamp."""

    @property
    def has_plates(self) -> bool:
        return self.appearance.style is Style.PINS and not self.over_screenshot

    @property
    def fills_face(self) -> bool:
        """Whether the middle of a lamp shows its state, so that marks must keep to the edge."""
        return self.appearance.style not in (Style.LAMPS, Style.COLOURS)

    def glows(self, state: int) -> bool:
        is_ours = self.appearance.style is Style.LAMPS and not self.over_screenshot
        return is_ours and bool(state) and not self.theme.high_contrast

    def shades(self, state: int) -> tuple[QColor, QColor]:
        """A state's lightest and darkest shade."""
        style = self.appearance.style
        flat = self.theme.high_contrast
        if style is Style.COLOURS:
            shade = QColor(_NAMED_COLOURS[self.appearance.names[state]])
        elif style is Style.LAMPS or flat:
            light, dark = self.theme.lamps(self.states)[state]
            return QColor(light), QColor(dark)
        else:
            # A few states take colours that lie far apart.
            stride = {2: 3, 3: 1.5}.get(self.states, 1)
            shade = QColor(_TILE_COLOURS[round(state * stride)])
        return shade if flat else shade.lighter(116), shade


def draw_lamp(painter: QPainter, outline: Outline, style: LampStyle, state: int) -> None:
    """A lamp with its glow and its symbol, or the pin of a plate."""
    if style.over_screenshot:
        _draw_badge(painter, style, state)
        return
    if outline is Outline.PLATE:
        _draw_pin(painter, style, state)
        return
    light, dark = style.shades(state)
    if shadow := SHADOWS.get(outline):
        # The bright middle of a lit lamp would turn grey.
        light = light if style.glows(state) else light.darker(shadow)
        dark = dark.darker(shadow)
    if style.lit_only and not state:
        _draw_sunken(painter, outline, style.theme, dark)
    else:
        _draw_body(painter, outline, style, state, light, dark)
    draw_symbol(painter, outline, style, state)


def draw_symbol(painter: QPainter, outline: Outline, style: LampStyle, state: int) -> None:
    """What tells a state without its colour. A small one sits low, where no ring covers it."""
    appearance = style.appearance
    states = style.states
    tiny = style.tiny
    colour = WHITE if style.lit_only and not state else ink_on(style.shades(state)[1])
    painter.save()
    if outline in CUBE_OUTLINES:
        painter.scale(0.8, 0.8)
    low = 0 if tiny else {Outline.ROUND: 32, Outline.BULB: 28}.get(outline, 34)
    number = str(state + appearance.first)
    if appearance.style is Style.ARROWS:
        painter.rotate(appearance.angle(state, states))
        arrow = (0, -32), (25, -2), (9, -2), (9, 28), (-9, 28), (-9, -2), (-25, -2)
        painter.fillPath(rounded_polygon(arrow, 3), colour)
    elif appearance.style is Style.NAMES:
        _draw_named(painter, style, state, colour)
    elif style.fills_face:
        write(painter, number, QPointF(), 75 if tiny else 54, colour)
    elif appearance.style is Style.COLOURS:
        write(painter, number, QPointF(0, max(0, low - 6)), 60 if tiny else 20, colour)
    elif state and numbered(states):
        write(painter, str(state), QPointF(0, max(0, low - 6)), 75 if tiny else 32, colour)
    elif style.theme.shows_symbols(states):
        width, reach = (12, 14) if tiny else (6, 2.5)
        painter.setPen(pen(colour, width))
        for bar in range(state):
            across = (bar - (state - 1) / 2) * width * 1.8
            painter.drawLine(QLineF(across, low - reach, across, low + reach))
    painter.restore()


def draw_plate(painter: QPainter, style: LampStyle, number: int, goal: int | None) -> None:
    """A plate with its empty holes, and a rim round the one that its pin must reach."""
    _draw_metal(painter, Outline.PLATE, style.theme)
    write(painter, str(number), QPointF(-TRACK_WIDTH / 2 - 34, 0), 44, WHITE, room=50)
    flat = style.theme.high_contrast
    groove = rounded(QRectF(-TRACK_WIDTH / 2, -35, TRACK_WIDTH, 70), 35)
    painter.fillPath(groove, QColor("black" if flat else "#333d5c"))
    radius = hole_radius(style.states)
    for state in range(style.states):
        centre = hole_centre(state, style.states)
        painter.fillPath(circle(radius, centre), INK)
        if state == goal:
            painter.strokePath(circle(radius + 7, centre), pen(_GOAL, 5))
        elif flat:
            painter.strokePath(circle(radius, centre), pen(WHITE, 2))
        if not style.tiny:
            write(painter, str(state + 1), centre, radius * 1.15, WHITE if flat else _GHOST)


def draw_switch(painter: QPainter, theme: Theme, name: str) -> None:
    """A switch that is no lamp, with its name on it."""
    _draw_metal(painter, Outline.SWITCH, theme)
    _write_name(painter, name, WHITE)


def draw_ghost(painter: QPainter, outline: Outline) -> None:
    """The place of a missing lamp."""
    painter.strokePath(body_path(outline, -2), pen(_GHOST, 2, Qt.PenStyle.DashLine))
    painter.setPen(pen(_GHOST, 4))
    painter.drawLines([QLineF(-11, 0, 11, 0), QLineF(0, -11, 0, 11)])


def _draw_body(
    painter: QPainter, outline: Outline, style: LampStyle, state: int, light: QColor, dark: QColor
) -> None:
    theme = style.theme
    is_ours = style.appearance.style is Style.LAMPS
    if style.glows(state):
        _draw_glow(painter, outline, dark)
    fill = QRadialGradient(0, 0, 60) if state and is_ours else QLinearGradient(0, -45, 0, 45)
    fill.setColorAt(0, light)
    fill.setColorAt(1, dark)
    painter.fillPath(body_path(outline), QBrush(fill))
    if outline is Outline.BULB:
        bezel = WHITE if theme.high_contrast else QColor(_BEZEL)
        painter.strokePath(body_path(outline), QPen(bezel, 3))
    elif dark.value() < 100 and not theme.high_contrast:
        # So dark a lamp would be lost on the panel.
        painter.strokePath(body_path(outline, -1), QPen(_DARK_RIM if is_ours else _GHOST, 2))
    else:
        _draw_rim(painter, outline, theme, 110 if state else 45)


def _draw_sunken(painter: QPainter, outline: Outline, theme: Theme, shade: QColor) -> None:
    path = body_path(outline, -7)
    painter.fillPath(path, shade.darker(100 if theme.high_contrast else 170))
    rim = WHITE if theme.high_contrast else QColor("#41598f")
    painter.strokePath(path, pen(rim, 2, Qt.PenStyle.DotLine))


def _draw_pin(painter: QPainter, style: LampStyle, state: int) -> None:
    centre = hole_centre(state, style.states)
    light, dark = style.theme.lamps(2)[1]
    fill = QRadialGradient(centre + QPointF(-7, -9), 36)
    fill.setColorAt(0, QColor(light))
    fill.setColorAt(1, QColor(dark).darker(108))
    radius = hole_radius(style.states)
    painter.fillPath(circle(radius + 4.5, centre), INK)
    painter.fillPath(circle(radius + 3, centre), QBrush(fill))
    write(painter, str(state + 1), centre, radius * 1.45, INK)


def badge_path(style: LampStyle) -> QPainterPath:
    """The disc that gives a lamp's state over a screenshot."""
    return circle(54 * _badge_scale(style), _BADGE_CENTRE)


def _badge_scale(style: LampStyle) -> float:
    has_symbol = style.states > 2 or style.theme.shows_symbols(2)
    return (0.5 if style.tiny else 0.36) * (1 if has_symbol else 0.8)


def _draw_badge(painter: QPainter, style: LampStyle, state: int) -> None:
    painter.fillPath(badge_path(style), INK)
    painter.translate(_BADGE_CENTRE)
    scale = _badge_scale(style)
    painter.scale(scale, scale)
    painter.fillPath(circle(49), WHITE)
    painter.fillPath(circle(43), style.shades(state)[1])
    draw_symbol(painter, Outline.ROUND, style._replace(tiny=True), state)


def _draw_named(painter: QPainter, style: LampStyle, state: int, colour: QColor) -> None:
    match name := style.appearance.names[state]:
        case "sword" | "sword up" | "sword down":
            painter.rotate(180 if name == "sword down" else 0)
            painter.fillPath(polyline((0, -35), (6, -25), (6, 12), (-6, 12), (-6, -25)), colour)
            painter.setPen(pen(colour, 6))
            painter.drawLines([QLineF(-15, 14, 15, 14), QLineF(0, 14, 0, 28)])
            painter.fillPath(circle(5, QPointF(0, 30)), colour)
        case "bow":
            bow = QPainterPath(QPointF(-12, -30))
            bow.quadTo(36, 0, -12, 30)
            painter.strokePath(bow, pen(colour, 6))
            painter.setPen(pen(colour, 3))
            painter.drawLines([QLineF(-12, -30, -12, 30), QLineF(-24, 0, 24, 0)])
            painter.fillPath(polyline((33, 0), (21, -7), (21, 7)), colour)
        case "mage":
            painter.fillPath(polyline((4, -32), (18, 20), (-18, 20)), colour)
            painter.strokePath(polyline((-28, 21), (28, 21)), pen(colour, 7))
        case "open" | "closed":
            painter.fillPath(rounded(QRectF(-20, -3, 40, 30), 5), colour)
            left, foot = (-12, 0) if name == "closed" else (-30, -12)
            shackle = QPainterPath(QPointF(left, foot))
            shackle.arcTo(left, -27, 24, 24, 180, -180)
            shackle.lineTo(left + 24, 0)
            painter.strokePath(shackle, pen(colour, 6))
        case "star":
            tips = [(14 if n % 2 else 33, n * math.pi / 5) for n in range(10)]
            star = [(far * math.sin(turn), 2 - far * math.cos(turn)) for far, turn in tips]
            painter.fillPath(rounded_polygon(star, 3), colour)
        case "black hole":
            painter.fillPath(circle(20), QColor("black"))
            painter.strokePath(circle(20), pen(_GHOST, 3))
        case _ if name in _PETALS:
            petal = QPainterPath(QPointF(0, -3))
            petal.quadTo(24, -18, 0, -35)
            petal.quadTo(-24, -18, 0, -3)
            for number in range(len(_PETALS)):
                painter.strokePath(petal, pen(colour, 1.5))
                if number <= _PETALS.index(name):
                    painter.fillPath(petal, colour)
                painter.rotate(120)
        case _:
            _write_name(painter, say(style.appearance.state_name(state, style.states)), colour)


def _write_name(painter: QPainter, name: str, colour: QColor) -> None:
    lines = textwrap.wrap(name, _NAME_WIDTH, max_lines=3, placeholder="…")
    size = 40 if len(lines) == 1 else 16
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * 1.25
        write(painter, line, QPointF(0, down), size, colour, room=68)


def _draw_metal(painter: QPainter, outline: Outline, theme: Theme) -> None:
    path = body_path(outline)
    fill = QLinearGradient(0, -42, 0, 42)
    for stop, shade in enumerate(_METAL):
        fill.setColorAt(stop, QColor("black" if theme.high_contrast else shade))
    if not theme.high_contrast:
        painter.fillPath(path.translated(0, 5), QColor(_METAL_FOOT))
    painter.fillPath(path, QBrush(fill))
    _draw_rim(painter, outline, theme, 90)


def _draw_glow(painter: QPainter, outline: Outline, shade: QColor) -> None:
    glow = QColor.fromHsv((shade.hue() - 8) % 360, min(235, 2 * shade.saturation()), 255)
    for reach in range(GLOW, 0, -_GLOW_STEP):
        glow.setAlpha(round(_GLOW_STEP * (2 + 15 * (1 - reach / GLOW) ** 2)))
        painter.fillPath(body_path(outline, reach), glow)


def _draw_rim(painter: QPainter, outline: Outline, theme: Theme, shine: int) -> None:
    if theme.high_contrast:
        painter.strokePath(body_path(outline), QPen(WHITE, 2))
        return
    rim = QLinearGradient(0, -45, 0, -10)
    rim.setColorAt(0, QColor(255, 255, 255, shine))
    rim.setColorAt(1, QColor(255, 255, 255, 0))
    painter.strokePath(body_path(outline, -0.75), QPen(QBrush(rim), 1.5))
