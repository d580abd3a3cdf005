from itertools import product

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from lightsout_qt.board.marks import Marks
from lightsout_qt.board.painting import hole_centre
from lightsout_qt.board.placement import Screenshot
from lightsout_qt.board.thumbnails import GoalPicture, board_picture, lamp_picture
from lightsout_qt.core.puzzle.appearance import COLOURS, PICTURED_NAMES, Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets.theme import DARK, theme_for
from tests.board.test_layouts import click, keys, mixed, point
from tests.board.test_notes import finger
from tests.player import LEFT, NO_KEYS
from tests.waiting import flush_delays, settle

RIGHT, SHIFT = Qt.MouseButton.RightButton, Qt.KeyboardModifier.ShiftModifier
LOCK = Rules.row(3, states=7, backward=True, ends="stop").with_goal([3] * 3)
LOCK = LOCK.with_steps({0: {0: 1, 2: 1}, 1: {1: 1}, 2: {2: 1}})
PANES = Rules(3, 3, states=5, backward=True)
LOOKS = {
    "colours": (Appearance(Style.COLOURS, tuple(COLOURS)[3:]), 9),
    "numbers": (Appearance(Style.NUMBERS, first=1), 6),
    "arrows": (Appearance(Style.ARROWS), 8),
    "pins": (Appearance(Style.PINS), 7),
    "pictures": (Appearance(Style.NAMES, tuple(PICTURED_NAMES)[:9]), 9),
    "last pictures": (Appearance(Style.NAMES, tuple(PICTURED_NAMES)[-9:]), 9),
    "names": (Appearance(Style.NAMES, ("Sun", "<b>Moon</b>")), 2),
}


def pixels(picture):
    image = picture.toImage()
    return bytes(image.constBits())


def face(view, cell):
    """The middle of a lamp."""
    inset = round(view.lamps.pitch * 0.41)
    return pixels(
        view.grab(view.lamps.cell_rect(cell).toRect().adjusted(*[inset] * 2, *[-inset] * 2))
    )


def across(state):
    return hole_centre(state, 7).x() / 100


@pytest.fixture
def lock(show):
    def lock(cells, **options):
        view = show(Board(LOCK, cells), **options)
        view.set_options(view.options._replace(appearance=Appearance(Style.PINS)))
        settle()
        return view

    return lock


@pytest.mark.parametrize(("appearance", "states"), LOOKS.values(), ids=LOOKS)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_state_looks_and_sounds_different(show, appearance, states, high_contrast):
    boards = [Board(Rules.row(2, states=states), (state, 0)) for state in range(states)]
    view, seen, heard = show(boards[0], (300, 200)), set(), []
    theme = view._window_style.theme = theme_for(dark=True, high_contrast=high_contrast)
    view.set_options(view.options._replace(appearance=appearance))
    for board in boards:
        view.display(board)
        seen.add(pixels(view.grab()))
        heard.append(view.buttons[0].accessibleDescription())
    assert heard == [str(appearance.state_name(state, states)) for state in range(states)]
    assert not view.buttons[0].isCheckable()
    small = {pixels(board_picture(board, theme, 60, 1, (), appearance)) for board in boards}
    single = {pixels(lamp_picture(n, states, theme, 28, 1, appearance)) for n in range(states)}
    assert len(seen) == len(small) == len(single) == states


@pytest.mark.parametrize("look", ["arrows up", "arrows left anticlockwise"])
def test_an_arrow_is_drawn_the_way_that_it_is_spoken(qapp, look):
    appearance, ways = Appearance.from_text(look), {"up": (0, -1), "right": (1, 0)}
    ways |= {"down": (0, 1), "left": (-1, 0)}
    for state in range(4):
        image = lamp_picture(state, 4, DARK, 92, 1, appearance).toImage()
        x, y = ways[str(appearance.state_name(state, 4))]
        # The head is wide just ahead of the middle, and the shaft is narrow behind it.
        ahead, behind = (image.pixel(46 + n * x + 14 * y, 46 + n * y + 14 * x) for n in (7, -14))
        assert ahead == image.pixel(46, 46) != behind


def test_a_click_on_a_hole_a_drag_and_the_side_arrows_set_the_pin(lock):
    view = lock((0, 3, 6), single_lamps=True)
    click(view, 1, across(5))
    assert view.heard == [("pressed", 1)]
    view.set_options(view.options._replace(sets_pins=True))
    view.heard.clear()
    click(view, 1, across(5))
    assert keys(view, "Left", "Up", "Right", "Left") == ["Plate 2", *["Plate 3"] * 3]
    handle = view.window().windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, point(view, 0, across(0)))
    for where in ((0, across(2)), (1, across(2))):
        QTest.mouseMove(handle, point(view, *where))
    QTest.mouseRelease(handle, LEFT, NO_KEYS, point(view, 1))
    assert view.heard == [("state_chosen", *each) for each in ((1, 5), (1, 2), (2, 5), (0, 2))]


def test_a_plate_is_pressed_towards_the_side_that_is_pointed_to(lock):
    view = lock((3, 3, 3))
    click(view, 1, across(6))
    click(view, 1, across(0))
    keys(view, "Right", "Left")
    assert view.heard == [("pressed", 1), ("pressed_back", 1)] * 2


def test_a_plate_that_was_saved_in_reverse_has_the_arrow_and_the_words_of_its_pin(lock):
    view = lock((3, 3, 3), marks=Marks(rings=[1], directions={1: -1}))
    rules = view.board.rules
    usual = pixels(view.grab())
    reverse = rules.with_press(1, {lamp: -by for lamp, by in rules.steps(1).items()})
    view.display(Board(reverse, (3, 3, 3)), Marks(rings=[1], directions={1: 1}))
    assert pixels(view.grab()) == usual
    assert "pin left" in view.buttons[1].accessibleDescription()


def test_a_plain_press_follows_the_arrow_of_a_step(lock):
    view = lock((3, 6, 3), marks=Marks(rings=[1, 1], directions={1: -1}))
    assert (
        view.buttons[1]
        .accessibleDescription()
        .startswith("hole 7, ring, press twice, at its limit, pin left")
    )
    click(view, 1, across(6))
    keys(view, "Space")
    assert view.heard == [("pressed_back", 1)] * 2


def test_a_press_into_a_stop_is_refused_on_the_plate_and_on_the_pin_in_its_way(lock):
    view = lock((3, 3, 6))

    def plates():
        middles = (view.lamps.cell_rect(plate).adjusted(0, 9, 0, -9) for plate in range(3))
        return [pixels(view.grab(middle.toRect())) for middle in middles]

    keys(view, "Down")
    before = plates()
    keys(view, "Right")
    assert view.heard == [("refused", 0)]
    assert [now != then for now, then in zip(plates(), before, strict=True)] == [True, False, True]
    flush_delays()
    assert plates() == before


def test_a_plate_that_can_go_neither_way_looks_so_and_says_so(lock):
    view = lock((6, 3, 1))
    free = face(view, 0)
    assert "cannot be pressed" not in view.buttons[0].accessibleDescription()
    view.display(Board(LOCK, (6, 3, 0)))
    assert "at its limit, cannot be pressed" in view.buttons[0].accessibleDescription()
    assert face(view, 0) != free


def test_where_only_lit_lamps_may_be_pressed_the_dark_ones_refuse(show):
    cells = (1, 0, 0, 0)
    view = show(Board(Rules(2, 2), cells))
    ordinary = face(view, 1)
    view.display(Board(Rules(2, 2, only="lit"), cells))
    settle()
    assert face(view, 1) != ordinary
    assert [view.buttons[n].accessibleDescription() for n in (0, 1)] == ["", "cannot be pressed"]
    click(view, 1)
    click(view, 0)
    assert view.heard == [("refused", 1), ("pressed", 0)]
    view.display(view.board.press(0))
    assert [view.buttons[n].accessibleDescription() for n in (0, 1)] == ["cannot be pressed", ""]
    view.set_options(view.options._replace(single_lamps=True))
    click(view, 0)
    assert view.heard[-1] == ("pressed", 0)


def test_a_press_back_is_in_reach_by_mouse_keyboard_and_touch(show):
    view = show(mixed(PANES))
    view.set_options(view.options._replace(takes_notes=True))
    handle, act = view.window().windowHandle(), finger(view)
    QTest.keyClick(handle, Qt.Key.Key_Space, SHIFT)
    QTest.mouseClick(handle, RIGHT, NO_KEYS, point(view, 1))
    QTest.mouseClick(handle, LEFT, SHIFT, point(view, 2))
    act("press", 3)
    flush_delays()
    assert len(view.heard) == 4
    act("release", 3)
    assert view.heard == [("pressed_back", cell) for cell in range(4)]
    assert "Shift+Space" in view.accessibleDescription()
    keys(view, "M")
    assert view.heard[-1] == ("note_toggled", 0)


def test_where_presses_go_one_way_shift_changes_nothing(show):
    view = show(mixed(Rules(3, 3, states=5)))
    QTest.keyClick(view.window().windowHandle(), Qt.Key.Key_Space, SHIFT)
    QTest.mouseClick(view.window().windowHandle(), LEFT, SHIFT, point(view, 2))
    assert (view.heard, view.accessibleDescription()) == ([("pressed", 0), ("pressed", 2)], "")


@pytest.mark.parametrize(("look", "aside"), [("lamps", True), ("numbers", False)])
def test_marks_keep_off_the_face_of_a_lamp(show, look, aside):
    view = show(mixed(PANES))
    view.set_options(view.options._replace(appearance=Appearance.from_text(look)))
    bare, whole = [face(view, cell) for cell in range(9)], pixels(view.grab())
    marks = Marks([0, 1, 1, 2], directions={2: -1}, wired=[3], wired_back=[4], notes=[5])
    view.display(view.board, marks._replace(aside=aside, numbered=True, recorded=[6], assumed=[7]))
    assert [face(view, cell) for cell in range(9)] == bare
    assert pixels(view.grab()) != whole


def test_a_ring_round_the_edge_does_not_cross_out_the_lamps_number(show):
    view = show(mixed(Rules.row(4)), marks=Marks(numbered=True))
    corner = view.lamps.cell_rect(0).toRect()
    corner.setSize(corner.size() * 0.3)

    def white():
        image = view.grab(corner).toImage()
        spots = product(range(image.width()), range(image.height()))
        return {spot for spot in spots if image.pixelColor(*spot) == QColor("white")}

    digit = white()
    view.display(view.board, Marks([0], aside=True, numbered=True))
    assert digit and white() == digit


def test_the_keyboards_cursor_shows_on_a_lamp_that_is_ringed_round_its_edge(show):
    view = show(mixed(PANES), marks=Marks(rings=[0, 1], aside=True))
    keys(view, "Left")
    image = view.grab().toImage()
    edges = [image.pixelColor(point(view, cell, -0.47)) for cell in (0, 1)]
    assert edges[0] == QColor("white") != edges[1]
    assert image.pixelColor(point(view, 1, -0.42)) != QColor("white")


def test_hexagons_in_columns_take_clicks_and_arrows_by_columns(show):
    view = show(mixed(Rules.hexagon(2)))
    view.set_options(view.options._replace(appearance=Appearance(columns=True)))
    settle()
    assert keys(view, "Down", "Right", "Right") == [f"Column {n}, light 2" for n in (1, 2, 3)]
    click(view, 3, 0.54, 0)
    assert view.heard == [("pressed", 3)]


@pytest.mark.parametrize("size", [(900, 480), (500, 500), (320, 700)])
def test_a_cube_fills_its_room(show, size):
    view = show(mixed(Rules.cube()), size)
    panel = view.lamps.placement.panel
    assert panel.width() * panel.height() > 0.8 * size[0] * size[1]


def test_a_lamp_on_the_cube_says_where_its_press_reaches(show):
    words = show(mixed(Rules.cube())).buttons[1].accessibleDescription()
    assert words.startswith("changes top face, row 1, column 1;")
    assert words.endswith("; back face, row 3, column 2")


def test_over_a_screenshot_the_games_own_lamps_show_and_take_the_clicks(show):
    image, colours = QImage(800, 600, QImage.Format.Format_RGB32), ["red", "lime", "cyan", "white"]
    image.fill(QColor("grey"))
    centres = (300, 200), (390, 210), (295, 270), (385, 280)
    for (x, y), colour in zip(centres, colours, strict=True):
        for offset in range(100):
            image.setPixelColor(x - 5 + offset % 10, y - 5 + offset // 10, QColor(colour))
    view = show(Board(Rules(2, 2), (0, 1, 1, 0)))
    view.set_options(view.options._replace(screenshot=Screenshot(image, centres, 70)))
    shown = view.grab().toImage()
    assert [shown.pixelColor(point(view, n)) for n in range(4)] == list(map(QColor, colours))
    badges = [shown.pixel(point(view, n, -0.27, 0.27)) for n in range(4)]
    assert badges[0] == badges[3] != badges[1] == badges[2]
    click(view, 1, -0.6, 0)
    assert view.heard == [("pressed", 1)]
    view.display(mixed(Rules(3, 3)))
    step = view.lamps.cell_rect(1).center() - view.lamps.cell_rect(0).center()
    assert step == QPointF(view.lamps.pitch, 0)


@pytest.mark.parametrize("rules", [Rules(2, 2, states=3), Rules.hexagon(2, states=3)])
def test_no_mark_covers_the_badge_that_tells_how_a_screenshot_was_read(show, rules):
    image = QImage(800, 600, QImage.Format.Format_RGB32)
    image.fill(QColor("grey"))
    view = show(mixed(rules))
    centres = tuple((200 + 90 * x, 100 + 90 * y) for x, y in rules.layout.centres)
    view.set_options(view.options._replace(screenshot=Screenshot(image, centres, 90)))
    offsets = product(range(-38, -19), range(20, 39))
    badge = [point(view, 0, x / 100, y / 100) for x, y in offsets]
    plain = view.grab().toImage()
    view.display(mixed(rules), Marks(rings=[0], suspects=[0], aside=True))
    marked = view.grab().toImage()
    assert marked != plain
    assert all(marked.pixel(each) == plain.pixel(each) for each in badge)


def test_the_goal_is_spoken_as_the_game_shows_it(lock):
    goal = GoalPicture(lock((0, 0, 0))._window_style)
    goal.display(LOCK, 40, Appearance(Style.PINS))
    assert goal.accessibleName() == "Goal, row by row: hole 4, hole 4, hole 4"
