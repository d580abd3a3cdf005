"""Every line ends up as cells or as something named, and what is unclear is asked."""

import json
from pathlib import Path

import pytest

from lightsout_qt.core.formats.reader import Hints, UnclearReading, read_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.solver import solve

MISREAD = Path(__file__).parents[2] / "data" / "misread"
EXPECTED = json.loads((MISREAD / "expected.json").read_text(encoding="utf-8"))
MESSAGES = {
    "title-gap.csv": "Line 2 is an empty row",
    "json-coords.json": "“lit” is not a key",
    "drawn-ring.txt": "do not line up.*layout: ring",
    "wrong-cell-blamed.txt": r"Is “\.” at row 1, column 1 a gap",
    "levers.txt": "“lights” is not a key. The keys are lamps, press",
    "colour-letters.txt": "In which order does a light go through R, G, B",
    "underlined.txt": "Is line 2, “-----”, a title or a row",
    "other-rules.json": "may give a rule: .*“shapes: ",
    "caption.txt": "Is line 1, “Level: 101”, a title or a row",
    "goal-in-words.txt": "not “turn them all on”",
    "state-count.json": "“stateCount: 3”",
    "goal-chinese.txt": "may give a rule",
    "legend-russian.txt": "“0 - горит, 1 - не горит”",
    "rule-in-portuguese.txt": "“Neste jogo as bordas opostas se tocam.”",
    "no-answer-offered.txt": "“Our objective is",
    "row-of-nine.txt": "“My nine candles stand in a line:”",
    "cut-short.json": "is not closed",
}
A, B = "110/100/000", "011/001/000"


def boards(text, hints=None):
    return ["/".join(reading.board.rows()) for reading in read_boards(text, hints or Hints())]


@pytest.mark.parametrize("name", [name for name in EXPECTED if name not in MESSAGES])
def test_files_that_were_misread(name):
    readings, expected = read_boards((MISREAD / name).read_bytes()), EXPECTED[name]
    if "either_goal" in expected:
        (reading,) = readings
        assert reading.unread
        assert "goal" not in reading.given
        return
    assert [r.board.rows() for r in readings] == expected.get("boards", [expected.get("board")])
    if "minimum" in expected:
        assert solve(readings[0].board).minimum == expected["minimum"]


@pytest.mark.parametrize(("name", "message"), MESSAGES.items())
def test_files_that_need_a_message(name, message):
    with pytest.raises(InputError, match=message):
        read_boards((MISREAD / name).read_bytes())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",,\n,x,\n,,", "000/010/000"),
        (",,x\n,,x\n,,x", "001/001/001"),
        ("x,x,\nx,x,\nx,x,", "110/110/110"),
        ("x| |x\n | | \nx| |x", "101/000/101"),
        (" x , x \n,", "11/00"),
        ("Row 1,x,x,\nRow 2,x,,\nRow 3,,,", A),
        (",Col 1,Col 2\nRow 1,x,\nRow 2,,", "10/00"),
        ("|x|x|x|x|x|x|x|x|x| |\n+-+\n" * 2, "1111111110/1111111110"),
        ("1;;1\n;;\n1;1;", "101/000/110"),
        ("3x3\n  A B C\n1 1 1 0\n2 1 0 0\n3 0 0 0", A),
        ("3x3\n1 1 1 0\n2 1 0 0\n3 0 0 0", A),
        ("[[1.]\n [0.]]", "1/0"),
        ("[[2 2]\n [0 1]\n [1 0]]", "22/01/10"),
        ("_1_\n101\n_1_", "_1_/101/_1_"),
        ("x_.\n.x_", "1_0/01_"),
        ("x_x\n_x_", "101/010"),
        ("000\n0_0", "000/0_0"),
        ("Floor 2\n-------\nx-x--\n-x---", "10100/01000"),
        ("|x-x|\n|---|\n|-x-|", "101/000/010"),
        (",A,B,\nRow 1,x,,\nRow 2,,x,", "10/01"),
        ("|   |   |\n|:-:|:-:|\n| x | - |\n| - | - |", "10/00"),
        (" | | \n---|---|---\n1|0|1\n0|0|1", "101/001"),
        ("board:\n  - [1, 1, 0]\n  - [1, 0, 0]", "110/100"),
        ("---\nname: hall\ngrid:\n- x.x\n- ..x", "101/001"),
        ("lamps: |\n  110\n  100", "110/100"),
        ("Cellar\n>>\n<v", "11/32"),
        ("layout: hex\n1 0 1 0 0 1 0", "10/100/10"),
        ('{"layout": "hex", "lamps": [1, 0, 1, 0, 0, 1, 0]}', "10/100/10"),
        ("layout: hex\nlamps: 1010010/", "1010010"),
    ],
)
def test_one_board(text, rows):
    assert boards(text) == [rows]


@pytest.mark.parametrize(
    "text",
    [
        "110\n100\n000\n\n011\n001\n000",
        "110\n100\n000\n---\n011\n001\n000",
        "2\n110\n100\n000\n011\n001\n000",
        "2\n3 3\n110\n100\n000\n3 3\n011\n001\n000",
        "A\n110\n100\n000\nB\n011\n001\n000",
        "1. 110/100/000\n2. 011/001/000",
        "1,1,0\n1,0,0\n0,0,0\n,,\n0,1,1\n0,0,1\n0,0,0",
        "Row 1: 110\nRow 2: 100\nRow 3: 000\nRow 1: 011\nRow 2: 001\nRow 3: 000",
        "int a[] = {{1,1,0},{1,0,0},{0,0,0}};\nint b[] = {{0,1,1},{0,0,1},{0,0,0}};",
        '["110/100/000", "011/001/000"]',
        r'["110\n100\n000", "011\n001\n000"]',
        "LO1G10G1M0GHB\nLO1G10G0S00JY",
        "3x3:d074191345d1644c17058,d00\n3x3:d074191345d1644c17058,640",
    ],
)
def test_several_boards(text):
    assert boards(text) == [A, B]


def test_a_board_of_one_symbol_is_no_remark():
    assert boards("xx xx\n\n... ...") == ["11/11", "000/000"]


def test_boards_keep_their_names_and_share_their_symbols():
    readings = read_boards("dark\n##\n##\nbright\nO#\nOO\nend")
    assert [(r.name, r.board.rows()) for r in readings] == [
        ("dark", ["00", "00"]),
        ("bright", ["10", "11"]),
    ]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Level: 110\n100\n000", [["100/000"], [A]]),
        ("110\n100\nRow 3: 000", [["110/100"], [A]]),
        ("101\n\n110\n100\n000", [["101/" + A], ["101", A]]),
        ("My board,,\n,,\nx,,x", [["000/101"], ["101"]]),
        ("My board,\n,\n,\nx,x", [["00/00/11"], ["00/11"], ["11"]]),
        ("x,x,\nx,x,", [["110/110"], ["11/11"]]),
        ("1100\n1000\n\n0000\n0001", [["1100/1000/0000/0001"], ["1100/1000", "0000/0001"]]),
        ("11 01\n00 10", [["1101/0010"], ["11/01", "00/10"], ["11/00", "01/10"]]),
        (".1.\n101", [["_1_/101"], ["010/101"]]),
        (",1,\n1,0,1", [["_1_/101"], ["010/101"]]),
        ("XO\nOO", [["10/00"], ["01/11"]]),
        ("Hall\n----\nx-x-\n-x--", [["1010/0100"], ["0000/1010/0100"]]),
        ("Edges wrap around\n10\n01", [["10/01"]]),
        ("A B\n110\n100\n000", [[A]]),
        ("A B\n1 1 0\n0 1 1", [["110/011"]]),
        ("R G B", [["012"], ["021"], ["102"], ["201"], ["120"], ["210"]]),
        ("0123/3210", [["0123/3210"]]),
        ("12/34", [["12/34"], ["01/23"]]),
    ],
)
def test_each_choice_gives_its_reading(text, answers):
    with pytest.raises(UnclearReading) as caught:
        read_boards(text)
    assert [boards(text, choice.hints) for choice in caught.value.choices] == answers


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0123/3210/1111/0000", "“3” at row 1, column 4"),
        ("0123\n3210\n1111\n0000", "“3” at row 1, column 4"),
        (" 1 0\n1   0\n 0 1", "do not line up"),
        ("1 0 1\n0   1\n1 1 0", "do not line up"),
        ("1 0 1\n 0 1 1\n1 0 0", "do not line up"),
        ("10 1\n1 01", "do not line up"),
        ("Row 1,1,0\nRow 2,0,0\nRow 4,1,1", "“Row 4” follows “Row 2”"),
        ("a <b> c & d,1,1,0\nRow 2,1,0,0\nRow 3,0,0,0", "a title or a row"),
        ("Row 1,#DIV/0!,1,0\nRow 2,1,0,0\nRow 3,0,0,0", "Line 1 has text among"),
        ("1,1,1,0\n2,,,\n3,0,0,0", "Row 2, column 1 is empty"),
        ("110\n123\n000", "“3” at row 2, column 3"),
        ("top,1,1,0\nmiddle,1,0,0", "“top” at row 1, column 1"),
        ("A,B,C\n,,\n,,", "The board is empty"),
        ('{"board": "' + '\\"' * 100_000, "not closed"),
        ("110\nfog\n000", "Line 2 is not a row"),
        ("Cellar: 10110,,\n,,\n,,", "The board is empty"),
        ("1\n| | |\n| | |", "The board is empty"),
        ("11\n00\n\n110\n1?0\n000", r"Board 2: “\?” at row 2, column 2"),
        ("10/01\n" * 1001, "more than 1000 boards"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_errors_point_at_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_boards(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("110\n\n100\n\n000", "Empty lines between the rows were skipped."),
        ("  a b c\n1 1 1 0\n2 1 0 0\n3 0 0 0", "The labels of rows or columns were skipped."),
        ("+---+\n|110|\n|100|\n|000|\n+---+", "Borders were skipped."),
        ("1,1,0,\n1,0,0,\n0,0,0,\n,,,", "Blanks around the board were skipped."),
        ("3 3\n110\n100\n000", "Line 1 was read as the size."),
    ],
)
def test_what_was_dropped_is_told(text, note):
    (reading,) = read_boards(text)
    assert "/".join(reading.board.rows()) == A
    assert list(map(str, reading.notes)) == [note]


def test_long_lines_that_might_be_boards_are_pointed_out():
    (reading,) = read_boards("110100000\n011001000")
    assert "If each is a board" in str(reading.notes[0])


@pytest.mark.parametrize("lit", "*•")
@pytest.mark.parametrize("row_end", ["\n", " / ", ";"])
def test_a_lit_first_column_is_not_the_bullets_of_a_list(lit, row_end):
    text = row_end.join(["* . *", "* * .", "* . ."]).replace("*", lit)
    assert read_boards(text)[0].board.rows() == ["101", "110", "100"]
