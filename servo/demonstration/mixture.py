"""Gaussian mixture regression along the route (Chan, Croft and Little, equations 9 to 12)."""

import warnings

import numpy as np
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

_COMPONENTS = 10
_ITERATIONS = 10  # from slices of time, and stopped early: left to run, components latch onto single demonstrations


def regress(signals: np.ndarray, least_spread: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the mean (n, d) and covariance (n, d, d) at each time of aligned signals (m, n, d), by a Gaussian mixture.

    `least_spread` is a standard deviation. A handful of signals agree exactly in some direction by mere chance.
    """
    count, length, channels = signals.shape
    times = np.arange(length) * 5.0  # so that the mixture's unit floor on variances is nothing to the time's
    data = np.column_stack([np.tile(times, count), signals.reshape(-1, channels) / least_spread])
    slices = [data[np.tile(np.arange(length) * _COMPONENTS // length, count) == k] for k in range(_COMPONENTS)]
    mixture = GaussianMixture(
        _COMPONENTS,
        reg_covar=1.0,
        max_iter=_ITERATIONS,
        weights_init=np.array([len(part) for part in slices]) / len(data),
        means_init=np.array([part.mean(0) for part in slices]),
        precisions_init=np.linalg.inv([np.cov(part.T) + np.eye(channels + 1) for part in slices]),
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        mixture.fit(data)
    means, spreads = mixture.means_, mixture.covariances_
    variances, since = spreads[:, 0, 0], times[:, None] - means[:, 0]
    shares = softmax(np.log(mixture.weights_) - (since**2 / variances + np.log(variances)) / 2, axis=1)
    slopes = spreads[:, 1:, 0] / variances[:, None]
    each = means[:, 1:] + since[..., None] * slopes
    mean = np.einsum("tk,tkd->td", shares, each)
    within, between = spreads[:, 1:, 1:] - slopes[:, :, None] * spreads[:, None, 0, 1:], each - mean[:, None]
    spread = np.einsum("tk,kde->tde", shares, within) + np.einsum("tk,tkd,tke->tde", shares, between, between)
    return least_spread * mean, least_spread**2 * spread
