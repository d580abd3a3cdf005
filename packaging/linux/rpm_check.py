"""Install the .rpm with rpm itself, on the minimal Debian, for want of a Fedora."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from linux import rpm
from linux.clean_system import CleanSystem, sudo
from product import PACKAGE
from tools import Argument, PackagingError, require, run


@contextmanager
def installed(system: CleanSystem, package: Path) -> Iterator[None]:
    def manage(*arguments: Argument) -> str:
        return sudo("rpm", "--root", system.root, "--dbpath", "/var/lib/rpm", *arguments)

    try:
        complaint = manage("--install", "--test", package)
    except PackagingError as error:
        complaint = str(error)
    require("libEGL.so.1" in complaint, f"The .rpm does not ask for its libraries:\n{complaint}")
    with tempfile.TemporaryDirectory() as folder:
        manage("--install", _description_of(system, Path(folder)))
    manage("--install", package)
    _run_triggers(system)
    yield
    manage("--verify", PACKAGE)
    manage("--erase", PACKAGE)
    _run_triggers(system)


def _description_of(system: CleanSystem, folder: Path) -> Path:
    """An empty package that provides what the system's libraries do, as rpm's own tool sees it."""
    libraries = [path for path in system.root.glob("usr/lib/*/l*.so.*") if not path.is_symlink()]
    tool = Path(run("rpm", "--eval", "%_rpmconfigdir").strip(), "elfdeps")
    provided = {*run(tool, "--provides", *libraries).split(), rpm.FONTS[0]}
    lines = ["Name: system", "Version: 1", "Release: 1", "Summary: -", "License: -"]
    lines += [*(f"Provides: {each}" for each in sorted(provided)), "%description", "%files", ""]
    return rpm.from_spec("\n".join(lines), folder / "tree")


def _run_triggers(system: CleanSystem) -> None:
    """Where rpm is at home, these tools' own packages do this."""
    system.run_as_root("update-mime-database", "/usr/share/mime")
    system.run_as_root("update-desktop-database")
