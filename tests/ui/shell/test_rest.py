import pytest
from PySide6.QtCore import QEvent, QObject

from tests.player import settle


class LayoutWatch(QObject):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.LayoutRequest:
            self.asked.add(type(watched).__name__)
        return False


@pytest.mark.parametrize("size", [(320, 480), (500, 720), (1100, 700)])
def test_an_idle_window_stops_laying_itself_out(qapp, player, size):
    player.resize(*size)
    for place in ("Play", "Journey", "Daily", "Learn", "Solve"):
        player.visit(place)
        for _ in range(5):
            settle()
        watch = LayoutWatch()
        qapp.installEventFilter(watch)
        settle()
        qapp.removeEventFilter(watch)
        assert not watch.asked, place
