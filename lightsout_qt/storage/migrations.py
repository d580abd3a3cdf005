"""The steps that bring the values of an older settings file up to date."""

from collections.abc import Callable

from lightsout_qt.storage import format_1

MIGRATIONS: tuple[Callable[[dict[str, str]], dict[str, str]], ...] = (format_1.upgrade,)
"""Entry n takes the plain values of format n + 1 to format n + 2. They are not yet validated."""

FORMAT = len(MIGRATIONS) + 1
