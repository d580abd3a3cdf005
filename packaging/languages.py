"""The game's languages, each with the installers' texts from `texts/`."""

import tomllib
from dataclasses import dataclass

from product import PACKAGING, RESOURCES


@dataclass(frozen=True)
class Language:
    option: str  # The value of the game's --lang.
    locale: str  # As Qt names its own translation.
    nsis_name: str  # NSIS brings the wizard's standard pages under this name.
    name: str
    name_in_a_sentence: str
    generic_name: str
    summary: str
    description: str
    keywords: list[str]
    choose_a_folder: str
    close_the_game: str
    folder_is_read_only: str
    windows_is_too_old: str
    file_kind: str  # What a file manager calls a saved puzzle.


def _language(option: str, locale: str) -> Language:
    texts = tomllib.loads((PACKAGING / "texts" / f"{locale}.toml").read_text(encoding="utf-8"))
    return Language(option, locale, **texts)


_LINES = (RESOURCES / "languages.txt").read_text(encoding="utf-8").splitlines()
LANGUAGES = [_language(*line.split()[:2]) for line in _LINES if line.strip()[:1] not in ("", ";")]
ENGLISH, *TRANSLATIONS = LANGUAGES
