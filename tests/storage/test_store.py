import codecs
import json
import os
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLockFile

from lightsout_qt.core.modes.score import Score
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.settings import SettingsFile
from lightsout_qt.storage.store import Store
from lightsout_qt.storage.troubles import Trouble
from tests.waiting import flush_delays, settle

CLEAN = "[General]\nformat=4\n\n[best]\nclassic.easy=4 3 unaided -\nclassic.hard=11 9 helped -\n"
BESTS = {("classic", "easy"): Score(4, 3), ("classic", "hard"): Score(11, 9, helped=True)}
DAY = "20 10 unaided - 20 10 unaided - on-time nx"
READ_BACK = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from lightsout_qt.storage.store import Store
application = QCoreApplication()
store = Store(Path(sys.argv[1]))
print(store.preferences, store.troubles)
print(store.records.level("classic", "medium")[0][:3], store.games.load("classic").presses)
"""


@pytest.fixture
def open_store(qapp, settings):
    def open_store(content=None):
        if content is not None:
            settings.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Store(settings)

    return open_store


def kinds(store):
    return [trouble for trouble, _ in store.troubles]


def add_one(store):
    store.record(lambda records: replace(records, best_sprint=records.best_sprint + 1))
    return store.save()


def test_a_second_process_finds_every_press_while_the_window_is_still_open(player, settings):
    player.win()
    player.session.choose_level(player.game.mode.level)
    player.store.prefer("sound", False)
    player.press(4)
    assert not player.store.files.has_unsaved
    read = subprocess.check_output([sys.executable, "-c", READ_BACK, settings], text=True)
    assert read.splitlines() == [f"{Preferences(reduced_motion=True)} []", "(6, 6, False) (4,)"]


def test_a_press_is_saved_after_its_frame_and_leaves_the_scores_alone(player, settings):
    player.store.save()
    before = settings.stat().st_mtime_ns
    player.model.press(4)
    assert Store(settings).games.load("classic").presses == ()
    settle()
    assert Store(settings).games.load("classic").presses == (4,)
    assert settings.stat().st_mtime_ns == before


def test_a_second_window_never_overwrites_a_better_score(launch, settings):
    first, second = launch("easy", seed=1), launch("easy", seed=2)
    second.press(0, 0)
    first.activate()
    first.win()
    second.activate()
    second.win()
    assert second.best == "3"
    assert "A new best for Easy." not in second.texts
    best, tally = Store(settings).records.level("classic", "easy")
    assert (best.presses, tally[:3]) == (3, (2, 1, 2))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("=", " = ").replace("\n", "  \n\t"),
        '; my 13" laptop\n' + CLEAN,
        "; mine\n" + CLEAN.rstrip(),
        CLEAN.replace("=4 3 unaided -", '="4 3 unaided -"'),
        CLEAN.replace("unaided -", "unaided - ; lucky").replace("[best]", "[best] ; mine"),
        CLEAN.replace("9 helped", "9\N{NO-BREAK SPACE} Helped"),
        CLEAN.upper(),
    ],
)
def test_a_file_saved_by_an_editor_reads_like_a_clean_one(open_store, content):
    store = open_store(content)
    assert (store.records.bests, store.troubles) == (BESTS, [])
    store.reset_scores()
    assert open_store().records.bests == {}


@pytest.mark.parametrize(
    "junk",
    [
        "junk",
        "\x00\xff\xfe\x01",
        "classic.medium=",
        "classic.medium=2 3 unaided -",
        "classic.medium=0 - unaided -",
        "classic.medium=-7",
        "classic.medium=7.5",
        "classic.medium=7, 8",
        "classic.medium=" + "9" * 5000,
        "classic.medium=@Variant(\\0\\0)",
        "classic.nightmare=7",
        "\\classic.medium=7",
        "classic.medium/ =7",
        "classic//medium=7",
        "[General]\nbest=junk",
        "[General]\nformat=three",
        "[statistics]\nclassic.easy=1 2 0 0 0",
        "[statistics]\nclassic.easy=3 2 0 2 1",
        f"[daily]\n2026-02-30={DAY}",
        f"[daily]\n2026-12-25={DAY.replace('20', '9')}",
        "[sprint]\nbest=many",
        "[preferences]\ntheme=pink",
    ],
    ids=lambda junk: repr(junk[:30]),
)
def test_damage_is_copied_aside_and_told_once_and_the_rest_is_kept(open_store, junk):
    content = f"{CLEAN}{junk}\n".encode("latin-1")
    store = open_store(content)
    ((trouble, copy),) = store.troubles
    assert (store.records.bests, trouble, copy.read_bytes()) == (BESTS, Trouble.DAMAGED, content)
    again = open_store()
    assert (again.records.bests, again.troubles) == (BESTS, [])


@pytest.mark.parametrize(
    "content", [CLEAN.encode("utf-16"), random.Random(1).randbytes(5000)], ids=len
)
def test_a_file_that_cannot_be_read_at_all_is_copied_aside(open_store, content):
    ((trouble, copy),) = open_store(content).troubles
    assert (trouble, copy.read_bytes()) == (Trouble.DAMAGED, content)
    assert add_one(open_store())
    assert open_store().troubles == []


DAMAGES = {
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "zeroed": lambda text: bytes(len(text)),
    "half zeroed": lambda text: text[:60].encode().ljust(len(text), b"\0"),
    "emptied": lambda text: b"",
    "quote in a heading": lambda text: text.replace("[best]", '[best]"').encode(),
    "quote in a value": lambda text: text.replace("=done", '="done').encode(),
    "two quotes": lambda text: text.replace("]", ']"', 2).encode(),
    "impossible value": lambda text: text.replace("=4 3", "=2 3").encode(),
}


@pytest.fixture
def played(open_store):
    """A store whose last save was a score."""
    store = open_store(CLEAN)
    store.prefer("theme", "dark")
    store.finish_lesson("press")
    assert add_one(store)
    return store


@pytest.mark.parametrize("damage", DAMAGES)
def test_what_cannot_be_read_is_restored_from_the_last_good_copy(
    open_store, played, settings, damage
):
    store = open_store(content := DAMAGES[damage](settings.read_text()))
    ((trouble, copy),) = store.troubles
    assert (store.records, store.preferences) == (played.records, played.preferences)
    assert (trouble, copy.read_bytes()) == (Trouble.RESTORED, content)
    again = open_store()
    assert (again.records, again.preferences) == (played.records, played.preferences)
    assert again.troubles == []


def test_a_stray_quote_anywhere_loses_nothing(open_store, played, settings):
    good = settings.read_text()
    for place in range(0, len(good), 5):
        store = open_store(f'{good[:place]}"{good[place:]}')
        assert (kinds(store), settings.read_text()) == ([Trouble.RESTORED], good), place
        store.troubles[0][1].unlink()


def test_a_file_is_copied_as_soon_as_it_is_opened(open_store):
    open_store(CLEAN)
    assert open_store(bytes(100)).records.bests == BESTS


def test_damage_under_an_open_window_is_restored_at_its_next_save(open_store, played, settings):
    settings.write_bytes(bytes(100))
    assert add_one(played)
    records = open_store().records
    assert (records.bests, records.best_sprint, kinds(played)) == (BESTS, 2, [Trouble.RESTORED])


def test_what_can_be_read_comes_before_the_copy(open_store, played, settings):
    store = open_store(settings.read_text().replace("=4 3", "=3 3").replace("=11", '="11'))
    assert store.records.bests == BESTS | {("classic", "easy"): Score(3, 3)}


def test_scores_that_were_removed_on_purpose_stay_removed(open_store, played, settings):
    played.reset_scores()
    assert open_store(bytes(100)).records.bests == {}
    store = open_store(settings.read_text().replace("best=1", ""))
    assert (store.records.best_sprint, store.troubles) == (0, [])
    settings.unlink()
    store = open_store()
    assert (store.finished_lessons(), store.troubles) == ([], [])


@pytest.mark.parametrize(("has_copy", "words"), [(True, "were restored"), (False, "no good copy")])
def test_the_banner_says_whether_scores_were_restored(launch, played, settings, has_copy, words):
    settings.write_bytes(bytes(100))
    if not has_copy:
        (played.files.folder / "last-good.ini").write_bytes(bytes(100))
    player = launch()
    (message,) = player.messages
    assert (words in message, player.store.records.bests == BESTS) == (True, has_copy)


def test_a_won_game_stays_in_its_slot_until_its_score_is_saved(player, settings):
    player.press(4)
    player.store.save()
    settings.chmod(0o444)
    player.win()
    assert Store(settings).games.is_taken("classic")
    settings.chmod(0o644)
    assert player.store.save()
    assert not Store(settings).games.is_taken("classic")


def test_a_read_only_file_does_not_stop_puzzles_from_saving(open_store, settings):
    store = open_store(CLEAN)
    settings.chmod(0o444)
    store.files.write("puzzles/a", {})
    assert store.save()
    store.files.write("puzzles/b", {})
    assert not add_one(store)
    assert (open_store().files.names("puzzles"), settings.read_text()) == (["a", "b"], CLEAN)


def test_a_stray_quote_is_told_of_even_with_no_copy(open_store):
    assert kinds(open_store(CLEAN.replace("[best]", '[best]"'))) == [Trouble.DAMAGED]


def test_a_best_stands_alone_whatever_the_levels_are_today(open_store):
    store = open_store(f"{CLEAN}classic.expert=4 4 unaided 12")
    assert (store.records.bests["classic", "expert"], store.troubles) == (
        Score(4, 4, False, 12),
        [],
    )


def test_a_newer_file_keeps_its_version_and_what_we_do_not_understand(open_store, settings):
    newer = CLEAN.replace("=4\n", "=7\n") + "classic.medium=6 gold\n[future]\nlist=a, b\n"
    store = open_store(newer)
    assert kinds(store) == [Trouble.NEWER]
    add_one(store)
    store.reset_scores()
    lines = set(settings.read_text().splitlines())
    assert {"format=7", "classic.medium=6 gold", "list=a, b", "best=1"} <= lines
    assert open_store().troubles == []


def test_the_banner_for_a_read_only_file_comes_once_and_goes_when_saving_works(player, settings):
    settings.chmod(0o444)
    before = settings.read_bytes()
    player.win()
    assert player.messages
    add_one(player.store)
    ((message,),) = [player.messages]
    assert ("cannot be saved" in message, settings.read_bytes()) == (True, before)
    settings.chmod(0o644)
    flush_delays()
    assert not player.messages
    assert Store(settings).records == player.store.records


@pytest.mark.parametrize("name", ["lock", "saving"])
@pytest.mark.parametrize("text", ["", "junk", "999999999\nlightsout-qt\nanother-computer\n"])
def test_a_stale_lock_is_taken_over(open_store, settings, name, text):
    store = open_store(CLEAN)
    Path(f"{settings}.{name}").write_text(text)
    assert add_one(store)
    assert set(settings.parent.iterdir()) == {settings, store.files.folder}


@pytest.mark.parametrize("name", ["lock", "saving"])
def test_a_lock_that_is_really_held_is_respected_and_saving_is_retried(open_store, settings, name):
    store = open_store(CLEAN)
    lock = QLockFile(f"{settings}.{name}")
    assert lock.tryLock(0)
    assert not add_one(store)
    assert (settings.read_text(), store.records.best_sprint) == (CLEAN, 1)
    lock.unlock()
    assert add_one(open_store())
    flush_delays()
    assert "best=2" in settings.read_text()


@pytest.mark.parametrize("name", ["lock", "saving"])
def test_a_slow_window_keeps_its_lock_until_it_has_removed_it(open_store, settings, name):
    store, path = open_store(CLEAN), Path(f"{settings}.{name}")
    lock = QLockFile(str(path))
    assert lock.tryLock(0)
    owner = path.read_bytes()
    lock.unlock()
    # Qt closes a lock file before it removes it, and for that moment only its text guards it.
    path.write_bytes(owner)
    assert not add_one(store)
    assert (settings.read_text(), path.read_bytes()) == (CLEAN, owner)


def test_windows_knows_its_own_lock_by_the_computers_name(open_store, settings, monkeypatch):
    store = open_store(CLEAN)
    monkeypatch.setattr("lightsout_qt.storage.settings.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("COMPUTERNAME", "SHORT-NAME")
    Path(f"{settings}.saving").write_text(f"{os.getpid()}\npython\nSHORT-NAME\n")
    assert not add_one(store)


def test_a_win_that_another_window_saves_in_mid_read_is_kept(open_store, settings, monkeypatch):
    store = open_store(CLEAN)
    assert add_one(store)
    newer, open_settings = settings.with_name("newer"), SettingsFile._open
    newer.write_text(settings.read_text().replace("best=1", "best=5"))

    def open_and_be_overtaken(file):
        opened = open_settings(file)
        if newer.exists():
            # Qt notes the size and time after it has read, and so notes those of the newer file.
            os.utime(newer, (1, 1))
            newer.replace(settings)
        return opened

    monkeypatch.setattr(SettingsFile, "_open", open_and_be_overtaken)
    os.utime(settings, (1, 1))
    store.refresh()
    assert add_one(store)
    assert "best=6" in settings.read_text()


def test_a_write_that_fails_for_a_moment_is_tried_again_unseen(open_store, monkeypatch):
    store, write, refusals = open_store(CLEAN), SettingsFile.write, [OSError] * 2

    def flaky(*arguments):
        if refusals:
            raise refusals.pop()
        write(*arguments)

    monkeypatch.setattr(SettingsFile, "write", flaky)
    add_one(store)
    assert (store.troubles, open_store().records.best_sprint) == ([], 1)


def test_a_folder_in_place_of_the_file_does_not_stop_the_game(open_store, settings):
    settings.mkdir()
    store = open_store()
    add_one(store)
    assert (store.records.best_sprint, kinds(store)) == (1, [Trouble.UNSAVED])


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows.")
def test_a_linked_file_stays_linked(open_store, settings, tmp_path):
    settings.symlink_to(tmp_path / "synced.ini")
    add_one(open_store())
    assert settings.is_symlink()
    assert "best=1" in (tmp_path / "synced.ini").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
def test_what_lies_beside_a_private_file_is_private_too(open_store, settings):
    settings.write_text("format=1\n[session]\nhas_won=true\n")
    settings.chmod(0o600)
    open_store()
    assert [path.stat().st_mode & 0o077 for path in settings.parent.iterdir()] == [0] * 3


def test_two_windows_remember_different_things(open_store):
    first, second = open_store(), open_store()
    first.remember(has_won=True)
    second.remember(lesson_runs={"chase": [[1, 2], []]})
    assert first.save() and second.save()
    remembered = open_store().remembered
    assert (remembered.has_won, remembered.lesson_runs) == (True, {"chase": [[1, 2], []]})


def test_files_are_listed_written_and_deleted(open_store):
    store = open_store()
    for name in "ba":
        store.files.write(f"puzzles/{name}", {"name": f"Ünï {name}"})
    assert (store.files.names("puzzles"), open_store().files.names("puzzles")) == (["a", "b"], [])
    store.save()
    store.files.delete("puzzles/a")
    assert store.files.names("puzzles") == ["b"]
    store.save()
    again = open_store().files
    assert [again.read(f"puzzles/{name}", dict) for name in "ab"] == [None, {"name": "Ünï b"}]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"mode": ',
        b"\xff\x00\x01",
        b"[]",
        b'{"mode":1,"slot":1,"has_won":1,"solved":1}',
        b"[" * 100_000,
    ],
    ids=len,
)
@pytest.mark.parametrize("name", ["games/classic", "bookmarks", "remembered", "help"])
def test_a_damaged_json_file_is_set_aside_and_told_once(launch, settings, name, content):
    launch("easy", seed=1).quit()
    Path(f"{settings}.data/{name}.json").write_bytes(content)
    player = launch()
    (message,) = player.messages
    copy = Path(f"{settings}.data/{name}.json.1.bak")
    assert (message.endswith(str(copy)), copy.read_bytes()) == (True, content)
    assert ("saved game" in message) == name.startswith("games")
    player.quit()
    assert launch().messages == []


def test_a_puzzle_that_its_parser_refuses_is_set_aside(open_store):
    store = open_store()
    store.files.write("puzzles/a", {"name": "No code"})
    assert store.files.read("puzzles/a", lambda data: data["code"]) is None
    ((trouble, copy),) = store.troubles
    assert (trouble, json.loads(copy.read_text())) == (Trouble.DAMAGED_PUZZLE, {"name": "No code"})
    assert store.files.names("puzzles") == []


@pytest.mark.parametrize(
    "change",
    [
        {"minimum": 5},
        {"presses": [25]},
        {"presses": [-2]},
        {"presses": "12"},
        {"undone": [1.0]},
        {"pencil": [99]},
        {"helped": "no"},
        {"milliseconds": -1},
        {"code": 7},
        {"mode": {"kind": "sprint"}},
        {"mode": {"kind": "daily", "day": "2026-12-25", "on_time": True}},
    ],
    ids=str,
)
def test_an_impossible_saved_game_is_not_adopted(player, change):
    store = player.store
    store.files.write("games/classic", store.files.read("games/classic", dict) | change)
    assert (store.games.load("classic"), kinds(store)) == (None, [Trouble.DAMAGED_GAME])
