"""Scene `marker`: a hand that moves the tag, and the simulator's account of how well the arm follows it."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.model.rig import Rig
from grasp.sim.mjcf.pieces import TAG_SIDE
from grasp.sim.physics.world import World
from grasp.sim.scenes.settings import PICK_REGION
from servo.geometry.kinematics import pose_error
from servo.limits import blind_move_time

_HEIGHT = 0.015
_MAX_TURN, _MAX_TILT = np.radians([60, 15])
_CORNERS = TAG_SIDE / 2 * np.array([[-1, 1, 0], [1, 1, 0], [1, -1, 0], [-1, -1, 0]])


@dataclass(frozen=True)
class MarkerTruth:
    error_mm: float  # of the flange, from where it was in the tag's frame for the goal view
    error_deg: float
    error_px: float  # of the corner that is furthest from its goal
    collisions: int
    blind_cycle_s: float | None


class MarkerJudge:
    """Clears the table and lays the tag level in the middle of the region."""

    def __init__(self, world: World, rig: Rig, survey: np.ndarray, rng: np.random.Generator) -> None:
        self._world, self._rig, self._survey, self._rng = world, rig, survey, rng
        self._goal: np.ndarray | None = None  # the flange in the tag's frame
        world.lay([])
        self._put(PICK_REGION.centre, Rotation.identity())

    def take_the_goal(self) -> None:
        """The arm has learned its goal view, so the tag is moved."""
        self._goal = np.linalg.inv(self._tag) @ self._world.arm.forward_kinematics(self._world.arm_state().q)
        self._move()

    def truth(self) -> MarkerTruth:
        """Return the truth about the attempt that has just ended, and move the tag for the next."""
        world, arm, camera = self._world, self._world.arm, self._world.setting.camera
        flange, wanted = arm.forward_kinematics(world.arm_state().q), self._tag @ np.asarray(self._goal)
        error, corners = pose_error(wanted, flange), _CORNERS @ self._tag[:3, :3].T + self._tag[:3, 3]
        goal, blind = arm.inverse_kinematics(wanted, self._survey), None
        if goal is not None:
            blind = sum(
                blind_move_time(arm.nominal, self._rig.limits, q, self._survey) for q in (self._started_at, goal)
            )
        truth = MarkerTruth(
            error_mm=1e3 * float(np.linalg.norm(error[:3])),
            error_deg=float(np.degrees(np.linalg.norm(error[3:]))),
            error_px=float(np.hypot(*(camera.project(flange, corners) - camera.project(wanted, corners)).T).max()),
            collisions=len(world.touches),
            blind_cycle_s=blind,
        )
        self._move()
        return truth

    def _move(self) -> None:
        rng, bearing = self._rng, self._rng.uniform(-np.pi, np.pi)
        tilt = Rotation.from_rotvec(rng.uniform(0, _MAX_TILT) * np.array([np.cos(bearing), np.sin(bearing), 0]))
        xy = rng.uniform(PICK_REGION.low + TAG_SIDE, PICK_REGION.high - TAG_SIDE)
        self._put(xy, tilt * Rotation.from_euler("z", rng.uniform(-_MAX_TURN, _MAX_TURN)))

    def _put(self, xy: np.ndarray, rotation: Rotation) -> None:
        self._tag = np.eye(4)
        self._tag[:3, :3], self._tag[:3, 3] = rotation.as_matrix(), (*xy, _HEIGHT)
        joint = self._world.data.joint("tag")
        joint.qpos[:], joint.qvel[:] = (*self._tag[:3, 3], *rotation.as_quat(scalar_first=True)), 0
        self._started_at = self._world.arm_state().q
        self._world.touches.clear()
