"""What the batch, the logs and the rating all ask of their arguments."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Rules


def as_rules(rules: str | Rules) -> Rules:
    if not isinstance(rules, str | Rules):
        raise TypeError(f"rules must be a str or Rules, not {type(rules).__name__}")
    return rules if isinstance(rules, Rules) else Rules(rules)


def as_actions(actions: ArrayLike, rows: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.shape != (rows,):
        raise ValueError(f"the actions have the shape {array.shape}, and must have {(rows,)}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"the actions must be whole numbers, not {array.dtype}")
    return np.require(array, np.int64, ["C_CONTIGUOUS", "ALIGNED"])
