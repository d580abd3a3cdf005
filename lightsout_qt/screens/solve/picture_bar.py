"""The player's picture in Solve: what the board shows of it, and the row that corrects it."""

from functools import lru_cache, partial
from math import isqrt
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from lightsout_qt.board.placement import Screenshot
from lightsout_qt.board.thumbnails import lamp_picture
from lightsout_qt.core.editor import pictures
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.picture.reading import MOST_STATES, ReadPicture
from lightsout_qt.screens.rules_form import TILE
from lightsout_qt.screens.solve.choice_button import choice_button
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.widgets.basics import button
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.names import state_name, states_in_words
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.segments import Segments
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
    """The picture as the board shows it, behind the lamps."""
    if not picture:
        return None
    return Screenshot(image_of(picture.pixels), picture.reading.centres, picture.reading.pitch)


def cut_out(picture: ReadPicture, colour: int, side: int, ratio: float) -> QPixmap | None:
    """A lamp cut from the picture, or None if no lamp has this colour."""
    looks = picture.reading.looks
    if colour >= len(looks) or not looks[colour]:
        return None
    width = isqrt(len(looks[colour]) // 3)
    lamp = QImage(looks[colour], width, width, 3 * width, QImage.Format.Format_RGB888)
    tile = blank_pixmap(side, side, ratio)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRect(0, 0, side, side), lamp)
        # Without an edge, a white lamp would be lost on a white button.
        painter.setPen(Qt.GlobalColor.gray)
        painter.drawRect(0, 0, side - 1, side - 1)
    return tile


class PictureBar(ButtonRow):
    """A row of buttons that reorder or recount a picture's colours, or move its corners.

    The page places `colours` itself, as a row of its own.
    """

    def __init__(self, window_style: WindowStyle, model: SolveModel) -> None:
        self._window_style = window_style
        self._editor = model.editor
        self.colours = Segments([""] * MOST_STATES, tr("Colours"))
        self.count = choice_button(model.choices.state_counts, "tool")
        corners = button(tr("Corners…"), model.pictures.start_framing, "tool")
        self._rival = button(tr("Other board"), model.pictures.take_rival, "tool")
        super().__init__(self.count, self._rival, corners, spacing=4)
        self.colours.chosen.connect(self._move_earlier)

    def display(self, state: EditorState) -> None:
        states = state.rules.states
        is_wanted = self._editor.tool.shows_reading or state.questions
        picture = state.picture if is_wanted else None
        self.setVisible(picture is not None)
        self.colours.setVisible(picture is not None and 2 < states <= MOST_STATES)
        if not picture:
            return
        self.count.setVisible(bool(state.questions))  # A verdict has the states in its own line.
        self._rival.setVisible(bool(state.questions and picture.reading.rival))
        self.count.setText(states_in_words(states))
        self.colours.offer(range(states))
        self.colours.show_choice(None)
        appearance = state.fitted_appearance
        for colour, segment in enumerate(self.colours.buttons[:states]):
            now = state_name(colour, states, appearance)
            earlier = state_name((colour - 1) % states, states, appearance)
            name = tr("Read as {state}. Click to read it as {other}.", state=now, other=earlier)
            segment.show_picture(self._tile(picture, colour), name)

    def _move_earlier(self, colour: int) -> None:
        self._editor.edit(partial(pictures.moved_earlier, colour=colour))
        # The focus follows the colour, so that another Space moves it on.
        segments = self.colours.buttons[: self._editor.state.rules.states]
        if segments[colour].hasFocus():
            segments[colour - 1].setFocus(Qt.FocusReason.TabFocusReason)

    def _tile(self, picture: ReadPicture, colour: int) -> QPixmap:
        """A lamp cut from the picture, with the badge that it has on the board."""
        state = self._editor.state
        side = self._window_style.em(TILE)
        ratio = self.devicePixelRatioF()
        theme = self._window_style.theme
        our_lamp = partial(lamp_picture, colour, state.rules.states, theme)
        tile = cut_out(picture, colour, side, ratio)
        if not tile:
            return our_lamp(side, ratio, state.fitted_appearance)
        with QPainter(tile) as painter:
            badge = our_lamp(side // 2, ratio, state.fitted_appearance)
            painter.drawPixmap(0, side - side // 2, badge)
        return tile
