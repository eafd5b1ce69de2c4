"""Turns signals into a probability, by the small networks that `training/calibrate.py` fitted."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit

from baton.language.runtime.body import WEIGHTS, Vectors

CALIBRATION = WEIGHTS / "confidence.npz"


def chances(decision: str, signals: Mapping[str, ArrayLike]) -> NDArray[np.float64]:
    """One probability if each signal is a number, and one for each place if each is an array."""
    network = fitted(decision)
    values = np.array([signals[name] for name in network["signals"].tolist()], float).T
    # A signal beyond all that the fit saw counts as the nearest that it did see.
    hidden = np.clip(values, network["least"], network["most"]) @ network["inner"] + network["inner_bias"]
    return np.asarray(expit(np.maximum(hidden, 0) @ network["outer"] + network["bias"]))


def wants_steps(family: str, vector: Vectors) -> float:
    """How likely the question with this vector is to ask how to do or fix something, rather than for a fact."""
    line = fitted(f"{family}_steps")
    return float(expit(vector @ line["weights"] + line["bias"]))


@cache
def fitted(decision: str) -> dict[str, Any]:
    with np.load(CALIBRATION) as arrays:
        return {key.partition(".")[2]: arrays[key] for key in arrays if key.startswith(f"{decision}.")}
