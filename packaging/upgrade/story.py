"""What a player does before an upgrade, and must find after it."""

import configparser
import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from keyboard import Keyboard, playing
from product import PACKAGE, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND
from self_test import Launcher
from tools import announce, require

_FIRST_JOURNEY_PUZZLE = [(3, 3)]
_PRESSES_LEFT = 2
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
    set_aside = list(computer.settings_folder.rglob("*.[0-9].bak"))
    require(not set_aside, "The new version took stored data for damaged.")
    print(f"Kept {len(before)} records and the half-played game. Pictures: {screenshots}")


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
    # The last release puts a saved game in the settings file only when it quits.
    (code,) = (words[2] for words in computer.stored("games").values() if words[0] == "daily")
    with computer.play() as keyboard:
        keyboard.press(computer.solution(code))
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
