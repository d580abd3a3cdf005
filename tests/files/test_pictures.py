import struct
import zlib

import numpy as np
import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageIOHandler, QImageWriter, QTransform

from lightsout_qt import api
from lightsout_qt.core.messages import InputError
from lightsout_qt.files.boards import MAX_PICTURE_BYTES
from lightsout_qt.files.pictures import load_picture, read_picture
from tests.screenshots import encoded, screenshot

ROWS = ["00100", "01110", "00100", "00000", "10001"]
SWAPPED = ["11011", "10001", "11011", "11111", "01110"]
KINDS = ["png", "jpeg", "webp", "bmp", "gif"]


@pytest.fixture
def shot(qapp):
    return screenshot("tiles", rows=ROWS, states=2)


def as_gif(image):
    """Qt writes no GIF. With 128 greys and a reset before the table grows, each code is a byte."""
    greys = (load_picture(image).pixels.max(2) // 2).tobytes()
    blocks = (b"\x80" + greys[at : at + 100] for at in range(0, len(greys), 100))
    size = struct.pack("<HH", image.width(), image.height())
    palette = bytes(2 * (index // 3) for index in range(384))
    header = b"GIF89a" + size + b"\xf6\0\0" + palette + b",\0\0\0\0" + size + b"\0\x07"
    return header + b"".join(bytes([len(block)]) + block for block in blocks) + b"\x01\x81\0;"


def contents(image, kind):
    return as_gif(image) if kind == "gif" else encoded(image, kind)


@pytest.mark.parametrize("kind", KINDS)
def test_every_format_is_read_whatever_the_file_is_called(shot, kind, tmp_path):
    (path := tmp_path / "Bildschirmfoto ä.png").write_bytes(contents(shot.image, kind))
    assert api.read_picture(path).rows() == ROWS


@pytest.mark.parametrize("part", [0.01, 0.5, 0.97])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.qt_log_ignore("^Corrupt JPEG data", "^Invalid JPEG file structure", extend=True)
def test_a_truncated_file_is_refused(shot, kind, part):
    data = contents(shot.image, kind)
    with pytest.raises(InputError, match="damaged or incomplete"):
        load_picture(data[: int(len(data) * part)])


def test_a_jpeg_may_have_a_film_after_its_end(shot):
    assert read_picture(encoded(shot.image, "jpeg") + b"ftyp\xff\xda" * 99).board.rows() == ROWS


@pytest.mark.parametrize("data", [b"", b"110\n100\n000\n", b"<svg xmlns='x'></svg>"])
def test_other_contents_are_refused(data):
    with pytest.raises(InputError, match="not a PNG"):
        load_picture(data)


def test_an_enormous_picture_is_refused_by_its_header(shot):
    data = encoded(shot.image, "png")
    header = b"IHDR" + struct.pack(">II", 9000, 7000) + data[24:29]
    with pytest.raises(InputError, match="60 megapixels"):
        load_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_an_enormous_or_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="no file named"):
        load_picture(path := tmp_path / "shot.png")
    with path.open("wb") as file:
        file.write(b"\x89PNG")
        file.truncate(MAX_PICTURE_BYTES + 1)
    with pytest.raises(InputError, match="100 MB"):
        load_picture(path)


def test_a_photograph_taken_sideways_is_turned_upright(shot):
    writer = QImageWriter(buffer := QBuffer(), b"jpeg")
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(shot.image.transformed(QTransform().rotate(-90)))
    assert read_picture(bytes(buffer.data().data())).board.rows() == ROWS


def test_a_box_is_in_the_pixels_of_a_large_original(shot):
    wide = shot.image.copy(-7000, 0, 8192, shot.image.height())
    (left, top), _, (right, bottom), _ = shot.corners
    box = 7000 + left, top, right - left, bottom - top
    assert api.read_picture(encoded(wide, "bmp"), box=box, size=(5, 5)).rows() == ROWS


def test_a_picture_from_a_dense_screen_keeps_all_its_pixels(shot):
    dense = QImage(shot.image)
    dense.setDevicePixelRatio(2)
    assert np.array_equal(load_picture(dense).pixels, load_picture(shot.image).pixels)


def test_arrays_may_be_grey_rgb_or_rgba(shot):
    rgb = load_picture(shot.image).pixels
    for array in rgb, rgb.max(2), np.dstack([rgb, np.full_like(rgb[..., 0], 255)]):
        assert api.read_picture(array).rows() == ROWS
    with pytest.raises(InputError, match="uint8"):
        api.read_picture(rgb / 255)
    with pytest.raises(InputError, match="No board"):
        api.read_picture(rgb[:30])


def test_the_lit_colour_can_be_named(shot):
    rgb = load_picture(shot.image).pixels
    x, y = map(int, shot.centres[2])
    assert api.read_picture(rgb, lit="dark").rows() == SWAPPED
    assert api.read_picture(rgb, lit="#" + rgb[y, x].tobytes().hex()).rows() == ROWS
    with pytest.raises(InputError, match="not a colour"):
        api.read_picture(rgb, lit="X")
