import configparser
import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pytest

from languages import LANGUAGES, TRANSLATIONS
from lightsout_qt import __version__
from lightsout_qt.storage import preferences
from linux import metadata
from linux.man_page import man_page
from product import PACKAGING
from tools import run, write_text

RELEASED = date(2026, 1, 31)
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read_entry(text: str) -> configparser.SectionProxy:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(text)
    return parser["Desktop Entry"]


def test_the_installers_speak_every_language_of_the_game() -> None:
    assert [language.option for language in LANGUAGES] == list(preferences.LANGUAGES)


def test_the_menu_entry_is_translated() -> None:
    entry = read_entry(metadata.desktop_entry())
    assert entry["Name"] == "Lights Out"
    assert entry["Name[pt_BR]"] == "Apague as Luzes"
    assert entry["Name[uk]"] == "Вимкни світло"
    for key in ("GenericName", "Comment", "Keywords"):
        assert len({entry[key], entry[f"{key}[pt_BR]"], entry[f"{key}[uk]"]}) == 3


def test_the_appstream_record_is_translated_and_current() -> None:
    record = ElementTree.fromstring(metadata.appstream_record(RELEASED))
    for path in ("name", "summary", "description/p"):
        assert [text.get(XML_LANG) for text in record.findall(path)] == [
            None,
            *(language.locale for language in TRANSLATIONS),
        ]
    assert record.findtext("launchable") == "lightsout-qt.desktop"
    assert [release.attrib for release in record.iter("release")] == [
        {"version": __version__, "date": "2026-01-31"}
    ]


def test_the_man_page_has_the_help_of_each_real_subcommand() -> None:
    def launch(_: str, *arguments: str) -> str:
        script = "from lightsout_qt.cli import main; main()"
        return run(sys.executable, "-c", script, *arguments, environment={"PYTHONUTF8": "1"})

    page = man_page("lightsout", launch, RELEASED)
    assert ".SH LIGHTSOUT SOLVE\n" in page
    assert ".SH LIGHTSOUT DEAL\n" in page
    assert r"\-\-json" in page


def test_help_text_is_not_taken_for_roff() -> None:
    page = man_page("lightsout-qt", lambda *_: ".X.\n'a\\b' 5×5", RELEASED)
    assert "\n\\&.X.\n\\(aqa\\eb\\(aq 5\\[u00D7]5\n" in page


def add_to_menu(folder: Path, data_home: Path, *options: str) -> int:
    write_text(folder / "_internal" / metadata.DESKTOP_FILE, metadata.desktop_entry())
    write_text(folder / "_internal" / metadata.MEDIA_TYPE_FILE, metadata.media_type())
    script = shutil.copy(PACKAGING / "linux/add-to-menu.sh", folder)
    return subprocess.call([script, *options], env={**os.environ, "XDG_DATA_HOME": str(data_home)})


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")
class TestAddToMenu:
    def test_the_entry_points_at_the_portable_folder(self, tmp_path: Path) -> None:
        folder = tmp_path / "my games"
        assert add_to_menu(folder, tmp_path) == 0
        entry = read_entry((tmp_path / "applications/lightsout-qt.desktop").read_text("utf-8"))
        assert entry["Exec"] == f'"{folder}/lightsout-qt" %f'
        assert entry["Icon"] == f"{folder}/_internal/icon.svg"

    def test_the_file_type_comes_and_goes_with_the_entry(self, tmp_path: Path) -> None:
        data = tmp_path / "data"
        add_to_menu(tmp_path / "game", data)
        assert '"*.lightsout"' in (data / "mime/packages/lightsout-qt.xml").read_text("utf-8")
        assert add_to_menu(tmp_path / "game", data, "--remove") == 0
        assert list(data.rglob("*lightsout*")) == []

    def test_a_folder_that_an_entry_cannot_name_is_refused(self, tmp_path: Path) -> None:
        assert add_to_menu(tmp_path / "100% games", tmp_path) == 1
        assert not (tmp_path / "applications").exists()
