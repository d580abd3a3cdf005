from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.widgets.scrolling_column import ScrollingColumn
from tests.waiting import settle


def test_it_follows_its_controls_and_scrolls_only_without_room(qtbot):
    window, area, control = QWidget(), ScrollingColumn(), QWidget()
    qtbot.addWidget(window)
    layout = QVBoxLayout(window)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(area)
    layout.addStretch(1)
    area.column.addWidget(control)
    window.setFixedSize(200, 200)
    window.show()
    for wanted, height, hidden in ((50, 50, 0), (150, 150, 0), (260, 200, 60), (80, 80, 0)):
        control.setFixedHeight(wanted)
        settle()
        assert (area.height(), area.verticalScrollBar().maximum()) == (height, hidden)
