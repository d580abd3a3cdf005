"""The pages in `resources/help/`, in English."""

import tomllib
from typing import NamedTuple

from lightsout_qt.files.resources import resource


class Block(NamedTuple):
    """A paragraph or a row of a page. Its heading, term and text are translated."""

    heading: str = ""
    term: str = ""
    """The name, question or action that the block is about."""
    text: str = ""
    keys: str = ""
    """The names of keys that are the same in every language."""
    insert: str = ""
    """The name of something that the dialog makes and puts under the text, such as pictures."""


def help_page(name: str) -> list[Block]:
    """The blocks of `resources/help/NAME.toml`."""
    page = tomllib.loads(resource(f"help/{name}.toml").read_text(encoding="utf-8"))
    return [Block(**fields) for fields in page["blocks"]]
