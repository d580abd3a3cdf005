"""The wheels that a bundle is made from, at the versions in constraints.txt."""

import re
import sys
import tomllib
from pathlib import Path

from product import ROOT
from tools import cached, run, write_text

CONSTRAINTS = ROOT / "constraints.txt"
RELEASE_PYTHON = "3.11"  # The game takes 5% more instructions to open on 3.13 or 3.14.
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
_PIN = re.compile(r'^(\S+==[^\s;]+)(?:; python_version (<|>=) "3\.(\d+)")?$', re.MULTILINE)


# pip judges markers by the Python that it runs on, so these two spell out their outcome.
def requirements(platform: str | None) -> list[str]:
    """What to ask pip for. `platform` is a wheel tag, or None for this machine."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.split(r"[^\w-]", line)[0] for line in project["dependencies"]] + ["pyinstaller"]
    if platform == "win_amd64":
        names += ["pefile", "pywin32-ctypes"]
    elif platform and platform.startswith("macosx"):
        names.append("macholib")
    return names


def pins(python_version: str) -> list[str]:
    minor = int(python_version.split(".")[1])
    return [
        pin
        for pin, sign, limit in _PIN.findall(CONSTRAINTS.read_text(encoding="utf-8"))
        if not sign or (minor < int(limit)) == (sign == "<")
    ]


def pip_options(platform: str | None, python_version: str) -> list[str]:
    foreign = ["--platform", platform] if platform else []
    return ["--only-binary", ":all:", "--python-version", python_version, *foreign]


def pip(*arguments: str | Path) -> None:
    """Run a pip of our own, since the system's Python may have none."""
    run(_pip_environment(), "-m", "pip", *arguments)


def download(platform: str | None, python_version: str) -> list[Path]:
    options = [*pip_options(platform, python_version), *requirements(platform)]
    versions = "\n".join(pins(python_version))

    def fetch(folder: Path) -> None:
        constraints = write_text(folder / CONSTRAINTS.name, versions)
        pip("download", "--dest", folder, "--constraint", constraints, *options)

    folder = cached(f"wheels-{platform or sys.platform}", (options, versions), fetch)
    return sorted(folder.glob("*.whl"))


def venv_python(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _pip_environment() -> Path:
    recipe = (sys.base_prefix, sys.version)
    return venv_python(cached("pip", recipe, lambda to: run(sys.executable, "-m", "venv", to)))
