"""Swiss Jass for those who write and train bots.

`rate` plays an agent against the bots, `Table` and `View` are for search, `load` and `chunks` turn logs into arrays,
and `Batch` steps many games at once. The modules `kit`, `pettingzoo` and `gymnasium` need the extras of their names.

Cards and the actions 0 to 42 are numbered as in jass-kit. Seats count from 0 in the order of play.
"""

import importlib
from types import ModuleType

from ._batch import Batch, Step
from ._logs import Log, chunks, load
from ._native import CARDS, ENCODING_VERSION, PRESETS, Rules, Table, View, __version__, solve
from ._rating import Rating, rate

__all__ = [
    "CARDS",
    "ENCODING_VERSION",
    "PRESETS",
    "Batch",
    "Log",
    "Rating",
    "Rules",
    "Step",
    "Table",
    "View",
    "__version__",
    "chunks",
    "load",
    "rate",
    "solve",
]


def __getattr__(name: str) -> ModuleType:
    """Imports an extra when it is first used."""
    if name in ("kit", "pettingzoo", "gymnasium"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
