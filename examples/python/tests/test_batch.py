import copy
import multiprocessing
import os
import pickle

import numpy as np
import pytest

import swissjass
from swissjass import Batch, Rules, Step


def random_actions(mask, rng):
    return (rng.random(mask.shape) + mask).argmax(axis=1)


def are_equal(first, second):
    return all(np.array_equal(a, b) for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize("preset", swissjass.PRESETS)
def test_a_row_steps_as_its_table_does(preset):
    batch, rng, turns = Batch(3, preset, seed=2), np.random.default_rng(1), 0
    step = batch.reset()
    for _ in range(120):
        table, actions = batch.table(1), random_actions(step.mask, rng)
        assert table.seat == step.seat[1]
        assert np.array_equal(table.view().obs(), step.obs[1]) and np.array_equal(table.view().mask(), step.mask[1])
        assert np.array_equal(table.hands(table.seat), batch.hands()[1])
        step = batch.step(actions)
        assert np.allclose(table.step(actions[1]), step.rewards[1])
        assert np.allclose(step.rewards.sum(axis=1), 0, atol=1e-5)
        turns += table.done
    assert turns > 0


def test_the_arrays_have_their_types_and_are_fresh_unless_given():
    batch = Batch(5)
    first = batch.reset()
    kept = copy.deepcopy(first)
    assert [array.dtype for array in first] == [np.uint8, bool, np.uint8, np.float32, bool]
    assert [array.shape for array in first] == [(5, batch.rules.obs_size), (5, 43), (5,), (5, 4), (5,)]
    twin, actions = pickle.loads(pickle.dumps(batch)), first.mask.argmax(axis=1)
    second = batch.step(actions)
    assert are_equal(first, kept)
    assert twin.step(actions, out=first) is first and are_equal(first, second)


def test_a_game_starts_again_within_the_step_and_wins_are_an_option():
    batch = Batch(8, "rules tournament\nturns 1", rewards="wins")
    step = batch.reset()
    for _ in range(37):
        assert not step.done.any() and not step.rewards.any()
        step = batch.step(step.mask.argmax(axis=1))
    assert step.done.all() and (abs(step.rewards) == 0.5).all()
    assert (step.obs[:, batch.rules.parts["hand"]].sum(axis=1) == 9).all()


def test_threads_size_and_pickling_change_no_row():
    def last_step(n, threads, pickles=False):
        batch = Batch(n, "schieber-1000", seed=3, bots={1: "random", 2: "easy", 3: "network"}, threads=threads)
        step = batch.reset()
        for _ in range(12):
            batch = pickle.loads(pickle.dumps(batch)) if pickles else batch
            step = batch.step(step.mask.argmax(axis=1))
        assert not step.seat.any()
        return [array[:3] for array in step]

    assert are_equal(last_step(3, 1), last_step(7, 2))
    assert are_equal(last_step(3, 1), last_step(3, 1, pickles=True))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_steps_without_its_parents_threads():
    batch, context = Batch(64, threads=2), multiprocessing.get_context("fork")
    actions, results = batch.reset().mask.argmax(axis=1), context.Queue()
    context.Process(target=lambda: results.put(batch.step(actions)), daemon=True).start()
    assert are_equal(results.get(timeout=60), batch.step(actions))


def test_declaring_can_be_a_choice():
    batch = Batch(50, Rules("schieber-1000", weis_choice=True))
    step = batch.step(batch.reset().mask.argmax(axis=1))
    may_declare, weis = step.mask[:, 43:].any(axis=1), batch.rules.parts["weis"]
    assert may_declare.any()
    quiet = copy.deepcopy(batch).step(step.mask.argmax(axis=1))
    loud = batch.step(step.mask.argmax(axis=1) + 43 * may_declare)
    assert not quiet.obs[:, weis].any() and np.array_equal(loud.obs[:, weis].any(axis=1), may_declare)


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([36, 36, 0], ValueError, "row 2: action 0 .play DA. of seat"),
        ([36, 43, 36], ValueError, "row 1: there is no action 43"),
        ([-1, 36, 36], ValueError, "row 0: there is no action -1"),
        ([36, 36], ValueError, r"shape \(2,\), and must have \(3,\)"),
        ([[36, 36, 36]], ValueError, "shape"),
        (None, ValueError, "shape"),
        ([36.0, 36, 36], TypeError, "whole numbers, not float64"),
        ([True, True, True], TypeError, "whole numbers"),
        ([2**70, 36, 36], TypeError, "whole numbers"),
    ],
)
def test_wrong_actions_name_their_cause_and_change_nothing(actions, error, cause):
    batch = Batch(3)
    out = batch.reset()
    before = pickle.dumps((batch, out))
    with pytest.raises(error, match=cause):
        batch.step(actions, out=out)
    assert pickle.dumps((batch, out)) == before
    batch.step(np.full(6, 36, ">i2")[::2])


def test_wrong_arrays_are_refused():
    batch = Batch(3)
    with pytest.raises(RuntimeError, match="reset"):
        batch.step([36] * 3)
    good = batch.reset()
    frozen = good.obs.copy()
    frozen.flags.writeable = False
    for wrong, cause in [
        (good._replace(obs=good.obs[:2]), "out.obs has the shape"),
        (good._replace(obs=np.asfortranarray(good.obs)), "C-contiguous"),
        (good._replace(obs=frozen), "writable"),
        (good._replace(mask=good.mask.astype(np.int8)), "out.mask must be"),
        (good._replace(done=good.mask.reshape(-1)[:3]), "overlap"),
        (tuple(good), "must be a Step"),
        (Step(*[None] * 5), "NumPy array"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            batch.step([36] * 3, out=wrong)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"n": 0}, "n is 0"),
        ({"n": 10**12}, "must be from 1 to"),
        ({"n": 1, "rules": "skat"}, "skat"),
        ({"n": 1, "threads": -1}, "threads"),
        ({"n": 1, "rewards": "fame"}, "fame"),
        ({"n": 1, "bots": {0: "genius"}}, "no bot"),
        ({"n": 1, "rules": "bieter", "bots": {3: "rule"}}, "no seat 3"),
        ({"n": 1, "bots": dict.fromkeys(range(4), "rule")}, "all the seats"),
    ],
)
def test_wrong_settings_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Batch(**arguments)


def test_ctrl_c_stops_a_long_step_and_changes_nothing(ctrl_c):
    batch = Batch(2000, bots={1: "hard", 2: "hard", 3: "hard"})
    before = repr(batch.table(0)), repr(batch.table(1))
    ctrl_c()
    with pytest.raises(KeyboardInterrupt):
        batch.reset()
    assert (repr(batch.table(0)), repr(batch.table(1))) == before
