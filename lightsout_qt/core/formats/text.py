"""From the bytes of a file to text that is safe to show."""

import re
import unicodedata

from lightsout_qt.core.messages import InputError

MAX_BYTES = 8 * 1024 * 1024

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "cp932", "gb18030", "cp949"),
)
_NOT_TEXT = "[\x00-\x06\x0e-\x19\ud800-\udfff]"
_INVISIBLE = r"""(?x)
    \x1b\[[0-9;?]{0,20}[@-~] | \x1b\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\)  # Terminal commands
    | [\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]  # Controls, but not line ends
    | [\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufe0e\ufe0f\u20e3]  # Marks of no width
"""
_TYPOGRAPHY = str.maketrans("“”„‘’–—−│┃║", '"""\'\'---|||')


def too_large(limit: int = MAX_BYTES) -> InputError:
    """The refusal of more bytes than that."""
    return InputError("This is over {limit} MB, too large for a board.", limit=limit >> 20)


def to_text(data: bytes | str) -> str:
    """The text of a file or a paste, without its control characters."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if not isinstance(data, str):
        import chardet  # It is slow to load, and pasted text needs none of it.

        encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
        data = data.decode(encoding or "utf-8", "replace")
    if re.search(_NOT_TEXT, data):
        raise InputError(
            "This is not plain text. Save the board as a text file, or paste its rows."
        )
    return re.sub(_INVISIBLE, "", data)


def printable(text: str) -> str:
    """One line with no control characters, for a name or a quotation."""
    return re.sub(r"[^\S ]", " ", re.sub(_INVISIBLE, "", text))


def plain(text: str) -> str:
    """Undo what word processors and East Asian keyboards do to digits, spaces and punctuation."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).splitlines())
