from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from lightsout_qt.core.puzzle.presets import PRESETS
from tests.waiting import settle


def test_a_change_of_language_keeps_the_bar_and_its_actions(player):
    bar, actions = player.window.menuBar(), dict(player.window.menus.actions)
    assert [each.text() for each in bar.actions()] == ["&Game", "&Edit", "&Help"]
    player.choose("language_pt")
    assert (player.window.menuBar(), player.window.menus.actions) == (bar, actions)
    assert (bar.actions()[0].iconText(), actions["undo"].text()) == ("Jogo", "Desfazer")
    ticked = [name for name, each in actions.items() if each.isChecked()]
    assert ticked == ["language_pt"]


def test_every_action_has_a_text_and_no_key_is_bound_twice(player):
    for name in ("Play", "Journey", "Daily", "Learn", "Solve"):
        player.visit(name)
        actions = player.window.menus.actions.values()
        keys = [key.toString() for each in actions for key in each.shortcuts()]
        assert all(each.text() for each in actions)
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("before", "key", "reason"),
    [
        ([], "Ctrl+Z", "There is nothing to undo."),
        ([], "Ctrl+Y", "There is nothing to redo."),
        (["Ctrl+6", "Return"], "H", "There is no help in this game."),
        (["Ctrl+2"], "H", "Open a game first."),
        (["Ctrl+2"], "Ctrl+C", "There is no board to copy here."),
    ],
)
def test_a_key_that_cannot_act_says_why(player, before, key, reason):
    player.key(*before, key)
    assert reason in (*player.texts, *player.messages)


def test_the_coachs_key_says_what_the_coach_needs(player):
    player.session.resume_or_deal(PRESETS["knight"])
    settle()
    player.key("C")
    assert player.status.startswith("Light chasing needs")


@pytest.mark.parametrize(
    ("keys", "name"),
    [([], "New game"), (["Ctrl+3"], "Play Classic"), (["Ctrl+6", "Return"], "New sprint")],
)
def test_the_way_on_is_named_for_what_it_does(player, keys, name):
    player.key(*keys)
    assert player.window.menus.actions["new"].text() == player.button(name).text()


def listed(player):
    # In PySide6 6.8.3, QAction.menu() gives the menu to Python, which then deletes it.
    bar = player.window.menuBar()
    menus = [menu for menu in bar.findChildren(QMenu) if menu.menuAction() in bar.actions()]
    assert len(menus) == len(bar.actions())
    return {menu.title(): menu.actions() for menu in menus}


@pytest.mark.parametrize(
    ("name", "key", "route", "kind"),
    [
        ("journey", "Ctrl+2", "journey", "level"),
        ("daily", "Ctrl+3", "game", "daily"),
        ("solve", "Ctrl+5", "solve", "level"),
    ],
)
def test_the_places_are_in_no_menu_but_keep_their_keys(player, name, key, route, kind):
    action = player.window.menus.actions[name]
    assert not any(action in actions for actions in listed(player).values())
    player.key(key)
    assert (player.route, player.game.mode.kind) == (route, kind)
    player.key("Ctrl+1")
    assert (player.route, player.game.mode.kind) == ("game", "level")


@pytest.mark.parametrize(("language", "names"), [("en", "Copy Paste"), ("pt", "Copiar Colar")])
def test_a_mac_finds_copy_and_paste_in_a_top_level_menu(launch, monkeypatch, language, names):
    monkeypatch.setattr("lightsout_qt.app.menus.sys", SimpleNamespace(platform="darwin"))
    items = (each for actions in listed(launch(language=language)).values() for each in actions)
    guessed = QAction.MenuRole.TextHeuristicRole
    found = [each.text() for each in items if each.menuRole() == guessed and each.shortcuts()]
    assert found == names.split()
