import operator
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._native import Reader, Rules


@dataclass(frozen=True, eq=False, repr=False)
class Log:
    """The decisions of a log, a row for each call and card."""

    obs: NDArray[np.uint8]
    """What the seat knew."""
    mask: NDArray[np.bool_]
    """What it might have chosen."""
    action: NDArray[np.int64]
    """What it chose."""
    seat: NDArray[np.uint8]
    reward: NDArray[np.float32]
    """The seat's reward for that turn, as a `Batch` gives it, or NaN if the log lacks the turn's end."""
    line: NDArray[np.int64]
    """Where in the file the row comes from, from 1."""
    player_id: NDArray[np.int64]
    """The player's id in the log, or 0."""
    hands: NDArray[np.uint8] | None
    """With `hands=True`, the true hands as (rows, 4, 36) from that seat on; zeros where the log lacks them."""
    skipped: list[tuple[int, str]]
    """With `skip_bad=True`, the number of each bad line, and what is wrong with it."""

    def __len__(self) -> int:
        return len(self.action)

    def __repr__(self) -> str:
        return f"<Log of {len(self)} rows, {len(self.skipped)} lines skipped>"


def load(
    path: str | os.PathLike[str], rules: str | Rules = "tournament", *, hands: bool = False, skip_bad: bool = False
) -> Log:
    """Reads a log of jass-kit or Swisslos, or the crate's records, plain or gzip, and checks every card.

    A bad line raises `ValueError` with its number, unless `skip_bad` is set. So does one over 1 MiB, and a game whose
    actions or observations are not those of `rules`; the default takes every Schieber with the six usual contracts.
    """
    return Log(**Reader(path, rules, hands, skip_bad).read(sys.maxsize))


def chunks(
    path: str | os.PathLike[str],
    rules: str | Rules = "tournament",
    *,
    rows: int = 65536,
    hands: bool = False,
    skip_bad: bool = False,
) -> Iterator[Log]:
    """As `load`, in pieces of about `rows` rows, so that a log of any length fits in memory. No game is split."""
    if operator.index(rows) < 1:
        raise ValueError(f"rows is {rows}, and must be at least 1")
    reader = Reader(path, rules, hands, skip_bad)

    def next_chunk() -> Log | None:
        chunk = Log(**reader.read(rows))
        return chunk if len(chunk) or chunk.skipped else None

    return (chunk for chunk in iter(next_chunk, None))
