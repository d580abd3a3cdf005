"""Invisible X11 and Wayland displays, for running a packaged game on Linux."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from tools import PackagingError, require

# Well clear of a desktop's :0 and of xvfb-run's :99.
X11_DISPLAYS = range(70, 80)


@contextmanager
def _server(*command: str, environment: dict[str, str] | None = None) -> Iterator[IO[bytes]]:
    """Keep a server running, and give its standard output."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as server:
        try:
            yield cast(IO[bytes], server.stdout)
        finally:
            server.terminate()


@contextmanager
def x11_display() -> Iterator[str]:
    """Start Xvfb, and give the value for DISPLAY."""
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    for number in X11_DISPLAYS:
        with _server("Xvfb", f":{number}", *options) as output:
            # It prints its number when ready, and exits if the number is taken.
            if output.readline():
                yield f":{number}"
                return
    raise PackagingError("Xvfb could not open a display.")


@contextmanager
def wayland_display(folder: Path) -> Iterator[Path]:
    """Start Weston, and give its socket, which is in `folder` and open to every user."""
    socket = folder / "wayland"
    command = ["weston", "--backend=headless-backend.so", "--no-config", f"--socket={socket.name}"]
    with _server(*command, environment={"XDG_RUNTIME_DIR": str(folder)}):
        deadline = time.monotonic() + 30
        while not socket.exists():
            require(time.monotonic() < deadline, "Weston did not start.")
            time.sleep(0.1)
        socket.chmod(0o777)
        yield socket
