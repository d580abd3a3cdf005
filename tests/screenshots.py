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
    drawn_states = random_states(dice, style)
    drawn_rows = random_rows(dice, style, drawn_states)
    game = ImaginaryGame(dice, style, rows or drawn_rows, states or drawn_states)
    shot = game.shot()
    if style == "photograph":
        shot = photographed(shot, dice)
    if style in ("jpeg", "photograph"):
        shot.image = QImage.fromData(encoded(shot.image, "JPEG", dice.randint(25, 70)))
    return shot


def random_states(dice, style):
    many = dice.choice([4, 4, 6]) if style == "arrows" else dice.randint(3, 6)
    if style in ("digits", "arrows", "colours", "shades"):
        return many
    return dice.choice([2, 2, 2, 3])


class ImaginaryGame:
    """The look of one game. The order of its throws of the dice is what a seed means."""

    def __init__(self, dice, style, rows, states):
        self.dice = dice
        self.style = style
        self.rows = rows
        self.states = states
        self.has_symbols = style in ("digits", "arrows")
        self.hexagons = style.startswith("hex")
        self.choose_colours()
        self.choose_geometry()
        finishes = ["flat", "flat", "gradient", "orb", "outline", "glow"]
        self.finish = dice.choice(finishes) if self.gap else "flat"
        self.font = QFont(dice.choice(["DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"]))
        self.font.setBold(dice.random() < 0.5)
        self.font.setPixelSize(dice.randint(40, 58))
        self.arrow = dice.choice(_ARROWS)
        self.first_digit = dice.randint(0, 1)

    def choose_colours(self):
        dice = self.dice
        self.hue = dice.random()
        dark = dice.random() < 0.6
        self.ink = QColor("white" if dark else "black")
        self.ground = QColor.fromHsvF(dice.random(), dice.uniform(0, 0.25), 0.09 if dark else 0.97)
        self.off = QColor.fromHsvF(dice.random(), dice.uniform(0, 0.2), dice.uniform(0.2, 0.4))
        states = range(self.states)
        if self.has_symbols:
            self.colours = [self.off for _ in states]
        elif self.style == "shades":
            self.colours = [QColor.fromHsvF(self.hue, 0.15, 0.22 + 0.09 * k) for k in states]
        else:
            lit = [QColor.fromHsvF((self.hue + k / 5) % 1, 0.8, 0.95) for k in states[:-1]]
            self.colours = [self.off, *lit]

    def choose_geometry(self):
        dice = self.dice
        self.longest = max(map(len, self.rows))
        self.pitch = dice.uniform(260, 620) / max(len(self.rows), self.longest) + 8
        shapes = ["disc", "hexagon"] if self.hexagons else ["square", "rounded", "disc"]
        self.shape = dice.choice(shapes)
        self.gap = dice.uniform(0.04, 0.25)
        self.stretch = dice.choice([1, 1, 1, 1.3, 0.85])
        if self.style in ("lines", "seamless"):
            self.shape = "square"
            self.gap = 0
        if self.hexagons or self.has_symbols:
            self.stretch = 1
        self.row_height = math.sqrt(3) / 2 if self.hexagons else 1
        width = self.longest * self.pitch * self.stretch
        height = ((len(self.rows) - 1) * self.row_height + 1) * self.pitch
        if self.style == "hex-columns":
            width, height = height, width
        self.size = (1920, 1080)
        if self.style != "desktop":
            self.size = (width + dice.randint(90, 500), height + 240)
        left = dice.uniform(40, self.size[0] - width - 40)
        top = dice.uniform(100, self.size[1] - height - 120)
        self.board = QRectF(left, top, width, height)

    def shot(self):
        image = QImage(int(self.size[0]), int(self.size[1]), QImage.Format.Format_RGB32)
        image.fill(self.ground)
        lamps = dict(self.lamps())
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(self.gap))
            self.draw_surroundings(painter)
            for centre, state in lamps.items():
                self.draw_cell(painter, centre, state)
            if self.style == "cursor":
                draw_cursor(painter, self.dice.choice(list(lamps)), self.pitch)
        board = self.board
        corners = board.topLeft(), board.topRight(), board.bottomRight(), board.bottomLeft()
        layout = "hex" if self.hexagons else "grid"
        return Shot(image, self.rows, layout, [each.toTuple() for each in corners], list(lamps))

    def lamps(self):
        """The centre and the state of each lamp."""
        for row, line in enumerate(self.rows):
            for column, state in enumerate(line):
                x = (column + 0.5 + (self.longest - len(line)) / 2) * self.pitch * self.stretch
                y = (row * self.row_height + 0.5) * self.pitch
                if self.style == "hex-columns":
                    x, y = y, x
                if state != "_":
                    yield (self.board.left() + x, self.board.top() + y), int(state)

    def draw_surroundings(self, painter):
        dice = self.dice
        if self.style == "desktop":
            draw_desktop(painter, dice)
            painter.fillRect(self.board.adjusted(-30, -95, 30, 95), self.ground)
        if self.style == "textured":
            for _ in range(900):
                spot = QColor.fromHsvF(self.hue, 0.5, dice.random(), 0.12)
                place = QRectF(dice.uniform(0, self.size[0]), dice.uniform(0, self.size[1]), 40, 14)
                painter.fillRect(place, spot)
        draw_controls(painter, dice, self.board, self.ink, self.off)

    def draw_cell(self, painter, centre, state):
        across = self.pitch * self.stretch / 100
        painter.setTransform(QTransform(across, 0, 0, self.pitch / 100, *centre))
        path = lamp_path(self.shape, 50 * (1 - self.gap), flat_top=self.style == "hex-columns")
        lit = state != 0 and not self.has_symbols
        draw_lamp(painter, path, self.colours[state], self.finish, lit=lit)
        painter.setPen(QColor("white"))
        painter.setFont(self.font)
        if self.style == "lines":
            painter.strokePath(path, QPen(QColor(128, 128, 128), 0))
        elif self.style == "digits":
            digit = str(state + self.first_digit)
            painter.drawText(QRectF(-50, -50, 100, 100), Qt.AlignmentFlag.AlignCenter, digit)
        elif self.style == "arrows":
            painter.rotate(360 * state / self.states)
            painter.setBrush(QColor("white"))
            painter.drawPolygon(polygon(self.arrow))


def draw_cursor(painter, centre, pitch):
    painter.setTransform(QTransform.fromTranslate(*centre))
    painter.fillRect(QRectF(-0.4 * pitch, -0.4 * pitch, 0.8 * pitch, 0.8 * pitch), "#18ffffff")
    painter.setPen(QColor("black"))
    painter.setBrush(QColor("white"))
    painter.drawPolygon(polygon([(0, 0), (0, 19), (5, 15), (13, 14)]))


def coloured_tiles(rows):
    """A grid whose colours are given by their initials, as in "ROG/BBY/GRO"."""
    shades = {"R": "#b03030", "O": "#e08a28", "Y": "#e5e533", "G": "#58a028", "B": "#3850b8"}
    shades |= {"K": "#4c4c4c", "W": "#ffffff"}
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


def warped(shot, frame):
    """In perspective, with the picture's corners at these points of a larger one."""
    tilt = QTransform()
    whole = QRectF(shot.image.rect())
    upright = [whole.topLeft(), whole.topRight(), whole.bottomRight(), whole.bottomLeft()]
    QTransform.quadToQuad(QPolygonF(upright), polygon(frame), tilt)
    image = QImage(1000, 900, QImage.Format.Format_RGB32)
    image.fill(QColor("#333333"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(tilt)
        painter.drawImage(0, 0, shot.image)
    corners = [tilt.map(QPointF(*point)).toTuple() for point in shot.corners]
    centres = [tilt.map(QPointF(*point)).toTuple() for point in shot.centres]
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
