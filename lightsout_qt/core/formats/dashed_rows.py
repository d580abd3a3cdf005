"""Rows that start with a dash, such as `-x-/xxx/-x-`, which a command would take for a flag."""

import re
from collections.abc import Sequence

_FLAG_OR_NUMBER = re.compile(r"-|--?[A-Za-z][\w.-]*(=.*)?|-\d*\.?\d+", re.ASCII | re.DOTALL)
_ONE_ROW = re.compile(r"[-._xXoO1]{3,}")


def protect_dashed_rows(arguments: Sequence[str]) -> list[str]:
    """Indent such rows. The board reader ignores the space."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    protected = [f" {text}" if _is_dashed_rows(text) else text for text in arguments[:end]]
    return [*protected, *arguments[end:]]


def _is_dashed_rows(text: str) -> bool:
    if not text.startswith("-") or text[1:].isdigit():
        return False
    return bool(_ONE_ROW.fullmatch(text)) or not _FLAG_OR_NUMBER.fullmatch(text)
