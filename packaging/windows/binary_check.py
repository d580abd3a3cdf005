"""Inspect a Windows bundle for faults that running it under Wine would hide. Run by the freezer."""

import re
import sys
from pathlib import Path

import pefile

from product import TERMINAL_COMMAND, VERSION, WINDOW_COMMAND
from tools import require

# The DLLs that the bundle may count on finding in Windows 10, version 1809. Wine has more:
# it has its own Visual C++ runtime, for one.
PART_OF_WINDOWS = re.compile(
    r"""(api-ms-win-.*|advapi32|authz|bcrypt|comctl32|comdlg32|d3d9|d3d11|d3d12|dwmapi|dwrite|dxgi
    |gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|netapi32|ntdll|ole32|oleaut32|propsys|rpcrt4
    |setupapi|shcore|shell32|shlwapi|ucrtbase|uiautomationcore|user32|userenv|uxtheme|version|winmm
    |ws2_32|wtsapi32)\.dll""",
    re.VERBOSE,
)
WINE_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")


def check_libraries(bundle: Path) -> None:
    binaries = [path for path in bundle.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    bundled = {path.name.lower() for path in binaries}
    for path in binaries:
        content = path.read_bytes()
        require(not any(mark in content for mark in WINE_MARKS), f"{path} is Wine's own.")
        require(not PART_OF_WINDOWS.fullmatch(path.name.lower()), f"{path} is part of Windows.")
        binary = _parse(content, "IMAGE_DIRECTORY_ENTRY_IMPORT")
        for entry in getattr(binary, "DIRECTORY_ENTRY_IMPORT", []):
            name = entry.dll.decode().lower()
            require(
                name in bundled or PART_OF_WINDOWS.fullmatch(name),
                f"{path} needs {name}, which is neither in the bundle nor part of Windows.",
            )


def check_program(path: Path, subsystem: str) -> None:
    program = _parse(path.read_bytes(), "IMAGE_DIRECTORY_ENTRY_RESOURCE")
    found = pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem]
    require(found == subsystem, f"{path} is {found}, not {subsystem}.")
    (table,) = next(
        info.StringTable for info in program.FileInfo[0] if info.Key == b"StringFileInfo"
    )
    require(table.entries[b"ProductVersion"].decode() == VERSION, f"{path} has the wrong version.")


def _parse(content: bytes, directory: str) -> pefile.PE:
    binary = pefile.PE(data=content, fast_load=True)
    binary.parse_data_directories([pefile.DIRECTORY_ENTRY[directory]], import_dllnames_only=True)
    return binary


def check(bundle: Path) -> None:
    check_libraries(bundle)
    # The subsystem decides whether Windows opens a console for a program.
    check_program(bundle / f"{WINDOW_COMMAND}.exe", "IMAGE_SUBSYSTEM_WINDOWS_GUI")
    check_program(bundle / f"{TERMINAL_COMMAND}.exe", "IMAGE_SUBSYSTEM_WINDOWS_CUI")


if __name__ == "__main__":
    check(Path(sys.argv[1]))
