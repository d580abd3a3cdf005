"""Build the installers into dist/, and verify them. `python3 dev.py package` runs this."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

# dev.py, one folder up, knows how to install system packages.
sys.path.append(str(Path(__file__).resolve().parent.parent))

import linux.package
import macos.package
import macos.wheel_check
import upgrade.check
import windows.package
import workflow_check
from tools import PackagingError

THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dev.py package", description="Build the installers into dist/, and verify them."
    )
    parser.add_argument(
        "target",
        nargs="?",
        default=THIS_SYSTEM,
        choices=["linux", "windows", "macos", "check", "upgrade"],
        help="the system to build for (default: this one); "
        "'check' builds nothing, and checks the macOS wheels and the GitHub workflow; "
        "'upgrade' installs the packages in dist/ over those of the last release",
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="linux only: build just the .deb, and self-test its contents without installing it",
    )
    parser.add_argument(
        "--verify-only",
        action="store_true",
        help="windows only: verify the packages of an earlier build",
    )
    parser.add_argument(
        "--strict",
        action="store_true",
        help="for a release: fail where a build would otherwise make do and print a note",
    )
    options = parser.parse_args(arguments)
    if options.quick and options.target != "linux":
        parser.error("--quick is for linux only")
    if options.verify_only and options.target != "windows":
        parser.error("--verify-only is for windows only")
    return options


def build(options: argparse.Namespace) -> list[Path]:
    if options.target == "linux":
        return linux.package.build(options.quick, options.strict)
    if options.target == "windows":
        return windows.package.verify() if options.verify_only else windows.package.build()
    if options.target == "macos":
        return macos.package.build()
    if options.target == "upgrade":
        return upgrade.check.check()
    macos.wheel_check.check()
    workflow_check.check(options.strict)
    return []


def main(arguments: list[str]) -> int:
    options = parse_arguments(arguments)
    start = time.monotonic()
    try:
        packages = build(options)
    except (PackagingError, subprocess.SubprocessError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Done in {time.monotonic() - start:.0f} s.")
    for package in packages:
        print(f"  dist/{package.name}  {package.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
