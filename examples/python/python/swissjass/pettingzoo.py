"""A game as an AEC environment of PettingZoo, which `pip install pettingzoo` brings. `Batch` is far faster."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._arrays import as_rules
from ._native import Rules, Table

__all__ = ["Env", "env"]

Observation = dict[str, NDArray[Any]]


class Env(AECEnv):
    """An episode is a game, and `player_0` has seat 0. Rewards are a `Batch`'s. An illegal action raises."""

    metadata = {"name": "swissjass_v1", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: str | Rules = "tournament", render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode is "ansi" or None, not {render_mode!r}')
        self.rules, self.render_mode, self.random = as_rules(rules), render_mode, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.seats)]
        actions = len(self.rules.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.rules.highest, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.random.seed(int(seed))
        self.table = Table(self.rules, self.random.getrandbits(64))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.table.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        view = self.table.view(self.possible_agents.index(agent))
        return {"observation": view.obs(), "action_mask": view.mask().astype(np.int8)}

    def step(self, action: Any) -> None:  # noqa: ANN401
        if self.table.done:
            self._was_dead_step(action)
            return
        self.rewards = dict(zip(self.agents, self.table.step(action), strict=True))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        if self.table.done:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self.table.seat]

    def render(self) -> str | None:
        return repr(self.table) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


def env(rules: str | Rules = "tournament", render_mode: str | None = None) -> AECEnv:
    """The environment, with PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(Env(rules, render_mode))
