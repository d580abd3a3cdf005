"""Undo and redo in Solve."""

from dataclasses import dataclass, replace
from typing import Self

from lightsout_qt.core.editor.state import EditorState

# A state can hold a picture, so the list needs an end.
_MOST_TO_UNDO = 200


@dataclass(frozen=True)
class History:
    """The state on show, with those that Undo and Redo go to."""

    now: EditorState
    past: tuple[EditorState, ...] = ()
    undone: tuple[EditorState, ...] = ()

    def then(self, state: EditorState) -> Self:
        """After an edit. Taking up another tool or choosing a switch is not a step to undo."""
        if not changes_puzzle(self.now, state):
            return self.amended(state)
        return type(self)(state, (*self.past, self.now)[-_MOST_TO_UNDO:])

    def amended(self, state: EditorState) -> Self:
        """With more in the last step, and no new one."""
        return replace(self, now=state)

    def undo(self) -> Self:
        if not self.past:
            return self
        return type(self)(self.past[-1], self.past[:-1], (self.now, *self.undone))

    def redo(self) -> Self:
        if not self.undone:
            return self
        return type(self)(self.undone[0], (*self.past, self.now), self.undone[1:])


def changes_puzzle(old: EditorState, new: EditorState) -> bool:
    """Whether more differs than the tool and the chosen switch."""
    return (
        new.progress is not old.progress
        or new.picture is not old.picture
        or new.seen not in (None, old.seen)
        or new.questions != old.questions
        or new.recorded != old.recorded
        or new.appearance != old.appearance
        or new.game != old.game
    )
