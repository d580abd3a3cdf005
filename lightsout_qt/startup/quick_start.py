"""All that the game does only to open sooner, apart from importing things when they are needed."""

import builtins
import gc


def begin() -> None:
    # Starting up makes many objects and no garbage.
    gc.disable()
    # PySide's import hook reads every later module's source, in case it uses `__feature__`.
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import


def end() -> None:
    """What has been made so far stays for good, so the collector need never look at it."""
    gc.freeze()
    gc.enable()
