import gc
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontInfo

from lightsout_qt import worker
from tests.waiting import take_over_time, world

# Set before Qt starts: no test needs a display, or depends on the language of the machine.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
# As in the game. Threads of numpy's BLAS would only fight the other test processes.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
if sys.platform == "win32":
    # There the offscreen platform finds no font by itself, and every text has the wrong size.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

pytest_plugins = ["tests.search_clock", "tests.sessions"]

START_THREAD = worker.start_thread
take_over_time()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the tests marked thorough too")
    usual = {"linux": "DejaVu Sans", "win32": "Segoe UI"}.get(sys.platform)
    parser.addoption("--font", default=usual, help="the font family of every window")


def is_thorough(test):
    """Whether it is marked so, needs a desktop, or repeats a window test in another language."""
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    is_translated = "launch" in test.fixturenames and parameters.get("language", "en") != "en"
    return test.get_closest_marker("thorough") or "desktop" in test.fixturenames or is_translated


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    thorough = set(filter(is_thorough, items))
    for test in thorough:
        test.add_marker("thorough")
    if not config.getoption("all"):
        config.hook.pytest_deselected(items=list(thorough))
        items[:] = [test for test in items if test not in thorough]


def pytest_collection_finish():
    gc.freeze()  # The collector would otherwise go through every test again and again.


@pytest.fixture(autouse=True)
def _no_task_outlives_its_test():
    yield
    world.tasks.clear()


@pytest.fixture
def threads(monkeypatch):
    """Gives background tasks real threads, for a test of threading."""
    monkeypatch.setattr(worker, "start_thread", START_THREAD)


@pytest.fixture(scope="session")
def qapp(qapp, pytestconfig):
    qapp.setStyle("Fusion")
    if family := pytestconfig.getoption("font"):
        font = qapp.font()
        font.setFamily(family)
        qapp.setFont(font)
        assert QFontInfo(font).family() == family, f"The font {family} is not installed."
    return qapp


@pytest.fixture
def settings(tmp_path) -> Path:
    return tmp_path / "settings.ini"


@pytest.fixture
def launch(qapp, qtbot, settings):
    """Opens the real window on this test's own settings file, and returns a Player for it."""
    from tests.player import Player

    players, locale = [], QLocale()

    def launch(level=None, seed=None, language="en", motion=False):
        players.append(Player.launch(settings, level, seed, language, motion))
        return players[-1]

    yield launch
    for player in players:
        player.quit()
    QLocale.setDefault(locale)  # A window's language outlives it.


@pytest.fixture
def player(launch):
    return launch("medium", seed=1)
