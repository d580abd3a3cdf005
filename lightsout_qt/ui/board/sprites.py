"""Draws each lamp and mark once per size, glow included, so that a frame only copies pixels."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from lightsout_qt.core.puzzle.rules import Form, Rules
from lightsout_qt.ui.board.lamp_art import (
    GLOW,
    TINY,
    draw_ghost,
    draw_lamp,
    draw_switch,
    draw_symbol,
)
from lightsout_qt.ui.board.mark_art import Stamp, draw_mark
from lightsout_qt.ui.board.painting import WHITE, Body, lamp_body, pen, rounded
from lightsout_qt.ui.board.placement import Placement, Targets
from lightsout_qt.ui.parts.icons import blank_pixmap
from lightsout_qt.ui.style.theme import Theme
from lightsout_qt.ui.text.cells import numbered


class Sprites:
    """Each is drawn around the origin, in units of 1/100 of the distance between lamps."""

    def __init__(self, theme: Theme, pitch: float, ratio: float, states: int) -> None:
        self._theme, self._pitch, self._ratio, self._states = theme, pitch, ratio, states
        self._tiny = pitch < TINY
        self._drawn: dict[Hashable, QPixmap] = {}

    def lamp(self, body: Body, state: int) -> QPixmap:
        reach = _reach(body) + (GLOW - 5 if state and not self._theme.high_contrast else 0)
        return self._sprite((body, state), reach, partial(self._draw_lamp, body, state))

    def switch(self, name: str) -> QPixmap:
        return self._sprite(name, 50, lambda painter: draw_switch(painter, self._theme, name))

    def ghost(self, body: Body) -> QPixmap:
        return self._sprite(body, _reach(body), lambda painter: draw_ghost(painter, body))

    def mark(self, stamp: Stamp) -> QPixmap:
        reach = 38 if stamp.in_middle and not self._tiny else _reach(stamp.body) + 5
        return self._sprite(stamp, reach, partial(self._draw_mark, stamp))

    def _sprite(self, key: Hashable, reach: float, draw: Callable[[QPainter], None]) -> QPixmap:
        if key not in self._drawn:
            # Whole device pixels on each side keep the lamps' edges sharp.
            spill = round(self._pitch * self._ratio * (reach - 50) / 100)
            side = self._pitch + 2 * spill / self._ratio
            self._drawn[key] = blank_pixmap(side, side, self._ratio)
            with QPainter(self._drawn[key]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(side / 2, side / 2)
                painter.scale(self._pitch / 100, self._pitch / 100)
                draw(painter)
        return self._drawn[key]

    def _draw_mark(self, stamp: Stamp, painter: QPainter) -> None:
        if stamp.in_middle and numbered(self._states) and not self._tiny:
            painter.translate(0, -11)  # Clear of the lamp's number.
        draw_mark(painter, stamp, tiny=self._tiny, high_contrast=self._theme.high_contrast)

    def _draw_lamp(self, body: Body, state: int, painter: QPainter) -> None:
        draw_lamp(painter, body, self._theme, self._states, state)
        if state and self._theme.shows_symbols(self._states):
            draw_symbol(painter, body, self._theme, self._states, state, tiny=self._tiny)


def _reach(body: Body) -> int:
    return 58 if body is Body.HEXAGON else 50


_TRACK = QColor("#3a4873")


def panel_path(placement: Placement) -> QPainterPath:
    return rounded(placement.panel, placement.padding + placement.pitch / 8)


def backdrop(
    targets: Targets, bodies: list[Body], placement: Placement, sprites: Sprites, theme: Theme
) -> QPixmap:
    rules, panel = targets.rules, placement.panel
    picture = blank_pixmap(panel.width(), panel.height(), placement.ratio)
    with QPainter(picture) as painter:
        painter.translate(-panel.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(panel_path(placement), QColor(theme.panel))
        painter.save()
        painter.translate(placement.origin)
        painter.scale(placement.pitch, placement.pitch)
        _draw_joins(painter, rules, theme)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        dark = {body: sprites.lamp(body, 0) for body in set(bodies[: rules.size])}
        for target in targets.centres:
            if target < 0:
                sprite = sprites.ghost(lamp_body(rules))
            elif target < rules.size:
                sprite = dark[bodies[target]]
            else:
                sprite = sprites.switch(rules.switch_name(target))
            painter.drawPixmap(QPointF(*placement.sprite_corner(sprite, target)), sprite)
    return picture


def _draw_joins(painter: QPainter, rules: Rules, theme: Theme) -> None:
    """What shows which lamps are neighbours, where their places alone do not."""
    if rules.form is Form.CUBE:
        from lightsout_qt.ui.board.seams import draw_seams

        draw_seams(painter, rules, theme)
    elif rules.form in (Form.ROW, Form.RING) and not rules.matrix:
        painter.setPen(pen(WHITE if theme.high_contrast else _TRACK, 0.12))
        ring, layout = rules.form is Form.RING, rules.layout
        for place in rules.frame.lamps:
            following = 0, (place[1] + 1) % rules.columns if ring else place[1] + 1
            if following in rules.frame.lamp_at:
                ends = (QPointF(*layout.centre_of(end)) for end in (place, following))
                painter.drawLine(*ends)
