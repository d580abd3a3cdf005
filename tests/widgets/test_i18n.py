import os
import subprocess
import sys

import pytest

from lightsout_qt.widgets.i18n import in_sentence, paragraph, tr, tr_count


def test_the_language_changes_from_the_menu_and_the_game_stays(launch, player):
    player.press(1, 2)
    player.key("H")
    game = player.game
    player.choose("language_uk")
    assert player.window.windowTitle() == "Вимкни світло"
    assert (player.game, player.view.marks.hint is not None) == (game, True)
    assert player.button("Підказка") and player.button("Ряд 2, стовпець 3")
    player.click("Почати спочатку")
    assert "Ходи: 0" in player.texts
    player.key("Ctrl+2")
    player.choose("language_pt")
    assert "Resolvidos: 0 de 120" in player.texts
    assert launch(language=None).window.windowTitle() == "Apague as Luzes"


@pytest.mark.parametrize(
    ("language", "name", "written"),
    [
        ("en", "Switch A", "switch A"),
        ("de", "Schalter A", "Schalter A"),
        ("tr", "Işık 1", "ışık 1"),
    ],
)
def test_a_name_in_a_sentence_has_its_languages_capitals(launch, language, name, written):
    launch(language=language)
    assert in_sentence(name) == written


def test_the_language_option_is_not_stored(launch):
    assert launch(language="pt").window.windowTitle() == "Apague as Luzes"
    assert launch(language=None).store.preferences.language == "system"


def test_errors_from_the_core_and_qts_own_buttons_are_translated(launch):
    player = launch(language="uk")
    player.paste("1" * 65)
    assert "від 1×1 до 64×64." in player.messages[0]
    player.key("Esc")
    player.choose("about")
    assert player.button("Закрити")


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["1 day", "2 days", "5 days", "21 days"]),
        ("pt", ["1 dia", "2 dias", "5 dias", "21 dias"]),
        ("uk", ["1 день", "2 дні", "5 днів", "21 день"]),
    ],
)
def test_plurals(launch, language, forms):
    launch(language=language)
    texts = [tr_count("Streak: %n day.", "Streak: %n days.", count) for count in (1, 2, 5, 21)]
    assert [text.split(": ")[1].rstrip(".") for text in texts] == forms


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux takes its language from variables.")
@pytest.mark.parametrize(
    ("wanted", "used"),
    [
        ("uk_UA", "uk"),
        ("nl:pt_PT", "pt"),
        ("de_AT", "de"),
        ("es_MX", "es"),
        ("zh_SG", "zh"),
        ("zh_TW", "en"),
        ("zh_HK:ja", "ja"),
        ("ar", "en"),
    ],
)
def test_the_system_language_is_followed(wanted, used):
    script = "from lightsout_qt.widgets.i18n import system_language; print(system_language())"
    variables = os.environ | {"LANGUAGE": wanted, "LC_ALL": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", script], env=variables).split() == [
        used.encode()
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have other fonts.")
@pytest.mark.thorough
def test_each_cjk_language_gets_its_own_letter_shapes_and_gives_the_font_back(player, qapp):
    for language, family in [
        ("zh", "Noto Sans CJK SC"),
        ("ja", "Noto Sans CJK JP"),
        ("ko", "Noto Sans CJK KR"),
        ("de", qapp.font().family()),
    ]:
        player.choose(f"language_{language}")
        assert player.button(tr("Hint")).fontInfo().family() == family


def test_no_space_follows_a_full_width_stop():
    assert paragraph(["One.", "一。", "二。"]) == "One. 一。二。"
