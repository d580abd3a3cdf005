import pytest
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.window_style import WindowStyle
from tests.waiting import settle


@pytest.fixture
def show(qtbot, settings):
    """Shows a board in a window of its own. The view's `heard` lists the signals that it sent."""
    windows = []

    def show(board, size=(500, 500), single_lamps=False, **display):
        window, store = QWidget(), Store(settings)
        windows.append(window)
        qtbot.addWidget(window)
        store.prefer("reduced_motion", True)
        view = BoardView(WindowStyle(store, window), window)
        view.set_options(BoardOptions(single_lamps=single_lamps))
        view.heard = []
        for name in ("pressed", "pressed_back", "refused", "note_toggled", "dragged"):
            getattr(view, name).connect(lambda cell, name=name: view.heard.append((name, cell)))
        view.state_chosen.connect(lambda *chosen: view.heard.append(("state_chosen", *chosen)))
        QVBoxLayout(window).addWidget(view)
        window.layout().setContentsMargins(0, 0, 0, 0)
        window.resize(*size)
        view.display(board, **display)
        window.show()
        window.activateWindow()
        settle()
        view.take_focus()
        return view

    return show
