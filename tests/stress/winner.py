"""A window in a process of its own, which wins a game for each line of input.

The line is the number of pairs of presses to waste first, or `limit BYTES`.
"""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from lightsout_qt.core.solver import solve
from tests.player import Player
from tests.waiting import take_over_time, wait_for_thread

take_over_time()
application = QApplication(["winner", "-platform", "offscreen"])
player = Player.launch(Path(sys.argv[1]), "easy")
print("ready", flush=True)
for line in sys.stdin:
    if line.startswith("limit"):
        import resource

        # Past this size, writes fail as they do on a full disk.
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(line.split()[1]), resource.RLIM_INFINITY))
        continue
    for _ in range(int(line)):
        player.model.press(0)
        player.model.press(0)
    while not player.game.won:
        player.model.press(solve(player.game.board).presses[0])
    print("won", len(player.game.presses), flush=True)
    player.choose("new")
    print("told", len(player.messages), flush=True)
# On a slow disk the other windows may have held the lock through the last save.
wait_for_thread(player.store.save)
