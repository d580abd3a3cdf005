"""Turns an unexpected exception into a log entry and one short dialog."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from lightsout_qt import __version__
from lightsout_qt.i18n import tr
from lightsout_qt.ui.dialogs.dialog import tell

_LOG_BYTES = 200_000


class CrashReporter:
    """An exception hook. Without one, Qt only prints what a slot raises."""

    def __init__(self, settings: Path) -> None:
        self._log = settings.with_name(f"{settings.stem}-errors.log")
        self._seen: set[str] = set()
        self.window: QWidget | None = None

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # A fault in painting comes back with every frame, so each place is told of once.
        place = "".join(traceback.format_tb(trace))
        if place in self._seen:
            return
        self._seen.add(place)
        report = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(report)
        if log := self._write(report):
            text = tr("Something went wrong. The details are in:") + f"\n\n{log}"
        else:
            text = tr("Something went wrong, and no log could be written.") + f"\n\n{error!r}"
        box = tell(self.window, text)
        if not self.window:
            box.exec()

    def _write(self, report: str) -> Path | None:
        versions = f"{__version__}, Qt {qVersion()}, {platform.platform()}"
        entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Lights Out {versions}\n{report}\n"
        with suppress(OSError):
            too_long = self._log.exists() and self._log.stat().st_size > _LOG_BYTES
            with self._log.open("w" if too_long else "a", encoding="utf-8") as file:
                file.write(entry)
            return self._log
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(
                "w", encoding="utf-8", prefix="lightsout-", suffix=".log", delete=False
            ) as spare,
        ):
            spare.write(entry)
            return Path(spare.name)
        return None
