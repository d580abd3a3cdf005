"""Settings files with a long past, written in format 1 as the first release would have."""

import random
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from lightsout_qt.api import read
from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.daily import DailyMode, daily_minimum
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.seeded import SeededRandom

NEW_PLAYER = {
    "General/format": "1",
    "games/classic": "level medium lo1cbys406c6 6 proven unaided 1 -",
    "preferences/reduced_motion": "true",  # Or the cost of animation would hide that of saving.
    "session/game": "classic",
    "session/slot": "classic",
    "session/has_won": "true",
    "session/lessons_offered": "true",
}


def ten_years() -> dict[str, str]:
    """An unbroken streak of dailies, 120 journey scores, 485 half-played games and 2,000 hints."""
    values = {"help/shown": " ".join(f"{number:08x}" for number in range(2000))}
    for age in range(1, 3654):
        day = date.today() - timedelta(age)
        values[f"daily/{day}"] = str(daily_minimum(day))
        if age <= 365:
            code = encode(DailyMode(day, on_time=True).deal().board).lower()
            game = f"{code} {daily_minimum(day)} proven unaided 1.2 -"
            values[f"games/daily-{day}"] = f"daily {day} {game}"
    for seed in range(120):
        code = encode(deal(CLASSIC, 8, SeededRandom(seed)).board).lower()
        values[f"journey/{code}"] = "10"
        values[f"games/journey-{code}"] = f"journey - {code} 8 proven unaided 1.2 -"
    return values


def huge_board() -> dict[str, str]:
    """A dense 64×64 Flip board, half played, and also as the game that was last left."""
    chance = random.Random(1)
    size = 64 * 64
    matrix, lamps = (chance.randbytes(bits // 8).hex() for bits in (size * size, size))
    code = encode(read(f"64x64:{matrix},{lamps}")).lower()
    game = f"shared - {code} 2000 unproven helped 1.2 -"
    return {"games/shared": game, "games/left": game}


def write(path: Path, values: Mapping[str, str]) -> None:
    sections: dict[str, str] = {}
    for key, value in values.items():
        section, _, name = key.partition("/")
        sections[section] = f"{sections.get(section, '')}{name}={value}\n"
    path.write_text("".join(f"[{section}]\n{lines}" for section, lines in sections.items()))
