"""The journey's puzzles, and the parser that reads them."""

import re
from collections.abc import Iterator

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.modes.chapters import parse_journey
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve
from lightsout_qt.resources import resource

PLUS = ".....\n..#..\n.###.\n..#..\n.....\n"
TOP_RIGHT = "...##\n....#\n.....\n.....\n.....\n"
SAMPLE = f"; Header\n\n; Plus\n{PLUS}\n; Top right\n{TOP_RIGHT}"
DARK = Board(CLASSIC, (0,) * 25)


@pytest.fixture(scope="module")
def source() -> str:
    return resource("journey.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def journey(source: str) -> tuple[Board, ...]:
    return parse_journey(source)


def views(board: Board) -> Iterator[tuple[str, ...]]:
    """The four rotations of a board, and the reflection of each."""
    rows = tuple(board.rows())
    for _ in range(4):
        rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
        yield rows
        yield rows[::-1]


def chased_minimum(board: Board) -> int | None:
    """The minimum without the solver: every solution is a first row and then light chasing."""
    lengths = []
    for first_row in range(32):
        now, presses = board, 0
        for cell in range(25):
            if first_row >> cell & 1 if cell < 5 else now.cells[cell - 5]:
                now, presses = now.press(cell), presses + 1
        if now.solved:
            lengths.append(presses)
    return min(lengths, default=None)


def test_there_are_sixty_puzzles(journey: tuple[Board, ...]) -> None:
    assert len(journey) == 60


def test_each_puzzle_is_solvable(journey: tuple[Board, ...]) -> None:
    for number, board in enumerate(journey, 1):
        minimum = chased_minimum(board)
        assert minimum is not None, f"puzzle {number} has no solution"
        assert solve(board).minimum == minimum, f"puzzle {number}"


def test_minimums_rise_from_1_to_15_without_a_gap(journey: tuple[Board, ...]) -> None:
    minimums = [solve(board).minimum or 0 for board in journey]
    assert set(minimums) == set(range(1, 16))
    assert minimums == sorted(minimums)


def test_puzzles_differ_under_rotation_and_reflection(journey: tuple[Board, ...]) -> None:
    seen: dict[tuple[str, ...], int] = {}
    for number, board in enumerate(journey, 1):
        first = seen.setdefault(min(views(board)), number)
        assert first == number, f"puzzle {number} repeats puzzle {first}"


def test_a_lopsided_board_has_eight_views() -> None:
    assert len(set(views(DARK.press_all((0, 1))))) == 8


def test_each_puzzle_has_a_name_and_its_true_minimum(
    source: str, journey: tuple[Board, ...]
) -> None:
    labels = re.findall(r"^; (.+) \((\d+)\)\n[#.]", source, re.MULTILINE)
    assert [int(minimum) for _, minimum in labels] == [solve(board).minimum for board in journey]
    assert len({name for name, _ in labels}) == len(journey)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(SAMPLE, id="plain"),
        pytest.param(SAMPLE.replace("\n", "\r\n"), id="CRLF"),
        pytest.param("\ufeff" + SAMPLE, id="BOM before a comment"),
        pytest.param(f"\ufeff{PLUS}\n{TOP_RIGHT}", id="BOM before a row"),
        pytest.param(SAMPLE.replace("\n", " \t\n  "), id="spaces around lines"),
        pytest.param(SAMPLE.replace(".", " . "), id="spaces between cells"),
        pytest.param(SAMPLE.rstrip(), id="no final newline"),
        pytest.param(f"\n\n{PLUS}\n\n\n{TOP_RIGHT}\n\n", id="extra blank lines"),
        pytest.param(SAMPLE.replace(".###.", "; #####\n.###."), id="comment between rows"),
    ],
)
def test_parser_reads_puzzles_in_order(text: str) -> None:
    assert parse_journey(text) == (DARK.press(12), DARK.press(4))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        pytest.param(SAMPLE.replace(".###.", ".###"), 6, id="short row"),
        pytest.param(SAMPLE.replace(".###.", ".###.."), 6, id="long row"),
        pytest.param(SAMPLE.replace("....#", "....x"), 12, id="unknown mark"),
        pytest.param(SAMPLE.replace("; Plus", "Plus"), 3, id="name without a semicolon"),
        pytest.param(SAMPLE.replace(".###.\n", ""), 7, id="missing row"),
        pytest.param(SAMPLE.removesuffix(".....\n"), 14, id="file cut short"),
        pytest.param(PLUS + TOP_RIGHT, 6, id="no blank line"),
    ],
)
def test_parser_names_the_faulty_line(text: str, line: int, newline: str) -> None:
    with pytest.raises(InputError, match=f"^Line {line} "):
        parse_journey(text.replace("\n", newline))


@pytest.mark.parametrize("text", ["", "\ufeff", " \n\n", "; Only a comment\n"])
def test_parser_refuses_a_journey_without_puzzles(text: str) -> None:
    with pytest.raises(InputError, match="no puzzles"):
        parse_journey(text)
