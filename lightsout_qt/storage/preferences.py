"""The player's preferences, and the values that each may take."""

from typing import NamedTuple

LANGUAGES = {"en": "English", "pt": "Português (Brasil)", "uk": "Українська"}

CHOICES = {
    "theme": ("system", "light", "dark"),
    "language": ("system", *LANGUAGES),
    "high_contrast": ("false", "true"),
    "reduced_motion": ("false", "true"),
    "sound": ("false", "true"),
}


class Preferences(NamedTuple):
    theme: str = "system"
    language: str = "system"
    high_contrast: bool = False
    reduced_motion: bool = False
    sound: bool = False
