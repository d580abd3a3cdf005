import math
import random
from itertools import permutations, product

import pytest

from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.layout import Arrow, Outline
from lightsout_qt.core.puzzle.rules import Rules
from tests.any_rules import any_rules

PANEL = Rules.ring(5).wired({"A": [0], "Left lever": [1]})


def some_layouts():
    chance = random.Random(3)
    crowded = Rules.ring(2).wired({f"S{number}": [] for number in range(40)})
    special = Appearance(Style.PINS, columns=True)
    for rules in [crowded, Rules.cube(), *(any_rules(chance) for _ in range(250))]:
        aspects = product((Appearance(), special.fitted(rules)), (0.5, 1, 2))
        for layout in {appearance.layout(rules, aspect) for appearance, aspect in aspects}:
            yield rules, layout


def test_cells_and_holes_lie_apart_and_within_the_bounds():
    for rules, layout in some_layouts():
        points = [*layout.centres, *layout.holes.values()]
        assert len(points) == rules.cell_count + len(rules.holes)
        # Lamps that meet over an edge of a cube are foreshortened.
        least = 0.865 if rules.form == "cube" else 0.999
        assert all(math.dist(*pair) > least for pair in permutations(points, 2))
        for cell, (x, y) in enumerate(layout.centres):
            across, down = layout.outline(cell).reach
            assert across - 0.001 < x < layout.width - across + 0.001
            assert down - 0.001 < y < layout.height - down + 0.001


def test_every_cell_has_its_own_name_and_is_reached_by_arrows():
    for rules, layout in some_layouts():
        cells = range(rules.cell_count)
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
        (Rules.row(5, holes=(0,)), 2, "Light 3", Outline.ROUND),
        (Rules.hexagon(2), 5, "Row 3, light 1", Outline.HEXAGON),
        (Rules.cube(), 27, "Right face, row 2, column 1", Outline.RISING),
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


@pytest.mark.parametrize("aspect", [0.5, 1, 2])
def test_lamps_that_share_an_edge_in_a_view_of_the_cube_are_neighbours(aspect):
    rules = Rules.cube()
    layout = Appearance().layout(rules, aspect)
    corners = [
        {(round(x + dx, 3), round(y + dy, 3)) for dx, dy in layout.outline(cell).corners}
        for cell, (x, y) in enumerate(layout.centres)
    ]
    touching = [(a, b) for a, b in permutations(range(54), 2) if len(corners[a] & corners[b]) == 2]
    # Of the cube's 108 pairs, 18 lie along the six edges at which the views part.
    assert len(touching) == 2 * (108 - 18)
    assert all(other in rules.changed_by(cell) for cell, other in touching)
    assert (layout.width > 2 * layout.height * 0.9, layout.height > 2 * layout.width) == (
        aspect > 1,
        aspect < 1,
    )


@pytest.mark.parametrize("arrow", Arrow)
def test_an_arrow_moves_its_own_way_within_a_view_of_the_cube(arrow):
    layout, (down, across) = Rules.cube().layout, arrow.value
    for cell, (x, y) in enumerate(layout.centres):
        to = layout.centres[layout.neighbour(cell, arrow)]
        if math.dist((x, y), to) < 1.01 and layout.outline(cell) is not Outline.LID:
            assert (to[0] - x) * across + (to[1] - y) * down > 0.4


@pytest.mark.parametrize(
    ("arrow", "faces"),
    [(Arrow.RIGHT, "Right Left Back Front"), (Arrow.DOWN, "Bottom Back Top Front")],
)
def test_one_arrow_goes_all_the_way_round_the_cube(arrow, faces):
    layout, cell = Rules.cube().layout, 25
    names = [str(layout.name(cell := layout.neighbour(cell, arrow))) for _ in range(12)]
    assert ([name.split()[0] for name in names[2::3]], cell) == (faces.split(), 25)


def test_a_leap_on_the_cube_ends_at_the_edge_of_its_view():
    layout = Rules.cube().layout
    assert [str(layout.name(layout.furthest(22, arrow))) for arrow in Arrow] == [
        "Bottom face, row 1, column 1",
        "Left face, row 3, column 2",
        "Left face, row 2, column 1",
        "Back face, row 2, column 3",
    ]
    for cell, arrow in product(range(54), Arrow):
        assert math.dist(layout.centres[cell], layout.centres[layout.furthest(cell, arrow)]) < 6


def test_hexagons_in_columns_are_named_and_walked_by_columns():
    layout = Appearance(columns=True).layout(Rules.hexagon(3))
    assert str(layout.name(4)) == "Column 2, light 2"
    assert [layout.neighbour(4, arrow) for arrow in Arrow] == [3, 5, 1, 9]
    assert layout.centres[3][0] == layout.centres[6][0]


@pytest.mark.parametrize("face", ["Front", "Right", "Left", "Back"])
def test_a_side_of_the_cube_counts_its_rows_and_columns_as_it_is_drawn(face):
    layout = Rules.cube().layout
    centres = {str(layout.name(cell)): layout.centres[cell] for cell in range(54)}
    x, y = centres[f"{face} face, row 1, column 1"]
    assert centres[f"{face} face, row 1, column 2"][0] > x
    assert centres[f"{face} face, row 2, column 1"][1] > y
