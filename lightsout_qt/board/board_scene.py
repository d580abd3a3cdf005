"""A board as scene items: a backdrop, the lit lamps, and the marks over them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from lightsout_qt.board.lamp_art import TINY, LampStyle
from lightsout_qt.board.lights import ItemPool, Lights, animation, new_item
from lightsout_qt.board.mark_art import Detail, Mark
from lightsout_qt.board.marks import Marks
from lightsout_qt.board.painting import rounded
from lightsout_qt.board.placement import Placement, Targets
from lightsout_qt.board.sprites import Sprites, backdrop, panel_path
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets.theme import Theme

# The pulse ends by itself, so that a window left alone uses no processor time.
_PULSE_MS = 900
_PULSES = 4
_MARK_DEPTH = 10
_NO_DETAIL = Detail()


class BoardScene(QGraphicsScene):
    """The scene that a `BoardView` shows. It only draws, and takes no input."""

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
        self._drawn_for: tuple[LampStyle, float, float] | None = None
        self._items = ItemPool(self)
        self._lights = Lights(self, self._items, self._place_light)
        self._cells: tuple[int, ...] = ()
        self._details: dict[Mark, Mapping[int, Detail]] = {mark: {} for mark in Mark}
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
        """The distance from one lamp to the next, in pixels."""
        return self.placement.pitch

    def cell_rect(self, cell: int) -> QRectF:
        return self.placement.rect(cell)

    def cell_at(self, point: QPointF) -> int | None:
        return self.placement.target_at(point)

    def lay_out(
        self, board: Board, targets: Targets, area: QRectF, theme: Theme, ratio: float
    ) -> None:
        """Draw everything afresh, without any marks."""
        self.setSceneRect(area)
        for mark in Mark:
            self.put(mark, ())
        self.targets = targets
        self._cells = board.cells
        placement = Placement(targets, area, ratio)
        self.placement = placement
        style = LampStyle(
            theme,
            board.rules.states,
            targets.appearance,
            tiny=self.pitch < TINY,
            lit_only=targets.lit_only and not targets.screenshot,
            over_screenshot=bool(targets.screenshot),
        )
        drawn_for = (style, self.pitch, ratio)
        if drawn_for != self._drawn_for:
            self._drawn_for = drawn_for
            self._sprites = Sprites(*drawn_for)
        self._backdrop.setPixmap(backdrop(targets, placement, self._sprites))
        self._backdrop.setPos(placement.panel.topLeft())
        self.veil.setPath(panel_path(placement))
        self._lights.reset(self._as_lights(board.cells))
        self._items.keep_spare(board.rules.size)
        self._place_ripple(self._rippling if self._rippling in targets.centres else None)

    def show_cells(self, cells: tuple[int, ...], *, animated: bool) -> None:
        self._cells = cells
        self._lights.show(self._as_lights(cells), animated=animated)

    def show_marks(self, marks: Marks) -> None:
        style = self._sprites.style
        aside = marks.aside
        rings = _counted(marks.ring_counts(), 1 if marks.counted else 2, aside)
        for cell in marks.directions.keys() & rings.keys():
            way = marks.directions[cell]
            state = 0
            if self.targets.is_plate(cell):
                # A plate's arrow shows where its pin goes, as the words do.
                way *= self.targets.rules.pin_way(cell)
                state = self._cells[cell]
            rings[cell] = rings[cell]._replace(direction=way, state=state)
        self._put(Mark.RING, rings)
        self._put(Mark.DIAMOND, _counted(Counter(marks.diamonds), 2, aside))
        forward = _counted(Counter(marks.wired), 1 if style.states > 2 else 2, aside, direction=1)
        back = _counted(Counter(marks.wired_back), 1, aside, direction=-1)
        self._put(Mark.WIRED, forward | back)
        notes = {cell: Detail(state=self._state(cell), aside=aside) for cell in marks.notes}
        self._put(Mark.NOTE, notes)
        self._put(Mark.STOP, {lamp: Detail(state=self._cells[lamp]) for lamp in marks.stops})
        has_numbers = marks.numbered and not (style.tiny or style.has_plates)
        numbered = range(self.rules.size) if has_numbers else ()
        self._put(Mark.NUMBER, {lamp: Detail(number=lamp + 1) for lamp in numbered})
        for mark, cells in (
            (Mark.PATTERN, marks.pattern),
            (Mark.CHOSEN, () if marks.chosen is None else [marks.chosen]),
            (Mark.UNWIRED, marks.unwired),
            (Mark.RECORDED, marks.recorded),
            (Mark.ASSUMED, marks.assumed),
            (Mark.SUSPECT, marks.suspects),
            (Mark.BLOCKED, marks.blocked),
        ):
            self.put(mark, cells)
        self._outline_row(marks.row)

    def _outline_row(self, row: int | None) -> None:
        box = QRectF()
        lamps = () if row is None else self.rules.frame.lines[row]
        for lamp in lamps:
            if lamp is not None:
                box |= self.cell_rect(lamp)
        dashes = QPen(QColor("white"), max(2, self.pitch / 30), Qt.PenStyle.DashLine)
        self._row_outline.setPen(dashes)
        self._row_outline.setPath(rounded(box, self.pitch / 5))

    def show_refusal(self, cell: int, in_the_way: Iterable[int]) -> None:
        """Flag a cell that was pressed in vain, and the lamps that kept it from moving."""
        self._put(Mark.REFUSED, {**dict.fromkeys(in_the_way, _NO_DETAIL), cell: Detail(number=1)})

    def put(self, mark: Mark, cells: Iterable[int]) -> None:
        """Show `mark` on these cells and on no others."""
        self._put(mark, dict.fromkeys(cells, _NO_DETAIL))

    def pulse(self, cell: int | None) -> None:
        """Draw the eye to a cell, or stop doing so."""
        self._pulse.stop()
        self._place_ripple(cell)
        if cell is not None:
            self._pulse.start()

    def celebrate(self, origin: int) -> None:
        """Send a wave of light across the board from the last press."""
        centres = self.targets.layout.centres
        self._lights.wave(centres[origin], centres[: self.rules.size])

    def _put(self, mark: Mark, wanted: Mapping[int, Detail]) -> None:
        """Show a mark with these details. Only the cells that differ are touched."""
        shown = self._details[mark]
        self._details[mark] = wanted
        for cell in {cell for cell, _ in shown.items() ^ wanted.items()}:
            if cell in shown:
                self._items.put_away(self._marks.pop((mark, cell)))
            if cell in wanted:
                sprite = self._sprites.mark(mark, self.targets.outline(cell), wanted[cell])
                depth = _MARK_DEPTH + mark.value
                self._marks[mark, cell] = self._items.place(sprite, self.placement, cell, depth)

    def _state(self, cell: int) -> int:
        return self._cells[cell] if cell < len(self._cells) else 0

    def _as_lights(self, cells: tuple[int, ...]) -> tuple[int, ...]:
        """The backdrop shows state 0 of a lamp, but no pin, so each pin is a light of its own."""
        return tuple(state + 1 for state in cells) if self._sprites.style.has_plates else cells

    def _place_light(self, cell: int, light: int) -> QGraphicsPixmapItem:
        state = light - 1 if self._sprites.style.has_plates else light
        sprite = self._sprites.lamp(self.targets.outline(cell), state)
        return self._items.place(sprite, self.placement, cell, light)

    def _place_ripple(self, cell: int | None) -> None:
        self._rippling = cell
        self._ripple.setOpacity(0)
        if cell is not None:
            sprite = self._sprites.mark(Mark.RIPPLE, Outline.SQUARE, _NO_DETAIL)
            self._ripple.setPixmap(sprite)
            half = sprite.deviceIndependentSize().width() / 2
            self._ripple.setOffset(-half, -half)
            self._ripple.setPos(self.cell_rect(cell).center())

    def _pulse_step(self, time: float) -> None:
        if self._rippling is not None:
            # On a board of tiny lamps the ripple reaches further, to be found at a glance.
            self._ripple.setScale(0.55 + time * max(0.5, 50 / self.pitch))
            self._ripple.setOpacity(1 - time**2)


def _counted(
    counts: Counter[int], least: int, aside: bool, direction: int = 0
) -> dict[int, Detail]:
    """Each cell's detail, in which a count of `least` or more is written."""
    details = {n: Detail(n if n >= least else 0, direction, 0, aside) for n in set(counts.values())}
    return {cell: details[count] for cell, count in counts.items()}
