"""Lint the GitHub Actions workflow."""

from product import ROOT
from tools import announce, conda_forge, run


def check() -> None:
    programs = conda_forge("actionlint", "actionlint", "shellcheck") / "bin"
    announce("Linting the GitHub workflow")
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    run(programs / "actionlint", "-shellcheck", programs / "shellcheck", *workflows, cwd=ROOT)
