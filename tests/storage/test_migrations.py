"""Every file in `tests/data/settings` was written by the release that it is named after."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from lightsout_qt.core.modes.records import Records, Tally
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.puzzles import PuzzleFiles
from lightsout_qt.storage.store import Store
from lightsout_qt.storage.troubles import Trouble

SAMPLES = Path(__file__).parents[1] / "data" / "settings"
FIRST_PUZZLE, SUNDAY = "lo1c04e40wte", date(2026, 12, 27)


@pytest.fixture
def install(qapp, settings):
    def install(name):
        if (SAMPLES / name).is_dir():
            shutil.copytree(SAMPLES / name, settings.parent, dirs_exist_ok=True)
        else:
            shutil.copy(SAMPLES / name, settings)

    return install


def beside(settings):
    return sorted(path.name.removeprefix(settings.name) for path in settings.parent.iterdir())


def test_a_file_of_format_1_opens_whole(install, launch, settings):
    install("format-1.ini")
    player = launch()
    store, records, christmas = player.store, player.store.records, date(2026, 12, 25)
    assert player.messages == []
    assert Path(f"{settings}.format-1.bak").read_bytes() == (SAMPLES / "format-1.ini").read_bytes()
    assert store.preferences == Preferences("dark", "pt", True, True, False)
    assert records.level("classic", "medium") == (Score(6, 6), Tally(2, 1, 2, 0, 1))
    assert records.level("7x9-x-wrap-3", "easy")[0] == Score(9, None, helped=True)
    assert records.journey == {FIRST_PUZZLE: Score(1, 1)}
    assert (records.days[christmas].best, records.streak(christmas)) == (Score(10, 10), 1)
    assert (store.finished_lessons(), store.remembered.custom_game) == (["press"], "7x9-x-wrap-3")
    assert (player.game.presses, player.game.undone, player.game.helped) == ((1, 2), (3,), True)
    player.choose("go_back")
    assert player.game.presses == (9,)
    assert [store.files.read(f"puzzles/{name}", dict) for name in store.files.names("puzzles")] == [
        {"code": "lo1czzzzz1jz"}
    ]
    player.session.resume_or_deal(PRESETS["knight"])
    assert player.game.presses == (4,)
    player.key("Ctrl+Z")
    player.win()
    assert store.records.level("knight", "easy")[0] == Score(3, 3)  # Its time was never kept.


def test_a_file_of_format_2_opens_whole(install, launch):
    install("format-2.ini")
    player = launch()
    records, game = player.store.records, player.game
    assert player.messages == []
    assert (game.presses, game.undone, game.notes, game.helped) == ((1, 2), (3,), {5, 6}, True)
    best, tally = records.level("classic", "easy")
    assert (best, tally[:5], len(tally.recent)) == (Score(3, 3, False, 0), (1, 1, 0, 1, 1), 1)
    late = records.days[date(2026, 12, 24)]
    assert (late.first, late.on_time, late.trail) == (Score(10, 8), False, (False, *[True] * 9))
    assert records.best_sprint == 2
    assert player.store.help_shown == ([], ["71aa5cb9", "1995c31c"], [["71aa5cb9", "1995c31c"]])


@pytest.mark.parametrize("sample", ["format-2-killed", "format-3", "format-4"])
def test_a_folder_opens_whole(install, launch, sample):
    """In format 2, the game, the drawing and the sprint are only in the journal."""
    install(sample)
    player = launch()
    store, game = player.store, player.game
    assert player.messages == []
    assert (game.presses, game.undone, game.notes, game.helped) == ((1, 2), (3,), {6}, True)
    assert store.bookmarks == ("classic", "classic", {"classic": "hard"}, FIRST_PUZZLE)
    assert (store.records.best_sprint, store.records.streak(SUNDAY)) == (3, 1)
    assert store.records.level("classic", "easy")[1][:5] == (2, 1, 2, 0, 1)
    assert (store.preferences.theme, store.remembered.has_won) == ("dark", True)
    assert store.remembered.invited == ["daily", "journey", "learn", "sprint"]
    (puzzle,) = PuzzleFiles(store.files).all()
    progress = puzzle.state.progress
    assert (puzzle.state.tool, progress.start.lit, progress.ticked) == ("follow", 8, (0,))


def test_a_file_of_format_3_changes_only_its_number(install, settings):
    install("format-3")
    before = settings.read_text()
    Store(settings).save()
    assert settings.read_text() == before.replace("format=3", "format=4")


def test_format_4_holds_a_helped_best_and_the_ladder(install, settings):
    install("format-4")
    store = Store(settings)
    assert store.records.lower_with_help("classic", "expert") == Score(12, 12, helped=True)
    assert store.records.ladder == (2, 3, 3, "missed")
    store.reset_scores()
    assert Store(settings).records.helped_bests == {}


def test_a_large_word_is_taken_in_and_the_side_files_go(install, settings):
    install("format-2-killed")
    Path(f"{settings}.large-print").touch()
    Store(settings)
    game = Store(settings).games.load("shared")
    assert (game.start.rules.size, game.presses) == (576, (3,))
    assert beside(settings) == ["", ".data", ".format-2.bak", ".large-print"]


def test_a_folder_copied_without_its_large_word_loses_only_that_game(install, settings):
    install("format-2-killed")
    next(settings.parent.glob("*.large-*")).unlink()
    store = Store(settings)
    assert [trouble for trouble, _ in store.troubles] == [Trouble.DAMAGED]
    assert (store.games.load("shared"), store.games.load("classic").presses) == (None, (1, 2))


@pytest.mark.parametrize("wreck", [b"", b"\0" * 40, b"sprint/best=1", b"\0\0\xff\n"])
def test_a_journal_wrecked_by_a_power_cut_costs_only_what_it_held(install, settings, wreck):
    install("format-2-killed")
    next(settings.parent.glob("*.journal-*")).write_bytes(wreck)
    store = Store(settings)
    assert (len(store.records.bests), store.records.best_sprint, store.troubles) == (2, 0, [])


@pytest.mark.parametrize("release", [1, 2])
def test_an_old_file_with_a_garbled_format_number_is_still_migrated(install, settings, release):
    install(f"format-{release}.ini")
    settings.write_text(settings.read_text().replace(f"format={release}", "format=x"))
    store = Store(settings)
    assert [trouble for trouble, _ in store.troubles] == [Trouble.DAMAGED]
    assert store.records.bests
    assert any(store.games.load(slot).presses == (1, 2) for slot in store.files.names("games"))


@pytest.mark.parametrize(
    "line",
    [
        "[best]\nclassic.hard=8",
        "[daily]\n2026-12-25=9",
        "[journey]\nlo1cxh1qvw7z=8",
        "[session]\ngame=99x99-plus-flat-2",
        "[session]\ngeometry=wide",
        "[games]\nclassic=level",
    ],
)
def test_an_impossible_value_of_format_1_is_reported_and_not_adopted(qapp, settings, line):
    settings.write_text(f"format=1\n{line}\n")
    store = Store(settings)
    assert (store.records, len(store.troubles)) == (Records(), 1)


def test_a_second_old_file_does_not_overwrite_the_copy_of_the_first(install, settings):
    for comment in ("", "; another"):
        install("format-1.ini")
        settings.write_text(settings.read_text() + comment)
        Store(settings)
    assert Path(f"{settings}.format-1.bak").read_bytes() == (SAMPLES / "format-1.ini").read_bytes()
    assert beside(settings) == ["", ".data", ".format-1.2.bak", ".format-1.bak"]


def test_a_read_only_old_file_is_migrated_in_memory(install, settings):
    install("format-1.ini")
    settings.chmod(0o444)
    store = Store(settings)
    assert (len(store.records.bests), store.games.load("knight").presses) == (2, (4,))
    assert beside(settings) == ["", ".data"]
    assert [path.name for path in store.files.folder.iterdir()] == ["puzzles"]
    settings.chmod(0o644)
    assert store.save()
    assert Store(settings).games.load("knight").presses == (4,)


def test_the_drawing_of_a_read_only_old_file_keeps_its_edits(install, settings):
    install("format-1.ini")
    settings.chmod(0o444)
    store = Store(settings)
    puzzles = PuzzleFiles(store.files)
    puzzles.save(puzzles.all()[0]._replace(name="Gate"))
    store.save()
    assert [puzzle.name for puzzle in PuzzleFiles(Store(settings).files).all()] == ["Gate"]


def test_saved_games_stay_in_the_old_file_until_they_are_safe_elsewhere(install, settings):
    install("format-1.ini")
    (obstacle := Path(f"{settings}.data")).touch()
    assert not Store(settings).save()
    obstacle.unlink()
    assert Store(settings).games.load("knight").presses == (4,)
