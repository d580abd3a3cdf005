"""Draw every system's icons from the one SVG. Run by the freezer, which has Qt."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ICON

LINUX_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
# Each kind of entry in an .icns file, and its size in pixels. The second row is for Retina.
MACOS_KINDS = {
    **{b"ic07": 128, b"ic08": 256, b"ic09": 512},
    **{b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024},
}
# Icons in the Dock stand further from their edges than ours does.
MACOS_SCALE = 0.86
WIZARD_BACKGROUND = "#101a33"


def draw(width: int, height: int, scale: float = 1, background: str = "transparent") -> QImage:
    """The icon in the middle of a picture, taking up `scale` of its width."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(background))
    side = width * scale
    with QPainter(image) as painter:
        bounds = QRectF((width - side) / 2, (height - side) / 2, side, side)
        QSvgRenderer(str(ICON)).render(painter, bounds)
    return image


def encode(image: QImage, file_format: bytes = b"png") -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, file_format)
    if not writer.write(image):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())


def windows_icon() -> bytes:
    pictures = [encode(draw(size, size)) for size in WINDOWS_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(WINDOWS_SIZES, pictures, strict=True):
        side = size % 256  # One byte, in which 0 means 256.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def macos_icon() -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    entries = (
        block(kind, encode(draw(size, size, MACOS_SCALE))) for kind, size in MACOS_KINDS.items()
    )
    return block(b"icns", b"".join(entries))


def wizard_picture() -> bytes:
    """The side of the wizard's first and last pages, at twice its size for dense screens."""
    image = draw(328, 628, 0.8, WIZARD_BACKGROUND)
    return encode(image.convertToFormat(QImage.Format.Format_RGB888), b"bmp")


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in LINUX_SIZES:
        (folder / f"{size}.png").write_bytes(encode(draw(size, size)))
    (folder / "icon.ico").write_bytes(windows_icon())
    (folder / "icon.icns").write_bytes(macos_icon())
    (folder / "wizard.bmp").write_bytes(wizard_picture())


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
