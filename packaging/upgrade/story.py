"""What a player does before an upgrade, and must find after it."""

import configparser
import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from keyboard import Keyboard, playing
from product import PACKAGE, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND
from self_test import Launcher
from tools import announce, require

_FIRST_JOURNEY_PUZZLE = [(3, 3)]
_PRESSES_LEFT = 2
_PUZZLE_NAME = "cellar"
_UNSOLVABLE = f"name: {_PUZZLE_NAME}\nlamps: 10000/00000/00100/00000/00000"
_ACHIEVEMENTS = ("best", "statistics", "journey", "daily")


@dataclass(frozen=True)
class Computer:
    launch: Launcher
    display: str
    settings_folder: Path

    def play(self, *options: str) -> AbstractContextManager[Keyboard]:
        return playing(lambda: self.launch(WINDOW_COMMAND, *options), self.display)

    def dealt(self, *options: str) -> str:
        return str(json.loads(self.launch(TERMINAL_COMMAND, "deal", *options, "--json"))["code"])

    def solution(self, code: str) -> list[list[int]]:
        return list(json.loads(self.launch(TERMINAL_COMMAND, "solve", code, "--json"))["presses"])

    def saved(self, pattern: str) -> dict[str, dict[str, Any]]:
        """The JSON files of saved games or of My puzzles, by their names."""
        files = (self.settings_folder / f"{PACKAGE}.ini.data").glob(f"{pattern}.json")
        return {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in files}

    def stored(self, *groups: str) -> dict[str, list[str]]:
        file = configparser.ConfigParser(interpolation=None)
        file.read(self.settings_folder / f"{PACKAGE}.ini", encoding="utf-8")
        return {
            f"{group}/{name}": value.split()
            for group in groups
            if group in file
            for name, value in file[group].items()
        }


def tell(computer: Computer, upgrade: Callable[[], object], screenshots: Path) -> None:
    """The last release is installed on `computer`, and `upgrade` replaces it."""
    announce("Playing the last release")
    puzzle = _enter_puzzle(computer, screenshots)
    unfinished = _play_before(computer, screenshots)
    before = computer.stored(*_ACHIEVEMENTS)
    groups = {key.split("/")[0] for key in before}
    require(groups == set(_ACHIEVEMENTS), f"The last release stored only {before}.")

    announce("Upgrading, and finishing the half-played game")
    upgrade()
    version = computer.launch(TERMINAL_COMMAND, "--version")
    require(VERSION in version.split(), f"After the upgrade, the version is {version}.")
    _play_after(computer, unfinished[-_PRESSES_LEFT:], screenshots)
    after = computer.stored(*_ACHIEVEMENTS)
    # A newer format may add to a record, such as the time to a best score.
    lost = [key for key, words in before.items() if after.get(key, [])[: len(words)] != words]
    require(not lost, f"The upgrade lost {lost}.\nBefore: {before}\nAfter: {after}")
    require(all("helped" not in words for words in after.values()), f"Stars were lost: {after}")
    best = after.get("best/classic.hard", [])
    require(best[:1] == [str(len(unfinished))], f"The half-played game ended in the score {best}.")
    _reopen_puzzle(computer, puzzle, screenshots)
    set_aside = list(computer.settings_folder.rglob("*.[0-9].bak"))
    require(not set_aside, "The new version took stored data for damaged.")
    print(f"Kept {len(before)} records, the half-played game and My puzzles. See {screenshots}.")


def _enter_puzzle(computer: Computer, screenshots: Path) -> dict[str, Any]:
    """Put a board with no solution in My puzzles, and return what was saved."""
    with computer.play(_UNSOLVABLE) as keyboard:  # Such a board opens in Solve.
        keyboard.photograph(screenshots / "0-puzzle.png")
    puzzles = list(computer.saved("puzzles/*").values())
    require(len(puzzles) == 1, f"The last release saved the puzzles {puzzles}.")
    return puzzles[0]


def _reopen_puzzle(computer: Computer, before: dict[str, Any], screenshots: Path) -> None:
    """Find the puzzle by its name and switch one light, which shows that the rest was read."""
    with computer.play() as keyboard:
        keyboard.type("ctrl+5")
        keyboard.type("ctrl+n")
        keyboard.photograph(screenshots / "5-my-puzzles.png")
        keyboard.type(*_PUZZLE_NAME)
        keyboard.type("Return")
        keyboard.press([(1, 2)])
        keyboard.photograph(screenshots / "6-puzzle.png")
    first, second, *rest = before["lamps"]
    expected = [(_PUZZLE_NAME, before["code"], [first, 1 - second, *rest])]
    puzzles = computer.saved("puzzles/*").values()
    found = [(each["name"], each["code"], each["lamps"]) for each in puzzles]
    require(found == expected, f"My puzzles should hold {expected}, not {found}.")


def _play_before(computer: Computer, screenshots: Path) -> list[list[int]]:
    """Win a level, a journey puzzle and the daily. Returns the solution of the game left open."""
    won = ("--level", "medium", "--seed", "1")
    left = ("--level", "hard", "--seed", "2")
    with computer.play(*won) as keyboard:
        keyboard.press(computer.solution(computer.dealt(*won)))
        keyboard.type("ctrl+2")
        keyboard.type("Return")
        keyboard.press(_FIRST_JOURNEY_PUZZLE)
        keyboard.type("ctrl+3")
        # Two presses that undo each other get the day's board saved, with its code.
        keyboard.press([(1, 1), (1, 1)])
    (daily,) = computer.saved("games/daily-*").values()
    with computer.play() as keyboard:
        keyboard.press(computer.solution(daily["code"]))
    solution = computer.solution(computer.dealt(*left))
    with computer.play(*left) as keyboard:
        keyboard.press(solution[:-_PRESSES_LEFT])
        keyboard.photograph(screenshots / "1-before.png")
    return solution


def _play_after(computer: Computer, presses: list[list[int]], screenshots: Path) -> None:
    with computer.play() as keyboard:
        keyboard.photograph(screenshots / "2-after.png")
        keyboard.press(presses)
        keyboard.photograph(screenshots / "3-won.png")
        keyboard.type("ctrl+2")
        keyboard.photograph(screenshots / "4-journey.png")
