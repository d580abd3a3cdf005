"""Play a packaged game from outside, by keys on an X11 display."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from product import NAME, PACKAGE
from self_test import PATIENCE_SECONDS
from tools import PackagingError, require, run

SYSTEM_PACKAGES = "imagemagick xdotool"
SAVED_PUZZLE = "lamps:\n1 1 0\n1 0 1\n0 1 1\n"
SAVED_PUZZLE_CODE = "lo1g10g1ncfq7"
SHARED_GAME = f"{PACKAGE}.ini.data/games/shared.json"
"""Where in the settings folder the game of an opened file is saved."""
# The game says nothing to the outside of when it is ready for the next key.
_SETTLE_SECONDS = 2


@dataclass(frozen=True)
class Keyboard:
    display: str

    def type(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "50", *keys)
        time.sleep(_SETTLE_SECONDS)

    def press(self, cells: Iterable[Sequence[int]]) -> None:
        """Rows and columns count from 1, as the terminal command gives them."""
        keys = []
        for row, column in cells:
            keys += ["Home", "Prior", *["Down"] * (row - 1), *["Right"] * (column - 1), "space"]
        self.type(*keys)

    def photograph(self, picture: Path) -> None:
        picture.parent.mkdir(parents=True, exist_ok=True)
        self._run("import", "-window", "root", "-trim", str(picture))

    def focus_game(self) -> None:
        search = ["search", "--sync", "--onlyvisible", "--name", re.escape(NAME)]
        # xdotool fails if a window closes while it searches, and Wine opens several on the way up.
        with suppress(PackagingError):
            self._run("xdotool", *search)
        time.sleep(_SETTLE_SECONDS)
        self._run("xdotool", *search, "windowfocus", "--sync")
        time.sleep(_SETTLE_SECONDS)

    def _run(self, *command: str) -> None:
        run(*command, environment={"DISPLAY": self.display}, timeout=PATIENCE_SECONDS)


@contextmanager
def playing(start: Callable[[], object], display: str) -> Iterator[Keyboard]:
    """`start` opens the game, and returns when it has ended. It is quit as a player would."""
    keyboard = Keyboard(display)
    with ThreadPoolExecutor() as threads:
        game = threads.submit(start)
        keyboard.focus_game()
        try:
            yield keyboard
        finally:
            keyboard.type("ctrl+q")
            game.result()


def check_plays_saved_puzzle(
    open_file: Callable[[], object], read_game: Callable[[], str], display: str, picture: Path
) -> None:
    """After one press, the game that is stored must be the one in the file."""
    with playing(open_file, display) as keyboard:
        keyboard.press([(1, 1)])
        keyboard.photograph(picture)
    is_stored = SAVED_PUZZLE_CODE in read_game().lower()
    require(is_stored, f"The saved puzzle did not open. See {picture}.")
