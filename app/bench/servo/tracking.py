"""The two comparisons of the dual-rate paper, at its rates: 15 frames a second, a frame late, and control at 100 Hz."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from servo import METHODS, make_controller
from servo.estimators.position_estimator import PositionEstimator
from servo.estimators.unscented import Tuning, UnscentedTracker
from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ARMS
from servo.geometry.rotations import pose
from servo.interfaces import Estimate, PredictedState
from servo.laws.pid import GAINS, PidLaw
from servo.methods import Method

_TICK, _TICKS_A_FRAME = 0.01, 7
_NOISE_PX, _JERK = 0.5, 1e-4
_MISTUNINGS = (1e-2, 1e-3, 1e-4)  # the jerk that a plain filter is told, over the true one
_ARM, _Q = ARMS["ur5"], np.array([0.0, -1.6, 1.9, -1.8708, -np.pi / 2, 0.0])
_CAMERA = CameraModel(pose(np.eye(3), np.array([0.08, 0, 0.04])), 600.0, np.array([319.5, 239.5]))
_DEPTH, _RADIUS = 0.25, 0.016
_RAMP_SPEED, _RAMP_S, _SETTLED = 0.08, 3.0, 0.001
_ARM_LAG = 0.03  # s
_PLAIN_GAINS = tuple(product((5.0, 7.0, 9.0, 11.0), (10.0, 20.0, 30.0, 45.0), (0.05,)))


def filters(runs: int, seed: int) -> Iterator[dict[str, Any]]:
    """Root mean square errors at every tick, over 20 s of white jerk, once the first 5 s have passed."""
    tunings = {"plain, told the true noise": Tuning(_JERK, _NOISE_PX, adaptive=False)}
    for share in _MISTUNINGS:
        tunings[f"plain, told {share:g} of the jerk"] = Tuning(share * _JERK, _NOISE_PX, adaptive=False)
    tunings["adaptive, from the worst of those"] = Tuning(min(_MISTUNINGS) * _JERK, 4 * _NOISE_PX)
    for name, tuning in tunings.items():
        errors = np.vstack([track(tuning, np.random.default_rng([seed, run]))[0] for run in range(runs)])
        x, y = 1e3 * np.sqrt((errors**2).mean(axis=0))
        yield {"filter": name, "x_mm": round(float(x), 2), "y_mm": round(float(y), 2)}


def track(tuning: Tuning, rng: np.random.Generator, jerk: float = _JERK) -> tuple[np.ndarray, UnscentedTracker]:
    """The camera rides above the cap, so that the cap stays in view however far it wanders."""
    accelerations = rng.normal(0, np.sqrt(jerk * _TICK), (2000, 2)).cumsum(axis=0)
    moves = np.c_[((0.06 + _TICK * accelerations.cumsum(axis=0)) * _TICK).cumsum(axis=0), np.zeros(2000)]
    start, first = _ARM.forward_kinematics(_Q), _cap()

    def measurement(tick: int) -> tuple[float, np.ndarray, np.ndarray]:
        flange = pose(start[:3, :3], start[:3, 3] + moves[tick] + [0, 0, 0.03 * np.sin(tick * _TICK)])
        return tick * _TICK, flange, _seen(flange, first + moves[tick], rng)

    tracker, errors = UnscentedTracker(_CAMERA, first[2], *measurement(0), tuning=replace(tuning, wander=0.0)), []
    for tick in range(2 * _TICKS_A_FRAME, len(moves)):
        if tick % _TICKS_A_FRAME == 0:
            tracker.correct(*measurement(tick - _TICKS_A_FRAME))
        errors.append((tracker.predict(tick * _TICK)[0] - first - moves[tick])[:2])
    return np.array(errors[500:]), tracker


class _WithoutFeedForward(PositionEstimator):
    """As in the paper: the law alone must make up the target's velocity."""

    def estimate(self, predicted: PredictedState) -> Estimate | None:
        estimate = super().estimate(predicted)
        return estimate and replace(estimate, target_twist=np.zeros(6))


def laws(runs: int, seed: int) -> Iterator[dict[str, Any]]:
    """A cap under the goal sets off at 80 mm/s. Plain PID gets the fuzzy law's base gains, and its best of 16."""
    for name, estimator in (("none", _WithoutFeedForward), ("the filter's velocity", PositionEstimator)):
        fuzzy = replace(METHODS["fuzzy-pbvs"], estimator=estimator)
        plain = {
            gains: _ramps(replace(fuzzy, law=partial(PidLaw, gains=gains)), runs, seed)
            for gains in (GAINS, *_PLAIN_GAINS)
        }
        best = min(plain, key=lambda gains: (plain[gains]["settled_s"], plain[gains]["overshoot_mm"]))
        rows = {"fuzzy": _ramps(fuzzy, runs, seed), f"plain {GAINS}": plain[GAINS], f"best plain {best}": plain[best]}
        yield from ({"feed_forward": name, "law": law} | figures for law, figures in rows.items())


def _ramps(method: Method, runs: int, seed: int) -> dict[str, float]:
    lags = np.array([ramp(method, np.random.default_rng([seed, run])) for run in range(runs)])
    settled = [_TICK * (np.flatnonzero(np.abs(lag) > _SETTLED).max(initial=0) + 1) for lag in lags]
    return {
        "settled_s": round(float(np.mean(settled)), 2),
        "lag_mm": round(1e3 * float(lags.max(axis=1).mean()), 1),
        "overshoot_mm": round(1e3 * float((-lags.min(axis=1)).clip(min=0).mean()), 2),
    }


def ramp(method: Method, rng: np.random.Generator) -> np.ndarray:
    """How far the flange is behind its goal, along the ramp, at each tick."""
    start, first, bearing = _ARM.forward_kinematics(_Q), _cap(), rng.uniform(-np.pi, np.pi)
    way, goal = np.array([np.cos(bearing), np.sin(bearing), 0]), _CAMERA.cap_view(start, first, _RADIUS)
    controller = make_controller(method, goal=goal, image_size=(640, 480), target="cap", camera=_CAMERA, top=first[2])
    joints, commands = [_Q], [np.zeros(6)] * round(_ARM_LAG / _TICK)
    for tick in range(round(_RAMP_S / _TICK)):
        exposed, points = tick - _TICKS_A_FRAME, None
        if exposed >= 0 and tick % _TICKS_A_FRAME == 0:
            points = _seen(
                _ARM.forward_kinematics(joints[exposed]), first + _RAMP_SPEED * exposed * _TICK * way, rng, 0.15
            )
        commands.append(controller.step(tick * _TICK, joints[-1], exposed * _TICK, points))
        joints.append(joints[-1] + _TICK * commands[tick])
    return _RAMP_SPEED * _TICK * np.arange(len(joints)) - (_ARM.path(np.array(joints)) - start[:3, 3]) @ way


def _cap() -> np.ndarray:
    return (_ARM.forward_kinematics(_Q) @ _CAMERA.mount)[:3, 3] - [0, 0, _DEPTH]


def _seen(flange: np.ndarray, centre: np.ndarray, rng: np.random.Generator, noise_px: float = _NOISE_PX) -> np.ndarray:
    return _CAMERA.cap_view(flange, centre, _RADIUS) + rng.normal(0, noise_px, (4, 2))
