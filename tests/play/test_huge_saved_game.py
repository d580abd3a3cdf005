from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.play import saved_games
from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store


def test_a_game_that_gives_way_is_kept_without_being_parsed(qapp, settings, monkeypatch):
    huge = f"shared - lo1{'g' * 100_000} 9 unproven unaided touched 1.2 - - -"
    store = Store(settings)
    store.file.change({"games/shared": huge})
    parsed = []
    monkeypatch.setattr(saved_games, "parse_game", parsed.append)
    session = Session(store, seed=1)
    session.play(SharedMode(session.model.game.start))
    session.model.press(0)
    store.file.sync()
    assert (len(parsed), store.file.get("games/left")) == (0, huge)
