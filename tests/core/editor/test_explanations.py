from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from lightsout_qt.core.editor.explanations import (
    MOST_OFFERED,
    Fault,
    OtherRule,
    Restart,
    Slip,
    WrongLink,
    explain,
)
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board, cell_of, runs
from lightsout_qt.core.puzzle.rules import Ends, Rules, Shape
from lightsout_qt.core.solver import solve
from tests.reading import read_board

LOCKS = Path(__file__).parents[2] / "data" / "ordered"


def following(board, steps=0):
    state = EditorState.of(board, Appearance(Style.PINS if board.rules.ordered else Style.LAMPS))
    progress = state.progress.answered(solve(board))
    for _ in range(steps):
        progress = progress.after_step()
    return replace(state, progress=progress)


def offered(state, game):
    found = explain(replace(state, seen=game.cells))
    assert len(found) <= MOST_OFFERED
    assert all(each.progress.position.cells == game.cells for each in found)
    rewires = [isinstance(each.cause, WrongLink) for each in found]
    assert rewires == sorted(rewires)
    for each in found:
        if isinstance(link := each.cause, WrongLink) and game.rules.ordered:
            assert link.cell != link.lamp and abs(link.steps) <= 1
    return found


def played(game, moves):
    for move in moves:
        game = game.press_all([move]) if game.allows(move) else game
    return game


def lock(number, pins):
    rules = read_board((LOCKS / f"lock-{number}.lightsout").read_text()).board.rules
    return Board(rules, tuple(int(pin) - 1 for pin in pins))


def relinked(rules, cell, lamp, steps):
    return rules.with_press(cell, rules.steps(cell) | {lamp: steps})


def test_a_pin_overlooked_in_record_mends_both_the_link_and_the_position():
    game = lock(2, "65747")
    state = following(Board(relinked(game.rules, 1, 0, 0), lock(2, "56676").cells), steps=2)
    state = replace(state, first=lock(2, "45777").cells)
    (true,) = [each for each in offered(state, game) if each.cause == WrongLink(1, 0, -1)]
    assert true.accepted(state).board == game
    assert true.progress.start == lock(2, "46676")


def test_a_step_made_the_wrong_way_is_a_slip():
    state = following(lock(4, "566654"), steps=1)
    assert offered(state, lock(4, "665654"))[0].cause == Slip(Fault.WRONG_WAY, ~0)


def test_one_press_too_few_is_a_slip():
    state = following(lock(4, "566654"))
    index = next(index for index, step in enumerate(state.progress.steps) if step.times > 1)
    state = following(state.board, index + 1)
    *made, last = state.progress.made
    game = state.progress.start.press_all(made)
    assert offered(state, game)[0].cause == Slip(Fault.CUT_SHORT, last)


def test_a_broken_pick_is_a_restart():
    first = lock(4, "477533")
    state = replace(following(lock(4, "566654"), steps=1), first=first.cells)
    likeliest = offered(state, first)[0]
    assert (likeliest.cause, likeliest.accepted(state).board) == (Restart(), first)


def random_lock(random):
    plates = random.choice((4, 5, 6))
    presses = {
        plate: {pin: random.choice((0, 0, 0, 0, 1, -1)) for pin in range(plates)} | {plate: 1}
        for plate in range(plates)
    }
    rules = Rules.row(plates, states=7, backward=True, ends=Ends.STOP).with_steps(presses)
    rules = rules.with_goal((3,) * plates)
    return played(Board(rules, rules.goal), random.choices(rules.moves, k=30))


def random_grid(random, **options):
    side = random.choice((3, 4, 5))
    rules = Rules(side, side, **{"states": random.choice((2, 3)), **options})
    return Board(rules, rules.goal).press_all(random.choices(rules.moves, k=12))


def wired_grid(random):
    board = random_grid(random)
    return Board(board.rules.with_press(0, board.rules.steps(0)), board.cells)


def slip(random, game):
    state = following(game, random.randint(1, 4))
    if not (steps := runs(state.progress.made)):
        return None
    wrong = random.choice(steps)
    ways = [[], [wrong.move] * 2 * wrong.times, [wrong.move] * (wrong.times - 1)]
    if game.rules.two_way:
        ways.append([~wrong.move] * wrong.times)
    for step in steps:
        game = played(game, random.choice(ways) if step is wrong else [step.move] * step.times)
    if game == state.board:
        return None
    causes = [each.cause for each in offered(state, game)]
    return any(isinstance(each, Slip) and cell_of(each.move) == wrong.cell for each in causes)


def restart(random, game):
    state = following(game, random.randint(1, 4))
    return None if game == state.board else offered(state, game)[0].cause == Restart()


def noticed(state, game):
    """The player ticks off steps until the game looks different."""
    while state.progress.left and game.cells == state.board.cells:
        progress = state.progress.after_step()
        game = played(game, progress.made[len(state.progress.made) :])
        state = replace(state, progress=progress)
    return state, game


def link(random, game):
    rules = game.rules
    cell, lamp = random.sample(range(rules.size), 2)
    true = rules.steps(cell).get(lamp, 0)
    entered = random.choice([by for by in ((0, 1, -1) if rules.ordered else (0, 1)) if by != true])
    state, game = noticed(following(Board(relinked(rules, cell, lamp, entered), game.cells)), game)
    if game.cells == state.board.cells:
        return None
    return any(each.progress.position == game for each in offered(state, game))


def slip_in_record(random, game):
    """Each switch is pressed once, and one light that moved is overlooked."""
    rules = game.rules
    links = [(cell, lamp) for cell in range(rules.size) for lamp in rules.steps(cell)]
    cell, lamp = random.choice(links)
    first = game.cells if rules.ordered else None
    believed = Board(relinked(rules, cell, lamp, 0), game.cells)
    for switch in range(rules.size):
        moves = [move for move in game.allowed_moves() if cell_of(move) == switch]
        if cell == lamp or not moves or not believed.allows(move := random.choice(moves)):
            return None
        game = game.press_all([move])
        believed = believed.press_all([move])
    state = replace(following(believed, steps=2), first=first)
    game = played(game, state.progress.made)
    if not state.progress.made or game.cells == state.board.cells:
        return None
    return any(each.progress.position == game for each in offered(state, game))


def other_rule(random, _):
    shapes = [{"shape": shape} for shape in (Shape.X, Shape.SQUARE, Shape.ROW_COLUMN)]
    game = random_grid(random, **random.choice([{"wrap": True}, {"itself": False}, *shapes, {}]))
    assumed = Rules(game.rules.rows, game.rules.columns, states=game.rules.states)
    if assumed == game.rules:
        assumed = replace(assumed, states=assumed.states + 1)
    state = following(Board(assumed, game.cells)).assumed()
    cell = random.choice(assumed.moves)
    game = game.press(cell)
    if game.cells == state.board.press(cell).cells:
        return None
    found = offered(state, game)
    return any(
        isinstance(each.cause, OtherRule) and each.progress.position == game for each in found
    )


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        *((make, fault) for make in (random_lock, wired_grid) for fault in (slip, restart, link)),
        (random_lock, slip_in_record),
        (wired_grid, slip_in_record),
        (random_grid, other_rule),
    ],
)
@pytest.mark.parametrize("trials", [20, pytest.param(100, marks=pytest.mark.thorough)])
def test_the_true_cause_is_offered(make, fault, trials):
    random = Random(1)
    outcomes = []
    while len(outcomes) < trials:
        if (outcome := fault(random, make(random))) is not None:
            outcomes.append(outcome)
    assert sum(outcomes) >= 0.95 * trials
