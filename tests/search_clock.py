"""A clock for time limits that counts work, so that no answer depends on how busy the machine is.

A search asks `Budget.allows_more` after each batch of work. Here one tick passes with each such
question, and no time passes otherwise. So a search with a time limit does the same work, and gives
the same answer, on every machine.
"""

import threading

import pytest

from lightsout_qt.core.solver.budget import Budget

TICK = 2**-8
"""About as long as a batch really takes. A power of two adds up without rounding."""


class SearchClock(threading.local):
    """Each thread has its own time, so that one search cannot use up that of another."""

    seconds = 0.0


@pytest.fixture(scope="session", autouse=True)
def search_clock():
    clock = SearchClock()
    allows_more = Budget.allows_more

    def tick_and_ask(budget, done=0.0):
        clock.seconds += TICK
        return allows_more(budget, done)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Budget, "clock", lambda: clock.seconds)
        patch.setattr(Budget, "allows_more", tick_and_ask)
        yield
