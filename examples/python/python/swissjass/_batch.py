from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_actions, as_rules
from ._native import Games, Rules, Table


class Step(NamedTuple):
    """What a `Batch` shows, with a row for each game."""

    obs: NDArray[np.uint8]
    """What the seat that is due knows."""
    mask: NDArray[np.bool_]
    """Which actions it may choose."""
    seat: NDArray[np.uint8]
    """That seat."""
    rewards: NDArray[np.float32]
    """A column for each seat. They sum to 0, and are 0 unless a turn has just ended."""
    done: NDArray[np.bool_]
    """Whether the game has just ended. The row then shows the next one."""


class Batch:
    """`n` games, at most 2**20, that take one step together. A finished game starts again within the step.

    `bots` gives seats to bots, as in `{1: "network", 3: "network"}`; they play within the step. A seat's reward is its
    side's gain in a turn, in units of 157 points, or with `rewards="wins"` 1 for a game won, and in both cases less the
    mean of the seats'. What happens in a row depends on the seed and its actions, never on `n` or `threads`.
    """

    def __init__(
        self,
        n: int,
        rules: str | Rules = "tournament",
        seed: int = 0,
        *,
        bots: Mapping[int, str] | None = None,
        rewards: Literal["points", "wins"] = "points",
        threads: int = 1,
    ) -> None:
        if rewards not in ("points", "wins"):
            raise ValueError(f'rewards are "points" or "wins", not {rewards!r}')
        self.rules = as_rules(rules)
        self._arguments = (n, self.rules, seed, list(dict(bots or {}).items()), rewards == "wins", threads)
        self._games = Games(*self._arguments)
        self._is_reset = False
        self._layout: tuple[tuple[tuple[int, ...], type], ...] = (
            ((n, self.rules.obs_size), np.uint8),
            ((n, len(self.rules.actions)), np.bool_),
            ((n,), np.uint8),
            ((n, self.rules.seats), np.float32),
            ((n,), np.bool_),
        )

    def __len__(self) -> int:
        return self._arguments[0]

    def reset(self, *, out: Step | None = None) -> Step:
        """Starts a new game in every row. The arrays are fresh, unless `out` gives some to write into."""
        out = self._arrays(out)
        self._games.advance(None, out)
        self._is_reset = True
        return out

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Takes an action in each row. An illegal one raises `ValueError`, and nothing changes in any row."""
        if not self._is_reset:
            raise RuntimeError("call reset() before the first step()")
        out = self._arrays(out)
        self._games.advance(as_actions(actions, len(self)), out)
        return out

    def hands(self) -> NDArray[np.uint8]:
        """The true hands as (n, 4, 36), from the seat that is due on: for critics, and for learning beliefs."""
        return self._games.hands()

    def table(self, row: int) -> Table:
        """A copy of a row's turn, to look at or to search in."""
        return self._games.table(row)

    def _arrays(self, out: Step | None) -> Step:
        if out is None:
            return Step._make(np.empty(shape, dtype) for shape, dtype in self._layout)
        if not isinstance(out, Step):
            raise TypeError(f"out must be a Step, not {type(out).__name__}")
        for name, array, (shape, dtype) in zip(Step._fields, out, self._layout, strict=True):
            if not isinstance(array, np.ndarray) or array.dtype != dtype:
                raise TypeError(f"out.{name} must be a NumPy array of {dtype.__name__}")
            if array.shape != shape:
                raise ValueError(f"out.{name} has the shape {array.shape}, and must have {shape}")
            if not array.flags.carray:
                raise ValueError(f"out.{name} must be writable, aligned and C-contiguous")
        return out

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_games": self._games.save() if self._is_reset else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._games = Games(*self._arguments)
        if self._is_reset:
            self._games.restore(state["_games"])
