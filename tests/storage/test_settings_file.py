"""The mechanics of saving, with keys and formats of the tests' own."""

import codecs
import os
import random
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile, QSettings

from lightsout_qt.storage import migrations
from lightsout_qt.storage.settings_file import SettingsFile, Trouble
from tests.player import wait_until

CLEAN = "[General]\nformat=2\n\n[best]\nclassic.easy=4\nclassic.hard=11 helped\n"
VALUES = {"best/classic.easy": "4", "best/classic.hard": "11 helped"}
OLD = "; mine\r\n[General]\r\nformat=1\r\n[best]\r\nclassic.easy=3!\r\nclassic.hard=10! helped\r\n"
HUGE = "code" * 100_000


def add_one(values):
    """The step from format 1. It does harm if it is taken twice, or after validation."""
    return {key: re.sub(r"(\d+)!?", lambda m: str(int(m[1]) + 1), v) for key, v in values.items()}


@pytest.fixture(autouse=True)
def two_formats(monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", (add_one,))
    monkeypatch.setattr(migrations, "FORMAT", 2)


@pytest.fixture
def checked():
    return []


@pytest.fixture
def open_file(qapp, settings, checked):
    def is_valid(key, value):
        checked.append(key)
        return not key.startswith("best") or bool(
            re.fullmatch(r"best/classic\.(easy|medium|hard)=[1-9]\d?( helped)?", f"{key}={value}")
        )

    def open_file(content=None):
        if content is not None:
            settings.write_bytes(content if isinstance(content, bytes) else content.encode())
        files.append(SettingsFile(settings, is_valid))
        return files[-1]

    files = []
    yield open_file
    for file in files:
        file.deleteLater()


def values(file):
    groups = ("best", "games", "lessons")
    return {f"{group}/{name}": v for group in groups for name, v in file.group(group).items()}


def kinds(file):
    return [trouble for trouble, _ in file.troubles]


def beside(settings):
    return sorted(path.name.removeprefix(settings.name) for path in settings.parent.iterdir())


def on_disk(settings):
    return {path.name: path.read_bytes() for path in settings.parent.iterdir()}


def press(file, changes):
    """An after-frame change, once it has reached the disk."""
    before = on_disk(file.path)
    file.change(changes, after_frame=True)
    assert on_disk(file.path) == before
    wait_until(lambda: on_disk(file.path) != before)


def append(letter):
    return lambda text: (text or "") + letter


@pytest.fixture
def refuse_replace(monkeypatch, settings):
    def refuse(times, error=PermissionError):
        replace, left = Path.replace, [error] * times

        def flaky(draft, target):
            if target == settings and left:
                raise left.pop()
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", flaky)

    return refuse


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("=", " = ").replace("\n", "  \n\t"),
        "; mine\n# also mine\n" + CLEAN.rstrip(),
        CLEAN.replace("=4", '="4"'),
        CLEAN.replace("=4", "=4 ; lucky"),
        CLEAN.replace("=4", "=4 # lucky").replace("[best]", "[best] ; mine"),
        CLEAN.replace("11 helped", "11\N{NO-BREAK SPACE} Helped"),
        CLEAN.upper(),
    ],
)
def test_a_file_saved_by_an_editor_reads_like_a_clean_one(open_file, content):
    file = open_file(content)
    assert (values(file), file.troubles) == (VALUES, [])
    file.change({"best/classic.easy": "3", "best/classic.hard": None})
    assert values(open_file()) == {"best/classic.easy": "3"}


@pytest.mark.parametrize(
    "junk",
    [
        b"junk",
        b'classic.medium="7',
        b"\x00\xff\xfe\x01",
        b"classic.medium=",
        b"classic.medium=0",
        b"classic.medium=-7",
        b"classic.medium=7.5",
        b"classic.medium=7, 8",
        b"classic.medium=" + b"9" * 5000,
        b"classic.medium=@Variant(\\0\\0)",
        b"classic.nightmare=7",
        b"\\classic.medium=7",
        b"classic.medium/ =7",
        b"classic//medium=7",
    ],
    ids=lambda junk: repr(junk[:20]),
)
def test_damage_is_copied_aside_and_told_once_and_the_rest_is_kept(open_file, junk):
    content = CLEAN.encode().replace(b"[best]\n", b"[best]\n" + junk + b"\n")
    file = open_file(content)
    ((trouble, copy),) = file.troubles
    assert (values(file), trouble, copy.read_bytes()) == (VALUES, Trouble.DAMAGED, content)
    again = open_file()
    assert (values(again), again.troubles) == (VALUES, [])


def test_a_newer_file_keeps_its_version_and_what_we_do_not_understand(open_file, settings):
    file = open_file(CLEAN.replace("=2\n", "=7\n") + "classic.medium=6 gold\n[future]\nlist=a, b\n")
    assert kinds(file) == [Trouble.NEWER]
    file.change({"best/classic.easy": "3"})
    lines = set(settings.read_text().splitlines())
    assert {"format=7", "classic.medium=6 gold", "list=a, b", "classic.easy=3"} <= lines
    assert open_file().troubles == []


def test_a_read_only_file_is_read_and_saving_catches_up_later(open_file, settings):
    settings.write_text(CLEAN, encoding="utf-16")
    settings.chmod(0o444)
    file = open_file()
    assert values(file) == VALUES
    for _ in range(2):
        file.change({"lessons/count": append("x")})
    assert kinds(file) == [Trouble.UNSAVED]
    assert settings.read_text(encoding="utf-16") == CLEAN
    settings.chmod(0o644)
    assert file.sync()
    assert values(open_file()) == {**VALUES, "lessons/count": "xx"}


@pytest.mark.parametrize("lock", ["", "junk", "999999999\nlightsout-qt\nanother-computer\n"])
def test_a_stale_lock_is_taken_over(open_file, settings, lock):
    settings.with_name("settings.ini.lock").write_text(lock)
    file = open_file(CLEAN)
    file.change({"best/classic.easy": "3"})
    assert file.troubles == []
    assert "classic.easy=3" in settings.read_text()
    assert os.listdir(settings.parent) == ["settings.ini"]  # noqa: PTH208


def test_a_lock_that_is_really_held_is_respected_and_saving_is_retried(open_file, settings, qtbot):
    file = open_file(CLEAN)
    lock = QLockFile(f"{settings}.lock")
    assert lock.tryLock(0)
    file.change({"best/classic.easy": "3"})
    assert (settings.read_text(), file.get("best/classic.easy")) == (CLEAN, "3")
    lock.unlock()
    qtbot.waitUntil(lambda: "classic.easy=3" in settings.read_text(), timeout=20_000)


def test_a_folder_in_place_of_the_file_does_not_stop_the_game(open_file, settings):
    settings.mkdir()
    file = open_file()
    file.change({"best/classic.easy": "3"})
    assert (values(file), kinds(file)) == ({"best/classic.easy": "3"}, [Trouble.UNSAVED])


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows.")
def test_a_linked_file_stays_linked(open_file, settings, tmp_path):
    settings.symlink_to(tmp_path / "synced.ini")
    open_file().change({"best/classic.easy": "3"})
    assert settings.is_symlink()
    assert "classic.easy=3" in (tmp_path / "synced.ini").read_text()


def test_a_bad_key_with_the_name_of_a_group_does_not_take_the_group_along(open_file):
    assert kinds(open_file(CLEAN.replace("format=2", "format=2\nbest=junk"))) == [Trouble.DAMAGED]
    again = open_file()
    assert (values(again), again.troubles) == (VALUES, [])


def test_a_replace_that_fails_for_a_moment_is_tried_again_unseen(open_file, refuse_replace):
    file = open_file(CLEAN)
    refuse_replace(2)
    file.change({"lessons/count": append("x")})
    assert (file.troubles, open_file().get("lessons/count")) == ([], "x")
    refuse_replace(100)
    file.change({"lessons/count": append("y")})
    assert (kinds(file), open_file().get("lessons/count")) == ([Trouble.UNSAVED], "x")


def test_qsettings_finds_a_score_in_the_file_at_once(open_file, settings):
    open_file().change({"best/classic.easy": "3"})
    assert QSettings(str(settings), QSettings.Format.IniFormat).value("best/classic.easy") == "3"


def test_catching_up_exchanges_presses_and_leaves_the_ini_file_alone(open_file, settings):
    first, second = open_file(), open_file()
    before = settings.read_bytes()
    first.change({"games/classic": "1"}, after_frame=True)
    first.catch_up()
    second.catch_up()
    assert (second.get("games/classic"), settings.read_bytes()) == ("1", before)


def test_get_and_group_show_changes_that_still_wait(open_file):
    file = open_file(CLEAN)
    file.change({"best/classic.easy": None, "best/classic.medium": "7"}, after_frame=True)
    assert file.group("best") == {"classic.hard": "11 helped", "classic.medium": "7"}
    assert (file.get("best/classic.easy"), file.group("bes")) == (None, {})


@pytest.mark.parametrize("content", [CLEAN, OLD, None])
def test_only_an_edited_file_is_validated_again(open_file, settings, checked, content):
    open_file(content).change({"best/classic.easy": "3"})
    checked.clear()
    assert open_file().get("best/classic.easy") == "3"
    assert checked == []
    assert kinds(open_file(settings.read_text().replace("easy=3", "easy=0"))) == [Trouble.DAMAGED]


@pytest.mark.parametrize("save", [press, SettingsFile.change])
def test_a_bad_value_that_we_wrote_ourselves_is_caught_at_the_next_launch(open_file, save):
    file = open_file()
    save(file, {"best/classic.easy": "0"})
    file.change({"lessons/press": "done"})
    file.change({"lessons/chase": "done"})
    again = open_file()
    assert (again.get("best/classic.easy"), kinds(again)) == (None, [Trouble.DAMAGED])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("header", ["[games]", "[Games]", "[games]\nDay-7=1\n[games]"])
def test_long_sections_stay_right_through_random_changes(open_file, settings, header, line_end):
    names = [f"day-{number}" for number in range(1500) if number != 7]
    lines = "".join(f"{name}=1\n" for name in names)
    file = open_file(f"{CLEAN}{header}\n{lines}[lessons]\n{lines}".strip().replace("\n", line_end))
    expected, chance = values(file), random.Random(1)
    assert len(expected) >= 3000
    for _ in range(25):
        name = chance.choice([*chance.sample(names, 2), "day-7", "new", "a b", "é/x"])
        key = f"{chance.choice(['games', 'lessons'])}/{name}"
        value = chance.choice([None, "2", "a, b"])
        file.change({key: value})
        expected = {k: v for k, v in {**expected, key: value}.items() if v}
        assert values(open_file()) == expected
    assert settings.read_text().count("[lessons]") == 1


def test_a_sync_with_nothing_new_takes_no_lock(open_file, settings):
    file = open_file(CLEAN)
    lock = QLockFile(f"{settings}.lock")
    assert lock.tryLock(0)
    assert file.sync()


def test_a_press_leaves_the_ini_file_alone_until_the_next_sync(open_file, settings):
    file = open_file()
    before = settings.read_bytes()
    press(file, {"games/classic": "1"})
    assert settings.read_bytes() == before
    file.sync()
    assert "classic=1" in settings.read_text()
    assert beside(settings) == [""]


def test_presses_outlive_a_kill_and_an_edit_by_hand(open_file, settings):
    file = open_file()
    file.change({"games/knight": "4"})
    press(file, {"games/classic": "1", "games/knight": None})
    press(file, {"games/classic": append(".2")})
    again = open_file((settings.read_text() + "[lessons]\npress=done\n").encode("utf-16"))
    assert (values(again), again.troubles) == (
        {"games/classic": "1.2", "lessons/press": "done"},
        [],
    )


def test_merges_build_on_the_presses_of_other_windows(open_file):
    first, second = open_file(), open_file()
    for file, letter in zip([first, second] * 2, "abcd", strict=True):
        press(file, {"games/classic": append(letter)})
    assert first.sync()
    assert first.get("games/classic") == "abcd"
    press(second, {"games/classic": append("e")})
    assert first.sync()
    assert first.get("games/classic") == "abcde"


@pytest.mark.parametrize("other_changes", [{}, {"best/classic.easy": "3"}])
def test_a_won_game_does_not_come_back_from_the_journal(open_file, other_changes):
    file = open_file()
    press(file, {"games/classic": "1"})
    file.change({"games/classic": None, **other_changes})
    assert values(open_file()) == other_changes


def test_a_journal_that_a_kill_left_after_its_fold_is_ignored(open_file, settings):
    file = open_file()
    press(file, {"games/classic": "1"})
    (journal,) = settings.parent.glob("*.journal-*")
    left_over = journal.read_bytes()
    file.change({"games/classic": None, "best/classic.easy": "3"})
    journal.write_bytes(left_over)
    assert (values(open_file()), beside(settings)) == ({"best/classic.easy": "3"}, [""])


@pytest.mark.parametrize("wreck", [b"", b"\0" * 40, b"games/classic=1.", b"\0\0\xff\n"])
def test_a_journal_wrecked_by_a_power_cut_costs_only_its_presses(open_file, settings, wreck):
    file = open_file()
    file.change({"games/classic": "1"})
    press(file, {"games/classic": "1.2"})
    next(settings.parent.glob("*.journal-*")).write_bytes(wreck)
    again = open_file()
    assert (values(again), again.troubles) == ({"games/classic": "1"}, [])


def test_deleting_the_file_starts_afresh(open_file, settings):
    file = open_file()
    press(file, {"games/classic": "1"})
    settings.unlink()
    assert (values(open_file()), beside(settings)) == ({}, [""])


def test_a_large_word_is_kept_once_outside_the_file_for_as_long_as_it_is_used(open_file, settings):
    games = {"games/shared": f"shared {HUGE} 1.2", "games/left": f"shared {HUGE} 3"}
    file = open_file()
    press(file, games)
    assert values(open_file()) == games
    assert settings.stat().st_size < 1000
    assert len(beside(settings)) == 2
    file.change({"games/left": None, "games/shared": append(".3")})
    assert values(open_file()) == {"games/shared": f"shared {HUGE} 1.2.3"}
    file.change({"games/shared": None})
    assert beside(settings) == [""]


def test_a_large_word_in_the_file_is_moved_out(open_file, settings):
    file = open_file(f"{CLEAN}[games]\nshared=a {HUGE}\n")
    assert (file.troubles, open_file().get("games/shared")) == ([], f"a {HUGE}")
    assert settings.stat().st_size < 1000


def test_a_file_copied_without_its_large_word_loses_only_that_game(open_file, settings):
    file = open_file(f"{CLEAN}[games]\nshared=a {HUGE}\n")
    next(settings.parent.glob("*.large-*")).unlink()
    again = open_file()
    assert (values(file), values(again), kinds(again)) == (VALUES, VALUES, [Trouble.DAMAGED])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
def test_the_files_beside_a_private_file_are_private_too(open_file, settings):
    settings.write_text(f"{OLD}[games]\nshared={HUGE}\n")
    settings.chmod(0o600)
    press(open_file(), {"games/classic": "1"})
    assert [path.stat().st_mode & 0o777 for path in settings.parent.iterdir()] == [0o600] * 4


def test_other_files_beside_it_are_left_alone(open_file, settings):
    for suffix in ("large-print", "journal-of-mine", "draft-2"):
        Path(f"{settings}.{suffix}").touch()
    open_file()
    assert len(beside(settings)) == 4


@pytest.mark.parametrize("old", [OLD, OLD.replace("format=1", "")])
def test_an_old_file_is_migrated_once_and_kept_beside_the_new_one(open_file, settings, old):
    first, second = open_file(old), open_file()
    assert (values(first), values(second), first.troubles) == (VALUES, VALUES, [])
    assert "format=2" in settings.read_text()
    assert beside(settings) == ["", ".format-1.bak"]
    assert Path(f"{settings}.format-1.bak").read_bytes() == old.encode()


def test_a_second_old_file_does_not_overwrite_the_copy_of_the_first(open_file, settings):
    open_file(OLD), open_file(OLD + "; another")
    assert Path(f"{settings}.format-1.bak").read_bytes() == OLD.encode()
    assert beside(settings) == ["", ".format-1.2.bak", ".format-1.bak"]


def test_a_migration_that_is_cut_short_starts_over(open_file, settings, refuse_replace):
    refuse_replace(1, SystemExit)
    with pytest.raises(SystemExit):
        open_file(OLD)
    assert settings.read_bytes() == OLD.encode()
    assert (values(open_file()), beside(settings)) == (VALUES, ["", ".format-1.bak"])


def test_a_read_only_old_file_is_migrated_in_memory(open_file, settings):
    settings.write_bytes(OLD.encode())
    settings.chmod(0o444)
    file = open_file()
    assert (values(file), on_disk(settings)) == (VALUES, {settings.name: OLD.encode()})
    settings.chmod(0o644)
    assert file.sync()
    assert (values(open_file()), beside(settings)) == (VALUES, ["", ".format-1.bak"])


def test_damage_in_an_old_file_is_still_told(open_file):
    file = open_file(OLD + "classic.medium=junk\n")
    assert (values(file), kinds(file)) == (VALUES, [Trouble.DAMAGED])


@pytest.mark.parametrize("line", ["", "format=junk"])
def test_a_spoilt_format_line_does_not_migrate_a_file_again(open_file, settings, line):
    open_file(OLD)
    assert values(open_file(settings.read_text().replace("format=2", line))) == VALUES


def test_a_later_migration_takes_in_the_journal_and_large_words(open_file, monkeypatch):
    file = open_file(f"{CLEAN}[games]\nshared=1 {HUGE}\n")
    press(file, {"games/classic": "1"})
    monkeypatch.setattr(migrations, "MIGRATIONS", (None, add_one))
    monkeypatch.setattr(migrations, "FORMAT", 3)
    assert open_file().group("games") == {"shared": f"2 {HUGE}", "classic": "2"}
