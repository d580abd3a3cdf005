"""The page on which the player drags four corners round the board in a picture."""

from PySide6.QtGui import (
    QKeyEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QWidget

from lightsout_qt.core.picture.reading import (
    MOST_A_SIDE,
    Arrangement,
    PictureHints,
    evenly_spread,
)
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.screens.solve.corners_view import CornersView
from lightsout_qt.screens.solve.picture_bar import image_of
from lightsout_qt.screens.solve.picture_model import Framing, PictureModel
from lightsout_qt.screens.solve.verdict_label import VerdictLabel
from lightsout_qt.widgets.basics import ENTER_KEYS, button, label, named
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.segments import Segments


def _with_title(box: QSpinBox) -> QWidget:
    pair = QWidget()
    row = QHBoxLayout(pair)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(label(box.accessibleName(), "muted", centred=False, wrap=False), 1)
    row.addWidget(box)
    return pair


class CornersPage(BoardScreen):
    """A picture to frame, with the board's layout and size.

    The corners need only be near the board's, since the lamps are looked for within them.
    """

    def __init__(self, context: ScreenContext, pictures: PictureModel) -> None:
        super().__init__(context)
        self._pictures = pictures
        self._arrangement = Arrangement.GRID
        self._shown: Framing | None = None
        self.view = CornersView(context.window_style)
        self.status = VerdictLabel(context.window_style)
        self.rows = named(QSpinBox(minimum=1, maximum=MOST_A_SIDE), tr("Rows"))
        self.columns = named(QSpinBox(minimum=1, maximum=MOST_A_SIDE), tr("Columns"))
        for box in (self.rows, self.columns):
            box.setObjectName("size")
            box.lineEdit().setAcceptDrops(False)  # A dropped picture is for the window.
            box.valueChanged.connect(self._show_lamps)
        names = tr("Grid"), tr("Hexagons in rows"), tr("Hexagons in columns")
        self._arrangements = Segments(names, tr("Layout"))
        self._arrangements.chosen.connect(lambda index: self._arrange_as(list(Arrangement)[index]))
        self.top.addWidget(self.status)
        self.body.addWidget(self.view)
        self.aside.addWidget(self._arrangements)
        self.aside.addWidget(ButtonRow(_with_title(self.rows), _with_title(self.columns)))
        cancel = button(tr("Cancel"), pictures.stop_framing, "tool")
        done = button(tr("Done"), self._finish, "tool")
        done.setProperty("primary", True)
        self.aside.addWidget(ButtonRow(cancel, done, spacing=4))
        self.aside.addStretch()

    def display(self, framing: Framing) -> None:
        if framing is self._shown:
            return
        self._shown = framing
        hints = framing.hints
        assert hints.corners and hints.size and hints.arrangement
        self.view.display(image_of(framing.pixels), hints.corners)
        self._arrangement = hints.arrangement
        for box, value in zip(self._size_boxes(), hints.size, strict=True):
            box.setValue(value)
        self._arrange_as(hints.arrangement)
        self.status.say(
            tr("No board was found") if framing.found_nothing else tr("Where is the board?"),
            tr("Drag a box round the board, or drag the corners. Then set the rows and columns."),
        )

    def take_focus(self) -> None:
        self.view.handles[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _size_boxes(self) -> tuple[QSpinBox, QSpinBox]:
        """The boxes for the number of lines and for their length, as `PictureHints` takes them."""
        is_turned = self._arrangement is Arrangement.HEX_COLUMNS
        return (self.columns, self.rows) if is_turned else (self.rows, self.columns)

    def _size(self) -> tuple[int, int]:
        lines, length = self._size_boxes()
        return lines.value(), length.value()

    def _arrange_as(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement
        self._arrangements.show_choice(list(Arrangement).index(arrangement))
        self._show_lamps()

    def _show_lamps(self) -> None:
        self.view.show_lamps(evenly_spread(self._arrangement, self._size()))

    def _finish(self) -> None:
        self._pictures.finish_framing(
            PictureHints(self.view.corners, self._size(), self._arrangement)
        )
