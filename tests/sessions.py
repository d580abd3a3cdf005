from datetime import date

import pytest

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.solver import solve
from lightsout_qt.session.context import real_context
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store


class WindowlessSession(Session):
    """A session with no window, and with a date and a clock that the test sets."""

    def __init__(self, settings, level, seed, today):
        store = Store(settings)
        context = real_context(store)._replace(today=lambda: self.today)
        super().__init__(store, level and Level(level), seed, context)
        self.today, self.seconds = today, 0
        self.clock.now = lambda: self.seconds
        self.watch(in_view=True)

    @property
    def game(self):
        return self.model.game

    @property
    def told(self):
        words = self.ending.headline, *self.ending.lines, self.ending.new_best
        return [str(each) for each in words if each]

    def press(self, *cells):
        for cell in cells:
            self.model.press(cell)

    def win(self, *, after=0):
        self.seconds += after
        self.press(*solve(self.game.board).moves)
        return self.game

    def new_game(self):
        self.play_fresh(self.game.mode.next_link(self.context).target)

    def daily(self, day=None):
        self.play(DailyMode.opened(day or self.today, self.today))

    def record(self, level="medium"):
        return self.store.records.level("classic", level)

    def quit(self):
        self.watch(in_view=False)
        self.store.save()


@pytest.fixture
def open_session(qapp, settings):
    sittings = []

    def open_session(level=None, seed=None, today=date(2026, 12, 25)):
        sittings.append(WindowlessSession(settings, level, seed, today))
        return sittings[-1]

    yield open_session
    for each in sittings:
        each.quit()


@pytest.fixture
def session(open_session):
    return open_session("medium", seed=1)
