"""Hand-eye and intrinsic self-calibration, from the reprojection error in views of the one cap that is taught on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares, minimize_scalar
from scipy.spatial.transform import Rotation

from grasp.model.part import Rim
from grasp.perception.triangulation import Cone
from servo.geometry.arrays import Pose
from servo.geometry.camera import CameraModel
from vision.cap import Cap

_MIN_NOISE_PX = 0.15
_MAX_DELAY = 0.25  # s


@dataclass(frozen=True, eq=False)
class View:
    flange: Pose
    cap: Cap


@dataclass(frozen=True, eq=False)
class HandEyeFit:
    camera: CameraModel
    cap: Rim
    error_px: float  # the median distance from a keypoint to where the model puts it
    error_m: float  # the furthest that a view puts the cap from where the others do


def fit_camera(views: Sequence[View], cap: Rim, centred_to: float, image_size: tuple[int, int]) -> HandEyeFit:
    """`cap` is trusted sideways to `centred_to`; its height and radius are guesses. The camera may have any roll."""
    width, height = image_size
    # Rotation, offset, focal length, principal point, distortion; the cap's centre and radius. The spreads are wide
    # enough for any camera that looks along the tool, and only matter for what the views leave open.
    usual = np.array([0, 0, 0, 0, 0, 0.04, width, (width - 1) / 2, (height - 1) / 2, 0, *cap.centre, cap.radius])
    cap_spread = centred_to, centred_to, 0.02, 0.01
    spread = np.array([1, 1, 100, 0.2, 0.2, 0.1, width, 0.03 * width, 0.03 * width, 0.1, *cap_spread])
    noise = np.array([max(view.cap.noise_px, _MIN_NOISE_PX) for view in views])[:, None, None]

    def model(x: np.ndarray) -> tuple[CameraModel, Rim]:
        mount = np.eye(4)
        mount[:3, :3] = (Rotation.from_rotvec([x[0], x[1], 0]) * Rotation.from_euler("z", x[2])).as_matrix()
        mount[:3, 3] = x[3:6]
        return CameraModel(mount, float(x[6]), x[7:9], float(x[9])), Rim(x[10:13], float(x[13]))

    def errors(x: np.ndarray) -> np.ndarray:
        camera, rim = model(x)
        return np.array([camera.cap_view(view.flange, rim.centre, rim.radius) - view.cap.keypoints for view in views])

    def residuals(x: np.ndarray) -> np.ndarray:
        return np.r_[(errors(x) / noise).ravel(), (x - usual) / spread]

    def misfit_of_motion(x: np.ndarray) -> float:
        return float(errors(x).mean(axis=1).var(axis=0).sum())

    start = min(
        (usual + roll * np.eye(len(usual))[2] for roll in np.radians(range(-180, 180, 20))), key=misfit_of_motion
    )
    rough = least_squares(residuals, start, x_scale="jac", method="lm").x
    best = least_squares(residuals, rough, x_scale="jac", loss="soft_l1", max_nfev=30).x
    best = least_squares(residuals, best, x_scale="jac", loss="cauchy", f_scale=2, max_nfev=30).x  # for a misread rim
    camera, rim = model(best)
    places = [Cone.through(camera, view.flange, view.cap).rim_at(rim.centre[2]).centre for view in views]
    furthest = float(np.linalg.norm(places - rim.centre, axis=1).max())
    return HandEyeFit(camera, rim, float(np.median(np.linalg.norm(errors(best), axis=2))), furthest)


def fit_delay(fit: HandEyeFit, stamped: Sequence[tuple[float, Cap]], flange_at: Callable[[float], np.ndarray]) -> float:
    """How much older frames are than their stamps: the shift that lines up the cap's motion with the arm's."""

    def misfit(delay: float) -> float:
        expected = [
            fit.camera.cap_view(flange_at(stamp - delay), fit.cap.centre, fit.cap.radius) for stamp, _ in stamped
        ]
        return sum(
            float(np.linalg.norm(at.mean(axis=0) - cap.centre)) for at, (_, cap) in zip(expected, stamped, strict=True)
        )

    return float(minimize_scalar(misfit, bounds=(-0.05, _MAX_DELAY), options={"xatol": 1e-4}).x)
