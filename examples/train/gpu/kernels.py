"""Jass on tensors, through the kernels of kernels.rs. A tensor has a row for each turn or question."""

from enum import IntEnum
from pathlib import Path

import cupy
import torch
from torch import Tensor

THREADS_IN_A_BLOCK = 128

# The columns of a question.
CONTEXT, COLORS, CHOICE_ROWS, CHOICE_COLORS = slice(0, 12), slice(12, 92), slice(92, 148), slice(148, 162)
CHOICE_COUNT, PLAYER, SUBJECT = 162, 163, 164
MOST_CHOICES = 14

# The columns of a setup, and the values of two of them.
CALL, LEADER, CALLING, GOAL, UNDERTRUMPS_WHEN_VOID, ACE_IS_ELEVEN = range(6)
PREDICTIONS = slice(6, 10)
NOBODY_CALLS = 2
FOR_PREDICTIONS = 2


class Subject(IntEnum):
    """What a network is for, in the order of the file of weights."""

    TRUMP_LEAD = 0
    TRUMP_FOLLOW = 1
    NO_TRUMP_LEAD = 2
    NO_TRUMP_FOLLOW = 3
    CHANGING_ORDER = 4
    MISERE = 5
    DIFFERENZLER = 6
    CALLS = 7
    PREDICTIONS = 8

    @property
    def has_trump(self) -> bool:
        return self in (Subject.TRUMP_LEAD, Subject.TRUMP_FOLLOW, Subject.DIFFERENZLER, Subject.PREDICTIONS)


class Kernels:
    def __init__(self, ptx: Path) -> None:
        self.module = cupy.RawModule(path=str(ptx))
        sizes = torch.zeros(1, 12, dtype=torch.int32)
        self.run("measure", sizes)
        *self.table_rows, self.width, self.turn_bytes, self.question_bytes = sizes[0].tolist()

    def run(self, name: str, *arrays: Tensor) -> None:
        assert all(array.is_contiguous() and len(array) == len(arrays[0]) for array in arrays)
        if count := len(arrays[0]):
            arguments = (count, *(array.data_ptr() for array in arrays))
            self.module.get_function(name)((count // THREADS_IN_A_BLOCK + 1,), (THREADS_IN_A_BLOCK,), arguments)

    def start(self, setups: Tensor, hands: Tensor) -> Tensor:
        turns = torch.empty(len(hands), self.turn_bytes, dtype=torch.uint8)
        self.run("start", setups.byte(), hands, turns)
        return turns

    def ask(self, kernel: str, *facts: Tensor) -> Tensor:
        questions = torch.empty(len(facts[0]), self.question_bytes // 2, dtype=torch.int16)
        self.run(kernel, *(fact.contiguous() for fact in facts), questions)
        return questions

    def judge(self, turns: Tensor) -> tuple[Tensor, Tensor]:
        """Each player's outcome of the finished turns, and the points that they took."""
        outcomes, taken = torch.empty(len(turns), 4), torch.empty(len(turns), 4, dtype=torch.uint8)
        self.run("judge", turns, outcomes, taken)
        return outcomes, taken.float()


def deal(count: int) -> Tensor:
    """Four packed hands for each of `count` turns."""
    cards = torch.rand(count, 36).argsort()
    # A colour has 16 bits, of which its ranks take nine.
    return (torch.ones_like(cards) << (cards // 9 * 16 + cards % 9)).view(count, 4, 9).sum(2)
