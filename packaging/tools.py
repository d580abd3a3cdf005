"""Running commands, and the folders that a build works in."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

from product import ROOT

# Outside the checkout, so that every clone shares the downloads.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lightsout-qt-packaging"
WORK = ROOT / "build"
DIST = ROOT / "dist"

Argument = str | Path


class PackagingError(Exception):
    """A build cannot go on, or a package is not as it should be."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise PackagingError(complaint)


def prefer(condition: object, shortfall: str, *, strict: bool) -> None:
    """What a release must have, and a build for one's own use can do without."""
    require(condition or not strict, shortfall)
    if not condition:
        print(f"Note: {shortfall}", flush=True)


def announce(step: str) -> None:
    print(f"== {step}", flush=True)


def run(
    *command: Argument,
    cwd: Path | None = None,
    environment: Mapping[str, str] | None = None,
    timeout: float = 1800,
) -> str:
    """Run a command and return its standard output. It is silent unless it fails."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words,
        cwd=cwd,
        env={**os.environ, **(environment or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
    require(
        result.returncode == 0,
        f"{result.stdout}{result.stderr}\nExit code {result.returncode} from: {' '.join(words)}",
    )
    return result.stdout


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write_text(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    return path


def copy_file(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)


def dist_file(name: str) -> Path:
    """A place for a package, cleared so that a failed build cannot leave an old one there."""
    DIST.mkdir(exist_ok=True)
    (DIST / name).unlink(missing_ok=True)
    return DIST / name


def require_smaller(package: Path, megabytes: int) -> None:
    size = package.stat().st_size / 1e6
    require(size < megabytes, f"{package.name} is {size:.1f} MB; the limit is {megabytes} MB.")


def cached(name: str, recipe: object, fill: Callable[[Path], object]) -> Path:
    """A folder that `fill` has completed. It is made again when the recipe changes."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    finished = folder / ".finished"
    if not finished.exists():
        announce(f"Fetching {name}")
        fill(empty_folder(folder))
        finished.touch()
    return folder


def has_micromamba() -> bool:
    return bool(shutil.which("micromamba"))


def conda_forge(name: str, *packages: str, platform: str | None = None) -> Path:
    """A folder with these packages from conda-forge in it."""

    def install(folder: Path) -> None:
        require(has_micromamba(), f"Install micromamba: {name} comes from conda-forge.")
        options = ["--yes", "--override-channels", "--channel", "conda-forge"]
        options += ["--platform", platform] if platform else []
        run("micromamba", "create", *options, "--prefix", folder / "prefix", *packages)

    return cached(name, (packages, platform), install) / "prefix"
