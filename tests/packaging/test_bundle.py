import json
from importlib import metadata
from pathlib import Path

import pytest

import tools
from bundle import wheels
from bundle.licences import write_licences
from lightsout_qt import __version__
from self_test import check_terminal


@pytest.mark.parametrize("platform", [None, "win_amd64", "macosx_13_0_arm64"])
def test_every_wheel_that_is_asked_for_is_pinned(platform: str | None) -> None:
    pins = wheels.CONSTRAINTS.read_text(encoding="utf-8").lower().replace("_", "-")
    pinned = {line.partition("==")[0] for line in pins.splitlines()}
    assert {name.lower() for name in wheels.requirements(platform)} <= pinned


def test_only_intel_macs_go_without_sound() -> None:
    arm, intel = (set(wheels.requirements(f"macosx_13_0_{cpu}")) for cpu in ("arm64", "x86_64"))
    assert arm - intel == {"miniaudio"}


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
