import pytest

from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.records import Bookmarks
from lightsout_qt.session.guidance import Guidance
from lightsout_qt.storage.store import Store


def test_a_launch_is_the_first_until_a_press(qapp, settings):
    guidance = Guidance(Store(settings))
    assert guidance.is_first_launch
    guidance.note_press()
    assert not guidance.is_first_launch


def test_a_player_with_only_a_bookmark_is_not_new(qapp, settings):
    store = Store(settings)
    store.set_bookmarks(Bookmarks(slot="classic"))
    assert not Guidance(store).is_first_launch


@pytest.mark.parametrize(
    "stored",
    [
        "[best]\nclassic.medium=6",
        "[games]\nclassic=level medium lo1cbys406c6 6 proven unaided - -\n[session]\nslot=classic",
    ],
    ids=["a best", "a saved game"],
)
def test_a_player_who_upgrades_gets_no_introduction(open_session, settings, stored):
    """The first release did not record whether the player had ever pressed a lamp."""
    settings.write_text(f"[General]\nformat=1\n{stored}\n", encoding="utf-8")
    session = open_session()
    assert not session.guidance.is_first_launch
    assert isinstance(session.game.mode, LevelMode)
