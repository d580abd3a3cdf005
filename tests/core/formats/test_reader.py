import json
import random
from pathlib import Path

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.errors import TooFewStates, UnclearOrder
from lightsout_qt.core.formats.reader import MAX_BYTES, Hints, UnclearSymbols, read_boards
from lightsout_qt.core.formats.writer import as_text
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from tests.reading import read_board

BOARDS = Path(__file__).parents[2] / "data" / "boards"
EXPECTED = json.loads((BOARDS / "expected.json").read_text(encoding="utf-8"))
ROWS = ["0010", "1101", "0011"]

NOTATIONS = [
    "0010 1101 0011",
    "0010,1101,0011",
    "0010;1101;0011",
    "0 0 1 0 / 1 1 0 1 / 0 0 1 1",
    "0,0,1,0;1,1,0,1;0,0,1,1",
    "0 0 1 0, 1 1 0 1, 0 0 1 1",
    "0010/\n1101/\n0011",
    "0010\r1101\r0011\r",
    "0010\n\n1101\n\n0011",
    "    0010\n    1101\n    0011",
    "\t0010\n\t1101\n\t0011",
    "００１０\n１１０１\n００１１",
    "0\u00a00\u00a01\u00a00\n1 1 0 1\n0 0 1 1",
    "\x1b[33m0010\x1b[0m\n1101\n0011",
    "3x4\n0010\n1101\n0011",
    "3 × 4\n0010\n1101\n0011",
    "4 3\n0010\n1101\n0011",
    "3\n0010\n1101\n0011",
    "1\n3 4\n0010\n1101\n0011",
    "3 4\n001011010011",
    "3 4\n0 0 1 0 1 1 0 1 0 0 1 1",
    "3 4\n0010/1101/0011",
    "3x4:0010/1101/0011",
    "1\nfirst case\n0010\n1101\n0011",
    "Level 10\n0010\n1101\n0011",
    "Go\n0010\n1101\n0011",
    "#12\n0010\n1101\n0011",
    "Case #1:\n0010\n1101\n0011",
    "Puzzle (hard)\n======\n0010\n1101\n0011",
    "# from the cellar\n..#.\n##.#\n..##",
    "Загадка\n0010\n1101\n0011",
    "Board: 0010/1101/0011",
    "Row 1: 0010\nRow 2: 1101\nRow 3: 0011",
    "1: 0010\n2: 1101\n3: 0011",
    "1. 0 0 1 0\n2. 1 1 0 1\n3. 0 0 1 1",
    "A ..x.\nB xx.x\nC ..xx",
    "  1234\n1 0010\n2 1101\n3 0011",
    "  1 2 3 4\nA 0 0 1 0\nB 1 1 0 1\nC 0 0 1 1",
    "   0  1  2  3\n0  0  0  1  0\n1  1  1  0  1\n2  0  0  1  1",
    ",0,1,2,3\n0,0,0,1,0\n1,1,1,0,1\n2,0,0,1,1",
    "c1,c2,c3,c4\n0,0,1,0\n1,1,0,1\n0,0,1,1",
    "sep=;\n0;0;1;0\n1;1;0;1\n0;0;1;1",
    '"0","0","1","0"\n"1","1","0","1"\n"0","0","1","1"',
    "0,0,1,0,,\n1,1,0,1,,\n0,0,1,1,,\n,,,,,",
    ",,,,\n,0,0,1,0\n,1,1,0,1\n,0,0,1,1",
    "\t\tx\t\nx\tx\t\tx\n\t\tx\tx\n",
    ",,1,\n1,1,,1\n,,1,1",
    "FALSE\tFALSE\tTRUE\tFALSE\nTRUE\tTRUE\tFALSE\tTRUE\nFALSE\tFALSE\tTRUE\tTRUE",
    "off off on off\non on off on\noff off on on",
    "0.0,0.0,1.0,0.0\n1.0,1.0,0.0,1.0\n0.0,0.0,1.0,1.0",
    "0,0.000000E+00,1,0\n1,1.000000E+00,0,1\n0,0.000000E+00,1,1",
    "| a | b | c | d |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 1 | 0 | 1 |\n| 0 | 0 | 1 | 1 |",
    "| 0 | 0 | 1 | 0 |\n|:-:|:-:|:-:|:-:|\n| 1 | 1 | 0 | 1 |\n| 0 | 0 | 1 | 1 |",
    "| | | | |\n|-|-|-|-|\n| | |x| |\n|x|x| |x|\n| | |x|x|",
    "+-+-+-+-+\n| | |X| |\n+-+-+-+-+\n|X|X| |X|\n+-+-+-+-+\n| | |X|X|\n+-+-+-+-+",
    "┌────┐\n│··█·│\n│██·█│\n│··██│\n└────┘",
    "```text\n0010\n1101\n0011\n```",
    "> 0010\n> 1101\n> 0011",
    "- 0010\n- 1101\n- 0011",
    "⬛⬛🟨⬛\n🟨🟨⬛🟨\n⬛⬛🟨🟨",
    "⬜\ufe0f⬜\ufe0f🟩⬜\ufe0f\n🟩🟩⬜\ufe0f🟩\n⬜\ufe0f⬜\ufe0f🟩🟩",
    "○ ○ ● ○\n● ● ○ ●\n○ ○ ● ●",
    "--+-\n++-+\n--++",
    "..o.\noo.o\n..oo",
    "( )( )(*)( )\n(*)(*)( )(*)\n( )( )(*)(*)",
    "[0] [0] [1] [0]\n[1] [1] [0] [1]\n[0] [0] [1] [1]",
    "[[0,0,1,0],[1,1,0,1],[0,0,1,1]]",
    "[0, 0, 1, 0]\n[1, 1, 0, 1]\n[0, 0, 1, 1]",
    "[[0 0 1 0]\n [1 1 0 1]\n [0 0 1 1]]",
    "array([[0., 0., 1., 0.],\n  [1., 1., 0., 1.],\n  [0., 0., 1., 1.]], dtype=float32)",
    "np.array(((0, 0, 1, 0), (1, 1, 0, 1), (0, 0, 1, 1)))",
    "int b[] = {0,0,1,0,\n 1,1,0,1,\n 0,0,1,1};",
    "b = [\n [0, 0, 1, 0],  # row 1\n [1, 1, 0, 1],  # middle\n [0, 0, 1, 1],\n]",
    "[[false,false,true,false],[true,true,false,true],[false,false,true,true]]",
    "[['.', '.', '#', '.'], ['#', '#', '.', '#'], ['.', '.', '#', '#']]",
    '["0010", "1101",\n "0011"]',
    'rows = ["..#.", "##.#", "..##"]',
    json.dumps({"board": [[int(digit) for digit in row] for row in ROWS]}, indent=2),
    "ans =\n\n     0     0     1     0\n     1     1     0     1\n     0     0     1     1",
    "0E+00,0,1,0\n1E+00,1,0,1\n0E+00,0,1,1",
    "A = [0 0 1 0;\n     1 1 0 1;\n     0 0 1 1];",
    "     [,1] [,2] [,3] [,4]\n[1,] 0 0 1 0\n[2,] 1 1 0 1\n[3,] 0 0 1 1",
]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "board" in EXPECTED[name]])
def test_sample_boards(name: str) -> None:
    board = read_board((BOARDS / name).read_bytes()).board
    assert board.rows() == EXPECTED[name]["board"]
    assert solve(board).minimum == EXPECTED[name]["minimum"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ragged.txt", "Row 2 is 3 wide, but the other rows are 4 wide"),
        ("x-and-o.txt", "unclear whether “O” or “X” means on"),
        ("stray-symbol.txt", r"“\?” at row 2, column 2 is not a light"),
    ],
)
def test_sample_errors(name: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_board((BOARDS / name).read_bytes())


@pytest.mark.parametrize("text", NOTATIONS)
def test_notations(text: str) -> None:
    assert read_board(text).board.rows() == ROWS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding: str) -> None:
    assert read_board("··#·\r\n##·#\r\n··##\r\n".encode(encoding)).board.rows() == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1", "1"),
        ("101", "101"),
        ("1/0/1", "1/0/1"),
        ("1\n0\n1", "1/0/1"),
        ("10\n01", "10/01"),
        ("11\n01\n10", "11/01/10"),
        ("1 1\n0 1", "11/01"),
        ("2 2\n0 1\n1 0", "01/10"),
        ("2\n01\n10", "01/10"),
        ("1001", "10/01"),
        ("1001/", "1001"),
        ("[[1, 0, 0, 1]]", "1001"),
        ("[1, 0, 0, 1]", "10/01"),
        ("[[1], [0], [1]]", "1/0/1"),
        ("0 1 1\n1 0 1\n2 0 0", "011/101/200"),
        ("   0  1\n0  1  1\n1  0  1", "11/01"),
        ("---\nxxx\n---", "000/111/000"),
        ("+-+\n-+-\n+-+", "101/010/101"),
        ("1\n++\n+-", "11/10"),
        ("1 . .\n2 . .\n3 * *", "00/00/11"),
        ("Row 1: XX\nRow 2: _X", "11/01"),
        ("2 3\n1;1;0\n0;1;0", "110/010"),
        ("...\n...", "000/000"),
        ("# # #\n# . #", "111/101"),
        ("\t\t\nx\t\tx\n\t\t\n", "000/101/000"),
        ("10\n" + "1000000001\n" * 10, "/".join(["1000000001"] * 10)),
        ("11 11\n" + "10000000001\n" * 11, "/".join(["10000000001"] * 11)),
        ("10\n" + "01\n" * 10, "/".join(["10"] + ["01"] * 10)),
    ],
)
def test_lines_that_could_be_read_two_ways(text: str, rows: str) -> None:
    assert "/".join(read_board(text).board.rows()) == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No board"),
        ("yes no\nno yes", "No board"),
        ("2 . x\n1 x x\n  a b", "do not line up"),
        ("..x.\nXx.X", "In which order"),
        ("hello there", "No board"),
        ("11\n110\n011", "size is given as 11×11"),
        ("110\n011\n10", "Row 3 is 2 wide"),
        ("[[1,1,0],[0,1],[1,0,0]]", "Row 2 is 2 wide"),
        ("000\n0?0\n000", "row 2, column 2"),
        ("1O0\n011\n010", "row 1, column 2"),
        ("110\n051\n010", "“5” at row 2, column 2"),
        ("1,1,0\n0,,1\n0,1,0", "Row 2, column 2 is empty"),
        ("4 4\n0010\n1101\n0011", "given as 4×4, but the board is 3×4"),
        ("110\n011\n\n101\n010", "more than one board"),
        ("a = [[1,0],[0,1]]\nb = [[1,1],[0,1]]", "more than one board"),
        ("110\nsecond\n101\n010", "Line 2 is not a row"),
        ("0010 top row\n1101\n0011", "a title or a row"),
        ("#DIV/0!,0,1,0\n1,1,0,1\n0,0,1,1", "Line 1 has text among"),
        ("0,0,1,0\n1,NaN,0,1\n0,0,1,1", "“NaN” at row 2, column 2"),
        ("x  x\n xx ", "Spaces cannot"),
        ("1" * 65 + "/" + "0" * 65, "2×65"),
        ("10\n" * 65, "65×2"),
        ("1 0\n" * 65, "65×2"),
        ("[" * 5000 + "1" + "]" * 5000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "not plain text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_name_the_cause(text: str | bytes, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_board(text)


def test_too_much_input_is_refused() -> None:
    with pytest.raises(InputError, match="over 8 MB"):
        read_board(b"1" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="largest board"):
        read_board(b"1" * MAX_BYTES)


def test_the_largest_board_fits_in_the_longest_notation() -> None:
    text = json.dumps({"board": [[False, True] * 32] * 64}, indent=4)
    assert read_board(text).board.rows() == ["01" * 32] * 64


def test_unclear_symbols_can_be_named() -> None:
    with pytest.raises(UnclearSymbols) as caught:
        read_board("OOXO/XXOX/OOXX")
    assert caught.value.symbols == ("O", "X")
    assert read_board("OOXO/XXOX/OOXX", lit="x").board.rows() == ROWS
    assert read_board("1101/0010/1100", lit="0").board.rows() == ROWS
    assert read_board("bbwb/wwbw/bbww", lit="w").board.rows() == ROWS
    assert read_board("##/##", lit="O").board.rows() == ["00", "00"]
    with pytest.raises(UnclearSymbols, match="no “Z”"):
        read_board("OOXO/XXOX/OOXX", lit="Z")


def test_assumptions_are_told() -> None:
    notes = read_board("mine\n##O#\nOO#O\n##OO").notes
    assert list(map(str, notes)) == ["“O” was read as on, and “#” as off."]
    assert read_board("0010/1101/0011").notes == ()


def test_a_third_state_is_refused_in_a_game_of_two() -> None:
    assert read_board("120/001").board.rules.states == 3
    with pytest.raises(TooFewStates, match="row 1, column 2"):
        read_board("120/001", states=2)


@pytest.mark.parametrize("text", ["My board\n1,2\n2,1", "1 2\n2 1\nThanks", "1\t2\n2\t1"])
def test_ones_and_twos_are_a_board_of_two_states(text: str) -> None:
    assert read_board(text, states=2).board.rows() == ["01", "10"]


def test_four_symbols_are_put_in_order_step_by_step() -> None:
    hints = Hints()
    for label in ("B → …", "B → Y → G → R"):
        with pytest.raises(UnclearOrder) as caught:
            read_boards("R G B Y\nG G R Y", hints)
        hints = {str(choice.label): choice.hints for choice in caught.value.choices}[label]
    assert read_boards("R G B Y\nG G R Y", hints)[0].board.rows() == ["3201", "2231"]


def test_bare_lamps_take_the_rules_that_are_set_up_if_they_fit() -> None:
    rules = Rules.hexagon(6, states=6)
    known = {"rules": rules, "appearance": Appearance.from_text("numbers from 1")}
    assert read_board("2" * 91, **known).board == Board(rules, (1,) * 91)
    assert read_board("10/01", **known).board.rules == Rules(2, 2)
    assert read_board("states: 3\nlamps: " + "2" * 91, **known).board.rules.states == 3


@pytest.mark.parametrize(
    "text",
    [
        "a\x1b]0;title\x07b\x9b\x08\u202e\n10\n01",
        r'{"name": "a\u001b[2J\rb\u009b", "board": ["10"], "\u001bc": 1}',
        r'{"board": ["10"], "shape": "\u001bc"}',
        r'{"lamps": [1], "press": {"\u001bc": [1]}}',
        r'[["\u001bc", "\u009bq", "\u0007z"]]',
    ],
)
def test_no_control_character_comes_out(text: str) -> None:
    try:
        reading = read_board(text)
        shown = [reading.name, *reading.notes]
    except InputError as error:
        shown = [error, error.message, *(label for label, _ in getattr(error, "choices", ()))]
    assert "".join(map(str, shown)).isprintable()


def test_reading_stops_when_it_is_cancelled() -> None:
    checks = iter([False] * 20 + [True])
    with pytest.raises(InterruptedError):
        read_boards(json.dumps([["10", "01"]] * 100), cancelled=lambda: next(checks))


def test_a_code_in_shared_text_wins() -> None:
    board = Board(PRESETS["knight"], (0, 1) * 12 + (0,))
    squares = "\n".join(board.rows()).replace("0", "🟦").replace("1", "🟨")
    reading = read_board(f"Lights Out 5×5, in 9\n{squares}\n({encode(board).lower()}).")
    assert (reading.board, reading.has_rules) == (board, True)


def test_a_code_broken_over_lines_is_joined() -> None:
    board = Board(Rules(20, 20), (0, 1) * 200)
    code = encode(board)
    assert read_board(f"{code[:50]}\n{code[50:]}\n").board == board


def test_written_boards_read_back() -> None:
    chance = random.Random(1)
    for _ in range(500):
        rows, columns = (chance.choice([1, 1, 2, 2, 3, 4, 5, 9, 10, 11, 12]) for _ in range(2))
        rules = Rules(rows, columns, states=chance.choice([2, 3]))
        used = chance.sample(range(rules.states), chance.randint(1, rules.states))
        board = Board(rules, tuple(chance.choices(used, k=rules.size)))
        assert read_board(as_text(board)).board == board


def test_any_input_gives_a_board_or_a_clean_error() -> None:
    chance = random.Random(2)
    pieces = [*"012xO#.-+/|,;:[](){}\"' \t\n\n\\=%?é²🟨", "true", "5x5", "LO1", "row 1", "\0"]
    outcomes = set()
    for _ in range(1500):
        text = list(chance.choice([*NOTATIONS, *[""] * 30]))
        for _ in range(chance.randint(1, 8)):
            start = chance.randint(0, len(text))
            text[start : start + chance.choice([0, 0, 1, 9])] = chance.choice(pieces)
        data = "".join(text).encode(chance.choice(["utf-8", "utf-16"]))[: chance.randint(1, 400)]
        try:
            outcomes.add(read_board(data, lit=chance.choice([None, None, "x"])).board.rules.states)
        except InputError as error:
            assert str(error).endswith((".", "?"))
            outcomes.add(0)
    assert outcomes == {0, 2, 3}
