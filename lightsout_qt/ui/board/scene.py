"""A board as scene items: a backdrop, the lit lamps, and the marks over them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.lights import CELEBRATION_MS, Items, Lights, animation, new_item
from lightsout_qt.ui.board.mark_art import Mark, Stamp
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.painting import INK, Body, bodies_of, ink_on, lamp_body, rounded
from lightsout_qt.ui.board.placement import Placement, Targets
from lightsout_qt.ui.board.sprites import Sprites, backdrop, panel_path
from lightsout_qt.ui.style.theme import Theme

__all__ = ["CELEBRATION_MS", "BoardScene"]

# The pulse ends by itself, so that a window left alone uses no processor time.
_PULSE_MS, _PULSES = 900, 4
_MARK_DEPTH = 10

_Look = tuple[int, bool]
"""The number that a mark shows, and whether it lies on a light colour."""


class BoardScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._backdrop = new_item(self)
        self._row_outline = self.addPath(QPainterPath())
        self._row_outline.setZValue(_MARK_DEPTH)
        self.veil = self.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen), QColor(8, 13, 27, 140))
        """Dims the lamps behind the win card."""
        self.veil.setZValue(_MARK_DEPTH)
        self.veil.hide()
        self._style: tuple[Theme, float, float, int] | None = None
        self._items = Items(self)
        self._lights = Lights(self, self._items, self._place_light)
        self._looks: dict[Mark, dict[int, _Look]] = {mark: {} for mark in Mark}
        self._marks: dict[tuple[Mark, int], QGraphicsPixmapItem] = {}
        self._pulse = animation(self, _PULSE_MS, self._pulse_step)
        self._pulse.setLoopCount(_PULSES)
        self._ripple = new_item(self)
        self._ripple.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._ripple.setZValue(_MARK_DEPTH + Mark.RIPPLE.value)
        self._rippling: int | None = None
        self.targets = Targets(Rules(1, 1))
        self.placement = Placement(self.targets, QRectF(0, 0, 1, 1), 1)

    @property
    def rules(self) -> Rules:
        return self.targets.rules

    @property
    def pitch(self) -> float:
        return self.placement.pitch

    def cell_rect(self, cell: int) -> QRectF:
        return self.placement.rect(cell)

    def cell_at(self, point: QPointF) -> int | None:
        return self.placement.target_at(point)

    def lay_out(
        self, board: Board, targets: Targets, area: QRectF, theme: Theme, ratio: float
    ) -> None:
        self.setSceneRect(area)
        for mark in Mark:
            self.put(mark, ())
        rules, self.targets = board.rules, targets
        self.placement = placement = Placement(targets, area, ratio)
        # While lamps are being wired to each other, they keep their shape.
        self._bodies = bodies_of(rules, bulbs=bool(rules.switches) or not targets.editing)
        self._light_states = [ink_on(QColor(dark)) == INK for _, dark in theme.lamps(rules.states)]
        if (style := (theme, self.pitch, ratio, rules.states)) != self._style:
            self._style, self._sprites = style, Sprites(*style)
        self._backdrop.setPixmap(backdrop(targets, self._bodies, placement, self._sprites, theme))
        self._backdrop.setPos(placement.panel.topLeft())
        self.veil.setPath(panel_path(placement))
        self._lights.reset(board.cells)
        self._items.keep_spare(rules.size)
        self._place_ripple(self._rippling if self._rippling in targets.centres else None)

    def show_cells(self, cells: tuple[int, ...], *, animated: bool) -> None:
        self._lights.show(cells, animated=animated)

    def show_marks(self, marks: Marks) -> None:
        least = 1 if marks.counted else 2
        self._put_counted(Mark.RING, marks.ring_counts(), least)
        self._put_counted(Mark.DIAMOND, Counter(marks.diamonds), 2)
        self._put_counted(Mark.WIRED, Counter(marks.wired), 1 if self.rules.states > 2 else 2)
        for mark, cells in ((Mark.DOT, marks.dots), (Mark.CROSS, marks.pencil)):
            self._put(mark, {cell: (0, self._is_light(cell)) for cell in cells})
        self.put(Mark.CHOSEN, () if marks.chosen is None else [marks.chosen])
        self.put(Mark.UNWIRED, marks.unwired)
        self.put(Mark.SUSPECT, marks.suspects)
        row = QRectF()
        for lamp in () if marks.row is None else self.rules.frame.lines[marks.row]:
            row |= QRectF() if lamp is None else self.cell_rect(lamp)
        dashes = QPen(QColor("white"), max(2, self.pitch / 30), Qt.PenStyle.DashLine)
        self._row_outline.setPen(dashes)
        self._row_outline.setPath(rounded(row, self.pitch / 5))

    def put(self, mark: Mark, cells: Iterable[int]) -> None:
        """Show `mark` on these cells and on no others."""
        self._put(mark, dict.fromkeys(cells, (0, False)))

    def pulse(self, cell: int | None) -> None:
        self._pulse.stop()
        self._place_ripple(cell)
        if cell is not None:
            self._pulse.start()

    def celebrate(self, origin: int) -> None:
        """Send a wave of light across the board from the last press."""
        centres = self.rules.layout.centres
        self._lights.wave(centres[origin], centres[: self.rules.size])

    def _is_light(self, cell: int) -> bool:
        return cell < self.rules.size and self._light_states[self._lights.cells[cell]]

    def _put_counted(self, mark: Mark, counts: Mapping[int, int], least_shown: int) -> None:
        self._put(mark, {cell: (n if n >= least_shown else 0, False) for cell, n in counts.items()})

    def _put(self, mark: Mark, wanted: dict[int, _Look]) -> None:
        shown, self._looks[mark] = self._looks[mark], wanted
        for cell in {cell for cell, _ in shown.items() ^ wanted.items()}:
            if cell in shown:
                self._items.put_away(self._marks.pop((mark, cell)))
            if cell in wanted:
                sprite = self._sprites.mark(Stamp(mark, self._body(cell), *wanted[cell]))
                depth = _MARK_DEPTH + mark.value
                self._marks[mark, cell] = self._items.place(sprite, self.placement, cell, depth)

    def _body(self, target: int) -> Body:
        return self._bodies[target] if target >= 0 else lamp_body(self.rules)

    def _place_light(self, cell: int, state: int) -> QGraphicsPixmapItem:
        sprite = self._sprites.lamp(self._bodies[cell], state)
        return self._items.place(sprite, self.placement, cell, state)

    def _place_ripple(self, cell: int | None) -> None:
        self._rippling = cell
        self._ripple.setOpacity(0)
        if cell is not None:
            self._ripple.setPixmap(
                sprite := self._sprites.mark(Stamp(Mark.RIPPLE, self._body(cell)))
            )
            half = sprite.deviceIndependentSize().width() / 2
            self._ripple.setOffset(-half, -half)
            self._ripple.setPos(self.cell_rect(cell).center())

    def _pulse_step(self, time: float) -> None:
        if self._rippling is not None:
            # On a board of tiny lamps the ripple reaches further, to be found at a glance.
            self._ripple.setScale(0.55 + time * max(0.5, 50 / self.pitch))
            self._ripple.setOpacity(1 - time**2)
