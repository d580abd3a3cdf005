"""The last release's packages, built from the git history by that release's own scripts."""

import shutil
import sys
import tempfile
from pathlib import Path

from product import ROOT
from tools import PackagingError, cached, run

COMMIT = "32e7207"


def package(pattern: str, *target: str) -> Path:
    """The file that `dev.py package TARGET` made then."""

    def build(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch)
            try:
                run("git", "archive", "--output", source / "source.tar", COMMIT, cwd=ROOT)
            except PackagingError as error:
                raise PackagingError(f"{error}\nThis takes a clone with all its history.") from None
            run("tar", "-xf", "source.tar", cwd=source)
            run(sys.executable, "dev.py", "package", *target, cwd=source, timeout=3600)
            shutil.copy(next(source.glob(f"dist/{pattern}")), folder)

    return next(cached(f"release-{COMMIT}-{target[0]}", target, build).glob(pattern))
