"""Finding a known game, a preset or a saved puzzle by its name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.games import KnownGame
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.files.known_games import search_games
from lightsout_qt.screens.solve.phrases import puzzle_title, unwired_text
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.i18n import say, tr, written_date
from lightsout_qt.widgets.names import preset_texts

_LONGEST_NAME = 100
"""No game's name has this many characters, so a longer text need not be searched for."""


class Found(NamedTuple):
    """A puzzle that can be opened, with the words and the board that stand for it in a list."""

    title: str
    detail: str
    sample: Board
    puzzle: SavedPuzzle


def find_games(text: str) -> list[Found]:
    """The known games and presets that `text` finds, first those whose titles have its words."""
    games = [_game(game) for game in search_games(text, say)]
    presets = [preset for preset in _presets() if _matches(text, preset.title)]
    return sorted(games + presets, key=lambda found: not _matches(text, found.title))


def find_saved(text: str, puzzles: Iterable[SavedPuzzle]) -> list[Found]:
    """The saved puzzles that `text` finds. One that was renamed is still found by its game."""
    return [
        _saved(puzzle)
        for puzzle in puzzles
        if _matches(text, f"{puzzle.name} {puzzle_title(puzzle.state, '')}")
    ]


def names_a_game(text: str) -> bool:
    """Whether a text is a known game's name, and so not a board."""
    is_words = len(text) < _LONGEST_NAME and "\n" not in text and any(map(str.isalpha, text))
    return is_words and bool(search_games(text, say))


def _matches(text: str, title: str) -> bool:
    return all(_begins_a_word(word, title.casefold()) for word in text.casefold().split())


def _begins_a_word(start: str, title: str) -> bool:
    if not start.isascii():
        return start in title  # Scripts without spaces have no words to begin.
    return bool(re.search(rf"(?<!\w){re.escape(start)}", title))


def _game(game: KnownGame) -> Found:
    return _blank(say(game.title), "", EditorState.of_game(game))


def _presets() -> list[Found]:
    presets = []
    texts = preset_texts()
    for key, rules in PRESETS.items():
        name, detail = texts[key]
        state = EditorState.of(Board(rules, (0,) * rules.size))
        presets.append(_blank(f"{tr('Lights Out')}: {name}", detail, state))
    return presets


def _blank(title: str, detail: str, state: EditorState) -> Found:
    """A puzzle with no lamps entered yet. Its sample has a mix of states, to show how they look."""
    rules = state.rules
    cells = tuple((lamp * lamp + lamp // 2) % rules.states for lamp in range(rules.size))
    return Found(title, detail, Board(rules, cells), SavedPuzzle(state))


def _saved(puzzle: SavedPuzzle) -> Found:
    state = puzzle.state
    details = []
    if state.game and puzzle.name:
        details.append(say(state.game.title))
    if puzzle.day:
        details.append(written_date(puzzle.day))
    if state.unwired:
        details.append(unwired_text(state))
    return Found(puzzle_title(state, puzzle.name), " · ".join(details), state.board, puzzle)
