"""Translation. Templates must be literals, so that `scripts/translations.py` can find them."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QObject, QTranslator

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.resources import resource

CONTEXT = "LightsOut"
LOCALES = {"en": "en", "pt": "pt_BR", "uk": "uk"}


def tr(template: str, /, **values: object) -> str:
    return QCoreApplication.translate(CONTEXT, template).format(**values)


def tr_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A text whose form depends on `count`, which takes the place of `%n`."""
    text = QCoreApplication.translate(CONTEXT, plural, None, count)
    if count == 1 and text == plural.replace("%n", "1"):
        text = singular.replace("%n", "1")
    return text.format(**values)


def say(message: Message) -> str:
    values = {name: _in_words(value) for name, value in message.values.items()}
    if isinstance(message, Counted):
        return tr_count(message.singular, message.template, message.count, **values)
    return tr(message.template, **values)


def _in_words(value: object) -> object:
    if isinstance(value, date):
        return QLocale().toString(QDate(value.year, value.month, value.day), tr("d MMMM"))
    return say(value) if isinstance(value, Message) else value


def system_language() -> str:
    wanted = (name.replace("_", "-").split("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LOCALES), "en")


class Translators(QObject):
    """Our messages and Qt's own, in one language at a time."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ours, self._qts = QTranslator(self), QTranslator(self)

    def use(self, language: str) -> None:
        language = system_language() if language == "system" else language
        locale = LOCALES[language]
        # The system's own locale knows the region's way of writing dates and numbers.
        is_native = QLocale.system().language() == QLocale(locale).language()
        QLocale.setDefault(QLocale.system() if is_native else QLocale(locale))
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._qts, f"qtbase_{locale}.qm", qt_folder),
            (self._ours, f"{locale}.qm", str(resource("translations"))),
        ):
            QCoreApplication.removeTranslator(translator)
            if language != "en" and translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
