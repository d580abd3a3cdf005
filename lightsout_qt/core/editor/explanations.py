"""Why the player's game looks different from the board in Solve.

Each explanation is a story with one fault in it. It is replayed from the start, and offered if it
ends at the lights that the player has seen.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import chain, islice, permutations, product, starmap
from operator import itemgetter
from typing import NamedTuple

from lightsout_qt.core.editor import pictures
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board, Move, cell_of, move_of, runs
from lightsout_qt.core.puzzle.presets import CUSTOM_SHAPES
from lightsout_qt.core.puzzle.rules import Ends, Form, Rules, Shape
from lightsout_qt.core.solver import CancelCheck, TimedOut, solve
from lightsout_qt.core.solver.budget import stop_if

MOST_OFFERED = 4
_SECONDS_TO_SOLVE = 0.3
# More states than this have too many orders to try.
_MOST_STATES_TO_REORDER = 5

Moves = tuple[Move, ...]


class Fault(Enum):
    """What the player may have done with a step."""

    MISSED = auto()
    CUT_SHORT = auto()
    TOO_OFTEN = auto()
    WRONG_WAY = auto()
    NOT_TICKED = auto()
    EXTRA = auto()


class Slip(NamedTuple):
    """The rules are right, and the player did not press what was ticked off."""

    fault: Fault
    move: Move


class Restart(NamedTuple):
    """The game went back to its first position."""


class OtherRule(NamedTuple):
    """The game has another rule than the one that was assumed."""

    order: tuple[int, ...] | None
    """The picture's states in the order that a press goes through them, if that differs."""


class WrongLink(NamedTuple):
    """A switch moves a lamp by so many steps, and not as the player entered."""

    cell: int
    lamp: int
    steps: int


class Explanation(NamedTuple):
    """A cause, with the start and the presses that lead to what was seen."""

    cause: Slip | Restart | OtherRule | WrongLink
    progress: SolutionProgress

    def accepted(self, state: EditorState) -> EditorState:
        """Following again, from where the game is."""
        if isinstance(self.cause, OtherRule) and self.cause.order:
            state = pictures.reordered(state, self.cause.order)
        return replace(state.using(Tool.FOLLOW), progress=self.progress)


def explain(state: EditorState, cancelled: CancelCheck | None = None) -> tuple[Explanation, ...]:
    """The explanations that fit `state.seen`, likeliest first."""
    assert state.seen
    found = chain(
        _restart(state, state.seen),
        # All slips lead to the same new plan, so one is enough.
        islice(_slips(state.progress, state.seen), 1),
        _other_rules(state, state.seen, cancelled),
        _wrong_links(state, state.seen, cancelled),
    )
    return tuple(islice(found, MOST_OFFERED))


def gone_on(state: EditorState) -> EditorState:
    """Following from the lights that were seen, with nothing explained and no rule changed."""
    return state.with_lamps(state.seen or state.board.cells).using(Tool.FOLLOW)


def _replayed(start: Board, moves: Iterable[Move]) -> SolutionProgress:
    """After these presses. As in a game, one that is refused does nothing."""
    if not start.rules.ordered:
        return SolutionProgress(start, tuple(moves))
    board = start
    made = []
    for move in moves:
        with suppress(InputError):
            board = board.press_all((move,))
            made.append(move)
    return SolutionProgress(start, tuple(made))


def _attempts(progress: SolutionProgress) -> list[Moves]:
    """What the player may have set out to press: the ticks, some of the next step, or all."""
    in_step = 0 if progress.current is None else progress.steps[progress.current].left
    counts = dict.fromkeys([*range(in_step + 1), len(progress.left)])
    return [progress.made + progress.left[:count] for count in counts]


def _differing(board: Board, seen: Sequence[int]) -> list[int]:
    return [lamp for lamp, state in enumerate(board.cells) if state != seen[lamp]]


def _presses_between(board: Board, seen: tuple[int, ...]) -> Iterator[Move]:
    """The single presses that would leave the lights as they were seen."""
    count = len(_differing(board, seen))
    for move in board.rules.moves:
        could_fit = len(board.rules.changed_by(cell_of(move))) == count and board.allows(move)
        if could_fit and board.press_all((move,)).cells == seen:
            yield move


def _restart(state: EditorState, seen: tuple[int, ...]) -> Iterator[Explanation]:
    if seen == state.first_lamps and seen != state.board.cells:
        yield Explanation(Restart(), state.restarted().progress)


def _slips(progress: SolutionProgress, seen: tuple[int, ...]) -> Iterator[Explanation]:
    if seen == progress.position.cells:
        return
    for slip, moves in _possible_slips(progress, seen):
        replayed = _replayed(progress.start, moves)
        if replayed.position.cells == seen:
            yield Explanation(slip, replayed)


def _possible_slips(
    progress: SolutionProgress, seen: tuple[int, ...]
) -> Iterator[tuple[Slip, Moves]]:
    made = progress.made
    for count, move in enumerate(progress.left, 1):
        yield Slip(Fault.NOT_TICKED, move), made + progress.left[:count]
    for attempt in _attempts(progress):
        # A player notices soon, so the last step is the first suspect.
        end = len(attempt)
        for run in reversed(runs(attempt)):
            begin = end - run.times
            for fault, instead in _made_wrongly(progress.start.rules, run.move, run.times):
                yield Slip(fault, run.move), attempt[:begin] + instead + attempt[end:]
            end = begin
    for move in _presses_between(progress.position, seen):
        yield Slip(Fault.EXTRA, move), (*made, move)


def _made_wrongly(rules: Rules, move: Move, times: int) -> Iterator[tuple[Fault, Moves]]:
    yield Fault.MISSED, ()
    for fewer in range(1, times):
        yield Fault.CUT_SHORT, (move,) * fewer
    for more in range(1, times + 1):
        yield Fault.TOO_OFTEN, (move,) * (times + more)
    if rules.two_way:
        yield Fault.WRONG_WAY, (~move,) * times


def _other_rules(
    state: EditorState, seen: tuple[int, ...], cancelled: CancelCheck | None
) -> Iterator[Explanation]:
    """The fewest changes to assumed rules that fit, after the steps or any one further press."""
    if not state.rules_assumed or seen == state.board.cells:
        return
    attempts = _attempts(state.progress)
    changes = sorted(_rule_changes(state, seen), key=lambda change: len(change.differences))
    enough: list[set[tuple[str, object]]] = []
    for rules, order, differences in changes:
        stop_if(cancelled)
        if any(fewer <= differences for fewer in enough):
            continue
        start = Board(rules, tuple(map(order.index, state.progress.start.cells)))
        wanted = tuple(map(order.index, seen))
        ticked = _replayed(start, state.progress.made)
        further = [(*ticked.made, move) for move in _presses_between(ticked.position, wanted)]
        replays = (_replayed(start, moves) for moves in attempts + further)
        if fitting := next((each for each in replays if each.position.cells == wanted), None):
            enough.append(differences)
            if differences:
                yield Explanation(OtherRule(order if _is_shuffled(order) else None), fitting)


class _RuleChange(NamedTuple):
    rules: Rules
    order: tuple[int, ...]
    differences: set[tuple[str, object]]


def _is_shuffled(order: tuple[int, ...]) -> bool:
    return list(order) != sorted(order)


def _rule_changes(state: EditorState, seen: tuple[int, ...]) -> Iterator[_RuleChange]:
    """Every mixture of the common rules, with what sets it apart from those that were assumed."""
    old = state.rules
    is_grid = old.form is Form.GRID and old.rows > 1
    shapes = CUSTOM_SHAPES if is_grid else (old.shape,)
    fewest = max(1, *state.progress.start.cells, *seen, *old.goal) + 1
    orders = [tuple(range(states)) for states in sorted({old.states, fewest})]
    if state.picture and old.states <= _MOST_STATES_TO_REORDER:
        orders += [(0, *rest) for rest in permutations(range(1, old.states))][1:]
    for shape, wrap, itself, order in product(shapes, (False, True), (True, False), orders):
        with suppress(InputError):  # Hexagons and cubes do not wrap.
            rules = replace(old, shape=shape, wrap=wrap, itself=itself, states=len(order))
            names = ("shape", "wrap", "form", "itself", "states")
            differences: set[tuple[str, object]] = {
                (name, getattr(rules, name))
                for name in names
                if getattr(rules, name) != getattr(old, name)
            }
            if _is_shuffled(order):
                differences.add(("order", order))
            yield _RuleChange(rules, order, differences)


def _wrong_links(
    state: EditorState, seen: tuple[int, ...], cancelled: CancelCheck | None
) -> Iterator[Explanation]:
    """The single links that fit, and leave a puzzle that can be solved, as the game's can."""
    if state.rules.shape is not Shape.MATRIX or not state.asks(Ask.WIRING):
        return
    progress = state.progress
    # Only presses that the wiring as it stands cannot account for are evidence against it.
    attempts = [
        moves for moves in _attempts(progress) if progress.start.press_all(moves).cells != seen
    ]
    ways = _ways_recorded(state)
    fitting = []
    for link, rules in _other_links(state, seen):
        stop_if(cancelled)
        starts = [progress.start.cells, *_true_starts(progress.start, link, ways[link.cell])]
        for moves, cells in product(attempts, starts):
            replayed = _replayed(Board(rules, cells), moves)
            if replayed.position.cells == seen:
                oddness = _oddness(state, link, cells, moves)
                fitting.append((oddness, Explanation(link, replayed)))
                break
    for _, explanation in sorted(fitting, key=itemgetter(0)):
        if _may_be_solvable(explanation.progress.position, cancelled):
            yield explanation


def _other_links(state: EditorState, seen: tuple[int, ...]) -> Iterator[tuple[WrongLink, Rules]]:
    """Each link that could be otherwise, with the rules that have it."""
    rules = state.rules
    amounts = (1, -1, 0) if rules.ends is Ends.STOP else range(rules.states)
    # A refused press holds back other lamps too, so there the wrong one may look right.
    lamps = range(rules.size) if rules.ordered else _differing(state.board, seen)
    for cell, lamp, amount in product(rules.wiring.pressable, lamps, amounts):
        steps = rules.steps(cell)
        if amount != steps.get(lamp, 0) and not (state.is_lock and lamp == cell):
            with suppress(InputError):  # The wiring would be past its limits.
                rewired = rules.with_press(cell, steps | {lamp: amount})
                yield WrongLink(cell, lamp, amount), rewired


def _oddness(
    state: EditorState, link: WrongLink, start: tuple[int, ...], moves: Moves
) -> tuple[bool, ...]:
    """What makes a wrong link unlikely, the weightiest first."""
    rules = state.rules
    # Outside locks, two lights mostly change each other or neither does.
    is_one_sided = not state.is_lock and link.steps != rules.steps(link.lamp).get(link.cell, 0)
    was_not_ticked = moves != state.progress.made
    spoilt_the_start = start != state.progress.start.cells
    # Players overlook a lamp that moved more often than they imagine one.
    was_imagined = link.lamp in rules.changed_by(link.cell)
    return is_one_sided, was_not_ticked, spoilt_the_start, was_imagined


def _ways_recorded(state: EditorState) -> list[set[int]]:
    """For each switch, the ways in which it may have been pressed in Record."""
    rules = state.rules
    start = state.progress.start
    unknown = [{1, -1} if rules.two_way else {1}] * rules.cell_count
    if not (state.is_lock and rules.two_way):
        return unknown
    if start.cells == state.first_lamps:
        return [set()] * rules.size  # Its links were entered in the table.
    # One move of each plate led from the first pins to the start.
    fitting = [
        ways
        for ways in product((1, -1), repeat=rules.size)
        if start.take_back(*starmap(move_of, enumerate(ways))).cells == state.first_lamps
    ]
    return list(map(set, zip(*fitting, strict=True))) or unknown


def _true_starts(start: Board, link: WrongLink, ways: set[int]) -> Iterator[tuple[int, ...]]:
    """Where the lamps really were, if the link was got wrong in Record."""
    rules = start.rules
    error = link.steps - rules.steps(link.cell).get(link.lamp, 0)
    for way in ways:
        cells = list(start.cells)
        cells[link.lamp] += way * error
        if rules.ends is Ends.WRAP:
            cells[link.lamp] %= rules.states
        if rules.describes(tuple(cells)):
            yield tuple(cells)


def _may_be_solvable(board: Board, cancelled: CancelCheck | None) -> bool:
    with suppress(TimedOut):
        return solve(board, time_limit=_SECONDS_TO_SOLVE, cancelled=cancelled).solvable
    return True
