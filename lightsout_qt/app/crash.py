"""Turns an unexpected exception into a log entry and one short dialog."""

import platform
import sys
import traceback
from datetime import datetime
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from lightsout_qt import __version__
from lightsout_qt.widgets.dialog import tell
from lightsout_qt.widgets.i18n import tr

_LOG_BYTES = 200_000


def report_crash(
    error: BaseException, settings: Path, window: QWidget | None, reported: set[str]
) -> None:
    """Log an error and tell the player, unless its traceback is among those `reported`."""
    # A fault in painting comes back with every frame, so each place is told of once.
    place = "".join(traceback.format_tb(error.__traceback__))
    if place in reported:
        return
    reported.add(place)
    report = "".join(traceback.format_exception(error))
    if sys.stderr:
        sys.stderr.write(report)
    log = settings.with_name(f"{settings.stem}-errors.log")
    if _write(log, report):
        text = tr("Something went wrong. The details are in:") + f"\n\n{log}"
    else:
        text = tr("Something went wrong, and no log could be written.") + f"\n\n{error!r}"
    box = tell(window, text)
    if not window:
        box.exec()


def _write(log: Path, report: str) -> bool:
    """Add the report to the log. Returns whether that worked."""
    versions = f"{__version__}, Qt {qVersion()}, {platform.platform()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Lights Out {versions}\n{report}"
    try:
        handler = RotatingFileHandler(log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        handler.emit(makeLogRecord({"msg": entry}))
        handler.close()
    except OSError:
        return False
    return True
