from datetime import date

from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store


def test_a_session_goes_by_the_local_date(qapp, settings):
    before = date.today()
    today = Session(Store(settings)).context.today()
    assert before <= today <= date.today()
