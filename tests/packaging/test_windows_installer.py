import re
from pathlib import Path

import pytest

from product import PACKAGING
from tools import write_text
from windows.installer import four_numbers, language_lines, removal_lines


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.0.0", (1, 0, 0, 0)), ("1.12rc1", (1, 12, 0, 0)), ("2.3.4.dev5", (2, 3, 4, 0))],
)
def test_any_version_becomes_four_numbers(version: str, numbers: tuple[int, ...]) -> None:
    assert four_numbers(version) == numbers


def test_the_uninstaller_names_each_file_before_its_folder(tmp_path: Path) -> None:
    for name in ("game.exe", "lib/deep/a$b.dll"):
        write_text(tmp_path / name, "")
    assert removal_lines(tmp_path) == [
        r'Delete "$INSTDIR\lib\deep\a$$b.dll"',
        r'RMDir "$INSTDIR\lib\deep"',
        r'RMDir "$INSTDIR\lib"',
        r'Delete "$INSTDIR\game.exe"',
    ]


@pytest.mark.parametrize("language", ["ENGLISH", "PORTUGUESEBR", "UKRAINIAN"])
def test_each_language_has_exactly_the_strings_that_the_wizard_uses(language: str) -> None:
    script = (PACKAGING / "windows/installer.nsi").read_text(encoding="utf-8")
    defined = re.findall(rf"LangString (\w+) \${{LANG_{language}}}", "\n".join(language_lines()))
    assert set(defined) == set(re.findall(r"\$\((\w+)\)", script))
