"""The known games that a board may be from, and what choosing one does to the puzzle."""

from collections.abc import Iterable
from dataclasses import replace

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules


def fitting_games(
    state: EditorState, games: Iterable[KnownGame]
) -> list[tuple[KnownGame, Variant]]:
    """Each game that has the board's lamps and states, with the size in which it does.

    Those with the picture's colours come first, and then those with the board's goal.
    """
    fitting = []
    for game in games:
        for variant in game.variants:
            if _has_places(state.rules, game, variant.board.rules) and _has_states(state, variant):
                fitting.append((game, variant))
                break
    return sorted(fitting, key=lambda each: _likelihood(state, each[1]), reverse=True)


def _likelihood(state: EditorState, variant: Variant) -> tuple[bool, bool]:
    same_goal = variant.board.rules.named_goal is state.rules.named_goal
    if not state.picture:
        return False, same_goal
    from lightsout_qt.core.picture.renumbering import shows_colours_of  # This loads numpy.

    return shows_colours_of(state.picture.reading, variant.appearance), same_goal


def with_game(state: EditorState, game: KnownGame, variant: Variant) -> EditorState:
    """The same lamps and picture under a game's rules, with the colours numbered as it does."""
    rules = variant.board.rules
    if Ask.HOLES in game.asks:
        rules = replace(rules, holes=state.rules.holes, goal=rules.goal[:1] * state.rules.size)
    cells = state.board.cells
    picture = state.picture
    if picture:
        # This loads numpy, which Solve does not need until there is a picture.
        from lightsout_qt.core.picture.renumbering import numbered_as

        reading = numbered_as(picture.reading, [(variant.appearance, rules.states)])
        state_of = dict(zip(picture.reading.board.cells, reading.board.cells, strict=True))
        cells = tuple(state_of.get(lamp, lamp) for lamp in cells)
        picture = replace(picture, reading=reading)
    look = replace(variant.appearance, columns=state.appearance.columns)
    progress = SolutionProgress(Board(rules, cells))
    return EditorState(progress, appearance=look, game=game, picture=picture)


def _has_places(ours: Rules, game: KnownGame, theirs: Rules) -> bool:
    same_size = (ours.form, ours.rows, ours.columns) == (theirs.form, theirs.rows, theirs.columns)
    same_holes = ours.holes == theirs.holes or Ask.HOLES in game.asks
    return same_size and same_holes and ours.spans == theirs.spans


def _has_states(state: EditorState, variant: Variant) -> bool:
    """A picture of digits or arrows may show only some of its game's states."""
    states = variant.board.rules.states
    style = state.appearance.style
    if state.picture and style in (Style.NUMBERS, Style.ARROWS):
        return style is variant.appearance.style and state.rules.states <= states
    return state.rules.states == states
