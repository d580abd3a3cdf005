"""Man pages made from the commands' own --help, so that the two cannot disagree."""

import re
from collections.abc import Callable
from datetime import date

from languages import ENGLISH
from product import NAME, TERMINAL_COMMAND, VERSION, WINDOW_COMMAND

PURPOSES = {
    WINDOW_COMMAND: "play the Lights Out puzzle",
    TERMINAL_COMMAND: "solve Lights Out boards in a terminal",
}


def man_page(command: str, launch: Callable[..., str], released: date) -> str:
    overview = launch(command, "--help")
    lines = [
        f'.TH {_escape(command.upper())} 6 {released} "{NAME} {VERSION}" Games',
        ".SH NAME",
        _escape(f"{command} - {PURPOSES[command]}"),
        ".SH DESCRIPTION",
        _escape(ENGLISH.description),
        *_verbatim("USAGE", overview),
    ]
    for name in subcommands(overview):
        lines += _verbatim(f"{command} {name}".upper(), launch(command, name, "--help"))
    lines += [".SH SEE ALSO", *(f".BR {_escape(name)} (6)" for name in PURPOSES if name != command)]
    return "\n".join(lines) + "\n"


def subcommands(help_text: str) -> list[str]:
    """argparse lists them four spaces in, where nothing else of its help starts."""
    return re.findall(r"^    ([a-z][\w-]*)(?:  |$)", help_text, re.MULTILINE)


def _verbatim(heading: str, text: str) -> list[str]:
    return [f".SH {heading}", ".nf", *map(_escape, text.splitlines()), ".fi"]


def _escape(line: str) -> str:
    """Keep roff from reading a line as a request, or from prettifying what is to be typed."""
    line = line.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    line = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", line)
    return rf"\&{line}" if line.startswith(".") else line
