"""Choosing a language, in a copy of the game that has been given more of them as data alone."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.translations import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux takes its language from variables."
)

ADDED = """
pt-pt    pt_PT  Português (Portugal)
zh-hant  zh_TW  繁體中文
sr       sr     Српски
"""
CHOSEN = "from lightsout_qt.widgets.i18n import system_language; print(system_language())"
IN_GERMAN = """
from PySide6.QtCore import QCoreApplication
from lightsout_qt.widgets.i18n import Translators, tr
Translators(QCoreApplication()).use("de")
print(tr("A changed message"), tr("Hint"), sep=", ")
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    for name in ("lightsout_qt", "resources", "scripts"):
        shutil.copytree(ROOT / name, folder / name)
    with (folder / "resources/languages.txt").open("a", encoding="utf-8") as table:
        table.write(ADDED)
    return folder


def python(folder, *arguments, language="en"):
    variables = os.environ | {"LANGUAGE": language, "LC_ALL": "C.UTF-8", "PYTHONPATH": str(folder)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("wanted", "used"),
    [
        ("pt_BR", "pt"),
        ("pt_PT", "pt-pt"),
        ("zh_CN", "zh"),
        ("zh_TW", "zh-hant"),
        ("zh_HK", "zh-hant"),
        ("sr_RS", "sr"),
        ("sr_Latn_RS:uk", "uk"),
    ],
)
def test_region_and_script_decide(game, wanted, used):
    assert python(game, "-c", CHOSEN, language=wanted).stdout.strip() == used


@pytest.mark.thorough
def test_a_new_language_is_translated_and_played_without_code(game):
    assert "zh_TW: " in python(game, "-m", "scripts.translations").stdout
    file = game / "resources/translations/zh_TW.ts"
    empty = '<source>Hint</source>\n      <translation type="unfinished" />'
    filled = "<source>Hint</source><translation>提示</translation>"
    file.write_text(file.read_text("utf-8").replace(empty, filled), "utf-8")
    python(game, "-m", "scripts.translations")
    played = python(game, "-m", "lightsout_qt", "--self-test", "--lang", "zh-Hant")
    assert played.stdout == "Self-test passed.\n", played.stderr


@pytest.mark.thorough
def test_a_changed_message_shows_in_english_and_is_named(game):
    (game / "lightsout_qt/changed.py").write_text('tr("A changed message")')
    checked = python(game, "-m", "scripts.translations")
    assert checked.returncode == 1
    assert "de: 1 left to translate\n  A changed message\n" in checked.stdout
    assert python(game, "-c", IN_GERMAN).stdout == "A changed message, Tipp\n"
