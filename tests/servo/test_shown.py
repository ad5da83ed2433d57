import numpy as np
import pytest

from servo.demonstration.corridor import view
from servo.demonstration.mixture import regress
from servo.demonstration.warping import evenly, warp

TIMES = np.linspace(0, 1, 100)


def curve(t):
    return np.c_[np.sin(5 * t), np.cos(7 * t), np.sin(11 * t + 1), t]


@pytest.mark.parametrize("seed", range(5))
def test_warping_undoes_a_change_of_pace_even_through_a_mixing_of_the_channels(seed):
    rng = np.random.default_rng(seed)
    pace = TIMES + rng.uniform(0.06, 0.12) * rng.choice([-1, 1]) * np.sin(np.pi * TIMES)
    mixed = curve(pace) @ np.linalg.qr(rng.normal(size=(4, 4)))[0] + 3
    error = np.interp(warp(mixed, curve(TIMES)), np.arange(100), pace) - TIMES
    assert np.abs(error).mean() < np.abs(pace - TIMES).mean() / 2


def test_a_pause_leaves_no_trace():
    places = np.c_[np.r_[TIMES[:50], np.full(200, TIMES[50]), TIMES[50:]], np.zeros((300, 2))]
    assert evenly(places, places, 11)[:, 0] == pytest.approx(np.linspace(0, 1, 11))


def test_regression_gives_the_mean_and_is_tight_only_where_the_signals_agree():
    offsets = np.array([-1.5, -0.7, 0, 0.7, 1.5])[:, None]
    signals = np.stack([np.sin(3 * TIMES) + 0.2 * offsets * TIMES, TIMES + 0.2 * offsets * (1 - TIMES)], axis=2)
    mean, spread = regress(signals, 0.005)
    assert mean == pytest.approx(signals.mean(axis=0), abs=0.04)
    sigmas = np.sqrt(np.einsum("tii->ti", spread))
    assert sigmas[20:80] == pytest.approx(signals.std(axis=0)[20:80], abs=0.03)
    assert 4 * sigmas[0, 0] < sigmas[-1, 0]
    assert 4 * sigmas[-1, 1] < sigmas[0, 1]
    assert (np.linalg.eigvalsh(spread) > 0.99 * 0.005**2).all()


def test_the_views_slopes_match_finite_differences():
    goal = np.array([[280.0, 240], [320, 200], [360, 240], [320, 280]])
    pixels = 0.6 * goal + np.random.default_rng(0).normal(0, 2, (4, 2))
    seen, slopes = view(pixels, goal)
    nudged = np.array([view(pixels.ravel() + 1e-6 * nudge, goal)[0] for nudge in np.eye(8)])
    assert slopes == pytest.approx((nudged - seen).T / 1e-6, abs=1e-5)
