import operator
import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_actions, as_rules
from ._native import Contest, Rules, Table, View

PAIRS_IN_A_BATCH = 512
BAR_WIDTH = 30


class KitAgent(Protocol):
    def action_trump(self, obs: Any, /) -> SupportsIndex: ...  # noqa: ANN401
    def action_play_card(self, obs: Any, /) -> SupportsIndex: ...  # noqa: ANN401


Agent = str | KitAgent | Callable[[View], SupportsIndex]
Policy = Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike]


@dataclass(frozen=True, eq=False)
class Rating:
    """How an agent has done."""

    share: float
    """Its part of the points, from 0 to 1. Where points are penalties, it is the opponent's part."""
    margin: float
    """Half the width of the 95% confidence interval of `share`."""
    wins: float
    """Its part of the games won."""
    wins_margin: float
    deals: int
    """How many deals were played, each twice."""
    illegal: int
    """How many of its actions were illegal, and replaced."""
    shares: NDArray[np.float64] = field(repr=False)
    """Its part of the points in each deal."""

    def __str__(self) -> str:
        return (
            f"{self.share:.1%} ± {self.margin:.1%} of the points and {self.wins:.1%} ± {self.wins_margin:.1%} of the"
            f" wins in {self.deals} paired deals, with {self.illegal} illegal actions"
        )


@dataclass
class Game:
    deal: int
    table: Table
    agents_seats: list[int]
    # Each game has its own, so that it goes the same way in a batch and alone.
    random: random.Random


class Side:
    """Acts for the agent or for its opponent, whatever kind of thing that is."""

    def __init__(self, agent: Any, is_batched: bool, replaces_illegal: bool) -> None:  # noqa: ANN401
        if not is_batched and hasattr(agent, "action_play_card"):
            from . import kit

            agent = kit.as_function(agent)
        if not callable(agent) and (is_batched or not isinstance(agent, str)):
            kinds = "a function" if is_batched else "a jass-kit Agent, a function or a bot's name"
            raise TypeError(f"an agent must be {kinds}, not {type(agent).__name__}")
        self.agent, self.is_batched, self.replaces_illegal = agent, is_batched, replaces_illegal
        self.illegal = 0

    def act(self, games: Sequence[Game]) -> None:
        views = [game.table.view() for game in games]
        answers = self.ask_all(games, views) if self.is_batched and games else None
        for row, (game, view) in enumerate(zip(games, views, strict=True)):
            try:
                self.apply(game, self.ask(game, view) if answers is None else answers[row])
            except Exception as error:
                error.add_note(f"in deal {game.deal}, at seat {view.seat}")
                raise

    def ask_all(self, games: Sequence[Game], views: Sequence[View]) -> NDArray[np.int64]:
        try:
            obs, mask = np.array([view.obs() for view in views]), np.array([view.mask() for view in views])
            return as_actions(self.agent(obs, mask), len(views))
        except Exception as error:
            error.add_note(f"in deals {games[0].deal} to {games[-1].deal}")
            raise

    def ask(self, game: Game, view: View) -> SupportsIndex:
        if isinstance(self.agent, str):
            return view.choose(self.agent, game.random.getrandbits(64))
        answer: SupportsIndex = self.agent(view)
        return answer

    def apply(self, game: Game, action: SupportsIndex) -> None:
        try:
            game.table.step(action)
        except ValueError:
            if not self.replaces_illegal:
                raise
            self.illegal += 1
            game.table.step(game.random.choice(game.table.legal_actions()))


def play(games: Sequence[Game], agent: Side, opponent: Side) -> None:
    """Plays the games side by side, so that the agent is asked for all of them at once."""
    while games:
        for game in games:
            while not game.table.done and game.table.seat not in game.agents_seats:
                opponent.act([game])
        games = [game for game in games if not game.table.done]
        agent.act(games)


def show_progress(contest: Contest, done: int, deals: int) -> None:
    (share, margin), _ = contest.shares()
    bar = ("#" * (BAR_WIDTH * done // deals)).ljust(BAR_WIDTH, "-")
    line = f"\r[{bar}] {done}/{deals} deals, {share:.1%} ± {margin:.1%} "
    print(line, end="\n" if done == deals else "", file=sys.stderr, flush=True)


def rate(
    agent: Agent | Policy,
    opponent: Agent = "network",
    deals: int = 200,
    seed: int = 1,
    *,
    rules: str | Rules = "jass-kit",
    batched: bool = False,
    illegal: Literal["replace", "raise"] = "replace",
    progress: bool | None = None,
) -> Rating:
    """Plays each deal twice, with the seats exchanged, which takes most of the luck out of the result.

    An agent is a jass-kit `Agent`, a function from a `View` to an action, or a bot: "random", "rule", "network",
    "easy", "medium" or "hard". One agent plays both seats of its team. With `batched`, `agent` is a function from the
    arrays `obs` and `mask` of many games to their actions. An illegal action is replaced by a random legal one, and
    counted. A progress bar goes to a terminal or a notebook, unless `progress` says otherwise.
    """
    if not 1 <= operator.index(deals) < 2**32:
        raise ValueError(f"deals is {deals}, and must be from 1 to {2**32 - 1}")
    if illegal not in ("replace", "raise"):
        raise ValueError(f'illegal is "replace" or "raise", not {illegal!r}')
    if progress is None:
        progress = sys.stderr.isatty() or "ipykernel" in sys.modules
    contest, shares = Contest(as_rules(rules), seed), []
    ours, theirs = Side(agent, batched, illegal == "replace"), Side(opponent, False, illegal == "replace")

    at_once = PAIRS_IN_A_BATCH if batched else 1
    for start in range(0, deals, at_once):
        pairs = [
            [Game(deal, table, seats, random.Random(f"{seed} {deal}")) for table, seats in contest.tables(deal)]
            for deal in range(start, min(start + at_once, deals))
        ]
        games = [game for pair in pairs for game in pair]
        # Any other agent may remember things within a game, so it meets one game at a time.
        for together in [games] if batched else [[game] for game in games]:
            play(together, ours, theirs)
        shares += [contest.add(first.deal, first.table, second.table) for first, second in pairs]
        if progress and 200 * len(shares) // deals > 200 * start // deals:
            show_progress(contest, len(shares), deals)

    (share, margin), (wins, wins_margin) = contest.shares()
    return Rating(share, margin, wins, wins_margin, deals, ours.illegal, np.array(shares))
