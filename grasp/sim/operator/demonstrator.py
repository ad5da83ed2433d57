"""A simulated operator who shows the way under the shelf: down in front of it, then in. No two showings are alike."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from grasp.model.poses import with_position
from grasp.model.rig import Rig
from grasp.planning.calibration import Calibration
from grasp.sim.mjcf.shelf import EDGE
from grasp.sim.physics.world import TICK, World
from grasp.sim.scenes.tablefuls import draw_cap

_PLACES = ((-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0))  # the region's corners, then its middle
_POINTS = 40
_BEFORE_THE_EDGE = 0.1  # m
_WANDER, _CORNER_WANDER, _WOBBLE = 0.004, 0.012, np.radians(1.5)  # standard deviations
_WAIT = 1.2  # s at the survey pose
MAX_SHOWING = 8.0  # s, by when the hand has long been still


def demonstrate(world: World, calibration: Calibration, number: int, again: int = 0) -> None:
    """Lay one cap, put the arm at about the survey pose, and take it by the hand.

    `number` chooses the cap's place, and `again` another cap and another hand for it.
    """
    rng, region = np.random.default_rng([world.seed, 3, number, again]), world.layout.region
    room = (region.high - region.low) / 2 - world.setting.cap_radius
    xy = region.centre + room * np.array(_PLACES[number % len(_PLACES)]) * rng.uniform(0.65, 0.95, 2)
    world.lay([draw_cap(rng, xy + rng.normal(0, 0.002, 2))])
    joints = [calibration.survey]
    for pose in _poses(world, calibration, rng):
        if (q := world.arm.inverse_kinematics(pose, joints[-1])) is None:
            raise ValueError(f"a {world.arm.name} cannot be guided to that cap")
        joints.append(q)
    world.put_arm(joints[1], calibration.opening(world.tool))
    world.hand = _paced(CubicSpline(np.linspace(0, 1, _POINTS), joints[1:]), rng)


def _poses(world: World, calibration: Calibration, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """The hand leans the tool as it goes, so that the cap moves steadily across the picture to its goal."""
    survey, cap, mount = (
        world.arm.forward_kinematics(calibration.survey),
        world.rim(world.caps[0]),
        world.setting.camera.mount,
    )
    # The operator is told on the screen how far the hover is, as the pick believes it to be.
    arm = calibration.measured.fitted(Rig(world.arm.nominal, world.tool)).arm
    believed = replace(cap, centre=arm.levelling @ world.arm.to_base(cap.centre))
    there = arm.inverse_kinematics(
        calibration.hover_over(believed, arm.forward_kinematics(calibration.survey)), calibration.survey
    )
    hover = world.arm.forward_kinematics(calibration.survey if there is None else there)
    start, end = survey[:3, 3], hover[:3, 3]
    front = max(start[0], EDGE + _BEFORE_THE_EDGE) if world.scene.shelf else start[0]
    corner = np.r_[front, 0.7 * start[1] + 0.3 * end[1], end[2] + 0.01] + rng.normal(0, _CORNER_WANDER, 3) * [1, 1, 0.4]
    legs = np.array([start, [front, start[1], 0.8 * start[2] + 0.2 * corner[2]], corner, end])
    lengths = np.r_[0, np.linalg.norm(np.diff(legs, axis=0), axis=1).cumsum()]
    along = np.linspace(-0.04, 1.04, _POINTS).clip(0, 1)
    places = np.column_stack([np.interp(along * lengths[-1], lengths, axis) for axis in legs.T])
    places = gaussian_filter1d(places, 1.5, axis=0, mode="nearest") + _WANDER * _smooth_noise(rng)
    first, last = ((cap.centre - eye[:3, 3]) @ eye[:3, :3] for eye in (survey @ mount, hover @ mount))
    for share, place, wobble in zip(along, places, _WOBBLE * _smooth_noise(rng), strict=True):
        pose, wanted = with_position(survey, place, place[2]), (1 - share) * first / first[2] + share * last / last[2]
        for _ in range(4):
            eye = pose @ mount
            pose[:3, :3] = (
                Rotation.align_vectors([cap.centre - eye[:3, 3]], [eye[:3, :3] @ wanted])[0].as_matrix() @ pose[:3, :3]
            )
        pose[:3, :3] = Rotation.from_rotvec(wobble).as_matrix() @ pose[:3, :3]
        yield pose


def _paced(path: CubicSpline, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """At an uneven pace, with a hesitation on the way."""
    shares = np.linspace(0, 1, round(rng.uniform(3.5, 6) / TICK))
    hesitation = 1 - 0.9 * np.exp(-(((shares - rng.uniform(0.3, 0.7)) / 0.06) ** 2))
    progress = (np.sin(np.pi * shares) ** rng.uniform(0.6, 1.4) * hesitation).cumsum()
    return iter(path(np.r_[np.zeros(round(_WAIT / TICK)), progress / progress[-1]]))


def _smooth_noise(rng: np.random.Generator) -> np.ndarray:
    return CubicSpline(np.linspace(0, 1, 6), rng.normal(size=(6, 3)).clip(-1.5, 1.5))(np.linspace(0, 1, _POINTS))
