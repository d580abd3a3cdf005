"""From the bytes of a file, in any encoding that an editor might use, to plain text."""

import codecs
import re
import unicodedata

from lightsout_qt.core.messages import InputError

MAX_BYTES = 8 * 1024 * 1024

# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\ud800-\udfff]")
# Terminal colours, zero-width and direction marks, emoji styles, and the DOS end-of-file mark.
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u200b-\u200f\u2060\ufeff\ufe0e\ufe0f\u20e3\x1a]")
_TYPOGRAPHY = str.maketrans("“”„‘’–—−│┃║", '"""\'\'---|||')


def too_large() -> InputError:
    return InputError("This is over {limit} MB, too large for a board.", limit=MAX_BYTES >> 20)


def to_text(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise too_large()
    text = data if isinstance(data, str) else _decode(data.rstrip(b"\x1a"))
    if _NOT_TEXT.search(text):
        raise _not_text()
    return text if text.isascii() and text.isprintable() else _INVISIBLE.sub("", text)


def plain(text: str) -> str:
    """Undo what word processors and East Asian keyboards do to digits, spaces and punctuation."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).splitlines())


def _not_text() -> InputError:
    return InputError("This is not plain text. Save the board as a text file, or paste its rows.")


def _decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252", "latin-1"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise _not_text()
