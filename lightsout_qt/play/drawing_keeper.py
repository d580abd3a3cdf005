"""Saves the drawing at each change, but never holds up a click for the code of a large wiring."""

from PySide6.QtCore import QObject, QTimer

from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.play.worker import Search
from lightsout_qt.storage.drawing import StoredDrawing
from lightsout_qt.storage.store import Store

_PAUSE_MS = 300


class DrawingKeeper(QObject):
    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._stored, self._encoding = StoredDrawing(store), Search(self)
        self._waiting: EditorState | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._encode)

    def load(self) -> EditorState:
        return self._stored.load()

    def keep(self, desk: EditorState) -> None:
        self._waiting = desk
        if self._stored.is_slow_to_save(desk.rules):
            self._encoding.cancel()
            self._pause.start()
        else:
            self.flush()

    def flush(self, code: str = "") -> None:
        self._pause.stop()
        self._encoding.cancel()
        if desk := self._waiting:
            self._waiting = None
            self._stored.save(desk, code)

    def _encode(self) -> None:
        if desk := self._waiting:
            self._encoding.start(lambda _: encode(desk.following.start), self.flush, instant=False)
