"""Wins a game knowing only what AT-SPI tells. Run by Debian's Python, on a bus of its own."""

import subprocess
import sys
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

heard = []


def unless_tree_changes(find):
    """A screen that goes away during the search takes its widgets with it."""
    with suppress(ValueError, IndexError, GLib.Error):
        return find()
    return None


def wait_for(find):
    deadline = time.monotonic() + 60
    while not (found := unless_tree_changes(find)):
        assert time.monotonic() < deadline, f"Gave up. Heard so far: {heard}"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return found


def showing():
    pending = list(pyatspi.Registry.getDesktop(0))
    while pending:
        if (each := pending.pop()) is not None:
            each.clearCache()
            pending.extend(each)
            if each.getState().contains(pyatspi.STATE_SHOWING):
                yield each


def named(name):
    return wait_for(lambda: [each for each in showing() if each.name == name])[0]


def act(widget, name):
    action = widget.queryAction()
    names = [action.getName(index) for index in range(action.nActions)]
    action.doAction(names.index(name))


def button(name):
    roles = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_TOGGLE_BUTTON)
    return wait_for(lambda: [e for e in showing() if e.name == name and e.getRole() in roles])[0]


def lit():
    cells = [each for each in showing() if each.name.startswith("Row ")]
    assert len(cells) == 25
    return sum(cell.getState().contains(pyatspi.STATE_CHECKED) for cell in cells)


def play_from_the_calendar():
    act(button("Daily"), "Toggle")
    named("Streak: 0")
    (today,) = [each for each in showing() if each.name.endswith("Today. Not solved yet")]
    act(today, "Press")
    button("Calendar")


def play():
    act(button("Medium"), "Toggle")
    named("Minimum: 6")
    named("Best: none")
    assert 10 <= lit() <= 12
    for count in range(1, 7):
        act(button("Hint"), "Press")
        (cell,) = wait_for(lambda: [each for each in showing() if "hint:" in each.description])
        act(cell, "Toggle" if count % 2 else "Press")
        named(f"Presses: {count}")
    assert lit() == 0
    named("Best: 6 with help")
    wait_for(lambda: any(text.startswith("Solved with help") for text in heard))
    act(button("Next puzzle"), "Press")
    named("Presses: 0")
    play_from_the_calendar()
    print(*heard, sep="\n")


pyatspi.Registry.registerEventListener(
    lambda e: heard.append(str(e.any_data)), "object:announcement"
)
game = subprocess.Popen(sys.argv[1:])
try:
    play()
finally:
    game.kill()
