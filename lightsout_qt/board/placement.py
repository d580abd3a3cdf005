"""What can be pointed at on a board, and where it falls in a view.

A target is a cell, or a hole that is shown as a ghost. The hole at place `p` is the target `~p`.
"""

import math
from collections import defaultdict
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPixmap

from lightsout_qt.board.painting import TRACK_WIDTH
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.frame import frame_for
from lightsout_qt.core.puzzle.layout import Arrow, Layout, Outline, PlacedLayout, Point
from lightsout_qt.core.puzzle.rules import Ends, Form, Only, Rules, Shape
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.names import cell_in_sentence, link_name

_MOST_TO_SAY = 20
"""A screen reader is not told a wiring of more lamps than this, since nobody could follow it."""
_PADDING = 0.024
"""The room around the lamps, as a part of the view's shorter side."""
_LARGEST = {Outline.SQUARE: 1 / 3, Outline.ROUND: 1 / 4}
"""How much of the view one lamp of a small board may take."""


class Screenshot(NamedTuple):
    """The player's own picture of a board, to be shown in place of our lamps."""

    image: QImage
    centres: tuple[Point, ...]
    """The middle of each lamp, in the image's pixels."""
    pitch: float
    """The least distance between two lamps."""


class Targets:
    """The cells of a board as one view shows them, and the way from one to the next."""

    def __init__(
        self,
        rules: Rules,
        appearance: Appearance = PLAIN,
        *,
        aspect: float = 1,
        screenshot: Screenshot | None = None,
        editing: bool = False,
        holes: bool = False,
    ) -> None:
        self.rules = rules
        self.editing = editing
        self.appearance = appearance.fitted(rules)
        self.layout = self.appearance.layout(rules, aspect)
        fits = screenshot and len(screenshot.centres) == rules.size
        self.screenshot = screenshot if fits else None
        if shot := self.screenshot:
            points = [(x / shot.pitch, y / shot.pitch) for x, y in shot.centres]
            self.layout = PlacedLayout(self.layout, points)
        self._ghosts = self.layout.holes if holes else {}
        self._fixed = frozenset(() if editing else rules.fixed)
        # While lamps are being wired to each other, they keep their shape.
        self._bulbs = frozenset(rules.fixed if rules.switches or not editing else ())
        self.centres = dict(enumerate(self.layout.centres))
        self.centres.update((~place, centre) for place, centre in self._ghosts.items())

    @property
    def lit_only(self) -> bool:
        """Whether dark lamps refuse a press."""
        return self.rules.only is Only.LIT and not self.editing

    @cached_property
    def hides_wiring(self) -> bool:
        """Whether the layout gives a player no easy way to tell what a press will change."""
        unclear = self.rules.shape is Shape.MATRIX or self.rules.form is Form.CUBE
        return unclear and not self.editing

    def outline(self, target: int) -> Outline:
        if target < 0:
            return self.layout.place_outline(self.rules.frame.places[~target])
        outline = self.layout.outline(target)
        return Outline.BULB if target in self._bulbs and outline is not Outline.PLATE else outline

    def is_plate(self, target: int) -> bool:
        return target >= 0 and self.outline(target) is Outline.PLATE

    def responds(self, target: int) -> bool:
        return target in self.centres and target not in self._fixed

    def name(self, target: int) -> str:
        if target >= 0:
            return say(self.layout.name(target))
        return say(self.layout.place_name(self.rules.frame.places[~target]))

    def remark(self, target: int, *, dark: bool = False) -> str:
        """What a screen reader must be told of a target that is no ordinary lamp or switch."""
        if target < 0:
            return tr("gap, press to put a light here")
        if target in self._fixed or (dark and self.lit_only):
            return tr("cannot be pressed")
        return self._wiring_in_words(target) if self.hides_wiring else ""

    def preview(self, target: int) -> tuple[int, ...]:
        """What to outline while the pointer is over a target."""
        if self.editing or target < 0:
            return (target,)
        changed = self.rules.changed_by(target)
        return changed if target < self.rules.size else (*changed, target)

    def successor(self, target: int, before: "Targets") -> int:
        """Where the cursor goes when these targets replace others. An edit leaves it in place."""
        old = before.rules
        new = self.rules
        places = attrgetter("form", "rows", "columns", "spans")
        if places(old) == places(new):
            if target >= old.size:
                same = target - old.size + new.size
            else:
                place = old.frame.lamps[target] if target >= 0 else old.frame.places[~target]
                same = new.frame.lamp_at.get(place, ~new.frame.places.index(place))
            if same in self.centres and (old == new or self.responds(same)):
                return same
        return next(filter(self.responds, self.centres), 0)

    def step(self, target: int, arrow: Arrow) -> int:
        """Where an arrow key leads."""
        layout, order = self._paths
        return order[layout.neighbour(order.index(target), arrow)]

    def leap(self, target: int, arrow: Arrow) -> int:
        """Where Home, End and the page keys lead."""
        layout, order = self._paths
        return order[layout.furthest(order.index(target), arrow)]

    def _wiring_in_words(self, cell: int) -> str:
        if not 0 < len(self.rules.changed_by(cell)) <= _MOST_TO_SAY:
            return ""
        if self.is_plate(cell) and self.rules.ends is Ends.STOP:
            return self._links_in_words(cell)
        parts = []
        for lamp, steps in self.rules.steps(cell).items():
            name = cell_in_sentence(self.rules, lamp, self.appearance)
            parts.append(name if steps == 1 else tr("{cell} by {steps}", cell=name, steps=steps))
        return tr("changes {cells}", cells="; ".join(parts))

    def _links_in_words(self, plate: int) -> str:
        parts = []
        for other in self.rules.steps(plate):
            if other != plate:
                name = cell_in_sentence(self.rules, other, self.appearance)
                parts.append(f"{name}: {link_name(self.rules.link(plate, other))}")
        return "; ".join(parts)

    @cached_property
    def _paths(self) -> tuple[Layout, list[int]]:
        """A layout with a cell for every target, and the target that each of its cells is."""
        rules = self.rules
        if not self._ghosts:
            return self.layout, list(range(rules.cell_count))
        whole = frame_for(rules.form, rules.rows, rules.columns, rules.spans, ())
        places = (rules.frame.lamp_at.get(place, ~i) for i, place in enumerate(whole.places))
        layout = type(self.layout)(whole, rules.switches)
        return layout, [*places, *range(rules.size, rules.cell_count)]


class Placement:
    """Targets in a view, on whole device pixels so that the lamps' edges stay sharp."""

    def __init__(self, targets: Targets, area: QRectF, ratio: float) -> None:
        self._targets = targets
        self._centres = targets.centres
        self.ratio = ratio
        layout = targets.layout
        outline = layout.outline(0)
        margin = layout.margin + (0 if outline is Outline.SQUARE else 0.08)
        self.padding = min(area.width(), area.height()) * _PADDING
        fitting = min(
            (area.width() - 2 * self.padding) / (layout.width + 2 * margin),
            (area.height() - 2 * self.padding) / (layout.height + 2 * margin),
            math.sqrt(area.width() * area.height()) * _LARGEST.get(outline, 1 / 3.5),
        )
        self.pitch = max(1, int(fitting * ratio)) / ratio
        """The distance from one lamp to the next."""
        lamps = QRectF(0, 0, self.pitch * layout.width, self.pitch * layout.height)
        lamps.moveCenter(area.center())
        self.origin = QPointF(self._snapped(lamps.x()), self._snapped(lamps.y()))
        lamps.moveTopLeft(self.origin)
        around = self._snapped(self.padding + margin * self.pitch)
        self.panel = lamps.adjusted(-around, -around, around, around)

    def sprite_corner(self, sprite: QPixmap, target: int) -> Point:
        """Where a sprite starts, to be centred on a target."""
        left, top = self._corner(target)
        return (
            left - (sprite.width() / self.ratio - self.pitch) / 2,
            top - (sprite.height() / self.ratio - self.pitch) / 2,
        )

    def rect(self, target: int) -> QRectF:
        """A square around the target's middle, or the whole of a plate."""
        square = QRectF(*self._corner(target), self.pitch, self.pitch)
        if self._targets.appearance.style is Style.PINS:
            more = (self._targets.outline(target).reach[0] - 0.5) * self.pitch
            square.adjust(-more, 0, more, 0)
        return square

    def target_at(self, point: QPointF) -> int | None:
        """The target at a point. A gap belongs to the nearer cell, so that no click is lost."""
        x, y = ((point - self.origin) / self.pitch).toTuple()
        line = math.floor(y)
        near = (target for own in (line - 1, line, line + 1) for target in self._lines.get(own, ()))
        hit = [target for target in near if self._covers(target, x, y)]
        return min(hit, key=lambda target: math.dist((x, y), self._centres[target]), default=None)

    def hole_at(self, point: QPointF, plate: int) -> int | None:
        """The state whose hole a point on a plate is nearest to, unless it is off the track."""
        along = (point.x() - self.rect(plate).center().x()) / self.pitch * 100 / TRACK_WIDTH + 0.5
        return int(along * self._targets.rules.states) if 0 <= along < 1 else None

    def _corner(self, target: int) -> Point:
        x, y = self._centres[target]
        left = self._snapped((x - 0.5) * self.pitch)
        top = self._snapped((y - 0.5) * self.pitch)
        return self.origin.x() + left, self.origin.y() + top

    def _covers(self, target: int, x: float, y: float) -> bool:
        centre = self._centres[target]
        if self._targets.screenshot:
            return math.dist(centre, (x, y)) < 0.9  # Its lamps may be oblong.
        across = x - centre[0]
        is_near = abs(across) < 1 or self._targets.appearance.style is Style.PINS
        return is_near and self._targets.outline(target).covers(across, y - centre[1])

    @cached_property
    def _lines(self) -> dict[int, list[int]]:
        """The targets in each horizontal band, so that a click need not try them all."""
        lines: dict[int, list[int]] = defaultdict(list)
        for target, (_, y) in self._centres.items():
            lines[int(y)].append(target)
        return lines

    def _snapped(self, length: float) -> float:
        return math.floor(length * self.ratio + 0.5) / self.ratio
