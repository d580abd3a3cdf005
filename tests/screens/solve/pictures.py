"""What a player does with pictures."""

from PySide6.QtWidgets import QApplication

from lightsout_qt.widgets.i18n import tr
from tests.screenshots import screenshot


def paste_picture(player, image):
    QApplication.clipboard().setImage(image)
    player.key("Ctrl+V")


def picture_stops(player):
    """For the tour: two goals, a picture of two colours, one of six, and the corners."""
    player.choose("new")
    paste_picture(player, screenshot("tiles", rows=["110", "100", "000"], states=2).image)
    goals = player.screen.page.rules_bar.both_goals
    assert all(goal.visibleRegion().boundingRect() == goal.rect() for goal in goals)
    yield "solve-picture-goals"
    for name, rows in (("two", ["1000"] + ["0000"] * 3), ("six", ["012", "345", "501"])):
        player.choose("new")
        states = len(set("".join(rows)))
        paste_picture(
            player, screenshot("colours", rows=rows, states=states).image.scaledToWidth(240)
        )
        assert player.view.options.screenshot
        yield f"solve-picture-{name}"
    while player.screen.editor.state.questions:
        player.click(tr("Yes"))
        yield f"solve-picture-asks-{len(player.screen.editor.state.questions)}"
    paste_picture(player, screenshot("colours").image.copy(0, 0, 90, 30))
    yield "solve-picture-corners"
    player.key("Esc")
