"""Screenshots of imaginary games, drawn from a seed in many styles."""

import math
import random
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

STYLES = (
    *("tiles", "lines", "seamless", "holes", "hex-rows", "hex-columns", "colours", "shades"),
    *("digits", "arrows", "large", "desktop", "jpeg", "photograph", "cursor", "textured"),
)
_ARROWS = (
    ((0, -30), (22, -4), (8, -4), (8, 30), (-8, 30), (-8, -4), (-22, -4)),
    ((0, -28), (17, 24), (-17, 24)),
    ((0, -26), (22, 24), (0, 10), (-22, 24)),
)


@dataclass
class Shot:
    image: QImage
    rows: list[str]
    """For hexagons in columns, each is a column."""
    layout: str
    corners: list[tuple[float, float]]
    centres: list[tuple[float, float]]

    @property
    def expected(self):
        return {"rows": self.rows, "layout": self.layout}


def polygon(points):
    return QPolygonF([QPointF(*point) for point in points])


def random_rows(dice, style, states):
    rows = dice.randint(12, 25) if style == "large" else dice.choice([3, 4, 5, 5, 5, 6, 7, 9])
    if style in ("holes", "seamless"):
        rows = max(rows, 5)
    lengths = [rows if dice.random() < 0.7 else min(25, max(3, rows + dice.randint(-2, 3)))] * rows
    if style.startswith("hex"):
        side = dice.randint(3, 5)
        lengths = [2 * side - 1 - abs(row) for row in range(1 - side, side)]
    cells = [str(lamp % states) for lamp in range(sum(lengths))]
    if states == 2:
        lit = dice.uniform(0.3, 0.6)
        cells[2:] = [str(int(dice.random() < lit)) for _ in cells[2:]]
    if style == "holes":
        cells[-len(cells) // 7 :] = "_" * -(-len(cells) // 7)
    dice.shuffle(cells)
    return ["".join(cells.pop() for _ in range(length)) for length in lengths]


def screenshot(style, seed=0, *, rows=None, states=None):
    """A game in this style. The same seed with other `rows` is the same game at another time."""
    dice = random.Random(f"{style} {seed}")
    marks = style if style in ("digits", "arrows") else None
    drawn = dice.choice([4, 4, 6]) if style == "arrows" else dice.randint(3, 6)
    if not (marks or style in ("colours", "shades")):
        drawn = dice.choice([2, 2, 2, 3])
    states = states or drawn
    rows = [random_rows(dice, style, drawn), rows][rows is not None]
    hue, dark = dice.random(), dice.random() < 0.6
    ground = QColor.fromHsvF(dice.random(), dice.uniform(0, 0.25), 0.09 if dark else 0.97)
    off = QColor.fromHsvF(dice.random(), dice.uniform(0, 0.2), dice.uniform(0.2, 0.4))
    colours = [off] + [QColor.fromHsvF((hue + k / 5) % 1, 0.8, 0.95) for k in range(states - 1)]
    if style == "shades":
        colours = [QColor.fromHsvF(hue, 0.15, 0.22 + 0.09 * k) for k in range(states)]
    if marks:
        colours = [off] * states

    hexagons, longest = style.startswith("hex"), max(map(len, rows))
    pitch = dice.uniform(260, 620) / max(len(rows), longest) + 8
    shape = dice.choice(["disc", "hexagon"] if hexagons else ["square", "rounded", "disc"])
    gap, stretch = dice.uniform(0.04, 0.25), dice.choice([1, 1, 1, 1.3, 0.85])
    if style in ("lines", "seamless"):
        shape, gap = "square", 0
    if hexagons or marks:
        stretch = 1
    depth = (len(rows) - 1) * (math.sqrt(3) / 2 if hexagons else 1) + 1
    width, height = longest * pitch * stretch, depth * pitch
    if style == "hex-columns":
        width, height = height, width
    size = (1920, 1080) if style == "desktop" else (width + dice.randint(90, 500), height + 240)
    left, top = dice.uniform(40, size[0] - width - 40), dice.uniform(100, size[1] - height - 120)
    image = QImage(int(size[0]), int(size[1]), QImage.Format.Format_RGB32)
    image.fill(ground)
    ink = QColor("white" if dark else "black")
    finish = dice.choice(["flat", "flat", "gradient", "orb", "outline", "glow"]) if gap else "flat"
    font = QFont(dice.choice(["DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"]))
    font.setBold(dice.random() < 0.5)
    font.setPixelSize(dice.randint(40, 58))
    arrow, first_digit, centres = dice.choice(_ARROWS), dice.randint(0, 1), []
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(gap))
        if style == "desktop":
            draw_desktop(painter, dice)
            painter.fillRect(QRectF(left - 30, top - 95, width + 60, height + 190), ground)
        if style == "textured":
            for _ in range(900):
                spot = QColor.fromHsvF(hue, 0.5, dice.random(), 0.12)
                place = QRectF(dice.uniform(0, size[0]), dice.uniform(0, size[1]), 40, 14)
                painter.fillRect(place, spot)
        draw_controls(painter, dice, QRectF(left, top, width, height), ink, off)
        for row, line in enumerate(rows):
            for column, state in enumerate(line):
                x = (column + 0.5 + (longest - len(line)) / 2) * pitch * stretch
                y = (row * (math.sqrt(3) / 2 if hexagons else 1) + 0.5) * pitch
                x, y = (left + y, top + x) if style == "hex-columns" else (left + x, top + y)
                if state == "_":
                    continue
                centres.append((x, y))
                painter.setTransform(QTransform(pitch * stretch / 100, 0, 0, pitch / 100, x, y))
                path = lamp_path(shape, 50 * (1 - gap), flat_top=style == "hex-columns")
                draw_lamp(
                    painter, path, colours[int(state)], finish, lit=state != "0" and not marks
                )
                if style == "lines":
                    painter.strokePath(path, QPen(QColor(128, 128, 128), 0))
                painter.setPen(QColor("white"))
                painter.setFont(font)
                if marks == "digits":
                    digit = str(int(state) + first_digit)
                    painter.drawText(
                        QRectF(-50, -50, 100, 100), Qt.AlignmentFlag.AlignCenter, digit
                    )
                if marks == "arrows":
                    painter.rotate(360 * int(state) / states)
                    painter.setBrush(QColor("white"))
                    painter.drawPolygon(polygon(arrow))
        if style == "cursor":
            x, y = dice.choice(centres)
            painter.setTransform(QTransform.fromTranslate(x, y))
            painter.fillRect(
                QRectF(-0.4 * pitch, -0.4 * pitch, 0.8 * pitch, 0.8 * pitch), "#18ffffff"
            )
            painter.setPen(QColor("black"))
            painter.setBrush(QColor("white"))
            painter.drawPolygon(polygon([(0, 0), (0, 19), (5, 15), (13, 14)]))
    corners = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    shot = Shot(image, rows, "hex" if hexagons else "grid", corners, centres)
    if style == "photograph":
        shot = photographed(shot, dice)
    if style in ("jpeg", "photograph"):
        shot.image = QImage.fromData(encoded(shot.image, "JPEG", dice.randint(25, 70)))
    return shot


def coloured_tiles(rows):
    """A grid whose colours are given by their initials, as in "ROG/BBY/GRO"."""
    shades = {"R": "#b03030", "O": "#e08a28", "Y": "#e5e533", "G": "#58a028", "B": "#3850b8"}
    lines = rows.split("/")
    image = QImage(100 * len(lines[0]) + 100, 100 * len(lines) + 100, QImage.Format.Format_RGB32)
    image.fill(QColor("#202020"))
    with QPainter(image) as painter:
        for row, line in enumerate(lines):
            for column, initial in enumerate(line):
                painter.fillRect(60 + column * 100, 60 + row * 100, 85, 85, QColor(shades[initial]))
    return image


def lamp_path(shape, radius, *, flat_top):
    path, box = QPainterPath(), QRectF(-radius, -radius, 2 * radius, 2 * radius)
    if shape == "hexagon":
        angles = [(corner + flat_top / 2) * math.pi / 3 for corner in range(7)]
        reach = radius * 2 / math.sqrt(3)
        path.addPolygon(polygon((reach * math.sin(a), reach * math.cos(a)) for a in angles))
    else:
        rounding = {"square": 0, "rounded": 12, "disc": radius}[shape]
        path.addRoundedRect(box, rounding, rounding)
    return path


def draw_lamp(painter, path, colour, finish, *, lit):
    brush = colour
    if finish in ("gradient", "orb"):
        brush = QRadialGradient(-12, -15, 60) if finish == "orb" else QLinearGradient(0, -50, 0, 50)
        brush.setStops([(0, colour.lighter(135)), (1, colour.darker(135))])
    if finish == "glow" and lit:
        halo = QColor(colour.red(), colour.green(), colour.blue(), 9)
        for width in range(6, 50, 6):
            painter.strokePath(path, QPen(halo, width))
    painter.fillPath(path, brush)
    if finish == "outline":
        painter.strokePath(path, QPen(QColor(150, 150, 160), 3))


def draw_controls(painter, dice, board, ink, button):
    font = QFont("DejaVu Sans")
    font.setPixelSize(dice.randint(18, 40))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(board.topLeft() - QPointF(0, dice.randint(14, 45)), "Level 12   Moves: 0")
    font.setPixelSize(15)
    painter.setFont(font)
    count, top = dice.randint(1, 4), board.bottom() + dice.randint(12, 40)
    for index, text in enumerate(["New", "Undo", "Hint", "Quit"][:count]):
        box = QRectF(
            board.left() + index * board.width() / count, top, board.width() / count - 9, 38
        )
        painter.fillRect(box, button)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def draw_desktop(painter, dice):
    """Wallpaper, icons and windows full of text."""
    paper = QLinearGradient(0, 0, 1920, 1080)
    paper.setStops([(at / 3, QColor.fromHsvF(dice.random(), 0.5, 0.6)) for at in range(4)])
    painter.fillRect(0, 0, 1920, 1080, paper)
    font = QFont("DejaVu Sans Mono")
    font.setPixelSize(15)
    painter.setFont(font)
    for icon in range(dice.randint(6, 30)):
        x, y = 20 + icon // 10 * 90, 20 + icon % 10 * 100
        for inset in (0, dice.randint(6, 20)):
            colour = QColor.fromHsvF(dice.random(), dice.random(), 0.9)
            painter.fillRect(x + inset, y + inset, 52 - 2 * inset, 52 - inset, colour)
        painter.drawText(x, y + 70, f"file{icon}")
    for _ in range(3):
        window = QRectF(dice.randint(300, 1300), dice.randint(0, 600), 600, 450)
        painter.fillRect(window, QColor("#f4f4f4"))
        painter.fillRect(window.adjusted(0, 0, 0, -420), QColor("#35507a"))
        words = ("".join(dice.choices("etaoinshrdlu", k=dice.randint(1, 9))) for _ in range(200))
        painter.drawText(window.adjusted(8, 36, -8, -8), Qt.TextFlag.TextWordWrap, " ".join(words))


def photographed(shot, dice):
    """Tilted, unevenly lit and grainy."""
    width, height = shot.image.width(), shot.image.height()
    frame = [(0, 0), (width, 0), (width, height), (0, height)]
    slip = 0.05 * min(width, height)
    seen = [(x + dice.uniform(-slip, slip), y + dice.uniform(-slip, slip)) for x, y in frame]
    tilt = QTransform()
    QTransform.quadToQuad(polygon(frame), polygon(seen), tilt)
    tilt *= (
        QTransform()
        .translate(width / 2 + 60, height / 2 + 60)
        .rotate(dice.uniform(-7, 7))
        .translate(-width / 2, -height / 2)
    )
    image = QImage(width + 120, height + 120, QImage.Format.Format_RGB32)
    image.fill(QColor("#4a3b2c"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(tilt)
        painter.drawImage(0, 0, shot.image)
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(height + 120, -1, 4)[..., :3]
    light = np.linspace(dice.uniform(0.65, 1), dice.uniform(0.65, 1), width + 120)[:, None]
    grain = np.random.default_rng(dice.getrandbits(32)).normal(12, 4, pixels.shape)
    pixels[:] = (pixels * light + grain).clip(0, 255)
    corners, centres = (
        [tilt.map(QPointF(*point)).toTuple() for point in points]
        for points in (shot.corners, shot.centres)
    )
    return Shot(image, shot.rows, shot.layout, corners, centres)


def no_board(seed):
    """A desktop with no game on it."""
    image = QImage(1920, 1080, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw_desktop(painter, random.Random(seed))
    return image


def encoded(image, kind, quality=-1):
    buffer = QBuffer()
    assert image.save(buffer, kind, quality)
    return bytes(buffer.data().data())
