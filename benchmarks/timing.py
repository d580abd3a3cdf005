"""Times tasks within one process."""

from collections.abc import Callable
from time import perf_counter


def fastest(*tasks: Callable[[], object], repeats: int) -> list[float]:
    """Each task's best time in ms. They take turns, so that a busy spell slows them alike."""
    times = [float("inf")] * len(tasks)
    for _ in range(repeats):
        for index, task in enumerate(tasks):
            for _ in range(3):
                start = perf_counter()
                task()
                times[index] = min(times[index], 1000 * (perf_counter() - start))
    return times
