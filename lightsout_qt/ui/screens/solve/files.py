"""Saving the puzzle as a file, and the menu of files to open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from lightsout_qt.core.formats.writer import EXTENSION, as_puzzle_file
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.storage.recent_files import note_recent, recent_files
from lightsout_qt.ui.dialogs.dialog import tell
from lightsout_qt.ui.screens.screen import Host, Screen
from lightsout_qt.ui.text.i18n import tr


def ask_where_to_save(screen: Screen, board: Board) -> None:
    recent = recent_files(screen.session.store)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = str(recent[0].parent) if recent else documents
    dialog = QFileDialog(screen, tr("Save the puzzle"), folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters([f"{tr('Puzzle files')} (*{EXTENSION})", f"{tr('All files')} (*)"])
    dialog.setDefaultSuffix(EXTENSION)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: save(screen, board, name))
    dialog.open()


def save(screen: Screen, board: Board, name: str) -> None:
    """A file of that name is replaced only once the new one is whole."""
    file = QSaveFile(name)
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(as_puzzle_file(board).encode())
        if file.commit():
            note_recent(screen.session.store, name)
            screen.note(tr("Saved as “{name}”.", name=Path(name).name))
            return
    reason = file.errorString()
    tell(screen, tr("“{name}” could not be saved: {reason}", name=name, reason=reason))


def show_file_menu(host: Host, under: QWidget, commands: tuple[str, ...]) -> None:
    menu = QMenu(under)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.addActions([host.action(name) for name in commands])
    menu.addSeparator()
    paths = recent_files(host.session.store)
    names = [path.name for path in paths]
    for path in paths:
        name = path.name if names.count(path.name) == 1 else f"{path.name} ({path.parent.name})"
        action = menu.addAction(name.replace("&", "&&"))
        action.triggered.connect(_opener(host, path))
    if not paths:
        menu.addAction(tr("No recent files")).setEnabled(False)
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def _opener(host: Host, path: Path) -> Callable[[], None]:
    return lambda: host.open_file(str(path))
