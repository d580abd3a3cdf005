"""The desktop entry, the puzzle file's type and the AppStream record, in every language."""

from collections.abc import Callable
from datetime import date
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from languages import ENGLISH, TRANSLATIONS, Language
from product import (
    APPLICATION_ID,
    EXTENSION,
    MEDIA_TYPE,
    PACKAGE,
    PUBLISHER,
    TERMINAL_COMMAND,
    VERSION,
    WINDOW_COMMAND,
)

DESKTOP_FILE = f"{PACKAGE}.desktop"
MEDIA_TYPE_FILE = f"{PACKAGE}.xml"
APPSTREAM_FILE = f"{APPLICATION_ID}.metainfo.xml"

Phrase = Callable[[Language], str]


def desktop_entry() -> str:
    def translated(key: str, phrase: Phrase) -> list[str]:
        others = [f"{key}[{language.locale}]={phrase(language)}" for language in TRANSLATIONS]
        return [f"{key}={phrase(ENGLISH)}", *others]

    lines = [
        "[Desktop Entry]",
        "Type=Application",
        *translated("Name", lambda language: language.name),
        *translated("GenericName", lambda language: language.generic_name),
        *translated("Comment", lambda language: language.summary),
        *translated("Keywords", lambda language: ";".join(language.keywords) + ";"),
        "Categories=Game;LogicGame;",
        "Terminal=false",
        f"StartupWMClass={WINDOW_COMMAND}",
        f"MimeType={MEDIA_TYPE};",
        f"Exec={WINDOW_COMMAND} %f",
        f"Icon={PACKAGE}",
    ]
    return "\n".join(lines) + "\n"


def media_type() -> str:
    types = Element("mime-info", xmlns="http://www.freedesktop.org/standards/shared-mime-info")
    puzzle = _add(types, "mime-type", type=MEDIA_TYPE)
    _add_translated(puzzle, "comment", lambda language: language.file_kind)
    _add(puzzle, "sub-class-of", type="text/plain")
    _add(puzzle, "icon", name=PACKAGE)
    _add(puzzle, "glob", pattern=f"*.{EXTENSION}")
    return _document(types)


def appstream_record(released: date) -> str:
    component = Element("component", type="desktop-application")
    _add(component, "id", APPLICATION_ID)
    _add(component, "metadata_license", "MIT")
    _add(component, "project_license", "MIT")
    _add_translated(component, "name", lambda language: language.name)
    _add_translated(component, "summary", lambda language: language.summary)
    _add_translated(_add(component, "description"), "p", lambda language: language.description)
    _add(component, "developer_name", PUBLISHER)
    _add(component, "launchable", DESKTOP_FILE, type="desktop-id")
    provides = _add(component, "provides")
    _add(provides, "binary", WINDOW_COMMAND)
    _add(provides, "binary", TERMINAL_COMMAND)
    _add(provides, "mediatype", MEDIA_TYPE)
    _add(component, "content_rating", type="oars-1.1")
    _add(_add(component, "releases"), "release", version=VERSION, date=released.isoformat())
    return _document(component)


def _add(parent: Element, tag: str, text: str | None = None, **attributes: str) -> Element:
    element = ElementTree.SubElement(parent, tag, attributes)
    element.text = text
    return element


def _add_translated(parent: Element, tag: str, phrase: Phrase) -> None:
    _add(parent, tag, phrase(ENGLISH))
    for language in TRANSLATIONS:
        _add(parent, tag, phrase(language)).set("xml:lang", language.locale)


def _document(root: Element) -> str:
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"
