import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.sprint import SprintMode
from lightsout_qt.core.puzzle.presets import CLASSIC
from tests.waiting import settle


def start(session):
    session.play_fresh(lambda seed: SprintMode(seed, anew=True))
    session.start()


@pytest.fixture
def sprint(session):
    start(session)
    return session


def run_out(sprint):
    sprint.seconds += 1000
    sprint.watch(in_view=False)
    sprint.watch(in_view=True)
    settle()
    assert sprint.ending


def test_boards_rise_from_one_press_and_a_perfect_one_adds_time(sprint):
    minima = []
    for wasted in (0, 0, 0, 2, 0, 0, 2):
        minima.append(sprint.game.minimum)
        sprint.press(*[0] * wasted)
        sprint.win(after=10)
    assert minima == [1, 2, 2, 3, 3, 3, 4]
    assert (sprint.game.mode.points, sprint.clock.seconds_shown) == (7, 180 - 70 + 5 * 3)


@pytest.mark.parametrize("aid", [Aid.HINT, Aid.SOLUTION, Aid.COACH])
def test_there_is_no_help(sprint, aid):
    sprint.model.show_aid(aid)
    assert (sprint.model.aid, sprint.game.helped) == (Aid.NONE, False)


def test_a_board_looked_up_while_paused_scores_nothing(sprint):
    sprint.reveal(sprint.game.start)
    sprint.win()
    assert (sprint.game.mode.points, sprint.clock.seconds_shown) == (0, 180)


def test_leaving_pauses_it(sprint):
    sprint.watch(in_view=False)
    sprint.seconds += 1000
    assert (sprint.paused, sprint.clock.seconds_shown) == (True, 180)


def test_the_end_gives_the_score_the_best_and_the_boards(open_session, sprint):
    sprint.win()
    run_out(sprint)
    assert sprint.told == ["Time is up.", "Score: 1", "Best: 1"]
    sprint.press(0)
    assert (sprint.game.presses, sprint.can_restart) == ((), False)
    again = open_session()
    start(again)
    again.win(), again.win()
    run_out(again)
    assert again.told[1:] == ["Score: 2", "Best: 2", "A new best! Your old best was 1."]
    assert [game.won for game in again.ending.boards] == [True, True, False]


def test_it_leaves_the_classic_game_and_its_scores_alone(session):
    session.press(1, 2)
    game = session.game
    start(session)
    session.win()
    session.resume_or_deal(CLASSIC)
    assert (session.game, session.store.records.bests) == (game, {})


def test_a_weaker_sprint_leaves_the_best(sprint):
    sprint.win(), sprint.win()
    start(sprint)
    sprint.win()
    run_out(sprint)
    assert sprint.told[1:] == ["Score: 1", "Best: 2"]


def test_a_tie_is_no_new_best(sprint):
    sprint.win()
    start(sprint)
    sprint.win()
    run_out(sprint)
    assert sprint.told[1:] == ["Score: 1", "Best: 1"]


def test_it_waits_for_the_start_and_tells_its_best(sprint):
    sprint.win()
    sprint.play_fresh(sprint.game.mode.next_link(sprint.context).target)
    sprint.seconds += 1000
    assert (str(sprint.briefing.afterword), sprint.clock.seconds_shown) == ("Best: 1", 180)
    sprint.start()
    sprint.seconds += 10
    sprint.restart()
    assert (sprint.briefing, sprint.clock.seconds_shown) == (None, 170)
