import os
import plistlib
import sys
from pathlib import Path

import pytest

import build
from lightsout_qt import __version__
from macos.info_plist import info_plist, write_translated_names
from macos.package import hdiutil, wheel_platform
from tools import PackagingError, write_text


def test_the_plist_describes_a_retina_app_with_a_window() -> None:
    plist = plistlib.loads(plistlib.dumps(info_plist()))
    assert plist["CFBundleExecutable"] == "lightsout-qt"
    assert plist["CFBundleShortVersionString"] == __version__
    assert plist["NSHighResolutionCapable"] is True
    assert plist["LSBackgroundOnly"] is False
    assert {"en", "de", "pt-BR", "uk", "zh-Hans"} <= set(plist["CFBundleLocalizations"])


def test_wheels_are_chosen_for_the_oldest_macos_that_the_plist_allows() -> None:
    assert info_plist()["LSMinimumSystemVersion"] == "13.0"
    assert wheel_platform("arm64") == "macosx_13_0_arm64"


def test_the_finder_gets_the_name_in_each_language(tmp_path: Path) -> None:
    write_translated_names(tmp_path)
    for tag, name in {
        "en": "Lights Out",
        "pt-BR": "Apague as Luzes",
        "uk": "Вимкни світло",
    }.items():
        strings = (tmp_path / f"{tag}.lproj/InfoPlist.strings").read_text(encoding="utf-16")
        assert f'CFBundleDisplayName = "{name}";' in strings.splitlines()


@pytest.mark.skipif(sys.platform == "darwin", reason="here it would build")
def test_another_system_says_why_it_cannot_build(capsys: pytest.CaptureFixture[str]) -> None:
    assert build.main(["macos"]) == 1
    assert "only be built on a Mac" in capsys.readouterr().err


def test_the_app_owns_the_type_that_it_declares_for_the_extension():
    plist = plistlib.loads(plistlib.dumps(info_plist()))
    (declared,), (opened,) = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["lightsout"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_hdiutil_is_tried_again_only_while_the_image_is_busy(tmp_path, monkeypatch):
    fails_once = '#!/bin/sh\n[ -e "$1" ] && echo made && exit\ntouch "$1"; echo "$2" >&2; exit 1\n'
    write_text(tmp_path / "hdiutil", fails_once).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr("macos.package.BUSY_PAUSES", (0,))
    assert hdiutil(tmp_path / "first", "create failed - Resource busy") == "made\n"
    with pytest.raises(PackagingError, match="No space"):
        hdiutil(tmp_path / "second", "No space left on device")
