"""How well and how fast pictures are read: `python -m benchmarks.pictures FOLDER`.

Set OPENBLAS_NUM_THREADS=1, as both commands do.

The folder's `expected.json` maps each file's name to its `rows` (null where it holds no board),
its `layout` ("grid" or "hex"), and its `box` or its four `corners`. Rows count as right up to
renaming the states. A reading with no question counts as an answer.
"""

import argparse
import json
import resource
import statistics
import sys
from collections import defaultdict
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
    tally: dict[str, list[bool]] = defaultdict(list)
    times = []
    times_4k = []
    for name, expected in json.loads((options.folder / "expected.json").read_text()).items():
        start = perf_counter()
        pixels, scale = load_picture(options.folder / name)
        reading = read_pixels(pixels)
        times.append(perf_counter() - start)
        is_answer = bool(reading and not reading.questions)
        rows = expected["rows"]
        right = bool(rows) and is_right(reading, expected)
        marks = {"no answer for a wrong board": right or not is_answer}
        if rows:
            size = len(rows), max(map(len, rows))
            points = expected.get("corners") or box_corners(*expected["box"])
            corners = tuple((scale * x, scale * y) for x, y in points)
            aided = read_pixels(pixels, PictureHints(corners, size))
            marks["right, unaided"] = right
            marks["right, with corners and size"] = is_right(aided, expected)
            if set("".join(rows)) <= set("01_"):
                marks["two states, with no question"] = right and is_answer
        for kind, mark in marks.items():
            tally[kind].append(mark)
            if not mark:
                print(f"missed “{kind}”: {name}", *(reading.questions if reading else ()))
        if not options.quick:
            screen = on_4k_screen(pixels)
            start = perf_counter()
            read_pixels(screen)
            times_4k.append(perf_counter() - start)
    for kind, results in tally.items():
        print(f"{kind}: {sum(results)} of {len(results)}")
    for kind, seconds in (("decoding and reading", times), ("reading at 4K", times_4k)):
        if seconds:
            print(f"{kind}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


if __name__ == "__main__":
    main()
