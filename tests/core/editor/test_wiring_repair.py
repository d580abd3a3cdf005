import random
from itertools import product

import pytest

from lightsout_qt.core.editor.wiring_repair import Change, explain, single_changes
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Cancelled

LOCK = Rules.row(4, states=7, backward=True, ends="stop").with_goal([3] * 4)
LINKS = {0: {0: 1, 1: -1, 2: -1}, 1: {1: 1}, 2: {1: 1, 2: 1}, 3: {0: 1, 1: -1, 2: -1, 3: 1}}
STATUES = {0: [0, 1, 3], 1: [0, 1, 2], 2: [1, 2, 5], 3: [0, 3], 4: [4, 5], 5: [2, 4, 5]}


def changed(rules, cell, lamp, steps):
    presses = {own: rules.steps(own) for own in range(rules.size)}
    presses[cell][lamp] = steps
    return rules.with_steps(presses)


def any_wiring(chance):
    ends = chance.choice(["wrap", "stop"])
    rules = Rules.row(3, states=chance.randint(2, 5), backward=chance.random() < 0.5, ends=ends)
    rules = rules.with_goal(chance.choice(["off", "on", "equal"]))
    links = {own: {lamp: chance.choice([-1, 0, 0, 1]) for lamp in range(3)} for own in range(3)}
    rules = rules.with_steps(links)
    return Board(rules, [chance.randrange(rules.states) for _ in range(3)])


def reaches_the_goal(board):
    reached, known = [board], {board.cells}
    for now in reached:
        for after in (now.press_all([move]) for move in now.allowed_moves()):
            if after.cells not in known:
                known.add(after.cells)
                reached.append(after)
    return any(each.solved for each in reached)


def test_one_press_that_moved_a_further_lamp_is_certain():
    game = Rules.row(6).wired(STATUES)
    start = Board(changed(game, 2, 5, 0), (0,) * 6)
    found = explain(start, [2], Board(game, start.cells).press(2).cells)
    assert (found.repairs, found.certain) == ([(2, (Change(5, 0, 1),), game)], True)


def test_any_of_several_presses_may_be_wrong_and_the_latest_is_named_first():
    start = Board(Rules.row(4).wired({lamp: [lamp] for lamp in range(3)} | {"A": [0, 3]}), (0,) * 4)
    found = explain(start, [0, 1, 2, 1], (1, 0, 1, 1))
    # Two presses of lamp 1 cancel out, whatever they change.
    assert ([repair.cell for repair in found.repairs], found.certain) == ([2, 0], False)


def test_a_link_that_goes_the_other_way_is_found_from_presses_back():
    game = LOCK.with_steps(LINKS)
    start = Board(changed(game, 0, 2, 1), (4, 2, 3, 3))
    found = explain(start, [~0, ~0], Board(game, start.cells).press_all([~0, ~0]).cells)
    assert (found.repairs, found.certain) == ([(0, (Change(2, 1, -1),), game)], True)


def test_a_press_that_the_lock_refused_points_to_a_link_to_a_pin_at_a_stop():
    game = LOCK.with_steps(LINKS)
    start = Board(changed(game, 0, 2, 0), (2, 3, 0, 3))
    found = explain(start, [0], start.cells)
    assert (found.repairs, found.certain) == ([(0, (Change(2, 0, -1),), game)], False)


def test_a_missed_press_is_not_blamed_on_the_wiring():
    start = Board(Rules(5, 5), (0,) * 25)
    found = explain(start, [3, 12], start.press(3).cells)
    assert (found.repairs, found.miscounted) == ([], 12)


def test_two_steps_that_look_alike_are_both_offered():
    start = Board(Rules.row(3, states=4).wired({0: [0], 1: [1, 2], 2: [0, 2]}), (0, 0, 0))
    found = explain(start, [0, 0], (2, 2, 0))
    assert [repair.changes for repair in found.repairs] == [((1, 0, 1),), ((1, 0, -1),)]
    assert not found.certain


def test_lamps_that_agree_or_that_no_press_explains_need_no_repair():
    start = Board(LOCK.with_steps(LINKS), (3, 3, 3, 3))
    assert explain(start, [1], (3, 4, 3, 3)).repairs == []
    assert explain(start, [1, 1], (3, 5, 3, 4)) == ([], False, None)


def test_the_true_wiring_is_always_among_the_explanations():
    chance, tried = random.Random(1), 0
    while tried < 150:
        start = now = any_wiring(chance)
        wrong = changed(
            start.rules, chance.randrange(3), chance.randrange(3), chance.randint(-1, 1)
        )
        believed, moves = Board(wrong, start.cells), []
        for _ in range(chance.randint(1, 5)):
            if allowed := [move for move in now.allowed_moves() if believed.allows(move)]:
                moves.append(chance.choice(allowed))
                now, believed = now.press_all(moves[-1:]), believed.press_all(moves[-1:])
        if now.cells != believed.cells:
            tried += 1
            found = explain(Board(wrong, start.cells), moves, now.cells)
            assert start.rules in [repair.rules for repair in found.repairs]
            assert not found.certain or len(found.repairs) == 1


def test_the_single_changes_are_those_that_brute_force_finds():
    chance, tried = random.Random(2), 0
    while tried < 40:
        board = any_wiring(chance)
        if reaches_the_goal(board):
            continue
        tried, rules = tried + 1, board.rules
        steps = range(-1, 2) if rules.ordered else range(rules.states)
        every = {changed(rules, *change) for change in product(range(3), range(3), steps)}
        found = single_changes(board, seconds=60)
        listed = {repair.rules for repair in found.repairs}
        assert listed >= {each for each in every if reaches_the_goal(Board(each, board.cells))}
        assert all(reaches_the_goal(Board(each, board.cells)) for each in listed)
        assert found.complete


def test_the_search_says_when_time_ran_out_and_can_be_cancelled():
    board = Board(Rules(5, 5), (1,) + (0,) * 24)
    assert single_changes(board, seconds=0) == ([], False)
    calls = iter(range(10**6))
    with pytest.raises(Cancelled):
        single_changes(board, lambda: next(calls) > 20, seconds=60)
    with pytest.raises(Cancelled):
        explain(board, [0], (0,) * 25, cancelled=lambda: True)
