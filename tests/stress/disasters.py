"""Kills, crowds and full disks. Each function raises if a finished score is lost."""

import random
import subprocess
import sys
import time
from pathlib import Path

from lightsout_qt.storage.store import Store


def start_winner(settings):
    winner = subprocess.Popen(
        [sys.executable, "-m", "tests.stress.winner", settings],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert winner.stdout.readline() == "ready\n"
    return winner


def order(winner, *lines):
    winner.stdin.write("".join(f"{line}\n" for line in lines))
    winner.stdin.flush()


def stored(settings):
    store = Store(settings)
    assert store.file.troubles == []
    assert [path.name for path in settings.parent.iterdir()] == [settings.name]
    return store.level_record("classic", "easy")


def kills(settings, count):
    """Returns the number of games won between the kills."""
    chance, won = random.Random(1), 0
    for _ in range(count):
        winner = start_winner(settings)
        order(winner, *[0] * 1000)
        time.sleep(chance.uniform(0.02, 0.3))
        winner.kill()
        reported = winner.communicate()[0].count("won")
        before, won = won, stored(settings)[1].won
        # The kill may come after a win is stored and before it is reported.
        assert won - before in (reported, reported + 1)
    return won


def four_windows(settings, games_each):
    winners = [start_winner(settings) for _ in range(4)]
    for index, winner in enumerate(winners):
        # Only the very first game is short, so any later write could spoil its score.
        order(winner, 0 if index == 0 else 1, *[2] * (games_each - 1))
    reports = [line for winner in winners for line in winner.communicate()[0].splitlines()]
    presses = [int(line.split()[1]) for line in reports if line.startswith("won")]
    best, tally = stored(settings)
    assert (best.presses, tally.won, len(presses)) == (3, 4 * games_each, 4 * games_each)
    assert tally.extra_presses == sum(presses) - 3 * len(presses)
    return tally.won


def full_disk(settings, room):
    winner = start_winner(settings)
    order(winner, 2)
    winner.stdout.readline(), winner.stdout.readline()
    before = settings.read_bytes()
    order(winner, f"limit {room}", 0, 1)
    reports = [winner.stdout.readline().strip() for _ in range(4)]
    assert settings.read_bytes() == before
    assert reports[1::2] == ["told 1", "told 1"]
    order(winner, "limit 1000000", 1)
    winner.communicate()
    best, tally = stored(settings)
    assert (best.presses, tally.won) == (3, 4)
