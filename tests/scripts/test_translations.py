import re

import pytest

from scripts.translations import (
    FOLDER,
    TRANSLATED,
    compile_to,
    plural_forms,
    source_messages,
    translations,
    untranslated,
)

HOW_TO_FIX = "Run `python -m scripts.translations`, and translate what is unfinished."


def gaps(text):
    return sorted(re.findall(r"\{.*?\}|%n|&", text))


@pytest.mark.parametrize("locale", TRANSLATED)
def test_every_message_is_translated_and_none_is_outdated(locale):
    found, wanted, count = translations(locale), source_messages(), plural_forms(locale)
    assert untranslated(locale) == [], HOW_TO_FIX
    assert found.keys() == wanted.keys(), HOW_TO_FIX
    for source, (_, plural) in wanted.items():
        forms = [form.text for form in found[source]] if plural else [found[source].text]
        assert len(forms) == (count if plural else 1), source
        assert all(form and gaps(form) == gaps(source) for form in forms), source


@pytest.mark.parametrize("locale", TRANSLATED)
def test_the_compiled_file_is_current(locale, tmp_path):
    compile_to(locale, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == (FOLDER / f"{locale}.qm").read_bytes(), (
        HOW_TO_FIX
    )


@pytest.mark.parametrize(("locale", "count"), [("zh_TW", 1), ("pt_BR", 2), ("uk", 3), ("ar", 6)])
def test_a_languages_plural_forms_are_counted(locale, count):
    assert plural_forms(locale) == count
