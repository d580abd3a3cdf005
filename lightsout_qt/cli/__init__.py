"""The `lightsout` command. It never imports Qt."""

import errno
import os
import sys
from collections.abc import Sequence

from lightsout_qt.cli.arguments import build_parser
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.dashed_rows import protect_dashed_rows
from lightsout_qt.core.formats.errors import TooFewStates, UnclearSymbols
from lightsout_qt.core.messages import InputError

BAD_INPUT = 2
# As a shell reports the signals: 128 + SIGINT, and 128 + SIGPIPE.
INTERRUPTED = 130
CLOSED_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    output, errors = Terminal(sys.stdout), Terminal(sys.stderr)
    try:
        code = _run(sys.argv[1:] if arguments is None else arguments, output, errors)
        output.flush()
    except InputError as error:
        errors.say(f"lightsout: {error}{_advice(error)}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Otherwise Python would try the same write again on its way out, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports the second.
            return CLOSED_PIPE
        errors.say(f"lightsout: The output could not be written: {error.strerror}")
        return BAD_INPUT
    return code


def _run(arguments: Sequence[str], output: Terminal, errors: Terminal) -> int:
    try:
        options = build_parser().parse_args(protect_dashed_rows(arguments))
    except SystemExit as stop:
        return BAD_INPUT if stop.code else 0
    # Each command loads only its own modules, to start quickly.
    if options.command == "solve":
        from lightsout_qt.cli.solve import run
    else:
        from lightsout_qt.cli.deal import run
    return run(options, output, errors)


def _advice(error: InputError) -> str:
    if isinstance(error, UnclearSymbols):
        choices = " or ".join(f'--lit="{symbol}"' for symbol in error.symbols)
        if len(error.symbols) == 1:
            return f" Add {choices}, or --lit with another symbol if all are off."
        return f" Add {choices}."
    if isinstance(error, TooFewStates):
        return " For a game of three states, add --states 3."
    return ""
