"""Translation. Templates must be literals, so that `scripts/translations.py` can find them."""

import re
from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QObject, QTranslator

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.files.resources import resource
from lightsout_qt.storage.preferences import LOCALES

CONTEXT = "LightsOut"


def tr(template: str, /, **values: object) -> str:
    """A text in the player's language, or in English where it has no translation."""
    return QCoreApplication.translate(CONTEXT, template).format(**values)


def tr_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A text whose form depends on `count`, which takes the place of `%n`."""
    text = QCoreApplication.translate(CONTEXT, plural, None, count)
    if count == 1 and text == plural.replace("%n", "1"):
        text = singular.replace("%n", "1")
    return text.format(**values)


def say(message: Message) -> str:
    """A message of the core, translated."""
    values = {name: _in_words(value) for name, value in message.values.items()}
    if isinstance(message, Counted):
        return tr_count(message.singular, message.template, message.count, **values)
    return tr(message.template, **values)


def paragraph(sentences: Iterable[str]) -> str:
    """Whole sentences, one after another. A full-width stop brings its own space."""
    return re.sub("(?<=[。！？]) ", "", " ".join(sentences))


def in_sentence(name: str) -> str:
    """A name that starts with a common noun, as it is written in the middle of a sentence."""
    locale = QLocale()
    keeps_capitals = locale.language() == QLocale.Language.German
    return name if keeps_capitals else locale.toLower(name[:1]) + name[1:]


def written_date(day: date, pattern: str = "") -> str:
    """A date in the player's language: by a Qt date format, or else as the day and the month."""
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern or tr("d MMMM"))


def _in_words(value: object) -> object:
    if isinstance(value, date):
        return written_date(value)
    return say(value) if isinstance(value, Message) else value


def system_language() -> str:
    """The first of the system's languages that the game has, and of its region if it can."""
    ours = {language: QLocale(locale) for language, locale in LOCALES.items()}
    tags = QLocale.system().uiLanguages()
    # Qt adds shortened tags, and the bare "zh" of Taiwan's list would mean Simplified Chinese.
    chosen = (tag for tag in tags if not any(other.startswith(f"{tag}-") for other in tags))
    for wanted in map(QLocale, chosen):
        if readable := [each for each in ours if _written_alike(ours[each], wanted)]:
            return max(readable, key=lambda each: ours[each].territory() == wanted.territory())
    return "en"


def _written_alike(one: QLocale, other: QLocale) -> bool:
    return (one.language(), one.script()) == (other.language(), other.script())


class Translators(QObject):
    """Our messages and Qt's own, in one language at a time."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ours = QTranslator(self)
        self._qts = QTranslator(self)

    def use(self, language: str) -> None:
        """Switch to a language of `LOCALES`, or to "system"."""
        language = system_language() if language == "system" else language
        locale = LOCALES[language]
        # The system's own locale knows the region's way of writing dates and numbers.
        is_native = _written_alike(QLocale.system(), QLocale(locale))
        QLocale.setDefault(QLocale.system() if is_native else QLocale(locale))
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._qts, f"qtbase_{locale}.qm", qt_folder),
            (self._ours, f"{locale}.qm", str(resource("translations"))),
        ):
            QCoreApplication.removeTranslator(translator)
            if language != "en" and translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
