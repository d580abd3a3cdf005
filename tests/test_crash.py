import sys

from lightsout_qt.crash import CrashReporter


def test_an_exception_in_a_slot_is_logged_and_shown_once(player, settings, monkeypatch):
    reporter = CrashReporter(settings)
    reporter.window = player.window
    monkeypatch.setattr(sys, "excepthook", reporter)
    player.model.pressed.connect(lambda cell: cell / 0)
    player.press(1)
    log = settings.with_name("settings-errors.log")
    assert player.messages[0].endswith(str(log))
    assert "ZeroDivisionError" in log.read_text()
    player.click("OK")
    player.press(2)
    assert (player.game.presses, player.messages) == ((1, 2), [])
