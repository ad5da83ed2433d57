"""The dual-rate filter and the fuzzy law."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

import servo
from app.bench.servo.tracking import ramp, track
from servo.estimators.unscented import Tuning, UnscentedTracker
from servo.geometry.camera import CameraModel
from servo.geometry.rotations import pose
from servo.laws.pid import FuzzyPidLaw, PidLaw

CAMERA = CameraModel(np.eye(4), 600.0, np.array([319.5, 239.5]))
GOAL = np.array([[280.0, 240], [320, 200], [360, 240], [320, 280]])
VELOCITY = np.array([0.08, -0.05, 0])


def eye(height):
    return pose(np.diag([1.0, -1, -1]), np.array([0.05, 0, height]))


def followed(frames=40, top=0.019, strays=(), wander=0.0):
    """A cap 6 mm taller than it is taken for, seen from a camera that comes down."""
    rng, tracker, believed = np.random.default_rng(0), None, []
    for frame in range(frames):
        time, flange = frame / 30, eye(0.45 - 0.005 * frame)
        points = CAMERA.cap_view(flange, [0, 0, top] + time * VELOCITY, 0.02) + rng.normal(0, 0.1, (4, 2))
        tracker = tracker or UnscentedTracker(CAMERA, 0.013, time, flange, points, tuning=Tuning(wander=wander))
        believed.append(frame == 0 or tracker.correct(time, flange, points + 40 * (frame in strays)))
    return tracker, believed


def test_it_finds_a_caps_velocity_height_and_size_and_predicts_past_the_last_frame():
    tracker, _ = followed()
    centre, velocity = tracker.predict(2.0)
    assert centre == pytest.approx([0, 0, 0.019] + 2.0 * VELOCITY, abs=0.001)
    assert velocity == pytest.approx(VELOCITY, abs=0.002)
    assert tracker.radius == pytest.approx(0.02, abs=2e-4)
    assert tracker.time == pytest.approx(39 / 30)


def test_allowing_for_a_wandering_rim_costs_under_3_mm_on_a_cap_of_another_height():
    centre = followed(wander=Tuning.wander)[0].predict(2.0)[0]
    assert centre == pytest.approx([0, 0, 0.019] + 2.0 * VELOCITY, abs=0.003)


def test_a_stray_frame_is_refused_and_changes_nothing():
    tracker, believed = followed(strays={30})
    assert [frame for frame, ok in enumerate(believed) if not ok] == [30]
    assert tracker.predict(2.0)[0] == pytest.approx(followed()[0].predict(2.0)[0], abs=2e-4)


@pytest.mark.parametrize("jerk", [1e-5, 3e-4])
@pytest.mark.parametrize("guess", [1e-7, 1e-1])
def test_it_learns_both_noises_from_a_bad_guess(jerk, guess):
    errors, tracker = track(Tuning(guess, 2.0), np.random.default_rng(1), jerk)
    best, _ = track(Tuning(jerk, 0.5, adaptive=False), np.random.default_rng(1), jerk)
    assert jerk / 8 < tracker.jerk < 8 * jerk
    assert tracker.noise_px == pytest.approx(0.5, rel=0.25)
    assert errors.std() < 1.3 * best.std()


def test_the_fuzzy_gains_vary_smoothly_and_ease_off_in_a_fast_arrival():
    law, rng = FuzzyPidLaw(None), np.random.default_rng(0)
    for distance, rate in rng.uniform([0, -0.4], [0.2, 0.2], (200, 2)):
        assert (law.factors(distance, rate) >= 0).all()
        assert law.factors(distance + 1e-7, rate + 1e-7) == pytest.approx(law.factors(distance, rate), abs=0.01)
    assert law.factors(0.005, -0.2)[0] < law.factors(0.005, 0)[0]


def test_fuzzy_pbvs_catches_up_with_a_ramp_sooner_than_its_own_base_gains():
    fuzzy = servo.METHODS["fuzzy-pbvs"]
    lags = [ramp(method, np.random.default_rng(0)) for method in (fuzzy, replace(fuzzy, law=partial(PidLaw)))]
    assert np.abs(lags[0][100:]).max() < 0.001
    assert np.abs(lags[0]).sum() < np.abs(lags[1]).sum()


@pytest.mark.parametrize(("method", "words"), [("fuzzy-pbvs", "taught camera"), ("cmvs", "needs demonstrations")])
def test_a_taught_method_says_what_it_lacks(method, words):
    with pytest.raises(ValueError, match=words):
        servo.make_controller(method, goal=GOAL, image_size=(640, 480), target="cap")
