"""The rules of the well-known games in the family."""

from lightsout_qt.core.puzzle.rules import Rules, Shape

CLASSIC = Rules(5, 5)

PRESETS: dict[str, Rules] = {
    "classic": CLASSIC,
    "mini": Rules(4, 4, wrap=True),
    "deluxe": Rules(6, 6),
    "deluxe-x": Rules(6, 6, Shape.X),
    "three-states": Rules(5, 5, states=3),
    "knight": Rules(5, 5, Shape.KNIGHT, goal=(1,) * 25),
    "merlin": Rules(3, 3, Shape.MERLIN, goal=(1, 1, 1, 1, 0, 1, 1, 1, 1)),
    "hexagon": Rules.hexagon(4),
    "cube": Rules.cube(3),
    "four-colours": Rules(4, 4, states=4),
}
