import pickle
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, product

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape
from lightsout_qt.core.solver import solve


@pytest.mark.parametrize(
    ("rules", "cell", "rows"),
    [
        (Rules(3, 3), 4, "010/111/010"),
        (Rules(3, 4, wrap=True), 0, "1101/1000/1000"),
        (Rules(2, 2, wrap=True), 0, "11/10"),
        (Rules(3, 3, Shape.X), 4, "101/010/101"),
        (Rules(3, 3, Shape.SQUARE), 0, "110/110/000"),
        (Rules(3, 3, Shape.KNIGHT), 0, "100/001/010"),
        (Rules(3, 3, Shape.MERLIN), 1, "111/000/000"),
        (Rules(1, 2, Shape.MATRIX, matrix=((1,), (1, 0))), 0, "01"),
        (Rules(3, 3, itself=False), 4, "010/101/010"),
        (Rules(1, 3, wrap=True, itself=False), 0, "011"),
        (Rules(3, 3, holes=(4,)), 1, "111/0_0/000"),
        (Rules(3, 3, Shape.KNIGHT, holes=(1, 3, 4)), 0, "1_0/__1/010"),
        (Rules(3, 4, Shape.ROW_COLUMN, holes=(5,)), 1, "1111/0_00/0100"),
        (Rules.row(4), 0, "1100"),
        (Rules.ring(5), 0, "11001"),
        (Rules.ring(5, holes=(4,)), 0, "1100_"),
        (Rules.hexagon(2), 0, "11/110/00"),
        (Rules.cube(2), 0, "__11____/__10____/10000001/00000000/__00____/__00____"),
    ],
)
def test_what_a_press_changes(rules: Rules, cell: int, rows: str) -> None:
    assert "/".join(Board(rules, rules.goal).press(cell).rows()) == rows


def test_every_press_of_a_shape_reaches_the_right_distances() -> None:
    squares = {Shape.PLUS: {0, 1}, Shape.X: {0, 2}, Shape.SQUARE: {0, 1, 2}, Shape.KNIGHT: {0, 5}}
    for rows, columns, shape, wrap in product((1, 2, 5), range(1, 9), squares, (False, True)):
        steps = [
            (y, x) for y, x in product(range(-2, 3), repeat=2) if y * y + x * x in squares[shape]
        ]
        for cell, changed in enumerate(Rules(rows, columns, shape, wrap).press_table()):
            near = {(cell // columns + y, cell % columns + x) for y, x in steps}
            near = {(y % rows, x % columns) for y, x in near} if wrap else near
            assert changed == tuple(c for c in range(rows * columns) if divmod(c, columns) in near)


def test_share_of_solvable_boards_in_each_preset() -> None:
    one_in = {name: solve(Board(rules, rules.goal)).solutions for name, rules in PRESETS.items()}
    several = {"classic": 4, "three-states": 27, "hexagon": 16, "cube": 64, "four-colours": 64}
    several["lit-only"] = None  # Order matters, so they are not counted.
    assert one_in == dict.fromkeys(PRESETS, 1) | several


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Rules(0, 5), "outside the limits"),
        (lambda: Rules(5, 65), "outside the limits"),
        (lambda: Rules(4, 4, Shape.MERLIN), "3×3"),
        (lambda: Rules(2, 2, states=10), "2 to 9 states"),
        (lambda: Rules(2, 2, goal=(0, 1, 2, 0)), "goal"),
        (lambda: Rules(1, 2, Shape.MATRIX, matrix=((0,), (2,))), "lights of the board"),
        (lambda: Rules(1, 2, Shape.MATRIX, matrix=((0,), (-1,))), "lights of the board"),
        (lambda: Rules.row(2).wired({0: [0]}, back={0: [-1]}), "lights of the board"),
        (lambda: Rules.row(2).wired({0: [0]}, back={0: [2]}), "lights of the board"),
        (lambda: Rules(1, 2, matrix=((0,), (1,))), "cannot be combined"),
        (lambda: Board(Rules(2, 2), (0, 1, 0)), "every light"),
        (lambda: Rules(1, 2, holes=(0, 1)), "at least one light"),
        (lambda: Rules(1, 2, holes=(2,)), "place on the board"),
        (lambda: Rules.ring(257), "1 to 256"),
        (lambda: Rules.hexagon(10**9), "outside the limits"),
        (lambda: Rules.cube(17), "16×16"),
        (lambda: Rules.cube(shape=Shape.X), "no other shape"),
        (lambda: Rules.hex_rows([(0, 2), (2, 2)]), "Row 2 .* half a hexagon"),
        (lambda: Rules.hex_rows([(0, 2), (999, 2)]), "Row 2 .* too far"),
        (lambda: Rules.row(2).wired({2: []}), "lights of the board"),
        (lambda: Rules.row(2).wired({"A": [2, 2]}), "lights of the board"),
        (lambda: Rules.row(2).wired({"7": []}), "cannot name"),
        (lambda: Rules.row(2).wired({"a\nb": []}), "cannot name"),
        (lambda: Rules.row(2).wired({"a" * 61: []}), "1 to 60"),
        (lambda: Rules.row(2).wired({f"S{n}": [] for n in range(1025)}), "at most 1024"),
        (lambda: Rules(64, 64).wired(dict.fromkeys([*range(4096), "A"], ())), "At most 4096"),
        (lambda: Rules(32, 32, states=4).wired(dict.fromkeys(range(1024), range(1024))), "in all"),
    ],
)
def test_impossible_games_are_refused(make: Callable[[], object], message: str) -> None:
    with pytest.raises(InputError, match=message):
        make()


@pytest.mark.parametrize("side", [1, 2, 3, 4])
def test_the_cube_closes_up(side: int) -> None:
    rules = Rules.cube(side, itself=False)
    near = [set(lamps) for lamps in rules.press_table()]
    assert [len(lamps) for lamps in near] == [4] * 6 * side**2
    # Three lamps touch each other only at a corner of the cube.
    touching = {
        frozenset((a, b, c)) for a, own in enumerate(near) for b in own for c in own & near[b]
    }
    assert len(touching) == 8


def test_free_wiring() -> None:
    rules = Rules.row(3, states=4).wired({"Red": [2, 0, 0], 1: [], 0: [1] * 5})
    assert [rules.switch_name(cell) for cell in rules.wiring.pressable] == ["1", "2", "Red"]
    assert (rules.size, rules.cell_count, rules.changed_by(3)) == (3, 4, (0, 2))
    board = Board(rules, (3, 0, 0))
    assert board.press_all([3, 0, 1]).cells == (1, 1, 1)
    assert board.press(3).take_back(3) == board
    assert not rules.can_press(2)
    with pytest.raises(IndexError):
        board.press(2)


def test_a_plain_matrix_changes_a_lamp_once_however_often_it_is_listed() -> None:
    rules = Rules(1, 2, Shape.MATRIX, states=3, matrix=((0, 0), (1,)))
    assert Board(rules, (0, 0)).press(0).cells == (1, 0)


def test_a_step_back_is_kept_between_stops_and_becomes_steps_forward_where_states_wrap() -> None:
    lock = Rules.row(2, states=4, ends="stop").wired({0: [0, 0]}, back={0: [1]})
    assert (lock.steps(0), lock.fixed) == ({0: 2, 1: -1}, (1,))
    assert replace(lock, backward=True).steps(0) == {0: 2, 1: -1}
    assert replace(lock, ends="wrap").steps(0) == {0: 2, 1: 3}
    assert lock.with_press(1, {0: -1}) == lock.with_steps({0: {0: 2, 1: -1}, 1: {0: -1}})


def test_goals() -> None:
    rules = Rules.row(2, states=3)
    for goal, solved in [("off", [0]), ("on", [4]), ("equal", [0, 4, 8]), ((2, 1), [7])]:
        aimed = rules.with_goal("equal").with_goal(goal)
        assert [at for at in range(9) if Board(aimed, divmod(at, 3)).solved] == solved
        assert aimed.named_goal == (goal if isinstance(goal, str) else None)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Rules(1, 5, wrap=True, form=Form.ROW), Rules.ring(5)),
        (Rules.hex_rows([(5, 2), (4, 3), (5, 2)]), Rules.hexagon(2)),
        (Rules(2, 2, holes=(3, 0, 3)), Rules(2, 2, holes=(0, 3))),
        (
            Rules(1, 2, itself=False).wired({1: [0, 1, 1], 0: [1, 0]}),
            Rules(1, 2, Shape.MATRIX, matrix=((0, 1), (0,))),
        ),
    ],
)
def test_one_puzzle_is_one_value(one: Rules, other: Rules) -> None:
    assert one == other == pickle.loads(pickle.dumps(one))
    assert hash(one) == hash(other)


def test_rules_that_differ_in_anything_are_unequal() -> None:
    row = Rules.row(2, states=3)
    wirings = [{"A": [0]}, {"a": [0]}, {"A": [1]}, {"A": [0, 0]}, {"A": [0], 0: []}]
    variants = [row, row.with_goal("equal"), Rules.ring(2, states=3), Rules(1, 2, states=3)]
    variants += [replace(row, itself=False), *map(row.wired, wirings)]
    assert all(one != other for one, other in combinations(variants, 2))
