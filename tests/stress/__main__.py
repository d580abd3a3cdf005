"""The long stress run, for Linux: `python -m tests.stress [ACTIONS [KILLS [SEED]]]`."""

import gc
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from benchmarks.measure import heap_megabytes, resident_megabytes
from tests.player import Player
from tests.stress import disasters
from tests.stress.monkey import Monkey
from tests.waiting import take_over_time


def stop(*exception):
    traceback.print_exception(*exception)
    os._exit(1)


def random_actions(settings, count, seed):
    player = Player.launch(settings, "medium", seed)
    monkey = Monkey(player, seed)
    for done in range(1, count + 1):
        monkey.act()
        if done % max(1, count // 10) == 0:
            gc.collect()
            memory = f"{resident_megabytes():.1f} MB resident, {heap_megabytes():.1f} MB of heap"
            objects = f"{sys.getallocatedblocks()} Python blocks"
            print(f"{done} actions, {monkey.wins} wins, {memory}, {objects}", flush=True)
    print("Actions by screen:", dict(monkey.visits))
    player.quit()


def main(actions=100_000, kills=200, seed=1):
    sys.excepthook = stop
    take_over_time()
    qInstallMessageHandler(lambda *_: None)  # The offscreen platform complains at every pop-up.
    application = QApplication(["stress", "-platform", "offscreen"])
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        random_actions(Path(folder, "actions", "settings.ini"), actions, seed)
        won = disasters.kills(Path(folder, "kills", "settings.ini"), kills)
        print(f"{kills} kills: none of {won} wins lost")
        won = disasters.four_windows(Path(folder, "four", "settings.ini"), 250)
        print(f"Four windows at once: all {won} wins counted")
        saves = disasters.crowd_with_kills(Path(folder, "crowd", "settings.ini"), kills // 4)
        print(f"Four processes at once, each killed: none of {saves} saves lost")
        for room in (0, 150):
            disasters.full_disk(Path(folder, f"full-{room}", "settings.ini"), room)
        print("Full disk: the file stayed whole, and saving caught up")


main(*map(int, sys.argv[1:]))
