"""The player's picture in Solve: what the board shows of it, and the row that corrects it."""

from functools import lru_cache, partial
from math import isqrt
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QMenu

from lightsout_qt.board.placement import Screenshot
from lightsout_qt.board.thumbnails import lamp_picture
from lightsout_qt.core.editor import pictures
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.picture.reading import MOST_STATES, ReadPicture
from lightsout_qt.screens.solve.controls import Choices, PictureChip
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.screens.solve.picture_model import PictureModel
from lightsout_qt.widgets.basics import button
from lightsout_qt.widgets.i18n import tr, tr_count
from lightsout_qt.widgets.names import state_name
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.window_style import WindowStyle

if TYPE_CHECKING:
    from lightsout_qt.core.picture.pyramid import Array


def image_of(pixels: "Array") -> QImage:
    """A copy of an array of RGB bytes, in a format that is quick to draw."""
    height, width, _ = pixels.shape
    image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


@lru_cache(maxsize=1)
def screenshot_of(picture: ReadPicture | None) -> Screenshot | None:
    """For the board to show."""
    if not picture:
        return None
    return Screenshot(image_of(picture.pixels), picture.reading.centres, picture.reading.pitch)


class PictureBar(ButtonRow):
    """Swaps, reorders or recounts the picture's colours, and leads to its corners."""

    def __init__(
        self, window_style: WindowStyle, editor: EditorModel, reader: PictureModel
    ) -> None:
        self._window_style = window_style
        self._editor = editor
        self._pictures = reader
        swap = partial(editor.edit, partial(pictures.swapped, one=0, other=1))
        self._swap = button(tr("Swap lit and off"), swap, "tool")
        self._tiles = [
            PictureChip(window_style, partial(self._draw, state), "")
            for state in range(MOST_STATES)
        ]
        self.colours = Choices(tr("Colours"), self._tiles)
        self.count = button("", self._offer_counts, "tool")
        corners = button(tr("Corners…"), self._pictures.start_framing, "tool")
        super().__init__(self._swap, self.count, corners, spacing=4)
        self.colours.chosen.connect(self._move_earlier)

    def display(self, state: EditorState) -> None:
        """`colours` is placed by the page, as a row of its own."""
        states = state.rules.states
        is_shown = bool(state.picture) and self._editor.tool.shows_reading
        self.setVisible(is_shown)
        self.colours.setVisible(is_shown and 2 < states <= MOST_STATES)
        if not is_shown:
            return
        self._swap.setVisible(states == 2)
        self.count.setText(tr_count("%n colour", "%n colours", states))
        self.colours.offer([each < states for each in range(MOST_STATES)])
        self.colours.show_choice(None)
        for each, tile in enumerate(self._tiles[:states]):
            now, earlier = (
                state_name(at % states, states, state.fitted_appearance) for at in (each, each - 1)
            )
            tile.set_name(
                tr("Read as {state}. Click to read it as {other}.", state=now, other=earlier)
            )

    def _move_earlier(self, moved: int) -> None:
        """The first colour goes to the end, which keeps the cycle and changes where it starts."""
        first, *rest = range(self._editor.state.rules.states)
        if moved:
            self._editor.edit(partial(pictures.swapped, one=moved, other=moved - 1))
        else:
            self._editor.edit(partial(pictures.reordered, order=[*rest, first]))
        if self._tiles[moved].hasFocus():
            self._tiles[moved - 1 if moved else rest[-1]].setFocus(Qt.FocusReason.TabFocusReason)

    def _offer_counts(self) -> None:
        menu = QMenu(self.count)
        menu.aboutToHide.connect(menu.deleteLater)
        for states in range(2, MOST_STATES + 1):
            action = menu.addAction(tr_count("%n colour", "%n colours", states))
            action.triggered.connect(lambda _=False, n=states: self._pictures.count_states(n))
            if states == self._editor.state.rules.states:
                menu.setActiveAction(action)
        menu.popup(self.count.mapToGlobal(self.count.rect().bottomLeft()))

    def _draw(self, shown: int, side: int, ratio: float) -> QPixmap:
        """A lamp of the picture, with the badge that it has on the board."""
        state = self._editor.state
        pixels = round(side * ratio)
        looks = state.picture.reading.looks if state.picture else ()
        ours = partial(lamp_picture, shown, state.rules.states, self._window_style.theme)
        if not (look := b"".join(looks[shown : shown + 1])):
            return ours(side, ratio, state.fitted_appearance)
        width = isqrt(len(look) // 3)
        image = QImage(look, width, width, 3 * width, QImage.Format.Format_RGB888)
        pixmap = QPixmap.fromImage(
            image.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)
        )
        pixmap.setDevicePixelRatio(ratio)
        with QPainter(pixmap) as painter:
            badge = ours(side // 2, ratio, state.fitted_appearance)
            painter.drawPixmap(QPoint(0, side - side // 2), badge)
        return pixmap
