"""The games in `resources/games/`, by their IDs and by their names."""

from collections.abc import Callable
from functools import cache

from lightsout_qt.core.games import KnownGame, search
from lightsout_qt.core.messages import Message
from lightsout_qt.files.resources import resource


@cache
def known_games() -> tuple[KnownGame, ...]:
    """All the games, in the order of their IDs."""
    paths = sorted(resource("games").glob("*.toml"), key=lambda path: path.stem)
    return tuple(KnownGame(path.stem, path.read_text(encoding="utf-8")) for path in paths)


def find_game(id: str) -> KnownGame | None:
    """The game with this ID, if there is one."""
    return next((game for game in known_games() if game.id == id.lower()), None)


def search_games(text: str, say: Callable[[Message], str] = str) -> list[KnownGame]:
    """The games that match, best first, or all for an empty text. `say` translates a title."""
    return search(known_games(), text, say)
