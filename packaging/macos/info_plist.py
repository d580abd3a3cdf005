"""What the Finder and the Dock are told about the app."""

from pathlib import Path

from languages import LANGUAGES
from product import APPLICATION_ID, COPYRIGHT, NAME, VERSION, WINDOW_COMMAND

# The oldest release that the pinned Qt runs on.
MINIMUM_MACOS = "13.0"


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
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        # PyInstaller would hide the app from the Dock, since it also holds a terminal command.
        "LSBackgroundOnly": False,
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": MINIMUM_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
    }


def write_translated_names(resources: Path) -> None:
    for language in LANGUAGES:
        folder = resources / f"{_language_tag(language.locale)}.lproj"
        folder.mkdir()
        lines = [f'{key} = "{language.name}";\n' for key in ("CFBundleName", "CFBundleDisplayName")]
        (folder / "InfoPlist.strings").write_text("".join(lines), encoding="utf-16")


def _language_tag(locale: str) -> str:
    return locale.replace("_", "-")
