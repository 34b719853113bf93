"""Working beside jass-kit, which `pip install jass-kit` brings. Its seats run the other way: 0, 3, 2, 1 are ours."""

import json
import operator
import random
from collections.abc import Callable

from jass.agents.agent import Agent
from jass.game.game_observation import GameObservation

from ._native import Table, View

__all__ = ["agent", "as_function", "observation", "view"]

CARDS = 36
FIRST_CALL = 36
PUSH = 42
# In place of a trump, jass-kit pushes with 10, and its labels for learning do with 6.
KITS_PUSH = 10
NO_ACTION = -1


def view(obs: GameObservation) -> View:
    """The view of a `GameObservation`, for sampled hands, hints and observations inside a jass-kit agent."""
    if not hasattr(obs, "to_json"):
        raise TypeError(f"obs must be a GameObservation, not {type(obs).__name__}")
    return View.from_jass_kit(json.dumps(obs.to_json(), default=int))


def observation(seen: View) -> GameObservation:
    """The `GameObservation` of a view of a plain Schieber."""
    return GameObservation.from_json(json.loads(seen.to_jass_kit()))


def as_function(kit_agent: Agent) -> Callable[[View], int]:
    """A jass-kit `Agent` as a function from a view to an action, which is -1 if it answers with no card or trump."""

    def choose(seen: View) -> int:
        obs = observation(seen)
        if obs.trump == -1:
            trump = operator.index(kit_agent.action_trump(obs))
            return PUSH if trump == KITS_PUSH else FIRST_CALL + trump if 0 <= trump <= PUSH - FIRST_CALL else NO_ACTION
        card = operator.index(kit_agent.action_play_card(obs))
        return card if 0 <= card < CARDS else NO_ACTION

    return choose


class Bot(Agent):
    def __init__(self, name: str, seed: int | None) -> None:
        self.name, self.random = name, random.Random(seed)

    def action_trump(self, obs: GameObservation) -> int:
        call = self.choose(obs)
        return KITS_PUSH if call == PUSH else call - FIRST_CALL

    def action_play_card(self, obs: GameObservation) -> int:
        return self.choose(obs)

    def choose(self, obs: GameObservation) -> int:
        return view(obs).choose(self.name, self.random.getrandbits(64))


def agent(bot: str = "medium", seed: int | None = None) -> Agent:
    """A bot as a jass-kit `Agent`: "random", "rule", "network", "easy", "medium" or "hard"."""
    # An unknown name fails here, and not in the middle of a game.
    Table("jass-kit").view().choose(bot, 0)
    return Bot(bot, seed)
