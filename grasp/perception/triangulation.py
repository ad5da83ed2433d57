"""Where a cap is and how large, from the arm's own motion.

One view cannot tell a large, low cap from a small, high one: it fixes only a cone, with its apex at the camera. Two
cones meet in the cap's rim, and in their terms the problem is linear.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from grasp.model.part import Rim
from servo.geometry.arrays import Pose
from servo.geometry.camera import CameraModel
from servo.geometry.rotations import cross_matrices
from vision.cap import Cap, half_extents

_TOP_SPREAD = 0.01  # m: how much caps differ in height
_SAME_PLACE = 0.002
_SIZE_NOISE = 2.0  # an edge's bias cancels in a rim's centre, but adds up in its size
# Standard deviations: of a belt's acceleration, a cap's height, a frame's time and a turn of the camera.
_MOVING_PRIORS = np.array([0.01, 0.01, _TOP_SPREAD, 0.003, 0.1, 0.1, 0.1])
_BLIND_REACH = 0.1  # m
_FRAMES_ALIKE = 3.0  # neighbouring frames err alike, so each counts as this much noisier


@dataclass(frozen=True, eq=False)
class Cone:
    """The sight cone of one cap in one picture, in the table frame.

    At a drop `d` below `apex`, the rim that gives this view lies `slope * d` aside and has radius `angular_radius * d`.
    """

    apex: np.ndarray
    slope: np.ndarray
    angular_radius: float
    noise: float  # of slope, in rad

    @classmethod
    def through(cls, camera: CameraModel, flange_in_base: Pose, cap: Cap) -> Cone:
        """Return the cone of a cap that was seen with the flange at this pose."""
        aim, angular_radius = cap.centre, cap.radius_px / camera.focal
        for _ in range(3):  # in perspective, the middle of a rim's image is not the image of its middle
            apex, (ray,) = camera.rays(flange_in_base, aim[None])
            ray = ray / -ray[2]
            view = camera.cap_view(flange_in_base, apex + ray, angular_radius)
            aim, angular_radius = (
                aim + cap.centre - view.mean(axis=0),
                angular_radius * cap.radius_px / half_extents(view).mean(),
            )
        return cls(apex, ray[:2], angular_radius, max(cap.noise_px, 0.05) / camera.focal)

    @property
    def vagueness(self) -> float:
        """The noise as a share of the rim's radius."""
        return self.noise / self.angular_radius

    def rim_at(self, top: float) -> Rim:
        """Return the rim that gives this view if its top is at this height, in m."""
        drop = self.apex[2] - top
        return Rim(np.r_[self.apex[:2] + self.slope * drop, top], self.angular_radius * drop)

    def sized_for(self, rim: Rim) -> Cone:
        """Return the cone with the same axis that is as wide as this rim, at the rim's height."""
        return replace(self, angular_radius=rim.radius / (self.apex[2] - rim.centre[2]))


def merged(cones: Sequence[Cone], like: Cone, top: float) -> Cone:
    """Return the mean cone from all those seen from where `like` was. Their errors are alike, so the noise stays."""
    group = [cone for cone in cones if np.linalg.norm(cone.apex - like.apex) < _SAME_PLACE]
    weights, rims = [cone.noise**-2 for cone in group], [cone.rim_at(top) for cone in group]
    centre = np.average([rim.centre for rim in rims], axis=0, weights=weights)
    radius, drop = np.average([rim.radius for rim in rims], weights=weights), like.apex[2] - top
    return Cone(like.apex, (centre - like.apex)[:2] / drop, float(radius / drop), min(cone.noise for cone in group))


def intersect(cones: Sequence[Cone], usual_top: float) -> Rim:
    """Triangulate the rim that fits the cones best. `usual_top`, in m, settles its height where they do not."""
    rows, values = [np.array([0, 0, 1, 0]) / _TOP_SPREAD], [usual_top / _TOP_SPREAD]
    for cone in cones:
        (sx, sy), on_table = cone.slope, cone.rim_at(0.0)
        weights = 1 / (cone.noise * (cone.apex[2] - usual_top) * np.array([1, 1, _SIZE_NOISE]))
        rows.extend(weights[:, None] * np.array([[1, 0, sx, 0], [0, 1, sy, 0], [0, 0, cone.angular_radius, 1]]))
        values.extend(weights * [*on_table.centre[:2], on_table.radius])
    solution = np.linalg.lstsq(np.array(rows), np.array(values), rcond=None)[0]
    return Rim(solution[:3], float(solution[3]))


def triangulation_residual(far: Cone, near: Cone, usual_top: float) -> float:
    """Return the angle in rad by which two views of one cap miss each other, beyond what noise explains.

    It is zero unless the cap or the camera has moved. The height is taken from the cap's growth alone, because a
    turned camera can pass off its error as parallax but hardly changes how large things look.
    """
    growth = near.angular_radius - far.angular_radius
    if growth <= 0:
        return np.pi
    measured = (near.angular_radius * near.apex[2] - far.angular_radius * far.apex[2]) / growth
    noise = _SIZE_NOISE * np.hypot(*(cone.noise * (cone.apex[2] - usual_top) for cone in (far, near))) / growth
    trust = _TOP_SPREAD**2 / (_TOP_SPREAD**2 + noise**2)
    top, top_noise = usual_top + trust * (measured - usual_top), noise * np.sqrt(trust)
    miss = np.linalg.norm(far.rim_at(top).centre - near.rim_at(top).centre)
    explained = top_noise * np.linalg.norm(far.slope - near.slope) + far.noise * (far.apex[2] - top)
    return float(max(miss - explained, 0.0) / np.linalg.norm(far.apex - near.apex))


def moving_residual(cones: Mapping[float, Cone], usual_top: float) -> float:
    """Return how far in m a turned camera surely puts the fingers out, from a moving cap's views by time.

    A belt runs smoothly and the arm does not. A path that bends as the arm speeds up and slows down is the camera's.
    Each view's rim is fitted, by linear least squares, as

        place + t velocity + t² acceleration / 2 + height × slope + latency × eye's velocity + turning × turn.

    The twelve unknowns are the x, y and radius (0 to 2), the velocity (3, 4), the acceleration (5, 6), the cap's height
    (7), the frames' latency (8) and the camera's turn (9 to 11). The last seven have priors.
    """
    times = np.array(list(cones)) - np.mean(list(cones))
    eye_velocities = np.gradient([cone.apex for cone in cones.values()], times, axis=0)
    rows, values = [np.eye(7, 12, 5) / _MOVING_PRIORS[:, None]], [np.zeros(7)]
    for time, cone, eye_velocity in zip(times, cones.values(), eye_velocities, strict=True):
        drop, rim, flatten = cone.apex[2] - usual_top, cone.rim_at(usual_top), np.c_[np.eye(2), cone.slope]
        turning = -drop * flatten @ cross_matrices(np.r_[cone.slope, -1])
        row = np.hstack([np.eye(3), time * np.eye(3, 2), time**2 / 2 * np.eye(3, 2), np.zeros((3, 5))])
        row[:, 7], row[:2, 8], row[:2, 9:] = [*cone.slope, cone.angular_radius], flatten @ eye_velocity, turning
        weights = 1 / (_FRAMES_ALIKE * cone.noise * drop * np.array([1, 1, _SIZE_NOISE]))
        rows.append(weights[:, None] * row)
        values.append(weights * [*rim.centre[:2], rim.radius])
    turning = np.vstack([turning, [0, 0, _BLIND_REACH]])  # a roll turns the move from the hover to the grip
    design = np.vstack(rows)
    covariance = np.linalg.pinv(design.T @ design, hermitian=True)
    miss = turning @ (covariance @ design.T @ np.concatenate(values))[9:]
    size = float(np.linalg.norm(miss)) or 1e-9
    return size - float(np.sqrt(miss @ turning @ covariance[9:, 9:] @ turning.T @ miss)) / size
