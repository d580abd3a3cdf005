import math
import random
from itertools import combinations

import pytest

from lightsout_qt.core.puzzle.layout import Arrow, Outline
from lightsout_qt.core.puzzle.rules import Rules
from tests.any_rules import any_rules

PANEL = Rules.ring(5).wired({"A": [0], "Left lever": [1]})


def some_rules():
    chance = random.Random(3)
    crowded = Rules.ring(2).wired({f"S{number}": [] for number in range(40)})
    return [crowded, *(any_rules(chance) for _ in range(250))]


def test_cells_and_holes_lie_apart_and_within_the_bounds():
    for rules in some_rules():
        layout = rules.layout
        points = [*layout.centres, *layout.holes.values()]
        assert len(points) == rules.cell_count + len(rules.holes)
        assert all(math.dist(*pair) > 0.999 for pair in combinations(points, 2))
        assert all(0.499 < x < layout.width - 0.499 for x, _ in points)
        assert all(0.499 < y < layout.height - 0.499 for _, y in points)


def test_every_cell_has_its_own_name_and_is_reached_by_arrows():
    for rules in some_rules():
        layout, cells = rules.layout, range(rules.cell_count)
        assert len({str(layout.name(cell)) for cell in cells}) == len(cells)
        for start in (cells[0], cells[-1]):
            reached = [start]
            for cell in reached:
                reached += {layout.neighbour(cell, arrow) for arrow in Arrow} - set(reached)
            assert sorted(reached) == list(cells)


@pytest.mark.parametrize(
    ("rules", "cell", "name", "outline"),
    [
        (Rules(3, 3, holes=(4,)), 4, "Row 2, column 3", Outline.SQUARE),
        (Rules(1, 5), 2, "Row 1, column 3", Outline.SQUARE),
        (Rules.row(5, holes=(0,)), 2, "Lamp 3", Outline.ROUND),
        (Rules.hexagon(2), 5, "Row 3, lamp 1", Outline.HEXAGON),
        (Rules.cube(), 27, "Right face, row 2, column 1", Outline.SQUARE),
        (PANEL, 6, "Switch Left lever", Outline.SWITCH),
    ],
)
def test_names_and_outlines(rules, cell, name, outline):
    assert (str(rules.layout.name(cell)), rules.layout.outline(cell)) == (name, outline)


@pytest.mark.parametrize(
    ("rules", "start", "arrow", "way"),
    [
        (Rules(3, 3), 1, Arrow.DOWN, [4, 7, 7]),
        (Rules(3, 3, holes=(4,)), 3, Arrow.RIGHT, [4, 4]),
        (Rules.ring(4), 2, Arrow.RIGHT, [3, 0, 1]),
        (Rules.ring(4), 1, Arrow.LEFT, [0, 3]),
        (Rules.hexagon(3), 1, Arrow.DOWN, [4, 9, 13, 17, 17]),
        (Rules.hexagon(3), 17, Arrow.UP, [13, 9, 4, 1, 1]),
        (PANEL, 3, Arrow.DOWN, [5, 5]),
    ],
)
def test_where_an_arrow_leads(rules, start, arrow, way):
    assert [start := rules.layout.neighbour(start, arrow) for _ in way] == way


def test_a_press_among_hexagons_reaches_the_cells_that_touch_it():
    rules = Rules.hex_rows([(3, 2), (0, 5), (1, 3), (2, 4)], holes=(3,))
    centres = rules.layout.centres
    for cell, centre in enumerate(centres):
        near = [other for other, point in enumerate(centres) if math.dist(centre, point) < 1.01]
        assert list(rules.changed_by(cell)) == near


def test_the_seams_of_the_cube_are_where_presses_cross():
    rules = Rules.cube()

    def along(edge):
        middle = [(start + end) / 2 for start, end in zip(*edge, strict=True)]
        return min(range(54), key=lambda cell: math.dist(middle, rules.layout.centres[cell]))

    assert len({edge for seam in rules.layout.seams for edge in seam}) == 14
    assert all(along(two) in rules.changed_by(along(one)) for one, two in rules.layout.seams)
