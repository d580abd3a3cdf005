"""Gather the licences of all that a bundle holds. Run by the freezer, whose wheels they are."""

import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from platform import python_version

from product import NAME, ROOT, VERSION
from tools import PackagingError, empty_folder, require, write_text

# Qt's wheels carry no licence texts, so they are kept here.
TEXTS = Path(__file__).parent / "licence_texts"
WHEELS = ("numpy", "miniaudio", "cffi", "chardet", "pyinstaller")


def python_licence() -> Path:
    prefix = Path(sys.base_prefix)
    library = Path(sysconfig.get_path("stdlib"))
    for path in (library / "LICENSE.txt", prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt"):
        if path.exists():
            return path
    raise PackagingError(f"The Python in {prefix} has no licence file.")


def wheel_licence(wheel: metadata.Distribution) -> str:
    """All of a wheel's licence files as one text, the main one first."""
    files = [
        file
        for file in wheel.files or []
        if file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"
    ]
    require(files, f"The {wheel.name} wheel has no licence file.")
    files.sort(key=lambda file: (len(file.parts), file))
    return "\n".join(
        f"==== {'/'.join(file.parts[2:])}\n\n{file.read_text(encoding='utf-8')}" for file in files
    )


def write_licences(folder: Path) -> None:
    empty_folder(folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "lights-out.txt")
    shutil.copyfile(python_licence(), folder / "python.txt")
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True)
    # Only the freezer has PyInstaller.
    wheels = [wheel for name in WHEELS for wheel in metadata.distributions(name=name)]
    for wheel in wheels:
        write_text(folder / f"{wheel.name}.txt", wheel_licence(wheel))
    overview = (TEXTS / "README.txt").read_text(encoding="utf-8")
    overview = overview.format(
        game=f"{NAME} {VERSION}",
        qt=metadata.version("PySide6_Essentials"),
        python=python_version(),
        wheels="\n".join(f"{wheel.name} {wheel.version}: {wheel.name}.txt" for wheel in wheels),
    )
    write_text(folder / "README.txt", overview)


if __name__ == "__main__":
    write_licences(Path(sys.argv[1]))
