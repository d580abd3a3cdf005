"""A language whose every word is half as long again still has room."""

import re

import pytest
from PySide6.QtCore import QTranslator

from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.ui.text.i18n import CONTEXT
from tests.player import settle
from tests.ui.shell.test_window import clipped


def lengthen(match):
    word = match[0]
    return word if word[0] in "{%" else word + word[-(len(word) // 2) :].lower()


class Longer(QTranslator):
    def translate(self, context, text, disambiguation=None, count=-1):
        is_words = context == CONTEXT and "MMM" not in text
        return re.sub(r"\{.*?\}|%n|[A-Za-z]{2,}", lengthen, text) if is_words else text


@pytest.fixture(params=[(320, 480), (800, 600)], ids=["smallest", "narrowest panel"])
def player(request, qapp, launch):
    qapp.installTranslator(longer := Longer())
    player = launch("easy", seed=1)
    player.resize(*request.param)
    yield player
    qapp.removeTranslator(longer)


@pytest.mark.parametrize("game", ["classic", "merlin"])
def test_the_figures_fit_beside_the_clock_and_the_goal(player, game):
    player.session.store.prefer("clock", True)
    player.session.resume_or_deal(PRESETS[game])
    player.key("H")
    player.win()
    player.choose("new")
    for key in ("H", "N", "L"):
        player.key(key)
        settle()
        assert not list(clipped(player.window))


def test_the_calendar_fits(player):
    player.choose("daily")
    player.key("H")
    player.win()
    player.visit("Daily")
    assert not list(clipped(player.window))


def test_the_custom_form_fits(player):
    player.choose("chooser")
    player.key("End")
    settle()
    assert not list(clipped(player.window))


def test_the_names_of_chapters_and_puzzles_fit(player):
    journey = player.session.context.journey()
    player.choose("journey")
    faults = list(clipped(player.window))
    player.key("Home", "Return")
    for _ in journey.chapters:
        settle()
        faults += clipped(player.window)
        player.key("PgDown")
    for puzzle in sorted(journey.puzzles, key=lambda each: len(each.name.template))[-3:]:
        player.session.play(JourneyMode(puzzle.code))
        settle()
        faults += clipped(player.window)
    assert not faults
