"""A short title names the board. Any other text is quoted in one question."""

import pytest

from lightsout_qt.core.formats.reader import UnclearReading, read_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from tests.reading import read_board

ROWS = "110\n100\n000"
PLAIN = Board(Rules(3, 3), (1, 1, 0, 1, 0, 0, 0, 0, 0))
AROUND = ["{}\n" + ROWS, ROWS + "\n{}", "{}\nlamps:\n" + ROWS, "{}\n[[1,1,0],[1,0,0],[0,0,0]]"]
TITLES = ["Cellar", "Level 10", "Box", "Підвал 2", "地下室", "지하실", "Étage trois", "#3", "B"]
TITLES += ["2024", "🎉"]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("grid", [ROWS, "xx.\nx..\n...", "1,1,0\n1,0,0\n0,0,0", "110100000"])
def test_a_title_names_the_same_board(title, grid):
    reading = read_board(f"{title}\n{grid}")
    assert (reading.board, reading.name, reading.unread) == (PLAIN, title, (title,))


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize(
    "text",
    [
        "Turn all the lights on!",
        "all on",
        "No 5",
        "0 means lit",
        "states = 4",
        "torus: yes",
        "Moves: 3",
        "Die Ränder sind miteinander verbunden",
        "すべて点灯させてください。",
        "Sol, luna",
    ],
)
def test_other_text_is_skipped_only_by_an_answer(around, text):
    with pytest.raises(UnclearReading) as caught:
        read_board(around.format(text))
    assert f"“{text}”" in str(caught.value)
    (choice,) = caught.value.choices
    (reading,) = read_boards(around.format(text), choice.hints)
    assert (reading.board, reading.unread) == (PLAIN, (text,))


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        (f"First, this.\n{ROWS}\n\nThen, that.\n11\n01", ["“First, this.”", "“Then, that.”"]),
        ('{"board": ["10"], "wrapp": true, "mode": "easy"}', ["“wrapp: True”", "“mode: easy”"]),
    ],
)
def test_one_question_quotes_it_all(text, quotes):
    with pytest.raises(UnclearReading) as caught:
        read_boards(text)
    assert all(quote in str(caught.value) for quote in quotes)
    assert read_boards(text, caught.value.choices[0].hints)


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize("legend", ["0=on", "1 = off", "0 = lit, 1 = off"])
def test_a_legend_is_followed(around, legend):
    assert read_board(around.format(legend)).board.rows() == ["001", "011", "111"]


def test_a_legend_must_fit_the_board():
    with pytest.raises(InputError, match="does not say what “1” stands for"):
        read_board("O = on, X = off\n" + ROWS)


def test_a_comment_parts_boards():
    readings = read_boards(f"# first\n{ROWS}\n# second\n{ROWS}")
    assert [(reading.board, reading.unread) for reading in readings] == [(PLAIN, ())] * 2


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("1001", {"lamps"}),
        ("10/01", {"lamps"}),
        ("lamps: ^ > v <\ngoal: off\npress A: 1", {"lamps", "states", "goal", "press"}),
        ('{"board": [1, 0], "wrap": false}', {"lamps", "wrap"}),
    ],
)
def test_a_reading_knows_what_was_given(text, given):
    assert read_board(text).given == given
