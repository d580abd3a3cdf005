"""Kills, crowds and full disks. Each function raises if a finished score is lost."""

import random
import subprocess
import sys
import time
from pathlib import Path

from lightsout_qt.storage.store import Store


def start_winner(settings, program="winner"):
    winner = subprocess.Popen(
        [sys.executable, "-m", f"tests.stress.{program}", settings],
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
    assert store.troubles == []
    assert list(settings.parent.rglob("*.bak")) == []
    return store.records.level("classic", "easy")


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


def crowd_with_kills(settings, rounds):
    """Four processes open an old file at once, count up in it, and are killed in mid-save.

    Returns the number of saves.
    """
    chance, saves = random.Random(1), 0
    old = (Path(__file__).parents[1] / "data" / "settings" / "format-1.ini").read_bytes()
    settings.parent.mkdir(exist_ok=True)
    settings.write_bytes(old)
    for _ in range(rounds):
        counters = [start_winner(settings, "counter") for _ in range(4)]
        for counter in counters:
            order(counter, "go")
        reported = sum(counter.stdout.readline() == "saved\n" for counter in counters)
        for counter in counters:
            time.sleep(chance.uniform(0, 0.1))
            counter.kill()
            reported += counter.stdout.read().count("saved")
            counter.communicate()
        store = Store(settings)
        before, saves = saves, store.records.best_sprint
        assert store.troubles == []
        assert reported <= saves - before <= reported + len(counters)
    left = {path.name: path.read_bytes() for path in settings.parent.rglob("*.bak")}
    assert left == {f"{settings.name}.format-1.bak": old}
    return saves


def full_disk(settings, room):
    winner = start_winner(settings)
    order(winner, 2)
    winner.stdout.readline(), winner.stdout.readline()
    before = settings.read_bytes()
    order(winner, f"limit {room}", 0, 1)
    reports = [winner.stdout.readline().strip() for _ in range(4)]
    assert settings.read_bytes() == before
    assert reports[1::2] == ["told 1", "told 1"]
    other = start_winner(settings)  # It has room, and its win must not be written over.
    order(other, 2)
    other.communicate()
    order(winner, "limit 1000000", 1)
    winner.communicate()
    best, tally = stored(settings)
    assert (best.presses, tally.won) == (3, 5)
