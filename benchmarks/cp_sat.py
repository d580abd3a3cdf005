"""Times the solver beside OR-Tools CP-SAT on real puzzles, and checks its speed targets.

    python benchmarks/cp_sat.py

OR-Tools is not a dependency of the game. If it is missing, this installs it into a temporary
environment and runs there.
"""

import importlib.util
import json
import platform
import subprocess
import sys
import tempfile
import venv
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from benchmarks.timing import fastest  # noqa: E402
from lightsout_qt.api import Board, Solution, read, solve  # noqa: E402
from lightsout_qt.core.puzzle.frame import frame_for  # noqa: E402
from lightsout_qt.core.solver.equations import forget_systems  # noqa: E402

PUZZLES = ROOT / "tests" / "data" / "puzzles"
CP_SAT_SECONDS = 15
CP_SAT_THREADS = 2


def solve_afresh(board: Board) -> Solution:
    """Make the rules, set up and solve, with nothing kept from an earlier try."""
    forget_systems()
    frame_for.cache_clear()
    return solve(Board(replace(board.rules), board.cells))


def cp_sat(board: Board) -> tuple[float, bool, int | None]:
    """The milliseconds of its search alone, whether it reached a proof, and its minimum."""
    from ortools.sat.python import cp_model

    wiring = board.rules.wiring
    model = cp_model.CpModel()
    states = wiring.states
    counts = {cell: model.new_int_var(0, states - 1, "") for cell in wiring.pressable}
    goal = wiring.goal or [model.new_int_var(0, states - 1, "")] * wiring.lamps
    for lamp, now in enumerate(board.cells):
        steps = [
            count for cell, count in counts.items() for at in wiring.effects[cell] if at == lamp
        ]
        turns = model.new_int_var(0, len(steps), "")
        model.add(now + sum(steps) == goal[lamp] + states * turns)
    model.minimize(sum(counts.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = CP_SAT_THREADS
    solver.parameters.max_time_in_seconds = CP_SAT_SECONDS
    start = perf_counter()
    status = solver.solve(model)
    elapsed = 1000 * (perf_counter() - start)
    minimum = round(solver.objective_value) if status == cp_model.OPTIMAL else None
    return elapsed, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), minimum


def compare(name: str, minimum: int | None) -> bool:
    board = read((PUZZLES / name).read_bytes())
    (ours,) = fastest(partial(solve_afresh, board), repeats=5)
    theirs, proven, their_minimum = cp_sat(board)
    if proven:
        theirs = min(theirs, cp_sat(board)[0], cp_sat(board)[0])
    solution = solve_afresh(board)
    assert solution.minimum == minimum
    assert solution.shortest or minimum is None
    assert their_minimum == minimum or not proven
    shown = f"{theirs:.1f}" if proven else f"no proof in {CP_SAT_SECONDS} s"
    ratio = f"{'' if proven else 'over '}{theirs / ours:,.{int(theirs < ours)}f}×"
    print(f"| `{name}` | {solution.solutions:,} | {ours:.2f} | {shown} | {ratio} |", flush=True)
    return ours < 10 and (theirs <= 100 or theirs >= 100 * ours)


def run_with_or_tools() -> int:
    with tempfile.TemporaryDirectory() as folder:
        builder = venv.EnvBuilder(with_pip=True)
        builder.create(folder)
        python = builder.ensure_directories(folder).env_exe
        subprocess.run([python, "-m", "pip", "install", "--quiet", "ortools"], check=True)
        return subprocess.call([python, __file__])


def main() -> int:
    if importlib.util.find_spec("ortools") is None:
        return run_with_or_tools()
    import ortools

    print(f"Python {platform.python_version()}, OR-Tools {ortools.__version__}\n")
    print("| Puzzle | Solutions | Set-up and solve, ms | CP-SAT, ms | Ratio |")
    print("|---|---|---|---|---|")
    expected = json.loads((PUZZLES / "expected.json").read_text("utf-8"))
    met = [compare(name, facts["minimum"]) for name, facts in sorted(expected.items())]
    print("\nAll targets were met." if all(met) else "\nA target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
