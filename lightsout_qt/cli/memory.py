"""Loading numpy with too little memory must raise an error that the command can report.

Its OpenBLAS would end the process with exit code 1, which here means that there is no solution.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ROOM_FOR_NUMPY = 100 << 20


class _RoomCheck:
    """An import hook that finds nothing itself."""

    @staticmethod
    def find_spec(name: str, *_: object, **__: object) -> None:
        if name == "numpy":
            import mmap

            # The solver uses no BLAS, whose threads would each reserve tens of megabytes more.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"
            mmap.mmap(-1, _ROOM_FOR_NUMPY, access=mmap.ACCESS_COPY).close()


@contextmanager
def checking_room_for_numpy() -> Iterator[None]:
    check = _RoomCheck()
    sys.meta_path.insert(0, check)
    try:
        yield
    finally:
        sys.meta_path.remove(check)
