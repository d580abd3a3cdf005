"""What a picture does to the puzzle in Solve, and the corrections of its reading."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.settings import with_states
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reading import Question, ReadPicture
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape


class Sighting(NamedTuple):
    """A board in a picture, and what the player has yet to answer about it."""

    picture: ReadPicture
    questions: frozenset[Question]
    same_game: bool = False
    """Whether its lamps look like those of the picture before."""


def new_puzzle(state: EditorState | None, found: Sighting) -> EditorState:
    """The puzzle in a new picture. A wiring that the player entered in `state` is only offered."""
    if not state:
        return _bare_puzzle(found)
    if not state.recorded or state.tool is Tool.RECORD:
        return with_picture(replace(state, offered=None), found)
    puzzle = with_picture(state.another(), found) if state.game else _bare_puzzle(found)
    return puzzle.offering_wiring_of(state)


def with_picture(state: EditorState, found: Sighting) -> EditorState:
    """The puzzle in a picture, under the rules that were chosen in `state` if it fits them."""
    bare = found.picture.reading.board
    seen = found.picture.reading.appearance
    for rules, appearance in chosen_rules(state, bare.rules, same_game=found.same_game):
        # Named colours were matched to one of the game's sizes, and mean others in the rest.
        has_other_names = seen.names and state.game and seen.names != appearance.names
        if fits(bare, rules) and not has_other_names:
            look = seen if appearance.style is Style.LAMPS else appearance
            return replace(
                showing(state.using(Tool.LIGHTS), found),
                progress=SolutionProgress(Board(rules, bare.cells)),
                appearance=replace(look, columns=seen.columns),
                recorded=state.recorded if rules == state.rules else frozenset(),
            )
    return _bare_puzzle(found)


def _bare_puzzle(found: Sighting) -> EditorState:
    reading = found.picture.reading
    return showing(EditorState.of(reading.board, reading.appearance).assumed(), found)


def showing(state: EditorState, found: Sighting) -> EditorState:
    """With the picture behind the board, and its questions open."""
    return replace(state, picture=found.picture, questions=found.questions)


def shows_progress(state: EditorState, found: Sighting) -> bool:
    """Whether a picture is of the puzzle that is being followed, and not of the next one."""
    bare = found.picture.reading.board
    is_over = state.board.solved and bare.cells != state.board.cells
    is_other_game = state.picture and not found.same_game
    is_following = state.tool is Tool.FOLLOW and not is_over
    return is_following and not is_other_game and fits(bare, state.rules)


def with_progress(state: EditorState, found: Sighting) -> EditorState:
    """With the steps ticked off that lead to the picture, or else comparing the two boards."""
    cells = found.picture.reading.board.cells
    if progress := state.progress.caught_up(cells):
        return showing(replace(state, progress=progress), found)
    return showing(replace(state.using(Tool.COMPARE), seen=cells), found)


def with_states_from(state: EditorState, found: Sighting) -> EditorState:
    """With the lamps of a fresh reading, and as many states as it has."""
    states = found.picture.reading.board.rules.states
    if states != state.rules.states:
        state = replace(state.changed(lambda board: with_states(board, states)), game=None)
    return with_picture(state, found._replace(same_game=True))


def is_wiring_offered(state: EditorState) -> bool:
    """Whether the wiring of the puzzle before fits this one, which has none of its own yet."""
    if not state.offered or state.recorded or not state.asks(Ask.WIRING):
        return False
    rules, _ = state.offered
    return fits(state.board, rules)


def with_offered_wiring(state: EditorState) -> EditorState:
    assert state.offered
    rules, recorded = state.offered
    return replace(state.with_board(Board(rules, state.board.cells)), recorded=recorded)


def fits(bare: Board, rules: Rules) -> bool:
    """Whether the rules have these lamps, and enough states."""
    return _same_places(bare.rules, rules) and rules.describes(bare.cells)


def _same_places(one: Rules, other: Rules) -> bool:
    return (one.frame.lines, one.spans) == (other.frame.lines, other.spans)


def chosen_rules(
    state: EditorState, places: Rules, *, same_game: bool
) -> Iterator[tuple[Rules, Appearance]]:
    """The rules that a picture of these places may take, the likeliest first.

    They are those on show, the known game's other sizes, and the same shape on its places.
    What went with the picture of another game is not among them.
    """
    if state.picture and not (same_game or state.game):
        return
    rules = state.rules
    if _same_places(rules, places):
        yield rules, state.appearance
    for _, board, appearance in state.game.variants if state.game else ():
        if _same_places(board.rules, places):
            yield board.rules, appearance
    same_size = (rules.rows, rules.columns) == (places.rows, places.columns)
    is_general = rules.shape is not Shape.MATRIX and len(set(rules.goal)) == 1
    is_next_level = same_game and not state.game
    if is_general and rules.form is places.form and (same_size or is_next_level):
        with suppress(InputError):
            moved = replace(
                rules,
                goal=rules.goal[:1] * places.size,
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
    is_chosen = state.game or state.appearance.names
    return replace(
        state.with_lamps(tuple(map(order.index, state.board.cells))),
        picture=replace(state.picture, reading=reading),
        appearance=state.appearance if is_chosen else reading.appearance,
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


def doubts(state: EditorState) -> tuple[int, ...]:
    """The doubtful lamps that are still as they were read."""
    if not state.picture or state.progress.made:
        return ()
    reading = state.picture.reading
    cells = state.board.cells
    return tuple(lamp for lamp in reading.doubts if cells[lamp] == reading.board.cells[lamp])
