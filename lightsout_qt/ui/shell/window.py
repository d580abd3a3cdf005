"""The main window: menus and a stage, rebuilt when the language changes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar

from lightsout_qt.play.session import Session
from lightsout_qt.resources import resource
from lightsout_qt.ui.shell.commands import Commands
from lightsout_qt.ui.shell.menus import build_menus
from lightsout_qt.ui.shell.navigation import Stage
from lightsout_qt.ui.shell.notice import Notice
from lightsout_qt.ui.style.look import Look, smallest_window
from lightsout_qt.ui.text.i18n import Translators, tr

if TYPE_CHECKING:
    from lightsout_qt.ui.shell.sound import Sounds


class Window(QMainWindow):
    def __init__(self, session: Session, language: str | None = None) -> None:
        """`language` holds for this window only, until the player chooses another."""
        super().__init__()
        self.session, self._store = session, session.store
        self.sounds: Sounds | None = None
        self._translators = Translators(self)
        self._translators.use(language or self._store.preferences.language)
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self.setAcceptDrops(True)
        self.setMinimumSize(smallest_window())
        if not self.restoreGeometry(QByteArray(bytes.fromhex(self._store.recall("geometry")))):
            self.resize((smallest_window() * 1.43).boundedTo(self.screen().availableSize() * 0.92))
        self.look = Look(self._store, self)
        self._build()
        later = Qt.ConnectionType.QueuedConnection
        self._store.language_chosen.connect(self._change_language, later)
        self._store.file.troubled.connect(self.report_troubles, later)
        session.model.pressed.connect(self._play_sound)

    def report_troubles(self) -> None:
        troubles = self._store.file.troubles
        while troubles:
            self.stage.add_notice(Notice(*troubles.pop(0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.current.leave()
        self.session.cancel_searches()
        if self.sounds:
            self.sounds.close()
        self._store.remember("geometry", bytes(self.saveGeometry().data()).hex())
        self._store.file.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText() or event.mimeData().hasUrls():
            # Never a move, which would take the file or the text from where it was.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.commands.importer.take(event.mimeData())

    def _build(self) -> None:
        self.setWindowTitle(tr("Lights Out"))
        self.setMenuBar(QMenuBar(self))
        self.named_actions = build_menus(self.menuBar())
        self.stage = Stage(self.look, self, self.session, self.named_actions)
        self.commands = Commands(self.stage, self.look, self.session, self.named_actions)
        self.setCentralWidget(self.stage)
        self.stage.current.take_focus()

    def _change_language(self) -> None:
        screen = self.stage.name
        self.stage.show_play()
        self._translators.use(self._store.preferences.language)
        self._build()
        self.stage.open(screen)

    def _play_sound(self) -> None:
        if self._store.preferences.sound:
            from lightsout_qt.ui.shell import sound

            self.sounds = self.sounds or sound.Sounds()
            self.sounds.play(sound.WIN if self.session.model.game.won else sound.PRESS)
