"""Measures a process on Linux: time to its window, memory and processor time."""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

# xev reports each window that the X server shows. It gives up if none comes.
_WATCHER = ["timeout", "60", "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]


@contextmanager
def running(command: Sequence[str | Path]) -> Iterator[tuple[int, float]]:
    """Start a program, and give its process id and the seconds until its window showed."""
    with subprocess.Popen(_WATCHER, stdout=subprocess.PIPE, text=True) as watcher:
        time.sleep(0.2)  # xev does not say when it is listening.
        start = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
            try:
                if not any(line.startswith("MapNotify") for line in watcher.stdout or []):
                    sys.exit(f"No window came from {command[0]}.")
                yield program.pid, time.perf_counter() - start
            finally:
                program.kill()
                watcher.terminate()


def resident_megabytes(process: int | str = "self") -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def heap_megabytes() -> float:
    """What this process holds from glibc's allocator, without the free gaps in between."""
    names = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"

    class Info(ctypes.Structure):
        _fields_ = [(name, ctypes.c_size_t) for name in names.split()]

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Info
    info = mallinfo()
    return float(info.uordblks + info.hblkhd) / 2**20


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
