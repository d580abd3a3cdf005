import random

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.coach import Coach


def test_the_coach_wins_in_any_order_within_a_row_and_after_any_straying():
    chance = random.Random(1)
    for seed in range(200):
        coach = Coach.for_board(deal_level(CLASSIC, Level.RANDOM, seed).board)
        for _ in range(chance.randrange(25)):
            if coach.steps:
                coach = coach.after(chance.choice([coach.cell, coach.cell, chance.randrange(25)]))
        for _ in coach.steps:
            coach = coach.after(chance.choice(coach.choices))
            assert not coach.strayed
        assert coach.board.solved
