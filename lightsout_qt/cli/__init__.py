"""The `lightsout` command. It imports Qt only to decode a picture."""

import errno
import os
import sys
from collections.abc import Sequence

from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.messages import InputError

BAD_INPUT = 2
FAILED = 3
"""No answer was reached. Python's own code for a failure is 1, which here means no solution."""
# As a shell reports the signals: 128 + SIGINT, and 128 + SIGPIPE.
INTERRUPTED = 130
CLOSED_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    output = Terminal(sys.stdout)
    errors = Terminal(sys.stderr)
    try:
        code = _run(sys.argv[1:] if arguments is None else arguments, output, errors)
        output.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        try:
            return _report(error, errors)
        except Exception:
            return BAD_INPUT if isinstance(error, InputError) else FAILED
    return code


def _run(arguments: Sequence[str], output: Terminal, errors: Terminal) -> int:
    # Imported here, so that a failure or Ctrl+C while they load gets its own exit code too.
    from lightsout_qt.cli.arguments import parse

    try:
        options = parse(arguments)
    except SystemExit as stop:
        return BAD_INPUT if stop.code else 0
    # Each command loads only its own modules, to start quickly.
    if options.command == "solve":
        from lightsout_qt.cli.solve import run
    elif options.command == "games":
        from lightsout_qt.cli.games import run
    else:
        from lightsout_qt.cli.deal import run
    # Nothing here needs the threads of numpy's BLAS, which each reserve tens of megabytes.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return run(options, output, errors)


def _report(error: Exception, errors: Terminal) -> int:
    """Say what went wrong, and return the exit code."""
    number = error.errno if isinstance(error, OSError) else None
    if isinstance(error, InputError):
        errors.say(f"lightsout: {error}")
        return BAD_INPUT
    if isinstance(error, MemoryError) or number == errno.ENOMEM:
        error.__traceback__ = None  # Lets go of what filled the memory.
        errors.say("lightsout: There is not enough memory for this puzzle.")
    elif isinstance(error, TimeoutError):
        from lightsout_qt.core.solver import TooLarge

        remedy = "" if isinstance(error, TooLarge) else " Raise --time-limit."
        errors.say(f"lightsout: {error}{remedy}")
    elif isinstance(error, OSError):
        # Otherwise Python would try the same write again on its way out, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if number in (errno.EPIPE, errno.EINVAL):  # Windows reports the second.
            return CLOSED_PIPE
        errors.say(f"lightsout: The output could not be written: {error.strerror}")
        return BAD_INPUT
    else:
        from traceback import format_exception

        errors.say(
            "".join(format_exception(error))
            + "lightsout: An error stopped the command before it had an answer."
        )
    return FAILED
