"""Does a lesson's task from what is on the screen, as its words say, and not from its answers."""

from lightsout_qt.core.teaching.lessons.task import CHASES, Guide

CARD = {
    "11100": [1],
    "11011": [2],
    "10110": [4],
    "10001": [0, 1],
    "01101": [0],
    "01010": [0, 3],
    "00111": [3],
    "00000": [],
}


def chase(player):
    """Wins a classic board by the published method."""

    def chase_down():
        for cell in range(5, 25):
            if player.view.board.cells[cell - 5]:
                player.press(cell)

    chase_down()
    player.press(*CARD[player.view.board.rows()[-1]])
    chase_down()


def do_task(player):
    screen, marks = player.screen, player.view.marks
    guide = screen.model.attempt.task.guide
    if guide in CHASES:
        chase(player)
    elif guide is Guide.PATTERNS:
        counts = [len(marks.notes)]
        for each in screen.patterns.buttons[1:]:
            player.click_widget(each)
            counts.append(len(player.view.marks.notes))
        if counts[-1] > min(counts):
            player.click_widget(screen.patterns.buttons[counts.index(min(counts))])
    elif guide is Guide.LIMITED:
        player.press(14, 0)
    elif guide is Guide.NEXT_RING:
        while player.view.marks.hint is not None:
            player.press(player.view.marks.hint)
    else:
        player.press(*marks.rings, *marks.notes)
