"""The .tar.gz, which runs from any folder on any recent distribution."""

import platform
import shutil
from pathlib import Path

from linux import binaries, metadata
from product import ICON, PACKAGE, VERSION
from tools import announce, dist_file, run, write_text

# Small X11 helpers that Qt needs and many desktops lack. An archive cannot depend, so it carries.
CARRIED_PACKAGES = (
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-image0",
    "libxcb-keysyms1",
    "libxcb-render-util0",
    "libxcb-util1",
)


def build(bundle: Path, work: Path, strict: bool) -> Path:
    announce("Building the .tar.gz")
    folder = work / "portable" / PACKAGE
    shutil.copytree(bundle, folder, symlinks=True)
    for package in CARRIED_PACKAGES:
        carry(package, folder)
    binaries.check_glibc(folder, strict)
    write_text(folder / "_internal" / metadata.DESKTOP_FILE, metadata.desktop_entry())
    write_text(folder / "_internal" / metadata.MEDIA_TYPE_FILE, metadata.media_type())
    shutil.copyfile(ICON, folder / "_internal" / ICON.name)
    shutil.copyfile(Path(__file__).with_name("add-to-menu.sh"), folder / "add-to-menu.sh")
    (folder / "add-to-menu.sh").chmod(0o755)

    archive = dist_file(f"{PACKAGE}-{VERSION}-linux-{platform.machine()}.tar.gz")
    neutral = ["--owner=0", "--group=0", "--mode=go=rX", "--sort=name"]
    run("tar", *neutral, "-czf", archive, "-C", folder.parent, folder.name)
    return archive


def carry(package: str, folder: Path) -> None:
    for path in map(Path, run("dpkg-query", "--listfiles", package).splitlines()):
        # The link, not its target, has the name that programs ask for.
        if path.match("lib*.so.*") and path.is_symlink():
            shutil.copyfile(path, folder / "_internal" / path.name)
    shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / "licences" / f"{package}.txt")
