"""Learns the bots' weights by self-play on an Nvidia GPU, as the example `train` does on a processor."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch

import network
from kernels import Kernels, Subject
from learner import Learner
from self_play import CHANGING_ORDER, MISERE, SCHIEBERS_SIX, SelfPlay

HEADER = b"jass weights 3\n\0"

# The size of Adam's steps at the start. It falls to 0 by the last turn, so that the noise settles.
FIRST_RATE = 2e-3
# The turns that are played at once. Fewer take less of the GPU's memory.
SCHIEBER_TURNS, OTHER_TURNS = 200_000, 80_000
# The networks of the rarer games get fewer lessons, so they take smaller steps.
SCHIEBER_BATCH, OTHER_BATCH = 16_384, 4_096
REPORTS = 40


def learner(kernels: Kernels, subject: Subject, table: torch.Tensor) -> Learner:
    batch = SCHIEBER_BATCH if subject < Subject.CHANGING_ORDER else OTHER_BATCH
    return Learner(subject, table, batch, kernels.question_bytes // 2)


def rounds(self_play: SelfPlay) -> Iterator[int]:
    """Plays for ever, and yields how many turns each round had. Most time goes to Schieber, which is played most."""
    while True:
        for other_calls in (CHANGING_ORDER, MISERE, None):
            for _ in range(3):
                self_play.play_with_calls(SCHIEBER_TURNS, SCHIEBERS_SIX)
                yield SCHIEBER_TURNS
            if other_calls:
                self_play.play_with_calls(OTHER_TURNS, other_calls)
            else:
                self_play.play_differenzler(OTHER_TURNS)
            yield OTHER_TURNS


def save(folder: Path, played: int, learners: list[Learner]) -> None:
    tables = [learner.average for learner in learners]
    (folder / "weights.bin").write_bytes(HEADER + b"".join(map(network.file_bytes, tables)))
    torch.save((played, tables), folder / "run.new")
    (folder / "run.new").replace(folder / "run")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", type=Path, help="the file that ./build names")
    parser.add_argument("--out", type=Path, required=True, help="the folder for weights.bin; a run in it is resumed")
    parser.add_argument("--turns", type=int, required=True, help="counting those of the run that is resumed")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)

    torch.set_default_device("cuda")
    torch.manual_seed(arguments.seed)
    kernels = Kernels(arguments.kernels)
    played, tables = 0, [network.random_table(rows, kernels.width) for rows in kernels.table_rows]
    if (arguments.out / "run").exists():
        played, tables = torch.load(arguments.out / "run")
        torch.manual_seed(arguments.seed + played)
    self_play = SelfPlay(kernels, [learner(kernels, subject, tables[subject]) for subject in Subject])

    playing = rounds(self_play)
    while played < arguments.turns:
        end = min(arguments.turns, played + arguments.turns // REPORTS + 1)
        while played < end:
            rate = FIRST_RATE * (1 - played / arguments.turns)
            played += next(playing)
            self_play.teach(rate)
        save(arguments.out, played, self_play.learners)
        print("turns", played, flush=True)


if __name__ == "__main__":
    main()
