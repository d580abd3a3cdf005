import pytest
from PySide6.QtCore import QEvent, QObject

from tests.waiting import settle

SIZES = [(320, 480), (500, 720), (1100, 700)]


class LayoutWatch(QObject):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.LayoutRequest:
            self.asked.add(type(watched).__name__)
        return False


def still_laying_out(qapp):
    settle()
    watch = LayoutWatch()
    qapp.installEventFilter(watch)
    settle()
    qapp.removeEventFilter(watch)
    return watch.asked


@pytest.mark.parametrize("size", SIZES)
def test_an_idle_window_stops_laying_itself_out(qapp, player, size):
    player.resize(*size)
    for place in ("Play", "Journey", "Daily", "Learn", "Solve"):
        player.visit(place)
        assert not still_laying_out(qapp), place


@pytest.mark.parametrize("size", SIZES)
def test_the_card_review_and_a_lesson_come_to_rest_too(qapp, player, size):
    player.resize(*size)
    player.key("L", "C")
    assert not still_laying_out(qapp)
    player.win()
    player.click("Review")
    assert not still_laying_out(qapp)
    player.visit("Learn")
    player.click_item(player.screen.list, 3)
    assert not still_laying_out(qapp)
