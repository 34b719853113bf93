import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import swissjass


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("preset", swissjass.PRESETS)
def test_pettingzoo_passes_its_own_checks(preset):
    api_test(swissjass.pettingzoo.env(preset), num_cycles=300)
    seed_test(lambda: swissjass.pettingzoo.env(preset), num_cycles=100)


def test_pettingzoos_rewards_add_up_to_the_game():
    env = swissjass.pettingzoo.env()
    env.reset(seed=1)
    rewards = dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        rewards[agent] += reward
        env.step(None if is_over else seen["action_mask"].argmax())
    assert np.allclose(list(rewards.values()), np.array(env.unwrapped.table.totals) / 157 - 6, atol=1e-4)


def test_gymnasium_passes_its_own_checks_and_its_rewards_add_up():
    check_env(swissjass.gymnasium.Env(illegal="replace"), skip_render_check=True)
    env = swissjass.gymnasium.Env(bot="rule")
    (_, info), total, is_over = env.reset(seed=1), 0.0, False
    with pytest.raises(ValueError, match="illegal"):
        env.step(info["action_mask"].argmin())
    while not is_over:
        _, reward, is_over, _, info = env.step(info["action_mask"].argmax())
        total += reward
    assert total == pytest.approx(env.table.totals[env.seat] / 157 - 6, abs=1e-4)
