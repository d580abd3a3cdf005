"""Times locks and lit-only boards beside a plain breadth-first search in numpy.

    python benchmarks/ordered.py

It checks the speed targets, and that both searches find the same minimum.
"""

import platform
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import TypeVar

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from lightsout_qt import api  # noqa: E402
from lightsout_qt.api import Board, Ends, Level, Rules  # noqa: E402
from lightsout_qt.core.solver.equations import forget_systems  # noqa: E402

T = TypeVar("T")

PUZZLES = ROOT / "tests" / "data" / "ordered"
FRAME_MS = 16
SLOW_LOCKS = """
    LO3DRGCPDPVDT00G0G9041515030J0G804201G33MV0XCP LO3DRGCPDPVDT00G0H9040415030J0G804J018APEAWZ4V
    LO3DRGCPDPVDT00G0G08494500JAG2GH24G3D28GY8WTYX LO3DRGCPDPVDT00G0G08C84300JAG2HM24G3F20KP3C5ST
    LO3DRGCPDPVDT00G0V016E08026820RM0M089G21E1G6A9 LO3DRGCPDPVDT00G0V0K6C41008S083202G11481H328VD1
"""
"""Found by changing links and pins at random, and keeping what was slower or deeper."""
HARDEST_LIT_ONLY = """
    LO3D410G02000MM0KE LO3D410G02000W8W1Z LO3D410G02004JCNWD LO3D410G0200800MRB LO3D410G02042ZJJNA
    LO3D410G02061G0E71 LO3D410G020NAMMV2C LO3D410G0212920MJ6 LO3D410G0220M10SEK LO3D410G0221P02KMH
    LO3D410G0226XH02QY LO3D410G0227Y62NVW LO3D410G029Y8XYJSQ LO3D410G02BR9RAENP LO3D410G02FW9WEXN0
    LO3D410G0378WBJPKZ LO3D410G03BBZBAFH3
"""
"""Every board with a minimum of 19 or 20, less its turns and mirror images."""


def timed(task: Callable[..., T], *arguments: object, **options: object) -> tuple[float, T]:
    """The processor time of one call in ms, and its result."""
    start = process_time()
    result = task(*arguments, **options)
    return 1000 * (process_time() - start), result


def solve_afresh(board: Board) -> tuple[float, int | None]:
    """The time of set-up and solve, with nothing kept from an earlier board, and the minimum."""
    forget_systems()
    ms, solution = timed(api.solve, Board(replace(board.rules), board.cells), time_limit=60)
    assert solution.shortest or not solution.solvable
    return ms, solution.minimum


def plain_search(board: Board) -> int | None:
    """The minimum of a lock. It finds no path, and so does not count changes of plate."""
    rules = board.rules
    states = rules.states
    lamps = range(rules.size)
    places = [states**lamp for lamp in lamps]
    moves = [
        {lamp: way * by for lamp, by in rules.steps(cell).items()}
        for cell in rules.wiring.pressable
        for way in (1, -1)
    ]
    seen = np.zeros(states**rules.size, bool)
    layer = np.array([np.dot(board.cells, places)])
    goal = np.dot(rules.goal, places)
    presses = 0
    seen[layer] = True
    while layer.size and not seen[goal]:
        pins = [layer // place % states for place in places]
        found = []
        for move in moves:
            allowed = np.ones(layer.size, bool)
            for lamp, by in move.items():
                allowed &= pins[lamp] < states - by if by > 0 else pins[lamp] >= -by
            reached = layer[allowed] + sum(places[lamp] * by for lamp, by in move.items())
            found.append(reached[~seen[reached]])
            seen[found[-1]] = True
        layer = np.concatenate(found)
        presses += 1
    return presses if seen[goal] else None


def random_lock(chance: Random, plates: int, links: int) -> Board:
    presses: dict[int | str, dict[int, int]] = {plate: {plate: 1} for plate in range(plates)}
    for plate, other in (chance.sample(range(plates), 2) for _ in range(links)):
        presses[plate][other] = chance.choice([1, -1])
    rules = Rules.row(plates, states=7, backward=True, ends=Ends.STOP).with_steps(presses)
    pins = chance.choices(range(7), weights=[3, 1, 1, 1, 1, 1, 3], k=plates)
    return Board(rules.with_goal([3] * plates), tuple(pins))


def typical_locks() -> Iterator[Board]:
    """Like the game's: mostly five or six plates, three links to two plates, 20 moves or more."""
    chance = Random(1)
    while True:
        plates = chance.choice([4, 5, 5, 5, 6, 6, 6, 6, 7])
        board = random_lock(chance, plates, 3 * plates // 2)
        if (api.solve(board).minimum or 0) >= 20:
            yield board


def compare(name: str, boards: list[Board]) -> tuple[float, float]:
    """Print a row. Returns the median ratio of the two searches, and our worst time."""
    ours = []
    theirs = []
    for board in boards:
        own, minimum = min(solve_afresh(board) for _ in range(3))
        other, expected = min(timed(plain_search, board) for _ in range(3))
        assert minimum == expected, api.encode(board)
        ours.append(own)
        theirs.append(other)
    ratio = median(other / own for own, other in zip(ours, theirs, strict=True))
    print(
        f"| {name} | {median(ours):.1f} | {max(ours):.0f} "
        f"| {median(theirs):.1f} | {max(theirs):.0f} | {ratio:.1f}× |"
    )
    return ratio, max(ours)


def megabytes(board: Board) -> float:
    tracemalloc.start()
    solve_afresh(board)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def read(name: str) -> Board:
    return api.read((PUZZLES / f"{name}.lightsout").read_bytes())


def locks() -> list[bool]:
    print("| Locks | Median, ms | Slowest, ms | Plain median | Plain slowest | Median ratio |")
    print("|---|---|---|---|---|---|")
    chance = Random(2)
    hard = list(map(api.decode, SLOW_LOCKS.split()))
    real = [read(f"lock-{number}") for number in range(1, 7)]
    any_links = [random_lock(chance, 7, chance.randint(0, 20)) for _ in range(100)]
    rows = [
        compare("6 from the game", real),
        compare("100 like the game's", list(islice(typical_locks(), 100))),
        compare("100 of 7 plates with any links, most with no solution", any_links),
        compare(f"{len(hard)} chosen to be slow", hard),
    ]
    memory = max(map(megabytes, hard))
    print(f"\nMost memory for a lock: {memory:.0f} MB (target 200)\n")
    return [rows[0][0] >= 10, rows[1][0] >= 10, max(ms for _, ms in rows) <= 500, memory <= 200]


def lit_only() -> list[bool]:
    print("| Lit-only 5×5 | Median, ms | Slowest, ms |\n|---|---|---|")
    rules = api.PRESETS["lit-only"]
    met = []
    for level in Level:
        deals = [timed(api.deal, rules, level=level, seed=seed) for seed in range(60)]
        dealing = [ms for ms, _ in deals]
        solving = [solve_afresh(dealt.board)[0] for _, dealt in deals]
        for task, times in (("Dealing", dealing), ("Solving", solving)):
            print(f"| {task} 60 of level {level} | {median(times):.1f} | {max(times):.0f} |")
            met.append(median(times) <= FRAME_MS)
    hard = [read("lit-only-hardest"), *map(api.decode, HARDEST_LIT_ONLY.split())]
    times = [solve_afresh(board)[0] for board in hard]
    print(f"| Solving the {len(hard)} hardest | {median(times):.0f} | {max(times):.0f} |")
    return [*met, max(times) <= 2000]


def main() -> int:
    print(f"Python {platform.python_version()}, numpy {np.__version__}, {platform.machine()}\n")
    met = locks() + lit_only()
    print("\nAll targets were met." if all(met) else "\nA target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
