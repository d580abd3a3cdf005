"""Decodes pictures with Qt, refuses those that are damaged or enormous, and reads their boards."""

import os
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.pyramid import Array
from lightsout_qt.core.picture.reader import read_pixels
from lightsout_qt.core.picture.reading import (
    MOST_A_SIDE,
    Arrangement,
    Corners,
    PictureHints,
    PictureReading,
)
from lightsout_qt.core.picture.renumbering import with_lit
from lightsout_qt.core.puzzle.rules import STATES, Rules
from lightsout_qt.files.boards import read_file

MAX_MEGAPIXELS = 60
_FORMATS = (b"png", b"jpeg", b"webp", b"gif", b"bmp")
_SHADES = {"dark": "black", "light": "white", "bright": "white"}

Source = str | os.PathLike[str] | bytes | QImage


class Picture(NamedTuple):
    """A decoded picture."""

    pixels: Array
    """Height × width × 3 bytes of red, green and blue."""
    scale: float = 1
    """How its size compares with the original's."""


def load_picture(source: Source, longest_side: int = 4096) -> Picture:
    """The pixels of a file, of its bytes or of an image: upright, opaque, and shrunk to fit."""
    if isinstance(source, QImage):
        image = source
        size = source.size()
    else:
        data = source if isinstance(source, bytes) else read_file(source)
        image, size = _decoded(data, longest_side)
    if (smaller := _working_size(image.size(), longest_side)) != image.size():
        # In place, where scaling would make a second copy at full size.
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        image = image.scaled(smaller, mode=Qt.TransformationMode.SmoothTransformation)
    opaque = QImage(image.size(), QImage.Format.Format_RGB888)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(opaque.rect(), image)
    width = opaque.width()
    height = opaque.height()
    lines = np.frombuffer(opaque.constBits(), np.uint8).reshape(height, -1)
    pixels = lines[:, : 3 * width].reshape(height, width, 3).copy()
    return Picture(pixels, max(width, height) / max(size.width(), size.height()))


def read_picture(
    source: Source | Array,
    *,
    corners: Corners | None = None,
    size: tuple[int, int] | None = None,
    arrangement: Arrangement | None = None,
    states: int | None = None,
    lit: str | None = None,
    places: Rules | None = None,
) -> PictureReading:
    """The board in a picture. `lit` names the colours of the lit states, in order.

    Corners, both given and found, are in the pixels of the source, even if it has to be shrunk.
    """
    if size and (min(size) < 1 or max(size) > MOST_A_SIDE):
        raise InputError(
            "A board in a picture has 1 to {most} lights along each side.", most=MOST_A_SIDE
        )
    if states is not None and states not in STATES:
        raise InputError("A light has 2 to 9 states, not {states}.", states=states)
    colours = [rgb_of(name.strip()) for name in lit.split(",")] if lit else []
    pixels, scale = _from_array(source) if isinstance(source, np.ndarray) else load_picture(source)
    corners = _scaled(corners, scale) if corners else None
    reading = read_pixels(pixels, PictureHints(corners, size, arrangement, states, places))
    if not reading:
        raise NoBoardFound("No board was found in this picture.")
    reading = replace(reading, corners=_scaled(reading.corners, 1 / scale))
    if not colours:
        return reading
    ordered = with_lit(reading, colours)
    unnamed = len(set(reading.board.cells)) - len(colours)
    # One colour that is left over is off. Among several, the order is still open.
    return ordered if unnamed <= 1 else replace(ordered, questions=reading.questions)


class NoBoardFound(InputError):
    """The picture shows no board, though corners and a size may still find one."""


def _scaled(corners: Corners, scale: float) -> Corners:
    return tuple((scale * x, scale * y) for x, y in corners)


def _decoded(data: bytes, longest_side: int) -> tuple[QImage, QSize]:
    """The image, and the size in its header. Only a JPEG can be shrunk as it is decoded."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    kind = bytes(reader.format().data())
    size = reader.size()
    if kind not in _FORMATS:
        raise InputError("This is not a PNG, JPEG, WebP, GIF or BMP picture.")
    if (smaller := _working_size(size, longest_side)) != size and kind == b"jpeg":
        reader.setScaledSize(smaller)
    reader.setAutoTransform(True)
    if not _is_whole(kind, data) or (image := reader.read()).isNull():
        raise _damaged()
    return image, size


def _working_size(size: QSize, longest_side: int) -> QSize:
    if size.isEmpty():
        raise _damaged()
    if size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
        raise InputError("The picture has more than {most} megapixels.", most=MAX_MEGAPIXELS)
    if max(size.width(), size.height()) <= longest_side:
        return size
    smaller = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
    return smaller.expandedTo(QSize(1, 1))


def _is_whole(kind: bytes, data: bytes) -> bool:
    """Whether the file has its end. Qt fills in a missing one, which would read as unlit lamps."""
    if kind == b"jpeg":
        at = 2  # Past the segments before the scan, since a thumbnail has an end mark of its own.
        while at < len(data) and data[at + 1 : at + 2] != b"\xda":
            is_padding = data[at + 1 : at + 2] == b"\xff"
            at += 1 if is_padding else 2 + int.from_bytes(data[at + 2 : at + 4])
        return data.find(b"\xff\xd9", at) > 0
    if kind == b"bmp":
        return int.from_bytes(data[2:6], "little") <= len(data)
    return kind != b"gif" or data.rstrip(b"\0\r\n").endswith(b"\0;")


def _from_array(array: Array) -> Picture:
    if array.ndim == 2:
        array = np.stack([array] * 3, axis=2)
    if array.dtype != np.uint8 or array.ndim != 3 or array.shape[2] not in (3, 4):
        raise InputError("A picture must be an array of uint8, in grey, RGB or RGBA.")
    height, width, channels = array.shape
    kind = QImage.Format.Format_RGB888 if channels == 3 else QImage.Format.Format_RGBA8888
    packed = np.ascontiguousarray(array)
    return load_picture(QImage(packed.data, width, height, channels * width, kind))


def rgb_of(name: str) -> tuple[int, int, int]:
    """The colour that a name such as red, dark or #ffcc00 stands for."""
    colour = QColor.fromString(_SHADES.get(name.lower(), name))
    if not colour.isValid():
        raise InputError("“{name}” is not a colour such as red, dark or #ffcc00.", name=name[:40])
    return colour.red(), colour.green(), colour.blue()


def _damaged() -> InputError:
    return InputError("The picture is damaged or incomplete.")
