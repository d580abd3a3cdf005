import random

import pytest

from lightsout_qt.core.formats import codes
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from tests.any_rules import any_board, any_directed_board

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
RELEASED = {
    "classic": "LO1C73HRW8QQ",
    "mini": "LO1G1GRGE73CHM",
    "deluxe": "LO1G2H80E73HRWE129",
    "deluxe-x": "LO1G2H90E73HRWEJ2M",
    "three-states": "LO1G210815104M40JGRV1",
    "knight": "LO1G2132E73HR0M5",
    "merlin": "LO1G10M5XWW8THT",
}


def random_board(chance: random.Random) -> Board:
    rows, columns, states = chance.randint(1, 7), chance.randint(1, 7), chance.choice([2, 3])
    size = rows * columns
    goal = chance.choice([(), (1,) * size, tuple(chance.choices(range(states), k=size))])
    shape = chance.choice(
        [shape for shape in Shape if shape not in (Shape.MERLIN, Shape.ROW_COLUMN)]
    )
    matrix: tuple[tuple[int, ...], ...] = ()
    if shape is Shape.MATRIX:
        reach = Rules(rows, columns, chance.choice([Shape.SQUARE, Shape.KNIGHT])).press_table()
        matrix = tuple(tuple(cell for cell in row if chance.random() < 0.6) for row in reach)
    rules = Rules(rows, columns, shape, not matrix and chance.random() < 0.5, states, goal, matrix)
    return Board(rules, tuple(chance.choices(range(states), k=size)))


@pytest.mark.parametrize("name", RELEASED)
def test_released_codes_keep_their_meaning(name: str) -> None:
    rules = PRESETS[name]
    board = Board(rules, tuple(cell * cell // 3 % rules.states for cell in range(rules.size)))
    assert (encode(board), decode(RELEASED[name])) == (RELEASED[name], board)


def test_released_codes_with_a_matrix_keep_their_meaning() -> None:
    near = Rules(2, 2, Shape.MATRIX, matrix=((0, 1), (1,), (0, 2, 3), (3,)))
    far = Rules(1, 3, Shape.MATRIX, matrix=((0, 2), (1,), ()))
    assert decode("LO1G0GD1RJRSNB2") == Board(near, (1, 0, 0, 1))
    assert decode("LO1G00N0N10CMY") == Board(far, (1, 0, 0))


def test_any_board_comes_back() -> None:
    chance = random.Random(7)
    largest = Board(Rules(64, 64, states=3), (2, 0, 1, 1) * 1024)
    for board in [largest, *(random_board(chance) for _ in range(500))]:
        code = encode(board)
        assert code.isalnum()
        assert decode(code) == decode(code.lower()) == board


def test_spacing_and_lookalikes_are_forgiven() -> None:
    assert decode(" l0-1g2i08 l5104m4Ojgrv1\n") == decode(RELEASED["three-states"])


@pytest.mark.parametrize("code", [RELEASED["classic"], RELEASED["three-states"]])
def test_every_single_slip_is_caught(code: str) -> None:
    slips = set()
    for place in range(2, len(code)):
        before, here, after = code[:place], code[place], code[place + 1 :]
        slips |= {before + after, before + after[:1] + here + after[1:], before}
        slips |= {before + symbol + keep + after for symbol in SYMBOLS for keep in ("", here)}
    for slip in slips - {code}:
        with pytest.raises(InputError):
            decode(slip)


def test_a_later_version_is_named() -> None:
    with pytest.raises(InputError, match="newer version"):
        decode("LO2C73HRW8QQ")


def test_boards_of_every_kind_come_back() -> None:
    chance = random.Random(9)
    largest = [Rules.ring(256), Rules.cube(16), Rules.hexagon(32), Rules(64, 64, states=9)]
    named = Rules.row(1).wired({f"{number} {'🔴' * 55}": [0] for number in range(1024)})
    boards = [Board(rules, rules.goal).press(0) for rules in largest] + [Board(named, (1,))]
    for board in boards + [any_board(chance) for _ in range(600)]:
        code = encode(board)
        assert codes.CODE_PATTERN.fullmatch(code)
        assert decode(code.lower()) == board


@pytest.mark.parametrize("make", [random_board, any_board, any_directed_board])
def test_any_body_with_a_right_check_gives_a_board_or_a_clean_error(make) -> None:
    chance, decoded = random.Random(8), 0
    for _ in range(1500):
        body = list(encode(make(chance))[2:-3])
        body[chance.randrange(1, min(12, len(body)))] = chance.choice(SYMBOLS)
        try:
            decode("LO" + "".join(body) + codes._check("".join(body)))
            decoded += 1
        except InputError:
            continue
    assert 50 < decoded < 1450


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("LO2WE2G102X80WSD", Rules.hexagon(2, states=6)),
        ("LO2WC104200A402C259", Rules.hex_rows([(1, 2), (0, 3)], holes=(3,))),
        ("LO2WG044WD5Q", Rules.cube(1).with_goal("on")),
        ("LO2W820R1RDTX", Rules.ring(5, itself=False).with_goal("equal")),
        (
            "LO2W022F14D2RS009NG8EH",
            Rules(2, 3, Shape.ROW_COLUMN, states=9).with_goal((1, 2, 3, 4, 5, 8)),
        ),
        ("LO2W412501BK01G0G09H", Rules.row(3, states=4).wired({0: [0, 1, 1], "A": [2], "B": []})),
        (
            "LO2W4405010CT29D1C6GPV8SDM5VT6602RQZG0BZSRGTSQ",
            Rules.row(9).wired({"Важіль": [8], "b": range(9)}),
        ),
    ],
)
def test_version_2_codes_keep_their_meaning(code: str, rules: Rules) -> None:
    board = Board(rules, tuple(cell * cell // 3 % rules.states for cell in range(rules.size)))
    assert (encode(board), decode(code)) == (code, board)


def test_order_and_direction_come_back() -> None:
    chance = random.Random(10)
    for board in (any_directed_board(chance) for _ in range(400)):
        code = encode(board)
        assert code.startswith("LO3D") == (board.rules.backward or board.rules.ordered)
        assert decode(code) == board


LOCK = Rules.row(3, states=7, backward=True, ends="stop").with_goal([3] * 3)


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        ("LO3D410G02E73HR8RY", Rules(5, 5, only="lit")),
        ("LO3DRG4PDQ80211K0400G6JM", LOCK.wired({0: [0], 1: [1, 2], 2: [2]}, back={0: [1, 2]})),
        ("LO3DRG4PDQ807XR02008E1H", LOCK.wired({"A": [0] * 7}, back={"A": [1, 1]})),
    ],
)
def test_version_3_codes_keep_their_meaning(code: str, rules: Rules) -> None:
    board = Board(rules, tuple(cell * cell // 3 % rules.states for cell in range(rules.size)))
    assert (encode(board), decode(code)) == (code, board)


def test_a_wiring_past_the_limit_is_refused_before_it_is_read_to_its_end() -> None:
    lamps = "000" + "1" * 12 + "0" + "111" + "00"  # A 64×64 grid with nine states.
    free_wiring = "101" + "0" * 11 + "1" + "0" * 4096 + "1"
    # Only 31 of the 4096 presses follow, each advancing every lamp by eight.
    body = "2W" + codes._to_symbols(lamps + free_wiring + ("0" + "1000" * 4096) * 31)
    with pytest.raises(InputError, match="at most 1000000 lights"):
        decode("LO" + body + codes._check(body))
