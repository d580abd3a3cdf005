"""Undo and redo, by going back to an earlier desk."""

from dataclasses import dataclass, replace
from typing import Self

from lightsout_qt.core.editor.state import EditorState

_MOST_KEPT = 200


@dataclass(frozen=True)
class History:
    now: EditorState
    past: tuple[EditorState, ...] = ()
    undone: tuple[EditorState, ...] = ()

    def then(self, desk: EditorState) -> Self:
        """Taking up another tool or choosing a switch is not a step to undo."""
        if desk.following is self.now.following:
            return self.amended(desk)
        return type(self)(desk, (*self.past, self.now)[-_MOST_KEPT:])

    def amended(self, desk: EditorState) -> Self:
        return replace(self, now=desk)

    def undo(self) -> Self:
        if not self.past:
            return self
        return type(self)(self.past[-1], self.past[:-1], (self.now, *self.undone))

    def redo(self) -> Self:
        if not self.undone:
            return self
        return type(self)(self.undone[0], (*self.past, self.now), self.undone[1:])
