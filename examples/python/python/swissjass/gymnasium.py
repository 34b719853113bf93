"""One seat against bots as an environment of Gymnasium, which `pip install gymnasium` brings. `Batch` is far faster."""

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._arrays import as_rules
from ._native import Rules, Table

__all__ = ["Env"]

Observation = NDArray[np.uint8]


class Env(gymnasium.Env[Observation, np.int64]):
    """An episode is a game in a random seat, and `bot` has all the others. Rewards are a `Batch`'s.

    The legal actions are in `info["action_mask"]` and `action_masks()`. An illegal one raises, or with
    `illegal="replace"` gives way to a random legal one.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: str | Rules = "tournament",
        bot: str = "network",
        *,
        illegal: Literal["replace", "raise"] = "raise",
        render_mode: str | None = None,
    ) -> None:
        if illegal not in ("replace", "raise"):
            raise ValueError(f'illegal is "replace" or "raise", not {illegal!r}')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode is "ansi" or None, not {render_mode!r}')
        self.rules, self.bot, self.illegal, self.render_mode = as_rules(rules), bot, illegal, render_mode
        self.observation_space = gymnasium.spaces.Box(0, self.rules.highest, dtype=np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(self.rules.actions))
        self.table, self.seat = Table(self.rules), 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.table, self.seat = Table(self.rules, self._draw(2**63)), self._draw(self.rules.seats)
        self._let_bots_play()
        return self.table.view(self.seat).obs(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self.illegal == "replace" and (legal := self.table.legal_actions()) and action not in legal:
            action = legal[self._draw(len(legal))]
        reward = self.table.step(action)[self.seat] + self._let_bots_play()
        return self.table.view(self.seat).obs(), reward, self.table.done, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        return self.table.view(self.seat).mask()

    def render(self) -> Any:  # noqa: ANN401
        return repr(self.table.view(self.seat)) if self.render_mode else None

    def _let_bots_play(self) -> float:
        reward = 0.0
        while not self.table.done and self.table.seat != self.seat:
            reward += self.table.step(self.table.view().choose(self.bot, self._draw(2**63)))[self.seat]
        return reward

    def _draw(self, bound: int) -> int:
        return int(self.np_random.integers(bound))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}
