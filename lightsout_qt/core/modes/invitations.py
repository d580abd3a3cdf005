"""After a win, one line about something that the player has not tried. Each is said once."""

from collections.abc import Iterator

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Link, Place, Remark
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.modes.tables import Changes, Records


def next_invitation(records: Records) -> tuple[Remark | None, Changes]:
    """The line, and the changes that keep it from being said again."""
    for name, remark in _candidates(records):
        if remark and not records.get(key := f"invited/{name}"):
            return remark, {key: "true"}
    return None, {}


def _candidates(records: Records) -> Iterator[tuple[str, Remark | None]]:
    if not records.group("lessons"):
        line = Message("One simple method solves every board.")
        yield "learn", Remark((line,), Link(Message("Teach me"), Place.LEARN))
    for kind, mode in MODES.items():
        yield kind, mode.invitation(records)
    if not records.get("session/drawing"):
        line = Message("Stuck on lights in another game? Solve finds the answer.")
        yield "solve", Remark((line,), Link(Message("Show me"), Place.SOLVE))
