"""All of a board that never changes, as one picture: the panel, the dark lamps, the switches."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from lightsout_qt.core.puzzle.rules import Form, Rules
from lightsout_qt.ui.board.bodies import Body, lamp_body, rounded
from lightsout_qt.ui.board.ink import WHITE, pen
from lightsout_qt.ui.board.placement import Placement
from lightsout_qt.ui.board.sprites import Sprites
from lightsout_qt.ui.board.targets import Targets
from lightsout_qt.ui.parts.icons import blank_pixmap
from lightsout_qt.ui.style.theme import Theme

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
