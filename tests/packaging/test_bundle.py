import json
import re
from importlib import metadata
from pathlib import Path

import pytest

import product
import tools
from bundle import wheels
from bundle.licences import write_licences
from lightsout_qt import __version__
from lightsout_qt.cli import main
from lightsout_qt.core.formats import writer
from self_test import check_terminal


@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("platform", [None, "win_amd64", "macosx_13_0_x86_64"])
def test_every_wheel_that_is_asked_for_is_pinned_once(platform, python):
    pinned = [pin.partition("==")[0].lower().replace("_", "-") for pin in wheels.pins(python)]
    names = wheels.requirements(platform)
    assert {name: pinned.count(name.lower()) for name in names} == dict.fromkeys(names, 1)
    assert "miniaudio" in names


def test_the_pins_follow_the_python_that_is_built_for():
    assert "shiboken6==6.11.3" in wheels.pins("3.14")
    assert "shiboken6==6.12.1" in wheels.pins("3.15")


def test_every_licence_that_the_overview_names_is_there(tmp_path):
    write_licences(tmp_path)
    named = set(re.findall(r"[\w-]+\.txt", (tmp_path / "README.txt").read_text(encoding="utf-8")))
    assert named == {path.name for path in tmp_path.iterdir()} - {"README.txt"}
    assert {"qt-freetype.txt", "qt-harfbuzz.txt", "qt-libpng.txt", "qt-pcre2.txt"} <= named


def test_the_installers_register_the_extension_that_the_game_saves():
    assert f".{product.EXTENSION}" == writer.EXTENSION


def test_a_shortfall_is_a_note_except_in_a_release(capsys):
    tools.prefer(False, "It is slow.", strict=False)
    assert capsys.readouterr().out == "Note: It is slow.\n"
    with pytest.raises(tools.PackagingError, match="slow"):
        tools.prefer(False, "It is slow.", strict=True)


def test_the_licences_of_qt_python_and_numpy_are_gathered(tmp_path: Path) -> None:
    write_licences(tmp_path)
    phrases = {
        "qt-lgpl-3.txt": "GNU LESSER GENERAL PUBLIC LICENSE",
        "python.txt": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "numpy.txt": "NumPy Developers",
        "README.txt": metadata.version("PySide6_Essentials"),
    }
    for name, phrase in phrases.items():
        assert phrase in (tmp_path / name).read_text(encoding="utf-8")


def test_a_package_that_solves_wrongly_fails_verification() -> None:
    def launch(_: str, *arguments: str) -> str:
        return __version__ if "--version" in arguments else json.dumps({"presses": [[2, 2]]})

    with pytest.raises(tools.PackagingError, match="wrong answer"):
        check_terminal(launch)


def test_a_package_that_cannot_decode_a_jpeg_fails_verification(capsys) -> None:
    def launch(_: str, *arguments: str) -> str:
        main(arguments)
        return capsys.readouterr().out

    def launch_without_plugins(command: str, *arguments: str) -> str:
        tools.require(not any(each.endswith(".jpg") for each in arguments), "No JPEG plugin.")
        return launch(command, *arguments)

    check_terminal(launch)
    with pytest.raises(tools.PackagingError, match="JPEG"):
        check_terminal(launch_without_plugins)


def test_the_cache_keeps_only_finished_work(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def interrupted(folder: Path) -> None:
        (folder / "half a download").touch()
        raise ConnectionError

    monkeypatch.setattr(tools, "CACHE", tmp_path)
    with pytest.raises(ConnectionError):
        tools.cached("tool", "1.0", interrupted)
    filled: list[Path] = []
    first, again, newer = (tools.cached("tool", pin, filled.append) for pin in ("1.0", "1.0", "2"))
    assert first == again != newer
    assert filled == [first, newer]
    assert not (first / "half a download").exists()
