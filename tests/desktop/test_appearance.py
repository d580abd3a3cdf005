import signal

import pytest

from lightsout_qt.widgets.theme import DARK, LIGHT

GROUND = "window.window_style.theme.window"


@pytest.mark.parametrize("name", ["GNOME", "XFCE", "COSMIC"])
def test_the_portal_sets_dark_mode_and_contrast_at_launch_and_later(desktop, name):
    desktop.variables["XDG_CURRENT_DESKTOP"] = name
    portal = desktop.start_portal()
    portal.tell("color-scheme 1")
    game = desktop.start_game()
    assert game.value(GROUND) == DARK.window
    for change, ground in [
        ("contrast 1", "#000000"),
        ("color-scheme 2", "#ffffff"),
        ("contrast 0", LIGHT.window),
    ]:
        portal.tell(change)
        game.expect(GROUND, ground)


def test_the_systems_scheme_comes_back_after_a_chosen_one(desktop):
    desktop.variables["XDG_CURRENT_DESKTOP"] = "XFCE"
    desktop.start_portal().tell("color-scheme 1")
    game = desktop.start_game()
    for theme, ground in (("light", LIGHT.window), ("system", DARK.window)):
        game.tell(f"player.store.prefer('theme', {theme!r})")
        game.expect(GROUND, ground)


def test_the_desktops_font_is_used(desktop):
    (desktop.folder / "gtk-3.0").mkdir()
    (desktop.folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-font-name=Serif 17\n")
    desktop.variables["XDG_CURRENT_DESKTOP"] = "XFCE"
    game = desktop.start_game()
    assert game.value("application.font().pointSize()") == 17
    assert game.value("window.window_style.font") > 20


def test_a_file_can_be_chosen_where_there_is_no_portal(desktop):
    game = desktop.start_game()
    desktop.run("xdotool", "key", "ctrl+o")
    game.expect("type(application.activeModalWidget()).__name__", "QFileDialog")
    game.expect("application.activeModalWidget().windowHandle().isExposed()", True)


def test_without_a_scheme_the_systems_palette_decides(desktop):
    """Windows in high contrast names no scheme. Here the palette is GTK's, and it changes."""
    desktop.variables["XDG_CURRENT_DESKTOP"] = "XFCE"
    file = desktop.folder / "xsettings"
    file.write_text('Net/ThemeName "HighContrastInverse"\n')
    settings = desktop.start("xsettingsd", "--config", file)
    game = desktop.start_game()
    hints = "application.styleHints()"
    game.tell(f"setattr(type({hints}), 'colorScheme', lambda _: Qt.ColorScheme.Unknown)")
    game.tell("window.window_style.refresh()")
    ground_is_dark = f"{GROUND} < '#8'"
    game.expect(ground_is_dark, True)
    file.write_text('Net/ThemeName "HighContrast"\n')
    settings.process.send_signal(signal.SIGHUP)
    game.expect(ground_is_dark, False)
