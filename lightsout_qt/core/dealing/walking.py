"""Boards for rules in which order or direction matters, made by walking back from the goal.

A selection from a shortest solution may not be playable here. But the end of one is, and it is
still a shortest solution. So one deep board gives a board of every minimum up to its own.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from lightsout_qt.core.dealing import MOST_SECONDS, Deal
from lightsout_qt.core.puzzle.board import Board, Move, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck, Solution, TimedOut, solve
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.solution import moves_for

_WALKS = 500
_LONGEST_WALK = 200
_WALKS_A_RETREAT = 12
"""One in so many walks that get no deeper is followed by a retreat, out of a dead end."""
_RANDOM_DRAWS = 20


def last_presses(deal: Deal, count: int) -> Deal:
    """What is left of a deal once all but `count` presses of its solution have been made."""
    solution = deal.solution
    made = deal.minimum - count
    rest = Solution.of(solution.moves[made:], True, solution.solutions, ordered=solution.ordered)
    return Deal(deal.board.press_all(solution.moves[:made]), rest)


def walk_to(
    goal: Board,
    wanted: int,
    random: SeededRandom,
    cancelled: CancelCheck | None,
    stride: int = _LONGEST_WALK,
) -> Deal:
    """A random board with a minimum of `wanted`, or else the deepest that turned up. The minimum
    is checked after at most `stride` moves."""
    budget = Budget(MOST_SECONDS, cancelled=cancelled)
    now = Deal(goal, solve(goal, cancelled=cancelled))
    best = now
    for _ in range(_WALKS):
        if best.minimum == wanted or not stride or not budget.allows_more():
            break
        length = min(wanted - now.minimum, stride)
        board, moves = _walk_back(now, length, random)
        if not moves:  # No move leads to the goal.
            break
        found = _proven(board, moves, cancelled)
        if found is None:
            stride = length // 2
        elif found.minimum > now.minimum:
            now = found
            best = max(best, now, key=lambda deal: deal.minimum)
        elif random.below(_WALKS_A_RETREAT) == 0:
            now = last_presses(now, random.below(now.minimum + 1))
        elif found.minimum == now.minimum:
            now = found
    return best


def draw_any(goal: Board, random: SeededRandom, cancelled: CancelCheck | None) -> Deal | None:
    """Any unsolved board that has a solution, all equally likely. None if they are too rare, or
    too hard to prove."""
    rules = goal.rules
    with suppress(TimedOut):
        for _ in range(_RANDOM_DRAWS):
            counts = ((cell, random.below(rules.states)) for cell in rules.wiring.pressable)
            board = goal.take_back(*(cell for cell, times in counts for _ in range(times)))
            if (solution := solve(board, cancelled=cancelled)).presses:
                return Deal(board, solution) if solution.shortest else None
    return None


def _walk_back(start: Deal, length: int, random: SeededRandom) -> tuple[Board, list[Move]]:
    """Take back random moves, if possible ones that cancel no other. Gives the way to the goal."""
    board = start.board
    moves = list(start.solution.moves)
    rules = start.board.rules
    for _ in range(length):
        made = Counter(moves)
        shuffled = random.sample(len(rules.moves), len(rules.moves))
        choices = [rules.moves[index] for index in shuffled]
        choices.sort(key=lambda move: _cancels(move, made, rules))
        for move in choices:
            earlier = board.take_back(move)
            if earlier.allows(move):
                moves.insert(0, move)
                board = earlier
                break
    return board, moves


def _cancels(move: Move, made: Counter[Move], rules: Rules) -> bool:
    """Whether one more of this move would undo a move that was made, or go the long way round."""
    if made[~move] or rules.ends is Ends.STOP:
        return made[~move] > 0
    return len(moves_for(cell_of(move), (made[move] + 1) * direction_of(move), rules)) <= made[move]


def _proven(board: Board, moves: list[Move], cancelled: CancelCheck | None) -> Deal | None:
    """The board with its shortest solution, given that `moves` is a solution."""
    rules = board.rules
    if rules.states == 2 and rules.ends is Ends.WRAP:
        # It needs no search if it is as short as it could be with every press allowed.
        free = solve(Board(replace(rules, only=Only.ANY), board.cells), cancelled=cancelled)
        if free.shortest and free.minimum == len(moves):
            return Deal(board, Solution.of(moves, True, None, ordered=True))
    with suppress(TimedOut):
        if (solution := solve(board, cancelled=cancelled)).shortest:
            return Deal(board, solution)
    return None
