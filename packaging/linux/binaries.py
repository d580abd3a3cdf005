"""What a bundle's binaries need from the system."""

import re
from pathlib import Path

from linux.layout import files
from tools import prefer, run

# The oldest that docs/install.md promises: Ubuntu 22.04's.
OLDEST_GLIBC = (2, 35)
# Qt goes on without this plugin where there is no GTK.
OPTIONAL = "libqgtk3.so"


def essential(bundle: Path) -> list[Path]:
    binaries = (path for path in files(bundle) if path.read_bytes().startswith(b"\x7fELF"))
    return [path for path in binaries if path.name != OPTIONAL]


def system_libraries(bundle: Path) -> dict[str, set[str]]:
    """Each library that is linked to and not bundled, with the symbol versions asked of it."""
    headers = run("objdump", "--private-headers", *essential(bundle), environment={"LC_ALL": "C"})
    needed: dict[str, set[str]] = {name: set() for name in re.findall(r"NEEDED +(\S+)", headers)}
    for name, lines in re.findall(r"required from (\S+):\n((?: +0x.*\n)+)", headers):
        needed.setdefault(name, set()).update(line.split()[-1] for line in lines.splitlines())
    bundled = {path.name for path in bundle.rglob("*")}
    return {name: needed[name] for name in sorted(needed.keys() - bundled)}


def check_glibc(bundle: Path, strict: bool) -> None:
    versions = " ".join(name for names in system_libraries(bundle).values() for name in names)
    newest = max((int(a), int(b)) for a, b in re.findall(r"GLIBC_(\d+)\.(\d+)", versions))
    shortfall = "This build needs glibc {}.{}, and a release only {}.{}. Build on Debian 12."
    prefer(newest <= OLDEST_GLIBC, shortfall.format(*newest, *OLDEST_GLIBC), strict=strict)
