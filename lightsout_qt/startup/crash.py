"""Turns an unexpected exception into a log entry and one short dialog."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from lightsout_qt import __version__
from lightsout_qt.ui.dialogs.dialog import tell
from lightsout_qt.ui.text.i18n import tr

_LOG_BYTES = 200_000


def report_crash(
    error: BaseException, settings: Path, window: QWidget | None, seen: set[str]
) -> None:
    # A fault in painting comes back with every frame, so each place is told of once.
    place = "".join(traceback.format_tb(error.__traceback__))
    if place in seen:
        return
    seen.add(place)
    report = "".join(traceback.format_exception(error))
    if sys.stderr:
        sys.stderr.write(report)
    if log := _write(settings.with_name(f"{settings.stem}-errors.log"), report):
        text = tr("Something went wrong. The details are in:") + f"\n\n{log}"
    else:
        text = tr("Something went wrong, and no log could be written.") + f"\n\n{error!r}"
    box = tell(window, text)
    if not window:
        box.exec()


def _write(log: Path, report: str) -> Path | None:
    versions = f"{__version__}, Qt {qVersion()}, {platform.platform()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Lights Out {versions}\n{report}\n"
    with suppress(OSError):
        too_long = log.exists() and log.stat().st_size > _LOG_BYTES
        with log.open("w" if too_long else "a", encoding="utf-8") as file:
            file.write(entry)
        return log
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", prefix="lightsout-", suffix=".log", delete=False
        ) as spare,
    ):
        spare.write(entry)
        return Path(spare.name)
    return None
