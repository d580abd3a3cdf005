"""My puzzles, and which of them is open."""

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.editor.history import changes_puzzle
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.rules import Shape
from lightsout_qt.storage.puzzles import PuzzleFiles, SavedPuzzle

# A free wiring of so many cells is slow to write, so a stroke on it is saved once, at its end.
_MANY_CELLS = 100
_SAVE_PAUSE_MS = 300


class MyPuzzles(QObject):
    """Lists, renames and deletes the saved puzzles, and saves the open one as it is edited."""

    changed = Signal()

    def __init__(self, parent: QObject, files: PuzzleFiles) -> None:
        super().__init__(parent)
        self._files = files
        self.current: SavedPuzzle | None = None
        """The open puzzle, if there is one."""
        self._save_pause = QTimer(self, singleShot=True, interval=_SAVE_PAUSE_MS)
        self._save_pause.timeout.connect(self.save)

    @property
    def name(self) -> str:
        """The name that the player or a file gave to the open puzzle, if any."""
        return self.current.name if self.current else ""

    def all(self) -> list[SavedPuzzle]:
        return self._files.all()

    def load(self, key: str) -> SavedPuzzle | None:
        return self._files.load(key)

    def is_current(self, puzzle: SavedPuzzle) -> bool:
        """Whether a saved puzzle is the open one, and no other window has changed it."""
        current = self._if_open(puzzle)
        return current is not None and current.changed == puzzle.changed

    def rename(self, puzzle: SavedPuzzle | None, name: str) -> None:
        """Renames one of My puzzles, or with None the open one."""
        if puzzle and not self._if_open(puzzle):
            self._files.save(puzzle._replace(name=name))
        elif self.current:
            self.current = self.current._replace(name=name)
            self.save()
        self.changed.emit()

    def delete(self, puzzle: SavedPuzzle) -> None:
        self._files.delete(puzzle.key)
        if self._if_open(puzzle):
            self.current = None
        self.changed.emit()

    def keep(self, old: EditorState, new: EditorState) -> None:
        """Saves an edit. A puzzle joins My puzzles with the first one that changes it."""
        if not self.current or not (self.current.key or changes_puzzle(old, new)):
            return
        self.current = self.current._replace(state=new)
        if new.rules.shape is Shape.MATRIX and new.rules.cell_count > _MANY_CELLS:
            self._save_pause.start()
        else:
            self.save()

    def save(self) -> None:
        self._save_pause.stop()
        if self.current:
            self.current = self._files.save(self.current)

    def flush(self) -> None:
        """Saves at once what was waiting for the end of a stroke."""
        if self._save_pause.isActive():
            self.save()

    def _if_open(self, puzzle: SavedPuzzle) -> SavedPuzzle | None:
        is_open = puzzle.key and self.current and self.current.key == puzzle.key
        return self.current if is_open else None
