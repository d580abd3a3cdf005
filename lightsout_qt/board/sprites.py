"""Draws each lamp and mark once per size, and all that never changes as one backdrop.

The glow is drawn in too, so that a frame only copies pixels.
"""

import math
from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from lightsout_qt.board.lamp_art import (
    GLOW,
    LampStyle,
    draw_ghost,
    draw_lamp,
    draw_plate,
    draw_switch,
)
from lightsout_qt.board.mark_art import Detail, Mark, draw_mark, in_middle
from lightsout_qt.board.painting import WHITE, pen, rounded, rounded_polygon, write
from lightsout_qt.board.placement import Placement, Screenshot, Targets
from lightsout_qt.core.puzzle.cube import Face, Vertex
from lightsout_qt.core.puzzle.layout import FIRST_VIEW, CubeLayout, Outline, Point
from lightsout_qt.core.puzzle.rules import Form
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.theme import Theme

_TRACK = QColor("#3a4873")
_LABEL = QColor("#a6b3d4")
_FACE_SHADES = {Outline.LID: "#41507f", Outline.FALLING: "#2b375f", Outline.RISING: "#1d2647"}
_EDGE_COLOURS = ("#5fe3ff", "#ff8fa0", "#7ff0a8", "#c9a6ff", "#ffb562", "#ffffff")


class Sprites:
    """The pictures of a board's lamps and marks, each drawn when it is first wanted."""

    def __init__(self, style: LampStyle, pitch: float, ratio: float) -> None:
        self.style = style
        self._pitch = pitch
        self._ratio = ratio
        self._drawn: dict[Hashable, QPixmap] = {}

    def lamp(self, outline: Outline, state: int) -> QPixmap:
        if (outline, state) in self._drawn:
            return self._drawn[outline, state]
        draw = partial(draw_lamp, outline=outline, style=self.style, state=state)
        beyond = 0
        if self.style.glows(state):
            beyond = GLOW - 5  # The gap around a lamp holds the rest of its glow.
        elif self.style.over_screenshot:
            beyond = 5
        return self._sprite((outline, state), outline, beyond, draw)

    def plate(self, number: int, goal: int | None) -> QPixmap:
        draw = partial(draw_plate, style=self.style, number=number, goal=goal)
        return self._sprite((number, goal), Outline.PLATE, 0, draw)

    def switch(self, name: str) -> QPixmap:
        draw = partial(draw_switch, theme=self.style.theme, name=name)
        return self._sprite(name, Outline.SWITCH, 0, draw)

    def ghost(self, outline: Outline) -> QPixmap:
        return self._sprite(outline, outline, 0, partial(draw_ghost, outline=outline))

    def mark(self, mark: Mark, outline: Outline, detail: Detail) -> QPixmap:
        key = mark, outline, detail
        if key in self._drawn:
            return self._drawn[key]
        draw = partial(draw_mark, mark=mark, outline=outline, style=self.style, detail=detail)
        if in_middle(mark, outline, self.style, detail) and not self.style.tiny:
            return self._sprite(key, Outline.SQUARE, -10, draw)
        return self._sprite(key, outline, 6, draw)

    def _sprite(
        self, key: Hashable, outline: Outline, beyond: float, draw: Callable[[QPainter], None]
    ) -> QPixmap:
        """The sprite for a key. It reaches `beyond` the outline, in hundredths of a pitch."""
        if key not in self._drawn:
            # Whole device pixels on each side keep the lamps' edges sharp.
            pixels = self._pitch * self._ratio
            spills = (round(pixels * (reach - 0.5 + beyond / 100)) for reach in outline.reach)
            width, height = (self._pitch + 2 * spill / self._ratio for spill in spills)
            self._drawn[key] = blank_pixmap(width, height, self._ratio)
            with QPainter(self._drawn[key]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(width / 2, height / 2)
                painter.scale(self._pitch / 100, self._pitch / 100)
                draw(painter)
        return self._drawn[key]


def panel_path(placement: Placement) -> QPainterPath:
    """The edge of the dark panel that the lamps stand on."""
    return rounded(placement.panel, placement.padding + placement.pitch / 8)


def backdrop(targets: Targets, placement: Placement, sprites: Sprites) -> QPixmap:
    """The panel, the dark lamps and the switches, as one picture."""
    panel = placement.panel
    theme = sprites.style.theme
    picture = blank_pixmap(panel.width(), panel.height(), placement.ratio)
    with QPainter(picture) as painter:
        painter.translate(-panel.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(panel_path(placement), QColor(theme.panel))
        painter.save()
        if targets.screenshot:
            _draw_screenshot(painter, targets.screenshot, targets, placement)
        else:
            painter.translate(placement.origin)
            painter.scale(placement.pitch, placement.pitch)
            _draw_joins(painter, targets, theme)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for target in targets.centres:
            outline = targets.outline(target)
            rules = targets.rules
            if target < 0:
                sprite = sprites.ghost(outline)
            elif outline is Outline.SWITCH:
                sprite = sprites.switch(rules.switch_name(target))
            elif outline is Outline.PLATE:
                sprite = sprites.plate(target + 1, None if rules.equal else rules.goal[target])
            else:
                sprite = sprites.lamp(outline, 0)
            painter.drawPixmap(QPointF(*placement.sprite_corner(sprite, target)), sprite)
    return picture


def draw_cube(painter: QPainter, layout: CubeLayout, theme: Theme) -> None:
    """The solid that a cube's lamps lie on. The painter's unit is the layout's."""
    for face in Face:
        path = rounded_polygon(list(layout.corners(face).values()), 0.06)
        if theme.high_contrast:
            painter.strokePath(path, pen(WHITE, 0.05))
        else:
            shade = QColor(_FACE_SHADES[layout.face_outline(face)])
            painter.fillPath(path, shade)
            painter.strokePath(path, pen(_LABEL, 0.03))


def _draw_joins(painter: QPainter, targets: Targets, theme: Theme) -> None:
    """What shows which lamps are neighbours, where their places alone do not."""
    rules = targets.rules
    layout = targets.layout
    if isinstance(layout, CubeLayout):
        draw_cube(painter, layout, theme)
        _draw_cube_edges(painter, layout, theme)
    elif layout.outline(0) is Outline.ROUND and not rules.matrix:
        painter.setPen(pen(WHITE if theme.high_contrast else _TRACK, 0.12))
        ring = rules.form is Form.RING
        for place in rules.frame.lamps:
            column = place[1] + 1
            following = (0, column % rules.columns if ring else column)
            if following in rules.frame.lamp_at:
                ends = (QPointF(*layout.centre_of(end)) for end in (place, following))
                painter.drawLine(*ends)


def _draw_cube_edges(painter: QPainter, layout: CubeLayout, theme: Theme) -> None:
    """The names of the faces, and a bar of one colour on each edge that both views show."""
    side = layout.frame.face_side
    names = {
        Face.TOP: tr("Top face"),
        Face.FRONT: tr("Front face"),
        Face.RIGHT: tr("Right face"),
        Face.BACK: tr("Back face"),
        Face.LEFT: tr("Left face"),
        Face.BOTTOM: tr("Bottom face"),
    }
    colours: dict[frozenset[Vertex], str] = {}
    for face, name in names.items():
        corners = layout.corners(face)
        way = 1 if face in FIRST_VIEW else -1
        nearest = (way * side, -way * side, way * side)
        order = list(corners)
        at = order.index(nearest)
        far = order[at - 2]
        edges = []
        for end in (order[at - 1], order[at - 3]):
            colour = colours.setdefault(frozenset((far, end)), _EDGE_COLOURS[len(colours) % 6])
            line = QLineF(QPointF(*corners[far]), QPointF(*corners[end]))
            outwards = (line.center() - QPointF(*corners[nearest])) / (side * math.sqrt(3) / 2)
            painter.setPen(pen(QColor(colour), side / 40))
            bar = QLineF(line.pointAt(0.03), line.pointAt(0.97))
            painter.drawLine(bar.translated(outwards * side / 24))
            edges.append((line, outwards))
        towards = way * layout.offset[0], way * layout.offset[1]
        line, outwards = min(edges, key=lambda edge: _label_rank(edge[1], towards))
        painter.save()
        painter.translate(line.center() + outwards * side / 7.5)
        # The name runs along its edge, and is never upside down.
        painter.rotate((89 - line.angle()) % 180 - 89)
        colour_of_name = WHITE if theme.high_contrast else _LABEL
        write(painter, name, QPointF(), side / 10, colour_of_name, room=side * 0.85)
        painter.restore()


def _label_rank(outwards: QPointF, towards: Point) -> tuple[bool, bool, float]:
    """A name goes by an edge that the other view is not beside, and that slopes if it can."""
    facing = QPointF.dotProduct(outwards, QPointF(*towards)) / math.hypot(*towards)
    return facing > 0.9, abs(outwards.x()) > 0.9, facing


def _draw_screenshot(
    painter: QPainter, screenshot: Screenshot, targets: Targets, placement: Placement
) -> None:
    """The part of a screenshot around the lamps. Separate switches stand below it."""
    layout = targets.layout
    shown = QRectF(placement.panel)
    if layout.switches:
        shown.setBottom(placement.origin.y() + (layout.lamps_height + 0.25) * placement.pitch)
    scale = placement.pitch / screenshot.pitch
    corner = placement.origin + QPointF(*layout.shift) * placement.pitch
    wanted = QRectF((shown.topLeft() - corner) / scale, shown.size() / scale)
    source = wanted.toAlignedRect() & screenshot.image.rect()
    place = QRectF(corner + QPointF(source.topLeft()) * scale, source.size().toSizeF() * scale)
    # A painter would shrink it by leaving pixels out.
    part = screenshot.image.copy(source).scaled(
        (place.size() * placement.ratio).toSize(), mode=Qt.TransformationMode.SmoothTransformation
    )
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.drawImage(place, part)
