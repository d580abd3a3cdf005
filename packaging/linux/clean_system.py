"""A throwaway, minimal Debian with no Python, entered with chroot."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from self_test import PATIENCE_SECONDS, Launcher
from tools import Argument, cached, run

RELEASE = "bookworm"
PLAYER = "player"
HOME = PurePosixPath("/home", PLAYER)
EXCHANGE = PurePosixPath("/mnt")
_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"
# The mounts are in a namespace that ends with the command, so none can outlive it.
_ENTER = """
    root=$1 exchange=$2; shift 2
    mount -t proc proc "$root/proc" && mount --bind "$exchange" "$root/mnt" &&
    exec chroot "$root" "$@"
"""


@dataclass(frozen=True)
class CleanSystem:
    root: Path
    exchange: Path  # A folder of this machine that the system sees as EXCHANGE.

    def run_as_root(self, *command: str, timeout: float = 1800) -> str:
        enter = ["unshare", "--mount", "sh", "-c", _ENTER, "sh", str(self.root), str(self.exchange)]
        bare = ["env", "-i", _PATH, "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive"]
        return sudo(*enter, *bare, *command, timeout=timeout)

    def run_as_player(self, *command: str) -> str:
        player = ["setpriv", f"--reuid={PLAYER}", f"--regid={PLAYER}", "--clear-groups"]
        at_home = ["env", f"--chdir={HOME}", f"HOME={HOME}"]
        return self.run_as_root(*player, *at_home, *command, timeout=PATIENCE_SECONDS)

    def receive(self, file: Path) -> str:
        """Copy a file in, and give its path there."""
        shutil.copyfile(file, self.exchange / file.name)
        (self.exchange / file.name).chmod(0o644)
        return str(EXCHANGE / file.name)

    def launcher(self, folder: str, *variables: str) -> Launcher:
        def launch(command: str, *arguments: str) -> str:
            return self.run_as_player("env", *variables, f"{folder}/{command}", *arguments)

        return launch

    def apt(self, *arguments: str) -> None:
        self.run_as_root("apt-get", "--yes", "-o", "Dpkg::Options::=--force-unsafe-io", *arguments)


@contextmanager
def clean_system() -> Iterator[CleanSystem]:
    image = cached("debian", RELEASE, _bootstrap) / "root.tar"
    with _scratch_folder() as scratch:
        system = CleanSystem(scratch / "root", scratch / "exchange")
        system.root.mkdir()
        system.exchange.mkdir()
        system.exchange.chmod(0o777)
        sudo("tar", "-xf", image, "-C", system.root)
        # The image may have been made on another network.
        sudo("cp", "--dereference", "/etc/resolv.conf", "/etc/hosts", system.root / "etc")
        system.run_as_root("useradd", "--create-home", PLAYER)
        system.apt("update")
        yield system


def _bootstrap(folder: Path) -> None:
    with _scratch_folder() as scratch:
        root = scratch / "root"
        sudo("unshare", "--mount", "debootstrap", "--variant=minbase", RELEASE, root)
        sudo("tar", "-cf", folder / "root.tar", "--exclude=*.deb", "-C", root, ".")


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """A temporary folder that root may fill. Not in /tmp, which often forbids device files."""
    folder = Path(tempfile.mkdtemp(prefix="lightsout-", dir="/var/tmp"))
    try:
        yield folder
    finally:
        sudo("rm", "-rf", "--one-file-system", folder)


def sudo(*command: Argument, timeout: float = 1800) -> str:
    return run(*(["sudo"] if os.geteuid() else []), *command, timeout=timeout)
