"""Compile installer.nsi around a bundle."""

import os
import re
import shutil
import sys
from pathlib import Path, PureWindowsPath

import product
from languages import LANGUAGES
from tools import PackagingError, require, run, write_text


def find_makensis() -> str | None:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual_folder)


def install_nsis_on_windows() -> None:
    if find_makensis():
        return
    if shutil.which("choco"):
        run("choco", "install", "nsis", "--yes")
    else:
        require(shutil.which("winget"), "Install NSIS 3, then run this again.")
        run("winget", "install", "--exact", "--id", "NSIS.NSIS", "--source", "winget")


def build(bundle: Path, icons: Path, version: str, output: Path) -> Path:
    makensis = find_makensis()
    if not makensis:
        raise PackagingError("NSIS is not installed.")
    definitions = {
        "NAME": product.NAME,
        "PACKAGE": product.PACKAGE,
        "PUBLISHER": product.PUBLISHER,
        "COPYRIGHT": product.COPYRIGHT,
        "WINDOW_COMMAND": product.WINDOW_COMMAND,
        "TERMINAL_COMMAND": product.TERMINAL_COMMAND,
        "EXTENSION": product.EXTENSION,
        "FILE_TYPE": product.WINDOWS_FILE_TYPE,
        "VERSION": version,
        "VERSION_NUMBERS": ".".join(map(str, four_numbers(version))),
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "BUNDLE_FILES": bundle / "*",
        "ICON": icons / "icon.ico",
        "WIZARD_PICTURE": icons / "wizard.bmp",
        "OUTPUT": output,
    }
    lines = [f'!define {name} "{value}"' for name, value in definitions.items()]
    lines += _macro("Languages", language_lines())
    lines += _macro("RemoveInstalledFiles", removal_lines(bundle))
    generated = write_text(bundle.with_suffix(".nsh"), "\n".join(lines) + "\n")
    # Debian's Wine runs only 64-bit programs, and the NSIS for Windows makes only 32-bit ones.
    # Releases are built under Wine.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    options = ["-V2", "-WX", f"-XTarget {target}", f"-DGENERATED={generated}"]
    script = Path(__file__).with_suffix(".nsi")
    run(makensis, *options, script, environment={"LC_ALL": "C.UTF-8"})
    return output


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four, with no letters: 1.2rc1 becomes 1.2.0.0."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def language_lines() -> list[str]:
    lines = []
    for language in LANGUAGES:
        strings = {
            "GameName": language.name,
            "NameInASentence": language.name_in_a_sentence,
            "ChooseAFolder": language.choose_a_folder,
            "FileKind": language.file_kind,
            "Summary": language.summary,
            "Description": language.description,
            "CloseTheGame": language.close_the_game,
            "FolderIsReadOnly": language.folder_is_read_only,
            "WindowsIsTooOld": language.windows_is_too_old,
        }
        number = f"${{LANG_{language.nsis_name.upper()}}}"
        lines.append(f"!insertmacro MUI_LANGUAGE {language.nsis_name}")
        lines += [f'LangString {key} {number} "{_escape(text)}"' for key, text in strings.items()]
    return lines


def removal_lines(bundle: Path) -> list[str]:
    """Remove each file by name, and each folder after its contents, if it is then empty."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = _escape(str(PureWindowsPath(path.relative_to(bundle))))
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def _macro(name: str, body: list[str]) -> list[str]:
    return [f"!macro {name}", *body, "!macroend"]


def _escape(text: str) -> str:
    return text.replace("$", "$$").replace('"', '$\\"')
