"""Times the solver beside row reduction in `galois`, and checks its speed targets.

    python benchmarks/solver.py

`galois` is not a dependency of the game. Without it that column is left out; to have it, make a
spare environment and run `pip install galois numpy` there.
"""

import importlib.util
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks.timing import fastest  # noqa: E402
from lightsout_qt.core.puzzle.board import Board  # noqa: E402
from lightsout_qt.core.puzzle.rules import Rules  # noqa: E402
from lightsout_qt.core.seeded import SeededRandom  # noqa: E402
from lightsout_qt.core.solver import Solution, solve  # noqa: E402
from lightsout_qt.core.solver.equations import forget_systems  # noqa: E402

COMPARED_SIDES = (5, 9, 19, 25, 30)


def scrambled(side: int) -> Board:
    rules = Rules(side, side)
    presses = SeededRandom(side).sample(rules.size, rules.size // 2)
    return Board(rules, rules.goal).press_all(presses)


def solve_afresh(board: Board) -> Solution:
    """Set-up and solve, with nothing kept from an earlier board."""
    forget_systems()
    solution = solve(Board(replace(board.rules), board.cells), time_limit=60)
    assert solution.shortest
    return solution


def galois_task(board: Board) -> Callable[[], object]:
    """Row reduction alone: its matrix is built beforehand, and it looks for no shortest."""
    import galois

    size = board.rules.size
    augmented = np.zeros((size, size + 1), np.uint8)
    for press, changed in enumerate(board.rules.press_table()):
        augmented[changed, press] = 1
    augmented[:, size] = board.cells
    matrix = galois.GF2(augmented)
    return lambda: matrix.row_reduce(ncols=size)


def compare(side: int) -> list[bool]:
    board = scrambled(side)
    tasks = [lambda: solve_afresh(board), lambda: solve(board)]
    if importlib.util.find_spec("galois") is None:
        print("| {0}×{0} | {1:.3f} | {2:.3f} | | |".format(side, *fastest(*tasks, repeats=7)))
        return []
    afresh, again, theirs = fastest(*tasks, galois_task(board), repeats=7)
    print(f"| {side}×{side} | {afresh:.3f} | {again:.3f} | {theirs:.1f} | {theirs / afresh:.0f}× |")
    return [theirs >= 10 * afresh]


def time_afresh(board: Board) -> float:
    return fastest(lambda: solve_afresh(board), repeats=1)[0]


def time_command() -> list[float]:
    """Bare Python, then `lightsout solve`, both with their bytecode cached as after an install."""
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def python(code: str) -> Callable[[], object]:
            command = [sys.executable, "-c", code]
            return lambda: subprocess.check_output(command, cwd=ROOT, env=environment)

        rows = "/".join(scrambled(5).rows())
        solving = f"from lightsout_qt.cli import main; main(['solve', '{rows}'])"
        return fastest(python("pass"), python(solving), repeats=10)


def main() -> int:
    print(f"Python {platform.python_version()}, numpy {np.__version__}, {platform.machine()}\n")
    print("| Board | Set-up and solve, ms | Later solves, ms | galois, ms | Ratio (target 10×) |")
    print("|---|---|---|---|---|")
    met = [result for side in COMPARED_SIDES for result in compare(side)]

    slowest, side = max((time_afresh(scrambled(side)), side) for side in range(1, 39))
    print(f"\nSlowest square to 38×38: {side}×{side}, {slowest:.1f} ms (target 50)")
    all_on = time_afresh(Board(Rules(39, 39), (1,) * 39 * 39))
    print(f"All-on 39×39, proven: {all_on:.0f} ms (target 5000)")
    bare, command = time_command()
    print(f"lightsout solve: {command:.0f} ms, {command / bare:.1f}× bare Python (target 6×)")
    met += [slowest < 50, all_on < 5000, command <= 6 * bare]
    print("All targets measured were met." if all(met) else "A target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
