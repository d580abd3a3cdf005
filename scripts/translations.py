"""Bring the `.ts` files up to date with the source, and compile them to `.qm`.

Run it as `python -m scripts.translations`. Qt's own extractor cannot see the messages of the core,
which has no Qt, or those in the journey's chapters, the known games and the help.
"""

import ast
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PySide6.QtCore import QTranslator

from lightsout_qt.files.help_pages import help_page
from lightsout_qt.files.known_games import known_games
from lightsout_qt.session.context import chapter_files, load_journey
from lightsout_qt.storage.preferences import LOCALES
from lightsout_qt.widgets.i18n import CONTEXT

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
TRANSLATED = [locale for language, locale in LOCALES.items() if language != "en"]
# Which argument of each call is the text to translate. A second one is a plural form.
_TEMPLATE_ARGUMENT = {
    "tr": 0,
    "tr_count": 1,
    "Counted": 1,
    "Message": 0,
    "InputError": 0,
}
_MOST_PLURAL_FORMS = 6
_MOST_NAMED = 20
_SEEN_ONLY_IN_A_TERMINAL = ("cli", "api.py")
# These translate what they are given or have read from a data file.
_PASS_TEMPLATES_ON = ("i18n.py", "messages.py", "chapters.py", "games.py", "help.py")


@cache
def source_messages() -> dict[str, tuple[str, bool]]:
    """Each template, with the first file that uses it and whether it has plural forms."""
    messages: dict[str, tuple[str, bool]] = {}
    package = ROOT / "lightsout_qt"
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        name = path.relative_to(package)
        if name.parts[0] not in _SEEN_ONLY_IN_A_TERMINAL:
            for text, plural in _templates(path):
                messages.setdefault(text, (path.relative_to(ROOT).as_posix(), plural))
    for file, text in _texts_in_data_files():
        if text:
            messages.setdefault(text, (f"resources/{file}", False))
    return messages


def _texts_in_data_files() -> Iterator[tuple[str, str]]:
    for path, chapter in zip(chapter_files(), load_journey().chapters, strict=True):
        for message in chapter.texts():
            yield f"journey/{path.name}", message.template
    for game in known_games():
        for message in filter(None, (game.title, game.instruction, game.legend)):
            yield f"games/{game.id}.toml", message.template
    for page in sorted(ROOT.glob("resources/help/*.toml")):
        for block in help_page(page.stem):
            for text in (block.heading, block.term, block.text):
                yield f"help/{page.name}", text


def _templates(path: Path) -> Iterator[tuple[str, bool]]:
    tree = ast.parse(path.read_text(encoding="utf-8"))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", "")
        if function in _TEMPLATE_ARGUMENT:
            template = call.args[_TEMPLATE_ARGUMENT[function]]
            if isinstance(template, ast.Constant):
                yield str(template.value), _TEMPLATE_ARGUMENT[function] == 1
            elif path.name not in _PASS_TEMPLATES_ON:
                raise ValueError(f"{path}:{call.lineno}: a template must be a literal string.")


def translations(locale: str) -> dict[str, Element]:
    """The `translation` element of each message in a `.ts` file, by its source text."""
    path = FOLDER / f"{locale}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findall("translation")[0] for each in messages}


def update(locale: str) -> list[str]:
    """Rewrite one `.ts` file. Returns its messages that are unfinished."""
    known = translations(locale)
    forms = plural_forms(locale)
    root = Element("TS", version="2.1", language=locale, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for text, (file, plural) in source_messages().items():
        message = SubElement(context, "message", {"numerus": "yes"} if plural else {})
        SubElement(message, "location", filename=f"../../{file}")
        SubElement(message, "source").text = text
        message.append(known.get(text, _unfinished(forms if plural else 0)))
    ElementTree.indent(root)
    xml = ElementTree.tostring(root, encoding="unicode")
    content = f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml}\n'
    (FOLDER / f"{locale}.ts").write_bytes(content.encode())
    return untranslated(locale)


def untranslated(locale: str) -> list[str]:
    """The messages of the source that the `.ts` file lacks, or has not finished."""
    found = translations(locale)
    return [text for text in source_messages() if text not in found or found[text].get("type")]


def _unfinished(forms: int) -> Element:
    translation = Element("translation", type="unfinished")
    translation.extend([Element("numerusform") for _ in range(forms)])
    return translation


def compile_to(locale: str, target: Path) -> None:
    _compile(FOLDER / f"{locale}.ts", target)


def plural_forms(locale: str) -> int:
    """How many a language has. Qt does not tell, so this sees how many of them it uses."""
    forms = "".join(f"<numerusform>{form}</numerusform>" for form in range(_MOST_PLURAL_FORMS))
    message = f"<source>n</source><translation>{forms}</translation>"
    context = f'<context><name>c</name><message numerus="yes">{message}</message></context>'
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.ts")
        compiled = Path(folder, "probe.qm")
        source.write_text(f'<TS language="{locale}">{context}</TS>')
        _compile(source, compiled)
        translator = QTranslator()
        translator.load(str(compiled))
        used = {translator.translate("c", "n", None, count) for count in range(200)}
        del translator  # It keeps the file open, which on Windows would keep the folder.
    return len(used)


def _compile(source: Path, target: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    result = subprocess.run([lrelease, source, "-qm", target], capture_output=True, text=True)
    if result.returncode:
        sys.exit(result.stderr)


def main() -> int:
    unfinished = {locale: update(locale) for locale in TRANSLATED}
    for locale, texts in unfinished.items():
        compile_to(locale, FOLDER / f"{locale}.qm")
        print(f"{locale}: {len(texts)} left to translate", *texts[:_MOST_NAMED], sep="\n  ")
    return int(any(unfinished.values()))


if __name__ == "__main__":
    sys.exit(main())
