"""The flags that settle a question from the reader."""

from lightsout_qt.core.formats.errors import (
    TooFewStates,
    UnclearOrder,
    UnclearReading,
    UnclearSymbols,
)
from lightsout_qt.core.messages import InputError


def advice(error: InputError) -> str:
    if isinstance(error, UnclearSymbols):
        choices = " or ".join(f'--lit="{symbol}"' for symbol in error.symbols)
        if len(error.symbols) == 1:
            return f" Add {choices}, or --lit with another symbol if all are off."
        return f" Add {choices}."
    if isinstance(error, TooFewStates):
        choices = " or ".join(f"--states {choice.hints.states}" for choice in error.choices)
        return f" For a game with more, add {choices}."
    if isinstance(error, UnclearOrder):
        return f' For example, add --order="{error.message.values["symbols"]}".'
    if isinstance(error, UnclearReading):
        given = frozenset.intersection(*(choice.hints.answers for choice in error.choices))
        return " Add one of:" + "".join(
            f"\n  --read-as {answer:<14}{choice.label}"
            for choice in error.choices
            for answer in choice.hints.answers - given
        )
    return ""
