"""Canonical time warping: it aligns two signals in time, while finding the mixtures of their channels that agree."""

from collections.abc import Sequence

import numpy as np
from dtaidistance import dtw_ndim

_ROUNDS = 4
_COMPONENTS = 3
_RIDGE = 0.02  # of the whole variance. With less, any two smooth curves of many channels can be made to agree.
_BAND = 0.25  # of a signal's length: the furthest that a sample may be moved


def evenly(signal: np.ndarray, places: np.ndarray, count: int) -> np.ndarray:
    """Return `signal` at equal steps along the path `places`, which takes out a hand's pauses and changes of speed."""
    travelled = np.r_[0, np.linalg.norm(np.diff(places, axis=0), axis=1).cumsum()]
    return _sampled(signal, np.interp(np.linspace(0, travelled[-1], count), travelled, np.arange(len(signal))))


def warp(signal: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """For each sample of `reference`, the place in `signal` that matches it. Both have the same length."""
    here = there = np.arange(len(signal))
    for _ in range(_ROUNDS):
        ours, theirs = signal - signal[here].mean(0), reference - reference[there].mean(0)
        our_mix, their_mix = _canonical(ours[here], theirs[there])
        path = dtw_ndim.warping_path(ours @ our_mix, theirs @ their_mix, window=int(_BAND * len(signal)), use_c=True)
        here, there = np.array(path).T
    matched = np.bincount(there, here) / np.bincount(there)
    matched[[0, -1]] = 0, len(signal) - 1
    return matched


def aligned(signals: Sequence[np.ndarray]) -> np.ndarray:
    """Return the signals as one array, each warped in time onto the mean of all (DTW)."""
    together = np.array(signals)
    for _ in range(2):
        together = np.array([_sampled(signal, warp(signal, together.mean(0))) for signal in signals])
    return together


def _canonical(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ridge-regularised canonical correlation of two centred signals. Each mixture is weighted by its correlation."""
    whiten_one, whiten_other = (
        np.linalg.inv(np.linalg.cholesky(x.T @ x + _RIDGE * (x * x).sum() * np.eye(x.shape[1]))).T for x in (one, other)
    )
    left, correlations, right = np.linalg.svd((one @ whiten_one).T @ (other @ whiten_other))
    kept = correlations[:_COMPONENTS]
    return whiten_one @ left[:, :_COMPONENTS] * kept, whiten_other @ right[:_COMPONENTS].T * kept


def _sampled(signal: np.ndarray, indices: np.ndarray) -> np.ndarray:
    return np.column_stack([np.interp(indices, np.arange(len(signal)), channel) for channel in signal.T])
