"""What Explorer shows under Properties, Details. Used by the spec, on Windows."""

from PyInstaller.utils.win32 import versioninfo

from product import COPYRIGHT, NAME, PUBLISHER, VERSION
from windows.installer import four_numbers

US_ENGLISH = 0x0409
UNICODE = 1200


def version_resource(command: str) -> versioninfo.VSVersionInfo:
    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": command,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{command}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = versioninfo.StringTable(
        f"{US_ENGLISH:04X}{UNICODE:04X}",
        [versioninfo.StringStruct(key, value) for key, value in strings.items()],
    )
    numbers = four_numbers(VERSION)
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
        ],
    )
