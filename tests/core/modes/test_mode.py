from dataclasses import replace

import pytest

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.introduction import IntroductionMode
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import Game, Step
from lightsout_qt.core.modes.sprint import SprintMode
from lightsout_qt.core.puzzle.presets import CLASSIC

EASY = LevelMode(CLASSIC, Level.EASY, 1)


def won(mode, *wasted):
    deal = mode.deal()
    game = Game.new(mode, deal.board, deal.solution)
    for move in (*wasted, *deal.solution.moves):
        game = game.press(move)
    return game


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (won(EASY), [Step.REVIEW, Step.RESTART, "Next puzzle"]),
        (won(EASY, 0, 0), [Step.REVIEW, Step.SHORTEN, "Next puzzle"]),
        (replace(won(EASY, 0, 0), played_out=True), [Step.REVIEW, Step.RESTART, "Next puzzle"]),
        (won(IntroductionMode(), 0, 0), ["Next puzzle"]),
        (won(SprintMode(1, (won(SprintMode(1)),))), [Step.REVIEW, "New sprint"]),
    ],
)
def test_the_mode_chooses_the_buttons_of_its_result(game, wanted):
    buttons = game.mode.buttons(game, context=None)
    assert [each if isinstance(each, Step) else str(each.label) for each in buttons] == wanted
