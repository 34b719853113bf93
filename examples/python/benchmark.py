"""Measures swissjass beside jass-kit, with an observation and a mask for every step. It takes under a minute.

Rates are by processor time, and each is the best of five rounds in turn. Only the threads go by the clock, so they
need two idle cores.
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from jass.game import game_state_util as kit_states
from jass.game.game_sim import GameSim
from jass.game.game_state import GameState
from jass.game.game_util import deal_random_hand
from jass.game.rule_schieber import RuleSchieber

import swissjass

ROWS = 4096
STEPS = 150
ROUNDS = 5
RULE = RuleSchieber()

# Does some work, and returns how many steps or rows that was.
Work = Callable[[], int]


def kit_steps() -> int:
    sim = GameSim(RULE)
    for _ in range(100):
        sim.init_from_cards(deal_random_hand(), dealer=0)
        sim.get_observation()
        sim.action_trump(1)
        while not sim.is_done():
            sim.action_play_card(RULE.get_valid_cards_from_obs(sim.get_observation()).argmax())
    return 100 * 37


def table_steps() -> int:
    steps = 0
    for seed in range(50):
        table = swissjass.Table("tournament", seed)
        while not table.done:
            view = table.view()
            view.obs()
            table.step(view.mask().argmax())
            steps += 1
    return steps


def batch_steps(threads: int = 1, reuses_arrays: bool = False) -> Callable[[], Work]:
    """Random legal actions are drawn beforehand, so that only the steps are timed."""
    batch, rng, script = swissjass.Batch(ROWS), np.random.default_rng(1), []
    step = batch.reset()
    for _ in range(STEPS):
        script.append((rng.random(step.mask.shape, np.float32) + step.mask).argmax(axis=1))
        step = batch.step(script[-1])

    def prepare() -> Work:
        batch = swissjass.Batch(ROWS, threads=threads)
        first = batch.reset()

        def work() -> int:
            step = first
            for actions in script:
                step = batch.step(actions, out=step if reuses_arrays else None)
            return ROWS * STEPS

        return work

    return prepare


def numpy_copies() -> Work:
    step = swissjass.Batch(ROWS).reset()

    def work() -> int:
        for _ in range(STEPS):
            _copies = [array.copy() for array in step]
        return ROWS * STEPS

    return work


def write_log(path: Path, turns: int) -> None:
    sim = GameSim(RULE)
    with path.open("w") as log:
        for turn in range(turns):
            sim.init_from_cards(deal_random_hand(), dealer=turn % 4)
            sim.action_trump(turn % 6)
            while not sim.is_done():
                sim.action_play_card(swissjass.kit.view(sim.get_observation()).choose("random", turn))
            line = {"game": sim.state.to_json(), "date": "01.01.26 00:00:00", "player_ids": [0, 0, 0, 0]}
            print(json.dumps(line, separators=(",", ":")), file=log)


def kit_rows(path: Path) -> int:
    rows = 0
    for line in path.read_text().splitlines():
        game = GameState.from_json(json.loads(line)["game"])
        kit_states.obs_for_trump_from_complete_game(game)
        for card in range(36):
            state = kit_states.state_from_complete_game(game, card)
            RULE.get_valid_cards_from_obs(kit_states.observation_from_state(state))
        rows += 37
    return rows


def best_rates(jobs: dict[str, Callable[[], Work]], clock: Callable[[], float]) -> dict[str, float]:
    rates = dict.fromkeys(jobs, 0.0)
    for _ in range(ROUNDS):
        for name, prepare in jobs.items():
            work, start = prepare(), clock()
            rates[name] = max(rates[name], work() / (clock() - start))
    return rates


def report(jobs: dict[str, Callable[[], Work]], clock: Callable[[], float] = time.process_time) -> None:
    rates = best_rates(jobs, clock)
    for name, rate in rates.items():
        print(f"{name:36}{rate:14,.0f} a second{rate / next(iter(rates.values())):10.2f} times")
    print()


def main() -> None:
    one_thread = batch_steps()
    report(
        {
            "steps: jass-kit": lambda: kit_steps,
            "steps: Table": lambda: table_steps,
            f"steps: Batch({ROWS})": one_thread,
            f"steps: Batch({ROWS}) with out=": batch_steps(reuses_arrays=True),
            "NumPy copying those arrays": numpy_copies,
        }
    )
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.jsonl"), Path(folder, "long.jsonl")
        write_log(short, 100)
        long.write_text(short.read_text() * 50)
        report(
            {
                "rows: jass-kit": lambda: lambda: kit_rows(short),
                "rows: load": lambda: lambda: len(swissjass.load(long)),
                "rows: chunks": lambda: lambda: sum(map(len, swissjass.chunks(long))),
            }
        )
    report({"by the clock: one thread": one_thread, "by the clock: two threads": batch_steps(2)}, time.perf_counter)


if __name__ == "__main__":
    main()
