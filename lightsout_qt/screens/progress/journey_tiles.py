"""The journey's tiles: a cover for a chapter, and a tile for a puzzle."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.chapters import Chapter, Puzzle
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import blank_pixmap, icon_picture, stars_picture
from lightsout_qt.widgets.item_list import Item, Sign
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.theme import Theme

_FRAME = 2  # In pixels.
_TICK_SHARE = 0.3  # Of a picture's side.
_STAR_SHARE = 0.8  # Of a sign's height.
_DASHES_WIDTH = 4.2  # In heights of a sign. They then fit the narrowest tile.
_UNSOLVED_OPACITY = 0.3


def cover(chapter: Chapter, stars: Sequence[int], totals: Sequence[str], *, framed: bool) -> Item:
    """A chapter's largest board, over a dash for each puzzle. A complete one has a tick."""
    boards = (puzzle.board for puzzle in reversed(chapter.puzzles))
    largest = max(boards, key=lambda board: board.rules.cell_count)
    sentences = [say(chapter.introduction), *(f"{total}." for total in totals)]
    if all(stars):
        sentences.append(tr("Chapter complete!"))
    return Item(
        say(chapter.title),
        partial(_board, largest, framed=framed, ticked=all(stars)),
        signs=(Sign(partial(_dashes, stars)),),
        description="\n".join(sentences),
    )


def puzzle_tile(puzzle: Puzzle, stars: int, *, half_played: bool) -> Item:
    """A puzzle over its stars. A half-played one has a frame and a half disc."""
    details = [stars_in_words(stars), tr("Minimum: {count}", count=puzzle.minimum)]
    if half_played:
        details.append(tr("Half played"))
    return Item(
        f"{puzzle.number}. {say(puzzle.name)}",
        partial(_board, puzzle.board, framed=half_played, ticked=False),
        signs=(Sign(partial(_stars, stars, half_played=half_played)),),
        description="\n".join(details),
    )


def _board(
    board: Board, theme: Theme, side: int, ratio: float, *, framed: bool, ticked: bool
) -> QPixmap:
    picture = board_picture(board, theme, side, ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if framed:
            painter.setPen(QPen(QColor(theme.star), _FRAME))
            frame = QRectF(_FRAME / 2, _FRAME / 2, side - _FRAME, side - _FRAME)
            painter.drawRoundedRect(frame, side / 14, side / 14)
        if ticked:
            tick = round(side * _TICK_SHARE)
            corner = QPoint(side - tick, 0)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.surface))
            painter.drawEllipse(corner.x(), 0, tick, tick)
            painter.drawPixmap(corner, icon_picture("tick", theme.good, tick, ratio))
    return picture


def _dashes(stars: Sequence[int], theme: Theme, side: int, ratio: float) -> QPixmap:
    width = _DASHES_WIDTH * side
    height = side / 3
    pitch = width / len(stars)
    picture = blank_pixmap(width, height, ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for place, earned in enumerate(stars):
            painter.setBrush(QColor(theme.star if earned else theme.muted))
            painter.setOpacity(1 if earned else _UNSOLVED_OPACITY)
            painter.drawRoundedRect(QRectF(place * pitch + 1, 0, pitch - 2, height), 2, 2)
    return picture


def _stars(earned: int, theme: Theme, side: int, ratio: float, *, half_played: bool) -> QPixmap:
    size = round(_STAR_SHARE * side)
    stars = stars_picture(earned, theme, size, ratio)
    if not half_played:
        return stars
    width = stars.deviceIndependentSize().width()
    picture = blank_pixmap(width + size, size, ratio)
    with QPainter(picture) as painter:
        painter.drawPixmap(0, 0, stars)
        painter.drawPixmap(round(width), 0, icon_picture("half_disc", theme.star, size, ratio))
    return picture
