"""The test that every package must pass once it is installed."""

import json
from collections.abc import Callable
from pathlib import Path

from languages import LANGUAGES
from product import PACKAGING, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND
from tools import require, run

# Runs one of the package's commands, given its name and arguments, and returns what it prints.
Launcher = Callable[..., str]

PATIENCE_SECONDS = 180
# A press in the top left corner clears this board.
BOARD = "110/100/000"
PICTURE = PACKAGING / "board.jpg"
"""The same board. Only one of Qt's plugins can decode it."""


def launcher_for(folder: Path, environment: dict[str, str] | None = None) -> Launcher:
    def launch(command: str, *arguments: str) -> str:
        return run(folder / command, *arguments, environment=environment, timeout=PATIENCE_SECONDS)

    return launch


def check_window(launch: Launcher, screenshots: Path, *options: str) -> None:
    """Run the game's own self-test in each language, leaving a picture of each."""
    for language in LANGUAGES:
        picture = ["--screenshot", str(screenshots / f"{language.option}.png")]
        launch(WINDOW_COMMAND, "--self-test", "--lang", language.option, *picture, *options)


def check_terminal(launch: Launcher, picture: Path | str = PICTURE) -> None:
    """Solve a board as text and as a picture. `picture` is where the command finds `PICTURE`."""
    version = launch(TERMINAL_COMMAND, "--version")
    require(VERSION in version.split(), f"Expected version {VERSION}, not {version!r}.")
    for board in (BOARD, str(picture)):
        answer = json.loads(launch(TERMINAL_COMMAND, "solve", board, "--json"))
        require(answer["presses"] == [[1, 1]], f"The wrong answer for {board}: {answer}")
