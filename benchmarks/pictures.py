"""How well and how fast pictures are read: `python -m benchmarks.pictures FOLDER`.

Set OPENBLAS_NUM_THREADS=1, as both commands do.

The folder's `expected.json` maps each file's name to its `rows` (null where it holds no board),
its `layout` ("grid" or "hex") and its `box`. Rows count as right up to renaming the states.
"""

import argparse
import json
import resource
import statistics
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from lightsout_qt.core.picture.pyramid import Array
from lightsout_qt.core.picture.reader import read_pixels
from lightsout_qt.core.picture.reading import Arrangement, PictureHints, PictureReading, box_corners
from lightsout_qt.files.pictures import load_picture


def is_right(reading: PictureReading | None, expected: dict[str, Any]) -> bool:
    if not reading or (reading.arrangement is Arrangement.GRID) != (expected["layout"] == "grid"):
        return False
    got = reading.board.rows()
    wanted = expected["rows"]
    if list(map(len, got)) != list(map(len, wanted)):
        return False
    pairs = {*zip("".join(got), "".join(wanted), strict=True), ("_", "_")}
    return len(pairs) == len(dict(pairs)) == len({second for _, second in pairs})


def on_4k_screen(pixels: Array) -> Array:
    """The picture on a desktop of 3840×2160, enlarged as far as whole pixels fit."""
    zoom = max(1, min(2160 // pixels.shape[0], 3840 // pixels.shape[1]))
    large = pixels.repeat(zoom, 0).repeat(zoom, 1)[:2160, :3840]
    screen = np.full((2160, 3840, 3), 90, np.uint8)
    screen[: large.shape[0], : large.shape[1]] = large
    return screen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--quick", action="store_true", help="leave out the 4K screens")
    options = parser.parse_args()
    tally: dict[str, list[bool]] = {"unaided": [], "with box and size": [], "no board": []}
    times = []
    times_4k = []
    for name, expected in json.loads((options.folder / "expected.json").read_text()).items():
        start = perf_counter()
        pixels, scale = load_picture(options.folder / name)
        reading = read_pixels(pixels)
        times.append(perf_counter() - start)
        results = {"no board": (reading, not reading)}
        if rows := expected["rows"]:
            size = len(rows), max(map(len, rows))
            corners = box_corners(*(scale * value for value in expected["box"]))
            aided = read_pixels(pixels, PictureHints(corners, size))
            results = {
                "unaided": (reading, is_right(reading, expected)),
                "with box and size": (aided, is_right(aided, expected)),
            }
        for kind, (got, right) in results.items():
            tally[kind].append(right)
            if not right:
                print(f"wrong, {kind}: {name}:", " ".join(got.board.rows())[:70] if got else "none")
        if not options.quick:
            screen = on_4k_screen(pixels)
            start = perf_counter()
            read_pixels(screen)
            times_4k.append(perf_counter() - start)
    for kind, marks in tally.items():
        print(f"{kind}: {sum(marks)} of {len(marks)} right")
    for kind, seconds in (("decoding and reading", times), ("reading at 4K", times_4k)):
        if seconds:
            print(f"{kind}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


if __name__ == "__main__":
    main()
