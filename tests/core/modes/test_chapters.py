"""The journey's puzzles, and the files that hold them."""

import math
from pathlib import Path

import pytest

from lightsout_qt.core.formats.reader import read_boards
from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Form, Rules, Shape
from lightsout_qt.core.solver import solve
from lightsout_qt.session.context import chapter_files, load_journey
from tests.reading import read_board

JOURNEY = load_journey()
RELEASED = Path(__file__).parents[2] / "data" / "released-journey.txt"
each_chapter = pytest.mark.parametrize("chapter", JOURNEY.chapters, ids=lambda c: str(c.title))


def drawn_symmetries(rules):
    """The turns and reflections that put every lamp of the picture on a lamp."""
    points = [complex(*centre) for centre in rules.layout.centres[: rules.size]]
    points = [point - sum(points) / len(points) for point in points]
    for image in (points, [point.conjugate() for point in points]):
        farthest = max(range(rules.size), key=lambda lamp: abs(image[lamp]))
        for turn in {point / image[farthest] for point in points}:
            moved = [point * turn for point in image]
            order = [i for to in moved for i, at in enumerate(points) if abs(at - to) < 0.01]
            if len(order) == rules.size and math.isclose(abs(turn), 1, abs_tol=0.01):
                yield order


def views(board):
    """The lamps under each symmetry of the drawing, and each shift of a board that wraps."""
    rules = board.rules
    for order in drawn_symmetries(rules):
        cells = [board.cells[lamp] for lamp in order]
        for shift in range(rules.size if rules.wrap else 0):
            rows, columns = rules.rows, rules.columns
            yield tuple(
                cells[(row + shift // columns) % rows * columns + (column + shift) % columns]
                for row in range(rows)
                for column in range(columns)
            )
        yield tuple(cells)


def likeness(board):
    """The same for two boards if one is the other turned, reflected or shifted."""
    rules = board.rules
    kind = rules.form, rules.shape, rules.wrap, rules.states, rules.equal, rules.size
    if rules.full_grid or rules.form in (Form.HEX, Form.RING):
        is_upright = rules.rows <= rules.columns or rules.form is not Form.GRID
        turned = Rules(rules.columns, rules.rows) if not is_upright else None
        columns = [board.cells[column :: rules.columns] for column in range(rules.columns)]
        return kind, min(views(Board(turned, sum(columns, ())) if turned else board))
    # The cube's symmetries are not those of its net. No symmetry changes these counts.
    effects = rules.wiring.effects
    return kind, tuple(sorted((len(each), sum(board.cells[i] for i in each)) for each in effects))


def chased_minimum(board):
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


def test_there_are_120_puzzles_and_the_first_sixty_are_the_released_ones():
    assert [puzzle.number for puzzle in JOURNEY.puzzles] == list(range(1, 121))
    first_sixty = ["/".join(puzzle.board.rows()) for puzzle in JOURNEY.puzzles[:60]]
    assert first_sixty == RELEASED.read_text().split()
    for puzzle in JOURNEY.puzzles[:60]:
        assert puzzle.board.rules == CLASSIC
        assert puzzle.minimum == chased_minimum(puzzle.board)


def test_the_game_plays_what_the_files_draw():
    readings = [each for path in chapter_files() for each in read_boards(path.read_bytes())]
    played = [(str(puzzle.name), puzzle.board) for puzzle in JOURNEY.puzzles]
    assert [(each.name, each.board) for each in readings] == played, "Run scripts.journey."


@each_chapter
def test_each_puzzle_is_solvable_in_its_minimum_and_the_minima_rise(chapter):
    for puzzle in chapter.puzzles:
        solution = solve(puzzle.board)
        assert puzzle.board.press_all(solution.presses).solved, puzzle.number
        assert solution.shortest
        assert len(solution.presses) == puzzle.minimum > 0, puzzle.number
    minima = [puzzle.minimum for puzzle in chapter.puzzles]
    assert minima == sorted(minima)
    assert minima[0] < minima[-1]


@each_chapter
def test_a_chapter_fills_its_rows_and_a_new_rule_is_learnt_in_two_presses(chapter):
    first = chapter.puzzles[0]
    assert len(chapter.puzzles) % 6 == 0
    assert first.board.rules == CLASSIC or first.minimum <= 2


def test_no_puzzle_repeats_another_or_its_name():
    seen = {}
    for puzzle in JOURNEY.puzzles:
        for key in (likeness(puzzle.board), str(puzzle.name)):
            assert seen.setdefault(key, puzzle.number) == puzzle.number


@pytest.mark.parametrize(
    ("rules", "one", "same", "other"),
    [
        (CLASSIC, (0, 1), (24, 19), (0, 2)),
        (Rules(5, 5, wrap=True), (0, 1), (12, 17), (0, 2)),
        (Rules.hexagon(3), (0,), (7,), (1,)),
        (Rules.ring(7), (0, 2), (3, 5), (0, 3)),
        (Rules.cube(), (4,), (22,), (0,)),
    ],
)
def test_a_turned_or_shifted_puzzle_counts_as_a_repeat(rules, one, same, other):
    dark = Board(rules, rules.goal)
    one, same, other = (likeness(dark.press_all(each)) for each in (one, same, other))
    assert one == same != other


def test_a_board_on_its_side_counts_as_a_repeat():
    assert likeness(read_board("110/000").board) == likeness(read_board("10/10/00").board)


def test_the_new_chapters_bring_in_every_kind_of_board():
    rules = [chapter.puzzles[0].board.rules for chapter in JOURNEY.chapters]
    assert {Form.HEX, Form.CUBE} <= {each.form for each in rules}
    assert {2, 3, 4} <= {each.states for each in rules}
    for feature in ("holes", "wrap", "switches", "equal"):
        assert any(getattr(each, feature) for each in rules), feature


def test_a_wiring_that_is_not_plain_at_once_is_told_in_words():
    wired = [puzzle for puzzle in JOURNEY.puzzles if puzzle.board.rules.shape is Shape.MATRIX]
    assert [str(puzzle.name) for puzzle in wired if not puzzle.tip] == ["Fuse box"]


@pytest.mark.parametrize("line", ["Ending", "name", "Code"])
def test_a_missing_line_is_named_with_its_file(line):
    text = chapter_files()[0].read_text(encoding="utf-8").replace(f"{line}:", "")
    with pytest.raises(ValueError, match=f"first lacks a line '{line}'"):
        Journey([("first", text)])
