"""What the Finder and the Dock are told about the app."""

from pathlib import Path

from languages import ENGLISH, LANGUAGES
from product import APPLICATION_ID, COPYRIGHT, EXTENSION, MEDIA_TYPE, NAME, VERSION, WINDOW_COMMAND

# The oldest release that the pinned wheels are tagged for.
MINIMUM_MACOS = "13.0"
PUZZLE_TYPE = f"{APPLICATION_ID}.puzzle"


def info_plist() -> dict[str, object]:
    """PyInstaller adds the icon's name and the package type."""
    return {
        "CFBundleIdentifier": APPLICATION_ID,
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleExecutable": WINDOW_COMMAND,
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": [_language_tag(language.locale) for language in LANGUAGES],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": ENGLISH.file_kind,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [PUZZLE_TYPE],
            }
        ],
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        # PyInstaller would hide the app from the Dock, since it also holds a terminal command.
        "LSBackgroundOnly": False,
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": MINIMUM_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": PUZZLE_TYPE,
                "UTTypeDescription": ENGLISH.file_kind,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [EXTENSION],
                    "public.mime-type": [MEDIA_TYPE],
                },
            }
        ],
    }


def write_translated_names(resources: Path) -> None:
    for language in LANGUAGES:
        folder = resources / f"{_language_tag(language.locale)}.lproj"
        folder.mkdir()
        lines = [f'{key} = "{language.name}";\n' for key in ("CFBundleName", "CFBundleDisplayName")]
        lines.append(f'"{ENGLISH.file_kind}" = "{language.file_kind}";\n')
        (folder / "InfoPlist.strings").write_text("".join(lines), encoding="utf-16")


def _language_tag(locale: str) -> str:
    """Apple names Chinese by its script, and not by its region."""
    return {"zh_CN": "zh-Hans", "zh_TW": "zh-Hant"}.get(locale, locale.replace("_", "-"))
