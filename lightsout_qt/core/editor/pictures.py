"""What a picture does to the puzzle in Solve, and the corrections of its reading."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.settings import with_states
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reading import ReadPicture
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import CancelCheck, TimedOut, solve

# Each try is a search, and together they must end within about two seconds.
_MOST_DOUBTS_TRIED = 12
_SECONDS_A_TRY = 0.1
# More suggestions than this would be guesses that nobody reads.
_MOST_MISREADINGS = 3


class Misreading(NamedTuple):
    """One lamp that may be in another state, or two states that may be the other way round."""

    lamp: int | None
    states: tuple[int, int]
    """As it was read, and as it may be."""

    def corrected(self, state: EditorState) -> EditorState:
        if self.lamp is None:
            return swapped(state, *self.states)
        cells = list(state.board.cells)
        cells[self.lamp] = self.states[1]
        return state.using(Tool.LIGHTS).with_lamps(tuple(cells))


def with_picture(
    state: EditorState | None, picture: ReadPicture, *, same_game: bool
) -> EditorState:
    """The puzzle in a picture, under the rules that were chosen in `state` if it fits them."""
    bare = picture.reading.board
    seen = picture.reading.appearance
    if state and (same_game or not _has_other_states(state, bare.rules)):
        for rules, appearance in _chosen_rules(state, bare.rules, same_game=same_game):
            # Named colours were matched to one of the game's sizes, and mean others in the rest.
            has_other_names = seen.names and state.game and seen.names != appearance.names
            if fits(bare, rules) and not has_other_names:
                was_read = appearance == _read_appearance(state)
                look = seen if was_read or appearance.style is Style.LAMPS else appearance
                return replace(
                    state.using(Tool.LIGHTS),
                    progress=SolutionProgress(Board(rules, bare.cells)),
                    appearance=replace(look, columns=seen.columns),
                    recorded=state.recorded if rules == state.rules else frozenset(),
                    picture=picture,
                )
    return replace(EditorState.of(bare, seen), picture=picture)


def _has_other_states(state: EditorState, read: Rules) -> bool:
    """Whether an earlier picture gave another number of states, which the player never chose."""
    if state.game or not state.picture:
        return False
    return state.picture.reading.board.rules.states != read.states


def with_states_from(state: EditorState, picture: ReadPicture) -> EditorState:
    """With the lamps of a fresh reading, and as many states as it has."""
    states = picture.reading.board.rules.states
    if states != state.rules.states:
        state = replace(state.changed(lambda board: with_states(board, states)), game=None)
    return with_picture(state, picture, same_game=True)


def fits(bare: Board, rules: Rules) -> bool:
    """Whether the rules have these lamps, and enough states."""
    same_places = (rules.frame.lines, rules.spans) == (bare.rules.frame.lines, bare.rules.spans)
    return same_places and rules.describes(bare.cells)


def places_to_keep(state: EditorState) -> Rules | None:
    """The rules on show, unless their holes may differ in the next picture."""
    if state.game:
        return None if state.asks(Ask.HOLES) else state.rules
    if state.picture and not state.picture.reading.holes_given:
        return None
    return state.rules


def chosen_looks(state: EditorState, places: Rules) -> list[tuple[Appearance, int]]:
    """The look and the states of each of the rules that a picture of these places may take."""
    if state.appearance == _read_appearance(state):
        return []
    blank = Board(places, (0,) * places.size)
    chosen = _chosen_rules(state, places, same_game=False)
    return [(look.fitted(rules), rules.states) for rules, look in chosen if fits(blank, rules)]


def _read_appearance(state: EditorState) -> Appearance | None:
    """The look that was only read from a picture. Names always come from the player."""
    if state.game or not state.picture:
        return None
    read = state.picture.reading.appearance
    return None if read.names else read


def _chosen_rules(
    state: EditorState, places: Rules, *, same_game: bool
) -> Iterator[tuple[Rules, Appearance]]:
    """The rules that a picture may take, the likeliest first.

    They are those on show, the known game's other sizes, and the same shape on its places.
    """
    rules = state.rules
    yield rules, state.appearance
    for variant in state.game.variants if state.game else ():
        yield variant.board.rules, variant.appearance
    same_size = (rules.rows, rules.columns) == (places.rows, places.columns)
    is_general = rules.shape is not Shape.MATRIX and len(set(rules.goal)) == 1
    is_next_level = same_game and not state.game
    if is_general and rules.form is places.form and (same_size or is_next_level):
        with suppress(InputError):
            goal = rules.goal[:1] * places.size
            moved = replace(
                rules,
                goal=goal,
                rows=places.rows,
                columns=places.columns,
                spans=places.spans,
                holes=places.holes,
            )
            yield moved, state.appearance


def reordered(state: EditorState, order: Sequence[int]) -> EditorState:
    """With the picture's colours as other states: `order` lists the present ones anew."""
    assert state.picture
    reading = state.picture.reading.with_states(state.rules.states).reordered(order)
    # Digits and arrows that are put in another order are no longer ours.
    was_read = state.appearance == _read_appearance(state)
    return replace(
        state.with_lamps(tuple(map(order.index, state.board.cells))),
        picture=replace(state.picture, reading=reading),
        appearance=reading.appearance if was_read else state.appearance,
    )


def moved_earlier(state: EditorState, colour: int) -> EditorState:
    """With a colour read one state earlier. The first goes to the end, which keeps the cycle."""
    if colour > 0:
        return swapped(state, colour, colour - 1)
    return reordered(state, [*range(1, state.rules.states), 0])


def swapped(state: EditorState, one: int, other: int) -> EditorState:
    """With two of the picture's colours exchanged."""
    order = list(range(state.rules.states))
    order[one] = other
    order[other] = one
    return reordered(state, order)


def doubts(state: EditorState) -> dict[int, int]:
    """The doubtful lamps that are still as they were read, each with its next likeliest state."""
    if not state.picture or state.progress.made:
        return {}
    reading = state.picture.reading
    cells = state.board.cells
    return {
        lamp: other
        for lamp, other in reading.doubts
        if cells[lamp] == reading.board.cells[lamp] and other < state.rules.states
    }


def misreadings(state: EditorState, cancelled: CancelCheck) -> tuple[Misreading, ...]:
    """The likeliest corrections of the reading that would make an unsolvable board solvable."""
    if not state.picture or state.progress.made:
        return ()
    lamps = islice(doubts(state).items(), _MOST_DOUBTS_TRIED)
    guesses = [Misreading(lamp, (state.board.cells[lamp], other)) for lamp, other in lamps]
    guesses += (Misreading(None, pair) for pair in combinations(range(state.rules.states), 2))

    def helps(guess: Misreading) -> bool:
        with suppress(TimedOut):
            board = guess.corrected(state).board
            return solve(board, time_limit=_SECONDS_A_TRY, cancelled=cancelled).solvable
        return False

    return tuple(islice(filter(helps, guesses), _MOST_MISREADINGS))
