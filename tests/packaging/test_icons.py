"""The icon files are read back by Qt's own decoders, which share no code with our encoders."""

from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QImageReader

from bundle import icons


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("icons")
    icons.write_icons(folder)
    return folder


def pictures(path: Path) -> list[QImage]:
    reader = QImageReader(str(path))
    return [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("icon.ico", {16, 20, 24, 32, 40, 48, 64, 256}),
        ("icon.icns", {32, 64, 128, 256, 512, 1024}),
        ("48.png", {48}),
    ],
)
def test_every_size_is_drawn_on_a_clear_ground(folder: Path, name: str, sizes: set[int]) -> None:
    found = pictures(folder / name) if "icon" in name else [QImage(folder / name)]
    assert {picture.width() for picture in found} == sizes
    for picture in found:
        assert picture.pixelColor(picture.rect().center()).alpha() == 255
        assert picture.pixelColor(0, 0).alpha() == 0


def test_the_wizard_picture_is_a_bitmap_without_transparency(folder: Path) -> None:
    content = (folder / "wizard.bmp").read_bytes()
    bits_per_pixel = content[28]
    assert (content[:2], bits_per_pixel) == (b"BM", 24)
