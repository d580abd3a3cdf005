"""The desktop entry and the AppStream record, in every language."""

from collections.abc import Callable
from datetime import date
from xml.etree import ElementTree

from languages import ENGLISH, TRANSLATIONS, Language
from product import APPLICATION_ID, PACKAGE, PUBLISHER, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND

DESKTOP_FILE = f"{PACKAGE}.desktop"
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
        f"Exec={WINDOW_COMMAND}",
        f"Icon={PACKAGE}",
    ]
    return "\n".join(lines) + "\n"


def appstream_record(released: date) -> str:
    def add(
        parent: ElementTree.Element, tag: str, text: str | None = None, **attributes: str
    ) -> ElementTree.Element:
        element = ElementTree.SubElement(parent, tag, attributes)
        element.text = text
        return element

    def add_translated(parent: ElementTree.Element, tag: str, phrase: Phrase) -> None:
        add(parent, tag, phrase(ENGLISH))
        for language in TRANSLATIONS:
            add(parent, tag, phrase(language)).set("xml:lang", language.locale)

    component = ElementTree.Element("component", type="desktop-application")
    add(component, "id", APPLICATION_ID)
    add(component, "metadata_license", "MIT")
    add(component, "project_license", "MIT")
    add_translated(component, "name", lambda language: language.name)
    add_translated(component, "summary", lambda language: language.summary)
    add_translated(add(component, "description"), "p", lambda language: language.description)
    add(component, "developer_name", PUBLISHER)
    add(component, "launchable", DESKTOP_FILE, type="desktop-id")
    provides = add(component, "provides")
    add(provides, "binary", WINDOW_COMMAND)
    add(provides, "binary", TERMINAL_COMMAND)
    add(component, "content_rating", type="oars-1.1")
    add(add(component, "releases"), "release", version=VERSION, date=released.isoformat())
    ElementTree.indent(component)
    return ElementTree.tostring(component, encoding="unicode", xml_declaration=True) + "\n"
