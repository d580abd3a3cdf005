"""What the player reads for levels, games and scores."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.game import Score
from lightsout_qt.core.puzzle.catalog import game_key
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.ui.text.i18n import tr, tr_count


def level_name(level: Level) -> str:
    return {
        Level.EASY: tr("Easy"),
        Level.MEDIUM: tr("Medium"),
        Level.HARD: tr("Hard"),
        Level.EXPERT: tr("Expert"),
        Level.RANDOM: tr("Random"),
    }[level]


def preset_texts() -> dict[str, tuple[str, str]]:
    """The name of each preset, and a line that explains it."""
    return {
        "classic": (tr("Classic"), tr("5×5. A press flips a plus.")),
        "mini": (tr("Mini"), tr("4×4. Opposite edges are neighbours.")),
        "deluxe": (tr("Deluxe"), tr("6×6. Every board can be solved.")),
        "deluxe-x": (tr("Deluxe X"), tr("6×6. A press flips an X.")),
        "three-states": (tr("Three states"), tr("Lights go yellow, pink, then off.")),
        "knight": (tr("Knight"), tr("Flips a knight’s move away. Light them all.")),
        "merlin": (
            tr("Merlin"),
            tr("Corners, edges and centre flip differently. Light all but the centre."),
        ),
    }


def shape_name(shape: Shape) -> str:
    return {
        Shape.PLUS: tr("Plus"),
        Shape.X: tr("X"),
        Shape.SQUARE: tr("Square"),
        Shape.KNIGHT: tr("Knight"),
        Shape.MERLIN: tr("Merlin"),
        Shape.MATRIX: tr("Irregular"),
        Shape.ROW_COLUMN: tr("Row and column"),
    }[shape]


def game_name(rules: Rules) -> str:
    if preset := preset_texts().get(game_key(rules)):
        return preset[0]
    parts = [f"{rules.rows}×{rules.columns} {shape_name(rules.shape)}"]
    if rules.wrap:
        parts.append(tr("wrapped"))
    if rules.states > 2:
        parts.append(tr("three states"))
    return ", ".join(parts)


def goal_sentence(rules: Rules) -> str:
    if not any(rules.goal):
        return tr("Press lights to switch them all off.")
    if set(rules.goal) == {1} and rules.states == 2:
        return tr("Press lights to switch them all on.")
    return tr("Press lights until the board matches the goal.")


def score_in_words(score: Score | None) -> str:
    if score is None:
        return tr("none")
    return tr("{presses} with hints", presses=score.presses) if score.helped else str(score.presses)


def stars_in_words(stars: int) -> str:
    return tr_count("%n star of 3", "%n stars of 3", stars)


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMMM"))
