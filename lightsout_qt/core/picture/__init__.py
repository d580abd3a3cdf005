"""Reads a board from the pixels of a screenshot or a photograph.

The steps, which `reader` runs, are these: `lattices` finds things that repeat, `survey` decides how
far each repeats, `groups` sorts its lamps by their looks, `candidate` judges it as a board, and
`numbering` says which look is which state. The thresholds are tuned on pictures, and not derived,
so check a change to one with `benchmarks/pictures.py`.

This file only tells pictures from text, and so needs no numpy.
"""

import re

_SIGNATURE = rb"""(?sx)
    \x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF....WEBP | BM....\0{4}
    # HEIF, AVIF, TIFF and JPEG XR cannot be decoded. They are refused as pictures, and not as text.
    | \0...ftyp | II\*\0 | MM\0\* | II\xbc\x01
"""


def is_picture_data(data: bytes) -> bool:
    """Whether these bytes begin as a picture does."""
    return re.match(_SIGNATURE, data) is not None
