"""What a picture leaves open, and what it does to the puzzle that is open."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QPainter

from lightsout_qt.core.editor import picture_reader
from lightsout_qt.core.picture.reading import Question
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from tests.screenshots import screenshot

TWO_PRESSES = ["11000", "10000", "00000", "00001", "00011"]
THREE = ["0120", "1201", "2012", "0011"]


def tiles(rows=TWO_PRESSES):
    return screenshot("tiles", rows=rows, states=2)


def shades(rows=THREE):
    return screenshot("shades", rows=rows, states=3).image


@pytest.fixture(params=[each for each in Question if each not in (Question.ORDER, Question.STATES)])
def doubt(request, monkeypatch):
    """The reader doubts every board that it had to find by itself."""
    read = picture_reader.read_pixels

    def doubting(pixels, hints):
        return replace(read(pixels, hints), questions=() if hints.corners else (request.param,))

    monkeypatch.setattr(picture_reader, "read_pixels", doubting)


def test_the_order_of_colours_is_asked_until_it_is_answered_once(solver):
    for _ in range(2):
        solver.paste_picture(shades())
        solver.click("Follow")
        assert (solver.status, solver.buttons) == ("Are the colours in order?", ["Yes"])
        assert not (solver.listed or solver.marks.rings or solver.can_play)
    solver.click("Yes", "Set lights")
    solver.paste_picture(shades(THREE[::-1]))
    assert (solver.board.rows(), solver.state.questions) == (THREE[::-1], set())


def test_a_question_stays_open_after_a_relaunch_and_so_does_its_answer(solver, open_solve):
    solver.paste_picture(shades())
    later = open_solve()
    later.open_saved(0)
    assert later.status == "Are the colours in order?"
    later.click("Yes")
    assert not later.saved[0].state.questions


@pytest.mark.usefixtures("doubt")
@pytest.mark.parametrize("by_corners", [False, True])
def test_a_doubtful_board_is_accepted_or_framed_once(solver, by_corners):
    solver.paste_picture((shot := tiles()).image)
    assert (solver.status, solver.listed) == ("Is this your board?", [])
    if by_corners:
        solver.ask_for_corners()
        solver.frame(tuple(shot.corners), rows=5, columns=5)
    else:
        solver.click("Yes")
    assert solver.state.progress.plan
    solver.paste_picture(tiles(TWO_PRESSES[::-1]).image)
    assert (solver.board.rows(), solver.state.questions) == (TWO_PRESSES[::-1], set())


def test_a_screenshot_while_following_ticks_off_what_was_done(solver):
    solver.paste_picture(tiles().image)
    solver.click("Follow")
    start = solver.board
    solver.paste_picture(tiles(start.press_all([24]).rows()).image)
    assert (solver.status, solver.ticks) == ("1 press to go", [False, True])
    solver.paste_picture(tiles(start.press_all([24, 12]).rows()).image)
    assert solver.listed == ["You also pressed “Row 3, column 3”."]
    solver.pick(0)
    assert solver.status == "2 presses to go"
    solver.click("Next step", "Next step")
    assert (solver.status, len(solver.saved)) == ("Solved!", 1)
    solver.paste_picture(tiles(TWO_PRESSES[::-1]).image)
    assert len(solver.saved) == 2


def test_one_press_and_a_second_screenshot_teach_an_unknown_game(solver):
    game = Board(Rules(5, 5, Shape.SQUARE, wrap=True), (0,) * 25).press_all([6, 18])
    solver.paste_picture(tiles(game.rows()).image)
    solver.click("Follow")
    solver.paste_picture(tiles(game.press(0).rows()).image)
    assert solver.state.rules == Rules(5, 5)
    assert solver.listed == ["Pressing a light changes all eight around it. Opposite edges join."]
    solver.pick(0)
    assert (solver.board, solver.status) == (game.press(0), "3 presses to go")


def test_a_second_screenshot_teaches_the_order_of_the_colours(solver):
    solver.paste_picture(shades())
    solver.click("Yes", "Follow")
    first = solver.board
    solver.paste_picture(shades(first.take_back(5).rows()))
    solver.pick(solver.listed.index("The colours come in another order."))
    assert solver.state.progress.start.cells == tuple(-state % 3 for state in first.cells)
    assert solver.state.picture.reading.board.cells == solver.board.cells


def test_an_entered_wiring_is_kept_while_following_and_otherwise_offered(solver):
    solver.paste_picture(tiles().image)
    solver.click("Wire", "Record")
    solver.press(12)
    solver.click("Follow")
    wired = solver.state.rules
    assert wired.shape is Shape.MATRIX
    solver.paste_picture(tiles(TWO_PRESSES[::-1]).image)
    assert solver.state.rules == wired
    solver.click("Just go on from here")
    solver.click("Set lights")
    solver.paste_picture(tiles().image)
    assert solver.state.rules.shape is Shape.PLUS
    solver.click("Use my last wiring")
    assert (solver.state.rules, solver.board.rows()) == (wired, TWO_PRESSES)


def test_pasted_text_too_takes_an_entered_wiring_only_while_following(solver):
    solver.paste("/".join(TWO_PRESSES))
    solver.click("Wire", "Record")
    solver.press(12)
    solver.click("Follow")
    wired = solver.state.rules
    solver.paste("/".join(TWO_PRESSES[::-1]))
    assert (solver.state.rules, wired.shape) == (wired, Shape.MATRIX)
    solver.click("Set lights")
    solver.paste("/".join(TWO_PRESSES))
    assert solver.state.rules.shape is Shape.PLUS
    solver.click("Use my last wiring")
    assert (solver.state.rules, solver.board.rows()) == (wired, TWO_PRESSES)


def test_opposite_arrows_are_a_question_and_keep_their_angles_among_more_states(solver):
    rows = ["0033", "0333", "0000", "3000"]
    solver.paste_picture(screenshot("arrows", rows=rows, states=6).image)
    assert solver.status == "Are there 2 states?"
    solver.count_states(6)
    assert (solver.board.rows(), solver.state.questions) == (rows, set())


def desktop(rows):
    """A large board, and beside it a smaller one of these rows."""
    large = tiles().image
    small = tiles(rows).image.scaledToWidth(large.width() * 2 // 3)
    both = large.copy(0, 0, 2 * large.width(), large.height())
    with QPainter(both) as painter:
        painter.drawImage(large.width(), 0, small)
    return both


def test_the_other_of_two_boards_is_one_click_away_and_is_found_again_at_another_size(solver):
    solver.paste_picture(desktop(TWO_PRESSES[::-1]))
    assert (solver.status, solver.board.rows()) == ("Is this your board?", TWO_PRESSES)
    solver.take_other_board()
    assert (solver.board.rows(), solver.state.questions) == (TWO_PRESSES[::-1], set())
    assert len(solver.saved) == 1
    six = [f"{row}1" for row in (*TWO_PRESSES, "01010")]
    solver.paste_picture(desktop(six))
    assert solver.board.rows() == six
