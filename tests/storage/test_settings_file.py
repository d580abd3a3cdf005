import codecs
import os
import sys

import pytest
from PySide6.QtCore import QLockFile

from lightsout_qt.storage.records import is_valid
from lightsout_qt.storage.settings_file import SettingsFile, Trouble

CLEAN = "[General]\nformat=1\n\n[best]\nclassic.easy=4\nclassic.hard=11 helped\n"
VALUES = {"format": "1", "best/classic.easy": "4", "best/classic.hard": "11 helped"}


@pytest.fixture
def open_file(qapp, settings):
    def open_file(content=None):
        if content is not None:
            settings.write_bytes(content if isinstance(content, bytes) else content.encode())
        return SettingsFile(settings, is_valid)

    return open_file


def kinds(file):
    return [trouble for trouble, _ in file.troubles]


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
    assert (file._values, file.troubles) == (VALUES, [])
    file.change({"best/classic.easy": "3", "best/classic.hard": None})
    assert open_file()._values == {"format": "1", "best/classic.easy": "3"}


@pytest.mark.parametrize(
    "junk",
    [
        b"junk",
        b'classic.medium="7',
        b"\x00\xff\xfe\x01",
        b"classic.medium=",
        b"classic.medium=0",
        b"classic.medium=-7",
        b"classic.medium=5",  # Fewer than the level's minimum.
        b"classic.medium=7.5",
        b"classic.medium=7, 8",
        b"classic.medium=" + b"9" * 5000,
        b"classic.medium=@Variant(\\0\\0)",
        b"classic.nightmare=7",
    ],
    ids=lambda junk: repr(junk[:20]),
)
def test_damage_is_copied_aside_and_told_once_and_the_rest_is_kept(open_file, junk):
    content = CLEAN.encode().replace(b"[best]\n", b"[best]\n" + junk + b"\n")
    file = open_file(content)
    ((trouble, copy),) = file.troubles
    assert (file._values, trouble, copy.read_bytes()) == (VALUES, Trouble.DAMAGED, content)
    again = open_file()
    assert (again._values, again.troubles) == (VALUES, [])


def test_a_newer_file_keeps_its_version_and_what_we_do_not_understand(open_file, settings):
    file = open_file(CLEAN.replace("=1\n", "=7\n") + "classic.medium=6 gold\n[future]\nlist=a, b\n")
    assert kinds(file) == [Trouble.NEWER]
    file.change({"best/classic.easy": "3"})
    lines = set(settings.read_text().splitlines())
    assert {"format=7", "classic.medium=6 gold", "list=a, b", "classic.easy=3"} <= lines
    assert open_file().troubles == []


def test_a_read_only_file_is_read_and_saving_catches_up_later(open_file, settings):
    settings.write_text(CLEAN, encoding="utf-16")
    settings.chmod(0o444)
    file = open_file()
    assert file._values == VALUES
    for _ in range(2):
        file.change({"lessons/count": lambda text: (text or "") + "x"})
    assert kinds(file) == [Trouble.UNSAVED]
    assert settings.read_text(encoding="utf-16") == CLEAN
    settings.chmod(0o644)
    assert file.sync()
    assert open_file()._values == {**VALUES, "lessons/count": "xx"}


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
    assert (settings.read_text(), file._values["best/classic.easy"]) == (CLEAN, "3")
    lock.unlock()
    qtbot.waitUntil(lambda: "classic.easy=3" in settings.read_text(), timeout=20_000)


def test_a_folder_in_place_of_the_file_does_not_stop_the_game(open_file, settings):
    settings.mkdir()
    file = open_file()
    file.change({"best/classic.easy": "3"})
    assert (file._values, kinds(file)) == ({"best/classic.easy": "3"}, [Trouble.UNSAVED])


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows.")
def test_a_linked_file_stays_linked(open_file, settings, tmp_path):
    settings.symlink_to(tmp_path / "synced.ini")
    open_file().change({"best/classic.easy": "3"})
    assert settings.is_symlink()
    assert "classic.easy=3" in (tmp_path / "synced.ini").read_text()
