import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.widgets.icons import blank_pixmap
from lightsout_qt.widgets.item_list import Item, ItemList, Sign, TileList


def square(theme, side, ratio):
    return blank_pixmap(side, side, ratio)


@pytest.fixture
def show(player):
    shown = []

    def show(kind=ItemList, size=(300, 400), **options):
        items = kind(player.screen.window_style, "Things", **options)
        items.choices = []
        items.chosen.connect(items.choices.append)
        items.setParent(player.screen, Qt.WindowType.Window)  # It then gets the style sheet.
        items.resize(*size)
        items.show()
        shown.append(items)
        return items

    yield show
    for items in shown:
        items.close()
        items.deleteLater()


def box(items, row):
    return items.visualRect(items.model().index(row))


def click(items, point, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(items.viewport(), button, pos=point)


def test_a_left_click_or_a_key_chooses_a_row(show):
    items = show()
    items.display([Item(name, square) for name in "abc"])
    click(items, box(items, 0).center(), Qt.MouseButton.RightButton)
    click(items, box(items, 1).center())
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(items, key)
    assert items.choices == [1, 1, 2]


def test_a_click_only_selects_in_a_list_that_selects(show):
    items = show(selects=True)
    items.display([Item(name, square) for name in "abc"])
    click(items, box(items, 1).center())
    assert (items.current_row(), items.choices) == (1, [])


def test_a_sign_with_a_handler_takes_its_click_and_its_key(show):
    items = show()
    runs = []
    item = Item("a", square, signs=(Sign(square, lambda: runs.append(1), (Qt.Key.Key_F2,)),))
    items.display([item])
    click(items, items.places(item, box(items, 0)).signs[0].center())
    QTest.keyClick(items, Qt.Key.Key_F2)
    assert (runs, items.choices) == ([1, 1], [])


def test_long_words_make_a_row_taller(show):
    items = show()
    items.display([Item("a", square), Item("b", square, "many words " * 30)])
    assert box(items, 1).height() > 2 * box(items, 0).height()


def test_only_the_items_in_view_are_made(show):
    items = show()
    made = set()
    items.display_many(2500, lambda row: made.add(row) or Item(str(row), square))
    items.grab()
    assert 0 < len(made) < 50


@pytest.mark.parametrize(("size", "columns"), [((900, 520), 5), ((340, 480), 3)])
def test_tiles_stand_in_full_rows(show, size, columns):
    tiles = show(TileList, size)
    tiles.display([Item(str(number), square, signs=(Sign(square),)) for number in range(15)])
    tiles.grab()
    assert sum(box(tiles, row).y() == box(tiles, 0).y() for row in range(15)) == columns
