import pickle

import numpy as np
import pytest
from jass.agents.agent import Agent
from jass.agents.agent_random_schieber import AgentRandomSchieber
from jass.arena.arena import Arena
from jass.game.rule_schieber import RuleSchieber

import swissjass
from swissjass import rate


class FirstValid(Agent):
    def action_trump(self, obs):
        return 10 if obs.forehand == -1 else 2

    def action_play_card(self, obs):
        return RuleSchieber().get_valid_cards_from_obs(obs).argmax()


class AlwaysTheAce(FirstValid):
    def action_play_card(self, obs):
        return 0


def test_a_bot_is_level_with_itself_in_every_deal_and_beats_a_weaker_one():
    level = rate("network", "network", deals=20)
    assert level.share == 0.5 and (level.shares == 0.5).all()
    better = rate("network", "random", deals=40)
    assert better.share - better.margin > 0.5 and better.share == pytest.approx(better.shares.mean())
    assert better.margin == pytest.approx(2 * better.shares.std(ddof=1) / 40**0.5, rel=0.1)


def test_a_batched_policy_is_rated_as_the_same_function_is():
    alone = rate(lambda view: view.mask().argmax(), "random", deals=30, seed=5)
    batched = rate(lambda obs, mask: mask.argmax(axis=1), "random", deals=30, seed=5, batched=True)
    assert np.array_equal(alone.shares, batched.shares)


def test_a_bot_is_the_same_as_a_jass_kit_agent():
    assert (rate(swissjass.kit.agent("network"), "network", deals=10).shares == 0.5).all()


@pytest.mark.parametrize("preset", swissjass.PRESETS)
def test_every_game_can_be_rated(preset):
    rating = rate("rule", "random", deals=3, rules=preset)
    assert rating.illegal == 0 and len(rating.shares) == 3 and 0 <= rating.wins <= 1


def test_an_illegal_card_is_replaced_and_counted_or_raises():
    assert rate(FirstValid(), "rule", deals=10).illegal < 10
    assert 300 < rate(AlwaysTheAce(), "rule", deals=10).illegal < 360
    with pytest.raises(ValueError, match=r"(?s)play DA.* is illegal.*in deal 0"):
        rate(AlwaysTheAce(), "rule", deals=10, illegal="raise")


def test_an_agents_exception_keeps_its_traceback_and_gains_the_deal():
    calls = iter(range(100))

    def tiring(view):
        return view.legal_actions()[0] + 0 // (99 - next(calls))

    with pytest.raises(ZeroDivisionError, match="in deal 2") as caught:
        rate(tiring, "rule")
    assert caught.traceback[-1].name == "tiring"


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"agent": 7}, TypeError, "not int"),
        ({"agent": "genius"}, ValueError, "no bot"),
        ({"agent": lambda view: None}, TypeError, "not NoneType"),
        ({"agent": lambda obs, mask: mask, "batched": True}, ValueError, "shape"),
        ({"agent": "rule", "deals": 0}, ValueError, "deals is 0"),
        ({"agent": FirstValid(), "rules": "molotow"}, ValueError, "jass-kit"),
    ],
)
def test_wrong_input_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        rate(**arguments)


def test_progress_goes_to_standard_error_when_asked_for(capsys):
    rate("rule", "rule", deals=3)
    assert capsys.readouterr() == ("", "")
    rate("rule", "rule", deals=3, progress=True)
    assert "3/3 deals, 50.0%" in capsys.readouterr().err


@pytest.mark.parametrize(("bot", "games"), [("network", 150), ("medium", 12)])
def test_bots_play_in_jass_kits_arena_with_its_checks_on(bot, games):
    arena = Arena(nr_games_to_play=games, check_move_validity=True, print_every_x_games=1000)
    ours = pickle.loads(pickle.dumps(swissjass.kit.agent(bot)))
    arena.set_players(ours, AgentRandomSchieber(), ours, AgentRandomSchieber())
    arena.play_all_games()
    assert (arena.points_team_0 + arena.points_team_1 == 157).all()
    assert games < 100 or arena.points_team_0.sum() > arena.points_team_1.sum()


def test_a_view_after_one_of_jass_kits_undertrumps_can_be_searched():
    # West has undertrumped, and then shows a card that it should have played instead.
    view = swissjass.View.from_jass_kit(
        """{"trump":0,"dealer":3,"forehand":1,"playerView":2,"player":[
        {"hand":[]},{"hand":[]},{"hand":["HA","HK","HQ","HJ","H10","H9","H8","H6"]},{"hand":[]}],
        "tricks":[{"cards":["C6","D10","DJ","DA"],"first":2},{"cards":["H7","S10"],"first":0}]}"""
    )
    assert pickle.loads(pickle.dumps(view)).sample(1).legal_actions() == view.legal_actions()
