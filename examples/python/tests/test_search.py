import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import swissjass
from swissjass import CARDS, Table


def table_after(steps, rules="tournament", seed=1):
    table = Table(rules, seed)
    for _ in range(steps):
        table.step(table.view().choose("rule"))
    return table


def observations(table):
    return [table.view(seat).obs().tolist() for seat in range(table.rules.seats)]


@pytest.mark.parametrize("preset", swissjass.PRESETS)
def test_tables_and_views_copy_pickle_and_hide_the_other_hands(preset):
    table, rng = Table(preset, 4), random.Random(1)
    for seed in range(60):
        view = table.view()
        sampled = view.sample(seed)
        assert np.array_equal(sampled.view().obs(), view.obs())
        assert np.array_equal(view.with_hands(sampled.hands(view.seat)).hands(), sampled.hands())
        assert np.array_equal(pickle.loads(pickle.dumps(view)).obs(), view.obs())
        assert abs(sum(sampled.play_out("random", seed))) < 1e-5
        action = rng.choice([view.choose("rule"), rng.choice(view.legal_actions())])
        for original in (sampled, table):
            twins = [pickle.loads(pickle.dumps(original)), copy.deepcopy(original), copy.copy(original)]
            rewards = original.step(action)
            assert all(twin.step(action) == rewards and observations(twin) == observations(original) for twin in twins)
        if table.done:
            break


def test_a_game_ends_and_its_record_reads_back():
    table, rewards = Table("tournament", 3), np.zeros(4)
    while not table.done:
        rewards += table.step(table.legal_actions()[0])
    assert sum(table.totals) == 2 * 12 * 157
    assert np.allclose(rewards * 157, np.array(table.totals) - 6 * 157, atol=1e-2)
    assert table.winners == [seat for seat in range(4) if table.totals[seat] > 6 * 157]
    assert Table.from_record(table.record()).totals == table.totals
    assert table.legal_actions() == []
    with pytest.raises(ValueError, match="over"):
        table.step(0)


def test_sampled_hands_hold_the_unplayed_cards_and_differ():
    table = table_after(14)
    view, truth = table.view(), table.hands(table.seat)
    hands = view.sample_hands(50, seed=1)
    assert hands.shape == (50, 4, 36) and (hands[:, 0] == truth[0]).all()
    assert (hands.sum(axis=1) == truth.sum(axis=0)).all() and (hands.sum(axis=2) == truth.sum(axis=1)).all()
    assert len(np.unique(hands, axis=0)) > 40
    assert not np.array_equal(view.sample_hands(5), view.sample_hands(5))


def test_beliefs_are_chances_and_values_agree_with_the_choice():
    table = table_after(14)
    view, truth = table.view(), table.hands(table.seat)
    beliefs = view.beliefs(seed=1)
    assert np.allclose(beliefs[0], truth[0], atol=1e-4)
    assert np.allclose(beliefs.sum(axis=0), truth.sum(axis=0), atol=1e-4)
    assert np.allclose(beliefs.sum(axis=1), truth.sum(axis=1), atol=1e-3)
    assert np.nanargmax(view.values()) == view.choose("network")
    assert np.array_equal(~np.isnan(view.values()), view.mask())
    assert view.mask()[np.nanargmax(view.values("medium", seed=1))]
    action, reason = view.hint("easy", "fr")
    assert view.mask()[action] and reason != view.hint("easy", "de")[1]


def search_all(table, team, choose):
    """The reward of `team` with best or with random play, by trying every card."""
    values = []
    for card in table.legal_actions():
        after = table.copy()
        reward = after.step(card)[team]
        values.append(reward if after.done else choose(search_all(after, team, choose), after.seat % 2 == team))
    return values


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_and_the_playouts_agree_with_trying_every_card(seed):
    table = table_after(26 + seed % 2, "jass-kit", seed)
    team, legal = table.seat % 2, table.legal_actions()

    def points(choose):
        return (np.array(search_all(table, team, choose)) + 0.5) * 157 - table.totals[team]

    solved = swissjass.solve([table] * 3, threads=2)
    assert solved.shape == (3, 36) and np.flatnonzero(~np.isnan(solved[2])).tolist() == legal
    assert np.allclose(solved[:, legal], points(lambda values, own: max(values) if own else min(values)), atol=1e-2)
    assert np.allclose(table.playouts(20_000, seed)[legal], points(lambda values, _: np.mean(values)), atol=1)


def test_a_view_draws_its_own_cards_and_a_table_all():
    table = table_after(4, seed=2)
    on_table = table.view().obs()[table.rules.parts["trick"]].sum()
    for shown, cards in [(table.view(), 9), (table, 36 - on_table)]:
        pictures = ElementTree.fromstring(shown._repr_html_()).findall(".//div/{http://www.w3.org/2000/svg}svg")
        assert len(pictures) == cards + on_table
    hand = " ".join(CARDS[card] for card in np.flatnonzero(table.hands(table.seat)[0]))
    assert repr(table.view()).endswith(f"seat {table.seat}: {hand}")


def test_wrong_input_names_its_cause_and_changes_nothing():
    table = table_after(3)
    view, before = table.view(), table.record()
    not_held = int(np.flatnonzero(table.hands(table.seat)[1])[0])
    for call, error, cause in [
        (lambda: table.step(not_held), ValueError, f"play {CARDS[not_held]}.* is illegal"),
        (lambda: table.step(CARDS[not_held].lower()), ValueError, "is illegal"),
        (lambda: table.step("push"), ValueError, "is illegal"),
        (lambda: table.step("bid 650"), ValueError, "no number"),
        (lambda: table.step("dance"), ValueError, "dance"),
        (lambda: table.step(-1), ValueError, "no action -1"),
        (lambda: table.step(2**80), ValueError, "no action"),
        (lambda: table.step(1.0), TypeError, "not float"),
        (lambda: table.view(4), ValueError, "no seat 4"),
        (lambda: table.view((table.seat + 1) % 4).choose(), ValueError, "due"),
        (lambda: table.playouts(0), ValueError, "count"),
        (lambda: view.sample_hands(10**10), ValueError, "count"),
        (lambda: view.with_hands(np.zeros((3, 36))), ValueError, "shape"),
        (lambda: view.with_hands(np.ones((4, 36))), ValueError, "invalid"),
        (lambda: view.sample().record(), ValueError, "no record"),
        (lambda: view.hint(language="la"), ValueError, "language"),
        (lambda: swissjass.solve([table, Table()]), ValueError, "table 1: no card is due"),
        (lambda: swissjass.solve([Table("molotow")]), ValueError, "two teams"),
        (lambda: swissjass.solve([view]), TypeError, "Table"),
        (lambda: Table(7), TypeError, "rules must be"),
        (lambda: Table.from_record(""), ValueError, "no game"),
    ]:
        with pytest.raises(error, match=cause):
            call()
    assert table.record() == before and swissjass.solve([]).shape == (0, 36)


def test_ctrl_c_stops_long_calls(ctrl_c):
    table = table_after(2)
    for call in (lambda: swissjass.solve([table] * 100_000, threads=2), lambda: table.playouts(2**31 - 1)):
        ctrl_c()
        with pytest.raises(KeyboardInterrupt):
            call()
