"""The main window: the menus and the content, and the events that only a window gets."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QMainWindow, QMenuBar

from lightsout_qt.app.menus import Menus
from lightsout_qt.app.trouble_texts import closing_question, trouble_sentence
from lightsout_qt.app.window_commands import WindowCommands
from lightsout_qt.app.window_content import WindowContent
from lightsout_qt.files.resources import resource
from lightsout_qt.screens.routes import GAME
from lightsout_qt.session.session import Session
from lightsout_qt.storage.troubles import Trouble
from lightsout_qt.widgets.i18n import Translators, tr
from lightsout_qt.widgets.keys import trigger_by_place
from lightsout_qt.widgets.window_style import WindowStyle, first_window, smallest_window

if TYPE_CHECKING:
    from lightsout_qt.app.sound import Sounds


class MainWindow(QMainWindow):
    """The window of one session."""

    def __init__(self, session: Session, language: str | None = None) -> None:
        """`language` holds for this window only, until the player chooses another."""
        super().__init__()
        self.session = session
        self._store = session.store
        self.sounds: Sounds | None = None
        self._may_lose_work = False
        self._translators = Translators(self)
        self._translators.use(language or self._store.preferences.language)
        self.setWindowTitle(tr("Lights Out"))
        self.setWindowIcon(QIcon(str(resource("icon.svg"))))
        self.setAcceptDrops(True)
        self.setMinimumSize(smallest_window())
        geometry = QByteArray(bytes.fromhex(self._store.remembered.geometry))
        if not self.restoreGeometry(geometry):
            self.resize(first_window(self.screen().availableSize()))
        self.window_style = WindowStyle(self._store, self)
        self.setMenuBar(QMenuBar(self))
        self.menus = Menus(self.menuBar())
        self.content = WindowContent(
            self, self.window_style, session, self.menus.actions.__getitem__
        )
        self.navigator = self.content.navigator
        self.commands = WindowCommands(self.navigator, self.menus, self.window_style, session)
        self.setCentralWidget(self.content)
        self.navigator.current.take_focus()

        escape = QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self)
        escape.activated.connect(lambda: self.navigator.current.escape())
        self.menus.refused.connect(lambda reason: self.navigator.current.note(reason))
        later = Qt.ConnectionType.QueuedConnection
        self._store.language_chosen.connect(self._change_language, later)
        self._store.troubled.connect(self.report_troubles, later)
        self._store.saving_resumed.connect(self._end_unsaved_notice)
        self.navigator.changed.connect(self._report_view)
        session.model.pressed.connect(self._play_sound)

    def report_troubles(self) -> None:
        """Show a banner for each trouble with stored data that has not been told yet."""
        troubles = self._store.troubles
        while troubles:
            self.content.add_notice(trouble_sentence(*troubles.pop(0)))

    def close_anyway(self) -> None:
        """Close with no question, even if something cannot be saved."""
        self._may_lose_work = True
        self.close()

    def changeEvent(self, event: QEvent) -> None:
        is_attention = event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange)
        if is_attention and self.isVisible():
            self._report_view()
            self.content.refresh()  # It may be another day by now.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not trigger_by_place(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.window_style.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.navigator.current.leave()
        self.session.cancel_searches()
        self.session.watch(in_view=False)
        geometry = bytes(self.saveGeometry().data()).hex()
        self._store.remember(geometry=geometry, followed=self.navigator.followed_key)
        self._store.save()
        if self._store.failure and self._store.unsaved and not self._may_lose_work:
            event.ignore()
            self.navigator.rebuild()  # The screen was left above, so that it would save its work.
            self._ask_before_losing(self._store.failure)
        elif self.sounds:
            self.sounds.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasText() or data.hasUrls() or data.hasImage():
            # Never a move, which would take the file or the text from where it was.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.commands.importer.take(event.mimeData())

    def _ask_before_losing(self, failure: OSError) -> None:
        from lightsout_qt.widgets.dialog import ask  # Qt's dialogs are slow to load.

        answers = {tr("Save and quit"): self.close, tr("Quit without saving"): self.close_anyway}
        ask(self, closing_question(self._store.unsaved, failure), answers)

    def _end_unsaved_notice(self) -> None:
        self.content.remove_notice(trouble_sentence(Trouble.UNSAVED, self._store.path))

    def _report_view(self) -> None:
        """Tell the session whether the player can see the board, since only then time runs."""
        has_attention = self.isActiveWindow() and not self.isMinimized()
        self.session.watch(in_view=has_attention and self.navigator.route is GAME)

    def _change_language(self) -> None:
        self._translators.use(self._store.preferences.language)
        self.setWindowTitle(tr("Lights Out"))
        self.window_style.refresh()
        self.menus.retranslate()
        self.content.places.retranslate()
        self.navigator.rebuild()

    def _play_sound(self) -> None:
        if self._store.preferences.sound:
            from lightsout_qt.app import sound

            self.sounds = self.sounds or sound.Sounds()
            self.sounds.play(sound.WIN if self.session.model.game.won else sound.PRESS)
