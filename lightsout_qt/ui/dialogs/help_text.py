"""The words of How to play."""

from enum import Enum, auto
from pathlib import Path

from lightsout_qt.core.dealing.levels import Level, level_minimum
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.ui.text.i18n import tr


class Picture(Enum):
    PRESSES = auto()
    QUIET_PATTERNS = auto()
    CASES = auto()


Part = str | Picture | tuple[str, str]
"""A paragraph, a row of pictures, or a question with its answer."""


def help_sections(settings: Path) -> dict[str, list[Part]]:
    minima = {level.value: level_minimum(CLASSIC, level) for level in Level}
    return {
        tr("The goal"): [
            tr(
                "Yellow is on and blue is off. Switch every light off, in as few presses as you "
                "can. A press flips a light and its neighbours above, below, left and right."
            ),
            Picture.PRESSES,
        ],
        tr("Levels and stars"): [
            tr(
                "Minimum is the fewest presses that win from the start. It is {easy} on Easy, "
                "{medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels "
                "start with more lights on. Random deals any board that can be solved.",
                **minima,
            ),
            tr(
                "The minimum earns three stars. Up to twice the minimum earns two. "
                "Help costs one star, but every win earns at least one."
            ),
        ],
        tr("Hints"): [
            tr(
                "Hint puts a ring on one press of a shortest solution. Ask as often as you like. "
                "A hint, the coach or Show solution marks the puzzle “with hints”, even after "
                "Restart or Undo. A win without help always ranks above one with it."
            ),
            tr("Once you have won a journey puzzle, you can open it again for a try without help."),
        ],
        tr("Order does not matter"): [
            tr(
                "A light only counts how often it was flipped: an odd number of times changes "
                "it, and an even number does not. So you can make your presses in any order."
            ),
            tr(
                "For the same reason, pressing a light twice is as good as never pressing it. "
                "A solution is just a set of lights to press once each."
            ),
        ],
        tr("Why only one board in four can be solved"): [
            tr(
                "Every press flips an even number of the ringed lights in each picture below. "
                "A dark board has none of them lit, so a board can be solved only if an even "
                "number is lit in both. Each test rules out half of all boards."
            ),
            Picture.QUIET_PATTERNS,
            tr(
                "These are the quiet patterns: press all the rings of one, and nothing changes. "
                "The game deals only boards that pass both tests."
            ),
        ],
        tr("Light chasing"): [
            tr(
                "This method solves every classic board. Press under each light of the top row. "
                "Do the same for rows 2, 3 and 4. Now only the last row can be lit."
            ),
            tr(
                "Find your last row below and press its rings in the top row. Then chase the "
                "lights down once more, and the board goes dark."
            ),
            Picture.CASES,
        ],
        tr("Questions"): [
            (
                tr("I am stuck. What now?"),
                tr("Choose Coach in the Game menu. It talks you through your own board."),
            ),
            (
                tr("Why does chasing take more presses than the minimum?"),
                tr(
                    "It presses some lights twice, and it may find the longer of a board’s four "
                    "solutions. The last lesson in the Help menu shows how to shorten one."
                ),
            ),
            (
                tr("I left a game by mistake. Is it lost?"),
                tr("No. Choose Undo at once, or Back to the game I left in the Game menu."),
            ),
            (
                tr("Can it solve a puzzle from a toy or another game?"),
                tr("Yes. Choose Solve my board in the Play menu, or paste the board as text."),
            ),
        ],
        tr("What is stored"): [
            tr(
                "Your scores, progress, preferences and half-played games are saved after every "
                "press, in one file on this computer. Nothing is sent anywhere."
            ),
            str(settings),
        ],
    }
